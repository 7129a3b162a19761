"""Build five small everyday SQLite databases: python make.py OUT."""

import random
import sqlite3
import sys
from datetime import date, timedelta
from pathlib import Path

FIRST = ["Anna", "Ben", "Carla", "David", "Elena", "Farid", "Grace", "Hugo", "Ines", "Jamal", "Kate", "Liam", "Maya"]
LAST = ["Novak", "Okafor", "Patel", "Reyes", "Schmidt", "Tanaka", "Walsh", "Young", "Bauer", "Costa", "Dunn", "Evans"]


def people(rng, count):
    return rng.sample([f"{first} {last}" for first in FIRST for last in LAST], count)


def day_between(rng, start, end):
    return start + timedelta(days=rng.randint(0, (end - start).days))


def sorted_days(rng, start, end, count):
    return sorted(day_between(rng, start, end) for _ in range(count))


def pick(rng, weights):
    return rng.choices(list(weights), list(weights.values()))[0]


def table(db, name, columns, rows):
    db.execute(f'CREATE TABLE "{name}" ({columns})')
    marks = ", ".join("?" * len(rows[0]))
    plain = [[value.isoformat() if isinstance(value, date) else value for value in row] for row in rows]
    db.executemany(f'INSERT INTO "{name}" VALUES ({marks})', plain)


def law_billing(db, rng):
    end = date(2025, 6, 30)
    rates = {"Partner": 620, "Senior Associate": 430, "Associate": 300, "Paralegal": 140}
    titles = ["Partner"] * 4 + ["Senior Associate"] * 4 + ["Associate"] * 6 + ["Paralegal"] * 3
    names = ["Helen Marsh", *people(rng, 16)]
    offices = ["Boston", "Chicago", "Denver"]
    staff = [
        (i, name, title, rng.choice(offices), rates[title] + rng.randrange(0, 90, 5))
        for i, (name, title) in enumerate(zip(names, titles, strict=True), 1)
    ]
    stems = ["Alder", "Brightwater", "Cobalt", "Dunmore", "Eastgate", "Foxhill", "Granite", "Harbor"]
    trades = {"Foods": "Retail", "Software": "Technology", "Clinics": "Healthcare", "Capital": "Finance"}
    firms = [(f"{stem} {trade}", industry) for stem in stems for trade, industry in trades.items()]
    clients = [(i, name, None if i % 13 == 0 else industry) for i, (name, industry) in enumerate(firms, 1)]
    areas = {"Litigation": 5, "Corporate": 4, "Employment": 3, "Real Estate": 2, "Tax": 2, "Intellectual Property": 2}
    activities = {"Drafting": 6, "Research": 4, "Client meeting": 3, "Document review": 5, "Negotiation": 2}
    matters, entries, invoices, payments = [], [], [], []
    for matter, opened in enumerate(sorted_days(rng, date(2023, 1, 3), date(2025, 5, 20), 130), 1):
        finish = opened + timedelta(days=rng.randint(60, 460))
        closed = finish if finish <= end else None
        status = "Closed" if closed else "Open"
        client, partner = rng.randint(1, 29), rng.randint(1, 4)
        matters.append((matter, f"M-{1000 + matter}", client, partner, pick(rng, areas), opened, closed, status))
        days = sorted_days(rng, opened, closed or end, rng.randint(8, 36))
        for offset in range(0, len(days), 7):
            batch, value = days[offset : offset + 7], 0
            for day in batch:
                person, hours, billable = rng.choice(staff), rng.randint(3, 75) / 10, int(rng.random() < 0.86)
                activity = pick(rng, activities)
                entries.append((len(entries) + 1, matter, person[0], day, activity, hours, person[4], billable))
                value += hours * person[4] * billable
            issued = batch[-1] + timedelta(days=rng.randint(1, 12))
            if issued > end or not value:
                continue
            number, paid = len(invoices) + 1, issued + timedelta(days=rng.randint(5, 75))
            state = pick(rng, {"Paid": 85, "Unpaid": 10, "Void": 5})
            if state == "Paid" and paid > end:
                state = "Unpaid"
            due, amount = issued + timedelta(days=30), round(value, 2)
            invoices.append((number, f"INV-{5000 + number}", matter, issued, amount, state, due))
            if state == "Paid":
                method = pick(rng, {"Wire": 6, "Check": 3, "Card": 1})
                payments.append((len(payments) + 1, number, paid, amount, method))
    table(
        db,
        "timekeepers",
        "timekeeper_id INTEGER PRIMARY KEY, full_name TEXT, title TEXT, office TEXT, standard_rate REAL",
        staff,
    )
    table(db, "clients", "client_id INTEGER PRIMARY KEY, client_name TEXT, industry TEXT", clients)
    table(
        db,
        "matters",
        "matter_id INTEGER PRIMARY KEY, matter_no TEXT, client_id INTEGER REFERENCES clients(client_id), "
        "lead_partner_id INTEGER REFERENCES timekeepers(timekeeper_id), practice_area TEXT, opened_on DATE, "
        "closed_on DATE, status TEXT",
        matters,
    )
    table(
        db,
        "time_entries",
        "entry_id INTEGER PRIMARY KEY, matter_id INTEGER REFERENCES matters(matter_id), "
        "timekeeper_id INTEGER REFERENCES timekeepers(timekeeper_id), work_date DATE, activity TEXT, hours REAL, "
        "hourly_rate REAL, is_billable INTEGER",
        entries,
    )
    table(
        db,
        "invoices",
        "invoice_id INTEGER PRIMARY KEY, invoice_no TEXT, matter_id INTEGER REFERENCES matters(matter_id), "
        "issued_on DATE, amount REAL, status TEXT, due_on DATE",
        invoices,
    )
    table(
        db,
        "payments",
        "payment_id INTEGER PRIMARY KEY, invoice_id INTEGER REFERENCES invoices(invoice_id), paid_on DATE, "
        "amount_paid REAL, method TEXT",
        payments,
    )


def taxi_fleet(db, rng):
    drivers = [
        (i, name, pick(rng, {"North Depot": 4, "South Depot": 3, "East Depot": 3}), date(2023, i % 12 + 1, i))
        for i, name in enumerate(["Omar Haddad", *people(rng, 25)], 1)
    ]
    models = {"Toyota Prius": "Hybrid", "Skoda Octavia": "Diesel", "Kia Niro": "Electric", "Tesla Model 3": "Electric"}
    vehicles = []
    for i in range(1, 21):
        model = rng.choice(list(models))
        vehicles.append((i, f"TX-{200 + i}", model, models[model], rng.randint(2017, 2023)))
    zones = list(enumerate(["Airport", "Downtown", "Old Town", "University", "Harbour", "Stadium", "Westfield"], 1))
    trips = []
    for i, day in enumerate(sorted_days(rng, date(2024, 1, 1), date(2025, 8, 31), 4200), 1):
        zone = pick(rng, {1: 4, 2: 7, 3: 3, 4: 3, 5: 2, 6: 1, 7: 2})
        km = round(rng.uniform(12, 38) if zone == 1 else rng.uniform(1, 17), 1)
        status = pick(rng, {"completed": 92, "cancelled": 8})
        payment = pick(rng, {"card": 5, "cash": 2, "wallet": 3})
        tip = round(rng.uniform(0.5, 6), 2) if rng.random() < 0.45 else 0
        rating = pick(rng, {5: 45, 4: 25, 3: 8, 2: 3, 1: 2, None: 17})
        fare = round(3.5 + km * rng.uniform(1.6, 2.2), 2)
        ride = (km, round(km * rng.uniform(1.4, 3)) + 2, fare, tip, payment, rating)
        if status == "cancelled":
            ride = (None,) * 6
        when = f"{day} {rng.randint(0, 23):02}:{rng.randint(0, 59):02}:00"
        channel = pick(rng, {"app": 5, "phone": 2, "street hail": 3})
        trips.append((i, when, rng.randint(1, 26), rng.randint(1, 20), zone, channel, status, *ride))
    table(db, "dim_driver", "driver_key INTEGER PRIMARY KEY, driver_name TEXT, depot TEXT, hire_date TEXT", drivers)
    table(
        db,
        "dim_vehicle",
        "vehicle_key INTEGER PRIMARY KEY, plate TEXT, model TEXT, fuel_type TEXT, model_year INTEGER",
        vehicles,
    )
    table(db, "dim_zone", "zone_key INTEGER PRIMARY KEY, zone_name TEXT", zones)
    table(
        db,
        "fact_trip",
        "trip_id INTEGER PRIMARY KEY, pickup_time TEXT, driver_key INTEGER REFERENCES dim_driver(driver_key), "
        "vehicle_key INTEGER REFERENCES dim_vehicle(vehicle_key), "
        "pickup_zone_key INTEGER REFERENCES dim_zone(zone_key), booking_channel TEXT, trip_status TEXT, "
        "distance_km REAL, duration_min INTEGER, fare_amount REAL, tip_amount REAL, payment_type TEXT, rating INTEGER",
        trips,
    )


def warranty_returns(db, rng):
    products = [
        ("AeroVac 200", "Floor Care", "Nordhaus", 189),
        ("RoboSweep X", "Floor Care", "Veltro", 399),
        ("BrewMaster Pro", "Kitchen", "Nordhaus", 459),
        ("QuickBoil Kettle", "Kitchen", "Lumio", 45),
        ("CrispAir Fryer", "Kitchen", "Veltro", 129),
        ("SoundBar S5", "Audio", "Kestrel", 249),
        ("AirBeat Headphones", "Audio", "Kestrel", 99),
        ("SilkDry Hair Dryer", "Personal Care", "Lumio", 69),
        ("SonicBrush 3", "Personal Care", "Veltro", 79),
    ]
    faults = {"No power": 7, "Overheating": 4, "Cracked housing": 3, "Noisy": 3, "Faulty button": 2, None: 1}
    countries = {"Germany": 7, "France": 5, "Spain": 3, "Italy": 3, "Netherlands": 2}
    retailers = {"Own Webshop": 4, "ElectroCity": 5, "HomePlus": 3, "MegaMart": 2}
    end, rows = date(2025, 9, 30), []
    for i, day in enumerate(sorted_days(rng, date(2024, 1, 2), end, 1500), 1):
        product = rng.choices(products, [5, 4, 6, 3, 7, 2, 5, 2, 3])[0]
        days = rng.randint(2, 35)
        status = pick(rng, {"Closed": 85, "Rejected": 12, "Open": 3})
        if day + timedelta(days=days) > end:
            status = "Open"
        resolution = pick(rng, {"Repair": 5, "Replacement": 3, "Refund": 2}) if status == "Closed" else None
        share = {"Repair": rng.uniform(0.1, 0.45), "Replacement": rng.uniform(0.5, 0.7), "Refund": 1}.get(resolution, 0)
        cost, days = (None, None) if status == "Open" else (round(product[3] * share, 2), days)
        where = (pick(rng, countries), pick(rng, retailers))
        rows.append((f"RMA-{10000 + i}", day, *product, *where, pick(rng, faults), status, resolution, cost, days))
    table(
        db,
        "Warranty Returns",
        '"RMA No." TEXT, "Return Date" TEXT, "Product" TEXT, "Category" TEXT, "Brand" TEXT, "Unit Price (EUR)" REAL, '
        '"Country" TEXT, "Retailer" TEXT, "Reported Fault" TEXT, "Status" TEXT, "Resolution" TEXT, '
        '"Claim Cost (EUR)" REAL, "Turnaround (days)" INTEGER',
        rows,
    )


def cowork(db, rng):
    end = date(2025, 7, 31)
    sites = [(1, "Canal Street", 90), (2, "Kings Yard", 60), (3, "The Foundry", 45)]
    plans = [("HD", "Hot Desk", 180), ("FD", "Fixed Desk", 320), ("PO", "Private Office", 850), ("VO", "Virtual", 45)]
    names = ["Atlas", "Birch", "Cedar", "Delta", "Ember", "Fjord", "Grove", "Haven"]
    rooms = [(i, name, i % 3 + 1, 2 + 2 * i, 12 + 6 * i) for i, name in enumerate(names, 1)]
    companies = ["Pixelworks", "Greenleaf", "Bytecraft", "Orbit Media", "Studio Nine", "Finwise", None, None]
    members, bookings, invoices = [], [], []
    for i, name in enumerate(people(rng, 140), 1):
        joined = day_between(rng, date(2023, 6, 1), date(2025, 7, 10))
        left = joined + timedelta(days=rng.randint(60, 1300))
        left = left if left <= end else None
        plan = rng.choices(plans, [5, 3, 1.5, 1])[0]
        site = pick(rng, {1: 5, 2: 3, 3: 2})
        members.append((i, name, rng.choice(companies), site, plan[0], joined, left, "LEFT" if left else "ACTIVE"))
        day = joined
        while day <= (left or end):
            state = pick(rng, {"PAID": 94, "UNPAID": 4, "VOID": 2})
            invoices.append((len(invoices) + 1, i, day, plan[2], state))
            day = (day.replace(day=1) + timedelta(days=32)).replace(day=1)
        for day in sorted_days(rng, joined, left or end, rng.randint(0, ((left or end) - joined).days // 12)):
            room, hours = rng.choice(rooms), rng.choice([0.5, 1, 1, 1.5, 2, 2, 3, 4])
            state = pick(rng, {"DONE": 85, "CANC": 10, "NOSHOW": 5})
            charge = 0 if state == "CANC" else hours * room[4]
            bookings.append((len(bookings) + 1, i, room[0], day, hours, charge, state))
    table(db, "loc", "loc_id INTEGER PRIMARY KEY, loc_nm TEXT, desk_cnt INTEGER", sites)
    table(db, "pln", "pln_cd TEXT PRIMARY KEY, pln_nm TEXT, mth_fee REAL", plans)
    table(db, "mtg_rm", "rm_id INTEGER PRIMARY KEY, rm_nm TEXT, loc_id INTEGER, seat_cap INTEGER, hr_rate REAL", rooms)
    table(
        db,
        "mbr",
        "mbr_id INTEGER PRIMARY KEY, mbr_nm TEXT, co_nm TEXT, loc_id INTEGER, pln_cd TEXT, join_dt TEXT, "
        "leave_dt TEXT, mbr_sts TEXT",
        members,
    )
    table(
        db,
        "rm_bkg",
        "bkg_id INTEGER PRIMARY KEY, mbr_id INTEGER, rm_id INTEGER, bkg_dt TEXT, dur_hrs REAL, chg_amt REAL, "
        "bkg_sts TEXT",
        bookings,
    )
    table(
        db, "mbr_inv", "inv_id INTEGER PRIMARY KEY, mbr_id INTEGER, inv_dt TEXT, inv_amt REAL, inv_sts TEXT", invoices
    )


def site_materials(db, rng):
    materials = [
        (1, "螺纹钢", "钢材", "吨", 3900),
        (2, "工字钢", "钢材", "吨", 4300),
        (3, "硅酸盐水泥", "水泥", "吨", 420),
        (4, "C30混凝土", "混凝土", "立方米", 410),
        (5, "C40混凝土", "混凝土", "立方米", 460),
        (6, "河砂", "砂石", "吨", 135),
        (7, "碎石", "砂石", "吨", 95),
        (8, "木模板", "木材", "张", 58),
        (9, "防水卷材", "防水材料", "卷", 260),
        (10, "PVC排水管", "管材", "米", 22),
    ]
    projects = [
        (1, "滨江花园", "杭州", "王建国", 16000000),
        (2, "城东医院", "南京", "李志强", 11000000),
        (3, "实验小学", "苏州", "张敏", 9500000),
        (4, "物流园仓库", "南京", "陈伟", 5000000),
        (5, "科创大厦", "杭州", "刘芳", 15000000),
        (6, "运河大桥", "苏州", "赵磊", 6000000),
    ]
    names = ["华东建材", "宏达物资", "金石商贸", "永固建材", "长江物资", "中联供应链", "恒信建材", "鑫源商贸"]
    suppliers = [(i, name, rng.choice(["江苏", "浙江", "安徽"])) for i, name in enumerate(names, 1)]
    orders, issues = [], []
    end = date(2025, 10, 31)
    for i, day in enumerate(sorted_days(rng, date(2024, 1, 2), end, 1600), 1):
        material, project = rng.choice(materials), pick(rng, {1: 6, 2: 5, 3: 3, 4: 2, 5: 5, 6: 3})
        quantity = rng.randint(5, 40) if material[2] == "钢材" else rng.randint(20, 220)
        price = round(material[4] * rng.uniform(0.9, 1.1), 2)
        arrived = day + timedelta(days=rng.randint(1, 18))
        status = pick(rng, {"已到货": 94, "已取消": 6}) if arrived <= end else "待到货"
        arrived = arrived if status == "已到货" else None
        check = pick(rng, {"合格": 93, "不合格": 7}) if arrived else None
        buyer = pick(rng, {"孙丽": 4, "周涛": 3, "吴刚": 3, "郑洁": 2})
        money = (quantity, price, round(quantity * price, 2))
        orders.append(
            (f"CG{i:05}", day, project, material[0], rng.randint(1, 8), buyer, *money, status, arrived, check)
        )
        if check == "合格" and (used := arrived + timedelta(days=rng.randint(0, 20))) <= end:
            crew = pick(rng, {"一班": 4, "二班": 3, "三班": 3, None: 0.3})
            issues.append((len(issues) + 1, used, project, material[0], round(quantity * rng.uniform(0.6, 1)), crew))
    table(db, "材料", "材料编号 INTEGER PRIMARY KEY, 材料名称 TEXT, 类别 TEXT, 单位 TEXT", [m[:4] for m in materials])
    table(db, "项目", "项目编号 INTEGER PRIMARY KEY, 项目名称 TEXT, 城市 TEXT, 项目经理 TEXT, 材料预算 REAL", projects)
    table(db, "供应商", "供应商编号 INTEGER PRIMARY KEY, 供应商名称 TEXT, 省份 TEXT", suppliers)
    table(
        db,
        "采购单",
        "采购单号 TEXT PRIMARY KEY, 下单日期 TEXT, 项目编号 INTEGER, 材料编号 INTEGER, 供应商编号 INTEGER, "
        "采购员 TEXT, 数量 REAL, 单价 REAL, 金额 REAL, 状态 TEXT, 到货日期 TEXT, 质检结果 TEXT",
        orders,
    )
    table(
        db,
        "领料记录",
        "领料编号 INTEGER PRIMARY KEY, 领料日期 TEXT, 项目编号 INTEGER, 材料编号 INTEGER, 领用数量 REAL, 班组 TEXT",
        issues,
    )


def main():
    out = Path(sys.argv[1])
    out.mkdir(parents=True, exist_ok=True)
    for seed, build in enumerate([law_billing, taxi_fleet, warranty_returns, cowork, site_materials], 2800):
        path = out / f"{build.__name__}.sqlite"
        path.unlink(missing_ok=True)
        db = sqlite3.connect(path)
        build(db, random.Random(seed))
        db.commit()
        db.close()


if __name__ == "__main__":
    main()
