"""Build five seeded business databases for the wordy question set: python make.py OUT."""

import random
import sqlite3
import sys
from datetime import date, datetime, timedelta
from pathlib import Path

FIRST = "Anna Ben Clara David Elena Felix Grace Hugo Iris Jonas Katie Liam Maya Noah Olga Peter".split()
LAST = "Adams Becker Costa Dubois Evans Fischer Green Hansen Ito Jansen Klein Lopez Moore Novak".split()


def table(db, name, columns, rows):
    db.execute(f"CREATE TABLE {name} ({columns})")
    db.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(rows[0]))})", rows)


def numbered(rows):
    return [(i, *row) for i, row in enumerate(rows, 1)]


def people(rng, count):
    return rng.sample([f"{first} {last}" for first in FIRST for last in LAST], count)


def days(rng, count, start="2024-01-01", end="2025-06-30"):
    first = date.fromisoformat(start)
    span = (date.fromisoformat(end) - first).days
    return sorted(str(first + timedelta(rng.randint(0, span))) for _ in range(count))


def later(day, count):
    return str(date.fromisoformat(day) + timedelta(count))


def skewed(rng, count):
    """Pick an id from 1 to count, the low ones more often."""
    return 1 + int(count * rng.random() ** 1.4)


def garden(db, rng):
    towns = ["Harrogate", "Durham", "Kendal", "Guildford", "Lewes", "Exeter", "Ludlow", "Warwick"]
    regions = ["North"] * 3 + ["South"] * 3 + ["Midlands"] * 2
    stores = [(town, region, rng.randint(18, 60) * 50) for town, region in zip(towns, regions, strict=True)]
    columns = '"Store ID" INTEGER PRIMARY KEY, "Store Name" TEXT, "Region" TEXT, "Floor Area (sqm)" INTEGER'
    table(db, "stores", columns, numbered(stores))
    suppliers = [
        ("Greenleaf Nurseries", "UK"),
        ("Van Dijk Growers", "Netherlands"),
        ("Oakwell Trading", "UK"),
        ("Terra Toscana", "Italy"),
        ("Gartenwerk", "Germany"),
        ("Fenland Supplies", "UK"),
    ]
    columns = '"Supplier ID" INTEGER PRIMARY KEY, "Supplier Name" TEXT, "Country" TEXT'
    table(db, "suppliers", columns, numbered(suppliers))
    ranges = {
        "Plants": (12, "Lavender,Climbing Rose,Hydrangea,Japanese Maple,Fern,Olive Tree,Clematis,Box Hedge"),
        "Seeds": (2, "Tomato Seeds,Sweet Pea Seeds,Wildflower Mix,Lawn Seed,Basil Seeds"),
        "Tools": (16, "Spade,Secateurs,Hose Reel,Rake,Trowel,Watering Can"),
        "Furniture": (48, "Teak Bench,Bistro Set,Parasol,Deck Chair,Hammock"),
        "Compost": (5, "Peat-Free Compost,Bark Mulch,Topsoil,Ericaceous Compost"),
        "Pots": (9, "Terracotta Pot,Glazed Planter,Hanging Basket,Window Box,Stone Trough"),
    }
    products = [
        (name, category, rng.randint(1, 6), round(cost * rng.uniform(0.6, 1.6), 2))
        for category, (cost, names) in ranges.items()
        for name in names.split(",")
    ]
    rng.shuffle(products)
    columns = """"Product ID" INTEGER PRIMARY KEY, "Product Name" TEXT, "Category" TEXT,
        "Supplier ID" INTEGER REFERENCES suppliers, "Unit Cost (GBP)" REAL"""
    table(db, "products", columns, numbered(products))
    members = [
        (name, rng.choice(["Bronze", "Bronze", "Silver", "Gold"]), day)
        for name, day in zip(people(rng, 160), days(rng, 160, "2023-01-01", "2023-12-31"), strict=True)
    ]
    columns = '"Member ID" INTEGER PRIMARY KEY, "Member Name" TEXT, "Tier" TEXT, "Joined On" TEXT'
    table(db, "members", columns, numbered(members))
    sales = []
    for day in days(rng, 2400) + days(rng, 300, "2024-03-15", "2024-06-30") + days(rng, 380, "2025-03-15"):
        product, quantity = skewed(rng, len(products) - 3), rng.randint(1, 6)
        member = skewed(rng, 152) if rng.random() < 0.55 else None
        total = round(quantity * products[product - 1][3] * rng.uniform(1.4, 2.1), 2)
        status = "Refunded" if rng.random() < 0.05 else "Completed"
        sales.append((day, skewed(rng, 8), product, member, quantity, total, status))
    columns = """"Sale ID" INTEGER PRIMARY KEY, "Sale Date" TEXT, "Store ID" INTEGER REFERENCES stores,
        "Product ID" INTEGER REFERENCES products, "Member ID" INTEGER REFERENCES members, "Quantity" INTEGER,
        "Sale Amount (GBP)" REAL, "Status" TEXT"""
    table(db, "sales", columns, numbered(sorted(sales, key=lambda row: row[0])))
    plants = [i for i, product in enumerate(products, 1) if product[1] == "Plants"]
    reasons = ["Frost", "Pests", "Drought", "Damaged", None]
    waste = [
        (day, rng.randint(1, 8), rng.choice(plants), rng.randint(1, 14), rng.choice(reasons)) for day in days(rng, 260)
    ]
    columns = """"Write-off ID" INTEGER PRIMARY KEY, "Write-off Date" TEXT, "Store ID" INTEGER REFERENCES stores,
        "Product ID" INTEGER REFERENCES products, "Units" INTEGER, "Reason" TEXT"""
    table(db, "write_offs", columns, numbered(waste))


def bikehire(db, rng):
    countries = [("Netherlands",), ("Germany",), ("France",), ("Spain",)]
    table(db, "countries", "country_id INTEGER PRIMARY KEY, name TEXT", numbered(countries))
    names = ["Amsterdam", "Berlin", "Paris", "Seville", "Utrecht", "Hamburg", "Lyon", "Valencia"]
    cities = [(name, i % 4 + 1) for i, name in enumerate(names)]
    columns = "city_id INTEGER PRIMARY KEY, name TEXT, country_id INTEGER REFERENCES countries"
    table(db, "cities", columns, numbered(cities))
    addresses = [
        (f"{rng.randint(1, 180)} {rng.choice(LAST)} Street", rng.choice([None, *range(10100, 10130)]), city)
        for city in [i % 8 + 1 for i in range(27)] + [skewed(rng, 8) for _ in range(180)]
    ]
    columns = "address_id INTEGER PRIMARY KEY, street TEXT, postcode TEXT, city_id INTEGER REFERENCES cities"
    table(db, "addresses", columns, numbered(addresses))
    spots = """Canal Gate,Museum Square,Opera,Orange Court,Cathedral,Fish Market,Silk Quarter,Marina,Flower Market,
        Zoo,Left Bank,Old Bridge,Science Park,Harbour,Riverside,Beach Road,Ferry Pier,East Gallery,North Terminal,
        Bullring,Town Hall,Lakeside,Stadium,Botanic Garden,Windmill,Airfield,Expo Centre"""
    stations = [(name.strip(), i, rng.randint(10, 40)) for i, name in enumerate(spots.split(","), 1)]
    columns = "station_id INTEGER PRIMARY KEY, name TEXT, address_id INTEGER REFERENCES addresses, docks INTEGER"
    table(db, "stations", columns, numbered(stations))
    rates = {"classic": 0.1, "electric": 0.22, "cargo": 0.3}
    bikes = [
        (f"BK-{100 + i}", rng.choices(list(rates), [5, 4, 2])[0], day)
        for i, day in enumerate(days(rng, 90, "2023-01-01", "2023-12-31"))
    ]
    columns = "bike_id INTEGER PRIMARY KEY, frame_code TEXT, bike_type TEXT, purchased_on TEXT"
    table(db, "bikes", columns, numbered(bikes))
    plans = ["annual", "monthly", "pay as you go"]
    riders = [(name, 28 + i, rng.choice(plans)) for i, name in enumerate(people(rng, 180))]
    columns = "rider_id INTEGER PRIMARY KEY, full_name TEXT, address_id INTEGER REFERENCES addresses, plan TEXT"
    table(db, "riders", columns, numbered(riders))
    rentals = []
    for day in days(rng, 3200):
        start, bike, minutes = skewed(rng, 25), rng.randint(1, 86), rng.randint(4, 95)
        end = rng.choice([i for i in range(1, 26) if i % 8 == start % 8])
        time = str(datetime.fromisoformat(day) + timedelta(minutes=rng.randint(360, 1320)))
        fare = round(1 + minutes * rates[bikes[bike - 1][1]], 2)
        outcome = (None, None, 0, "cancelled") if rng.random() < 0.06 else (end, minutes, fare, "completed")
        rentals.append((skewed(rng, 172), bike, time, start, *outcome))
    columns = """rental_id INTEGER PRIMARY KEY, rider_id INTEGER REFERENCES riders, bike_id INTEGER REFERENCES bikes,
        started_at TEXT, start_station_id INTEGER REFERENCES stations, end_station_id INTEGER REFERENCES stations,
        duration_minutes INTEGER, fare_eur REAL, status TEXT"""
    table(db, "rentals", columns, numbered(rentals))
    faults = ["puncture", "brakes", "chain", "lights", "gears"]
    repairs = [(skewed(rng, 82), day, rng.choice(faults), round(rng.uniform(8, 95), 2)) for day in days(rng, 280)]
    columns = """repair_id INTEGER PRIMARY KEY, bike_id INTEGER REFERENCES bikes, repaired_on TEXT, fault TEXT,
        cost_eur REAL"""
    table(db, "repairs", columns, numbered(repairs))


def music(db, rng):
    genres = [(name,) for name in ["Rock", "Pop", "Jazz", "Electronic", "Classical", "Folk"]]
    table(db, "Genre", "GenreId INTEGER PRIMARY KEY, Name TEXT", numbered(genres))
    bands = [
        f"{a} {b}" for a in ["Velvet", "Paper", "Neon", "Iron", "Amber"] for b in ["Foxes", "Tide", "Choir", "Owls"]
    ]
    rng.shuffle(bands)
    artists = [(name, rng.choice(["Northlight", "Blue Door", "Redwood", "Kite Records"])) for name in bands]
    table(db, "Artist", "ArtistId INTEGER PRIMARY KEY, Name TEXT, Label TEXT", numbered(artists))
    moods = "Silent Golden Broken Distant Wild Hollow Bright Slow Last Hidden Cold Burning Pale Endless Little".split()
    things = "River Heart Road Morning Fire Rain Window Dance Letter Shadow Garden Train Star Echo Storm Dream Sky Bell"
    titles = rng.sample([f"{mood} {thing}" for mood in moods for thing in things.split()], 240)
    albums = [(titles[i], i % 20 + 1, rng.randint(2012, 2023)) for i in range(40)]
    columns = "AlbumId INTEGER PRIMARY KEY, Title TEXT, ArtistId INTEGER REFERENCES Artist, ReleaseYear INTEGER"
    table(db, "Album", columns, numbered(albums))
    styles = [skewed(rng, 6) for _ in albums]
    tracks = [
        (title, i // 5 + 1, styles[i // 5], rng.randint(120, 480), rng.choice([0.79, 0.99, 1.29, 1.49, 1.99]))
        for i, title in enumerate(titles[40:])
    ]
    columns = """TrackId INTEGER PRIMARY KEY, Title TEXT, AlbumId INTEGER REFERENCES Album,
        GenreId INTEGER REFERENCES Genre, DurationSeconds INTEGER, ListPrice REAL"""
    table(db, "Track", columns, numbered(tracks))
    lands = ["USA", "UK", "Germany", "Canada", "Japan", "Brazil"]
    customers = [
        (
            name,
            lands[skewed(rng, 6) - 1],
            None if rng.random() < 0.1 else f"{name.lower().replace(' ', '.')}@example.com",
        )
        for name in people(rng, 140)
    ]
    columns = "CustomerId INTEGER PRIMARY KEY, FullName TEXT, Country TEXT, Email TEXT"
    table(db, "Customer", columns, numbered(customers))
    orders, items = [], []
    for number, day in enumerate(days(rng, 1200, "2023-01-01", "2025-08-31"), 1):
        status = "Refunded" if rng.random() < 0.06 else "Paid"
        orders.append((skewed(rng, 134), day, rng.choice(["Card", "Card", "PayPal", "Gift Card"]), status))
        for track in sorted({skewed(rng, 190) for _ in range(rng.randint(1, 5))}):
            kind = rng.choice(["MP3", "MP3", "FLAC"])
            items.append((number, track, kind, round(tracks[track - 1][4] + (0.5 if kind == "FLAC" else 0), 2)))
    columns = """PurchaseId INTEGER PRIMARY KEY, CustomerId INTEGER REFERENCES Customer, PurchaseDate TEXT,
        PaymentMethod TEXT, Status TEXT"""
    table(db, "Purchase", columns, numbered(orders))
    columns = """DownloadId INTEGER PRIMARY KEY, PurchaseId INTEGER REFERENCES Purchase,
        TrackId INTEGER REFERENCES Track, Format TEXT, PricePaid REAL"""
    table(db, "Download", columns, numbered(items))


def carparts(db, rng):
    depots = [(name,) for name in ["Leeds", "Bristol", "Glasgow", "Coventry"]]
    table(db, "whs", "whs_id INTEGER PRIMARY KEY, whs_nm TEXT", numbered(depots))
    table(db, "sales_rep", "rep_id INTEGER PRIMARY KEY, rep_nm TEXT", numbered([(name,) for name in people(rng, 7)]))
    makers = [(name, rng.randint(3, 30)) for name in ["Brakon", "Voltra", "Filtex", "Meridian", "Torqline"]]
    table(db, "supp", "supp_id INTEGER PRIMARY KEY, supp_nm TEXT, lead_days INTEGER", numbered(makers))
    trades = {"Motors": "Dealer", "Garage": "Garage", "Autocare": "Garage", "Logistics": "Fleet", "Spares": "Retailer"}
    customers = [
        (f"{name} {trade}", kind, rng.choice([None, 5000, 10000, 15000, 25000, 40000]))
        for name in LAST
        for trade, kind in trades.items()
    ]
    rng.shuffle(customers)
    table(db, "cust", "cust_id INTEGER PRIMARY KEY, cust_nm TEXT, cust_typ TEXT, cr_lim REAL", numbered(customers))
    ranges = {
        "Brakes": (35, "Brake Pad,Brake Disc,Caliper"),
        "Filters": (9, "Oil Filter,Air Filter,Fuel Filter"),
        "Electrical": (70, "Battery,Alternator,Starter Motor"),
        "Suspension": (48, "Shock Absorber,Coil Spring,Control Arm"),
        "Engine": (55, "Timing Belt,Water Pump,Head Gasket"),
    }
    parts = [
        (f"{name} {series}", category, rng.randint(1, 5), round(cost * rng.uniform(0.6, 1.5), 2))
        for category, (cost, names) in ranges.items()
        for name in names.split(",")
        for series in ["A10", "B20", "C30", "D40"]
    ]
    rng.shuffle(parts)
    columns = "part_id INTEGER PRIMARY KEY, part_nm TEXT, cat TEXT, supp_id INTEGER REFERENCES supp, unit_cost REAL"
    table(db, "part", columns, numbered(parts))
    orders, lines = [], []
    for number, day in enumerate(days(rng, 1000, end="2025-09-30"), 1):
        status = "CANCELLED" if rng.random() < 0.07 else "SHIPPED"
        shipped = later(day, rng.choice([0, 1, 1, 2, 2, 3, 4, 6, 9])) if status == "SHIPPED" else None
        if shipped and shipped > "2025-09-30":
            status, shipped = "OPEN", None
        orders.append((skewed(rng, 66), rng.randint(1, 7), skewed(rng, 4), day, shipped, status))
        for part in sorted({skewed(rng, 56) for _ in range(rng.randint(1, 4))}):
            lines.append((number, part, rng.randint(1, 20), round(parts[part - 1][3] * rng.uniform(1.2, 1.7), 2)))
    columns = """ord_id INTEGER PRIMARY KEY, cust_id INTEGER REFERENCES cust, rep_id INTEGER REFERENCES sales_rep,
        whs_id INTEGER REFERENCES whs, ord_dt TEXT, ship_dt TEXT, stat TEXT"""
    table(db, "ord_hdr", columns, numbered(orders))
    columns = """ln_id INTEGER PRIMARY KEY, ord_id INTEGER REFERENCES ord_hdr, part_id INTEGER REFERENCES part,
        qty INTEGER, unit_prc REAL"""
    table(db, "ord_ln", columns, numbered(lines))
    stock = [(w, p, rng.randint(0, 180), rng.choice([15, 25, 40])) for w in range(1, 5) for p in range(1, 61)]
    columns = """whs_id INTEGER REFERENCES whs, part_id INTEGER REFERENCES part, qty_on_hand INTEGER,
        reord_lvl INTEGER, PRIMARY KEY (whs_id, part_id)"""
    table(db, "stk", columns, stock)


def property_firm(db, rng):
    estates = [
        ("翠湖花园", "杭州"),
        ("金桂苑", "杭州"),
        ("滨江华庭", "南京"),
        ("紫金雅居", "南京"),
        ("枫桥名邸", "苏州"),
        ("阳光新城", "苏州"),
    ]
    table(db, "小区", "小区编号 INTEGER PRIMARY KEY, 小区名称 TEXT, 城市 TEXT", numbered(estates))
    given = "伟 芳 建国 秀英 磊 静 志强 丽娟 晓明 婷 海燕 俊杰".split()
    names = rng.sample([family + name for family in "王李张刘陈杨赵黄周吴徐孙" for name in given], 128)
    owners = [(name, None if rng.random() < 0.08 else f"1390000{i:04d}") for i, name in enumerate(names[:120])]
    table(db, "业主", "业主编号 INTEGER PRIMARY KEY, 姓名 TEXT, 联系电话 TEXT", numbered(owners))
    staff = [(name, ["工程一组", "工程二组"][i % 2]) for i, name in enumerate(names[120:])]
    table(db, "维修员", "维修员编号 INTEGER PRIMARY KEY, 姓名 TEXT, 班组 TEXT", numbered(staff))
    homes = [
        (
            f"{i // 12 + 1}栋{i % 12 + 1}01",
            skewed(rng, 6),
            i + 1 if i < 120 else rng.randint(1, 40),
            rng.choices(["住宅", "商铺", "写字间"], [7, 2, 1])[0],
            round(rng.uniform(48, 180), 1),
            rng.choices(["自住", "出租", "空置"], [5, 3, 2])[0],
        )
        for i in range(150)
    ]
    columns = """房屋编号 INTEGER PRIMARY KEY, 房号 TEXT, 小区编号 INTEGER REFERENCES 小区,
        业主编号 INTEGER REFERENCES 业主, 房屋类型 TEXT, 建筑面积 REAL, 使用状态 TEXT"""
    table(db, "房屋", columns, numbered(homes))
    bills = []
    for month in range(18):
        day = f"{2024 + month // 12}-{month % 12 + 1:02d}-01"
        for number, home in enumerate(homes, 1):
            fees = {"物业费": home[4] * (2.8 if home[3] == "住宅" else 5.5) * (1.06 if month > 11 else 1)}
            if number % 4 == 0:
                fees["停车费"] = 300
            if rng.random() < 0.2:
                fees["公摊水电费"] = rng.uniform(30, 160)
            for kind, amount in fees.items():
                status = rng.choices(["已缴", "未缴", "作废"], [92, 70 if number % 17 == 0 else 5, 2])[0]
                paid = later(day, rng.randint(0, 27)) if status == "已缴" else None
                bills.append((number, day, kind, round(amount, 2), status, paid))
    columns = """账单编号 INTEGER PRIMARY KEY, 房屋编号 INTEGER REFERENCES 房屋, 账单日期 TEXT, 费用类型 TEXT,
        金额 REAL, 缴费状态 TEXT, 缴费日期 TEXT"""
    table(db, "账单", columns, numbered(bills))
    jobs = []
    for day in days(rng, 700):
        status = rng.choices(["已完成", "处理中", "已取消"], [88, 5, 7])[0]
        finished = min(later(day, rng.randint(0, 8)), "2025-06-30")
        result = (finished, round(rng.uniform(40, 900), 2), rng.choice([None, 2, 3, 4, 4, 5, 5]))
        kind = ["水管", "电路", "门窗", "空调", "墙面"][skewed(rng, 5) - 1]
        job = (skewed(rng, 144), rng.randint(1, 8), day, kind, status)
        jobs.append(job + (result if status == "已完成" else (None, None, None)))
    columns = """工单编号 INTEGER PRIMARY KEY, 房屋编号 INTEGER REFERENCES 房屋, 维修员编号 INTEGER REFERENCES 维修员,
        报修日期 TEXT, 报修类别 TEXT, 工单状态 TEXT, 完成日期 TEXT, 维修费用 REAL, 满意度评分 INTEGER"""
    table(db, "报修工单", columns, numbered(jobs))


def main():
    out = Path(sys.argv[1])
    out.mkdir(parents=True, exist_ok=True)
    builders = {"garden": garden, "bikehire": bikehire, "music": music, "carparts": carparts, "property": property_firm}
    for seed, (name, build) in enumerate(builders.items(), 2500):
        path = out / f"{name}.sqlite"
        path.unlink(missing_ok=True)
        db = sqlite3.connect(path)
        build(db, random.Random(seed))
        db.commit()
        db.close()


if __name__ == "__main__":
    main()
