"""Create five SQLite files of invented data: python make.py OUT."""

import random
import sqlite3
import sys
from datetime import date, timedelta
from pathlib import Path

START = date(2023, 1, 1)
END = date(2025, 12, 31)


def day(rng, start=START, end=END):
    return start + timedelta(days=rng.randint(0, (end - start).days))


def pick(rng, weights):
    return rng.choices(list(weights), list(weights.values()))[0]


def maybe(rng, value, missing):
    return None if rng.random() < missing else value


def table(db, name, columns, rows):
    db.execute(f'CREATE TABLE "{name}" ({", ".join(columns)})')
    db.executemany(f'INSERT INTO "{name}" VALUES ({", ".join("?" * len(columns))})', rows)


def harbour_homes(db, rng):
    """An estate agent's listings, as one flat spreadsheet."""
    areas = {"Old Quay": 5600, "Millbrook": 3900, "Fernhill": 4500, "Eastgate": 3100, "Saltmarsh": 2700}
    areas |= {"Kings Meadow": 5000, "Northfield": 3500}
    agents = {"Tessa Brindle": 9, "Omar Quill": 7, "Nia Farrowby": 6, "Jude Ashcombe": 4, "Lena Thackwell": 3}
    bedrooms = {"Flat": (1, 3), "Terraced": (2, 4), "Semi-Detached": (2, 4), "Detached": (3, 6), "Bungalow": (2, 3)}
    rows = []
    for n, listed in enumerate(sorted(day(rng) for _ in range(1150)), 1):
        area = rng.choices(list(areas), [4, 8, 6, 9, 3, 2, 5])[0]
        kind = rng.choices(list(bedrooms), [9, 7, 6, 4, 2])[0]
        beds = rng.randint(*bedrooms[kind])
        size = 22 + beds * 23 + rng.randint(-8, 25)
        asking = int(round(size * areas[area] * rng.uniform(0.85, 1.15) * 1.04 ** (listed.year - 2023), -2))
        status = pick(rng, {"Sold": 80, "Withdrawn": 16, "For Sale": 4})
        sold = listed + timedelta(days=rng.randint(14, 190))
        if status == "Sold" and sold > END:
            status = pick(rng, {"For Sale": 3, "Under Offer": 2})
        sale = [None, None, None]
        if status == "Sold":
            price = int(round(asking * rng.uniform(0.9, 1.04), -2))
            sale = [str(sold), price, round(price * rng.choice([0.01, 0.0125, 0.015]), 2)]
        rating = maybe(rng, pick(rng, {"A": 2, "B": 10, "C": 30, "D": 33, "E": 14, "F": 4}), 0.07)
        home = [area, kind, beds, maybe(rng, size, 0.04), rating, pick(rng, {"Yes": 3, "No": 2})]
        rows.append([f"HH-{n:04}", str(listed), *home, pick(rng, agents), asking, status, *sale, rng.randint(0, 24)])
    columns = ['"Listing Ref" TEXT', '"Date Listed" TEXT', '"Neighbourhood" TEXT', '"Property Type" TEXT']
    columns += ['"Bedrooms" INTEGER', '"Floor Area (sq m)" REAL', '"EPC Rating" TEXT', '"Parking?" TEXT']
    columns += ['"Agent" TEXT', '"Asking Price (GBP)" INTEGER', '"Status" TEXT', '"Date Sold" TEXT']
    columns += ['"Sale Price (GBP)" INTEGER', '"Commission (GBP)" REAL', '"No. of Viewings" INTEGER']
    table(db, "Listings", columns, rows)


def lantern_audio(db, rng):
    """A podcast network's daily figures, as a star schema."""
    days = [START + timedelta(days=n) for n in range((END - START).days + 1)]
    rows = [(int(f"{d:%Y%m%d}"), str(d), d.year, (d.month + 2) // 3, d.month, f"{d:%A}", d.weekday() > 4) for d in days]
    columns = ["date_key INTEGER PRIMARY KEY", "full_date TEXT", "year INTEGER", "quarter INTEGER", "month INTEGER"]
    table(db, "dim_date", [*columns, "day_name TEXT", "is_weekend INTEGER"], rows)
    genres = {
        "News": ["Morning Kettle", "The Late Bulletin", "Ballot Barn"],
        "True Crime": ["Cold Lake Files", "Missing in Marrow"],
        "Comedy": ["Two Left Socks", "Awkward Lift", "Soup Court"],
        "Business": ["Ledger Lines", "Small Margins"],
        "Sport": ["Offside Orchard", "Final Furlong Club"],
        "Science": ["Pocket Nebula", "Moss and Magnets"],
    }
    titles = [(title, genre) for genre, names in genres.items() for title in names]
    shows = [(n, title, genre, int(n % 3 != 0)) for n, (title, genre) in enumerate(titles, 1)]
    table(db, "dim_show", ["show_key INTEGER PRIMARY KEY", "show_title TEXT", "genre TEXT", "is_original INT"], shows)
    platforms = list(enumerate(["Mobile App", "Web Player", "Smart Speaker", "In-Car"], 1))
    table(db, "dim_platform", ["platform_key INTEGER PRIMARY KEY", "platform_name TEXT"], platforms)
    markets = [(1, "United States", "North America"), (2, "Canada", "North America"), (3, "United Kingdom", "Europe")]
    markets += [(4, "Germany", "Europe"), (5, "Australia", "Asia Pacific"), (6, "Singapore", "Asia Pacific")]
    table(db, "dim_market", ["market_key INTEGER PRIMARY KEY", "country TEXT", "region TEXT"], markets)
    appeal = [rng.uniform(0.4, 2.2) for _ in shows]
    rows = []
    for n, when in enumerate(sorted(day(rng) for _ in range(2900)), 1):
        show = rng.randint(1, len(shows))
        platform = pick(rng, {1: 10, 2: 5, 3: 3, 4: 2})
        market = pick(rng, {1: 10, 2: 3, 3: 7, 4: 3, 5: 4, 6: 1})
        plays = int(rng.uniform(200, 2500) * appeal[show - 1] * 1.2 ** (when.year - 2023))
        finished = int(plays * rng.uniform(0.35, 0.6 + show * 0.02))
        revenue = maybe(rng, round(plays * rng.uniform(0.02, 0.07), 2), 0.04)
        facts = [plays, finished, int(plays * rng.uniform(12, 38)), revenue, int(plays * rng.uniform(0, 0.02))]
        rows.append([n, int(f"{when:%Y%m%d}"), show, platform, market, *facts])
    columns = ["listening_id INTEGER PRIMARY KEY"]
    columns += [f"{d}_key INTEGER REFERENCES dim_{d}({d}_key)" for d in ("date", "show", "platform", "market")]
    columns += ["plays INTEGER", "completed_plays INTEGER", "minutes_listened INTEGER", "ad_revenue_usd REAL"]
    table(db, "fact_listening", [*columns, "new_followers INTEGER"], rows)


def kindling_trust(db, rng):
    """A charity's fundraising and grants, normalised with foreign keys."""
    causes = list(enumerate(["Clean Water", "Education", "Food Banks", "Shelter"], 1))
    table(db, "causes", ["id INTEGER PRIMARY KEY", "name TEXT"], causes)
    names = ["Wells for All", "Books in Bags", "Full Plates", "Warm Nights", "Tap by Tap", "Bright Desks"]
    names += ["Harvest Boxes", "Open Doors", "River Run", "First Chapter"]
    campaigns = [(n, name, (n - 1) % 4 + 1, rng.randrange(40000, 100000, 5000)) for n, name in enumerate(names, 1)]
    columns = ["id INTEGER PRIMARY KEY", "name TEXT", "cause_id INTEGER REFERENCES causes(id)", "target_amount REAL"]
    table(db, "campaigns", columns, campaigns)
    first = ["Ada", "Bram", "Cleo", "Dev", "Elin", "Finn", "Gita", "Hal", "Ines", "Joss", "Kira", "Lev", "Mina", "Ned"]
    stems = ["Alder", "Birch", "Cobble", "Dapple", "Ember", "Fallow", "Gorse", "Heron", "Juniper", "Kestrel"]
    surnames = [stem + end for stem in stems for end in ("wick", "mere", "holt")]
    people = rng.sample([f"{a} {b}" for a in first for b in surnames], 330)
    named = [(name, "individual") for name in people]
    named += [(f"{name} Ltd", "company") for name in surnames]
    named += [(f"{name} Foundation", "foundation") for name in stems]
    rng.shuffle(named)
    cities = {"London": 9, "Manchester": 5, "Bristol": 4, "Leeds": 3, "Glasgow": 3, "Cardiff": 2}
    donors = [
        (n, name, kind, maybe(rng, pick(rng, cities), 0.06), str(day(rng, end=date(2025, 6, 30))), rng.random() < 0.7)
        for n, (name, kind) in enumerate(named, 1)
    ]
    columns = ["id INTEGER PRIMARY KEY", "name TEXT", "donor_type TEXT", "city TEXT", "joined_on TEXT"]
    table(db, "donors", [*columns, "email_opt_in INTEGER"], donors)
    rows = []
    for n in range(1, 2301):
        donor = rng.choice(donors[:345])
        amount = round(rng.lognormvariate(0, 0.8) * {"individual": 45, "company": 900, "foundation": 2600}[donor[2]], 2)
        method = pick(rng, {"card": 9, "direct_debit": 6, "bank_transfer": 3, "cheque": 1, "cash": 1})
        when = str(day(rng, date.fromisoformat(donor[4])))
        rows.append((n, donor[0], maybe(rng, rng.randint(1, 10), 0.1), when, amount, method, method == "direct_debit"))
    columns = ["id INTEGER PRIMARY KEY", "donor_id INTEGER REFERENCES donors(id)"]
    columns += ["campaign_id INTEGER REFERENCES campaigns(id)", "donated_on TEXT", "amount REAL"]
    table(db, "donations", [*columns, "payment_method TEXT", "is_recurring INTEGER"], rows)
    countries = ["Kenya", "Nepal", "Peru", "Kenya", "Malawi", "United Kingdom", "Nepal", "United Kingdom"]
    partners = [(n + 1, f"{stems[n]} Community Aid", country) for n, country in enumerate(countries)]
    table(db, "partners", ["id INTEGER PRIMARY KEY", "name TEXT", "country TEXT"], partners)
    rows = [
        (n, rng.randint(1, 8), rng.randint(1, 4), str(day(rng)), rng.randrange(800, 8000, 50)) for n in range(1, 111)
    ]
    columns = ["id INTEGER PRIMARY KEY", "partner_id INTEGER REFERENCES partners(id)"]
    columns += ["cause_id INTEGER REFERENCES causes(id)", "awarded_on TEXT", "amount REAL"]
    table(db, "grants", columns, rows)


def kestrel_power(db, rng):
    """A renewable generator's output and outages, with abbreviated names."""
    places = ["Gull Point", "Amber Flats", "Otter Falls", "High Tor", "Sunder Plain", "Crake Moor", "Copper Mesa"]
    places += ["Miller Weir", "Bracken Ridge", "Long Acre", "Tern Bank", "Dry Hollow"]
    kinds = ["WIND", "SOLAR", "HYDRO", "WIND", "SOLAR", "WIND", "SOLAR", "HYDRO", "WIND", "SOLAR", "WIND", "SOLAR"]
    sizes = rng.sample(range(15, 140), 12)
    regions = ["NORTH", "SOUTH", "EAST", "WEST", "SOUTH", "NORTH"] * 2
    plants = [(n + 1, places[n], kinds[n], regions[n], sizes[n]) for n in range(12)]
    columns = ["plnt_id INTEGER PRIMARY KEY", "plnt_nm TEXT", "tech_cd TEXT", "rgn_cd TEXT", "cap_mw REAL"]
    table(db, "plnt", columns, plants)
    rows = []
    for year in (2023, 2024, 2025):
        for month in range(1, 13):
            summer = 1 - abs(month - 6.5) / 6
            factors = {"WIND": 0.45 - 0.2 * summer, "SOLAR": 0.07 + 0.2 * summer, "HYDRO": 0.45}
            for plant, _, kind, _, size in plants:
                output = round(size * 730 * factors[kind] * rng.uniform(0.8, 1.2), 1)
                target = round(size * 730 * factors[kind] * (0.96 + plant * 0.007))
                curtailed = maybe(rng, round(output * rng.uniform(0, 0.06), 1), 0.08)
                money = [round(output * rng.uniform(48, 85), 2), round(size * rng.uniform(2500, 4800), 2)]
                rows.append([plant, str(date(year, month, 1)), output, target, curtailed, *money])
    columns = ["plnt_id INTEGER", "prd_dt TEXT", "gen_mwh REAL", "tgt_mwh REAL", "curt_mwh REAL", "rev_amt REAL"]
    table(db, "gen_mth", [*columns, "opex_amt REAL"], rows)
    rows = []
    for n, when in enumerate(sorted(day(rng) for _ in range(540)), 1):
        cause = pick(rng, {"MAINT": 8, "MECH": 5, "ELEC": 4, "GRID": 3, "WEATHER": 2})
        hours = round(rng.lognormvariate(2.2, 0.9), 1)
        cost = maybe(rng, round(hours * rng.uniform(120, 700), 2), 0.1)
        rows.append((n, rng.randint(1, 12), str(when), hours, cause, "Y" if cause == "MAINT" else "N", cost))
    columns = ["outg_id INTEGER PRIMARY KEY", "plnt_id INTEGER", "strt_dt TEXT", "dur_hrs REAL", "rsn_cd TEXT"]
    table(db, "outg", [*columns, "sched_flg TEXT", "rpr_cst REAL"], rows)


def qinghe_clinic(db, rng):
    """An outpatient clinic, in Chinese."""
    illnesses = {
        "内科": ["高血压", "糖尿病", "感冒", "胃炎"],
        "儿科": ["感冒", "支气管炎"],
        "骨科": ["骨折", "颈椎病"],
        "皮肤科": ["湿疹", "荨麻疹"],
        "眼科": ["近视", "结膜炎"],
        "口腔科": ["龋齿", "牙周炎"],
    }
    fees = {"主任医师": 60, "副主任医师": 40, "主治医师": 25, "住院医师": 15}
    names = [a + b for a in "林沈顾苏程陆" for b in ("知蘅", "望岫", "砚秋")]
    rng.shuffle(names)
    doctors = [(n + 1, name, list(illnesses)[n % 6], rng.choice(list(fees))) for n, name in enumerate(names)]
    table(db, "医生", ["医生编号 INTEGER PRIMARY KEY", "姓名 TEXT", "科室 TEXT", "职称 TEXT"], doctors)
    cover = {"职工医保": 9, "居民医保": 7, "自费": 3}
    patients = []
    for n in range(1, 701):
        age = rng.randint(2, 88)
        plan = "居民医保" if age < 18 else pick(rng, cover)
        district = maybe(rng, pick(rng, {"东湖区": 5, "南岭区": 4, "西塘区": 3, "北原区": 2}), 0.05)
        patients.append((n, rng.choice("男女"), age, district, plan))
    columns = ["患者编号 INTEGER PRIMARY KEY", "性别 TEXT", "年龄 INTEGER", "居住区 TEXT", "医保类型 TEXT"]
    table(db, "患者", columns, patients)
    children = [p for p in patients if p[2] < 15]
    load = [rng.uniform(1, 2) * (2 if d[2] == "内科" else 1) for d in doctors]
    rows = []
    for n, when in enumerate(sorted(day(rng) for _ in range(2700)), 1):
        doctor = rng.choices(doctors, load)[0]
        patient = rng.choice(children if doctor[2] == "儿科" else patients)
        cost = round(fees[doctor[3]] + rng.lognormvariate(5.3, 0.7), 2)
        refund = round(cost * {"职工医保": 0.7, "居民医保": 0.5, "自费": 0}[patient[4]], 2)
        booking = pick(rng, {"微信": 5, "现场": 4, "电话": 1})
        score = maybe(rng, pick(rng, {1: 1, 2: 2, 3: 5, 4: 12, 5: 14}), 0.25)
        visit = [rng.choice(illnesses[doctor[2]]), booking, rng.randint(3, 95), cost, refund, score]
        rows.append([n, str(when), patient[0], doctor[0], *visit])
    columns = ["就诊编号 INTEGER PRIMARY KEY", "就诊日期 TEXT", "患者编号 INTEGER REFERENCES 患者(患者编号)"]
    columns += ["医生编号 INTEGER REFERENCES 医生(医生编号)", "诊断 TEXT", "挂号方式 TEXT", "候诊分钟 INTEGER"]
    table(db, "就诊记录", [*columns, "总费用 REAL", "医保报销 REAL", "满意度 INTEGER"], rows)


def main():
    out = Path(sys.argv[1])
    out.mkdir(parents=True, exist_ok=True)
    for seed, build in enumerate([harbour_homes, lantern_audio, kindling_trust, kestrel_power, qinghe_clinic], 3100):
        path = out / f"{build.__name__}.sqlite"
        path.unlink(missing_ok=True)
        db = sqlite3.connect(path)
        build(db, random.Random(seed))
        db.commit()
        db.close()


if __name__ == "__main__":
    main()
