"""Create five SQLite files of invented business data. Usage: python make.py OUT"""

import random
import sqlite3
import sys
from datetime import date, datetime, timedelta
from pathlib import Path

START = date(2023, 1, 1)
END = date(2025, 12, 31)
FIRST = ["Avery", "Bram", "Celia", "Dario", "Elin", "Farid", "Greta", "Hollis", "Imani", "Joren", "Kaia", "Lucan"]
LAST = ["Ashgrove", "Brindlecot", "Corvane", "Dunmarrow", "Elderfen", "Farrowick", "Glenvarre", "Holmbeck"]
MORE_LAST = [a + b for a in ["Thorn", "Wick", "Marl", "Pell", "Quen", "Sedge"] for b in ["avel", "orne", "isby", "umb"]]


def pick(rng, weights):
    return rng.choices(list(weights), list(weights.values()))[0]


def day(rng, start=START, end=END):
    """A random day, with later days a little more likely."""
    return start + timedelta(days=int((end - start).days * rng.random() ** 0.87))


def maybe(rng, value, null_rate):
    return None if rng.random() < null_rate else value


def people(rng, count):
    return rng.sample([f"{first} {last}" for first in FIRST for last in LAST + MORE_LAST], count)


def table(db, name, columns, rows):
    db.execute(f'CREATE TABLE "{name}" ({columns})')
    marks = ", ".join("?" * len(rows[0]))
    db.executemany(f'INSERT INTO "{name}" VALUES ({marks})', rows)


def numbered(rows):
    return [(i, *row) for i, row in enumerate(rows, 1)]


def amber_expenses(db, rng):
    """Employee expense claims as one flat spreadsheet."""
    departments = {"Sales": 8, "Engineering": 5, "Marketing": 4, "Consulting": 6, "Finance": 2, "Human Resources": 2}
    offices = {"New York": 5, "Chicago": 3, "Austin": 3, "Seattle": 2, "Toronto": 2}
    categories = {
        "Airfare": (14, 520, ["Bluewren Air", "Northarc Airways", "Sunspan Jet"]),
        "Lodging": (16, 390, ["Larkmoor Hotels", "Stayvale Inn", "Orrin Suites"]),
        "Meals": (28, 58, ["Fennel & Fig", "Copperpot Diner", "Noodle Nook"]),
        "Ground Transport": (20, 36, ["Zipwell Cabs", "Metroloop Rail"]),
        "Software": (8, 140, ["Cloudnook", "Pixelbarn"]),
        "Office Supplies": (9, 45, ["Paperfinch", "Deskberry"]),
        "Training": (5, 780, ["Skillharbor", "Brightpath Seminars"]),
    }
    staff = [(name, pick(rng, departments), pick(rng, offices)) for name in people(rng, 70)]
    activity = [rng.uniform(0.4, 2.5) for _ in staff]
    rows = []
    for i, spent in enumerate(sorted(day(rng) for _ in range(2200))):
        category = pick(rng, {name: spec[0] for name, spec in categories.items()})
        _, typical, vendors = categories[category]
        pending = 45 if spent >= date(2025, 10, 1) else 2
        status = pick(rng, {"Approved": 86, "Rejected": 9, "Pending": pending})
        method = pick(rng, {"Corporate Card": 5, "Personal Card": 4, "Cash": 1})
        repaid = status == "Approved" and method != "Corporate Card"
        rows.append(
            (
                f"EX-{10001 + i}",
                *rng.choices(staff, activity)[0],
                spent.isoformat(),
                category,
                maybe(rng, rng.choice(vendors), 0.03),
                method,
                round(typical * rng.lognormvariate(0, 0.55), 2),
                status,
                pick(rng, {"Yes": 6 if status == "Rejected" else 24, "No": 3}),
                pick(rng, {"Y": 1, "N": 3}),
                rng.randint(3, 32) if repaid else None,
                maybe(rng, f"PRJ-{rng.randint(101, 112)}", 0.35),
            )
        )
    columns = """"Claim No." TEXT, "Employee Name" TEXT, "Department" TEXT, "Office" TEXT, "Expense Date" TEXT,
        "Category" TEXT, "Vendor" TEXT, "Payment Method" TEXT, "Amount (USD)" REAL, "Approval Status" TEXT,
        "Receipt Attached?" TEXT, "Billable to Client (Y/N)" TEXT, "Days to Reimburse" INTEGER, "Project Code" TEXT"""
    table(db, "Expense Claims", columns + "\n", rows)


def harbor_stays(db, rng):
    """Hotel bookings as a star schema. Cancelled bookings earn nothing."""
    hotels = [
        ("Gullwing House", "Lisbon", "Portugal", 4, 120),
        ("The Tilewright", "Porto", "Portugal", 3, 64),
        ("Casa Almendrel", "Seville", "Spain", 4, 88),
        ("Mirabruma Palace", "Barcelona", "Spain", 5, 210),
        ("Olivanto Lodge", "Barcelona", "Spain", 3, 72),
        ("Villa Serenetta", "Florence", "Italy", 5, 56),
        ("Portavela Inn", "Naples", "Italy", 3, 95),
        ("Maison Clairive", "Nice", "France", 4, 140),
    ]
    rooms = [("Standard", 2, 95.0), ("Deluxe", 2, 140.0), ("Family", 5, 175.0), ("Suite", 4, 290.0)]
    channels = [
        ("Website", "Direct", 0.0),
        ("Phone", "Direct", 0.0),
        ("Roomfinch", "OTA", 0.15),
        ("Tripnest", "OTA", 0.18),
        ("Travel Agent", "Trade", 0.1),
    ]
    countries = {"United Kingdom": 7, "Germany": 6, "United States": 5, "France": 3, "China": 2, "Brazil": 2}
    tiers = {"Bronze": 4, "Silver": 3, "Gold": 2, None: 5}
    guests = [(name, pick(rng, countries), pick(rng, tiers)) for name in people(rng, 380)]
    days = [START + timedelta(days=i) for i in range((END - START).days + 1)]
    calendar = [
        (int(f"{d:%Y%m%d}"), d.isoformat(), d.year, (d.month + 2) // 3, d.month, f"{d:%A}", int(d.weekday() > 4))
        for d in days
    ]
    demand = [(1.7 if 6 <= d.month <= 9 else 1) * (1 + 0.15 * (d.year - 2023)) for d in days]
    facts = []
    for when in sorted(rng.choices(calendar, demand, k=2900)):
        hotel = rng.choices(range(8), [h[4] + 60 for h in hotels])[0]
        room = rng.choices(range(4), [9, 6, 3, 2])[0]
        channel = rng.choices(range(5), [6, 2, 7, 4, 2])[0]
        nights = rng.choices(range(1, 11), [14, 22, 20, 13, 8, 5, 7, 2, 1, 2])[0]
        cancelled = rng.random() < (0.2 if channels[channel][1] == "OTA" else 0.08)
        rate = rooms[room][2] * (0.4 + 0.2 * hotels[hotel][3]) * rng.uniform(0.8, 1.3)
        score = min(10, max(1, round(rng.gauss(6 + 0.5 * hotels[hotel][3], 1.4))))
        facts.append(
            (
                when[0],
                hotel + 1,
                room + 1,
                channel + 1,
                rng.randint(1, len(guests)),
                nights,
                0.0 if cancelled else round(rate * nights, 2),
                int(rng.expovariate(1 / 38)),
                int(cancelled),
                None if cancelled else maybe(rng, score, 0.35),
            )
        )
    columns = """date_key INTEGER PRIMARY KEY, full_date TEXT, year INTEGER, quarter INTEGER, month INTEGER,
        day_name TEXT, is_weekend INTEGER"""
    table(db, "dim_date", columns, calendar)
    columns = "hotel_key INTEGER PRIMARY KEY, hotel_name TEXT, city TEXT, country TEXT, stars INT, room_count INT"
    table(db, "dim_hotel", columns, numbered(hotels))
    columns = "room_type_key INTEGER PRIMARY KEY, room_type TEXT, max_occupancy INTEGER, list_rate_eur REAL"
    table(db, "dim_room_type", columns, numbered(rooms))
    columns = "channel_key INTEGER PRIMARY KEY, channel_name TEXT, channel_group TEXT, commission_rate REAL"
    table(db, "dim_channel", columns, numbered(channels))
    columns = "guest_key INTEGER PRIMARY KEY, guest_name TEXT, home_country TEXT, loyalty_tier TEXT"
    table(db, "dim_guest", columns, numbered(guests))
    columns = """booking_id INTEGER PRIMARY KEY, checkin_date_key INTEGER REFERENCES dim_date(date_key),
        hotel_key INTEGER, room_type_key INTEGER, channel_key INTEGER, guest_key INTEGER, nights INTEGER,
        revenue_eur REAL, lead_time_days INTEGER, is_cancelled INTEGER, review_score INTEGER"""
    table(db, "fact_booking", columns, numbered(facts))


def beacon_helpdesk(db, rng):
    """Customer support for a software company, normalised with foreign keys."""
    teams = [("Frontline",), ("Technical",), ("Accounts",), ("Escalations",)]
    agents = [
        (name, i % 4 + 1, day(rng, START, date(2023, 1, 20) if i < 12 else date(2025, 3, 1)).isoformat())
        for i, name in enumerate(people(rng, 18))
    ]
    plans = [("Starter", 49.0), ("Growth", 249.0), ("Enterprise", 1200.0)]
    stems = ["Alderwisp", "Brookvane", "Cindral", "Dovetrix", "Emberlo", "Foxmere", "Gravelle", "Hexamoor", "Ivorra"]
    endings = ["Group", "Partners", "Labs", "Holdings", "Works", "Co", "Collective", "Ventures", "Systems", "Ltd"]
    industries = {"Retail": 5, "Healthcare": 3, "Education": 3, "Manufacturing": 4, "Finance": 2, None: 1}
    customers = [
        (
            f"{stem} {ending}",
            pick(rng, industries),
            pick(rng, {"North America": 5, "EMEA": 4, "APAC": 2}),
            pick(rng, {1: 5, 2: 4, 3: 2}),
            day(rng, START, date(2025, 6, 1)).isoformat() if rng.random() < 0.6 else f"2023-01-{rng.randint(1, 20):02}",
        )
        for stem in stems
        for ending in endings
    ]
    need = [0 if i % 17 == 5 else c[3] * rng.uniform(0.3, 2) for i, c in enumerate(customers)]
    products = [("Web App",), ("Mobile App",), ("API",), ("Billing Portal",), ("Reports",)]
    tickets, entries = [], []
    for i, opened in enumerate(sorted(day(rng, date(2023, 2, 1), date(2025, 12, 20)) for _ in range(2400)), 1):
        weights = [w if c[4] <= opened.isoformat() else 0 for w, c in zip(need, customers, strict=True)]
        customer = rng.choices(range(1, len(customers) + 1), weights)[0]
        agent = rng.choice([n for n, a in enumerate(agents, 1) if a[2] <= opened.isoformat()])
        created = datetime.fromisoformat(opened.isoformat()) + timedelta(minutes=rng.randint(420, 1260))
        priority = pick(rng, {"low": 5, "normal": 9, "high": 4, "urgent": 2})
        pace = {"low": 4, "normal": 2.5, "high": 1.3, "urgent": 0.5}[priority]
        backlog = 40 if opened >= date(2025, 10, 1) else 1
        status = pick(rng, {"resolved": 95, "open": backlog, "on_hold": backlog / 2})
        if status == "open":
            agent = maybe(rng, agent, 0.25)
        response = round(pace * 35 * rng.lognormvariate(0, 0.6)) + 1 if agent else None
        done = created + timedelta(minutes=(response or 0) + int(pace * rng.uniform(60, 2000)))
        resolved = status == "resolved"
        tickets.append(
            (
                i,
                customer,
                agent,
                pick(rng, {1: 7, 2: 5, 3: 4, 4: 3, 5: 2}),
                pick(rng, {"email": 5, "chat": 4, "phone": 2, "web_form": 2}),
                priority,
                status,
                str(created),
                str(done) if resolved else None,
                response,
                maybe(rng, pick(rng, {1: 1, 2: 1, 3: 3, 4: 7, 5: 8}), 0.4) if resolved else None,
            )
        )
        if agent:
            entries += [(i, rng.randint(5, 120), opened.isoformat()) for _ in range(pick(rng, {0: 3, 1: 4, 2: 3}))]
    table(db, "teams", "id INTEGER PRIMARY KEY, name TEXT", numbered(teams))
    columns = "id INTEGER PRIMARY KEY, name TEXT, team_id INTEGER REFERENCES teams(id), hired_on TEXT"
    table(db, "agents", columns, numbered(agents))
    table(db, "plans", "id INTEGER PRIMARY KEY, name TEXT, monthly_price REAL", numbered(plans))
    columns = """id INTEGER PRIMARY KEY, name TEXT, industry TEXT, region TEXT,
        plan_id INTEGER REFERENCES plans(id), signed_up_on TEXT"""
    table(db, "customers", columns, numbered(customers))
    table(db, "products", "id INTEGER PRIMARY KEY, name TEXT", numbered(products))
    columns = """id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers(id),
        assignee_id INTEGER REFERENCES agents(id), product_id INTEGER REFERENCES products(id), channel TEXT,
        priority TEXT, status TEXT, created_at TEXT, resolved_at TEXT, first_response_minutes INTEGER,
        satisfaction_rating INTEGER"""
    table(db, "tickets", columns, tickets)
    columns = "id INTEGER PRIMARY KEY, ticket_id INTEGER REFERENCES tickets(id), minutes_spent INTEGER, logged_on TEXT"
    table(db, "time_entries", columns, numbered(entries))


def granite_loans(db, rng):
    """A regional lender's loan book, with abbreviated names and no declared foreign keys."""
    branches = [
        ("B01", "Millbrook", "NORTH"),
        ("B02", "Oak Hollow", "NORTH"),
        ("B03", "Riverside", "SOUTH"),
        ("B04", "Cedar Point", "SOUTH"),
        ("B05", "Fairhaven", "EAST"),
        ("B06", "Stonegate", "WEST"),
        ("B07", "Lakeview", "WEST"),
    ]
    customers = [
        (
            5000 + i,
            name,
            min(850, round(rng.gauss(695, 62))),
            maybe(rng, round(68000 * rng.lognormvariate(0, 0.4), -2), 0.07),
            pick(rng, {"SALARIED": 13, "SELF_EMP": 4, "RETIRED": 2}),
        )
        for i, name in enumerate(people(rng, 380))
    ]
    kinds = {
        "AUTO": (24000, 6.8, [48, 60, 72]),
        "MORTGAGE": (230000, 5.6, [180, 360]),
        "PERSONAL": (9000, 11.5, [12, 24, 36]),
        "STUDENT": (18000, 5.1, [84, 120]),
    }
    loans, payments = [], []
    for i, opened in enumerate(sorted(day(rng, START, date(2025, 11, 25)) for _ in range(760))):
        customer = rng.choice(customers)
        kind = pick(rng, {"AUTO": 7, "MORTGAGE": 3, "PERSONAL": 8, "STUDENT": 2})
        typical, base_rate, terms = kinds[kind]
        amount = round(typical * rng.lognormvariate(0, 0.4), -1)
        rate = round(base_rate + (700 - customer[2]) / 70 + rng.uniform(-0.6, 0.6), 2)
        age = (END - opened).days
        risk = 18 if customer[2] < 650 else 5
        status = pick(rng, {"ACTIVE": 75, "PAID_OFF": age / 30, "DEFAULT": risk if age > 300 else 0})
        late = rng.randint(1, 89) if rng.random() < 0.16 else 0
        overdue = {"ACTIVE": min(late, age - 30), "PAID_OFF": 0, "DEFAULT": rng.randint(91, 260)}[status]
        term = rng.choice(terms)
        balance = 0.0 if status == "PAID_OFF" else round(amount * max(0.08, 1 - age / 34 / term), 2)
        number = f"LN{70001 + i}"
        branch = rng.choices(branches, [5, 3, 4, 2, 4, 3, 2])[0][0]
        loans.append((number, customer[0], branch, kind, str(opened), amount, rate, term, balance, status, overdue))
        instalment = amount * rate / 1200 / (1 - (1 + rate / 1200) ** -term)
        months = range(1, min(term, (age - overdue) // 30) + 1)
        for month in sorted(rng.sample(months, min(len(months), 4))):
            paid = str(opened + timedelta(days=30 * month))
            method = maybe(rng, pick(rng, {"ACH": 12, "CARD": 4, "CHECK": 3, "CASH": 1}), 0.02)
            payments.append((number, paid, round(instalment, 2), pick(rng, {0.0: 22, 25.0: 2, 40.0: 1}), method))
    table(db, "brnch", "br_cd TEXT PRIMARY KEY, br_nm TEXT, rgn TEXT", branches)
    columns = "cust_no INTEGER PRIMARY KEY, cust_nm TEXT, cr_scr INTEGER, ann_inc REAL, empl_typ TEXT"
    table(db, "cust_mst", columns, customers)
    columns = """ln_no TEXT PRIMARY KEY, cust_no INTEGER, br_cd TEXT, ln_typ TEXT, orig_dt TEXT, orig_amt REAL,
        int_rt REAL, term_mo INTEGER, cur_bal REAL, ln_sts TEXT, dpd INTEGER"""
    table(db, "ln_acct", columns, loans)
    columns = "txn_id INTEGER PRIMARY KEY, ln_no TEXT, pmt_dt TEXT, pmt_amt REAL, late_fee REAL, pmt_mthd TEXT"
    table(db, "pmt_txn", columns, numbered(payments))


def qingzhu_purchasing(db, rng):
    """A factory's purchase orders, in Chinese."""
    provinces = {"广东": 6, "江苏": 5, "浙江": 5, "山东": 3, "四川": 2}
    suppliers = [
        (f"{stem}{ending}", pick(rng, provinces), maybe(rng, pick(rng, {"A": 3, "B": 4, "C": 2}), 0.08), days)
        for stem in ["青岚", "泽禾", "砚川", "朗屿", "栖桐", "澄岳", "墨杉", "云砾"]
        for ending, days in zip(["实业", "工贸", "供应链"], rng.choices([30, 45, 60, 90], k=3), strict=True)
    ]
    materials = [
        ("冷轧钢板", "原材料", "张", 210),
        ("铝型材", "原材料", "根", 86),
        ("塑料颗粒", "原材料", "袋", 165),
        ("铜线", "原材料", "卷", 340),
        ("控制芯片", "电子元件", "个", 48),
        ("温度传感器", "电子元件", "个", 27),
        ("电源模块", "电子元件", "个", 95),
        ("轴承", "五金件", "个", 19),
        ("不锈钢螺丝", "五金件", "盒", 14),
        ("铰链", "五金件", "个", 8),
        ("纸箱", "包装材料", "个", 4.5),
        ("缠绕膜", "包装材料", "卷", 32),
        ("防护手套", "劳保用品", "双", 6),
        ("安全帽", "劳保用品", "个", 23),
    ]
    buyers = {"林知澜": 6, "周砚秋": 5, "许牧遥": 4, "沈栖白": 4, "顾南枝": 3, "韩叙舟": 2}
    share = [rng.uniform(0.4, 2.5) for _ in suppliers]
    orders = []
    for i, placed in enumerate(sorted(day(rng, START, date(2025, 12, 10)) for _ in range(2000))):
        material = rng.randrange(len(materials))
        supplier = rng.choices(range(len(suppliers)), share)[0]
        quantity = rng.randint(2, 120) * 10
        price = round(materials[material][3] * rng.uniform(0.88, 1.12) * (1 + 0.04 * (placed.year - 2023)), 2)
        due = placed + timedelta(days=rng.randint(7, 20))
        arrived = due + timedelta(days=rng.randint(1, 12) if rng.random() < 0.22 else -rng.randint(0, 4))
        status = pick(rng, {"已到货": 94, "已取消": 5, "在途": 70 if placed >= date(2025, 11, 1) else 0})
        if status == "已到货" and arrived > END:
            status = "在途"
        received = status == "已到货"
        faulty = int(quantity * rng.uniform(0, 0.08)) if rng.random() < 0.3 else 0
        orders.append(
            (
                f"CG{placed.year}{i + 1:05}",
                supplier + 1,
                material + 1,
                pick(rng, buyers),
                pick(rng, {"东莞仓": 5, "苏州仓": 4, "成都仓": 2}),
                str(placed),
                str(due),
                str(arrived) if received else None,
                quantity,
                price,
                round(quantity * price, 2),
                faulty if received else None,
                status,
            )
        )
    columns = "供应商编号 INTEGER PRIMARY KEY, 供应商名称 TEXT, 省份 TEXT, 评级 TEXT, 账期天数 INTEGER"
    table(db, "供应商", columns, numbered(suppliers))
    columns = "物料编号 INTEGER PRIMARY KEY, 物料名称 TEXT, 类别 TEXT, 单位 TEXT, 标准单价 REAL"
    table(db, "物料", columns, numbered(materials))
    columns = """订单号 TEXT PRIMARY KEY, 供应商编号 INTEGER REFERENCES 供应商(供应商编号),
        物料编号 INTEGER REFERENCES 物料(物料编号), 采购员 TEXT, 收货仓库 TEXT, 下单日期 TEXT, 约定交期 TEXT,
        到货日期 TEXT, 数量 INTEGER, 单价 REAL, 金额 REAL, 不合格数量 INTEGER, 状态 TEXT"""
    table(db, "采购订单", columns, orders)


def main():
    out = Path(sys.argv[1])
    out.mkdir(parents=True, exist_ok=True)
    builders = [amber_expenses, harbor_stays, beacon_helpdesk, granite_loans, qingzhu_purchasing]
    for seed, build in enumerate(builders, 4210):
        path = out / f"{build.__name__}.sqlite"
        path.unlink(missing_ok=True)
        db = sqlite3.connect(path)
        build(db, random.Random(seed))
        db.commit()
        db.close()


if __name__ == "__main__":
    main()
