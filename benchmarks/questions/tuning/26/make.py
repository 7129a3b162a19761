"""Build five small everyday SQLite databases: python make.py OUT."""

import random
import sqlite3
import sys
from datetime import date, datetime, timedelta
from pathlib import Path

FIRST = ["Anna", "Ben", "Carla", "David", "Elena", "Felix", "Grace", "Hugo", "Iris", "Jonas", "Maya", "Omar", "Priya"]
LAST = ["Adler", "Brown", "Chen", "Duarte", "Evans", "Fischer", "Garcia", "Ito", "Khan", "Lopez", "Martin", "Novak"]


def days(rng, count, start, end):
    first = date.fromisoformat(start)
    span = (date.fromisoformat(end) - first).days
    return sorted(first + timedelta(rng.randint(0, span)) for _ in range(count))


def pick(rng, weights):
    return rng.choices(list(weights), list(weights.values()))[0]


def blank(rng, value, chance):
    return None if rng.random() < chance else value


def people(rng, count):
    return rng.sample([f"{first} {last}" for first in FIRST for last in LAST], count)


def table(con, name, columns, rows):
    con.execute(f"CREATE TABLE {name} ({columns})")
    con.executemany(f"INSERT INTO {name} VALUES ({','.join('?' * len(rows[0]))})", rows)


def pharmacy(con, rng):
    stores = [
        (1, "西湖店", "杭州"),
        (2, "滨江店", "杭州"),
        (3, "鄞州店", "宁波"),
        (4, "海曙店", "宁波"),
        (5, "越城店", "绍兴"),
    ]
    catalogue = {
        "感冒用药": [("感冒灵颗粒", 15.8, 0), ("连花清瘟胶囊", 24.5, 0), ("板蓝根颗粒", 12.0, 0)],
        "解热镇痛": [("布洛芬缓释胶囊", 22.8, 0), ("对乙酰氨基酚片", 9.5, 0)],
        "抗生素": [("阿莫西林胶囊", 18.6, 1), ("头孢克肟片", 36.0, 1), ("阿奇霉素片", 29.9, 1)],
        "慢病用药": [("二甲双胍片", 26.5, 1), ("氨氯地平片", 33.2, 1), ("阿托伐他汀钙片", 58.0, 1)],
        "肠胃用药": [("蒙脱石散", 19.8, 0), ("健胃消食片", 11.5, 0), ("奥美拉唑肠溶胶囊", 41.0, 1)],
        "保健品": [("维生素C泡腾片", 39.0, 0), ("鱼油软胶囊", 128.0, 0), ("钙片", 76.0, 0)],
        "医疗器械": [("电子血压计", 239.0, 0), ("医用口罩", 13.9, 0), ("体温计", 28.0, 0)],
    }
    drugs = []
    for group, items in catalogue.items():
        for name, price, rx in items:
            maker = rng.choice(["华康制药", "仁济药业", "东海医药", "青禾生物"])
            cost = round(price * rng.uniform(0.45, 0.8), 2)
            drugs.append((len(drugs) + 1, name, group, "是" if rx else "否", maker, cost, price))
    names = [
        a + b
        for a in "王李张刘陈杨赵黄周吴"
        for b in ["伟", "芳", "秀英", "敏", "静", "建国", "磊", "丽", "强", "晓燕", "军", "婷"]
    ]
    rng.shuffle(names)
    members = [
        (i, names[i - 1], rng.choice("男女"), blank(rng, rng.randint(20, 82), 0.05), str(day))
        for i, day in enumerate(days(rng, 120, "2023-01-01", "2025-04-30"), 1)
    ]
    sales = []
    for i, day in enumerate(days(rng, 3000, "2024-01-01", "2025-06-30"), 1):
        drug, qty = rng.choice(drugs), pick(rng, {1: 6, 2: 3, 3: 2, 5: 1})
        member = blank(rng, rng.choice([m[0] for m in members if m[4] <= str(day)]), 0.4)
        paid = round(drug[6] * qty * (0.95 if member else 1), 2)
        store = pick(rng, {1: 6, 2: 5, 3: 4, 4: 3, 5: 2})
        method = pick(rng, {"医保": 4, "微信": 5, "支付宝": 3, "现金": 1})
        sales.append((i, str(day), store, drug[0], member, qty, paid, method, pick(rng, {"已完成": 24, "已退货": 1})))
    stock = [
        (s[0], d[0], rng.randint(0, 180), rng.choice([15, 20, 30]), str(days(rng, 1, "2025-07-01", "2027-06-30")[0]))
        for s in stores
        for d in drugs
    ]
    table(con, "门店", "门店编号 INTEGER PRIMARY KEY, 门店名称 TEXT, 城市 TEXT", stores)
    table(
        con,
        "药品",
        "药品编号 INTEGER PRIMARY KEY, 药品名称 TEXT, 类别 TEXT, 是否处方药 TEXT, 生产厂家 TEXT, "
        "进价 REAL, 零售价 REAL",
        drugs,
    )
    table(con, "会员", "会员编号 INTEGER PRIMARY KEY, 姓名 TEXT, 性别 TEXT, 年龄 INTEGER, 注册日期 TEXT", members)
    table(
        con,
        "销售记录",
        "单号 INTEGER PRIMARY KEY, 销售日期 TEXT, 门店编号 INTEGER, 药品编号 INTEGER, "
        "会员编号 INTEGER, 数量 INTEGER, 实收金额 REAL, 支付方式 TEXT, 状态 TEXT",
        sales,
    )
    table(con, "库存", "门店编号 INTEGER, 药品编号 INTEGER, 库存数量 INTEGER, 安全库存 INTEGER, 有效期至 TEXT", stock)


def parking(con, rng):
    sites = {
        "Central Station": ("Rotterdam", 4.0),
        "Harbour View": ("Rotterdam", 2.8),
        "Airport Long Stay": ("Eindhoven", 1.5),
        "Market Square": ("Utrecht", 3.6),
        "University Hospital": ("Utrecht", 2.0),
        "Stadium North": ("Eindhoven", 2.4),
    }
    plates = [f"{''.join(rng.choices('BDGHKLNPRT', k=2))}-{n}-{rng.choice('XZVS')}" for n in range(100, 700)]
    vehicles = {plate: pick(rng, {"Car": 15, "Van": 3, "Motorcycle": 2}) for plate in plates}
    rows = []
    for i, day in enumerate(days(rng, 3200, "2024-01-01", "2025-08-31"), 1):
        site = rng.choices(list(sites), [7, 4, 2, 6, 5, 3])[0]
        city, rate = sites[site]
        plate = plates[int(len(plates) * rng.random() ** 1.6)]
        entry = datetime(day.year, day.month, day.day) + timedelta(minutes=int(rng.triangular(330, 1320, 540)))
        minutes = rng.randint(400, 4300) if site == "Airport Long Stay" else rng.randint(12, 420)
        leave = entry + timedelta(minutes=minutes)
        if leave >= datetime(2025, 9, 1):
            continue
        status = pick(rng, {"Paid": 91, "Unpaid": 6, "Cancelled": 3})
        method = pick(rng, {"Card": 5, "App": 4, "Cash": 1}) if status == "Paid" else None
        charged = "Yes" if rng.random() < 0.13 else "No"
        fine = rng.choice([45, 70]) if status == "Unpaid" and rng.random() < 0.7 else 0
        fee = round(rate * minutes / 60, 2)
        ticket = (f"T{10000 + i}", site, city, plate, vehicles[plate], str(entry), str(leave))
        rows.append((*ticket, minutes, fee, method, charged, fine, status))
    table(
        con,
        "parking_sessions",
        '"Ticket No" TEXT, "Car Park" TEXT, "City" TEXT, "Licence Plate" TEXT, '
        '"Vehicle Type" TEXT, "Entry Time" TEXT, "Exit Time" TEXT, "Duration (min)" INTEGER, '
        '"Parking Fee (EUR)" REAL, "Payment Method" TEXT, "EV Charging" TEXT, "Fine (EUR)" REAL, "Status" TEXT',
        rows,
    )


def podcast_ads(con, rng):
    genres = {
        "True Crime": ["Cold Trail", "The Night File"],
        "Business": ["Founder Hours", "Money Monday", "Small Margins"],
        "Comedy": ["Two Bad Takes", "Open Mic Diaries"],
        "Sports": ["Extra Time", "Full Court"],
        "Science": ["Lab Notes"],
    }
    shows = []
    for genre, titles in genres.items():
        for title in titles:
            shows.append((len(shows) + 1, title, genre, f"{FIRST[len(shows)]} {rng.choice(LAST)}"))
    industries = {
        "Finance": ["PennyWise", "Northbank", "CoverMe"],
        "Food & Drink": ["FreshCrate", "Brewhaus", "Oatly Lane"],
        "Software": ["TaskPilot", "SafeTunnel", "SiteSmith", "Ledgerly"],
        "Health": ["CalmMind", "VitaDaily"],
        "Retail": ["DreamFoam", "SockClub", "TrailGear"],
    }
    advertisers = []
    for industry, brands in industries.items():
        for brand in brands:
            agency = blank(rng, rng.choice(["Echo Media", "Brightwave", "Redline"]), 0.35)
            advertisers.append((len(advertisers) + 1, brand, industry, agency))
    reps = [(i, name, ["East", "West", "Central"][i % 3]) for i, name in enumerate(people(rng, 6), 1)]
    spots = []
    for i, day in enumerate(days(rng, 2400, "2023-07-01", "2025-05-31"), 1):
        show = rng.randint(1, 10)
        advertiser = rng.randint(1, 13 if day.year == 2025 else 15)
        slot = pick(rng, {"pre-roll": 3, "mid-roll": 5, "post-roll": 2})
        style = pick(rng, {"host-read": 3, "produced": 2})
        status = pick(rng, {"aired": 94, "cancelled": 6})
        booked = rng.randint(8, 30) * 500 * (2 + show * 3 % 7)
        delivered = int(booked * rng.uniform(0.82, 1.2)) if status == "aired" else 0
        cpm = {"pre-roll": 19, "mid-roll": 27, "post-roll": 11}[slot] * (1.25 if style == "host-read" else 1)
        revenue = round(booked * cpm * rng.uniform(0.85, 1.15) / 1000, 2)
        conversions = blank(rng, int(delivered * rng.uniform(0.0002, 0.002)), 0.06)
        keys = (i, str(day), show, advertiser, rng.randint(1, 6))
        spots.append((*keys, slot, style, booked, delivered, conversions, revenue, status))
    table(con, "dim_show", "show_key INTEGER PRIMARY KEY, show_title TEXT, genre TEXT, host_name TEXT", shows)
    table(
        con,
        "dim_advertiser",
        "advertiser_key INTEGER PRIMARY KEY, advertiser_name TEXT, industry TEXT, agency TEXT",
        advertisers,
    )
    table(con, "dim_sales_rep", "rep_key INTEGER PRIMARY KEY, rep_name TEXT, territory TEXT", reps)
    table(
        con,
        "fact_ad_spot",
        "spot_id INTEGER PRIMARY KEY, air_date TEXT, show_key INTEGER, advertiser_key INTEGER, "
        "rep_key INTEGER, placement TEXT, ad_format TEXT, booked_impressions INTEGER, delivered_impressions INTEGER, "
        "conversions INTEGER, revenue_usd REAL, status TEXT",
        spots,
    )


def it_assets(con, rng):
    depts = list(enumerate(["Engineering", "Sales", "Finance", "Marketing", "HR", "Support"], 1))
    staff = [
        (
            i,
            name,
            rng.choices(range(1, 7), [7, 5, 2, 3, 2, 4])[0],
            rng.choice(["London", "Berlin", "Singapore"]),
            pick(rng, {"Y": 12, "N": 1}),
        )
        for i, name in enumerate(people(rng, 150), 1)
    ]
    models = [
        ("Laptop", "Dell", "Latitude 5440", 1150),
        ("Laptop", "Apple", "MacBook Pro 14", 2200),
        ("Laptop", "Lenovo", "ThinkPad T14", 1300),
        ("Monitor", "Dell", "U2723", 480),
        ("Monitor", "Samsung", "S27", 290),
        ("Phone", "Apple", "iPhone 15", 820),
        ("Tablet", "Samsung", "Galaxy Tab S9", 690),
        ("Desktop", "HP", "EliteDesk 800", 950),
    ]
    assets, repairs = [], []
    for i, day in enumerate(days(rng, 520, "2023-01-01", "2025-07-31"), 1):
        kind, maker, model, price = rng.choice(models)
        status = pick(rng, {"IN_USE": 74, "IN_STOCK": 12, "REPAIR": 4, "RETIRED": 8, "LOST": 2})
        owner = rng.randint(1, 150) if status in {"IN_USE", "REPAIR", "LOST"} else None
        warranty = blank(rng, str(day + timedelta(365 * rng.randint(1, 3))), 0.04)
        cost = round(price * rng.uniform(0.9, 1.15), 2)
        assets.append((i, f"IT-{i:04}", kind, maker, model, str(day), cost, warranty, status, owner))
        for when in days(rng, pick(rng, {0: 14, 1: 4, 2: 2}), str(day), "2025-07-31"):
            issue = pick(rng, {"Power": 5, "Screen": 4, "Ports": 2, "Water damage": 1})
            repairs.append((len(repairs) + 1, i, str(when), issue, round(rng.uniform(35, 340), 2)))
    software = [
        ("Microsoft 365", "Microsoft", 150, 264),
        ("Power BI", "Microsoft", 45, 120),
        ("Slack", "Salesforce", 140, 96),
        ("Tableau", "Salesforce", 20, 840),
        ("Jira", "Atlassian", 90, 92),
        ("Confluence", "Atlassian", 80, 66),
        ("Photoshop", "Adobe", 15, 420),
        ("Acrobat Pro", "Adobe", 35, 228),
        ("Zoom", "Zoom", 70, 160),
        ("Figma", "Figma", 25, 180),
    ]
    licences, seats = [], []
    for i, (name, vendor, count, price) in enumerate(software, 1):
        licences.append((i, name, vendor, count, price, str(days(rng, 1, "2025-08-01", "2026-06-30")[0])))
        for person in rng.sample(range(1, 151), min(150, int(count * rng.uniform(0.55, 1.2)))):
            given, used = days(rng, 2, "2023-01-01", "2025-07-31")
            seats.append((i, person, str(given), blank(rng, str(used), 0.08)))
    table(con, "dept", "dept_id INTEGER PRIMARY KEY, dept_nm TEXT", depts)
    table(con, "emp", "emp_id INTEGER PRIMARY KEY, emp_nm TEXT, dept_id INTEGER, ofc_loc TEXT, actv_flg TEXT", staff)
    table(
        con,
        "hw_ast",
        "ast_id INTEGER PRIMARY KEY, ast_tag TEXT, ast_typ TEXT, mfr TEXT, mdl TEXT, purch_dt TEXT, "
        "purch_amt REAL, wrnty_end_dt TEXT, stat_cd TEXT, emp_id INTEGER",
        assets,
    )
    table(
        con, "rpr_log", "rpr_id INTEGER PRIMARY KEY, ast_id INTEGER, rpr_dt TEXT, iss_typ TEXT, rpr_cst REAL", repairs
    )
    table(
        con,
        "sw_lic",
        "lic_id INTEGER PRIMARY KEY, sw_nm TEXT, vndr TEXT, seat_qty INTEGER, ann_seat_cst REAL, exp_dt TEXT",
        licences,
    )
    table(con, "lic_asgn", "lic_id INTEGER, emp_id INTEGER, asgn_dt TEXT, last_use_dt TEXT", seats)


def crossborder_shop(con, rng):
    regions = {
        "North America": ["United States", "Canada"],
        "Europe": ["Germany", "United Kingdom", "France"],
        "Asia Pacific": ["Japan", "Australia", "Singapore"],
    }
    countries = []
    for region, names in regions.items():
        for name in names:
            countries.append((len(countries) + 1, name, region))
    catalogue = {
        "Electronics": {"Wireless Earbuds": 49, "Power Bank": 32, "Smart Watch": 89, "Mini Projector": 139},
        "Home": {"Tea Set": 58, "Desk Lamp": 36, "Silk Pillowcase": 27},
        "Apparel": {"Linen Shirt": 42, "Down Jacket": 119, "Yoga Leggings": 29},
        "Pets": {"Cat Fountain": 34, "Dog Harness": 22},
        "Outdoor": {"Camping Stove": 45, "Folding Chair": 39},
    }
    products = []
    for category, items in catalogue.items():
        for name, price in items.items():
            products.append((len(products) + 1, name, category, price, round(price * rng.uniform(0.3, 0.6), 2)))
    customers = [
        (i, name, rng.choices(range(1, 9), [8, 3, 5, 4, 3, 3, 3, 2])[0], str(day))
        for i, (name, day) in enumerate(
            zip(people(rng, 156), days(rng, 156, "2023-03-01", "2025-06-30"), strict=True), 1
        )
    ]
    orders, lines, shipments, refunds = [], [], [], []
    for i, day in enumerate(days(rng, 1100, "2024-01-01", "2025-09-30"), 1):
        buyer = rng.choice([c[0] for c in customers if c[3] <= str(day) and c[0] % 23])
        carrier = pick(rng, {"DHL": 3, "YunExpress": 5, "FedEx": 2, "4PX": 3})
        sent = day + timedelta(rng.randint(0, 3))
        arrived = sent + timedelta(rng.randint(3, 7) if carrier in {"DHL", "FedEx"} else rng.randint(7, 19))
        status = "delivered" if arrived <= date(2025, 9, 30) else "shipped"
        if sent > date(2025, 9, 30):
            status = "pending"
        if rng.random() < 0.06:
            status = "cancelled"
        channel = pick(rng, {"Website": 5, "Amazon": 4, "TikTok Shop": 3, "eBay": 1})
        coupon = blank(rng, rng.choice(["WELCOME10", "VIP10", "FRIEND10"]), 0.75)
        orders.append((i, buyer, str(day), channel, coupon, status))
        total = 0
        for product in rng.sample(products, pick(rng, {1: 5, 2: 3, 3: 1})):
            qty, price = pick(rng, {1: 7, 2: 2, 3: 1}), round(product[3] * (0.9 if coupon else 1), 2)
            lines.append((len(lines) + 1, i, product[0], qty, price))
            total += qty * price
        if status in {"delivered", "shipped"}:
            freight = round(rng.uniform(14, 32) if carrier in {"DHL", "FedEx"} else rng.uniform(4, 14), 2)
            duty = round(total * 0.12, 2) if total > 120 else 0
            done = str(arrived) if status == "delivered" else None
            shipments.append((len(shipments) + 1, i, carrier, str(sent), done, freight, duty))
        if status == "delivered" and rng.random() < 0.1:
            reason = pick(rng, {"Damaged in transit": 5, "Not as described": 3, "Late delivery": 2, "Changed mind": 2})
            refunds.append((len(refunds) + 1, i, str(arrived), reason, round(total * rng.choice([0.5, 1]), 2)))
    order_key = "id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders(id), "
    table(con, "countries", "id INTEGER PRIMARY KEY, name TEXT, region TEXT", countries)
    table(
        con,
        "customers",
        "id INTEGER PRIMARY KEY, name TEXT, country_id INTEGER REFERENCES countries(id), signup_date TEXT",
        customers,
    )
    table(
        con,
        "products",
        "id INTEGER PRIMARY KEY, name TEXT, category TEXT, list_price_usd REAL, unit_cost_usd REAL",
        products,
    )
    table(
        con,
        "orders",
        "id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers(id), order_date TEXT, "
        "channel TEXT, coupon_code TEXT, status TEXT",
        orders,
    )
    table(
        con,
        "order_items",
        order_key + "product_id INTEGER REFERENCES products(id), quantity INTEGER, unit_price_usd REAL",
        lines,
    )
    table(
        con,
        "shipments",
        order_key + "carrier TEXT, shipped_date TEXT, delivered_date TEXT, "
        "shipping_cost_usd REAL, customs_duty_usd REAL",
        shipments,
    )
    table(con, "refunds", order_key + "refund_date TEXT, reason TEXT, amount_usd REAL", refunds)


def main():
    out = Path(sys.argv[1])
    out.mkdir(parents=True, exist_ok=True)
    for seed, build in enumerate([pharmacy, parking, podcast_ads, it_assets, crossborder_shop], 2600):
        path = out / f"{build.__name__}.sqlite"
        path.unlink(missing_ok=True)
        con = sqlite3.connect(path)
        build(con, random.Random(seed))
        con.commit()
        con.close()


if __name__ == "__main__":
    main()
