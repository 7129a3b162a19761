"""Build the five business databases of wordy set 23: python make.py OUT."""

import random
import sqlite3
import sys
from datetime import date, timedelta
from pathlib import Path

FIRST = (
    "Anna Ben Carla Dev Elena Farid Grace Hugo Ines Jonas Kira Liam Maya Noah Olga Pedro Rosa Sam Tara Victor".split()
)
LAST = "Adler Brooks Costa Dunn Evans Fischer Gupta Hale Ito Jensen Khan Lopez Moreau Novak Okafor Price".split()
STEMS = "Alder Beacon Cedar Delta Ember Falcon Granite Harbor Ivory Juniper Kestrel Linden Maple Orion Pioneer".split()


def names(rng, count, left=FIRST, right=LAST, gap=" "):
    return rng.sample([a + gap + b for a in left for b in right], count)


def day(rng, start, end):
    return start + timedelta(rng.randint(0, (end - start).days))


def days(rng, count, start, end):
    return sorted(day(rng, start, end) for _ in range(count))


def pick(rng, weights):
    return rng.choices(list(weights), list(weights.values()))[0]


def table(db, name, columns, rows):
    db.execute(f'CREATE TABLE "{name}" ({columns})')
    rows = [[str(value) if isinstance(value, date) else value for value in row] for row in rows]
    db.executemany(f'INSERT INTO "{name}" VALUES ({", ".join("?" * len(rows[0]))})', rows)


def office_wholesale(db, rng):
    end = date(2025, 6, 30)
    catalogue = {
        "Paper": {"A4 Copy Paper": 24, "A3 Copy Paper": 38, "Legal Pads": 15, "Sticky Notes": 9, "Card Stock": 19},
        "Writing": {"Ballpoint Pens": 8, "Gel Pens": 14, "Highlighters": 7, "Board Markers": 12, "Fountain Pen": 42},
        "Filing": {"Ring Binders": 21, "Hanging Folders": 17, "Archive Boxes": 26, "Dividers": 6, "Clipboards": 11},
        "Printer Supplies": {"Black Toner": 68, "Cyan Toner": 84, "Ink Pack": 39, "Drum Unit": 97, "Fax Ribbon": 22},
        "Furniture": {"Task Chair": 129, "Desk Lamp": 34, "Monitor Arm": 59, "Footrest": 28, "Bookcase": 110},
        "Mailing": {"Envelopes": 13, "Padded Mailers": 23, "Packing Tape": 10, "Address Labels": 18, "Twine": 5},
    }
    reps = [(i, name, day(rng, date(2016, 1, 1), date(2022, 9, 1))) for i, name in enumerate(names(rng, 7), 1)]
    suppliers = [
        (1, "Papyra", "Canada"),
        (2, "Inkwell Trading", "USA"),
        (3, "Deskline", "USA"),
        (4, "Norda", "Sweden"),
        (5, "Sakura Goods", "Japan"),
    ]
    products = []
    for category, items in enumerate(catalogue.values(), 1):
        for name, price in items.items():
            cost = round(price * rng.uniform(0.5, 0.78), 2)
            products.append(
                (len(products) + 1, name, category, rng.randint(1, 5), price + 0.5, cost, rng.randint(0, 600))
            )
    sold = [p for p in products if p[1] not in ("Fax Ribbon", "Twine", "Fountain Pen")]
    customers = []
    for i, name in enumerate(
        names(rng, 75, STEMS, ["Group", "Partners", "Services", "Trust", "Associates", "Institute"]), 1
    ):
        segment = pick(rng, {"Corporate": 4, "Small Business": 4, "Education": 3, "Government": 2})
        email = None if rng.random() < 0.13 else name.lower().replace(" ", ".") + "@example.com"
        region = rng.choice(["North", "South", "East", "West"])
        customers.append((i, name, segment, region, rng.randint(1, 7), email, rng.choice([5000, 10000, 20000, 50000])))
    activity = {i: rng.choice([1, 2, 3, 5, 10]) for i in range(1, 71)}
    orders, lines = [], []
    for i, placed in enumerate([*days(rng, 1099, date(2023, 1, 1), end), end], 1):
        status = pick(rng, {"shipped": 93, "cancelled": 7})
        shipped = placed + timedelta(rng.randint(1, 8)) if status == "shipped" else None
        if shipped and shipped > end:
            status, shipped = "pending", None
        channel = pick(rng, {"web": 5, "phone": 3, "email": 2})
        orders.append((i, pick(rng, activity), placed, shipped, status, channel))
        for product in rng.sample(sold, rng.randint(1, 4)):
            price = round(product[4] * (1 - 0.04 * (2025 - placed.year)), 2)
            lines.append((len(lines) + 1, i, product[0], rng.randint(1, 40), price, rng.choice([0, 0, 0, 5, 10, 15])))
    table(db, "sales_reps", "rep_id INTEGER PRIMARY KEY, rep_name TEXT, hire_date TEXT", reps)
    table(db, "suppliers", "supplier_id INTEGER PRIMARY KEY, supplier_name TEXT, country TEXT", suppliers)
    table(db, "categories", "category_id INTEGER PRIMARY KEY, category_name TEXT", enumerate(catalogue, 1))
    table(
        db,
        "products",
        "product_id INTEGER PRIMARY KEY, product_name TEXT, category_id INTEGER REFERENCES categories, "
        "supplier_id INTEGER REFERENCES suppliers, list_price REAL, unit_cost REAL, units_in_stock INTEGER",
        products,
    )
    table(
        db,
        "customers",
        "customer_id INTEGER PRIMARY KEY, customer_name TEXT, segment TEXT, region TEXT, "
        "rep_id INTEGER REFERENCES sales_reps, email TEXT, credit_limit INTEGER",
        customers,
    )
    table(
        db,
        "orders",
        "order_id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers, order_date TEXT, "
        "shipped_date TEXT, status TEXT, channel TEXT",
        orders,
    )
    table(
        db,
        "order_lines",
        "line_id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders, "
        "product_id INTEGER REFERENCES products, quantity INTEGER, unit_price REAL, discount_pct REAL",
        lines,
    )


def equipment_rental(db, rng):
    end = date(2025, 8, 31)
    branches = [
        (1, "Hamburg", "Germany"),
        (2, "Cologne", "Germany"),
        (3, "Leipzig", "Germany"),
        (4, "Utrecht", "Netherlands"),
        (5, "Rotterdam", "Netherlands"),
        (6, "Ghent", "Belgium"),
    ]
    rates = {"Excavator": 210, "Scissor Lift": 140, "Generator": 75, "Compactor": 55, "Concrete Mixer": 35}
    fleet = []
    for i in range(1, 67):
        kind = rng.choice(list(rates))
        rate = round(rates[kind] * rng.uniform(0.8, 1.3), 1)
        bought = day(rng, date(2018, 1, 1), date(2023, 12, 1))
        fleet.append((i, f"{kind} {100 + i}", kind, i % 6 + 1, rate, bought, round(rate * rng.uniform(90, 140))))
    customers = []
    for i, name in enumerate(names(rng, 110), 1):
        kind = pick(rng, {"Contractor": 5, "Homeowner": 3, "Landscaper": 2, "Event Organiser": 1})
        customers.append((i, name, kind, None if rng.random() < 0.12 else f"555-{1000 + i}"))
    activity = {i: rng.choice([1, 2, 4, 9]) for i in range(1, 104)}
    rentals, payments, free = [], [], {}
    for start in days(rng, 1200, date(2024, 1, 1), end):
        item = rng.choice([e for e in fleet[:61] if free.get(e[0], start) <= start])
        length = rng.randint(1, 14)
        due = start + timedelta(length)
        back = due + timedelta(rng.randint(1, 6) if rng.random() < 0.17 else 0)
        status = "Cancelled" if rng.random() < 0.07 else "Returned" if back <= end else "On Hire"
        charge = round(length * item[4], 2)
        number = 5001 + len(rentals)
        returned = back if status == "Returned" else None
        rentals.append((number, pick(rng, activity), item[0], item[3], start, due, returned, length, charge, status))
        if status == "Cancelled":
            continue
        free[item[0]] = back
        for part in pick(rng, {(1,): 70, (0.4, 0.6): 24, (0.4,): 3, (): 3}):
            paid = start + timedelta(rng.randint(0, 25))
            method = pick(rng, {"Card": 5, "Bank Transfer": 4, "Cash": 1, "Direct Debit": 2})
            for result in ["Failed", "Completed"] if rng.random() < 0.07 else ["Completed"]:
                if paid <= end:
                    payments.append((len(payments) + 1, number, paid, round(charge * part, 2), method, result))
    repairs = []
    for i, when in enumerate(days(rng, 140, date(2024, 1, 1), end), 1):
        reason = rng.choice(["Wear", "Customer Damage", "Electrical Fault", "Hydraulic Leak"])
        repairs.append((i, rng.randint(1, 58), when, reason, round(rng.uniform(40, 900), 2)))
    table(db, "Branches", '"Branch ID" INTEGER PRIMARY KEY, "Branch Name" TEXT, "Country" TEXT', branches)
    table(
        db,
        "Customers",
        '"Customer ID" INTEGER PRIMARY KEY, "Customer Name" TEXT, "Customer Type" TEXT, "Phone" TEXT',
        customers,
    )
    table(
        db,
        "Equipment",
        '"Equipment ID" INTEGER PRIMARY KEY, "Equipment Name" TEXT, "Category" TEXT, "Branch ID" INTEGER, '
        '"Daily Rate (EUR)" REAL, "Purchase Date" TEXT, "Purchase Price (EUR)" REAL',
        fleet,
    )
    table(
        db,
        "Rentals",
        '"Rental ID" INTEGER PRIMARY KEY, "Customer ID" INTEGER, "Equipment ID" INTEGER, "Branch ID" INTEGER, '
        '"Start Date" TEXT, "Due Date" TEXT, "Return Date" TEXT, "Days Booked" INTEGER, '
        '"Rental Charge (EUR)" REAL, "Status" TEXT',
        rentals,
    )
    table(
        db,
        "Payments",
        '"Payment ID" INTEGER PRIMARY KEY, "Rental ID" INTEGER, "Payment Date" TEXT, "Amount (EUR)" REAL, '
        '"Method" TEXT, "Payment Status" TEXT',
        payments,
    )
    table(
        db,
        "Repairs",
        '"Repair ID" INTEGER PRIMARY KEY, "Equipment ID" INTEGER, "Repair Date" TEXT, "Reason" TEXT, "Cost (EUR)" REAL',
        repairs,
    )


def subscription_software(db, rng):
    end = date(2025, 9, 30)
    plans = [(1, "Starter", 9), (2, "Team", 17), (3, "Business", 29), (4, "Enterprise", 48)]
    managers = [(i, name, "Strategic" if i < 3 else "Commercial") for i, name in enumerate(names(rng, 6), 1)]
    accounts, subscriptions, invoices, tickets = [], [], [], []
    suffixes = "Labs Systems Works Digital Holdings Studio Networks Global Logic Ventures Direct Collective".split()
    for i, name in enumerate(names(rng, 160, STEMS, suffixes), 1):
        start = day(rng, date(2023, 1, 1), date(2025, 8, 31))
        industry = pick(rng, {"Retail": 5, "Finance": 4, "Healthcare": 4, "Media": 3, "Logistics": 3, None: 1})
        region = pick(rng, {"Americas": 5, "EMEA": 4, "APAC": 3})
        source = rng.choice(["Organic", "Paid Ads", "Referral", "Partner"])
        accounts.append((i, name, industry, region, source, rng.randint(1, 6), start))
        if rng.random() < 0.05:
            continue
        plan, seats = rng.choice(plans), rng.randint(3, 90)
        stop = start + timedelta(rng.randint(70, 600))
        stop = stop if stop <= end and rng.random() < 0.45 else None
        reason = rng.choice(["Price", "Missing Features", "Competitor", "Low Usage"]) if stop else None
        mrr = round(plan[2] * seats * rng.uniform(0.85, 1), 2)
        key = len(subscriptions) + 1
        subscriptions.append((key, i, plan[0], seats, mrr, start, stop, "cancelled" if stop else "active", reason))
        billed = start
        while billed <= (stop or end):
            status = pick(rng, {"paid": 91, "overdue": 6, "void": 3})
            paid = billed + timedelta(rng.randint(0, 35)) if status == "paid" else None
            if paid and paid > end:
                status, paid = "open", None
            invoices.append((len(invoices) + 1, i, plan[0], billed, mrr, status, paid))
            billed = (billed.replace(day=1) + timedelta(32)).replace(day=min(start.day, 28))
        for opened in days(rng, rng.choice([0, 2, 4, 6, 10, 18]), start, stop or end):
            priority = pick(rng, {"low": 4, "medium": 4, "high": 2, "urgent": 1})
            topic = rng.choice(["Billing", "Login", "Integrations", "Performance", "Reporting"])
            hours = round(rng.uniform(0.5, 70), 1) if rng.random() < 0.93 else None
            score = rng.choice([None, 1, 2, 3, 4, 4, 5, 5]) if hours else None
            tickets.append(
                (len(tickets) + 1, i, opened, priority, topic, "resolved" if hours else "open", hours, score)
            )
    table(db, "dim_plan", "plan_key INTEGER PRIMARY KEY, plan_name TEXT, list_price_per_seat REAL", plans)
    table(db, "dim_manager", "manager_key INTEGER PRIMARY KEY, manager_name TEXT, team TEXT", managers)
    table(
        db,
        "dim_account",
        "account_key INTEGER PRIMARY KEY, account_name TEXT, industry TEXT, region TEXT, "
        "acquisition_channel TEXT, manager_key INTEGER REFERENCES dim_manager, signup_date TEXT",
        accounts,
    )
    account, plan = "account_key INTEGER REFERENCES dim_account", "plan_key INTEGER REFERENCES dim_plan"
    table(
        db,
        "fact_subscription",
        f"subscription_key INTEGER PRIMARY KEY, {account}, {plan}, seats INTEGER, mrr_usd REAL, "
        "start_date TEXT, cancel_date TEXT, status TEXT, cancel_reason TEXT",
        subscriptions,
    )
    table(
        db,
        "fact_invoice",
        f"invoice_key INTEGER PRIMARY KEY, {account}, {plan}, invoice_date TEXT, amount_usd REAL, "
        "status TEXT, paid_date TEXT",
        invoices,
    )
    table(
        db,
        "fact_ticket",
        f"ticket_key INTEGER PRIMARY KEY, {account}, opened_date TEXT, priority TEXT, topic TEXT, "
        "status TEXT, resolution_hours REAL, csat_score INTEGER",
        tickets,
    )


def outpatient(db, rng):
    end = date(2025, 7, 31)
    diagnoses = {
        "Cardiology": [("I10", "Hypertension"), ("I48", "Atrial fibrillation"), ("I20", "Angina")],
        "Dermatology": [("L20", "Eczema"), ("L40", "Psoriasis"), ("L70", "Acne")],
        "Orthopaedics": [("M54", "Back pain"), ("M17", "Knee arthritis"), ("M75", "Shoulder lesion")],
        "Neurology": [("G43", "Migraine"), ("G40", "Epilepsy"), ("G62", "Neuropathy")],
        "Endocrinology": [("E11", "Type 2 diabetes"), ("E03", "Hypothyroidism"), ("E66", "Obesity")],
    }
    drugs = [
        ["Amlodipine", "Bisoprolol"],
        ["Hydrocortisone", "Doxycycline"],
        ["Naproxen", "Ibuprofen"],
        ["Gabapentin", "Topiramate"],
        ["Metformin", "Levothyroxine"],
    ]
    codes = list(diagnoses.values())
    departments = [(i, name, "Main Campus" if i % 2 else "Riverside") for i, name in enumerate(diagnoses, 1)]
    doctors = [
        (i, "Dr " + name, i % 5 + 1, "Consultant" if i < 10 else "Registrar")
        for i, name in enumerate(names(rng, 17), 1)
    ]
    patients = []
    for i, name in enumerate(names(rng, 300), 1):
        cover = pick(rng, {"Public": 11, "Private": 6, "Self-pay": 2, None: 1})
        patients.append((i, name, rng.choice("FM"), day(rng, date(1940, 1, 1), date(2004, 12, 31)), cover))
    activity = {i: rng.choice([1, 2, 3, 8]) for i in range(1, 295)}
    workload = {doctor: rng.randint(3, 9) for doctor in doctors[:15]}
    appointments, prescriptions = [], []
    for i, when in enumerate(days(rng, 2400, date(2024, 1, 1), end), 1):
        doctor = pick(rng, workload)
        status = pick(rng, {"Attended": 79, "No-show": 11, "Cancelled": 10})
        kind = pick(rng, {"New": 3, "Follow-up": 5, "Telehealth": 2})
        wait = fee = code = None
        if status == "Attended":
            wait = rng.randint(0, 40 + 5 * doctor[2])
            fee = round(rng.uniform(60, 190) + 60 * (kind == "New"), 2)
            code = rng.choices(codes[doctor[2] - 1], [5, 3, 2])[0][0]
            if rng.random() < 0.45:
                drug = rng.choice(drugs[doctor[2] - 1])
                prescriptions.append(
                    (len(prescriptions) + 1, i, drug, rng.choice([14, 28, 56]), round(rng.uniform(4, 80), 2))
                )
        booked = when - timedelta(rng.randint(1, 60))
        appointments.append((i, pick(rng, activity), doctor[0], doctor[2], booked, when, kind, status, wait, fee, code))
    table(db, "dept", "dept_id INTEGER PRIMARY KEY, dept_nm TEXT, site_nm TEXT", departments)
    table(db, "doc", "doc_id INTEGER PRIMARY KEY, doc_nm TEXT, dept_id INTEGER, grade TEXT", doctors)
    table(db, "pat", "pat_id INTEGER PRIMARY KEY, pat_nm TEXT, sex TEXT, dob TEXT, ins_typ TEXT", patients)
    table(db, "diag", "diag_cd TEXT PRIMARY KEY, diag_desc TEXT", [row for group in codes for row in group])
    table(
        db,
        "appt",
        "appt_id INTEGER PRIMARY KEY, pat_id INTEGER, doc_id INTEGER, dept_id INTEGER, book_dt TEXT, "
        "appt_dt TEXT, appt_typ TEXT, appt_sts TEXT, wait_mins INTEGER, fee_amt REAL, diag_cd TEXT",
        appointments,
    )
    table(
        db, "rx", "rx_id INTEGER PRIMARY KEY, appt_id INTEGER, drug_nm TEXT, qty INTEGER, cost_amt REAL", prescriptions
    )


def restaurant_chain(db, rng):
    end = date(2025, 6, 30)
    sites = {
        "静安店": "上海",
        "徐汇店": "上海",
        "浦东店": "上海",
        "西湖店": "杭州",
        "滨江店": "杭州",
        "玄武店": "南京",
        "鼓楼店": "南京",
        "姑苏店": "苏州",
    }
    stores = [
        (i, name, city, "加盟" if i % 3 == 0 else "直营", rng.randint(50, 180))
        for i, (name, city) in enumerate(sites.items(), 1)
    ]
    menu = {
        "热菜": {"红烧肉": 58, "宫保鸡丁": 42, "麻婆豆腐": 26, "清蒸鲈鱼": 88, "糖醋排骨": 62, "葱烧海参": 168},
        "凉菜": {"拍黄瓜": 14, "口水鸡": 36, "桂花糖藕": 22, "醉蟹": 78},
        "主食": {"扬州炒饭": 24, "葱油拌面": 18, "小笼包": 28},
        "汤类": {"酸辣汤": 20, "老鸭汤": 68, "菌菇汤": 32},
        "饮品": {"酸梅汤": 12, "豆浆": 8, "龙井茶": 30, "杏仁露": 15},
    }
    dishes = []
    for kind, items in menu.items():
        for name, price in items.items():
            dishes.append((len(dishes) + 1, name, kind, price, round(price * rng.uniform(0.28, 0.5), 1)))
    sold = [dish for dish in dishes if dish[1] not in ("葱烧海参", "醉蟹", "杏仁露")]
    members = []
    for i, name in enumerate(
        names(
            rng, 130, "王李张刘陈杨赵黄周吴徐孙", "伟 芳 娜 敏 静 磊 洋 艳 志强 晓明 雨桐 子涵 建国 丽华".split(), ""
        ),
        1,
    ):
        phone = None if rng.random() < 0.1 else f"138****{1000 + i}"
        members.append(
            (
                i,
                name,
                pick(rng, {"普通": 5, "银卡": 3, "金卡": 2}),
                day(rng, date(2022, 1, 1), date(2023, 12, 31)),
                phone,
            )
        )
    activity = {i: rng.choice([1, 2, 4, 9]) for i in range(1, 124)}
    traffic = {i: rng.randint(5, 11) for i in range(1, 9)}
    orders, lines, reviews = [], [], []
    for i, when in enumerate(days(rng, 1400, date(2024, 1, 1), end), 1):
        total = 0
        for dish in rng.sample(sold, rng.randint(1, 4)):
            count = rng.randint(1, 3)
            total += count * dish[3]
            lines.append((len(lines) + 1, i, dish[0], count, count * dish[3]))
        member = pick(rng, activity) if rng.random() < 0.6 else None
        status = pick(rng, {"已完成": 91, "已取消": 6, "已退款": 3})
        way = pick(rng, {"堂食": 6, "外卖": 3, "自提": 1})
        pay = pick(rng, {"微信": 10, "支付宝": 7, "银行卡": 2, "现金": 1})
        orders.append((i, pick(rng, traffic), member, when, way, pay, total, status))
        if status == "已完成" and rng.random() < 0.35:
            reviews.append((len(reviews) + 1, i, when, pick(rng, {1: 1, 2: 1, 3: 3, 4: 6, 5: 8})))
    table(db, "门店", "门店编号 INTEGER PRIMARY KEY, 门店名称 TEXT, 城市 TEXT, 经营类型 TEXT, 座位数 INTEGER", stores)
    table(db, "菜品", "菜品编号 INTEGER PRIMARY KEY, 菜品名称 TEXT, 类别 TEXT, 售价 REAL, 单位成本 REAL", dishes)
    table(db, "会员", "会员编号 INTEGER PRIMARY KEY, 姓名 TEXT, 等级 TEXT, 注册日期 TEXT, 手机号 TEXT", members)
    table(
        db,
        "订单",
        "订单编号 INTEGER PRIMARY KEY, 门店编号 INTEGER REFERENCES 门店, 会员编号 INTEGER REFERENCES 会员, "
        "下单日期 TEXT, 就餐方式 TEXT, 支付方式 TEXT, 订单金额 REAL, 状态 TEXT",
        orders,
    )
    table(
        db,
        "订单明细",
        "明细编号 INTEGER PRIMARY KEY, 订单编号 INTEGER REFERENCES 订单, 菜品编号 INTEGER REFERENCES 菜品, "
        "份数 INTEGER, 小计 REAL",
        lines,
    )
    table(
        db,
        "评价",
        "评价编号 INTEGER PRIMARY KEY, 订单编号 INTEGER REFERENCES 订单, 评价日期 TEXT, 评分 INTEGER",
        reviews,
    )


def main():
    out = Path(sys.argv[1])
    out.mkdir(parents=True, exist_ok=True)
    for seed, build in enumerate(
        [office_wholesale, equipment_rental, subscription_software, outpatient, restaurant_chain], 2300
    ):
        path = out / f"{build.__name__}.sqlite"
        path.unlink(missing_ok=True)
        db = sqlite3.connect(path)
        build(db, random.Random(seed))
        db.commit()
        db.close()


if __name__ == "__main__":
    main()
