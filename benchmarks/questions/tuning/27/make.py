"""Build five small everyday SQLite databases in the folder given as the first argument."""

import random
import sqlite3
import sys
from datetime import date, timedelta
from pathlib import Path

FIRST = ["Anna", "Ben", "Carla", "David", "Elena", "Farid", "Grace", "Hugo", "Iris", "Jonas", "Kate", "Luis", "Maya"]
LAST = ["Adams", "Baker", "Chen", "Diaz", "Evans", "Fisher", "Gupta", "Hill", "Ito", "Jones", "Khan", "Lopez", "Moore"]


def day(rng, start, end):
    return start + timedelta(days=rng.randint(0, (end - start).days))


def pick(rng, weights):
    return rng.choices(list(weights), list(weights.values()))[0]


def names(rng, count):
    return rng.sample([f"{first} {last}" for first in FIRST for last in LAST], count)


def table(con, name, columns, rows):
    con.execute(f'CREATE TABLE "{name}" ({columns})')
    rows = [[str(value) if isinstance(value, date) else value for value in row] for row in rows]
    con.executemany(f'INSERT INTO "{name}" VALUES ({", ".join("?" * len(rows[0]))})', rows)


def bakery(con, rng):
    products = [
        ("Sourdough Loaf", "Bread", 5.2, 1.6, 48),
        ("Baguette", "Bread", 2.1, 0.55, 80),
        ("Rye Loaf", "Bread", 4.6, 1.4, 24),
        ("Croissant", "Pastry", 1.9, 0.6, 110),
        ("Cinnamon Roll", "Pastry", 3.1, 0.85, 52),
        ("Apple Turnover", "Pastry", 2.8, 0.9, 30),
        ("Carrot Cake", "Cake", 4.2, 1.3, 20),
        ("Cheesecake", "Cake", 4.8, 1.8, 26),
        ("Spinach Quiche", "Savoury", 5.5, 2.2, 22),
        ("Sausage Roll", "Savoury", 3.4, 1.15, 42),
    ]
    rows = []
    for offset in range(547):
        when = date(2024, 1, 1) + timedelta(days=offset)
        weather = pick(rng, {"Sunny": 4, "Cloudy": 4, "Rainy": 3})
        for shop, size in {"High Street": 1.2, "Station": 1.0, "Riverside": 0.7}.items():
            for product, category, price, cost, batch in rng.sample(products, 3):
                baked = round(batch * size * rng.uniform(0.8, 1.2) * (1.25 if when.weekday() > 4 else 1))
                wasted = int(baked * rng.uniform(0, 0.26 if weather == "Rainy" else 0.16))
                sold = baked - wasted
                reason = pick(rng, {"Unsold": 70, "Burnt": 12, "Damaged": 9, "Underproofed": 5, None: 4})
                charged = round(price + (0.2 if when.year == 2025 else 0), 2)
                rows.append(
                    (
                        when,
                        when.strftime("%A"),
                        shop,
                        product,
                        category,
                        baked,
                        sold,
                        wasted,
                        reason if wasted else None,
                        charged,
                        cost,
                        round(sold * charged, 2),
                        weather,
                    )
                )
    table(
        con,
        "Daily Sales",
        '"Date" TEXT, "Weekday" TEXT, "Shop" TEXT, "Product" TEXT, "Category" TEXT, "Qty Baked" INTEGER, '
        '"Qty Sold" INTEGER, "Qty Wasted" INTEGER, "Waste Reason" TEXT, "Unit Price (EUR)" REAL, '
        '"Unit Cost (EUR)" REAL, "Sales (EUR)" REAL, "Weather" TEXT',
        rows,
    )


def solar(con, rng):
    end = date(2025, 8, 29)
    cities = {"Phoenix": 8, "Tucson": 5, "Mesa": 4, "Tempe": 3, "Chandler": 2, "Flagstaff": 1}
    sources = {"Referral": 5, "Website": 7, "Door to door": 3, "Home show": 2, None: 1}
    customers = [
        (i, name, pick(rng, cities), pick(rng, {"Residential": 5, "Commercial": 1}), pick(rng, sources))
        for i, name in enumerate(names(rng, 165), 1)
    ]
    crews = [(1, "Falcon", "Rosa Vega"), (2, "Coyote", "Tom Reed"), (3, "Saguaro", "Nina Park"), (4, "Bobcat", "Al Wu")]
    panels = [(1, "Qcells", "Q.PEAK 400", 400), (2, "REC", "Alpha 430", 430), (3, "Jinko", "Tiger 420", 420)]
    panels += [(4, "REC", "TwinPeak 370", 370), (5, "Trina", "Vertex 500", 500)]
    jobs, payments, calls = [], [], []
    for job in range(1, 381):
        customer, panel = rng.choice(customers), rng.choice(panels)
        signed = day(rng, date(2023, 3, 1), end)
        count = rng.randint(40, 150) if customer[3] == "Commercial" else rng.randint(10, 32)
        size, battery = count * panel[3] / 1000, int(rng.random() < 0.3)
        price = round(size * rng.uniform(2300, 3000) + battery * 9500)
        installed = signed + timedelta(days=rng.randint(20, 95))
        status = "cancelled" if rng.random() < 0.09 else "completed" if installed <= end else "scheduled"
        crew = rng.randint(1, 4)
        done = installed if status == "completed" else None
        jobs.append((job, customer[0], crew, panel[0], signed, done, status, count, size, battery, price))
        if status == "cancelled":
            continue
        methods = {"Bank transfer": 5, "Card": 2, "Check": 2, "Loan": 3}
        deposit = round(price * 0.2)
        payments.append((len(payments) + 1, job, signed, deposit, pick(rng, methods)))
        if done and rng.random() < 0.94:
            paid = min(end, done + timedelta(days=rng.randint(0, 30)))
            payments.append((len(payments) + 1, job, paid, price - deposit, pick(rng, methods)))
        while done and rng.random() < 0.3:
            issue = pick(rng, {"Inverter fault": 6, "Monitoring offline": 4, "Roof leak": 2, "Cracked panel": 1})
            opened = day(rng, done, end)
            closed = opened + timedelta(days=rng.randint(1, 20))
            closed = closed if closed <= end and rng.random() < 0.93 else None
            calls.append((len(calls) + 1, job, opened, closed, issue, rng.randint(60, 1400) if closed else None))
    key, job_key = "id INTEGER PRIMARY KEY", "job_id INTEGER REFERENCES jobs(id)"
    table(con, "customers", f"{key}, name TEXT, city TEXT, customer_type TEXT, lead_source TEXT", customers)
    table(con, "crews", f"{key}, name TEXT, foreman TEXT", crews)
    table(con, "panel_models", f"{key}, brand TEXT, model TEXT, watts INTEGER", panels)
    table(
        con,
        "jobs",
        f"{key}, customer_id INTEGER REFERENCES customers(id), crew_id INTEGER REFERENCES crews(id), "
        "panel_model_id INTEGER REFERENCES panel_models(id), signed_date TEXT, install_date TEXT, status TEXT, "
        "panel_count INTEGER, system_kw REAL, has_battery INTEGER, contract_price REAL",
        jobs,
    )
    table(con, "payments", f"{key}, {job_key}, paid_date TEXT, amount REAL, method TEXT", payments)
    columns = f"{key}, {job_key}, opened_date TEXT, closed_date TEXT, issue TEXT, repair_cost REAL"
    table(con, "service_calls", columns, calls)


def expenses(con, rng):
    end = date(2025, 9, 30)
    budgets = {"Sales": 250000, "Engineering": 85000, "Marketing": 60000, "Finance": 70000, "Operations": 55000}
    depts = [(i, name, budget) for i, (name, budget) in enumerate(budgets.items(), 1)]
    staff = [
        (i, name, pick(rng, {1: 6, 2: 4, 3: 3, 4: 2, 5: 3}), pick(rng, {"Staff": 6, "Manager": 3, "Director": 1}))
        for i, name in enumerate(names(rng, 64), 1)
    ]
    cities = {"London": 7, "New York": 6, "Berlin": 5, "Singapore": 4, "Shanghai": 3, "Tokyo": 2, "Paris": 3}
    costs = {"Airfare": (180, 1900), "Hotel": (140, 1300), "Meals": (20, 260), "Taxi": (12, 140), "Rail": (25, 240)}
    claims, lines = [], []
    for claim in range(1001, 1701):
        submitted = day(rng, date(2024, 1, 3), end)
        status = pick(rng, {"PAID": 84, "REJECTED": 9, "PENDING": 3})
        paid = submitted + timedelta(days=rng.randint(4, 28))
        if status == "PAID" and paid > end:
            status = "PENDING"
        total = 0
        for category in rng.sample(list(costs), rng.randint(2, 4)):
            amount = round(rng.uniform(*costs[category]), 2)
            total += amount
            lines.append((len(lines) + 1, claim, category, amount, pick(rng, {"Y": 12, "N": 1})))
        purpose = pick(rng, {"Client visit": 9, "Conference": 5, "Training": 3, "Internal meeting": 4, None: 1})
        claims.append(
            (
                claim,
                rng.randint(1, 60),
                submitted,
                pick(rng, cities),
                purpose,
                rng.randint(1, 8),
                status,
                paid if status == "PAID" else None,
                round(total, 2),
            )
        )
    table(con, "dept", "dept_id INTEGER PRIMARY KEY, dept_nm TEXT, ann_trvl_bdgt REAL", depts)
    table(con, "emp", "emp_id INTEGER PRIMARY KEY, emp_nm TEXT, dept_id INTEGER, job_lvl TEXT", staff)
    table(
        con,
        "clm_hdr",
        "clm_no INTEGER PRIMARY KEY, emp_id INTEGER, sub_dt TEXT, dest_cty TEXT, trip_purp TEXT, trip_days INTEGER, "
        "clm_sts TEXT, pd_dt TEXT, tot_amt REAL",
        claims,
    )
    table(con, "clm_ln", "ln_id INTEGER PRIMARY KEY, clm_no INTEGER, exp_cat TEXT, amt REAL, rcpt_flg TEXT", lines)


def game(con, rng):
    start, end = date(2024, 1, 1), date(2025, 7, 31)
    days = [start + timedelta(days=i) for i in range((end - start).days + 1)]
    dates = [(int(d.strftime("%Y%m%d")), d, d.year, (d.month + 2) // 3, d.month, int(d.weekday() > 4)) for d in days]
    countries = {"United States": 9, "Japan": 6, "Germany": 4, "Brazil": 3, "South Korea": 3, "Canada": 2}
    channels = {"Organic": 8, "TikTok": 4, "Facebook": 4, "Google Ads": 3, None: 1}
    players = [
        (
            i,
            f"{rng.choice(['Dragon', 'Pixel', 'Shadow', 'Lucky', 'Nova'])}{i + 100}",
            pick(rng, countries),
            pick(rng, {"iOS": 4, "Android": 5}),
            pick(rng, channels),
            day(rng, start, end),
            rng.randint(1, 80),
        )
        for i in range(1, 801)
    ]
    items = [
        (1, "Handful of Gems", "Gems", 0.99),
        (2, "Bag of Gems", "Gems", 4.99),
        (3, "Chest of Gems", "Gems", 49.99),
        (4, "Starter Pack", "Bundle", 2.99),
        (5, "Legend Bundle", "Bundle", 29.99),
        (6, "Battle Pass", "Pass", 9.99),
        (7, "Monthly VIP", "Pass", 6.99),
        (8, "Frost Knight Skin", "Skin", 12.99),
        (9, "Neon Fox Skin", "Skin", 7.99),
        (10, "Energy Refill", "Booster", 1.99),
    ]
    payers = rng.sample(players, 430)
    appetite = [rng.lognormvariate(0, 1) for _ in payers]
    purchases = []
    for i, player in enumerate(rng.choices(payers, appetite, k=3200), 1):
        item = rng.choices(items, [10, 8, 2, 5, 2, 7, 4, 3, 3, 7])[0]
        discount = pick(rng, {0: 8, 20: 2, 50: 1})
        when = int(day(rng, player[5], end).strftime("%Y%m%d"))
        status = pick(rng, {"completed": 92, "refunded": 5, "failed": 3})
        purchases.append((i, when, player[0], item[0], discount, round(item[3] * (1 - discount / 100), 2), status))
    columns = "date_key INTEGER PRIMARY KEY, full_date TEXT, year INTEGER, quarter INTEGER, month INTEGER"
    table(con, "dim_date", f"{columns}, is_weekend INTEGER", dates)
    table(
        con,
        "dim_player",
        "player_key INTEGER PRIMARY KEY, nickname TEXT, country TEXT, platform TEXT, acquisition_channel TEXT, "
        "install_date TEXT, level INTEGER",
        players,
    )
    table(con, "dim_item", "item_key INTEGER PRIMARY KEY, item_name TEXT, item_type TEXT, list_price_usd REAL", items)
    table(
        con,
        "fact_purchase",
        "purchase_id INTEGER PRIMARY KEY, date_key INTEGER REFERENCES dim_date(date_key), "
        "player_key INTEGER REFERENCES dim_player(player_key), item_key INTEGER REFERENCES dim_item(item_key), "
        "discount_pct INTEGER, amount_usd REAL, status TEXT",
        purchases,
    )


def tutoring(con, rng):
    start, end = date(2024, 2, 1), date(2025, 6, 30)
    given = ["子涵", "浩然", "欣怡", "宇轩", "雨桐", "俊杰", "思琪", "一诺", "明哲", "佳宁", "天佑", "若曦"]
    pupils = rng.sample([family + name for family in "王李张刘陈杨赵黄周吴徐孙" for name in given], 140)
    grades = ["五年级", "六年级", "初一", "初二", "初三", "高一", "高二"]
    campuses, sources = {"城东校区": 5, "城西校区": 3, "高新校区": 4}, {"转介绍": 5, "地推": 2, "抖音": 3, None: 1}
    students = [
        (
            i,
            name,
            rng.choice("男女"),
            rng.choice(grades),
            pick(rng, campuses),
            pick(rng, sources),
            day(rng, start, date(2025, 5, 20)),
        )
        for i, name in enumerate(pupils, 1)
    ]
    staff = ["林芳", "郭伟", "何静", "高翔", "罗敏", "郑凯", "梁雪", "谢军", "宋洁", "唐磊"]
    subjects = ["数学", "数学", "数学", "英语", "英语", "英语", "语文", "语文", "物理", "化学"]
    teachers = [(i + 1, name, subjects[i], "兼职" if i % 3 == 2 else "全职") for i, name in enumerate(staff)]
    lessons, fees = [], []
    for i in range(1, 3001):
        student = rng.choice(students[:136])
        status = pick(rng, {"出勤": 88, "请假": 8, "缺勤": 4})
        score = rng.randint(52, 100) if status == "出勤" and rng.random() < 0.7 else None
        hours = rng.choice([1, 1.5, 2])
        lessons.append((i, day(rng, student[6], end), student[0], rng.randint(1, 10), hours, status, score))
    for i in range(1, 481):
        student, hours = rng.choice(students), rng.choice([10, 10, 20, 30])
        fees.append(
            (
                i,
                day(rng, student[6], end),
                student[0],
                rng.choice(subjects),
                hours,
                hours * rng.randint(140, 260),
                pick(rng, {"微信": 6, "支付宝": 4, "银行卡": 2, "现金": 1}),
                pick(rng, {"已缴费": 14, "已退费": 1}),
            )
        )
    columns = "学号 INTEGER PRIMARY KEY, 姓名 TEXT, 性别 TEXT, 年级 TEXT, 校区 TEXT, 来源渠道 TEXT, 报名日期 TEXT"
    table(con, "学生", columns, students)
    table(con, "教师", "教师编号 INTEGER PRIMARY KEY, 教师姓名 TEXT, 任教科目 TEXT, 聘用类型 TEXT", teachers)
    table(
        con,
        "上课记录",
        "记录编号 INTEGER PRIMARY KEY, 上课日期 TEXT, 学号 INTEGER REFERENCES 学生(学号), "
        "教师编号 INTEGER REFERENCES 教师(教师编号), 课时 REAL, 考勤状态 TEXT, 测验分数 INTEGER",
        lessons,
    )
    table(
        con,
        "缴费记录",
        "缴费单号 INTEGER PRIMARY KEY, 缴费日期 TEXT, 学号 INTEGER REFERENCES 学生(学号), 科目 TEXT, "
        "购买课时 INTEGER, 金额 REAL, 支付方式 TEXT, 状态 TEXT",
        fees,
    )


def main():
    out = Path(sys.argv[1])
    out.mkdir(parents=True, exist_ok=True)
    for seed, build in enumerate([bakery, solar, expenses, game, tutoring], 2700):
        path = out / f"{build.__name__}.sqlite"
        path.unlink(missing_ok=True)
        con = sqlite3.connect(path)
        build(con, random.Random(seed))
        con.commit()
        con.close()


if __name__ == "__main__":
    main()
