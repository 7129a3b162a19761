"""Create five SQLite files of invented data: python make.py OUT."""

import random
import sqlite3
import sys
from datetime import date, timedelta
from pathlib import Path

FIRST = date(2023, 1, 1)
LAST = date(2025, 12, 31)


def some_day(rng, start=FIRST, end=LAST):
    return start + timedelta(days=rng.randint(0, (end - start).days))


def some_days(rng, count, end=LAST):
    return enumerate(sorted(some_day(rng, end=end) for _ in range(count)), 1)


def weighted(rng, weights):
    return rng.choices(list(weights), list(weights.values()))[0]


def or_null(rng, value, chance):
    return None if rng.random() < chance else value


def write(db, name, columns, rows):
    db.execute(f'CREATE TABLE "{name}" ({columns})')
    db.executemany(f'INSERT INTO "{name}" VALUES ({", ".join("?" * len(rows[0]))})', rows)


def granite_orders(db, rng):
    """A builder's material orders, as one flat spreadsheet."""
    materials = [
        ("Ready-Mix Concrete", "Concrete", "cu yd", 155, 90),
        ("Concrete Block", "Masonry", "pallet", 210, 25),
        ("Face Brick", "Masonry", "pallet", 390, 20),
        ("Rebar", "Steel", "ton", 980, 14),
        ("Steel Beam", "Steel", "each", 720, 24),
        ("Plywood", "Lumber", "sheet", 42, 220),
        ("Framing Stud", "Lumber", "each", 6, 900),
        ("Drywall", "Finishes", "sheet", 16, 400),
        ("Paint", "Finishes", "gallon", 38, 90),
        ("Copper Wire", "Electrical", "roll", 135, 45),
        ("PVC Pipe", "Plumbing", "each", 24, 160),
    ]
    projects = {"Maple Court Apartments": 9, "Riverside School": 7, "Dockside Warehouse": 5, "Elm Street Clinic": 4}
    projects |= {"Summit Parking Garage": 6, "Willow Library": 3}
    suppliers = {"Ironvale Supply": 0.12, "Brickett & Sons": 0.3, "Tallpine Trading": 0.2, "Norcrag Materials": 0.4}
    suppliers |= {"BuildBarn Depot": 0.16, "Quarrow Wholesale": 0.25}
    buyers = {"Dana Holloway-Pike": 5, "Ravi Tolland": 4, "Mo Keswick": 3, "Iris Vantree": 2}
    rows = []
    for n, ordered in some_days(rng, 1400):
        item, category, unit, base, most = rng.choice(materials)
        supplier = rng.choices(list(suppliers), [8, 6, 5, 4, 7, 2])[0]
        quantity = rng.randint(2, most)
        price = round(base * rng.uniform(0.9, 1.1) * 1.05 ** (ordered.year - 2023), 2)
        due = ordered + timedelta(days=rng.randint(5, 21))
        arrived = due + timedelta(days=rng.randint(1, 14) if rng.random() < suppliers[supplier] else -rng.randint(0, 3))
        status = "Open" if arrived > LAST or (ordered > date(2025, 10, 1) and rng.random() < 0.2) else "Delivered"
        done = status == "Delivered"
        what = [weighted(rng, projects), supplier, item, category, quantity, unit, price, round(quantity * price, 2)]
        when = [str(min(due, LAST)), str(arrived) if done else None, status]
        paid = "Y" if done and rng.random() < 0.9 else "N"
        freight = or_null(rng, round(rng.uniform(40, 480), 2), 0.15)
        rows.append([f"PO-{5000 + n}", str(ordered), *what, freight, *when, paid, weighted(rng, buyers)])
    columns = """"PO #" TEXT, "Order Date" TEXT, "Project Name" TEXT, "Supplier" TEXT, "Material" TEXT,
        "Category" TEXT, "Qty" INTEGER, "Unit" TEXT, "Unit Price (USD)" REAL, "Line Total (USD)" REAL,
        "Freight (USD)" REAL, "Due Date" TEXT, "Delivered On" TEXT, "Order Status" TEXT, "Paid (Y/N)" TEXT,
        "Ordered By" TEXT"""
    write(db, "Purchase Log", columns, rows)


def saffron_stays(db, rng):
    """A hotel group's bookings, as a star schema."""
    hotels = [
        (1, "Saffron Tagus", "Lisbon", "Portugal", 4, 120),
        (2, "Casa Andorinha", "Porto", "Portugal", 3, 64),
        (3, "Saffron Retiro", "Madrid", "Spain", 5, 180),
        (4, "Patio Naranjo", "Seville", "Spain", 4, 72),
        (5, "Villa Limone", "Naples", "Italy", 3, 48),
        (6, "Saffron Navigli", "Milan", "Italy", 5, 150),
        (7, "Maison Lavande", "Nice", "France", 4, 90),
    ]
    columns = """HotelKey INTEGER PRIMARY KEY, HotelName TEXT, City TEXT, Country TEXT, StarRating INTEGER,
        RoomCount INTEGER"""
    write(db, "DimHotel", columns, hotels)
    rooms = list(enumerate(["Standard", "Deluxe", "Family", "Suite"], 1))
    write(db, "DimRoomType", "RoomTypeKey INTEGER PRIMARY KEY, RoomTypeName TEXT", rooms)
    channels = [(1, "Website", 1), (2, "Phone", 1), (3, "Online Travel Agency", 0), (4, "Tour Operator", 0)]
    channels.append((5, "Walk-in", 1))
    write(db, "DimChannel", "ChannelKey INTEGER PRIMARY KEY, ChannelName TEXT, IsDirect INTEGER", channels)
    days = [FIRST + timedelta(days=n) for n in range((LAST - FIRST).days + 1)]
    rows = [(int(f"{d:%Y%m%d}"), str(d), d.year, (d.month + 2) // 3, d.month, f"{d:%A}") for d in days]
    columns = """DateKey INTEGER PRIMARY KEY, FullDate TEXT, CalendarYear INTEGER, CalendarQuarter INTEGER,
        MonthNumber INTEGER, DayName TEXT"""
    write(db, "DimDate", columns, rows)
    rows = []
    for n, arrival in some_days(rng, 2800):
        hotel = rng.choices(hotels, [h[5] for h in hotels])[0]
        room = weighted(rng, {1: 10, 2: 6, 3: 3, 4: 1})
        channel = weighted(rng, {1: 7, 2: 2, 3: 9, 4: 3, 5: 1})
        nights = weighted(rng, {1: 6, 2: 8, 3: 6, 4: 4, 5: 2, 7: 2, 10: 1})
        rate = hotel[4] * 30 * (0.7 + room * 0.3) * (1.3 if 6 <= arrival.month <= 8 else 1) * rng.uniform(0.85, 1.2)
        status = "Stayed" if channel == 5 else weighted(rng, {"Stayed": 82, "Cancelled": 8 + 3 * channel, "No-show": 3})
        outcome = [0, 0, None]
        if status == "Stayed":
            score = or_null(rng, min(10, rng.randint(3, 7) + hotel[4] - 1), 0.35)
            outcome = [round(rate * nights, 2), round(nights * rng.uniform(0, 55), 2), score]
        lead = 0 if channel == 5 else rng.randint(1, 150)
        stay = [weighted(rng, {"Leisure": 6, "Business": 3, "Group": 1}), status, nights, rng.randint(1, 4), lead]
        rows.append([n, int(f"{arrival:%Y%m%d}"), hotel[0], room, channel, *stay, *outcome])
    columns = """BookingID INTEGER PRIMARY KEY, CheckInDateKey INTEGER REFERENCES DimDate(DateKey),
        HotelKey INTEGER REFERENCES DimHotel(HotelKey), RoomTypeKey INTEGER REFERENCES DimRoomType(RoomTypeKey),
        ChannelKey INTEGER REFERENCES DimChannel(ChannelKey), Segment TEXT, BookingStatus TEXT, Nights INTEGER,
        Guests INTEGER, LeadTimeDays INTEGER, RoomRevenue REAL, FoodBeverageRevenue REAL, ReviewScore INTEGER"""
    write(db, "FactBooking", columns, rows)


def nimbus_seats(db, rng):
    """A software vendor's subscriptions, normalised with foreign keys."""
    plans = [(1, "Starter", 9), (2, "Team", 19), (3, "Business", 35), (4, "Enterprise", 60)]
    write(db, "plan", "plan_id INTEGER PRIMARY KEY, plan_name TEXT, monthly_price_per_seat REAL", plans)
    reps = list(enumerate(["Pia Lindqvale", "Theo Marchbank", "Suki Adderly", "Cal Renwicke", "Noor Halbrook"], 1))
    write(db, "sales_rep", "rep_id INTEGER PRIMARY KEY, rep_name TEXT", reps)
    starts = ["Blue", "Quill", "Opal", "Fern", "Volt", "Moss", "Drift", "Pine", "Echo", "Tidal", "Rune", "Zinc"]
    ends = ["harbor", "spindle", "lark", "thistle", "wharf", "beacon", "marrow"]
    names = rng.sample([f"{a}{b} {c}" for a in starts for b in ends for c in ("Labs", "Group", "Co")], 220)
    industries = {"Finance": 5, "Education": 3, "Manufacturing": 4, "Logistics": 2, "Legal": 2, "Marketing": 6}
    countries = {"United States": 10, "United Kingdom": 4, "Germany": 3, "Japan": 2, "Brazil": 2, "India": 3}
    accounts, subscriptions, invoices = [], [], []
    for n, signup in some_days(rng, 220, date(2025, 11, 15)):
        profile = [or_null(rng, weighted(rng, industries), 0.05), weighted(rng, countries), str(signup)]
        accounts.append([n, names[n - 1], *profile, or_null(rng, rng.randint(1, 5), 0.2)])
        if rng.random() < 0.1:
            continue
        plan = rng.choices(plans, [7, 8, 4, 2])[0]
        seats = rng.randint(2, 20 * plan[0] + 10 * plan[0] ** 2)
        start = signup + timedelta(days=rng.randint(0, 30))
        end = start + timedelta(days=rng.randint(45, 600))
        left = end <= LAST and rng.random() < 0.45
        reason = weighted(rng, {"too expensive": 5, "missing features": 3, "switched vendor": 2, "low usage": 2})
        state = ["cancelled", str(end), reason] if left else ["active", None, None]
        subscriptions.append([len(subscriptions) + 1, n, plan[0], seats, str(start), *state])
        issued = start
        while issued <= (end if left else LAST):
            paid = issued + timedelta(days=rng.randint(0, 40))
            paid_on = or_null(rng, str(paid), 0.03) if paid <= LAST else None
            invoices.append([len(invoices) + 1, len(subscriptions), str(issued), seats * plan[2], paid_on])
            issued = (issued.replace(day=1) + timedelta(days=32)).replace(day=min(start.day, 28))
    columns = """account_id INTEGER PRIMARY KEY, company_name TEXT, industry TEXT, country TEXT, signup_date TEXT,
        rep_id INTEGER REFERENCES sales_rep(rep_id)"""
    write(db, "account", columns, accounts)
    columns = """subscription_id INTEGER PRIMARY KEY, account_id INTEGER REFERENCES account(account_id),
        plan_id INTEGER REFERENCES plan(plan_id), seats INTEGER, start_date TEXT, status TEXT, cancel_date TEXT,
        cancel_reason TEXT"""
    write(db, "subscription", columns, subscriptions)
    columns = """invoice_id INTEGER PRIMARY KEY, subscription_id INTEGER REFERENCES subscription(subscription_id),
        issue_date TEXT, amount_usd REAL, paid_date TEXT"""
    write(db, "invoice", columns, invoices)


def beacon_desk(db, rng):
    """A help desk's tickets, with abbreviated names."""
    names = ["Ari Fenwold", "Bea Okland", "Cy Marlowby", "Dee Sorrento", "Eli Varnham", "Fay Toller", "Gus Pellam"]
    names += ["Hana Westril", "Ivo Crandle", "Jo Nettleby", "Kit Sandoval-Roe", "Lux Abbery"]
    sites = ["Dublin", "Manila", "Austin"]
    agents = [(n, name, "L2" if n % 4 == 0 else "L1", sites[n % 3]) for n, name in enumerate(names, 1)]
    write(db, "AGT", "AGT_ID INTEGER PRIMARY KEY, AGT_NM TEXT, TIER_CD TEXT, LOC TEXT", agents)
    topics = [("BIL", "Billing"), ("DLV", "Delivery"), ("LGN", "Login Problem"), ("RFD", "Refund")]
    topics += [("DEF", "Faulty Product"), ("GEN", "General Question")]
    write(db, "CAT_LKP", "CAT_CD TEXT PRIMARY KEY, CAT_DESC TEXT", topics)
    load = [rng.uniform(1, 3) for _ in agents]
    rows = []
    for n, opened in some_days(rng, 2600):
        stamp = f"{opened} {int(rng.triangular(6, 22, 10)):02}:{rng.randint(0, 59):02}:00"
        channel = weighted(rng, {"EMAIL": 8, "CHAT": 7, "PHONE": 5, "SOCIAL": 1})
        priority = weighted(rng, {"LOW": 5, "MED": 8, "HIGH": 4, "URG": 1})
        reply = round(rng.lognormvariate(0, 0.8) * {"EMAIL": 90, "CHAT": 6, "PHONE": 3, "SOCIAL": 45}[channel], 1)
        hours = round(reply / 60 + rng.lognormvariate(2.4, 1), 1)
        waiting = rng.random() < (0.4 if opened > date(2025, 10, 15) else 0.01)
        score = or_null(rng, weighted(rng, {1: 2 + hours / 15, 2: 2, 3: 4, 4: 9, 5: 11}), 0.4)
        state = ["OPEN", None, None] if waiting else ["CLOSED", hours, score]
        agent = or_null(rng, rng.choices(agents, load)[0][0], 0.25 if waiting else 0)
        topic = rng.choices(topics, [8, 9, 5, 6, 3, 4])[0][0]
        flags = ["Y" if rng.random() < 0.12 else "N", "Y" if hours > 36 else "N"]
        rows.append([n, stamp, 1000 + int(rng.triangular(0, 900, 0)), agent, topic, channel, priority, reply])
        rows[-1] += [*state, *flags]
    columns = """TKT_ID INTEGER PRIMARY KEY, CRT_TS TEXT, CUST_NO INTEGER, AGT_ID INTEGER, CAT_CD TEXT, CHNL TEXT,
        PRI TEXT, FRST_RSP_MIN REAL, STS TEXT, RSLN_HRS REAL, CSAT INTEGER, ESC_FLG TEXT, SLA_BRCH_FLG TEXT"""
    write(db, "TKT", columns, rows)


def yunduo_mart(db, rng):
    """A chain of grocery shops, in Chinese."""
    shops = [(1, "湖滨店", "杭州", 320), (2, "城西店", "杭州", 210), (3, "静安店", "上海", 280)]
    shops += [(4, "浦东店", "上海", 450), (5, "园区店", "苏州", 260), (6, "鼓楼店", "南京", 180)]
    write(db, "门店", "门店编号 INTEGER PRIMARY KEY, 门店名称 TEXT, 城市 TEXT, 营业面积 REAL", shops)
    ranges = {
        "饮料": {"矿泉水": 2.5, "乌龙茶": 5.5, "橙汁": 12, "冷萃咖啡": 16},
        "零食": {"薯片": 8, "每日坚果": 39, "黑巧克力": 22, "海苔": 13},
        "乳制品": {"鲜牛奶": 18, "酸奶": 9.5, "奶酪棒": 26},
        "粮油": {"大米": 59, "花生油": 89, "挂面": 7.5},
        "日用品": {"抽纸": 19.9, "洗衣液": 45, "牙膏": 15, "保温杯": 79},
    }
    items = [(name, kind, price) for kind, prices in ranges.items() for name, price in prices.items()]
    stock = rng.sample(range(5, 400), len(items))
    goods = [(n + 1, *item, round(item[2] * rng.uniform(0.5, 0.78), 2), stock[n]) for n, item in enumerate(items)]
    columns = "商品编号 INTEGER PRIMARY KEY, 商品名称 TEXT, 品类 TEXT, 零售价 REAL, 进货价 REAL, 库存数量 INTEGER"
    write(db, "商品", columns, goods)
    members = [
        (n, weighted(rng, {"普通": 6, "银卡": 3, "金卡": 1}), or_null(rng, rng.choice("男女女"), 0.06), str(joined))
        for n, joined in some_days(rng, 360, date(2025, 10, 31))
    ]
    write(db, "会员", "会员编号 INTEGER PRIMARY KEY, 会员等级 TEXT, 性别 TEXT, 注册日期 TEXT", members)
    rows = []
    for n, sold in some_days(rng, 3000):
        shop = rng.choices(shops, [s[3] + 100 for s in shops])[0]
        item = rng.choice(goods)
        known = [m[0] for m in members if m[3] <= str(sold)]
        member = or_null(rng, rng.choice(known), 0.4) if known else None
        count = weighted(rng, {1: 8, 2: 6, 3: 4, 4: 2, 6: 2, 12: 1})
        off = round(item[3] * count * weighted(rng, {0: 7, 0.1: 2, 0.2: 1}), 2)
        payment = weighted(rng, {"微信": 10, "支付宝": 8, "银行卡": 2, "现金": 1})
        rows.append((n, str(sold), shop[0], item[0], member, count, off, round(item[3] * count - off, 2), payment))
    columns = """订单号 INTEGER PRIMARY KEY, 销售日期 TEXT, 门店编号 INTEGER REFERENCES 门店(门店编号),
        商品编号 INTEGER REFERENCES 商品(商品编号), 会员编号 INTEGER REFERENCES 会员(会员编号),
        数量 INTEGER, 优惠金额 REAL, 实收金额 REAL, 支付方式 TEXT"""
    write(db, "销售订单", columns, rows)


def main():
    out = Path(sys.argv[1])
    out.mkdir(parents=True, exist_ok=True)
    for seed, build in enumerate([granite_orders, saffron_stays, nimbus_seats, beacon_desk, yunduo_mart], 3200):
        path = out / f"{build.__name__}.sqlite"
        path.unlink(missing_ok=True)
        db = sqlite3.connect(path)
        build(db, random.Random(seed))
        db.commit()
        db.close()


if __name__ == "__main__":
    main()
