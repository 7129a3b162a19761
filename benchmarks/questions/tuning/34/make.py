"""Build the fleet, market, rentals, tracker and wholesale datasets: python make.py OUT."""

import random
import sqlite3
import sys
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
Row = tuple[object, ...]
FIRST = (
    "Anna Ben Carla Dev Elena Farid Grace Hugo Ines Jamal Kate Liam Mei Noah Olga Pablo Rosa Sam Tara Yusuf"
).split()
LAST = (
    "Adams Baker Costa Diaz Evans Fischer Gupta Hall Ito Jones Khan Lopez Moore Novak Okafor Park Reed Silva"
).split()


def table(db: sqlite3.Connection, name: str, columns: str, rows: Sequence[Row]) -> None:
    db.execute(f'CREATE TABLE "{name}" ({columns})')
    db.executemany(f'INSERT INTO "{name}" VALUES ({",".join("?" * len(rows[0]))})', rows)


def pick(rng: random.Random, weights: dict[T, int]) -> T:
    return rng.choices(list(weights), list(weights.values()))[0]


def skewed(rng: random.Random, items: Sequence[T]) -> T:
    """Choose an item, the early ones more often."""
    return rng.choices(items, [(i + 3) ** -0.7 for i in range(len(items))])[0]


def maybe(rng: random.Random, value: T, missing: float) -> T | None:
    return None if rng.random() < missing else value


def people(rng: random.Random, count: int) -> list[str]:
    return rng.sample([f"{first} {last}" for first in FIRST for last in LAST], count)


def days(rng: random.Random, count: int, end: date) -> list[date]:
    """Sorted days over two years, slightly denser towards the end, the last being `end`."""
    return sorted([end - timedelta(int(730 * rng.random() ** 1.12)) for _ in range(count - 1)] + [end])


def wholesale(db: sqlite3.Connection, rng: random.Random) -> None:
    products = [
        ("Basmati Rice 10kg", "Dry Goods", 24.5, 10),
        ("Olive Oil 5L", "Oils", 38.9, 4.6),
        ("Mature Cheddar 5kg", "Dairy", 34.2, 5),
        ("French Fries 10kg", "Frozen", 17.8, 10),
        ("Coffee Beans 3kg", "Beverages", 46.0, 3),
        ("Plain Flour 16kg", "Dry Goods", 14.3, 16),
        ("Chicken Breast 5kg", "Frozen", 29.7, 5),
        ("Orange Juice 12x1L", "Beverages", 19.4, 12.5),
        ("Salted Butter 4kg", "Dairy", 31.6, 4),
        ("Sunflower Oil 20L", "Oils", 33.1, 18.4),
        ("Penne 6kg", "Dry Goods", 11.2, 6),
        ("Sparkling Water 24pk", "Beverages", 9.6, 12),
        ("Dish Soap 10L", "Cleaning", 15.9, 10.3),
        ("Garden Peas 6kg", "Frozen", 10.4, 6),
        ("Greek Yogurt 5kg", "Dairy", 16.7, 5),
        ("Floor Cleaner 5L", "Cleaning", 8.8, 5.2),
    ]
    reps = dict(zip(["North", "South", "East", "West", "Midlands"], people(rng, 5), strict=False))
    places = "Harbour Oakwood Riverside Kingsway Maple Station Bluebell Crown Meadow Abbey Summit Willow".split()
    customers = [
        (f"{place} {kind}", kind, rng.choice(list(reps)))
        for place in places
        for kind in ("Cafe", "Hotel", "Restaurant", "Grocer")
    ]
    rng.shuffle(customers)
    end = date(2025, 11, 18)
    rows: list[Row] = []
    for number, day in enumerate(days(rng, 1150, end), 10001):
        name, kind, region = skewed(rng, customers if day < date(2024, 12, 1) else customers[:-5])
        rep = reps[region] if rng.random() < 0.8 else rng.choice(list(reps.values()))
        delivered = day + timedelta(rng.choice([1, 1, 2, 2, 3, 4, 7]))
        status = pick(rng, {"Paid": 90, "Overdue": 10} if (end - day).days > 30 else {"Paid": 4, "Open": 6})
        for product, category, price, weight in dict.fromkeys(skewed(rng, products) for _ in range(rng.randint(1, 4))):
            cases, discount = int(rng.expovariate(1 / 12)) + 1, pick(rng, {0: 60, 5: 22, 10: 13, 15: 5})
            price = round(price * (1 + 0.04 * (day.year - 2023)), 2)
            rows.append(
                (
                    f"INV-{number}",
                    str(day),
                    name,
                    kind,
                    region,
                    rep,
                    product,
                    category,
                    cases,
                    price,
                    discount,
                    round(cases * price * (1 - discount / 100), 2),
                    round(cases * price * rng.uniform(0.62, 0.8), 2),
                    maybe(rng, round(cases * weight, 1), 0.02),
                    str(delivered) if delivered <= end else None,
                    status,
                )
            )
    table(
        db,
        "Sales Export",
        """"Invoice No." TEXT, "Invoice Date" TEXT, "Customer Name" TEXT, "Customer Type" TEXT,
        "Sales Region" TEXT, "Sales Rep" TEXT, "Item Description" TEXT, "Product Group" TEXT, "Qty (cases)" INTEGER,
        "Unit Price (£/case)" REAL, "Discount (%)" INTEGER, "Net Amount (£)" REAL, "COGS (£)" REAL,
        "Weight [kg]" REAL, "Delivered On" TEXT, "Payment Status" TEXT""",
        rows,
    )


def tracker(db: sqlite3.Connection, rng: random.Random) -> None:
    end = datetime(2025, 10, 22, 23, 59)
    projects = ["Web App", "Mobile App", "Billing", "Public API", "Data Pipeline", "Admin Console"]
    table(db, "projects", "id INTEGER PRIMARY KEY, name TEXT", list(enumerate(projects, 1)))
    table(
        db,
        "users",
        "id INTEGER PRIMARY KEY, full_name TEXT, team TEXT, is_active INTEGER",
        [
            (i, name, rng.choice(["Frontend", "Backend", "Platform", "QA"]), int(i % 9 != 0))
            for i, name in enumerate(people(rng, 28), 1)
        ],
    )
    areas = "login search export checkout dashboard notifications upload permissions reports settings".split()
    titles = {
        "bug": ["Crash in {}", "Timeout in {}", "Wrong data shown in {}", "Broken layout in {}"],
        "feature": ["Add filters to {}", "Add shortcuts to {}", "Offline mode for {}"],
        "task": ["Refactor {}", "Write tests for {}", "Document {}"],
    }
    issues: list[Row] = []
    logs: list[Row] = []
    comments: list[Row] = []
    for i, day in enumerate(days(rng, 1400, end.date()), 1):
        created = datetime(day.year, day.month, day.day, rng.randint(8, 18), rng.randrange(60))
        kind = pick(rng, {"bug": 50, "feature": 27, "task": 23})
        priority = pick(rng, {"low": 25, "medium": 43, "high": 24, "critical": 8})
        usual = {"low": 30, "medium": 16, "high": 8, "critical": 3}[priority]
        finish = created + timedelta(minutes=60 + int(rng.expovariate(1 / usual) * 1440))
        closed = finish <= end and rng.random() < 0.87
        status = "closed" if closed else pick(rng, {"open": 7, "in_progress": 3})
        assignee = maybe(rng, skewed(rng, range(1, 25)), 0.3 if status == "open" else 0)
        issues.append(
            (
                i,
                skewed(rng, range(1, 7)),
                rng.choice(titles[kind]).format(rng.choice(areas)),
                kind,
                priority,
                status,
                skewed(rng, range(28, 0, -1)),
                assignee,
                maybe(rng, rng.choice([1, 2, 3, 5, 8, 13]), 0.2),
                str(created),
                str(finish) if closed else None,
                pick(rng, {0: 88, 1: 9, 2: 2, 3: 1}),
            )
        )
        window = min(finish, end) - created
        for _ in range(rng.randint(0, 3) if status != "open" else 0):
            worked = (created + window * rng.random()).date()
            logs.append((len(logs) + 1, i, assignee, str(worked), rng.randint(1, 16) / 2))
        for _ in range(int(rng.expovariate(1 / 2))):
            body = rng.choice(["Can reproduce.", "Needs more detail.", "PR is up.", "Any update?", "Looks good."])
            when = str(created + window * rng.random())[:19]
            comments.append((len(comments) + 1, i, rng.randint(1, 28), body, when))
    table(
        db,
        "issues",
        """id INTEGER PRIMARY KEY, project_id INTEGER REFERENCES projects(id), title TEXT,
        issue_type TEXT, priority TEXT, status TEXT, reporter_id INTEGER REFERENCES users(id),
        assignee_id INTEGER REFERENCES users(id), story_points INTEGER, created_at TEXT, closed_at TEXT,
        reopen_count INTEGER""",
        issues,
    )
    table(
        db,
        "work_logs",
        """id INTEGER PRIMARY KEY, issue_id INTEGER REFERENCES issues(id),
        user_id INTEGER REFERENCES users(id), work_date TEXT, hours_spent REAL""",
        logs,
    )
    table(
        db,
        "comments",
        """id INTEGER PRIMARY KEY, issue_id INTEGER REFERENCES issues(id),
        author_id INTEGER REFERENCES users(id), body TEXT, created_at TEXT""",
        comments,
    )


def fleet(db: sqlite3.Connection, rng: random.Random) -> None:
    end = date(2025, 9, 24)
    models = [
        ("Ford", "Transit", "VAN"),
        ("Mercedes", "Sprinter", "VAN"),
        ("Toyota", "Corolla", "CAR"),
        ("Volvo", "FL", "TRK"),
        ("Ford", "Focus", "CAR"),
        ("Iveco", "Eurocargo", "TRK"),
    ]
    table(db, "dpt", "dpt_id INTEGER, dpt_nm TEXT", list(enumerate(["Leeds", "Bristol", "Glasgow", "Luton"], 1)))
    table(
        db,
        "drv",
        "drv_id INTEGER, drv_nm TEXT, hire_dt TEXT",
        [
            (i, name, str(date(2023, 9, 1) - timedelta(rng.randrange(2500))))
            for i, name in enumerate(people(rng, 32), 1)
        ],
    )
    vehicles: list[Row] = []
    for i in range(1, 46):
        make, model, kind = skewed(rng, models)
        year = rng.randint(2016, 2023)
        plate = f"{rng.choice(['YK', 'WR', 'SG', 'KL'])}{year % 100} {''.join(rng.sample('ABCDEFGHJKLMNP', 3))}"
        odometer = (2025 - year) * rng.randint(17000, 34000)
        vehicles.append((i, plate, make, model, kind, year, skewed(rng, range(1, 5)), odometer))
    table(
        db,
        "veh",
        """veh_id INTEGER, reg_no TEXT, mk TEXT, mdl TEXT, veh_typ TEXT, mfg_yr INTEGER, dpt_id INTEGER,
        odo_km INTEGER""",
        vehicles,
    )
    trips: list[Row] = []
    for i, day in enumerate(days(rng, 3000, end), 1):
        km = round(rng.lognormvariate(4.7, 0.65), 1)
        vehicle = skewed(rng, range(1, 46 if day.year < 2025 else 42))
        minutes = maybe(rng, int(km / rng.uniform(40, 80) * 60), 0.03)
        trips.append((i, vehicle, skewed(rng, range(1, 30)), str(day), km, minutes))
    table(
        db,
        "trp",
        """trp_id INTEGER, veh_id INTEGER, drv_id INTEGER, trp_dt TEXT, dist_km REAL,
        dur_min INTEGER""",
        trips,
    )
    fills: list[Row] = []
    for i, day in enumerate(days(rng, 900, end), 1):
        vehicle = skewed(rng, range(1, 46 if day.year < 2025 else 42))
        litres = round({"CAR": 35, "VAN": 58, "TRK": 115}[str(vehicles[vehicle - 1][4])] * rng.uniform(0.6, 1.3), 1)
        fills.append((i, vehicle, str(day), litres, round(litres * rng.uniform(1.38, 1.62), 2)))
    table(db, "fuel_txn", "txn_id INTEGER, veh_id INTEGER, txn_dt TEXT, qty_ltr REAL, amt REAL", fills)
    costs = {"SERVICE": 240, "TYRES": 380, "REPAIR": 760, "BRAKES": 310, "MOT": 55}
    jobs: list[Row] = []
    for i, day in enumerate(days(rng, 380, end), 1):
        job = skewed(rng, list(costs))
        garage = maybe(rng, skewed(rng, ["FleetCare", "AutoFix", "Miller Motors", "QuickLane"]), 0.04)
        cost = round(costs[job] * rng.lognormvariate(0, 0.4), 2)
        jobs.append((i, rng.randint(1, 45), str(day), job, garage, cost, rng.randint(1, 36)))
    table(
        db,
        "mnt",
        """mnt_id INTEGER, veh_id INTEGER, svc_dt TEXT, mnt_typ TEXT, vndr_nm TEXT, cst_amt REAL,
        dwn_hrs INTEGER""",
        jobs,
    )


def rentals(db: sqlite3.Connection, rng: random.Random) -> None:
    end = date(2025, 12, 16)
    estates = [
        ("浦东", "阳光花园", 98),
        ("闵行", "春申雅苑", 72),
        ("徐汇", "梧桐公寓", 128),
        ("浦东", "滨江名邸", 135),
        ("杨浦", "学府新村", 86),
        ("宝山", "绿洲家园", 58),
        ("静安", "锦华里", 148),
        ("闵行", "金色港湾", 77),
        ("徐汇", "桂林小筑", 108),
        ("杨浦", "江湾新城", 95),
        ("宝山", "顾村嘉苑", 54),
        ("静安", "延平大厦", 139),
    ]
    agents = "王磊 李娜 张伟 陈静 刘洋 赵敏 周杰 吴芳 孙浩".split()
    rows: list[Row] = []
    for i, day in enumerate(days(rng, 1300, end), 1):
        district, estate, rate = skewed(rng, estates)
        layout = pick(rng, {"一室一厅": 32, "两室一厅": 38, "三室两厅": 18, "开间": 12})
        area = round({"开间": 30, "一室一厅": 48, "两室一厅": 74, "三室两厅": 112}[layout] * rng.uniform(0.8, 1.2), 1)
        rent = int(round(area * rate * rng.uniform(0.85, 1.15), -1))
        signed = day + timedelta(1 + int(rng.expovariate(1 / 21)))
        let = signed <= end and rng.random() < 0.88
        status = "已出租" if let else "待出租" if (end - day).days < 120 else "已下架"
        tenant = rng.choice("王李张刘陈杨黄赵周吴徐马") + "".join(rng.sample("子文明华欣雨晓佳俊宇婷凯", 2))
        deal = (str(signed), tenant, pick(rng, {6: 15, 12: 65, 24: 20}), rent * rng.choice([1, 2]), rent * 35 / 100)
        rows.append(
            (
                f"SH{i:05}",
                district,
                estate,
                layout,
                area,
                rng.randint(1, 28),
                maybe(rng, pick(rng, {"精装": 5, "简装": 4, "毛坯": 1}), 0.03),
                pick(rng, {"是": 6, "否": 4}),
                rent,
                skewed(rng, agents),
                str(day),
                int(rng.expovariate(1 / 5)) + int(let),
                status,
                *(deal if let else (None,) * 5),
            )
        )
    table(
        db,
        "租房台账",
        """"房源编号" TEXT, "区域" TEXT, "小区名称" TEXT, "户型" TEXT, "面积(㎡)" REAL, "楼层" INTEGER,
        "装修情况" TEXT, "是否近地铁" TEXT, "月租金(元)" INTEGER, "经纪人" TEXT, "挂牌日期" TEXT, "带看次数" INTEGER,
        "状态" TEXT, "签约日期" TEXT, "租客姓名" TEXT, "租期(月)" INTEGER, "押金(元)" INTEGER, "中介费(元)" REAL""",
        rows,
    )


def market(db: sqlite3.Connection, rng: random.Random) -> None:
    end = date(2025, 8, 20)
    countries = ["Germany", "France", "Spain", "Italy", "Poland", "Sweden"]
    brands = "Nordic Urban Golden Pine Velvet Copper".split()
    shops = [f"{brand} {suffix}" for brand in brands for suffix in ("Goods", "Co", "Depot", "Lane")]
    rng.shuffle(shops)
    table(
        db,
        "Sellers",
        "SellerId INTEGER PRIMARY KEY, ShopName TEXT, Country TEXT, IsVerified INTEGER",
        [(i, name, skewed(rng, countries), int(rng.random() < 0.7)) for i, name in enumerate(shops, 1)],
    )
    joined = [day - timedelta(20) for day in days(rng, 340, end)]
    table(
        db,
        "Buyers",
        "BuyerId INTEGER PRIMARY KEY, FullName TEXT, Country TEXT, SignupDate TEXT",
        [
            (i + 1, name, maybe(rng, skewed(rng, countries), 0.02), str(joined[i]))
            for i, name in enumerate(people(rng, 340))
        ],
    )
    goods = {
        "Electronics": (85, "Headphones Speaker Keyboard Webcam"),
        "Home": (42, "Lamp Rug Vase Kettle"),
        "Fashion": (55, "Jacket Scarf Sneakers Handbag"),
        "Sports": (38, "Racket Helmet Dumbbell Tent"),
        "Toys": (22, "Puzzle Robot Kite Doll"),
    }
    catalogue = [
        (f"{style} {noun}", category, round(price * rng.lognormvariate(0, 0.4), 2))
        for category, (price, nouns) in goods.items()
        for noun in nouns.split()
        for style in ("Classic", "Compact", "Premium", "Eco", "Vintage")
    ]
    rng.shuffle(catalogue)
    table(
        db,
        "Products",
        """ProductId INTEGER PRIMARY KEY, SellerId INTEGER REFERENCES Sellers(SellerId),
        Title TEXT, Category TEXT, ListPrice REAL, StockQty INTEGER""",
        [(i, rng.randint(1, 22), *item, max(0, rng.randint(-12, 120))) for i, item in enumerate(catalogue, 1)],
    )
    orders: list[Row] = []
    items: list[Row] = []
    reviews: list[Row] = []
    for i, day in enumerate(days(rng, 1900, end), 1):
        buyer = rng.randint(1, sum(signup <= day for signup in joined))
        arrived = day + timedelta(rng.randint(2, 10))
        status = pick(rng, {"Delivered": 92, "Cancelled": 8}) if arrived <= end else "Shipped"
        total = 0.0
        for product in dict.fromkeys(skewed(rng, range(1, 95)) for _ in range(pick(rng, {1: 6, 2: 3, 3: 1}))):
            quantity, price = pick(rng, {1: 75, 2: 18, 3: 7}), catalogue[product - 1][2]
            items.append((len(items) + 1, i, product, quantity, price))
            total += quantity * price
            if status == "Delivered" and rng.random() < 0.35:
                stars = pick(rng, {5: 45, 4: 30, 3: 12, 2: 6, 1: 7})
                reviews.append((len(reviews) + 1, product, buyer, stars, str(min(end, arrived + timedelta(3)))))
        payment = pick(rng, {"Card": 52, "PayPal": 28, "BankTransfer": 12, "GiftCard": 8})
        delivered = str(arrived) if status == "Delivered" else None
        orders.append((i, buyer, str(day), status, payment, round(total, 2), delivered))
    table(
        db,
        "Orders",
        """OrderId INTEGER PRIMARY KEY, BuyerId INTEGER REFERENCES Buyers(BuyerId), OrderDate TEXT,
        OrderStatus TEXT, PaymentMethod TEXT, TotalAmount REAL, DeliveredDate TEXT""",
        orders,
    )
    table(
        db,
        "OrderItems",
        """OrderItemId INTEGER PRIMARY KEY, OrderId INTEGER REFERENCES Orders(OrderId),
        ProductId INTEGER REFERENCES Products(ProductId), Quantity INTEGER, UnitPrice REAL""",
        items,
    )
    table(
        db,
        "Reviews",
        """ReviewId INTEGER PRIMARY KEY, ProductId INTEGER REFERENCES Products(ProductId),
        BuyerId INTEGER REFERENCES Buyers(BuyerId), Rating INTEGER, ReviewDate TEXT""",
        reviews,
    )


def main(out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for build in (wholesale, tracker, fleet, rentals, market):
        path = out / f"{build.__name__}.sqlite"
        path.unlink(missing_ok=True)
        db = sqlite3.connect(path)
        build(db, random.Random(f"r8-{build.__name__}"))
        db.commit()
        db.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
