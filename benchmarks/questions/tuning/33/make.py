"""Create five SQLite files of invented data: python make.py OUT."""

import random
import sqlite3
import sys
from datetime import date, datetime, timedelta
from pathlib import Path

FIRST = date(2023, 1, 1)
LAST = date(2025, 12, 31)
DAYS = [FIRST + timedelta(days=n) for n in range((LAST - FIRST).days + 1)]


def insert(db, table, rows):
    marks = ", ".join("?" * len(rows[0]))
    db.executemany(f'INSERT INTO "{table}" VALUES ({marks})', rows)


def pick(rng, weights):
    return rng.choices(list(weights), list(weights.values()))[0]


def maybe(rng, value, missing):
    return None if rng.random() < missing else value


def person(rng):
    first = "Alwen Brisa Corvin Delphy Emrik Fenna Garrow Hesper Ilvan Jessamy Kestrin Lorne"
    return f"{rng.choice(first.split())} {surname(rng)}"


def surname(rng):
    return rng.choice(["Ash", "Bram", "Cold", "Dun", "Fern", "Holl", "Mar", "Thorn"]) + rng.choice(
        ["vane", "quill", "mire", "spur"]
    )


def unique(count, make):
    found = []
    while len(found) < count:
        value = make()
        if value not in found:
            found.append(value)
    return found


def quarry_weighbridge(db, rng):
    """A flat spreadsheet: one row for each lorry load that leaves a quarry."""
    db.execute("""
        CREATE TABLE "Weighbridge Log" (
            "Ticket No." TEXT, "Ticket Date" TEXT, "Quarry Site" TEXT, "Customer Name" TEXT, "Material" TEXT,
            "Haulier" TEXT, "Vehicle Reg" TEXT, "Gross Weight (t)" REAL, "Tare Weight (t)" REAL,
            "Net Weight (t)" REAL, "Price per Tonne (GBP)" REAL, "Ticket Total (GBP)" REAL, "Moisture %" REAL,
            "Time on Site (min)" INTEGER, "Payment Method" TEXT, "Overloaded?" TEXT)
    """)
    sites = {"Raven Crag": 5, "Hollow Moor": 3, "Tarn Edge": 2, "Whinstone Gap": 1.3}
    prices = {"Type 1 Sub-base": 15, "Sharp Sand": 19, "20mm Gravel": 23, "Rail Ballast": 27, "Armour Stone": 46}
    prices |= {"Agricultural Lime": 31, "Granite Dust": 11}
    trades = ["Civils", "Paving", "Farms", "Homes", "Concrete", "Groundworks"]
    names = ["Brackwell", "Oxmoor", "Pellam", "Stroudley", *unique(20, lambda: surname(rng))]
    customers = {f"{name} {trades[n % 6]}": 12 / (n + 2) for n, name in enumerate(names)}
    hauliers = {"Own Fleet": 5, "Dunnock Haulage": 3, "Fellrunner Freight": 2, "Kite Tippers": 1.5, "Moss Bulk": 1}
    plates = unique(45, lambda: f"Q{rng.choice('ABCD')}{rng.randint(15, 22)} {''.join(rng.sample('KLMNPRT', 3))}")
    fleet = {plate: (pick(rng, hauliers), rng.uniform(10.5, 13.5)) for plate in plates}
    days = [day for day in DAYS if day.weekday() < 6]
    weights = [(1.5 if 4 <= day.month <= 9 else 1) * (1 + 0.12 * (day.year - 2023)) for day in days]
    rows = []
    for n, day in enumerate(sorted(rng.choices(days, weights, k=2600))):
        plate = rng.choice(plates)
        haulier, empty = fleet[plate]
        material = rng.choices(list(prices), [8, 5, 6, 2.5, 1, 2, 3])[0]
        tare = round(empty + rng.uniform(-0.2, 0.2), 2)
        net = round(rng.triangular(5, 22.5, 18), 2)
        gross = round(tare + net, 2)
        price = round(prices[material] * 1.06 ** (day.year - 2023) * rng.uniform(0.92, 1.08), 2)
        who = (pick(rng, sites), pick(rng, customers), material, haulier, plate)
        load = (gross, tare, net, price, round(net * price, 2), maybe(rng, round(rng.uniform(1, 9), 1), 0.14))
        minutes = maybe(rng, 8 + int(rng.gammavariate(3, 6)), 0.03)
        payment = pick(rng, {"Account": 78, "Card": 16, "Cash": 6})
        rows.append((f"WB-{10001 + n}", str(day), *who, *load, minutes, payment, "Yes" if gross > 32 else "No"))
    insert(db, "Weighbridge Log", rows)


def island_ferries(db, rng):
    """A star schema: ferry sailings by date, route, vessel and weather."""
    db.executescript("""
        CREATE TABLE dim_date (date_key INTEGER PRIMARY KEY, full_date TEXT, year INTEGER, quarter INTEGER,
            month INTEGER, day_name TEXT, is_weekend INTEGER);
        CREATE TABLE dim_route (route_key INTEGER PRIMARY KEY, route_name TEXT, origin_port TEXT,
            destination_port TEXT, distance_nm REAL);
        CREATE TABLE dim_vessel (vessel_key INTEGER PRIMARY KEY, vessel_name TEXT, propulsion TEXT,
            passenger_capacity INTEGER, year_built INTEGER);
        CREATE TABLE dim_weather (weather_key INTEGER PRIMARY KEY, conditions TEXT);
        CREATE TABLE fact_sailing (sailing_id INTEGER PRIMARY KEY, date_key INTEGER REFERENCES dim_date,
            route_key INTEGER REFERENCES dim_route, vessel_key INTEGER REFERENCES dim_vessel,
            weather_key INTEGER REFERENCES dim_weather, sailing_status TEXT, cancellation_reason TEXT,
            passenger_count INTEGER, vehicle_count INTEGER, fare_revenue REAL, fuel_litres REAL,
            delay_minutes INTEGER);
    """)
    keys = {day: int(day.strftime("%Y%m%d")) for day in DAYS}
    names = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
    dates = [
        (key, str(day), day.year, (day.month + 2) // 3, day.month, names[day.weekday()], int(day.weekday() > 4))
        for day, key in keys.items()
    ]
    legs = [("Port Averil", "Skerrow", 9.5), ("Port Averil", "Inishmay", 17), ("Port Averil", "Holmsay", 28)]
    legs += [("Kelhaven", "Skerrow", 6), ("Kelhaven", "Ronsa", 22.5), ("Drumquay", "Little Tarrow", 4)]
    legs += [("Drumquay", "Vaylee", 13.5)]
    routes = [(n, f"{start} - {end}", start, end, miles) for n, (start, end, miles) in enumerate(legs, 1)]
    vessels = [
        (1, "Grey Petrel", "Diesel", 420, 1998),
        (2, "Sea Campion", "Diesel", 310, 2004),
        (3, "Northern Tern", "Hybrid", 360, 2019),
        (4, "Selkie Maid", "Diesel", 150, 1993),
        (5, "Bright Fulmar", "Hybrid", 240, 2021),
        (6, "Storm Thrift", "LNG", 520, 2016),
    ]
    weather = list(enumerate(["Calm", "Breezy", "Rain", "Fog", "Gale"], 1))
    rows = []
    for n, day in enumerate(sorted(rng.choices(DAYS, k=3000)), 1):
        route = rng.choices(routes, [7, 5, 2, 6, 3, 4, 2.5])[0]
        vessel = rng.choices(vessels, [5, 4, 6, 2, 3, 3.5])[0]
        sky = rng.choices(range(5), [8, 7, 5, 1.5, 1.5])[0]
        head = (n, keys[day], route[0], vessel[0], sky + 1)
        if rng.random() < [0.02, 0.02, 0.04, 0.2, 0.5][sky]:
            reason = "Weather" if sky > 2 else pick(rng, {"Technical fault": 5, "Crew shortage": 3, "Low tide": 1})
            rows.append((*head, "Cancelled", reason, None, None, None, None, None))
            continue
        demand = (1.4 if day.month in {6, 7, 8} else 1) * (1.2 if day.weekday() > 4 else 1)
        people = int(vessel[3] * min(1, rng.uniform(0.15, 0.65) * demand))
        cars = int(people * rng.uniform(0.1, 0.28))
        fare = (people + 3 * cars) * (3 + 0.4 * route[4]) * 1.05 ** (day.year - 2023) * rng.uniform(0.9, 1.1)
        fuel = route[4] * vessel[3] * (0.06 if vessel[2] == "Hybrid" else 0.1) * rng.uniform(0.85, 1.2)
        delay = 0 if rng.random() < 0.55 else int(rng.expovariate(1 / (8 + 6 * sky)))
        rows.append((*head, "Completed", None, people, cars, round(fare, 2), maybe(rng, round(fuel, 1), 0.02), delay))
    insert(db, "dim_date", dates)
    insert(db, "dim_route", routes)
    insert(db, "dim_vessel", vessels)
    insert(db, "dim_weather", weather)
    insert(db, "fact_sailing", rows)


def conservation_studio(db, rng):
    """A normalised schema: a workshop that restores works of art."""
    db.executescript("""
        CREATE TABLE clients (id INTEGER PRIMARY KEY, name TEXT, client_type TEXT, country TEXT);
        CREATE TABLE departments (id INTEGER PRIMARY KEY, name TEXT);
        CREATE TABLE conservators (id INTEGER PRIMARY KEY, full_name TEXT,
            department_id INTEGER REFERENCES departments(id), grade TEXT, hourly_rate REAL);
        CREATE TABLE artworks (id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES clients(id), title TEXT,
            category TEXT, year_made INTEGER, insured_value REAL);
        CREATE TABLE treatments (id INTEGER PRIMARY KEY, artwork_id INTEGER REFERENCES artworks(id),
            lead_conservator_id INTEGER REFERENCES conservators(id), damage_type TEXT, status TEXT,
            started_on TEXT, completed_on TEXT, quoted_amount REAL);
        CREATE TABLE time_entries (id INTEGER PRIMARY KEY, treatment_id INTEGER REFERENCES treatments(id),
            conservator_id INTEGER REFERENCES conservators(id), work_date TEXT, activity TEXT, hours REAL);
        CREATE TABLE invoices (id INTEGER PRIMARY KEY, treatment_id INTEGER REFERENCES treatments(id),
            issued_on TEXT, amount REAL, paid_on TEXT);
    """)
    kinds = {"Museum": "Museum", "Church": "Chapel", "Private collector": "Collection", "Auction house": "Auctions"}
    countries = {"United Kingdom": 6, "France": 3, "Italy": 2.5, "Netherlands": 2, "Ireland": 1}
    clients = []
    for n, name in enumerate(unique(30, lambda: surname(rng)), 1):
        kind = rng.choices(list(kinds), [4, 2, 3, 1.5])[0]
        clients.append((n, f"{name} {kinds[kind]}", kind, pick(rng, countries)))
    departments = ["Paintings", "Paper", "Textiles", "Objects"]
    categories = {"Painting": 1, "Print": 2, "Manuscript": 2, "Tapestry": 3, "Sculpture": 4, "Ceramic": 4}
    staff = []
    for n, name in enumerate(unique(14, lambda: person(rng))):
        grade, rate = [("Senior", 95), ("Associate", 70), ("Junior", 48)][n % 3]
        staff.append((n + 1, name, n % 4 + 1, grade, rate + n))
    subjects = [
        "Harbour",
        "Orchard",
        "Pilgrim",
        "Heron",
        "Shepherd",
        "Procession",
        "Garden",
        "Huntress",
        "Bridge",
        "Lantern",
        "Stag",
        "Mill",
    ]
    moods = ["Silent", "Golden", "Winter", "Distant", "Crimson", "Sleeping", "Little", "Northern"]
    places = ["at Dawn", "at Dusk", "in Rain", "by the Sea", "with Lilies", "under Stars"]
    titles = unique(340, lambda: f"{rng.choice(moods)} {rng.choice(subjects)} {rng.choice(places)}")
    artworks = []
    for n, title in enumerate(titles, 1):
        category = rng.choices(list(categories), [8, 4, 2, 2.5, 3, 2])[0]
        made = maybe(rng, rng.randint(1480, 1970), 0.1)
        value = maybe(rng, round(rng.lognormvariate(10.6, 1.1), -2), 0.07)
        artworks.append((n, rng.randint(1, 30), title, category, made, value))
    damages = {"Surface dirt": 7, "Water damage": 4, "Mould": 3, "Cracking": 4.5, "Fading": 2, "Fire damage": 1}
    activities = {"Examination": 2, "Cleaning": 5, "Structural repair": 3, "Retouching": 4, "Documentation": 1.5}
    treatments, entries, invoices = [], [], []
    for n, start in enumerate(sorted(rng.choices(DAYS[:-10], k=520)), 1):
        work = rng.choice(artworks)
        team = [member for member in staff if member[2] == categories[work[3]]]
        length = rng.randint(12, 130)
        end = start + timedelta(days=length)
        status = "in_progress" if end > LAST else pick(rng, {"completed": 90, "cancelled": 6, "on_hold": 4})
        quote = round(rng.uniform(700, 2200) + 22 * length, 0)
        finished = str(end) if status == "completed" else None
        treatments.append((n, work[0], rng.choice(team)[0], pick(rng, damages), status, str(start), finished, quote))
        for _ in range(0 if status == "cancelled" else rng.randint(3, 8)):
            day = start + timedelta(days=rng.randint(0, min(length, (LAST - start).days)))
            hours = rng.randint(6, 32) / 4
            entries.append((len(entries) + 1, n, rng.choice(team)[0], str(day), pick(rng, activities), hours))
        if finished:
            issued = min(LAST, end + timedelta(days=rng.randint(0, 7)))
            paid = issued + timedelta(days=rng.randint(5, 70))
            paid_on = maybe(rng, str(paid), 0.07) if paid <= LAST else None
            invoices.append((len(invoices) + 1, n, str(issued), round(quote * rng.uniform(0.85, 1.25), 2), paid_on))
    insert(db, "clients", clients)
    insert(db, "departments", list(enumerate(departments, 1)))
    insert(db, "conservators", staff)
    insert(db, "artworks", artworks)
    insert(db, "treatments", treatments)
    insert(db, "time_entries", entries)
    insert(db, "invoices", invoices)


def lift_callouts(db, rng):
    """Abbreviated names: breakdown calls to a lift maintenance firm."""
    db.executescript("""
        CREATE TABLE bldg (bldg_id INTEGER PRIMARY KEY, bldg_nm TEXT, bldg_typ TEXT, rgn TEXT, flr_cnt INTEGER);
        CREATE TABLE lift_mst (lift_id INTEGER PRIMARY KEY, bldg_id INTEGER, ser_no TEXT, mfr TEXT,
            inst_yr INTEGER, cap_kg INTEGER);
        CREATE TABLE tech (tech_id INTEGER PRIMARY KEY, tech_nm TEXT, cert_lvl INTEGER);
        CREATE TABLE flt_ref (flt_cd TEXT PRIMARY KEY, flt_desc TEXT);
        CREATE TABLE svc_call (call_id INTEGER PRIMARY KEY, lift_id INTEGER, tech_id INTEGER, call_dttm TEXT,
            flt_cd TEXT, prty TEXT, entrap_flg TEXT, resp_mins INTEGER, dwn_hrs REAL, prts_amt REAL,
            lbr_amt REAL, stat TEXT);
    """)
    kinds = {"RESIDENTIAL": "Court", "OFFICE": "Tower", "HOSPITAL": "Infirmary", "HOTEL": "Hotel", "SCHOOL": "Academy"}
    buildings = []
    for n, name in enumerate(unique(30, lambda: surname(rng)), 1):
        kind = list(kinds)[n % 7 % 5]
        region = pick(rng, {"NORTH": 3, "SOUTH": 3, "EAST": 2, "WEST": 2})
        buildings.append((n, f"{name} {kinds[kind]}", kind, region, rng.randint(3, 8 if kind == "SCHOOL" else 34)))
    makers = {"Altivo": 5, "Korrin": 4, "Vertano": 3, "Hessel": 2, "Zenlift": 1}
    lifts = []
    for n in range(1, 121):
        site = n if n <= 30 else rng.randint(1, 30)
        year = maybe(rng, rng.randint(1985, 2022), 0.05)
        lifts.append((n, site, f"L{4000 + 7 * n}", pick(rng, makers), year, rng.choice([450, 630, 1000, 1600])))
    techs = [(n, name, n % 3 + 1) for n, name in enumerate(unique(12, lambda: person(rng)), 1)]
    faults = {"DR": "Door fault", "CT": "Controller fault", "LV": "Levelling error", "PW": "Power failure"}
    faults |= {"BR": "Brake fault", "VN": "Vandalism", "NF": "No fault found"}
    wear = [0 if lift[0] % 23 == 0 else (2030 - (lift[4] or 2005)) * rng.uniform(0.4, 1.6) for lift in lifts]
    rows = []
    for n, day in enumerate(sorted(rng.choices(DAYS, k=2400)), 1):
        hour = int(rng.triangular(0, 24, 9))
        when = datetime(day.year, day.month, day.day, hour, rng.randrange(60))
        fault = rng.choices(list(faults), [10, 4, 3, 2, 1.4, 1, 2.5])[0]
        trapped = fault != "NF" and rng.random() < 0.13
        priority = "HIGH" if trapped else pick(rng, {"HIGH": 1, "MED": 5, "LOW": 3})
        status = pick(rng, {"CLOSED": 60, "OPEN": 40 if (LAST - day).days < 45 else 0.3, "CANC": 2})
        response = int({"HIGH": 35, "MED": 90, "LOW": 190}[priority] * rng.uniform(0.3, 1.9))
        parts = 0 if fault == "NF" or rng.random() < 0.3 else round(rng.lognormvariate(5.2, 1), 2)
        work = (round(response / 60 + rng.lognormvariate(1, 1), 1), parts, round(rng.uniform(70, 520), 2))
        head = (n, rng.choices(lifts, wear)[0][0], None if status == "CANC" else rng.choice(techs)[0], str(when))
        call = (fault, priority, "Y" if trapped else "N", None if status == "CANC" else response)
        rows.append((*head, *call, *(work if status == "CLOSED" else (None, None, None)), status))
    insert(db, "bldg", buildings)
    insert(db, "lift_mst", lifts)
    insert(db, "tech", techs)
    insert(db, "flt_ref", list(faults.items()))
    insert(db, "svc_call", rows)


def silk_cocoons(db, rng):
    """Chinese names and values: buying silkworm cocoons from farmers."""
    db.executescript("""
        CREATE TABLE 茧站 (茧站编号 INTEGER PRIMARY KEY, 茧站名称 TEXT, 所在县 TEXT);
        CREATE TABLE 蚕农 (蚕农编号 INTEGER PRIMARY KEY, 姓名 TEXT, 所在村 TEXT, 桑园面积_亩 REAL, 是否社员 TEXT);
        CREATE TABLE 收购记录 (单号 TEXT PRIMARY KEY, 收购日期 TEXT, 蚕农编号 INTEGER REFERENCES 蚕农,
            茧站编号 INTEGER REFERENCES 茧站, 蚕季 TEXT, 品种 TEXT, 等级 TEXT, 重量_公斤 REAL, 单价 REAL,
            金额 REAL, 含水率 REAL, 结算状态 TEXT);
        CREATE TABLE 补贴发放 (编号 INTEGER PRIMARY KEY, 蚕农编号 INTEGER REFERENCES 蚕农, 发放日期 TEXT,
            补贴类型 TEXT, 补贴金额 REAL);
    """)
    places = [("青溪", "云桑县"), ("白鹭", "云桑县"), ("石桥", "锦川县"), ("柳湾", "锦川县"), ("东岭", "锦川县")]
    stations = [(n, f"{name}茧站", county) for n, (name, county) in enumerate([*places, ("梅坞", "绫水县")], 1)]
    villages = ["桑林村", "荷塘村", "竹源村", "枫树村", "双井村", "稻香村", "望江村", "杏花村"]
    parts = ["赵钱孙周吴郑冯陈蒋沈韩杨", "茂桂春守秀福", "禾岚笙芸樵穗"]
    farmers = []
    for n, name in enumerate(unique(160, lambda: "".join(rng.choice(part) for part in parts)), 1):
        area = maybe(rng, round(rng.triangular(1.5, 26, 5), 1), 0.05)
        farmers.append((n, name, rng.choice(villages), area, pick(rng, {"是": 6, "否": 4})))
    seasons = {5: "春蚕", 6: "春蚕", 7: "夏蚕", 8: "夏蚕", 9: "秋蚕", 10: "秋蚕", 11: "晚秋蚕"}
    days = [day for day in DAYS if day.month in seasons]
    weights = [(1.7 if day.month < 7 else 1) * (1 + 0.1 * (day.year - 2023)) for day in days]
    prices = {"特级": 62, "一级": 55, "二级": 47, "三级": 38, "次茧": 19}
    active = [farmer for farmer in farmers if farmer[0] % 27]
    rows = []
    for n, day in enumerate(sorted(rng.choices(days, weights, k=2500)), 1):
        farmer = rng.choice(active)
        station = rng.choices(stations, [6, 4, 5, 3, 2, 3.5])[0]
        grade = rng.choices(list(prices), [1.3, 4, 3.3, 1.6, 0.7])[0]
        breed = pick(rng, {"菁松皓月": 5, "秋丰白玉": 3.5, "两广二号": 2.5, "华康二号": 1.5})
        weight = round((20 + 6 * (farmer[3] or 8)) * rng.uniform(0.4, 1.6), 1)
        price = round(prices[grade] * {2023: 1, 2024: 1.08, 2025: 0.97}[day.year] * rng.uniform(0.94, 1.06), 2)
        head = (f"SG{day.year}{n:05}", str(day), farmer[0], station[0], seasons[day.month], breed, grade)
        water = maybe(rng, round(rng.uniform(11, 21), 1), 0.08)
        status = pick(rng, {"已结算": 90, "未结算": 12 if day.year == 2025 else 1.5})
        rows.append((*head, weight, price, round(weight * price, 2), water, status))
    kinds = {"蚕种补贴": 5, "桑园改造补贴": 2, "蚕具补贴": 3, "灾害补助": 1}
    grants = [
        (n, rng.choice(farmers)[0], str(day), pick(rng, kinds), rng.randrange(200, 3000, 10))
        for n, day in enumerate(sorted(rng.choices(DAYS, k=320)), 1)
    ]
    insert(db, "茧站", stations)
    insert(db, "蚕农", farmers)
    insert(db, "收购记录", rows)
    insert(db, "补贴发放", grants)


def main():
    out = Path(sys.argv[1])
    out.mkdir(parents=True, exist_ok=True)
    for build in (quarry_weighbridge, island_ferries, conservation_studio, lift_callouts, silk_cocoons):
        path = out / f"{build.__name__}.sqlite"
        path.unlink(missing_ok=True)
        db = sqlite3.connect(path)
        build(db, random.Random(build.__name__))
        db.commit()
        db.close()


if __name__ == "__main__":
    main()
