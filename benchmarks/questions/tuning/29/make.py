"""Create five SQLite files of invented data: python make.py OUT."""

import random
import sqlite3
import sys
from datetime import date, datetime, timedelta
from pathlib import Path


def fill(db, table, columns, rows):
    db.execute(f'CREATE TABLE "{table}" ({columns})')
    marks = ", ".join("?" * len(rows[0]))
    db.executemany(f'INSERT INTO "{table}" VALUES ({marks})', rows)


def pick(rng, weights):
    return rng.choices(list(weights), list(weights.values()))[0]


def maybe(rng, value, missing):
    return None if rng.random() < missing else value


def any_day(rng, months=(1,) * 12):
    first = date(pick(rng, {2023: 28, 2024: 34, 2025: 38}), rng.choices(range(1, 13), months)[0], 1)
    following = (first + timedelta(days=32)).replace(day=1)
    return first + timedelta(days=rng.randrange((following - first).days))


def orchard_pickings(db, rng):
    """A flat spreadsheet of fruit lots."""
    farms = {"Alder Creek": 6, "Bramble Hill": 5, "Copper Ridge": 4, "Dove Hollow": 3, "Elm Flats": 2, "Foxglove": 2}
    fruits = {
        "Apple": (1.1, (8, 9, 10, 11), ["Gala", "Fuji", "Honeycrisp", "Granny Smith"]),
        "Pear": (1.4, (8, 9, 10), ["Bartlett", "Bosc"]),
        "Cherry": (4.8, (5, 6, 7), ["Bing", "Rainier"]),
        "Peach": (2.1, (6, 7, 8), ["Redhaven", "Elberta"]),
        "Plum": (1.8, (7, 8, 9), ["Santa Rosa", "Damson"]),
    }
    buyers = {"Freshway Markets": 7, "Sunpress Juice": 4, "Harbor Export": 5, "Jam Pantry": 2, "Farm Stand": 3}
    notes = ["Hail damage", "Bruising", "Late pickup", "Bird damage"]
    rows = []
    for _ in range(1650):
        fruit = pick(rng, {"Apple": 9, "Pear": 4, "Cherry": 3, "Peach": 3, "Plum": 2})
        base, months, varieties = fruits[fruit]
        day = any_day(rng, [m in months for m in range(1, 13)])
        grade = pick(rng, {"A": 5, "B": 3, "C": 2})
        organic = pick(rng, {"Yes": 3, "No": 7})
        weight = round(rng.uniform(200, 3200) / base**0.5, 1)
        price = base * {"A": 1.2, "B": 0.95, "C": 0.6}[grade] * (1.25 if organic == "Yes" else 1)
        price = round(price * rng.uniform(0.85, 1.15) * (1 + 0.04 * (day.year - 2023)), 2)
        buyer = maybe(rng, pick(rng, buyers), 0.06)
        sale = (buyer, price, round(price * weight, 2)) if buyer else (None, None, None)
        crew = "Crew " + rng.choice(["North", "South", "East", "West"])
        hours = round(weight / rng.uniform(45, 85), 1)
        sugar = maybe(rng, round(rng.gauss(12 + base, 1.2), 1), 0.1)
        lot = (day.isoformat(), pick(rng, farms), fruit, rng.choice(varieties), grade, organic)
        rows.append((*lot, weight, sugar, crew, hours, *sale, maybe(rng, rng.choice(notes), 0.86)))
    rows.sort(key=lambda row: row[0])
    columns = """"Lot #" TEXT, "Pick Date" TEXT, "Farm" TEXT, "Fruit" TEXT, "Variety" TEXT, "Grade" TEXT,
        "Organic?" TEXT, "Net Weight (kg)" REAL, "Sugar (Brix)" REAL, "Picking Crew" TEXT, "Labor Hours" REAL,
        "Sold To" TEXT, "Price per kg (USD)" REAL, "Sale Value (USD)" REAL, "Notes" TEXT"""
    fill(db, "Harvest Log", columns, [(f"L-{1001 + i}", *row) for i, row in enumerate(rows)])


def island_ferries(db, rng):
    """A star schema of ferry bookings."""
    days = [date(2023, 1, 1) + timedelta(days=i) for i in range(1096)]
    rows = [
        (int(f"{d:%Y%m%d}"), str(d), d.year, (d.month + 2) // 3, d.month, f"{d:%A}", int(d.isoweekday() > 5))
        for d in days
    ]
    columns = """date_key INTEGER PRIMARY KEY, full_date TEXT, year INTEGER, quarter INTEGER, month INTEGER,
        day_name TEXT, is_weekend INTEGER"""
    fill(db, "dim_date", columns, rows)
    legs = [
        ("Portmere", "Gull Island", 18),
        ("Portmere", "Skerry Point", 42),
        ("Portmere", "Longsand", 75),
        ("Eastquay", "Gull Island", 26),
        ("Eastquay", "Puffin Rock", 58),
        ("Saltby", "Longsand", 33),
        ("Saltby", "Tern Bay", 96),
        ("Saltby", "Skerry Point", 64),
    ]
    rows = [(i, f"{a} - {b}", a, b, miles) for i, (a, b, miles) in enumerate(legs, 1)]
    columns = "route_key INTEGER PRIMARY KEY, route_name TEXT, origin_port TEXT, destination TEXT, distance_nm INTEGER"
    fill(db, "dim_route", columns, rows)
    vessels = [
        (1, "Sea Thistle", "Ro-Ro", 620, 2004),
        (2, "Morning Tide", "Ro-Ro", 780, 2016),
        (3, "Silver Wake", "Catamaran", 310, 2020),
        (4, "Kittiwake", "Catamaran", 260, 2012),
        (5, "North Lantern", "Hybrid", 450, 2022),
    ]
    columns = """vessel_key INTEGER PRIMARY KEY, vessel_name TEXT, vessel_type TEXT, capacity INTEGER,
        year_built INTEGER"""
    fill(db, "dim_vessel", columns, vessels)
    channels = [(1, "Website", 1), (2, "Mobile App", 1), (3, "Ticket Office", 0), (4, "Travel Agent", 0)]
    fill(db, "dim_channel", "channel_key INTEGER PRIMARY KEY, channel_name TEXT, is_online INTEGER", channels)
    rows = []
    for i in range(2900):
        day = any_day(rng, (2, 2, 3, 5, 6, 9, 12, 11, 6, 4, 2, 4))
        route = rng.choices(range(1, 9), (9, 6, 4, 7, 3, 5, 2, 3))[0]
        people = pick(rng, {1: 22, 2: 36, 3: 14, 4: 15, 5: 6, 6: 4, 9: 2, 14: 1})
        vessel = pick(rng, {1: 5, 2: 7, 3: 4, 4: 2, 5: 3})
        cars = 0 if vessel in (3, 4) else pick(rng, {0: 5, 1: 6, 2: 1})
        tier = pick(rng, {"Saver": 4, "Standard": 5, "Premium": 2})
        fare = (9 + legs[route - 1][2] * 0.4) * {"Saver": 0.8, "Standard": 1, "Premium": 1.6}[tier]
        fare = round((fare * people + 45 * cars) * rng.uniform(0.9, 1.1), 2)
        status = pick(rng, {"Travelled": 88, "Cancelled": 9, "No-show": 3})
        rating = maybe(rng, rng.choices(range(1, 6), (1, 2, 4, 9, 7))[0], 0.35) if status == "Travelled" else None
        country = maybe(rng, pick(rng, {"UK": 9, "Ireland": 5, "Germany": 4, "France": 3, "Netherlands": 2}), 0.05)
        keys = (50001 + i, int(f"{day:%Y%m%d}"), route, vessel, pick(rng, {1: 8, 2: 5, 3: 3, 4: 2}))
        rows.append((*keys, tier, country, people, cars, fare, int(rng.expovariate(1 / 24)), status, rating))
    columns = """booking_id INTEGER PRIMARY KEY, sail_date_key INTEGER REFERENCES dim_date(date_key),
        route_key INTEGER REFERENCES dim_route(route_key), vessel_key INTEGER REFERENCES dim_vessel(vessel_key),
        channel_key INTEGER REFERENCES dim_channel(channel_key), fare_class TEXT, customer_country TEXT,
        passengers INTEGER, vehicles INTEGER, fare_eur REAL, lead_days INTEGER, status TEXT, rating INTEGER"""
    fill(db, "fact_booking", columns, rows)


def valley_runners(db, rng):
    """A normalised schema of road and trail races."""
    towns = ["Ashcombe", "Birchley", "Coldwell", "Dunmere"]
    names = ["Ashcombe Harriers", "Birchley Striders", "Coldwell AC", "Dunmere Dashers", "Moor Goats", "Canal Pacers"]
    rows = [(i + 1, name, towns[i % 4], rng.randint(1965, 2018)) for i, name in enumerate(names)]
    fill(db, "clubs", "id INTEGER PRIMARY KEY, name TEXT, town TEXT, founded_year INTEGER", rows)
    first = ["Arla", "Bren", "Cora", "Davin", "Elsa", "Finn", "Greta", "Hollis", "Isla", "Joss", "Kira", "Lorne"]
    last = [a + b for a in ("Thorn", "Wick", "Fern", "Mar", "Quill", "Oak") for b in ("mere", "holt", "dene", "stow")]
    people = rng.sample([(i, f"{a} {b}") for i, a in enumerate(first) for b in last], 280)
    runners = [
        (i, name, "FM"[n % 2], rng.randint(1956, 2005), maybe(rng, rng.choices(range(1, 7), range(8, 2, -1))[0], 0.2))
        for i, (n, name) in enumerate(people, 1)
    ]
    columns = """id INTEGER PRIMARY KEY, full_name TEXT, gender TEXT, birth_year INTEGER,
        club_id INTEGER REFERENCES clubs(id)"""
    fill(db, "runners", columns, runners)
    courses = [
        (1, "Frostbite 5K", "Ashcombe", 5.0, "road", 25),
        (2, "Bluebell Trail", "Birchley", 14.0, "trail", 410),
        (3, "Riverside 10K", "Coldwell", 10.0, "road", 40),
        (4, "Valley Marathon", "Ashcombe", 42.2, "road", 290),
        (5, "Midsummer Dash", "Dunmere", 5.0, "park", 15),
        (6, "Heather Ridge", "Birchley", 25.0, "trail", 960),
        (7, "Harvest Half", "Coldwell", 21.1, "road", 130),
        (8, "Lantern 10K", "Dunmere", 10.0, "park", 65),
    ]
    columns = "id INTEGER PRIMARY KEY, name TEXT, town TEXT, distance_km REAL, surface TEXT, climb_m INTEGER"
    fill(db, "courses", columns, courses)
    pace = {runner[0]: rng.uniform(3.7, 7.0) for runner in runners}
    races, entries = [], []
    for year in (2023, 2024, 2025):
        for course, month in zip(courses, (2, 4, 5, 6, 7, 9, 10, 11), strict=True):
            day = date(year, month, rng.randint(3, 27))
            races.append((len(races) + 1, course[0], str(day), pick(rng, {"sunny": 4, "cloudy": 4, "rain": 3})))
            for runner in rng.sample(range(1, 272), rng.randint(60, 135) + 8 * (year - 2023)):
                result = pick(rng, {"finished": 88, "DNF": 2 + course[3] / 5, "DNS": 6})
                minutes = pace[runner] * course[3] ** 1.05 * rng.uniform(0.93, 1.07) + course[5] / 40
                fee = round(10 + course[3]) + 2 * (year - 2023) + rng.choice((0, 0, 5))
                signed = str(max(day - timedelta(days=rng.randint(1, 90)), date(2023, 1, 1)))
                minutes = round(minutes, 2) if result == "finished" else None
                entries.append((len(entries) + 1, len(races), runner, signed, fee, result, minutes))
    columns = "id INTEGER PRIMARY KEY, course_id INTEGER REFERENCES courses(id), race_date TEXT, weather TEXT"
    fill(db, "races", columns, races)
    columns = """id INTEGER PRIMARY KEY, race_id INTEGER REFERENCES races(id),
        runner_id INTEGER REFERENCES runners(id), registered_on TEXT, fee_paid REAL, result TEXT,
        finish_minutes REAL"""
    fill(db, "entries", columns, entries)


def moulding_floor(db, rng):
    """Injection moulding runs, with abbreviated names."""
    machines = [
        (f"M{i:02}", "Plant " + "ABC"[i % 3], rng.choice((120, 250, 400, 650)), rng.randint(2008, 2022))
        for i in range(1, 13)
    ]
    fill(db, "mach", "mach_cd TEXT PRIMARY KEY, plnt TEXT, clamp_tn INTEGER, inst_yr INTEGER", machines)
    items = [
        ("Bottle Cap", "PP", 0.04),
        ("Crate Handle", "HDPE", 0.31),
        ("Fan Blade", "ABS", 0.88),
        ("Gear Housing", "Nylon", 1.65),
        ("Cable Clip", "Nylon", 0.07),
        ("Lamp Cover", "PC", 1.12),
        ("Food Tub", "PP", 0.22),
        ("Switch Plate", "ABS", 0.27),
        ("Pipe Elbow", "HDPE", 0.54),
        ("Battery Lid", "PP", 0.39),
    ]
    parts = [(f"P{101 + i}", *item) for i, item in enumerate(items)]
    fill(db, "prt", "prt_no TEXT PRIMARY KEY, prt_desc TEXT, matl TEXT, unit_cst REAL", parts)
    runs = []
    for i, day in enumerate(sorted(any_day(rng) for _ in range(2400)), 1):
        shift = pick(rng, {"DAY": 5, "EVE": 4, "NIGHT": 3})
        machine = rng.choice(machines)
        planned = rng.randrange(1000, 9001, 250)
        made = int(planned * rng.uniform(0.82, 1.08))
        scrap = int(made * rng.uniform(0, 0.04 + (2023 - machine[3]) / 400) * (1.3 if shift == "NIGHT" else 1))
        hours = round(rng.uniform(3, 8), 1)
        power = maybe(rng, round(hours * machine[2] * rng.uniform(0.08, 0.13), 1), 0.07)
        operator = maybe(rng, f"OP{rng.randint(1, 18):02}", 0.02)
        runs.append(
            (i, str(day), shift, machine[0], rng.choice(parts)[0], operator, planned, made, scrap, hours, power)
        )
    columns = """run_id INTEGER PRIMARY KEY, run_dt TEXT, shft TEXT, mach_cd TEXT REFERENCES mach(mach_cd),
        prt_no TEXT REFERENCES prt(prt_no), opr_id TEXT, plan_qty INTEGER, prod_qty INTEGER, scrp_qty INTEGER,
        run_hrs REAL, kwh REAL"""
    fill(db, "prod_run", columns, runs)
    reasons = {"MOULD CHANGE": 7, "BREAKDOWN": 4, "NO MATERIAL": 3, "MAINTENANCE": 5, "POWER CUT": 1}
    stops = []
    for i, day in enumerate(sorted(any_day(rng) for _ in range(520)), 1):
        reason = pick(rng, reasons)
        minutes = 10 + int(rng.expovariate(1 / (170 if reason == "BREAKDOWN" else 55)))
        cost = round(rng.uniform(60, 2400), 2) if reason in ("BREAKDOWN", "MAINTENANCE") else None
        stops.append((i, rng.choice(machines)[0], str(day), reason, minutes, cost))
    columns = """evt_id INTEGER PRIMARY KEY, mach_cd TEXT REFERENCES mach(mach_cd), evt_dt TEXT, rsn TEXT,
        dur_min INTEGER, rpr_cst REAL"""
    fill(db, "dwn_tm", columns, stops)


def civic_hotline(db, rng):
    """A city hotline, with Chinese names and values."""
    districts = [
        (1, "青岚区", 62.4),
        (2, "望湖区", 48.1),
        (3, "云溪区", 35.7),
        (4, "临港区", 27.9),
        (5, "松岭区", 19.3),
    ]
    fill(db, "辖区", "辖区编号 INTEGER PRIMARY KEY, 辖区名称 TEXT, 常住人口_万 REAL", districts)
    offices = ["城管局", "交通局", "住建局", "环保局", "水务局", "市场监管局", "人社局"]
    rows = [(i, name, rng.randint(25, 140)) for i, name in enumerate(offices, 1)]
    fill(db, "部门", "部门编号 INTEGER PRIMARY KEY, 部门名称 TEXT, 编制人数 INTEGER", rows)
    topics = {
        "占道经营": 1,
        "垃圾清运": 1,
        "违章停车": 2,
        "公交服务": 2,
        "物业管理": 3,
        "噪音扰民": 4,
        "供水排水": 5,
        "消费纠纷": 6,
        "社保医保": 7,
    }
    rows = []
    for i, day in enumerate(sorted(any_day(rng) for _ in range(2700)), 1):
        topic = rng.choices(list(topics), (5, 4, 8, 3, 10, 12, 4, 7, 6))[0]
        opened = datetime(day.year, day.month, day.day, rng.randint(6, 23), rng.randrange(60))
        took = 1 + int(rng.expovariate(1 / (3 + topics[topic] % 4)))
        closed = day + timedelta(days=took)
        status = pick(rng, {"已办结": 82, "处理中": 14 if day.year == 2025 else 1, "已撤回": 4})
        if closed.year > 2025:
            status = "处理中"
        score = maybe(rng, rng.choices(range(1, 6), (1 + took / 4, 2, 4, 8, 10))[0], 0.2)
        ending = (str(closed), took, int(took > 7), score) if status == "已办结" else (None,) * 4
        source = pick(rng, {"电话": 10, "微信": 6, "网站": 2, "APP": 3})
        kind = pick(rng, {"投诉": 9, "咨询": 4, "求助": 5, "建议": 2})
        district = rng.choices(range(1, 6), (10, 9, 6, 6, 3))[0]
        urgency = pick(rng, {"一般": 85, "紧急": 15})
        rows.append((f"GD{i:05}", str(opened), source, kind, topic, district, topics[topic], urgency, status, *ending))
    columns = """工单号 TEXT PRIMARY KEY, 受理时间 TEXT, 来源渠道 TEXT, 诉求类型 TEXT, 问题类别 TEXT,
        辖区编号 INTEGER REFERENCES 辖区(辖区编号), 承办部门编号 INTEGER REFERENCES 部门(部门编号), 紧急程度 TEXT,
        状态 TEXT, 办结日期 TEXT, 办理天数 INTEGER, 是否超期 INTEGER, 满意度评分 INTEGER"""
    fill(db, "工单", columns, rows)


def main():
    out = Path(sys.argv[1])
    out.mkdir(parents=True, exist_ok=True)
    for seed, build in enumerate((orchard_pickings, island_ferries, valley_runners, moulding_floor, civic_hotline)):
        path = out / f"{build.__name__}.sqlite"
        path.unlink(missing_ok=True)
        db = sqlite3.connect(path)
        build(db, random.Random(2900 + seed))
        db.commit()
        db.close()


if __name__ == "__main__":
    main()
