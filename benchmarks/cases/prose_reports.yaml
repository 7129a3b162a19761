# Whole answers about a generated meal-kit business, written by a model in the place of an endpoint. Model-labelled.
- question: Walk me through this year's signup funnel. Where do we lose the most people?
  said: The dates run from 2024-01-02 to 2026-12-18.
  results:
  - sql: WITH v AS (SELECT COUNT(*) a, SUM(viewed_menu) b, SUM(chose_plan) c, SUM(entered_payment) d, SUM(subscribed)
      e FROM visits WHERE visited_on >= '2026-01-01'), s AS (SELECT 1 n,'Visited' step,a visits FROM v UNION ALL SELECT
      2,'Viewed menu',b FROM v UNION ALL SELECT 3,'Chose plan',c FROM v UNION ALL SELECT 4,'Entered payment',d FROM v
      UNION ALL SELECT 5,'Subscribed',e FROM v) SELECT step, visits, LAG(visits) OVER (ORDER BY n)-visits AS lost, ROUND(100.0*visits/LAG(visits)
      OVER (ORDER BY n),1) AS pct_of_previous FROM s ORDER BY n
    rows:
    - [step, visits, lost, pct_of_previous]
    - [Visited, 24000, null, null]
    - [Viewed menu, 14855, 9145, 61.9]
    - [Chose plan, 5742, 9113, 38.7]
    - [Entered payment, 2300, 3442, 40.1]
    - [Subscribed, 994, 1306, 43.2]
  right:
  - |-
    Of 24,000 visits this year, 994 ended in a subscription (4.1%). **The weakest step is from the menu to choosing a plan**: only 38.7% go on, which loses 9,113 visits.

    - 14,855 visits (61.9%) viewed the menu. The 9,145 that left before it are the largest loss in absolute terms, just ahead of the plan step.
    - 5,742 chose a plan, and 2,300 of those (40.1%) entered payment details.
    - 43.2% of those who entered payment subscribed, so more than half drop out at the very last step.

    These are visits rather than distinct people, through 18 December.
  wrong:
  - '- 5,742 chose a plan, and «2,800» of those (40.1%) entered payment details.'
  - 'Of 24,000 visits this year, 994 ended in a subscription («5.1%»). **The weakest step is from the menu to choosing
    a plan**: only 38.7% go on, which loses 9,113 visits.'
- question: Is that drop worse on mobile than on desktop?
  said: The dates run from 2024-01-02 to 2026-12-18.
  results:
  - sql: SELECT device, COUNT(*) AS visits, ROUND(100.0*SUM(viewed_menu)/COUNT(*),1) AS visit_to_menu_pct, ROUND(100.0*SUM(chose_plan)/SUM(viewed_menu),1)
      AS menu_to_plan_pct, ROUND(100.0*SUM(entered_payment)/SUM(chose_plan),1) AS plan_to_payment_pct, ROUND(100.0*SUM(subscribed)/SUM(entered_payment),1)
      AS payment_to_subscribed_pct FROM visits WHERE visited_on>='2026-01-01' AND device IN ('mobile','desktop') GROUP
      BY device
    rows:
    - [device, visits, visit_to_menu_pct, menu_to_plan_pct, plan_to_payment_pct, payment_to_subscribed_pct]
    - [desktop, 7994, 61.9, 39.6, 51.7, 40.1]
    - [mobile, 14334, 61.9, 38.1, 31.6, 44.5]
  right:
  - |-
    Not really: 38.1% of mobile visits go from the menu to a plan, against 39.6% on desktop.

    **The real mobile problem is the next step.** Only 31.6% of mobile visitors who choose a plan enter payment, compared with 51.7% on desktop, a gap of 20 points. Mobile has nearly twice as many visits (14,334 against 7,994), so that form is the place to start.
  wrong:
  - '**The real mobile problem is the next step.** Only «44.5%» of mobile visitors who choose a plan enter payment, compared
    with 51.7% on desktop, a gap of 20 points. Mobile has nearly twice as many visits (14,334 against 7,994), so that
    form is the place to start.'
  - '**The real mobile problem is the next step.** Only 31.6% of mobile visitors who choose a plan enter payment, compared
    with 51.7% on desktop, a gap of «26» points. Mobile has nearly twice as many visits (14,334 against 7,994), so that
    form is the place to start.'
- question: What was our monthly churn rate in 2026, and is it getting better?
  said: The dates run from 2024-01-02 to 2026-12-18.
  results:
  - sql: WITH RECURSIVE m(start) AS (SELECT '2026-01-01' UNION ALL SELECT date(start,'+1 month') FROM m WHERE start<'2026-12-01'),
      f AS (SELECT substr(start,1,7) AS month, COUNT(*) AS active_at_start, SUM(CASE WHEN c.cancelled_on < date(start,'+1
      month') THEN 1 ELSE 0 END) AS churned FROM m JOIN customers c ON c.signed_up_on<start AND (c.cancelled_on IS NULL
      OR c.cancelled_on>=start) GROUP BY 1) SELECT month, active_at_start, churned, ROUND(100.0*churned/active_at_start,2)
      AS churn_rate_pct FROM f ORDER BY month
    rows:
    - [month, active_at_start, churned, churn_rate_pct]
    - [2026-01, 803, 59, 7.35]
    - [2026-02, 848, 54, 6.37]
    - [2026-03, 881, 57, 6.47]
    - [2026-04, 894, 53, 5.93]
    - [2026-05, 903, 55, 6.09]
    - [2026-06, 930, 57, 6.13]
    - [2026-07, 964, 44, 4.56]
    - [2026-08, 975, 61, 6.26]
    - [2026-09, 962, 64, 6.65]
    - [2026-10, 971, 70, 7.21]
    - [2026-11, 987, 60, 6.08]
    - [2026-12, 1011, 35, 3.46]
  right:
  - |-
    Monthly churn averaged about **6.3%** from January to November, and it is **not clearly improving**. It fell from 7.35% in January to a low of 4.56% in July, then climbed back to 7.21% in October before easing to 6.08% in November.

    December's 3.46% looks better only because the data stops on the 18th. Churn here is the share of customers active at the start of a month who cancelled during it.
  wrong:
  - Monthly churn averaged about **6.3%** from January to November, and it is **not clearly improving**. It fell from
    7.35% in January to a low of «4.56%» in August, then climbed back to 7.21% in October before easing to 6.08% in November.
  - Monthly churn averaged about **«5.3%»** from January to November, and it is **not clearly improving**. It fell from
    7.35% in January to a low of 4.56% in July, then climbed back to 7.21% in October before easing to 6.08% in November.
- question: Which acquisition channels bring customers who stay, and why do the others leave?
  said: The dates run from 2024-01-02 to 2026-12-18.
  results:
  - sql: SELECT channel, COUNT(*) AS customers, 100.0 * COUNT(CASE WHEN cancelled_on IS NULL OR TRIM(cancelled_on) = ''
      THEN 1 END) / NULLIF(COUNT(*), 0) AS still_active FROM customers GROUP BY channel ORDER BY customers DESC, channel
    rows:
    - [channel, customers, still_active]
    - [Paid social, 852, 33.92]
    - [Search, 583, 43.22]
    - [Referral, 379, 56.2]
    - [Organic, 340, 47.94]
    - [Podcast, 246, 41.46]
  - sql: WITH totals AS ( SELECT cancel_reason, COUNT(*) AS cancellations FROM customers WHERE TRIM(cancelled_on) <> ''
      GROUP BY cancel_reason ) SELECT cancel_reason, cancellations, 100.0 * cancellations / NULLIF(SUM(cancellations)
      OVER (), 0) AS share_percent FROM totals ORDER BY cancellations DESC, cancel_reason
    rows:
    - [cancel_reason, cancellations, share_percent]
    - [Too expensive, 495, 35.84]
    - [Bored of menu, 326, 23.61]
    - [No time to cook, 234, 16.94]
    - [Late deliveries, 208, 15.06]
    - [Moving away, 118, 8.54]
  right:
  - |-
    **Referral customers stay best**: 56.2% are still active, followed by Organic at 47.9%. Paid social is the biggest channel, with 852 customers, but keeps the fewest (33.9%). Search and Podcast sit in between, at 43.2% and 41.5%.

    Across all 1,381 cancellations, price is the main reason: 495 (35.8%) said it was too expensive. Menu boredom (23.6%), no time to cook (16.9%) and late deliveries (15.1%) come next.

    The active share isn't adjusted for how long ago each customer signed up.
  wrong:
  - '**«Organic customers stay best»**: 56.2% are still active, followed by Organic at 47.9%. Paid social is the biggest
    channel, with 852 customers, but keeps the fewest (33.9%). Search and Podcast sit in between, at 43.2% and 41.5%.'
  - 'Across all «1,318» cancellations, price is the main reason: 495 (35.8%) said it was too expensive. Menu boredom (23.6%),
    no time to cook (16.9%) and late deliveries (15.1%) come next.'
- question: Split customers into segments by lifetime spend. How much of revenue does each segment bring?
  said: The dates run from 2024-01-02 to 2026-12-18.
  results:
  - sql: WITH s AS (SELECT customer_id, SUM(amount) spend FROM boxes GROUP BY 1) SELECT CASE WHEN spend<250 THEN 'Under
      250' WHEN spend<1000 THEN '250–999' WHEN spend<2500 THEN '1,000–2,499' ELSE '2,500+' END AS segment, COUNT(*) AS
      customers, ROUND(100.0*COUNT(*)/SUM(COUNT(*)) OVER (),1) AS pct_of_customers, ROUND(SUM(spend),2) AS revenue, ROUND(100*SUM(spend)/SUM(SUM(spend))
      OVER (),1) AS pct_of_revenue FROM s GROUP BY 1 ORDER BY MIN(spend) DESC
    rows:
    - [segment, customers, pct_of_customers, revenue, pct_of_revenue]
    - ['2,500+', 307, 12.8, 1104902.68, 37.7]
    - ['1,000–2,499', 780, 32.6, 1248162.58, 42.6]
    - [250–999, 892, 37.2, 521145.04, 17.8]
    - [Under 250, 416, 17.4, 56505.62, 1.9]
  right:
  - |-
    Customers who have spent 1,000 or more are 45.4% of the base and bring **80.3% of revenue**.

    - **2,500+**: 307 customers (12.8%) bring 1.10M, or 37.7%.
    - **1,000–2,499**: 780 customers bring the most, 1.25M (42.6%).
    - **250–999**: the largest group, at 892 customers, but only 17.8% of revenue.
    - **Under 250**: 416 customers and just 1.9%.

    I chose the bands myself. Spend is the sum of box amounts before discounts.
  wrong:
  - Customers who have spent 1,000 or more are 45.4% of the base and bring **«83.0%» of revenue**.
  - '- **2,500+**: «780» customers (12.8%) bring 1.10M, or 37.7%.'
- question: Forecast box revenue for the next 6 months
  said: 'The dates run from 2024-01-02 to 2026-12-18. Revenue, forecast: 144,733.24 in 2026-12 (95% range 128,818.25 to
    160,648.22); 180,680.68 in 2027-06 (95% range 143,958.86 to 217,402.50). 2024-01 is left out, since the data begins
    within it, on 2024-01-05. 2026-12 is left out, since the data ends within it, on 2026-12-18. Exponential smoothing
    of 34 periods, with a trend and a seasonal pattern. The range is a 95% prediction interval, and holds only if things
    go on as they have. Backtest: on the last 7 periods, forecasts from earlier data were off by 8.4% on average.'
  results:
  - sql: ''
    rows:
    - [period, actual, forecast, low, high]
    - [2024-02, 8533.5, null, null, null]
    - [2024-03, 15184.0, null, null, null]
    - [2024-04, 19905.5, null, null, null]
    - [2024-05, 26814.5, null, null, null]
    - [2024-06, 32823.5, null, null, null]
    - [2024-07, 30060.5, null, null, null]
    - [2024-08, 32306.5, null, null, null]
    - [2024-09, 46827.0, null, null, null]
    - [2024-10, 53804.5, null, null, null]
    - [2024-11, 57574.0, null, null, null]
    - [2024-12, 55071.0, null, null, null]
    - [2025-01, 68814.5, null, null, null]
    - [2025-02, 68480.0, null, null, null]
    - [2025-03, 82050.5, null, null, null]
    - [2025-04, 83980.0, null, null, null]
    - [2025-05, 89677.5, null, null, null]
    - [2025-06, 91846.5, null, null, null]
    - [2025-07, 73145.0, null, null, null]
    - [2025-08, 71935.0, null, null, null]
    - [2025-09, 97632.0, null, null, null]
    - [2025-10, 105126.5, null, null, null]
    - [2025-11, 105921.0, null, null, null]
    - [2025-12, 97437.0, null, null, null]
    - [2026-01, 123602.08, null, null, null]
    - [2026-02, 117001.62, null, null, null]
    - [2026-03, 133997.26, null, null, null]
    - [2026-04, 128637.3, null, null, null]
    - [2026-05, 139079.32, null, null, null]
    - [2026-06, 136843.42, null, null, null]
    - [2026-07, 111817.08, null, null, null]
    - [2026-08, 108172.36, null, null, null]
    - [2026-09, 140880.32, null, null, null]
    - [2026-10, 147396.28, null, null, null]
    - [2026-11, 146988.56, null, null, null]
    - [2026-12, null, 144733.24, 128818.25, 160648.22]
    - [2027-01, null, 164749.89, 143875.75, 185624.03]
    - [2027-02, null, 157931.79, 133067.97, 182795.6]
    - [2027-03, null, 170399.7, 142102.61, 198696.79]
    - [2027-04, null, 170892.41, 139535.15, 202249.67]
    - [2027-05, null, 178637.62, 144492.83, 212782.41]
    - [2027-06, null, 180680.68, 143958.86, 217402.5]
  right:
  - |-
    Box revenue is forecast to grow from about **164,750 in January 2027 to 180,681 in June**, roughly 1.02M over the six months. The 95% range widens from 143,876–185,624 in January to 143,959–217,403 in June.

    December 2026 is unfinished, so it is estimated too, at 144,733. The forecast follows the trend and seasonal pattern of 34 months, and was off by 8.4% on average in a backtest.
  wrong:
  - Box revenue is forecast to grow from about **164,750 in January 2027 to 180,681 in June**, roughly «1.2M» over the
    six months. The 95% range widens from 143,876–185,624 in January to 143,959–217,403 in June.
  - Box revenue is forecast to grow from about **164,750 in January 2027 to «178,638» in June**, roughly 1.02M over the
    six months. The 95% range widens from 143,876–185,624 in January to 143,959–217,403 in June.
- question: Did the one-page checkout beat the control? Should we ship it?
  said: 'The dates run from 2024-01-02 to 2026-12-18. one_page: 7.83%. control: 6.47%. The difference is 1.36 points (95%
    interval 0.297 to 2.43; p = 0.012). That is unlikely to be chance. By Newcombe''s interval and a z-test, for independent
    records. Unless the groups were assigned at random, it shows no cause. one_page: 7.8%. control: 5.32%. The difference
    is 2.48 points (95% interval 1.17 to 3.79; p < 0.001). That is unlikely to be chance. By Newcombe''s interval and
    a z-test, for independent records. Unless the groups were assigned at random, it shows no cause.'
  results:
  - sql: ''
    rows:
    - [control rate, one_page rate, difference, low, high, relative_pct, p_value, control records, one_page records]
    - [6.47, 7.83, 1.36, 0.297, 2.43, 21.04, 0.0122, 4481, 4519]
  - sql: ''
    rows:
    - [control rate, one_page rate, difference, low, high, relative_pct, p_value, control records, one_page records]
    - [5.32, 7.8, 2.48, 1.17, 3.79, 46.57, 0.000207, 2744, 2757]
  - sql: SELECT device, variant, COUNT(*) AS visitors, SUM(converted) AS conversions, ROUND(100.0*AVG(converted),2) AS
      conversion_pct FROM checkout_test GROUP BY 1,2
    rows:
    - [device, variant, visitors, conversions, conversion_pct]
    - [desktop, control, 1737, 144, 8.29]
    - [desktop, one_page, 1762, 139, 7.89]
    - [mobile, control, 2744, 146, 5.32]
    - [mobile, one_page, 2757, 215, 7.8]
  right:
  - |-
    **Yes, ship it.** The one-page checkout converted 7.83% of visitors against 6.47% for the control, a gain of 1.36 points (95% interval 0.30 to 2.43, p = 0.012), or 21% in relative terms.

    The gain is all on mobile, where conversion went from 5.32% to 7.80% (p < 0.001). On desktop the one-page version was slightly lower, 7.89% against 8.29%, so keep an eye on that after launch. This assumes that visitors were assigned at random.
  wrong:
  - The gain is all on mobile, where conversion went from 5.32% to 7.80% (p < 0.001). On desktop the one-page version
    was slightly lower, «7.98%» against 8.29%, so keep an eye on that after launch. This assumes that visitors were assigned
    at random.
  - '**Yes, ship it.** The one-page checkout converted 7.83% of visitors against 6.47% for the control, a gain of 1.36
    points (95% interval 0.30 to 2.43, p = 0.012), or «31%» in relative terms.'
- question: Pivot 2026 revenue by region and quarter, with totals
  said: The dates run from 2024-01-02 to 2026-12-18.
  results:
  - sql: WITH b AS (SELECT c.region, (CAST(strftime('%m',delivered_on) AS INTEGER)+2)/3 AS q, amount FROM boxes JOIN customers
      c USING (customer_id) WHERE delivered_on>='2026-01-01' AND delivered_on<'2027-01-01') SELECT region, ROUND(SUM(CASE
      WHEN q=1 THEN amount END),2) AS Q1, ROUND(SUM(CASE WHEN q=2 THEN amount END),2) AS Q2, ROUND(SUM(CASE WHEN q=3 THEN
      amount END),2) AS Q3, ROUND(SUM(CASE WHEN q=4 THEN amount END),2) AS Q4, ROUND(SUM(amount),2) AS total FROM b GROUP
      BY region UNION ALL SELECT 'Total', ROUND(SUM(CASE WHEN q=1 THEN amount END),2) AS Q1, ROUND(SUM(CASE WHEN q=2 THEN
      amount END),2) AS Q2, ROUND(SUM(CASE WHEN q=3 THEN amount END),2) AS Q3, ROUND(SUM(CASE WHEN q=4 THEN amount END),2)
      AS Q4, ROUND(SUM(amount),2) FROM b
    rows:
    - [region, Q1, Q2, Q3, Q4, total]
    - [East, 85859.0, 92781.58, 81377.68, 82041.0, 342059.26]
    - [North, 112470.28, 119867.26, 107688.44, 113429.44, 453455.42]
    - [South, 105141.18, 116308.72, 108206.14, 109602.48, 439258.52]
    - [West, 71130.5, 75602.48, 63597.5, 67357.24, 277687.72]
    - [Total, 374600.96, 404560.04, 360869.76, 372430.16, 1512460.92]
  right:
  - Revenue in 2026 totals **1,512,461** so far. North leads with 453,455, just ahead of South (439,259), and West is
    the smallest at 277,688. Q2 was the best quarter (404,560), and every region dipped in Q3. Q4 runs only to 18 December.
  wrong:
  - Revenue in 2026 totals **1,512,461** so far. «South leads» with 439,259, just ahead of North (453,455), and West is
    the smallest at 277,688. Q2 was the best quarter (404,560), and every region dipped in Q3. Q4 runs only to 18 December.
  - Revenue in 2026 totals **1,512,461** so far. North leads with 453,455, just ahead of South (439,259), and West is
    the smallest at 277,688. «Q1 was the best quarter» (374,601), and every region dipped in Q3. Q4 runs only to 18 December.
- question: Review Q3 2026 for the leadership meeting
  said: The dates run from 2024-01-02 to 2026-12-18.
  results:
  - sql: SELECT STRFTIME('%Y', delivered_on) || '-Q' || ( ( CAST(STRFTIME('%m', delivered_on) AS INTEGER) + 2 ) / 3 )
      AS quarter, SUM(amount) AS revenue, COUNT(*) AS boxes, 100.0 * SUM(amount - food_cost) / NULLIF(SUM(amount), 0)
      AS margin, AVG(rating) AS avg_rating FROM boxes WHERE delivered_on >= '2025-07-01' AND delivered_on < '2026-10-01'
      GROUP BY STRFTIME('%Y', delivered_on) || '-Q' || ( ( CAST(STRFTIME('%m', delivered_on) AS INTEGER) + 2 ) / 3 ) ORDER
      BY quarter
    rows:
    - [quarter, revenue, boxes, margin, avg_rating]
    - [2025-Q3, 242712.0, 3351, 51.89, 3.97]
    - [2025-Q4, 308484.5, 4255, 52.15, 4.0]
    - [2026-Q1, 374600.96, 4866, 52.06, 3.99]
    - [2026-Q2, 404560.04, 5196, 52.0, 3.99]
    - [2026-Q3, 360869.76, 4614, 52.13, 4.0]
  - sql: SELECT STRFTIME('%Y-%m', delivered_on) AS month, SUM(amount) AS revenue FROM boxes WHERE delivered_on >= '2026-01-01'
      AND delivered_on < '2026-10-01' GROUP BY STRFTIME('%Y-%m', delivered_on) ORDER BY month
    rows:
    - [month, revenue]
    - [2026-01, 123602.08]
    - [2026-02, 117001.62]
    - [2026-03, 133997.26]
    - [2026-04, 128637.3]
    - [2026-05, 139079.32]
    - [2026-06, 136843.42]
    - [2026-07, 111817.08]
    - [2026-08, 108172.36]
    - [2026-09, 140880.32]
  - sql: WITH sides AS ( SELECT customers.region, SUM( CASE WHEN boxes.delivered_on >= '2026-07-01' AND boxes.delivered_on
      < '2026-10-01' THEN boxes.amount ELSE 0 END ) AS revenue, SUM( CASE WHEN boxes.delivered_on >= '2026-04-01' AND
      boxes.delivered_on < '2026-07-01' THEN boxes.amount ELSE 0 END ) AS earlier_revenue FROM boxes LEFT JOIN customers
      ON customers.customer_id = boxes.customer_id WHERE ( boxes.delivered_on >= '2026-07-01' AND boxes.delivered_on <
      '2026-10-01' ) OR ( boxes.delivered_on >= '2026-04-01' AND boxes.delivered_on < '2026-07-01' ) GROUP BY customers.region
      ) SELECT region, revenue, earlier_revenue, revenue - earlier_revenue AS difference, 100.0 * ( revenue - earlier_revenue
      ) / NULLIF(ABS(earlier_revenue), 0) AS percent_difference FROM sides ORDER BY revenue DESC, region
    rows:
    - [region, revenue, earlier_revenue, difference, percent_difference]
    - [South, 108206.14, 116308.72, -8102.58, -6.97]
    - [North, 107688.44, 119867.26, -12178.82, -10.16]
    - [East, 81377.68, 92781.58, -11403.9, -12.29]
    - [West, 63597.5, 75602.48, -12004.98, -15.88]
  - sql: SELECT q AS quarter, SUM(s) AS signups, SUM(c) AS cancellations FROM (SELECT CASE WHEN signed_up_on<'2026-07-01'
      THEN '2026-Q2' ELSE '2026-Q3' END q,1 s,0 c FROM customers WHERE signed_up_on BETWEEN '2026-04-01' AND '2026-09-30'
      UNION ALL SELECT CASE WHEN cancelled_on<'2026-07-01' THEN '2026-Q2' ELSE '2026-Q3' END,0,1 FROM customers WHERE
      cancelled_on BETWEEN '2026-04-01' AND '2026-09-30') GROUP BY 1
    rows:
    - [quarter, signups, cancellations]
    - [2026-Q2, 240, 170]
    - [2026-Q3, 179, 172]
  right:
  - |-
    **Q3 revenue was 360,870, down 10.8% on Q2 but up 48.7% on Q3 2025.** The dip was a summer one, and September had already recovered.

    - **Volume:** we delivered 4,614 boxes, against 5,196 in Q2. Margin held at 52.1% and the average rating at 4.0.
    - **Trend:** July (111,817) and August (108,172) were the weakest months of the year. September rebounded to 140,880, the best month so far.
    - **Regions:** all four fell. West dropped the most (−15.9%) and South the least (−7.0%), which made South the largest region at 108,206.
    - **Customers:** signups fell from 240 to 179 while cancellations were flat at 172, so we added only 7 customers net, compared with 70 in Q2.

    The point to discuss is acquisition: at this rate, signups barely replace the customers we lose.
  wrong:
  - '**Q3 revenue was 360,870, «up 10.8%» on Q2 but up 48.7% on Q3 2025.** The dip was a summer one, and September had
    already recovered.'
  - '- **Regions:** all four fell. «East dropped the most» (−12.3%) and South the least (−7.0%), which made South the
    largest region at 108,206.'
- question: Write that up as a short email to Dana, our CFO
  said: The dates run from 2024-01-02 to 2026-12-18.
  results:
  - sql: SELECT STRFTIME('%Y', delivered_on) || '-Q' || ( ( CAST(STRFTIME('%m', delivered_on) AS INTEGER) + 2 ) / 3 )
      AS quarter, SUM(amount) AS revenue, COUNT(*) AS boxes, 100.0 * SUM(amount - food_cost) / NULLIF(SUM(amount), 0)
      AS margin, AVG(rating) AS avg_rating FROM boxes WHERE delivered_on >= '2025-07-01' AND delivered_on < '2026-10-01'
      GROUP BY STRFTIME('%Y', delivered_on) || '-Q' || ( ( CAST(STRFTIME('%m', delivered_on) AS INTEGER) + 2 ) / 3 ) ORDER
      BY quarter
    rows:
    - [quarter, revenue, boxes, margin, avg_rating]
    - [2025-Q3, 242712.0, 3351, 51.89, 3.97]
    - [2025-Q4, 308484.5, 4255, 52.15, 4.0]
    - [2026-Q1, 374600.96, 4866, 52.06, 3.99]
    - [2026-Q2, 404560.04, 5196, 52.0, 3.99]
    - [2026-Q3, 360869.76, 4614, 52.13, 4.0]
  - sql: SELECT STRFTIME('%Y-%m', delivered_on) AS month, SUM(amount) AS revenue FROM boxes WHERE delivered_on >= '2026-01-01'
      AND delivered_on < '2026-10-01' GROUP BY STRFTIME('%Y-%m', delivered_on) ORDER BY month
    rows:
    - [month, revenue]
    - [2026-01, 123602.08]
    - [2026-02, 117001.62]
    - [2026-03, 133997.26]
    - [2026-04, 128637.3]
    - [2026-05, 139079.32]
    - [2026-06, 136843.42]
    - [2026-07, 111817.08]
    - [2026-08, 108172.36]
    - [2026-09, 140880.32]
  - sql: WITH sides AS ( SELECT customers.region, SUM( CASE WHEN boxes.delivered_on >= '2026-07-01' AND boxes.delivered_on
      < '2026-10-01' THEN boxes.amount ELSE 0 END ) AS revenue, SUM( CASE WHEN boxes.delivered_on >= '2026-04-01' AND
      boxes.delivered_on < '2026-07-01' THEN boxes.amount ELSE 0 END ) AS earlier_revenue FROM boxes LEFT JOIN customers
      ON customers.customer_id = boxes.customer_id WHERE ( boxes.delivered_on >= '2026-07-01' AND boxes.delivered_on <
      '2026-10-01' ) OR ( boxes.delivered_on >= '2026-04-01' AND boxes.delivered_on < '2026-07-01' ) GROUP BY customers.region
      ) SELECT region, revenue, earlier_revenue, revenue - earlier_revenue AS difference, 100.0 * ( revenue - earlier_revenue
      ) / NULLIF(ABS(earlier_revenue), 0) AS percent_difference FROM sides ORDER BY revenue DESC, region
    rows:
    - [region, revenue, earlier_revenue, difference, percent_difference]
    - [South, 108206.14, 116308.72, -8102.58, -6.97]
    - [North, 107688.44, 119867.26, -12178.82, -10.16]
    - [East, 81377.68, 92781.58, -11403.9, -12.29]
    - [West, 63597.5, 75602.48, -12004.98, -15.88]
  - sql: SELECT q AS quarter, SUM(s) AS signups, SUM(c) AS cancellations FROM (SELECT CASE WHEN signed_up_on<'2026-07-01'
      THEN '2026-Q2' ELSE '2026-Q3' END q,1 s,0 c FROM customers WHERE signed_up_on BETWEEN '2026-04-01' AND '2026-09-30'
      UNION ALL SELECT CASE WHEN cancelled_on<'2026-07-01' THEN '2026-Q2' ELSE '2026-Q3' END,0,1 FROM customers WHERE
      cancelled_on BETWEEN '2026-04-01' AND '2026-09-30') GROUP BY 1
    rows:
    - [quarter, signups, cancellations]
    - [2026-Q2, 240, 170]
    - [2026-Q3, 179, 172]
  right:
  - |-
    **Subject: Q3 2026 in brief**

    Hi Dana,

    Q3 revenue came in at 360,870. That is 10.8% below Q2, because of a slow July and August, but 48.7% above the same quarter last year. September recovered to 140,880, and margin held at 52.1%.

    The one concern is growth in customers: signups dropped to 179 from 240 while 172 customers cancelled, leaving a net gain of just 7. West was the weakest region, down 15.9%.

    I suggest we spend 15 minutes on acquisition at the leadership meeting.

    Best regards
  wrong:
  - Q3 revenue came in at 360,870. That is 10.8% below Q2, because of a slow July and August, but «38.7%» above the same
    quarter last year. September recovered to 140,880, and margin held at 52.1%.
  - 'The one concern is growth in customers: signups dropped to 179 from 240 while 172 customers cancelled, leaving a
    net gain of just 7. West was the weakest region, down «12.3%».'
- question: Show the MRR bridge from the start of 2026 to now, and the MRR by plan today
  said: The dates run from 2024-01-02 to 2026-12-18.
  results:
  - sql: SELECT 'Opening MRR' AS step, SUM(mrr) AS mrr FROM customers WHERE signed_up_on<'2026-01-01' AND (cancelled_on
      IS NULL OR cancelled_on>='2026-01-01') UNION ALL SELECT 'New customers', SUM(mrr) FROM customers WHERE signed_up_on>='2026-01-01'
      UNION ALL SELECT 'Churn', -SUM(mrr) FROM customers WHERE cancelled_on>='2026-01-01' UNION ALL SELECT 'Closing MRR',
      SUM(mrr) FROM customers WHERE cancelled_on IS NULL
    rows:
    - [step, mrr]
    - [Opening MRR, 109254.0]
    - [New customers, 118454.0]
    - [Churn, -86138.0]
    - [Closing MRR, 141570.0]
  - sql: WITH totals AS ( SELECT plan, SUM(mrr) AS mrr FROM customers WHERE cancelled_on IS NULL OR TRIM(cancelled_on)
      = '' GROUP BY plan ) SELECT plan, mrr, 100.0 * mrr / NULLIF(SUM(mrr) OVER (), 0) AS share_percent FROM totals ORDER
      BY mrr DESC, plan
    rows:
    - [plan, mrr, share_percent]
    - [Family, 70500.0, 49.8]
    - [Duo, 56172.0, 39.68]
    - [Solo, 14898.0, 10.52]
  right:
  - |-
    MRR has grown from 109,254 at the start of 2026 to **141,570**, a net gain of 32,316 (+29.6%). New customers added 118,454 and churn took away 86,138, so about 73% of new MRR went to replacing losses. The data holds one MRR figure per customer, so there is no expansion or contraction step.

    Family is the largest plan today at 70,500 (49.8%), followed by Duo at 56,172 (39.7%) and Solo at 14,898 (10.5%).
  wrong:
  - MRR has grown from 109,254 at the start of 2026 to **141,570**, a net gain of «33,216» (+29.6%). New customers added
    118,454 and churn took away 86,138, so about 73% of new MRR went to replacing losses. The data holds one MRR figure
    per customer, so there is no expansion or contraction step.
  - Family is the largest plan today at 70,500 (49.8%), followed by Duo at 56,172 («49.8%») and Solo at 14,898 (10.5%).
- question: What is CAC by channel this year, and how many months does each take to pay back?
  said: The dates run from 2024-01-02 to 2026-12-18.
  results:
  - sql: WITH s AS (SELECT channel, SUM(spend) spend FROM ad_spend WHERE month LIKE '2026%' GROUP BY 1), n AS (SELECT
      channel, COUNT(*) new_customers, AVG(mrr) mrr FROM customers WHERE signed_up_on>='2026-01-01' GROUP BY 1), g AS
      (SELECT SUM(amount-food_cost)/SUM(amount) m FROM boxes WHERE delivered_on>='2026-01-01') SELECT channel, ROUND(spend,2)
      AS spend, new_customers, ROUND(spend/new_customers,2) AS cac, ROUND(mrr*m,2) AS monthly_margin, ROUND(spend/new_customers/(mrr*m),1)
      AS payback_months FROM s JOIN n USING (channel) CROSS JOIN g ORDER BY cac
    rows:
    - [channel, spend, new_customers, cac, monthly_margin, payback_months]
    - [Referral, 5201.84, 138, 37.69, 68.37, 0.6]
    - [Search, 22619.99, 213, 106.2, 67.09, 1.6]
    - [Paid social, 38853.7, 339, 114.61, 68.83, 1.7]
    - [Podcast, 15216.46, 90, 169.07, 64.34, 2.6]
  right:
  - |-
    Every paid channel pays back within three months. **Referral is by far the cheapest**, at 37.69 per new customer and 0.6 months to pay back. Search (106.20, 1.6 months) and Paid social (114.61, 1.7 months) are close to each other, while Podcast is the most expensive at 169.07 and takes 2.6 months.

    Payback is CAC divided by a new customer's monthly margin after food cost, roughly 64 to 69. It ignores churn, delivery costs and the first-box discount. Organic has no ad spend, so it is left out.
  wrong:
  - Every paid channel pays back within three months. **«Search is by far the cheapest»**, at 106.20 per new customer
    and 0.6 months to pay back. Search (106.20, 1.6 months) and Paid social (114.61, 1.7 months) are close to each other,
    while Podcast is the most expensive at 169.07 and takes 2.6 months.
  - Every paid channel pays back within three months. **Referral is by far the cheapest**, at 37.69 per new customer and
    0.6 months to pay back. Search (106.20, 1.6 months) and Paid social (114.61, 1.7 months) are close to each other,
    while Podcast is the most expensive at 169.07 and takes «3.6» months.
- question: How do delivery times compare between carriers? Give me median and p90, and a box plot for November
  said: The dates run from 2024-01-02 to 2026-12-18. 1868 rows
  results:
  - sql: WITH numbered AS ( SELECT carrier, delivery_hours AS value, ROW_NUMBER() OVER (PARTITION BY carrier ORDER BY
      delivery_hours DESC) AS place, COUNT(delivery_hours) OVER (PARTITION BY carrier) AS size FROM boxes ) SELECT carrier,
      SUM( CASE WHEN ABS(( 1 - 0.5 ) * size + 0.5 - place) < 1 THEN value * ( 1 - ABS(( 1 - 0.5 ) * size + 0.5 - place)
      ) END ) AS median_hours, SUM( CASE WHEN ABS(( 1 - 0.9 ) * size + 0.9 - place) < 1 THEN value * ( 1 - ABS(( 1 - 0.9
      ) * size + 0.9 - place) ) END ) AS p_90_hours FROM numbered GROUP BY carrier ORDER BY median_hours DESC, carrier
    rows:
    - [carrier, median_hours, p_90_hours]
    - [Polar, 29.7, 46.5]
    - [Swift, 20.1, 31.3]
    - [CityBike, 12.1, 19.0]
  right:
  - |-
    **CityBike is the fastest** carrier, with a median of 12.1 hours and 90% of boxes delivered within 19 hours. Swift takes 20.1 hours (p90 31.3). Polar is the slowest at 29.7 hours, about 2.5 times as long as CityBike, and one in ten of its boxes takes more than 46.5 hours.

    Those figures cover all deliveries. The box plot shows the 1,868 boxes delivered in November 2026.
  wrong:
  - '**CityBike is the fastest** carrier, with a median of 12.1 hours and 90% of boxes delivered within 19 hours. Swift
    takes «29.7» hours (p90 31.3). Polar is the slowest at 29.7 hours, about 2.5 times as long as CityBike, and one in
    ten of its boxes takes more than 46.5 hours.'
  - '**CityBike is the fastest** carrier, with a median of 12.1 hours and 90% of boxes delivered within 19 hours. Swift
    takes 20.1 hours (p90 31.3). Polar is the slowest at 29.7 hours, about «3.5» times as long as CityBike, and one in
    ten of its boxes takes more than 46.5 hours.'
- question: Do slow deliveries hurt ratings?
  said: The dates run from 2024-01-02 to 2026-12-18. 21596 rows
  results:
  - sql: WITH totals AS ( SELECT CAST(CAST(delivery_hours AS REAL) / 12 AS INTEGER) - ( ( CAST(delivery_hours AS REAL)
      / 12 ) < CAST(CAST(delivery_hours AS REAL) / 12 AS INTEGER) ) AS delivery_hours_band_number, AVG(rating) AS avg_rating,
      COUNT(rating) AS rated_boxes FROM boxes GROUP BY CAST(CAST(delivery_hours AS REAL) / 12 AS INTEGER) - ( ( CAST(delivery_hours
      AS REAL) / 12 ) < CAST(CAST(delivery_hours AS REAL) / 12 AS INTEGER) ) ) SELECT CAST(delivery_hours_band_number
      * 12 AS TEXT) || '–' || CAST(( delivery_hours_band_number + 1 ) * 12 AS TEXT) AS delivery_hours_band, avg_rating,
      rated_boxes FROM totals ORDER BY delivery_hours_band_number NULLS LAST
    rows:
    - [delivery_hours_band, avg_rating, rated_boxes]
    - [0–12, 4.33, 2710]
    - [12–24, 4.14, 10319]
    - [24–36, 3.87, 5921]
    - [36–48, 3.54, 1957]
    - [48–60, 3.14, 514]
    - [60–72, 2.78, 132]
    - [72–84, 2.7, 37]
    - [84–96, 2.25, 4]
    - [96–108, 2.0, 2]
  right:
  - |-
    **Yes, clearly.** Boxes delivered within 12 hours average 4.33 stars, and the rating falls with every extra 12 hours: 4.14 at 12–24 hours, 3.87 at 24–36, 3.54 at 36–48 and 3.14 at 48–60. That is a loss of about 1.2 stars from the fastest band to 48–60 hours.

    Beyond 60 hours ratings are below 3, but only 175 of the 21,596 rated boxes took that long. This is an association, and the carrier or region may play a part.
  wrong:
  - '**Yes, clearly.** Boxes delivered within 12 hours average 4.33 stars, and the rating falls with every extra 12 hours:
    4.14 at 12–24 hours, «3.54» at 24–36, 3.54 at 36–48 and 3.14 at 48–60. That is a loss of about 1.2 stars from the
    fastest band to 48–60 hours.'
  - Beyond 60 hours ratings are below 3, but only «157» of the 21,596 rated boxes took that long. This is an association,
    and the carrier or region may play a part.
- question: Were any supplier invoices unusually large? And how much was invoiced in Q3?
  said: The dates run from 2024-01-02 to 2026-12-18. Amount is unusual in 16 of 800 rows. The usual range is 427.80 to
    1,368.92. An outlier lies over 1.5 interquartile ranges beyond the quartiles. Trend and season are ignored.
  results:
  - sql: ''
    rows:
    - [invoice_id, supplier, issued_on, amount]
    - [4, Harbour Fish, '2025-09-19', 7884.37]
    - [194, Dale Dairy, '2026-12-11', 5706.6]
    - [332, Dale Dairy, '2024-08-19', 4828.07]
    - [152, Dale Dairy, '2026-02-14', 3148.19]
    - [425, Dale Dairy, '2026-02-26', 1475.11]
    - [768, Harbour Fish, '2026-12-15', 324.03]
    - [409, Boxworks, '2024-01-17', 334.3]
    - [42, Mill & Co, '2025-02-23', 366.21]
    - [229, Boxworks, '2025-07-07', 1420.1]
    - [245, Boxworks, '2026-06-18', 1418.54]
    - [760, Mill & Co, '2025-03-19', 401.54]
    - [142, Mill & Co, '2024-10-06', 408.25]
    - [565, Harbour Fish, '2024-08-29', 1387.9]
    - [620, Mill & Co, '2026-11-29', 1380.37]
    - [430, Dale Dairy, '2026-08-09', 424.89]
    - [644, Green Acre, '2025-01-25', 426.54]
  - sql: SELECT SUM(amount) AS invoiced, COUNT(*) AS invoices FROM invoices WHERE issued_on >= '2026-07-01' AND issued_on
      < '2026-10-01'
    rows:
    - [invoiced, invoices]
    - [55966.71, 65]
  right:
  - |-
    Yes, **four invoices stand far above the usual range** of 428 to 1,369:

    1. Harbour Fish, 7,884.37 on 19 September 2025 (invoice 4)
    2. Dale Dairy, 5,706.60 on 11 December 2026 (invoice 194)
    3. Dale Dairy, 4,828.07 on 19 August 2024 (invoice 332)
    4. Dale Dairy, 3,148.19 on 14 February 2026 (invoice 152)

    Three of the four are from Dale Dairy, which is worth a check. The other 12 outliers are only slightly outside the range.

    In Q3 2026, suppliers invoiced **55,966.71** across 65 invoices.
  wrong:
  - 1. Boxworks, «7,884.37» on 19 September 2025 (invoice 4)
  - In Q3 2026, suppliers invoiced **55,966.71** across «56» invoices.
- question: Monthly revenue as bars with gross margin % as a line on a second axis, for 2026
  said: The dates run from 2024-01-02 to 2026-12-18.
  results:
  - sql: SELECT STRFTIME('%Y-%m', delivered_on) AS month, SUM(amount) AS revenue, 100.0 * SUM(amount - food_cost) / NULLIF(SUM(amount),
      0) AS margin FROM boxes WHERE delivered_on >= '2026-01-01' AND delivered_on < '2027-01-01' GROUP BY STRFTIME('%Y-%m',
      delivered_on) ORDER BY month
    rows:
    - [month, revenue, margin]
    - [2026-01, 123602.08, 52.09]
    - [2026-02, 117001.62, 52.11]
    - [2026-03, 133997.26, 51.99]
    - [2026-04, 128637.3, 52.13]
    - [2026-05, 139079.32, 52.04]
    - [2026-06, 136843.42, 51.85]
    - [2026-07, 111817.08, 52.1]
    - [2026-08, 108172.36, 52.09]
    - [2026-09, 140880.32, 52.19]
    - [2026-10, 147396.28, 52.13]
    - [2026-11, 146988.56, 51.83]
    - [2026-12, 78045.32, 52.2]
  right:
  - Revenue rose from 123,602 in January to a peak of 147,396 in October, with a summer dip to 108,172 in August. Gross
    margin barely moved, staying between 51.8% and 52.2% all year. December is incomplete (to the 18th), and margin counts
    food cost only.
  wrong:
  - Revenue rose from 123,602 in January to a peak of «147,396» in November, with a summer dip to 108,172 in August. Gross
    margin barely moved, staying between 51.8% and 52.2% all year. December is incomplete (to the 18th), and margin counts
    food cost only.
  - «Revenue fell» from 123,602 in January to a peak of 147,396 in October, with a summer dip to 108,172 in August. Gross
    margin barely moved, staying between 51.8% and 52.2% all year. December is incomplete (to the 18th), and margin counts
    food cost only.
- question: 'Show retention by signup quarter: what share are still with us after 3, 6 and 12 months?'
  said: The dates run from 2024-01-02 to 2026-12-18.
  results:
  - sql: SELECT strftime('%Y',signed_up_on)||'-Q'||((CAST(strftime('%m',signed_up_on) AS INTEGER)+2)/3) AS signup_quarter,
      COUNT(*) AS customers, ROUND(100.0*AVG(CASE WHEN date(signed_up_on,'+3 months')<='2026-12-18' THEN cancelled_on
      IS NULL OR cancelled_on>date(signed_up_on,'+3 months') END),1) AS retained_3m_pct, ROUND(100.0*AVG(CASE WHEN date(signed_up_on,'+6
      months')<='2026-12-18' THEN cancelled_on IS NULL OR cancelled_on>date(signed_up_on,'+6 months') END),1) AS retained_6m_pct,
      ROUND(100.0*AVG(CASE WHEN date(signed_up_on,'+12 months')<='2026-12-18' THEN cancelled_on IS NULL OR cancelled_on>date(signed_up_on,'+12
      months') END),1) AS retained_12m_pct FROM customers GROUP BY 1 ORDER BY 1
    rows:
    - [signup_quarter, customers, retained_3m_pct, retained_6m_pct, retained_12m_pct]
    - [2024-Q1, 125, 83.2, 68.8, 48.0]
    - [2024-Q2, 176, 83.0, 73.9, 52.8]
    - [2024-Q3, 162, 86.4, 69.8, 41.4]
    - [2024-Q4, 164, 80.5, 70.7, 51.2]
    - [2025-Q1, 244, 83.2, 65.2, 40.2]
    - [2025-Q2, 207, 85.0, 70.0, 48.8]
    - [2025-Q3, 198, 79.3, 63.6, 42.4]
    - [2025-Q4, 220, 84.1, 71.8, 44.0]
    - [2026-Q1, 271, 79.0, 64.2, null]
    - [2026-Q2, 240, 83.3, 69.6, null]
    - [2026-Q3, 179, 79.7, null, null]
    - [2026-Q4, 214, null, null, null]
  right:
  - |-
    Roughly **four in five customers are still with us after 3 months, about two thirds after 6, and a little under half after 12**.

    - 3-month retention ranges from 79.0% (2026-Q1) to 86.4% (2024-Q3).
    - 6-month retention ranges from 63.6% to 73.9%.
    - 12-month retention was best for 2024-Q2 signups (52.8%) and worst for 2025-Q1 (40.2%).

    The 2025 cohorts retain somewhat worse at 12 months than the 2024 ones. Each figure counts only customers who have had that long, so recent cohorts are blank, and 2026-Q4 is incomplete.
  wrong:
  - '- 3-month retention ranges from 79.0% (2026-Q1) to «86.4%» (2025-Q3).'
  - '- 12-month retention was «best for 2024-Q4» signups (51.2%) and worst for 2025-Q1 (40.2%).'
- question: 各套餐今年每月的收入是多少？用面积图，并说说哪个增长最快
  said: The dates run from 2024-01-02 to 2026-12-18.
  results:
  - sql: SELECT STRFTIME('%Y-%m', boxes.delivered_on) AS month, customers.plan, SUM(boxes.amount) AS 收入 FROM boxes LEFT
      JOIN customers ON customers.customer_id = boxes.customer_id WHERE boxes.delivered_on >= '2026-01-01' AND boxes.delivered_on
      < '2027-01-01' GROUP BY STRFTIME('%Y-%m', boxes.delivered_on), customers.plan ORDER BY month, 收入 DESC, customers.plan
    rows:
    - [month, plan, 收入]
    - [2026-01, Family, 54859.78]
    - [2026-01, Duo, 54098.68]
    - [2026-01, Solo, 14643.62]
    - [2026-02, Family, 52791.48]
    - [2026-02, Duo, 50055.42]
    - [2026-02, Solo, 14154.72]
    - [2026-03, Family, 61942.3]
    - [2026-03, Duo, 57150.48]
    - [2026-03, Solo, 14904.48]
    - [2026-04, Family, 59747.58]
    - [2026-04, Duo, 54356.12]
    - [2026-04, Solo, 14533.6]
    - [2026-05, Family, 66012.62]
    - [2026-05, Duo, 58360.06]
    - [2026-05, Solo, 14706.64]
    - [2026-06, Family, 65918.12]
    - [2026-06, Duo, 54908.32]
    - [2026-06, Solo, 16016.98]
    - [2026-07, Family, 54490.08]
    - [2026-07, Duo, 44162.28]
    - [2026-07, Solo, 13164.72]
    - [2026-08, Family, 52658.7]
    - [2026-08, Duo, 43419.08]
    - [2026-08, Solo, 12094.58]
    - [2026-09, Family, 68425.7]
    - [2026-09, Duo, 55942.24]
    - [2026-09, Solo, 16512.38]
    - [2026-10, Family, 72364.38]
    - [2026-10, Duo, 58227.78]
    - [2026-10, Solo, 16804.12]
    - [2026-11, Family, 74327.04]
    - [2026-11, Duo, 56231.16]
    - [2026-11, Solo, 16430.36]
    - [2026-12, Family, 39299.14]
    - [2026-12, Duo, 30504.14]
    - [2026-12, Solo, 8242.04]
  right:
  - |-
    **Family 套餐增长最快**：月收入从 1 月的 54,860 增至 11 月的 74,327，增长 35.5%。同期 Solo 增长 12.2%（14,644 → 16,430），Duo 仅增长 3.9%（54,099 → 56,231）。

    三个套餐在 7、8 月都明显回落，9 月恢复。12 月的数据只到 18 日，因此没有参与比较。
  wrong:
  - '**«Duo 套餐增长最快»**：月收入从 1 月的 54,860 增至 11 月的 74,327，增长 35.5%。同期 Solo 增长 12.2%（14,644 → 16,430），Duo 仅增长 3.9%（54,099
    → 56,231）。'
  - '**Family 套餐增长最快**：月收入从 1 月的 54,860 增至 11 月的 74,327，增长 35.5%。同期 Solo 增长 «21.2%»（14,644 → 16,430），Duo 仅增长 3.9%（54,099
    → 56,231）。'
- question: Average rating by cuisine as a pie chart, and each region's share of active customers
  said: The dates run from 2024-01-02 to 2026-12-18.
  results:
  - sql: SELECT recipes.cuisine, AVG(boxes.rating) AS avg_rating FROM boxes LEFT JOIN recipes ON recipes.recipe_id = boxes.recipe_id
      GROUP BY recipes.cuisine ORDER BY avg_rating DESC, recipes.cuisine
    rows:
    - [cuisine, avg_rating]
    - [Moroccan, 4.03]
    - [Greek, 4.02]
    - [Spanish, 4.02]
    - [French, 4.01]
    - [Thai, 4.01]
    - [Japanese, 4.0]
    - [Peruvian, 4.0]
    - [Vietnamese, 3.99]
    - [Indian, 3.99]
    - [Lebanese, 3.99]
    - [Korean, 3.99]
    - [Mexican, 3.99]
    - [Italian, 3.97]
    - [British, 3.96]
  - sql: WITH totals AS ( SELECT region, COUNT(*) AS active_customers FROM customers WHERE cancelled_on IS NULL OR TRIM(cancelled_on)
      = '' GROUP BY region ) SELECT region, active_customers, 100.0 * active_customers / NULLIF(SUM(active_customers)
      OVER (), 0) AS share_percent FROM totals ORDER BY active_customers DESC, region
    rows:
    - [region, active_customers, share_percent]
    - [North, 305, 29.93]
    - [South, 291, 28.56]
    - [East, 230, 22.57]
    - [West, 193, 18.94]
  right:
  - |-
    Ratings are nearly the same for every cuisine, from 3.96 for British to 4.03 for Moroccan. Averages don't add up to a whole, so they are shown as bars rather than a pie.

    North has the largest share of the 1,019 active customers (29.9%), then South (28.6%), East (22.6%) and West (18.9%).
  wrong:
  - «South has the largest share» of the 1,019 active customers (29.9%), then South (28.6%), East (22.6%) and West (18.9%).
  - Ratings are nearly the same for every cuisine, from 3.96 for British to «4.30» for Moroccan. Averages don't add up
    to a whole, so they are shown as bars rather than a pie.
