"""Build five seeded SQLite business databases in the folder given on the command line."""

import random
import sqlite3
import sys
from datetime import date, timedelta
from itertools import product
from pathlib import Path

START = date(2023, 1, 1)
END = date(2025, 6, 30)
FIRST = "Ada Ben Carla Dev Elena Finn Grace Hugo Imani Jonas Kate Leo Maya Nils Olive Pablo Rosa Sam Tara Will".split()
LAST = "Abbott Brennan Costa Dalton Eriksen Farrow Gupta Hale Ibarra Jensen Kowal Lowe Moreau Novak Okafor".split()


def between(rng, start=START, end=END):
    return start + timedelta(days=rng.randint(0, (end - start).days))


def after(rng, day, low, high):
    return day + timedelta(days=rng.randint(low, high))


def names(rng, count, left=FIRST, right=LAST, gap=" "):
    return rng.sample([gap.join(pair) for pair in product(left, right)], count)


def pick(rng, weights):
    return rng.choices(list(weights), list(weights.values()))[0]


def popularity(rng, count):
    return {key: rng.uniform(0.5, 2) ** 2 for key in range(1, count + 1)}


def numbered(rows):
    return [(key, *row) for key, row in enumerate(rows, 1)]


def table(db, name, columns, rows):
    db.execute(f"CREATE TABLE {name} ({columns})")
    marks = ", ".join("?" * len(rows[0]))
    values = [[v.isoformat() if isinstance(v, date) else v for v in row] for row in rows]
    db.executemany(f"INSERT INTO {name} VALUES ({marks})", values)


def drinks(db, rng):
    suppliers = [
        ("Maison Verlac", "France"),
        ("Caves Aubrin", "France"),
        ("Cantina Bellori", "Italy"),
        ("Fratelli Sanna", "Italy"),
        ("Bodega Almar", "Spain"),
        ("Brauhaus Keller", "Germany"),
        ("Casa Tezon", "Mexico"),
        ("Hokuto Shuzo", "Japan"),
        ("Vina Serrana", "Chile"),
        ("Quinta do Vale", "Portugal"),
    ]
    categories = {
        "Red Wine": ("Merlot", 90),
        "White Wine": ("Riesling", 75),
        "Sparkling": ("Brut", 130),
        "Beer": ("Lager", 32),
        "Spirits": ("Gin", 170),
        "Soft Drinks": ("Tonic", 20),
    }
    products = []
    for brand in "Alba Corvo Duna Estrella Fiora Granit Lumen Solano".split():
        for category, (style, base) in enumerate(categories.values(), 1):
            price = round(base * rng.uniform(0.7, 1.5), 2)
            cost = round(price * rng.uniform(0.5, 0.75), 2)
            products.append(
                (
                    f"{brand} {style}",
                    rng.randint(1, 10),
                    category,
                    price,
                    cost,
                    rng.randint(0, 400),
                    int(rng.random() < 0.14),
                )
            )
    rng.shuffle(products)
    kinds = {"Tavern": "Bar", "Bistro": "Restaurant", "Lodge": "Hotel", "Cellars": "Retail"}
    words = "Anchor Birch Crown Dove Elm Falcon Garnet Harbour Ivy Juniper Kings Lantern Mill Oak Pier Raven".split()
    cities = ["London", "Leeds", "Bristol", "Manchester", "Glasgow", "Cardiff"]
    customers = [(name, rng.choice(cities), kinds[name.split()[1]]) for name in names(rng, 60, words, kinds)]
    territories = ["North", "South", "West"]
    reps = [(name, territories[i % 3], between(rng, date(2017, 1, 1), START)) for i, name in enumerate(names(rng, 9))]
    shippers = [("Swift Haulage",), ("Northway Logistics",), ("Barrel Express",), ("Coastal Carriers",)]
    buyers, goods = popularity(rng, 56), popularity(rng, 45)
    orders, lines = [], []
    for key, day in enumerate(sorted(between(rng) for _ in range(1000)), 1):
        shipped = after(rng, day, 1, 10)
        status = "Cancelled" if rng.random() < 0.05 else "Shipped" if shipped <= END else "Open"
        sent = status == "Shipped"
        orders.append(
            (
                key,
                pick(rng, buyers),
                rng.randint(1, 9),
                rng.randint(1, 4) if sent else None,
                day,
                after(rng, day, 6, 14),
                shipped if sent else None,
                round(rng.uniform(15, 160), 2),
                status,
            )
        )
        for item in sorted({pick(rng, goods) for _ in range(rng.randint(1, 4))}):
            price = round(products[item - 1][3] * (0.9 + 0.05 * (day.year - 2023)) * 5) / 5
            lines.append((key, item, price, rng.randint(1, 30), rng.choice([0, 0, 0, 0.05, 0.1, 0.15, 0.2])))
    table(db, "Suppliers", "SupplierID INTEGER PRIMARY KEY, SupplierName TEXT, Country TEXT", numbered(suppliers))
    table(db, "Categories", "CategoryID INTEGER PRIMARY KEY, CategoryName TEXT", list(enumerate(categories, 1)))
    table(
        db,
        "Products",
        """ProductID INTEGER PRIMARY KEY, ProductName TEXT, SupplierID INTEGER REFERENCES Suppliers,
        CategoryID INTEGER REFERENCES Categories, ListPrice REAL, UnitCost REAL, UnitsInStock INTEGER,
        Discontinued INTEGER""",
        numbered(products),
    )
    table(
        db,
        "Customers",
        "CustomerID INTEGER PRIMARY KEY, CustomerName TEXT, City TEXT, Channel TEXT",
        numbered(customers),
    )
    table(
        db, "SalesReps", "SalesRepID INTEGER PRIMARY KEY, RepName TEXT, Territory TEXT, HireDate TEXT", numbered(reps)
    )
    table(db, "Shippers", "ShipperID INTEGER PRIMARY KEY, ShipperName TEXT", numbered(shippers))
    table(
        db,
        "Orders",
        """OrderID INTEGER PRIMARY KEY, CustomerID INTEGER REFERENCES Customers,
        SalesRepID INTEGER REFERENCES SalesReps, ShipperID INTEGER REFERENCES Shippers, OrderDate TEXT,
        RequiredDate TEXT, ShippedDate TEXT, Freight REAL, Status TEXT""",
        orders,
    )
    table(
        db,
        "OrderLines",
        """OrderID INTEGER REFERENCES Orders, ProductID INTEGER REFERENCES Products, UnitPrice REAL,
        Quantity INTEGER, Discount REAL, PRIMARY KEY (OrderID, ProductID)""",
        lines,
    )


def boardgames(db, rng):
    branches = ["Central", "Riverside", "Hillcrest", "Old Town"]
    genres = ["Strategy", "Family", "Party", "Cooperative", "Deck Building", "Abstract", "Trivia", "Adventure"]
    publishers = ["Meeple Works", "Red Kite Games", "Tin Robot", "Hexagon House", "Lucky Otter"]
    titles = names(
        rng,
        60,
        "Amber Clockwork Frozen Hidden Iron Lost Royal Sunken Wild".split(),
        "Harbors Gardens Empires Towers Caravans Islands Rails Markets".split(),
    )
    games = [
        (
            title,
            rng.choice(publishers),
            rng.randint(2008, 2022),
            rng.choice([2, 4, 4, 5, 6, 8]),
            rng.choice([20, 30, 45, 60, 90, 120]),
        )
        for title in titles
    ]
    links = [(game, genre) for game in range(1, 61) for genre in rng.sample(range(1, 9), rng.randint(1, 3))]
    copies = [
        (
            game,
            rng.randint(1, 4),
            between(rng, date(2021, 1, 1), START),
            round(rng.uniform(18, 85), 2),
            pick(rng, {"good": 6, "worn": 3, "damaged": 1}),
        )
        for game in range(1, 61)
        for _ in range(rng.randint(1, 5))
    ]
    members = [
        (
            name,
            pick(rng, {"standard": 5, "family": 3, "student": 2}),
            between(rng, date(2021, 6, 1), date(2025, 3, 31)),
            name.lower().replace(" ", ".") + "@example.org" if rng.random() > 0.1 else None,
        )
        for name in names(rng, 150)
    ]
    borrowers = popularity(rng, 142)
    demand = popularity(rng, 56)
    shelf = {key: demand[copy[0]] for key, copy in enumerate(copies, 1) if copy[0] in demand}
    loans, fees, free_from = [], [], {}
    for day in sorted(between(rng) for _ in range(3600)):
        copy, member = pick(rng, shelf), pick(rng, borrowers)
        if day < free_from.get(copy, START) or day < members[member - 1][2]:
            continue
        due = day + timedelta(days=14)
        back = after(rng, day, 2, 14) if rng.random() < 0.78 else after(rng, due, 1, 18)
        if back > END or rng.random() < 0.006:
            back = None
        free_from[copy] = back or date.max
        loans.append((copy, member, day, due, back))
        charges = [("late", (back - due).days * 0.5)] if back and back > due else []
        if back and rng.random() < 0.07:
            charges.append((rng.choice(["damage", "missing pieces"]), round(rng.uniform(3, 25), 2)))
        for kind, amount in charges:
            fees.append((len(loans), kind, amount, back, pick(rng, {"paid": 7, "unpaid": 2, "waived": 1})))
    table(db, "branches", "branch_id INTEGER PRIMARY KEY, name TEXT", list(enumerate(branches, 1)))
    table(db, "genres", "genre_id INTEGER PRIMARY KEY, name TEXT", list(enumerate(genres, 1)))
    table(
        db,
        "games",
        """game_id INTEGER PRIMARY KEY, title TEXT, publisher TEXT, year_published INTEGER,
        max_players INTEGER, play_minutes INTEGER""",
        numbered(games),
    )
    table(db, "game_genres", "game_id INTEGER REFERENCES games, genre_id INTEGER REFERENCES genres", links)
    table(
        db,
        "copies",
        """copy_id INTEGER PRIMARY KEY, game_id INTEGER REFERENCES games,
        branch_id INTEGER REFERENCES branches, acquired_on TEXT, purchase_price REAL, condition TEXT""",
        numbered(copies),
    )
    table(
        db,
        "members",
        "member_id INTEGER PRIMARY KEY, full_name TEXT, plan TEXT, joined_on TEXT, email TEXT",
        numbered(members),
    )
    table(
        db,
        "loans",
        """loan_id INTEGER PRIMARY KEY, copy_id INTEGER REFERENCES copies,
        member_id INTEGER REFERENCES members, loaned_on TEXT, due_on TEXT, returned_on TEXT""",
        numbered(loans),
    )
    table(
        db,
        "fees",
        """fee_id INTEGER PRIMARY KEY, loan_id INTEGER REFERENCES loans, fee_type TEXT, amount REAL,
        charged_on TEXT, status TEXT""",
        numbered(fees),
    )


def tickets(db, rng):
    venues = [
        ("Aurora Hall", "Chicago", 480),
        ("The Foundry", "Chicago", 240),
        ("Lakeside Arena", "Detroit", 960),
        ("Bijou Playhouse", "Detroit", 220),
        ("Granite Bowl", "Denver", 810),
        ("Union Stage", "Denver", 300),
        ("Pecan Room", "Austin", 210),
        ("Starlight Pavilion", "Austin", 580),
    ]
    promoters = ["Big Sky Live", "Encore Group", "Redwood Presents", "Nightjar Events", "Marquee Partners"]
    channels = ["Website", "Mobile App", "Box Office", "Phone"]
    kinds = {"Concert": 70, "Theatre": 55, "Comedy": 35, "Sports": 60, "Family": 25}
    titles = names(
        rng,
        90,
        "Midnight Golden Electric Velvet Summer Northern Neon Grand Silver Crimson".split(),
        "Nights Showdown Revue Gala Legends Stories Circuit Spectacular Encounter Parade".split(),
    )
    events = [
        (title, rng.choice(list(kinds)), rng.randint(1, 8), rng.randint(1, 5), between(rng, date(2023, 3, 1)))
        for title in titles
    ]
    states = ["IL", "MI", "CO", "TX", "WI"]
    customers = [
        (name, rng.choice(states) if rng.random() > 0.05 else None, pick(rng, {"Basic": 6, "Silver": 3, "Gold": 1.5}))
        for name in names(rng, 260)
    ]
    demand, buyers = popularity(rng, 86), popularity(rng, 250)
    sales, refunds = [], []
    for key in range(1, 3201):
        event = pick(rng, demand)
        _, kind, _, _, show_day = events[event - 1]
        day = max(START, after(rng, show_day, -90, 0))
        seat = pick(rng, {"Standard": 6, "Premium": 3, "VIP": 1})
        price = kinds[kind] * {"Standard": 1, "Premium": 1.5, "VIP": 2.5}[seat] * rng.uniform(0.85, 1.15)
        quantity = rng.choice([1, 1, 2, 2, 2, 3, 4, 6])
        amount = round(quantity * round(price, 2), 2)
        status = pick(rng, {"completed": 88, "refunded": 7, "cancelled": 5})
        sales.append(
            (
                key,
                day,
                event,
                pick(rng, buyers),
                pick(rng, {1: 5, 2: 4, 3: 2, 4: 1}),
                seat,
                quantity,
                amount,
                round(amount * rng.uniform(0.06, 0.12), 2),
                pick(rng, {None: 16, "EARLYBIRD": 2, "STUDENT": 1, "FRIENDS": 1}),
                status,
            )
        )
        if status == "refunded":
            reason = rng.choice(["Illness", "Duplicate purchase", "Change of plans", "Travel disruption"])
            refunds.append((key, between(rng, day, show_day), amount, reason))
    table(
        db, "dim_venue", "venue_key INTEGER PRIMARY KEY, venue_name TEXT, city TEXT, capacity INTEGER", numbered(venues)
    )
    table(db, "dim_promoter", "promoter_key INTEGER PRIMARY KEY, promoter_name TEXT", list(enumerate(promoters, 1)))
    table(db, "dim_channel", "channel_key INTEGER PRIMARY KEY, channel_name TEXT", list(enumerate(channels, 1)))
    table(
        db,
        "dim_event",
        """event_key INTEGER PRIMARY KEY, event_name TEXT, category TEXT, venue_key INTEGER,
        promoter_key INTEGER, event_date TEXT""",
        numbered(events),
    )
    table(
        db,
        "dim_customer",
        "customer_key INTEGER PRIMARY KEY, customer_name TEXT, state TEXT, loyalty_tier TEXT",
        numbered(customers),
    )
    table(
        db,
        "fact_booking",
        """booking_key INTEGER PRIMARY KEY, booking_date TEXT, event_key INTEGER,
        customer_key INTEGER, channel_key INTEGER, seat_class TEXT, ticket_qty INTEGER, ticket_amount REAL,
        booking_fee REAL, promo_code TEXT, status TEXT""",
        sales,
    )
    table(
        db,
        "fact_refund",
        """refund_key INTEGER PRIMARY KEY, booking_key INTEGER, refund_date TEXT,
        refund_amount REAL, reason TEXT""",
        numbered(refunds),
    )


def freight(db, rng):
    ports = [
        ("CNSHA", "Shanghai", "China"),
        ("CNSZX", "Shenzhen", "China"),
        ("VNSGN", "Ho Chi Minh City", "Vietnam"),
        ("INBOM", "Mumbai", "India"),
        ("KRPUS", "Busan", "South Korea"),
        ("NLRTM", "Rotterdam", "Netherlands"),
        ("DEHAM", "Hamburg", "Germany"),
        ("USLAX", "Los Angeles", "United States"),
        ("USNYC", "New York", "United States"),
    ]
    carriers = [
        ("Blue Meridian", "SEA"),
        ("Pacific Crest", "SEA"),
        ("Nordhav Line", "SEA"),
        ("Coral Bridge", "SEA"),
        ("SkyArc Cargo", "AIR"),
        ("Falcon Wing", "AIR"),
        ("Polar Jet", "AIR"),
    ]
    industries = ["Electronics", "Apparel", "Automotive", "Furniture", "Chemicals"]
    managers = names(rng, 5)
    companies = names(
        rng,
        45,
        "Apex Borealis Cobalt Delta Everest Fulton Helix Ionic Kestrel Lyra".split(),
        "Trading Industries Imports Group Supply".split(),
    )
    customers = [(name, rng.choice(industries), rng.choice(managers), rng.choice([30, 45, 60])) for name in companies]
    clients = popularity(rng, 42)
    shipments, charges, invoices, claims = [], [], [], []
    for key, day in enumerate(sorted(between(rng) for _ in range(1000)), 1):
        customer, carrier = pick(rng, clients), rng.randint(1, 7)
        mode = carriers[carrier - 1][1]
        sea = mode == "SEA"
        eta = after(rng, day, 22, 38) if sea else after(rng, day, 3, 6)
        arrived = after(rng, eta, -1, 0) if rng.random() < 0.7 else after(rng, eta, 1, 12 if sea else 4)
        status = "CANCELLED" if rng.random() < 0.05 else "DELIVERED" if arrived <= END else "IN TRANSIT"
        weight = rng.randint(2000, 24000) if sea else rng.randint(80, 2500)
        shipments.append(
            (
                key,
                customer,
                carrier,
                mode,
                rng.choice(ports[:5])[0],
                rng.choice(ports[5:])[0],
                day,
                eta,
                arrived if status == "DELIVERED" else None,
                weight,
                int(rng.random() < 0.1),
                status,
            )
        )
        if status == "CANCELLED":
            continue
        sold = {"FREIGHT": 900 + weight * (0.15 if sea else 3.2)}
        for kind in rng.sample(["CUSTOMS", "HANDLING", "INSURANCE", "FUEL"], rng.randint(0, 3)):
            sold[kind] = rng.uniform(60, 450)
        for kind, amount in sold.items():
            charges.append((key, kind, round(amount, 2), round(amount * rng.uniform(0.65, 0.98), 2)))
        if status != "DELIVERED":
            continue
        paid = after(rng, arrived, 8, 70)
        invoices.append(
            (
                key,
                arrived,
                arrived + timedelta(days=customers[customer - 1][3]),
                round(sum(round(amount, 2) for amount in sold.values()), 2),
                paid if paid <= END and rng.random() > 0.04 else None,
            )
        )
        if rng.random() < 0.1:
            claims.append(
                (
                    key,
                    min(END, after(rng, arrived, 0, 10)),
                    rng.choice(["DAMAGE", "LOSS", "DELAY"]),
                    round(rng.uniform(200, 5000), 2),
                    pick(rng, {"SETTLED": 5, "OPEN": 2, "REJECTED": 2}),
                )
            )
    table(db, "port", "port_cd TEXT PRIMARY KEY, port_nm TEXT, ctry TEXT", ports)
    table(db, "carr", "carr_id INTEGER PRIMARY KEY, carr_nm TEXT", numbered([row[:1] for row in carriers]))
    table(
        db,
        "cust",
        "cust_id INTEGER PRIMARY KEY, cust_nm TEXT, industry TEXT, acct_mgr TEXT, terms_days INTEGER",
        numbered(customers),
    )
    table(
        db,
        "shpmt",
        """shp_id INTEGER PRIMARY KEY, cust_id INTEGER REFERENCES cust, carr_id INTEGER REFERENCES carr,
        mode TEXT, orig_cd TEXT REFERENCES port, dest_cd TEXT REFERENCES port, ship_dt TEXT, eta_dt TEXT,
        arr_dt TEXT, wt_kg INTEGER, haz_flg INTEGER, stat TEXT""",
        shipments,
    )
    table(
        db,
        "chrg",
        """chrg_id INTEGER PRIMARY KEY, shp_id INTEGER REFERENCES shpmt, chrg_typ TEXT, sell_amt REAL,
        cost_amt REAL""",
        numbered(charges),
    )
    table(
        db,
        "inv",
        """inv_id INTEGER PRIMARY KEY, shp_id INTEGER REFERENCES shpmt, inv_dt TEXT, due_dt TEXT,
        inv_amt REAL, paid_dt TEXT""",
        numbered(invoices),
    )
    table(
        db,
        "claim",
        """clm_id INTEGER PRIMARY KEY, shp_id INTEGER REFERENCES shpmt, clm_dt TEXT, rsn TEXT,
        clm_amt REAL, clm_stat TEXT""",
        numbered(claims),
    )


def courses(db, rng):
    subjects = {
        "编程": ["Python", "Java", "前端开发"],
        "设计": ["平面设计", "插画", "交互设计"],
        "语言": ["英语口语", "日语", "法语"],
        "商业": ["财务分析", "市场营销", "项目管理"],
        "摄影": ["人像摄影", "视频剪辑"],
    }
    people = names(
        rng,
        332,
        "王李张刘陈杨赵黄周吴徐孙胡朱高林何郭马罗",
        "伟 芳 静 磊 敏 子涵 雨桐 浩然 思远 佳怡 俊杰 欣悦 志强 晓梅 文博 若曦 建华 一鸣".split(),
        "",
    )
    teachers = [(name, ["金牌", "资深", "普通"][i % 3]) for i, name in enumerate(people[:12])]
    catalogue = [
        (f"{subject}{level}", category, rng.randint(1, 12), base + 50 * rng.randint(0, 5), rng.randint(8, 60))
        for category, group in enumerate(subjects.values(), 1)
        for subject in group
        for level, base in [("入门", 99), ("进阶", 249), ("实战", 399)]
    ]
    rng.shuffle(catalogue)
    catalogue = [(*row[:2], i % 12 + 1, *row[3:]) if i < 12 else row for i, row in enumerate(catalogue)]
    cities = ["北京", "上海", "广州", "深圳", "成都", "杭州", "武汉"]
    students = [
        (
            name,
            rng.choice(cities) if rng.random() > 0.04 else None,
            rng.choice(["搜索", "短视频", "朋友推荐", "公众号"]),
            between(rng, START, date(2025, 4, 30)),
        )
        for name in people[12:]
    ]
    demand, keen = popularity(rng, 39), popularity(rng, 305)
    orders, reviews, sessions = [], [], []
    for student, course in sorted({(pick(rng, keen), pick(rng, demand)) for _ in range(1700)}):
        day = between(rng, students[student - 1][3])
        status = pick(rng, {"已支付": 87, "已退款": 7, "已取消": 6})
        finished = after(rng, day, 14, 100)
        if status != "已支付" or finished > END or rng.random() < 0.5:
            finished = None
        amount = round(catalogue[course - 1][3] * rng.choice([1, 1, 0.9, 0.85, 0.7]), 2)
        orders.append((student, course, day, 0 if status == "已取消" else amount, status, finished))
        if status != "已支付":
            continue
        for _ in range(rng.randint(1 if finished else 0, 3)):
            sessions.append(
                (len(orders), between(rng, day, finished or min(END, day + timedelta(days=90))), rng.randint(10, 150))
            )
        if rng.random() < 0.45:
            reviews.append((len(orders), pick(rng, {1: 1, 2: 1, 3: 3, 4: 7, 5: 8}), min(END, after(rng, day, 5, 60))))
    table(db, "分类", "分类编号 INTEGER PRIMARY KEY, 分类名称 TEXT", list(enumerate(subjects, 1)))
    table(db, "讲师", "讲师编号 INTEGER PRIMARY KEY, 讲师姓名 TEXT, 级别 TEXT", numbered(teachers))
    table(
        db,
        "课程",
        """课程编号 INTEGER PRIMARY KEY, 课程名称 TEXT, 分类编号 INTEGER REFERENCES 分类,
        讲师编号 INTEGER REFERENCES 讲师, 标价 REAL, 课时数 INTEGER""",
        numbered(catalogue),
    )
    table(
        db,
        "学员",
        "学员编号 INTEGER PRIMARY KEY, 学员姓名 TEXT, 城市 TEXT, 来源渠道 TEXT, 注册日期 TEXT",
        numbered(students),
    )
    table(
        db,
        "报名",
        """报名编号 INTEGER PRIMARY KEY, 学员编号 INTEGER REFERENCES 学员,
        课程编号 INTEGER REFERENCES 课程, 报名日期 TEXT, 实付金额 REAL, 状态 TEXT, 完课日期 TEXT""",
        numbered(orders),
    )
    table(
        db,
        "评价",
        "评价编号 INTEGER PRIMARY KEY, 报名编号 INTEGER REFERENCES 报名, 评分 INTEGER, 评价日期 TEXT",
        numbered(reviews),
    )
    table(
        db,
        "学习记录",
        """记录编号 INTEGER PRIMARY KEY, 报名编号 INTEGER REFERENCES 报名, 学习日期 TEXT,
        学习分钟 INTEGER""",
        numbered(sessions),
    )


def main():
    out = Path(sys.argv[1])
    out.mkdir(parents=True, exist_ok=True)
    for seed, build in enumerate([drinks, boardgames, tickets, freight, courses], 2400):
        path = out / f"{build.__name__}.sqlite"
        path.unlink(missing_ok=True)
        db = sqlite3.connect(path)
        build(db, random.Random(seed))
        db.commit()
        db.close()


if __name__ == "__main__":
    main()
