# Whole answers about a generated chain of gyms, written by a model in the place of an endpoint. Model-labelled.
- question: Review last quarter for the board
  said: The dates run from 2023-01-01 to 2026-12-20.
  results: &id001
  - sql: SELECT q.quarter, (SELECT ROUND(SUM(amount)) FROM payments WHERE paid_on BETWEEN q.s AND q.e) AS revenue, (SELECT
      COUNT(*) FROM members WHERE joined_on BETWEEN q.s AND q.e) AS joins, (SELECT COUNT(*) FROM members WHERE cancelled_on
      BETWEEN q.s AND q.e) AS cancellations, (SELECT COUNT(*) FROM members WHERE joined_on <= q.e AND (cancelled_on IS
      NULL OR cancelled_on > q.e)) AS closing_members FROM (SELECT '2025-Q3' AS quarter,'2025-07-01' AS s,'2025-09-30'
      AS e UNION ALL SELECT '2026-Q2','2026-04-01','2026-06-30' UNION ALL SELECT '2026-Q3','2026-07-01','2026-09-30')
      q
    rows:
    - [quarter, revenue, joins, cancellations, closing_members]
    - [2025-Q3, 139336.0, 144, 128, 866]
    - [2026-Q2, 178637.0, 166, 139, 1058]
    - [2026-Q3, 178735.0, 179, 158, 1079]
  - sql: SELECT STRFTIME('%Y-%m', paid_on) AS month, SUM(amount) AS revenue FROM payments WHERE paid_on >= '2025-10-01'
      AND paid_on < '2026-10-01' GROUP BY STRFTIME('%Y-%m', paid_on) ORDER BY month
    rows:
    - [month, revenue]
    - [2025-10, 49209.05]
    - [2025-11, 49350.36]
    - [2025-12, 49750.57]
    - [2026-01, 54989.66]
    - [2026-02, 52026.14]
    - [2026-03, 59245.15]
    - [2026-04, 57361.65]
    - [2026-05, 62300.85]
    - [2026-06, 58974.06]
    - [2026-07, 61047.71]
    - [2026-08, 58422.52]
    - [2026-09, 59264.51]
  - sql: WITH sides AS ( SELECT clubs.name, SUM( CASE WHEN payments.paid_on >= '2026-07-01' AND payments.paid_on < '2026-10-01'
      THEN payments.amount ELSE 0 END ) AS revenue_a, SUM( CASE WHEN payments.paid_on >= '2026-04-01' AND payments.paid_on
      < '2026-07-01' THEN payments.amount ELSE 0 END ) AS revenue_b FROM payments LEFT JOIN members ON members.member_id
      = payments.member_id LEFT JOIN clubs ON clubs.club_id = members.club_id WHERE ( payments.paid_on >= '2026-07-01'
      AND payments.paid_on < '2026-10-01' ) OR ( payments.paid_on >= '2026-04-01' AND payments.paid_on < '2026-07-01'
      ) GROUP BY clubs.name ) SELECT name, revenue_a, revenue_b, revenue_a - revenue_b AS difference, 100.0 * ( revenue_a
      - revenue_b ) / NULLIF(ABS(revenue_b), 0) AS percent_difference FROM sides ORDER BY revenue_a DESC, name
    rows:
    - [name, revenue_a, revenue_b, difference, percent_difference]
    - [Station Road, 46629.39, 48213.08, -1583.69, -3.2848]
    - [Riverside, 37301.05, 38392.11, -1091.06, -2.8419]
    - [Northgate, 27083.06, 28001.51, -918.45, -3.28]
    - [Old Town, 27058.55, 25196.71, 1861.84, 7.3892]
    - [Harbour, 21627.41, 19770.11, 1857.3, 9.3945]
    - [Parkview, 19035.28, 19063.04, -27.76, -0.1456]
  - sql: WITH totals AS ( SELECT kind, SUM(amount) AS revenue FROM payments WHERE paid_on >= '2026-07-01' AND paid_on
      < '2026-10-01' GROUP BY kind ) SELECT kind, revenue, 100.0 * revenue / NULLIF(SUM(revenue) OVER (), 0) AS share_percent
      FROM totals ORDER BY revenue DESC, kind
    rows:
    - [kind, revenue, share_percent]
    - [Membership, 135099.0, 75.5863]
    - [Personal training, 33355.0, 18.6617]
    - [Shop, 10280.74, 5.752]
  right:
  - |-
    **Q3 2026 revenue was 178,735: flat on Q2 (+0.1%), and 28% above Q3 2025.** I took Q3 as the last finished quarter.

    - **Members:** we closed with 1,079, up 21 on Q2 and 25% on a year ago. Joins rose to 179 from 166, but cancellations rose faster, to 158 from 139.
    - **Trend:** monthly revenue peaked at 62,301 in May and has stayed between 58,000 and 61,100 since.
    - **Clubs:** Harbour (+9.4%) and Old Town (+7.4%) grew. The other four slipped, with Station Road, our largest club, down the most at 1,584.
    - **Mix:** memberships are 76% of revenue, personal training 19% and the shop 6%.

    The point for the board: growth has stalled because cancellations now offset 88% of joins.
  wrong:
  - '**Q3 2026 revenue was 178,735: flat on Q2 (+0.1%), and «38%» above Q3 2025.** I took Q3 as the last finished quarter.'
  - '- **Clubs:** Harbour (+«7.4%») and Old Town (+7.4%) grew. The other four slipped, with Station Road, our largest
    club, down the most at 1,584.'
  - '- **Clubs:** Harbour (+9.4%) and Old Town (+7.4%) grew. The other four slipped, with Station Road, our largest club,
    down the most at «1,854».'
- question: Write that up as a short email to the club managers
  said: The dates run from 2023-01-01 to 2026-12-20.
  results: []
  earlier: *id001
  right:
  - |-
    **Subject: Q3 results: revenue held, cancellations are climbing**

    Hi all,

    Q3 revenue came in at 178,735, level with Q2 and 28% up on last year. We ended September with 1,079 members.

    Well done to Harbour and Old Town, up 9.4% and 7.4% on Q2. Station Road, Northgate and Riverside each slipped about 3%, and Parkview was flat.

    The worry is cancellations: 158 this quarter against 179 joins. Please send me your top 3 ideas for keeping members by 15 January, and we'll take 30 minutes on them at the next meeting.

    Thanks,
    [Your name]
  wrong:
  - Q3 revenue came in at 178,735, level with Q2 and 28% up on last year. We ended September with «1,058» members.
  - 'The worry is cancellations: «185» this quarter against 179 joins. Please send me your top 3 ideas for keeping members
    by 15 January, and we''ll take 30 minutes on them at the next meeting.'
- question: Forecast revenue for the next 6 months
  said: 'The dates run from 2023-01-01 to 2026-12-20. Backtest: on the last 7 periods, forecasts from earlier data were
    off by 5.3% on average.'
  results:
  - sql: SELECT * FROM computed
    rows:
    - [period, actual, forecast, low, high]
    - [2023-01, 5427.01, null, null, null]
    - [2023-02, 6685.12, null, null, null]
    - [2023-03, 9523.22, null, null, null]
    - [2023-04, 11016.16, null, null, null]
    - [2023-05, 13411.52, null, null, null]
    - [2023-06, 14361.71, null, null, null]
    - [2023-07, 14184.34, null, null, null]
    - [2023-08, 16823.64, null, null, null]
    - [2023-09, 18419.21, null, null, null]
    - [2023-10, 20932.4, null, null, null]
    - [2023-11, 22561.51, null, null, null]
    - [2023-12, 22058.58, null, null, null]
    - [2024-01, 26784.93, null, null, null]
    - [2024-02, 27559.14, null, null, null]
    - [2024-03, 31702.38, null, null, null]
    - [2024-04, 31966.12, null, null, null]
    - [2024-05, 34245.33, null, null, null]
    - [2024-06, 32662.29, null, null, null]
    - [2024-07, 33170.44, null, null, null]
    - [2024-08, 35403.35, null, null, null]
    - [2024-09, 36229.61, null, null, null]
    - [2024-10, 40604.91, null, null, null]
    - [2024-11, 40193.61, null, null, null]
    - [2024-12, 39623.75, null, null, null]
    - [2025-01, 43681.56, null, null, null]
    - [2025-02, 40703.52, null, null, null]
    - [2025-03, 47739.52, null, null, null]
    - [2025-04, 46729.23, null, null, null]
    - [2025-05, 49940.36, null, null, null]
    - [2025-06, 47193.5, null, null, null]
    - [2025-07, 47613.83, null, null, null]
    - [2025-08, 46367.13, null, null, null]
    - [2025-09, 45355.49, null, null, null]
    - [2025-10, 49209.05, null, null, null]
    - [2025-11, 49350.36, null, null, null]
    - [2025-12, 49750.57, null, null, null]
    - [2026-01, 54989.66, null, null, null]
    - [2026-02, 52026.14, null, null, null]
    - [2026-03, 59245.15, null, null, null]
    - [2026-04, 57361.65, null, null, null]
    - [2026-05, 62300.85, null, null, null]
    - [2026-06, 58974.06, null, null, null]
    - [2026-07, 61047.71, null, null, null]
    - [2026-08, 58422.52, null, null, null]
    - [2026-09, 59264.51, null, null, null]
    - [2026-10, 63660.93, null, null, null]
    - [2026-11, 61153.02, null, null, null]
    - [2026-12, null, 63706.43, 58783.12, 68629.74]
    - [2027-01, null, 64936.66, 59384.06, 70489.26]
    - [2027-02, null, 66166.89, 60049.28, 72284.49]
    - [2027-03, null, 67397.12, 60762.35, 74031.89]
    - [2027-04, null, 68627.34, 61512.81, 75741.87]
    - [2027-05, null, 69857.57, 62293.56, 77421.58]
    - [2027-06, null, 71087.8, 63099.48, 79076.12]
  right:
  - |-
    Revenue should rise from about **64,900 in January to 71,100 in June 2027**, roughly 408,000 over the six months and about 1,230 more each month. June's 95% range is 63,100 to 79,100.

    The forecast follows the trend and finds no seasonal pattern; tested on the last 7 months it was off by 5.3% on average. December is unfinished, so it is forecast too (63,700). Growth has slowed since May, so I would plan on the lower half of the range.
  wrong:
  - Revenue should rise from about **64,900 in January to 71,100 in June 2027**, roughly «480,000» over the six months
    and about 1,230 more each month. June's 95% range is 63,100 to 79,100.
  - Revenue should rise from about **64,900 in January to «69,900» in June 2027**, roughly 408,000 over the six months
    and about 1,230 more each month. June's 95% range is 63,100 to 79,100.
- question: Show the sales funnel for 2026. Where do we lose the most people?
  said: The dates run from 2023-01-01 to 2026-12-20.
  results:
  - sql: WITH t AS (SELECT COUNT(*) l, SUM(tour_booked) b, SUM(tour_attended) a, SUM(trial_started) s, SUM(joined) j FROM
      leads WHERE created_on >= '2026-01-01') SELECT 'Lead' AS stage, l AS people, NULL AS lost, NULL AS step_conversion_pct
      FROM t UNION ALL SELECT 'Tour booked', b, l-b, ROUND(100.0*b/l,1) FROM t UNION ALL SELECT 'Tour attended', a, b-a,
      ROUND(100.0*a/b,1) FROM t UNION ALL SELECT 'Trial started', s, a-s, ROUND(100.0*s/a,1) FROM t UNION ALL SELECT 'Joined',
      j, s-j, ROUND(100.0*j/s,1) FROM t
    rows:
    - [stage, people, lost, step_conversion_pct]
    - [Lead, 4121, null, null]
    - [Tour booked, 2298, 1823, 55.8]
    - [Tour attended, 1714, 584, 74.6]
    - [Trial started, 1233, 481, 71.9]
    - [Joined, 745, 488, 60.4]
  right:
  - |-
    Of 4,121 leads in 2026, **745 joined (18.1%)**. The biggest loss is at the first step: 1,823 leads (44%) never book a tour, which is more than the three later steps lose together (1,553).

    The next weakest step is trial to membership, where only 60.4% convert and 488 people drop out. The data runs to 20 December.
  wrong:
  - 'Of 4,121 leads in 2026, **745 joined (18.1%)**. The biggest loss is at the first step: «2,298» leads (44%) never
    book a tour, which is more than the three later steps lose together (1,553).'
  - The next weakest step is trial to membership, where only «71.9%» convert and 488 people drop out. The data runs to
    20 December.
- question: Which lead source is best value? Cost per join and conversion please
  said: The dates run from 2023-01-01 to 2026-12-20.
  results:
  - sql: WITH l AS (SELECT source, COUNT(*) AS leads, SUM(joined) AS joins FROM leads WHERE created_on >= '2026-01-01'
      GROUP BY source), s AS (SELECT source, SUM(spend) AS spend FROM ad_spend WHERE month >= '2026-01' GROUP BY source)
      SELECT l.source, leads, joins, ROUND(100.0*joins/leads,1) AS conversion_pct, spend, ROUND(spend/joins,2) AS cost_per_join
      FROM l LEFT JOIN s USING (source) ORDER BY cost_per_join
    rows:
    - [source, leads, joins, conversion_pct, spend, cost_per_join]
    - [Referral, 497, 120, 24.1, null, null]
    - [Walk-in, 600, 147, 24.5, null, null]
    - [Instagram, 1231, 189, 15.4, 18269.0, 96.66]
    - [Flyer, 645, 82, 12.7, 7999.0, 97.55]
    - [Google, 1148, 207, 18.0, 26102.0, 126.1]
  right:
  - |-
    **Instagram is the best paid source in 2026**, at 96.66 per join, with Flyer almost level (97.55). Google brings the most joins (207) and converts best of the three (18%), but costs about 30% more per join, at 126.10.

    Walk-ins (24.5%) and referrals (24.1%) convert best of all and have no recorded spend. Together they gave 267 joins, 36% of the total.
  wrong:
  - Walk-ins (24.5%) and referrals (24.1%) convert best of all and have no recorded spend. Together they gave «276» joins,
    36% of the total.
  - '**Instagram is the best paid source in 2026**, at «97.55» per join, with Flyer almost level (97.55). Google brings
    the most joins (207) and converts best of the three (18%), but costs about 30% more per join, at 126.10.'
- question: Did no joining fee beat the free week in the autumn offer test?
  said: The dates run from 2023-01-01 to 2026-12-20.
  results:
  - sql: SELECT * FROM computed
    rows:
    - [free_week rate, no_joining_fee rate, difference, low, high, relative_pct, p_value, free_week records, no_joining_fee
        records]
    - [15.84, 20.95, 5.12, 1.07, 9.12, 32.31, 0.0132, 682, 735]
  - sql: SELECT offer_variant, SUM(joined) AS joins, COUNT(*) AS leads FROM leads WHERE offer_variant IS NOT NULL GROUP
      BY 1
    rows:
    - [offer_variant, joins, leads]
    - [free_week, 108, 682]
    - [no_joining_fee, 154, 735]
  right:
  - |-
    **Yes.** With no joining fee, 21.0% of leads joined (154 of 735), against 15.8% with the free week (108 of 682). That is 5.1 points better, or 32% more joins per lead, and is unlikely to be chance (95% interval 1.1 to 9.1 points, p = 0.013).

    This assumes leads were assigned at random, and doesn't count the fees given up.
  wrong:
  - '**Yes.** With no joining fee, 21.0% of leads joined (154 of 735), against 15.8% with the free week (108 of 682).
    That is 5.1 points better, or «23%» more joins per lead, and is unlikely to be chance (95% interval 1.1 to 9.1 points,
    p = 0.013).'
  - '**Yes.** With no joining fee, 21.0% of leads joined («145» of 735), against 15.8% with the free week (108 of 682).
    That is 5.1 points better, or 32% more joins per lead, and is unlikely to be chance (95% interval 1.1 to 9.1 points,
    p = 0.013).'
- question: Leads as bars and join rate as a line on a second axis, monthly for the last two years
  said: The dates run from 2023-01-01 to 2026-12-20.
  results:
  - sql: SELECT STRFTIME('%Y-%m', created_on) AS month, COUNT(*) AS leads, 100.0 * COUNT(CASE WHEN joined = 1 THEN 1 END)
      / NULLIF(COUNT(*), 0) AS join_rate FROM leads WHERE created_on >= '2025-01-01' AND created_on < '2027-01-01' GROUP
      BY STRFTIME('%Y-%m', created_on) ORDER BY month
    rows:
    - [month, leads, join_rate]
    - [2025-01, 545, 18.1651]
    - [2025-02, 393, 19.084]
    - [2025-03, 340, 17.0588]
    - [2025-04, 293, 18.7713]
    - [2025-05, 291, 15.8076]
    - [2025-06, 243, 14.4033]
    - [2025-07, 205, 21.4634]
    - [2025-08, 258, 16.2791]
    - [2025-09, 442, 13.1222]
    - [2025-10, 349, 18.6246]
    - [2025-11, 285, 20.3509]
    - [2025-12, 208, 15.3846]
    - [2026-01, 650, 16.4615]
    - [2026-02, 390, 20.7692]
    - [2026-03, 366, 18.306]
    - [2026-04, 323, 18.8854]
    - [2026-05, 324, 16.358]
    - [2026-06, 272, 19.1176]
    - [2026-07, 245, 15.9184]
    - [2026-08, 270, 19.6296]
    - [2026-09, 448, 19.4196]
    - [2026-10, 395, 16.962]
    - [2026-11, 304, 18.0921]
    - [2026-12, 134, 17.1642]
  right:
  - |-
    Leads are seasonal, peaking each January (545 in 2025, **650 in 2026**) and again in September. The join rate doesn't follow volume: it stays between 13.1% and 21.5%, with its low in September 2025.

    Leads were higher than a year earlier in every month of 2026 except February and December, which is unfinished.
  wrong:
  - 'Leads are seasonal, peaking each January (545 in 2025, **«560» in 2026**) and again in September. The join rate doesn''t
    follow volume: it stays between 13.1% and 21.5%, with its low in September 2025.'
  - 'Leads are seasonal, peaking each January (545 in 2025, **650 in 2026**) and again in September. The join rate doesn''t
    follow volume: it stays between 13.1% and 21.5%, and «was lowest in June 2025».'
- question: Show the membership bridge for 2026, and also why people cancel
  said: The dates run from 2023-01-01 to 2026-12-20.
  results:
  - sql: SELECT 'Members at 1 Jan' AS step, COUNT(*) AS members FROM members WHERE joined_on < '2026-01-01' AND (cancelled_on
      IS NULL OR cancelled_on >= '2026-01-01') UNION ALL SELECT 'Joined', COUNT(*) FROM members WHERE joined_on >= '2026-01-01'
      UNION ALL SELECT 'Cancelled', -COUNT(*) FROM members WHERE cancelled_on >= '2026-01-01' UNION ALL SELECT 'Members
      at 20 Dec', COUNT(*) FROM members WHERE cancelled_on IS NULL
    rows:
    - [step, members]
    - [Members at 1 Jan, 903]
    - [Joined, 745]
    - [Cancelled, -551]
    - [Members at 20 Dec, 1097]
  - sql: WITH totals AS ( SELECT cancel_reason, COUNT(*) AS cancellations FROM members WHERE cancelled_on >= '2026-01-01'
      AND cancelled_on < '2027-01-01' GROUP BY cancel_reason ) SELECT cancel_reason, cancellations, 100.0 * cancellations
      / NULLIF(SUM(cancellations) OVER (), 0) AS share_percent FROM totals ORDER BY cancellations DESC, cancel_reason
    rows:
    - [cancel_reason, cancellations, share_percent]
    - [Not using it, 205, 37.2051]
    - [Too expensive, 127, 23.049]
    - [Moved away, 85, 15.4265]
    - [Joined a rival, 51, 9.2559]
    - [Too crowded, 48, 8.7114]
    - [Injury, 35, 6.3521]
  right:
  - |-
    Membership grew from **903 to 1,097** in 2026 (to 20 December), a net gain of 194, or 21%. 745 people joined and 551 cancelled, so about three in four joins only replaced a leaver.

    The top reason for cancelling is **not using it** (205, 37%), followed by price (127, 23%) and moving away (85, 15%). The first two, which we can influence, make up 60% of cancellations.
  wrong:
  - Membership grew from **903 to 1,097** in 2026 (to 20 December), a net gain of «149», or 21%. 745 people joined and
    551 cancelled, so about three in four joins only replaced a leaver.
  - The top reason for cancelling is **not using it** (205, 37%), followed by price (127, 23%) and moving away (85, 15%).
    The first two, which we can influence, make up «70%» of cancellations.
- question: Monthly churn rate by club this year. Is any club a problem?
  said: The dates run from 2023-01-01 to 2026-12-20.
  results:
  - sql: WITH RECURSIVE m(d) AS (SELECT '2026-01-01' UNION ALL SELECT date(d,'+1 month') FROM m WHERE d < '2026-11-01'),
      x AS (SELECT strftime('%Y-%m',d) AS month, c.name AS club, COUNT(*) AS opening, SUM(CASE WHEN cancelled_on < date(d,'+1
      month') THEN 1 ELSE 0 END) AS lost FROM m JOIN members b ON joined_on < d AND (cancelled_on IS NULL OR cancelled_on
      >= d) JOIN clubs c USING (club_id) GROUP BY 1,2) SELECT club, SUM(opening) AS member_months, SUM(lost) AS cancellations,
      ROUND(100.0*SUM(lost)/SUM(opening),2) AS avg_monthly_churn_pct FROM x GROUP BY 1 ORDER BY 4 DESC
    rows:
    - [club, member_months, cancellations, avg_monthly_churn_pct]
    - [Harbour, 1280, 70, 5.47]
    - [Old Town, 1613, 78, 4.84]
    - [Station Road, 2942, 139, 4.72]
    - [Riverside, 2491, 111, 4.46]
    - [Northgate, 1795, 79, 4.4]
    - [Parkview, 1220, 46, 3.77]
  - sql: WITH RECURSIVE m(d) AS (SELECT '2026-01-01' UNION ALL SELECT date(d,'+1 month') FROM m WHERE d < '2026-11-01'),
      x AS (SELECT strftime('%Y-%m',d) AS month, c.name AS club, COUNT(*) AS opening, SUM(CASE WHEN cancelled_on < date(d,'+1
      month') THEN 1 ELSE 0 END) AS lost FROM m JOIN members b ON joined_on < d AND (cancelled_on IS NULL OR cancelled_on
      >= d) JOIN clubs c USING (club_id) GROUP BY 1,2) SELECT month, club, ROUND(100.0*lost/opening,1) AS churn_pct FROM
      x ORDER BY 1,2
    rows:
    - [month, club, churn_pct]
    - [2026-01, Harbour, 8.1]
    - [2026-01, Northgate, 5.3]
    - [2026-01, Old Town, 3.6]
    - [2026-01, Parkview, 3.0]
    - [2026-01, Riverside, 4.6]
    - [2026-01, Station Road, 4.1]
    - [2026-02, Harbour, 2.0]
    - [2026-02, Northgate, 1.9]
    - [2026-02, Old Town, 5.7]
    - [2026-02, Parkview, 5.7]
    - [2026-02, Riverside, 3.2]
    - [2026-02, Station Road, 4.5]
    - [2026-03, Harbour, 5.2]
    - [2026-03, Northgate, 6.9]
    - [2026-03, Old Town, 2.9]
    - [2026-03, Parkview, 3.6]
    - [2026-03, Riverside, 4.7]
    - [2026-03, Station Road, 3.6]
    - [2026-04, Harbour, 5.1]
    - [2026-04, Northgate, 3.8]
    - [2026-04, Old Town, 2.1]
    - [2026-04, Parkview, 2.7]
    - [2026-04, Riverside, 3.8]
    - [2026-04, Station Road, 5.0]
    - [2026-05, Harbour, 3.3]
    - [2026-05, Northgate, 2.4]
    - [2026-05, Old Town, 6.0]
    - [2026-05, Parkview, 8.0]
    - [2026-05, Riverside, 5.9]
    - [2026-05, Station Road, 3.4]
    - [2026-06, Harbour, 5.7]
    - [2026-06, Northgate, 6.0]
    - [2026-06, Old Town, 5.4]
    - [2026-06, Parkview, 3.7]
    - [2026-06, Riverside, 5.2]
    - [2026-06, Station Road, 3.2]
    - [2026-07, Harbour, 5.7]
    - [2026-07, Northgate, 6.8]
    - [2026-07, Old Town, 7.3]
    - [2026-07, Parkview, 0.9]
    - [2026-07, Riverside, 6.9]
    - [2026-07, Station Road, 4.3]
    - [2026-08, Harbour, 4.3]
    - [2026-08, Northgate, 2.5]
    - [2026-08, Old Town, 6.8]
    - [2026-08, Parkview, 4.5]
    - [2026-08, Riverside, 4.5]
    - [2026-08, Station Road, 5.3]
    - [2026-09, Harbour, 9.0]
    - [2026-09, Northgate, 4.2]
    - [2026-09, Old Town, 4.2]
    - [2026-09, Parkview, 3.5]
    - [2026-09, Riverside, 4.1]
    - [2026-09, Station Road, 4.7]
    - [2026-10, Harbour, 3.3]
    - [2026-10, Northgate, 2.3]
    - [2026-10, Old Town, 2.0]
    - [2026-10, Parkview, 3.4]
    - [2026-10, Riverside, 3.1]
    - [2026-10, Station Road, 6.6]
    - [2026-11, Harbour, 8.2]
    - [2026-11, Northgate, 6.0]
    - [2026-11, Old Town, 6.8]
    - [2026-11, Parkview, 2.6]
    - [2026-11, Riverside, 3.0]
    - [2026-11, Station Road, 7.0]
  right:
  - |-
    **Harbour is the one to watch.** It loses 5.5% of its members a month, against 4.6% across all clubs and 3.8% at Parkview, the best. It was above 8% in January, September and November.

    Station Road is also drifting up: from 3.2% in June to 7.0% in November, its highest of the year. Churn is cancellations over members at the start of the month; December is left out as unfinished.
  wrong:
  - '**Harbour is the one to watch.** It loses 5.5% of its members a month, against 4.6% across all clubs and «4.4%» at
    Parkview, the best. It was above 8% in January, September and November.'
  - '**Harbour is the one to watch.** It loses 5.5% of its members a month, against «4.1%» across all clubs and 3.8% at
    Parkview, the best. It was above 8% in January, September and November.'
- question: 'Retention by joining quarter: share still with us after 3, 6 and 12 months, as a heatmap'
  said: The dates run from 2023-01-01 to 2026-12-20.
  results:
  - sql: SELECT strftime('%Y',joined_on)||'-Q'||((strftime('%m',joined_on)+2)/3) AS cohort, COUNT(*) AS joined, CASE WHEN
      date(MAX(joined_on),'+3 months') <= '2026-12-20' THEN ROUND(100.0*AVG(cancelled_on IS NULL OR cancelled_on > date(joined_on,'+3
      months')),1) END AS after_3_months_pct, CASE WHEN date(MAX(joined_on),'+6 months') <= '2026-12-20' THEN ROUND(100.0*AVG(cancelled_on
      IS NULL OR cancelled_on > date(joined_on,'+6 months')),1) END AS after_6_months_pct, CASE WHEN date(MAX(joined_on),'+12
      months') <= '2026-12-20' THEN ROUND(100.0*AVG(cancelled_on IS NULL OR cancelled_on > date(joined_on,'+12 months')),1)
      END AS after_12_months_pct FROM members WHERE joined_on < '2026-07-01' GROUP BY 1 ORDER BY 1
    rows:
    - [cohort, joined, after_3_months_pct, after_6_months_pct, after_12_months_pct]
    - [2023-Q1, 198, 83.8, 72.7, 58.1]
    - [2023-Q2, 118, 81.4, 67.8, 56.8]
    - [2023-Q3, 128, 84.4, 72.7, 55.5]
    - [2023-Q4, 128, 89.1, 78.9, 64.1]
    - [2024-Q1, 204, 85.8, 76.0, 57.8]
    - [2024-Q2, 144, 82.6, 70.1, 46.5]
    - [2024-Q3, 156, 83.3, 71.2, 51.3]
    - [2024-Q4, 153, 78.4, 69.9, 52.3]
    - [2025-Q1, 232, 82.8, 72.4, 52.2]
    - [2025-Q2, 136, 84.6, 72.8, 55.9]
    - [2025-Q3, 144, 81.3, 68.1, 49.3]
    - [2025-Q4, 155, 85.2, 72.9, null]
    - [2026-Q1, 255, 88.6, 76.5, null]
    - [2026-Q2, 166, 81.9, null, null]
  right:
  - |-
    Typically **84% of joiners are still with us after 3 months, 72% after 6 and 55% after 12**.

    Twelve-month retention has weakened: the 2023 cohorts kept 55.5% to 64.1%, while 2024-Q2 was the worst at 46.5% and the latest, 2025-Q3, kept 49.3%. 2026-Q1 has started well, with 88.6% at 3 months, second only to 2023-Q4. Cells are blank where a cohort is too young.
  wrong:
  - 'Twelve-month retention has weakened: the 2023 cohorts kept 55.5% to 64.1%, while 2024-Q2 was the worst at 46.5% and
    the latest, 2025-Q3, kept «55.9%». 2026-Q1 has started well, with 88.6% at 3 months, second only to 2023-Q4. Cells
    are blank where a cohort is too young.'
  - 'Twelve-month retention has weakened: the 2023 cohorts kept 55.5% to 64.1%, while «2024-Q3 was the worst» at 51.3%
    and the latest, 2025-Q3, kept 49.3%. 2026-Q1 has started well, with 88.6% at 3 months, second only to 2023-Q4. Cells
    are blank where a cohort is too young.'
- question: Do people who come less often cancel more?
  said: The dates run from 2023-01-01 to 2026-12-20.
  results:
  - sql: SELECT * FROM computed
    rows:
    - [6 or more rate, Under 6 visits in Q1 rate, difference, low, high, relative_pct, p_value, 6 or more records, Under
        6 visits in Q1 records]
    - [29.48, 34.97, 5.48, -1.23, 12.34, 18.6, 0.111, 502, 286]
  - sql: WITH v AS (SELECT member_id, COUNT(*) AS visits FROM checkins WHERE checked_in_at < '2026-04-01' GROUP BY 1)
      SELECT CASE WHEN COALESCE(visits,0) < 6 THEN 'Under 6 visits in Q1' ELSE '6 or more' END AS usage, SUM(cancelled_on
      IS NOT NULL) AS cancelled_since, COUNT(*) AS members FROM members LEFT JOIN v USING (member_id) WHERE joined_on
      < '2026-01-01' AND (cancelled_on IS NULL OR cancelled_on >= '2026-04-01') GROUP BY 1
    rows:
    - [usage, cancelled_since, members]
    - [6 or more, 148, 502]
    - [Under 6 visits in Q1, 100, 286]
  right:
  - |-
    **Somewhat, but the evidence is weak.** Of members who came fewer than 6 times in Q1, 35.0% have since cancelled, against 29.5% of those who came more often. The 5.5-point gap could be chance (95% interval −1.2 to 12.3, p = 0.11).

    This covers the 788 people who were members for all of Q1 2026.
  wrong:
  - This covers the «878» people who were members for all of Q1 2026.
  - '**Somewhat, but the evidence is weak.** Of members who came fewer than 6 times in Q1, «39.0%» have since cancelled,
    against 29.5% of those who came more often. The 5.5-point gap could be chance (95% interval −1.2 to 12.3, p = 0.11).'
- question: 'Pivot 2026 revenue: clubs down the side, quarters across, with totals'
  said: The dates run from 2023-01-01 to 2026-12-20.
  results:
  - sql: WITH p AS (SELECT c.name AS club, (CAST(strftime('%m',paid_on) AS INT)+2)/3 AS qn, amount FROM payments JOIN
      members USING(member_id) JOIN clubs c USING(club_id) WHERE paid_on >= '2026-01-01') SELECT club, ROUND(SUM(CASE
      WHEN qn=1 THEN amount END)) AS Q1,ROUND(SUM(CASE WHEN qn=2 THEN amount END)) AS Q2,ROUND(SUM(CASE WHEN qn=3 THEN
      amount END)) AS Q3,ROUND(SUM(CASE WHEN qn=4 THEN amount END)) AS Q4, ROUND(SUM(amount)) AS total FROM p GROUP BY
      club UNION ALL SELECT 'All clubs', ROUND(SUM(CASE WHEN qn=1 THEN amount END)) AS Q1,ROUND(SUM(CASE WHEN qn=2 THEN
      amount END)) AS Q2,ROUND(SUM(CASE WHEN qn=3 THEN amount END)) AS Q3,ROUND(SUM(CASE WHEN qn=4 THEN amount END)) AS
      Q4, ROUND(SUM(amount)) FROM p
    rows:
    - [club, Q1, Q2, Q3, Q4, total]
    - [Harbour, 20055.0, 19770.0, 21627.0, 18026.0, 79478.0]
    - [Northgate, 24852.0, 28002.0, 27083.0, 26407.0, 106344.0]
    - [Old Town, 25502.0, 25197.0, 27059.0, 24913.0, 102670.0]
    - [Parkview, 17143.0, 19063.0, 19035.0, 16004.0, 71245.0]
    - [Riverside, 37283.0, 38392.0, 37301.0, 36026.0, 149002.0]
    - [Station Road, 41425.0, 48213.0, 46629.0, 43360.0, 179628.0]
    - [All clubs, 166261.0, 178637.0, 178735.0, 164735.0, 688368.0]
  right:
  - |-
    2026 revenue is **688,368** so far. Station Road leads with 179,628 (26% of the total) and Parkview is smallest at 71,245. Q3 was the best quarter at 178,735, just ahead of Q2.

    Q4 is incomplete: payments run only to 20 December, so its 164,735 isn't comparable with the others.
  wrong:
  - 2026 revenue is **688,368** so far. Station Road leads with 179,628 («36%» of the total) and Parkview is smallest
    at 71,245. Q3 was the best quarter at 178,735, just ahead of Q2.
  - 2026 revenue is **688,368** so far. Station Road leads with 179,628 (26% of the total) and «Harbour is smallest» at
    79,478. Q3 was the best quarter at 178,735, just ahead of Q2.
- question: Segment active members by how often they visit and tell me what each segment is worth
  said: The dates run from 2023-01-01 to 2026-12-20.
  results:
  - sql: WITH v AS (SELECT member_id, COUNT(*)/3.0 AS per_month FROM checkins WHERE checked_in_at >= '2026-09-21' GROUP
      BY 1), r AS (SELECT member_id, SUM(amount)/3.0 AS rev FROM payments WHERE paid_on >= '2026-09-21' GROUP BY 1) SELECT
      CASE WHEN COALESCE(per_month,0) < 1 THEN 'Dormant (<1 a month)' WHEN per_month < 3 THEN 'Light (1-3)' WHEN per_month
      < 6 THEN 'Regular (3-6)' ELSE 'Keen (6+)' END AS segment, COUNT(*) AS members, ROUND(SUM(rev)) AS monthly_revenue,
      ROUND(AVG(rev),2) AS revenue_per_member FROM active_members a LEFT JOIN v USING (member_id) LEFT JOIN r USING (member_id)
      WHERE joined_on < '2026-09-21' GROUP BY 1 ORDER BY MIN(COALESCE(per_month,0))
    rows:
    - [segment, members, monthly_revenue, revenue_per_member]
    - [Dormant (<1 a month), 76, 4281.0, 56.33]
    - [Light (1-3), 376, 20430.0, 54.33]
    - [Regular (3-6), 337, 18951.0, 56.24]
    - [Keen (6+), 135, 8460.0, 62.66]
  right:
  - |-
    Most of the value sits in the middle: **Light and Regular members are 77% of members and bring 39,381 a month**, 76% of the total.

    - **Keen** (6+ visits a month): 135 members, worth the most each at 62.66
    - **Regular**: 337 members at 56.24 each
    - **Light**: 376 members at 54.33 each
    - **Dormant**: 76 members who pay 4,281 a month but hardly come

    This uses the last three months, and only members who were with us for all of it.
  wrong:
  - 'Most of the value sits in the middle: **Light and Regular members are 77% of members and bring 39,381 a month**,
    «86%» of the total.'
  - '- **Regular**: «376» members at 56.24 each'
- question: 各门店的满意度怎么样？用饼图
  said: The dates run from 2023-01-01 to 2026-12-20.
  results:
  - sql: SELECT clubs.name, AVG(surveys.score) AS 平均满意度, COUNT(*) AS 问卷数 FROM surveys LEFT JOIN members ON members.member_id
      = surveys.member_id LEFT JOIN clubs ON clubs.club_id = members.club_id GROUP BY clubs.name ORDER BY 平均满意度 DESC,
      clubs.name
    rows:
    - [name, 平均满意度, 问卷数]
    - [Station Road, 4.0132, 529]
    - [Riverside, 3.9626, 401]
    - [Old Town, 3.9359, 281]
    - [Parkview, 3.9, 220]
    - [Northgate, 3.8854, 349]
    - [Harbour, 3.3154, 241]
  right:
  - |-
    **Harbour 的满意度明显偏低**，平均只有 3.32 分（241 份问卷），比最高的 Station Road（4.01 分）低 0.7 分。其余四家门店都在 3.89 到 3.96 分之间，差别不大。

    平均分不能相加，所以不适合用饼图。
  wrong:
  - '**Harbour 的满意度明显偏低**，平均只有 «3.89» 分（241 份问卷），比最高的 Station Road（4.01 分）低 0.7 分。其余四家门店都在 3.89 到 3.96 分之间，差别不大。'
  - '**Harbour 的满意度明显偏低**，平均只有 3.32 分（241 份问卷），比最高的 Station Road（4.01 分）低 «0.9» 分。其余四家门店都在 3.89 到 3.96 分之间，差别不大。'
- question: How concentrated is our revenue? Share from each tenth of members, with the cumulative share
  said: The dates run from 2023-01-01 to 2026-12-20. There are 2641 members.
  results:
  - sql: SELECT * FROM computed
    rows:
    - [decile, revenue, share_pct, cumulative_pct]
    - [1, 685914, 37.3, 37.3]
    - [2, 352780, 19.2, 56.5]
    - [3, 241245, 13.1, 69.7]
    - [4, 177254, 9.6, 79.3]
    - [5, 133193, 7.2, 86.5]
    - [6, 97675, 5.3, 91.9]
    - [7, 68570, 3.7, 95.6]
    - [8, 44614, 2.4, 98.0]
    - [9, 25728, 1.4, 99.4]
    - [10, 10579, 0.6, 100.0]
  right:
  - |-
    Revenue is fairly concentrated: **the top 10% of members brought 37.3% of it**, and the top 20% brought 56.5%. It takes the top 40% to reach about 80%, while the bottom half brought only 13.5%.

    This is all-time revenue from 2,641 members, so it partly reflects how long each has been with us.
  wrong:
  - 'Revenue is fairly concentrated: **the top 10% of members brought 37.3% of it**, and the top 20% brought 56.5%. It
    takes the top 40% to reach about 80%, while the bottom half brought only «23.5%».'
  - 'Revenue is fairly concentrated: **the top 10% of members brought 37.3% of it**, and the top 20% brought «69.7%».
    It takes the top 40% to reach about 80%, while the bottom half brought only 13.5%.'
