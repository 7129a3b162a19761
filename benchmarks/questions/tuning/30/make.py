"""Create five SQLite files of invented data: python make.py OUT."""

import random
import sqlite3
import sys
from datetime import date, timedelta
from pathlib import Path

START = date(2023, 1, 1)
END = date(2025, 12, 31)


def table(db, name, columns, rows):
    db.execute(f'CREATE TABLE "{name}" ({columns})')
    marks = ", ".join("?" * len(rows[0]))
    db.executemany(f'INSERT INTO "{name}" VALUES ({marks})', rows)


def choose(rng, weights):
    return rng.choices(list(weights), list(weights.values()))[0]


def gap(rng, value, chance):
    return None if rng.random() < chance else value


def dates(rng, count, last=END):
    """Sorted dates, a little denser towards the end."""
    span = (last - START).days + 1
    return sorted(START + timedelta(days=int(span * rng.random() ** 0.88)) for _ in range(count))


def creator_posts(db, rng):
    """A flat spreadsheet of sponsored posts."""
    stems = ["mossy", "pixel", "velvet", "sunny", "urban", "tiny", "lunar", "maple"]
    niches = {"glow": "Beauty", "bites": "Food", "reps": "Fitness", "roams": "Travel", "nest": "Home"}
    creators = [(f"@{a}_{b}", niche, rng.uniform(0.3, 3)) for a in stems for b, niche in niches.items()]
    formats = {
        "Instagram": ["Reel", "Story", "Photo"],
        "TikTok": ["Short Video", "Livestream"],
        "YouTube": ["Long Video", "Short Video"],
        "Pinterest": ["Photo"],
    }
    campaigns = ["Fresh Start", "Spring Bloom", "Summer Splash", "Back to Routine", "Cozy Season", "Holiday Gifting"]
    rows = []
    for i, day in enumerate(dates(rng, 1400), 1):
        handle, niche, size = rng.choice(creators)
        platform = choose(rng, {"Instagram": 8, "TikTok": 7, "YouTube": 3, "Pinterest": 2})
        campaign = "Always On" if rng.random() < 0.2 else campaigns[(day.month - 1) // 2]
        market = choose(rng, {"US": 9, "UK": 4, "Canada": 3, "Australia": 2})
        views = int(size * rng.lognormvariate(10, 0.8) * (1.6 if platform == "TikTok" else 1))
        clicks = int(views * rng.uniform(0.002, 0.02))
        orders = int(clicks * rng.uniform(0, 0.11))
        fee = round(size * rng.uniform(250, 900) * (1.8 if platform == "YouTube" else 1), 2)
        likes = gap(rng, int(views * rng.uniform(0.02, 0.09)), 0.05)
        code = gap(rng, rng.choice(["HELLO10", "TREAT15", "SHIPFREE", "VIP20"]), 0.35)
        paid = choose(rng, {"Paid": 85, "Pending": 30 if day.year == 2025 else 1, "Disputed": 2})
        post = (f"SP-{i:04}", str(day), handle, niche, platform, rng.choice(formats[platform]), campaign, market)
        rows.append((*post, fee, views, likes, clicks, orders, round(orders * rng.uniform(38, 75), 2), code, paid))
    columns = """"Post ID" TEXT, "Go-Live Date" TEXT, "Creator Handle" TEXT, "Niche" TEXT, "Platform" TEXT,
        "Content Format" TEXT, "Campaign Name" TEXT, "Market" TEXT, "Creator Fee (USD)" REAL, "Views" INTEGER,
        "Likes" INTEGER, "Link Clicks" INTEGER, "# Orders" INTEGER, "Attributed Sales (USD)" REAL,
        "Promo Code" TEXT, "Invoice Status" TEXT"""
    table(db, "Sponsored Posts", columns, rows)


def chilled_freight(db, rng):
    """A star schema of refrigerated shipments."""
    days = [START + timedelta(days=i) for i in range((END - START).days + 1)]
    rows = [(int(f"{d:%Y%m%d}"), str(d), d.year, (d.month + 2) // 3, d.month, f"{d:%A}") for d in days]
    columns = """DateKey INTEGER PRIMARY KEY, FullDate TEXT, CalendarYear INTEGER, CalendarQuarter INTEGER,
        MonthNumber INTEGER, WeekdayName TEXT"""
    table(db, "DimDate", columns, rows)
    carriers = [
        (1, "Polar Haul", "Road"),
        (2, "Frostline", "Road"),
        (3, "Blue Mule", "Road"),
        (4, "IceRail", "Rail"),
        (5, "SkyChill", "Air"),
        (6, "Tundra Express", "Road"),
    ]
    table(db, "DimCarrier", "CarrierKey INTEGER PRIMARY KEY, CarrierName TEXT, TransportMode TEXT", carriers)
    depots = [
        (1, "Chicago", "Midwest", 5200),
        (2, "Dallas", "South", 4100),
        (3, "Atlanta", "South", 3600),
        (4, "Fresno", "West", 4700),
        (5, "Newark", "Northeast", 2900),
        (6, "Tacoma", "West", 1800),
    ]
    table(db, "DimDepot", "DepotKey INTEGER PRIMARY KEY, DepotCity TEXT, Region TEXT, PalletCapacity INTEGER", depots)
    trades = {"Grocers": "Retail", "Kitchens": "Food Service", "Pharma": "Healthcare", "Provisions": "Wholesale"}
    stems = ["Amberly", "Brookvale", "Cinder", "Driftwood", "Evermoor", "Flintlake"]
    names = [(f"{stem} {trade}", segment) for stem in stems for trade, segment in trades.items()]
    customers = [(i, *name, choose(rng, {"Gold": 2, "Silver": 3, "Bronze": 4})) for i, name in enumerate(names, 1)]
    table(db, "DimCustomer", "CustomerKey INTEGER PRIMARY KEY, CustomerName TEXT, Segment TEXT, Tier TEXT", customers)
    sizes = [rng.uniform(1, 5) for _ in customers]
    rows = []
    for i, day in enumerate(dates(rng, 2800)):
        customer = rng.choices(customers, sizes)[0]
        carrier = rng.choices(carriers, (9, 7, 5, 3, 2, 4))[0]
        cargo = choose(rng, {"Dairy": 5, "Meat": 4, "Seafood": 2, "Produce": 6, "Ice Cream": 2})
        cargo = "Vaccines" if customer[2] == "Healthcare" else cargo
        pallets, miles = rng.randint(1, 24), rng.randint(60, 1900)
        rate = {"Road": 1, "Rail": 0.7, "Air": 2.6}[carrier[2]]
        cost = round((150 + miles * (0.6 + pallets * 0.08)) * rate * rng.uniform(0.9, 1.1), 2)
        late = round(rng.expovariate(1 / 7) + 0.5, 1) if rng.random() < 0.08 + carrier[0] * 0.025 else 0
        breach = int(rng.random() < (0.2 if late else 0.04))
        claim = round(rng.uniform(200, 9000), 2) if breach and rng.random() < 0.7 else None
        keys = (
            700001 + i,
            int(f"{day:%Y%m%d}"),
            carrier[0],
            rng.choices(depots, (8, 6, 5, 7, 4, 2))[0][0],
            customer[0],
        )
        weight = gap(rng, round(pallets * rng.uniform(700, 1600)), 0.03)
        rows.append((*keys, cargo, pallets, weight, miles, cost, late, breach, claim))
    columns = """ShipmentID INTEGER PRIMARY KEY, ShipDateKey INTEGER REFERENCES DimDate(DateKey),
        CarrierKey INTEGER REFERENCES DimCarrier(CarrierKey), DepotKey INTEGER REFERENCES DimDepot(DepotKey),
        CustomerKey INTEGER REFERENCES DimCustomer(CustomerKey), CargoType TEXT, Pallets INTEGER, WeightLbs INTEGER,
        DistanceMiles INTEGER, FreightCost REAL, HoursLate REAL, TempBreachFlag INTEGER, ClaimAmount REAL"""
    table(db, "FactShipment", columns, rows)


def staff_ledger(db, rng):
    """A normalised schema of staff, leave and reviews."""
    offices = [(1, "Leeds", "UK"), (2, "London", "UK"), (3, "Dublin", "Ireland"), (4, "Lisbon", "Portugal")]
    table(db, "office", "office_id INTEGER PRIMARY KEY, city TEXT, country TEXT", offices)
    pay = {
        "Engineering": 62,
        "Sales": 48,
        "Support": 33,
        "Finance": 54,
        "Marketing": 46,
        "Legal": 68,
        "Operations": 40,
    }
    rows = [(i, name, f"CC{i}00") for i, name in enumerate(pay, 1)]
    table(db, "department", "department_id INTEGER PRIMARY KEY, department_name TEXT, cost_centre TEXT", rows)
    given = ["Ada", "Milo", "Nia", "Otto", "Pia", "Ravi", "Sana", "Theo", "Uma", "Vik", "Wren", "Yuri", "Zara", "Eli"]
    starts = ("Bel", "Cas", "Dor", "Hal", "Kes", "Lin", "Nor", "Ves")
    family = [a + b for a in starts for b in ("varn", "trow", "quist", "brack", "shaw")]
    people = rng.sample([(i, f"{a} {b}") for i, a in enumerate(given) for b in family], 420)
    levels = {"Junior": 0.7, "Mid": 1, "Senior": 1.35, "Lead": 1.7}
    staff, leave, reviews = [], [], []
    for i, ((n, name), hired) in enumerate(zip(people, sorted(dates(rng, 420, date(2025, 11, 30))), strict=True), 1):
        team = i if i <= 7 else rng.choices(range(1, 8), (12, 8, 9, 3, 4, 2, 5))[0]
        level = "Lead" if i <= 21 else rng.choices(list(levels), (6, 8, 4, 0.5))[0]
        salary = round(list(pay.values())[team - 1] * 1000 * levels[level] * rng.uniform(0.88, 1.12), -1)
        left = hired + timedelta(days=rng.randint(60, 700))
        left = left if i > 21 and left <= END and rng.random() < 0.33 else None
        reason = choose(rng, {"Resigned": 7, "Dismissed": 1, "Redundancy": 2, "Contract ended": 2}) if left else None
        bosses = [row[0] for row in staff[:21] if row[3] == team]
        boss = rng.choice(bosses) if bosses else None
        person = (i, name, ("Female", "Male")[n % 2], team, choose(rng, {1: 7, 2: 5, 3: 3, 4: 4}), boss, level)
        contract = choose(rng, {"Full-time": 15, "Part-time": 3, "Contractor": 2})
        staff.append((*person, contract, salary, str(hired), str(left) if left else None, reason))
        span = ((left or END) - hired).days
        for _ in range(int(span / 85 * rng.uniform(0.3, 1.6))):
            kind = choose(rng, {"Annual": 60, "Sick": 30, "Parental": 2, "Unpaid": 5})
            length = rng.randint(1, {"Annual": 10, "Sick": 5, "Parental": 45, "Unpaid": 8}[kind])
            leave.append((len(leave) + 1, i, kind, str(hired + timedelta(days=rng.randrange(span))), length))
        for year in (2023, 2024, 2025):
            day = date(year, 12, 10)
            if hired + timedelta(days=90) < day < (left or END):
                score = rng.choices(range(1, 6), (1, 3, 10, 8, 3))[0]
                bonus = round(salary * score * rng.uniform(0.008, 0.02)) if score > 2 else None
                reviews.append((len(reviews) + 1, i, str(day), score, bonus))
    columns = """employee_id INTEGER PRIMARY KEY, full_name TEXT, gender TEXT,
        department_id INTEGER REFERENCES department(department_id), office_id INTEGER REFERENCES office(office_id),
        manager_id INTEGER REFERENCES employee(employee_id), job_level TEXT, contract_type TEXT, annual_salary REAL,
        hire_date TEXT, exit_date TEXT, exit_reason TEXT"""
    table(db, "employee", columns, staff)
    columns = """absence_id INTEGER PRIMARY KEY, employee_id INTEGER REFERENCES employee(employee_id),
        leave_type TEXT, start_date TEXT, days_taken INTEGER"""
    table(db, "absence", columns, leave)
    columns = """review_id INTEGER PRIMARY KEY, employee_id INTEGER REFERENCES employee(employee_id),
        review_date TEXT, score INTEGER, bonus_amount REAL"""
    table(db, "performance_review", columns, reviews)


def thrift_loans(db, rng):
    """A credit union's loan book, with abbreviated names."""
    towns = [("Millbrook", "North"), ("Stonegate", "North"), ("Fairhaven", "South"), ("Oakmont", "South")]
    towns += [("Lakeview", "East"), ("Redcliff", "West")]
    branches = [(f"B{i}", *town) for i, town in enumerate(towns, 1)]
    table(db, "brch", "brch_cd TEXT PRIMARY KEY, brch_nm TEXT, rgn TEXT", branches)
    members = []
    for i in range(900):
        job = choose(rng, {"EMPLOYED": 13, "SELF-EMP": 4, "RETIRED": 2, "STUDENT": 1})
        income = gap(rng, round(rng.lognormvariate(9.8 if job == "STUDENT" else 10.9, 0.35), -2), 0.06)
        members.append((10001 + i, job, income, gap(rng, rng.randint(540, 840), 0.04)))
    table(db, "cust", "cust_id INTEGER PRIMARY KEY, emp_sts TEXT, ann_inc REAL, cr_scr INTEGER", members)
    products = {
        "AUTO": (24000, 6.5, (36, 48, 60)),
        "PERSONAL": (8000, 11, (12, 24, 36)),
        "HOME IMP": (32000, 7.5, (60, 84)),
        "EDU": (14000, 5, (48, 84)),
        "SMALL BIZ": (55000, 9, (36, 60)),
    }
    loans, payments = [], []
    for i, day in enumerate(dates(rng, 1300), 1):
        member = rng.choice(members)
        product = rng.choices(list(products), (8, 10, 4, 3, 2))[0]
        size, rate, terms = products[product]
        risk = (840 - (member[3] or 620)) / 300
        amount, term = round(size * rng.lognormvariate(0, 0.4), -1), rng.choice(terms)
        age = (END - day).days
        status = choose(rng, {"ACTIVE": 70, "PAID OFF": age // 200 * 8, "DEFAULT": age // 200 * 5 * risk})
        balance = 0 if status == "PAID OFF" else round(amount * max(0.08, 1 - age / 30 / term), 2)
        overdue = rng.randint(1, 89) if age > 120 and status == "ACTIVE" and rng.random() < 0.14 else 0
        overdue = rng.randint(91, 180) if status == "DEFAULT" else overdue
        loan = (f"LN{i:05}", member[0], rng.choices(branches, (8, 5, 7, 3, 6, 4))[0][0], product, str(day))
        loans.append(
            (*loan, amount, round(rate + 3 * risk + rng.uniform(-0.5, 0.5), 2), term, balance, overdue, status)
        )
        for _ in range(rng.choice((0, 0, 1, 2))):
            fee = choose(rng, {"LATE": 5, "NSF": 2, "DOC": 3, "SERVICE": 4})
            charged = str(day + timedelta(days=rng.randint(0, age)))
            payments.append(
                (len(payments) + 1, loan[0], charged, fee, rng.randint(15, 95), choose(rng, {"N": 6, "Y": 1}))
            )
    columns = """ln_no TEXT PRIMARY KEY, cust_id INTEGER REFERENCES cust(cust_id),
        brch_cd TEXT REFERENCES brch(brch_cd), prod_typ TEXT, orig_dt TEXT, orig_amt REAL, int_rt REAL,
        term_mo INTEGER, cur_bal REAL, dpd INTEGER, sts TEXT"""
    table(db, "ln_acct", columns, loans)
    columns = """fee_id INTEGER PRIMARY KEY, ln_no TEXT REFERENCES ln_acct(ln_no), chg_dt TEXT, fee_typ TEXT,
        fee_amt REAL, waived_flg TEXT"""
    table(db, "ln_fee", columns, payments)


def evening_academy(db, rng):
    """An adult evening school, with Chinese names and values."""
    courses = [
        (1, "商务英语", "语言", 48, 3600),
        (2, "日语入门", "语言", 40, 2800),
        (3, "雅思冲刺", "语言", 60, 6800),
        (4, "Python编程", "计算机", 54, 4500),
        (5, "数据分析", "计算机", 45, 5200),
        (6, "办公软件", "计算机", 20, 1200),
        (7, "初级会计", "财经", 64, 3200),
        (8, "税务实务", "财经", 30, 2400),
        (9, "硬笔书法", "艺术", 16, 900),
        (10, "摄影基础", "艺术", 24, 1900),
    ]
    table(db, "课程", "课程编号 INTEGER PRIMARY KEY, 课程名称 TEXT, 类别 TEXT, 课时数 INTEGER, 标价 REAL", courses)
    names = rng.sample(
        [a + b + c for a in "赵钱孙周吴郑冯褚卫蒋沈韩" for b in "芷砚澄屿棠珩霁沐" for c in "禾舟岚川汀栩白野"], 720
    )
    students = []
    for i, name in enumerate(names[:700], 1):
        job = gap(rng, choose(rng, {"上班族": 11, "在校生": 5, "自由职业": 3, "待业": 2}), 0.05)
        source = choose(rng, {"朋友推荐": 6, "抖音": 8, "小红书": 5, "地推": 2, "官网": 3})
        students.append((i, name, choose(rng, {"女": 6, "男": 4}), rng.randint(18, 55), job, source))
    table(
        db,
        "学员",
        "学员编号 INTEGER PRIMARY KEY, 姓名 TEXT, 性别 TEXT, 年龄 INTEGER, 职业 TEXT, 获客来源 TEXT",
        students,
    )
    teachers = [(i, name, choose(rng, {"全职": 3, "兼职": 2})) for i, name in enumerate(names[700:], 1)]
    table(db, "教师", "教师编号 INTEGER PRIMARY KEY, 教师姓名 TEXT, 聘用类型 TEXT", teachers)
    rows = []
    for i, day in enumerate(dates(rng, 2200), 1):
        course = rng.choices(courses, (9, 6, 4, 10, 8, 5, 7, 2, 3, 4))[0]
        paid = course[4] * choose(rng, {1: 5, 0.95: 2, 0.9: 3, 0.8: 1})
        status = "在读" if (END - day).days < 110 else choose(rng, {"已结业": 88, "已退课": 12})
        refund = round(paid * rng.uniform(0.3, 0.9)) if status == "已退课" else None
        score = gap(rng, min(100, round(rng.gauss(72 + course[0] % 5 * 2, 12))), 0.05) if status == "已结业" else None
        campus = choose(rng, {"城东校区": 6, "城西校区": 4, "大学城校区": 5, "线上": 7})
        keys = (f"BM{i:05}", rng.randint(1, 700), course[0], course[0] + rng.choice((0, 10)))
        method = choose(rng, {"微信": 9, "支付宝": 6, "银行卡": 2, "分期": 3})
        rows.append((*keys, str(day), campus, round(paid), method, status, refund, score))
    columns = """报名单号 TEXT PRIMARY KEY, 学员编号 INTEGER REFERENCES 学员(学员编号),
        课程编号 INTEGER REFERENCES 课程(课程编号), 教师编号 INTEGER REFERENCES 教师(教师编号), 报名日期 TEXT,
        校区 TEXT, 实缴学费 REAL, 支付方式 TEXT, 学习状态 TEXT, 退费金额 REAL, 结业成绩 INTEGER"""
    table(db, "报名记录", columns, rows)


def main():
    out = Path(sys.argv[1])
    out.mkdir(parents=True, exist_ok=True)
    for seed, build in enumerate((creator_posts, chilled_freight, staff_ledger, thrift_loans, evening_academy)):
        path = out / f"{build.__name__}.sqlite"
        path.unlink(missing_ok=True)
        db = sqlite3.connect(path)
        build(db, random.Random(3000 + seed))
        db.commit()
        db.close()


if __name__ == "__main__":
    main()
