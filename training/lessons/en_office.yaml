# Model-written and model-labelled, on invented data.
- tables:
    invoices:
      Invoice No: id INV-1001
      Customer ID: ref customers
      Issued: date
      Due Date: date
      Amount Due: 200..9000
      Amount Paid: 0..6000
      Status: Paid|Part Paid|Unpaid|Void
    customers:
      Customer ID: id C01
      Customer: each Harlow Glazing|Penny Lane Florists|Orbit Signs|Thistle Joinery|...
      Region: North|South|Midlands
      Credit Limit: 5000..40000
  questions: |
    who owes us the most? leave out voided invoices
    SELECT Customer, SUM(Amount_Due - Amount_Paid) FROM invoices WHERE Status != 'Void' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    How many bills did we send out in March 2026?
    SELECT COUNT(*) FROM invoices WHERE Issued = '2026-03';
    which salesperson has the most unpaid invoices
    SELECT [salesperson], COUNT(*) FROM invoices WHERE Status = 'Unpaid' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Pull up everything that's past its deadline and still not fully settled, void ones don't count
    SELECT * FROM invoices WHERE Due_Date < '2026-12-01' AND Status IN ('Part Paid', 'Unpaid');
    2026年に一度も請求していない取引先はどこ？
    SELECT Customer FROM customers WHERE Customer_ID NOT IN (SELECT Customer_ID FROM invoices WHERE Issued = '2026');
    Any clients whose outstanding balance adds up to more than their credit limit? whatever the status
    SELECT Customer FROM invoices GROUP BY 1 HAVING SUM(Amount_Due - Amount_Paid) > Credit_Limit;
    what percent of the money billed have we actually collected, region by region
    SELECT Region, 100.0 * SUM(Amount_Paid) / SUM(Amount_Due) FROM invoices GROUP BY 1;
    On average how many days do we give Orbit Signs to pay?
    SELECT AVG(DATEDIFF(Due_Date, Issued)) FROM invoices WHERE Customer = 'Orbit Signs';
    北部の客先に請求した額を月ごとに出して
    SELECT strftime('%Y-%m', Issued), SUM(Amount_Due) FROM invoices WHERE Region = 'North' GROUP BY 1;
    clients that have had a single invoice over 7500, names only
    SELECT DISTINCT Customer FROM invoices WHERE Amount_Due > 7500;
    how much came in by cheque from Thistle Joinery?
    SELECT SUM(Amount_Paid) FROM invoices WHERE Customer = 'Thistle Joinery' AND [payment method] = 'cheque';
    How many accounts did we bill more than 20k altogether in 2025?
    SELECT COUNT(*) FROM (SELECT Customer FROM invoices WHERE Issued = '2025' GROUP BY 1 HAVING SUM(Amount_Due) > 20000);
    how much credit do we allow Harlow Glazing
    SELECT Credit_Limit FROM customers WHERE Customer = 'Harlow Glazing';
- tables:
    expense_claims:
      claim_id: id EX-001
      staff_no: ref staff
      spent_on: date
      category: Travel|Meals|Hotel|Stationery|Phone
      claimed: 5..600
      approved_amt: 0..500
      has_receipt: Yes|No
      state: Submitted|Approved|Reimbursed|Rejected
    staff:
      staff_no: id S01
      staff_name: each Nina Okoro|Tom Brandt|Leila Marsh|Owen Pike|...
      dept: Sales|Legal|IT|Marketing
      annual_allowance: 1000..5000
  questions: |
    What did each department put in for on hotels and travel?
    SELECT dept, SUM(claimed) FROM expense_claims WHERE category IN ('Hotel', 'Travel') GROUP BY 1;
    + just 2026 please
    SELECT dept, SUM(claimed) FROM expense_claims WHERE category IN ('Hotel', 'Travel') AND spent_on = '2026' GROUP BY 1;
    領収書なしの申請は何件ありますか
    SELECT COUNT(*) FROM expense_claims WHERE has_receipt = 'No';
    Show me claims from Sales that are either over 300 or missing a receipt
    SELECT * FROM expense_claims WHERE dept = 'Sales' AND (claimed > 300 OR has_receipt = 'No');
    how many miles has Tom Brandt claimed for
    SELECT SUM([miles]) FROM expense_claims WHERE staff_name = 'Tom Brandt';
    whose 2026 claims come to more than they're allowed for the year?
    SELECT staff_name FROM expense_claims WHERE spent_on = '2026' GROUP BY 1 HAVING SUM(claimed) > annual_allowance;
    On the reimbursed ones, how much got knocked off what people asked for, in total?
    SELECT SUM(claimed - approved_amt) FROM expense_claims WHERE state = 'Reimbursed';
    weekend food claims, list them
    SELECT * FROM expense_claims WHERE category = 'Meals' AND strftime('%w', spent_on) IN ('0', '6');
    What share of Legal's claims get turned down?
    SELECT 100.0 * SUM(CASE WHEN state = 'Rejected' THEN 1 ELSE 0 END) / COUNT(*) FROM expense_claims WHERE dept = 'Legal';
    経費の申請額の合計が2番目に多い人は誰？
    SELECT staff_name, SUM(claimed) FROM expense_claims GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    When was Owen Pike last paid back?
    SELECT MAX([paid back date]) FROM expense_claims WHERE staff_name = 'Owen Pike';
    biggest one-off claim and who made it
    SELECT staff_name, claimed FROM expense_claims ORDER BY claimed DESC LIMIT 1;
    Is there anyone in Legal who has never put an expense in?
    SELECT staff_name FROM staff WHERE dept = 'Legal' AND staff_no NOT IN (SELECT staff_no FROM expense_claims);
    + Why is that, do you think?
    NONE
- tables:
    payslips:
      Slip Ref: id PS-0001
      Emp No: ref employees
      Pay Date: date
      Basic (£): 1500..4800
      Overtime Hrs: 0..30
      Bonus (£): 0..900
      Tax (£): 200..1100
      Pension (£): 40..300
    employees:
      Emp No: id E001
      Employee: each Carla Voss|Imran Dale|Beth Larkin|Joel Finch|...
      Site: Head Office|Depot|Showroom
      Contract: Permanent|Fixed Term|Casual
      OT Rate (£/hr): 15..40
      Start Date: date
  questions: |
    what did overtime cost us at the depot in 2026
    SELECT SUM(Overtime_Hrs * OT_Rate_hr) FROM payslips WHERE Site = 'Depot' AND Pay_Date = '2026';
    total student loan deductions for October 2026
    SELECT SUM([student loan]) FROM payslips WHERE Pay_Date = '2026-10';
    Who's been with us longest?
    SELECT Employee, Start_Date FROM employees ORDER BY Start_Date ASC LIMIT 1;
    Could I have Beth Larkin's tax and pension deductions added together, for each year?
    SELECT strftime('%Y', Pay_Date), SUM(Tax + Pension) FROM payslips WHERE Employee = 'Beth Larkin' GROUP BY 1;
    残業が通算100時間を超えている社員を教えて
    SELECT Employee FROM payslips GROUP BY 1 HAVING SUM(Overtime_Hrs) > 100;
    how many different people got a bonus in June 2026
    SELECT COUNT(DISTINCT Emp_No) FROM payslips WHERE Bonus > 0 AND Pay_Date = '2026-06';
    Gross pay by location, meaning basic plus overtime pay plus bonus
    SELECT Site, SUM(Basic + Overtime_Hrs * OT_Rate_hr + Bonus) FROM payslips GROUP BY 1;
    How much more did we hand out in bonuses in 2026 than in 2025?
    SELECT SUM(CASE WHEN Pay_Date = '2026' THEN Bonus END) - SUM(CASE WHEN Pay_Date = '2025' THEN Bonus END) FROM payslips;
    headcount that isn't permanent
    SELECT COUNT(*) FROM employees WHERE Contract != 'Permanent';
    基本給の平均を男女別に見たい
    SELECT [男女], AVG(Basic) FROM payslips GROUP BY 1;
    any slips where the bonus was bigger than the tax taken?
    SELECT * FROM payslips WHERE Bonus > Tax;
    In a typical month, what's our total basic wage bill? Just the mean across months.
    SELECT SUM(Basic) / COUNT(DISTINCT strftime('%Y-%m', Pay_Date)) FROM payslips;
    staff on an above-average overtime rate, names only
    SELECT Employee FROM employees WHERE OT_Rate_hr > (SELECT AVG(OT_Rate_hr) FROM employees);
    + great, that's all for now
    NONE
- tables:
    guard_shifts:
      shift_id: id SH-0001
      shift_date: date
      guard: Ade Bello|Kim Sorrel|Pavel Rusk|Dina Holt|...
      post: Museum|Retail Park|Docks|Courthouse
      shift_type: Day|Evening|Night
      planned_mins: 240..720
      worked_mins: 200..780
      hourly_rate: 12.5..21.5
      travel_allowance: 0..20
      agency: Y|N
      signed_off: Y|N
  questions: |
    hours each guard actually put in during November 2026
    SELECT guard, SUM(worked_mins) / 60 FROM guard_shifts WHERE shift_date = '2026-11' GROUP BY 1;
    What do we pay Kim Sorrel for October 2026, travel money included?
    SELECT SUM(worked_mins / 60 * hourly_rate + travel_allowance) FROM guard_shifts WHERE guard = 'Kim Sorrel' AND shift_date = '2026-10';
    how many shifts ran more than half an hour over the rota
    SELECT COUNT(*) FROM guard_shifts WHERE worked_mins - planned_mins > 30;
    + and at the docks alone?
    SELECT COUNT(*) FROM guard_shifts WHERE worked_mins - planned_mins > 30 AND post = 'Docks';
    Which post had the most incidents on nights?
    SELECT post, SUM([incidents]) FROM guard_shifts WHERE shift_type = 'Night' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    夜勤に10回以上入った警備員は何人？
    SELECT COUNT(*) FROM (SELECT guard FROM guard_shifts WHERE shift_type = 'Night' GROUP BY 1 HAVING COUNT(*) >= 10);
    List the shifts nobody has approved yet
    SELECT * FROM guard_shifts WHERE signed_off = 'N';
    At each location, what percentage of the time worked was covered by agency people?
    SELECT post, 100.0 * SUM(CASE WHEN agency = 'Y' THEN worked_mins END) / SUM(worked_mins) FROM guard_shifts GROUP BY 1;
    裁判所の警備に最後に入った日はいつ？
    SELECT MAX(shift_date) FROM guard_shifts WHERE post = 'Courthouse';
    who has done both the museum and the retail park
    SELECT guard FROM guard_shifts WHERE post = 'Museum' INTERSECT SELECT guard FROM guard_shifts WHERE post = 'Retail Park';
    how many times did Pavel Rusk clock in late
    SELECT COUNT(*) FROM guard_shifts WHERE guard = 'Pavel Rusk' AND [minutes late] > 0;
    Count the shifts that were either nights or on a Sunday.
    SELECT COUNT(*) FROM guard_shifts WHERE shift_type = 'Night' OR strftime('%w', shift_date) = '0';
    months where we rostered under 200 hours
    SELECT strftime('%Y-%m', shift_date) FROM guard_shifts GROUP BY 1 HAVING SUM(planned_mins) / 60 < 200;
    + Thanks!
    NONE
- tables:
    deals:
      Deal ID: id D-100
      Account: Kestrel Mills|Bluefen Labs|Ashgrove Homes|Tern Logistics|...
      Rep ID: ref reps
      Opened: date
      Close Date: date
      Stage: Lead|Proposal|Negotiation|Won|Lost
      Deal Value: 2000..90000
      Probability (%): 5..95
      Source: Referral|Website|Trade Show|Cold Call
    reps:
      Rep ID: id R1
      Rep: each Maya Quill|Stefan Roe|Gita Lomax|Hugh Tarn|...
      Territory: East|West|Export
      Quota: 100000..400000
      Commission (%): 2..8
  questions: |
    What's the weighted pipeline on everything still open?
    SELECT SUM(Deal_Value * Probability_pct / 100.0) FROM deals WHERE Stage IN ('Lead', 'Proposal', 'Negotiation');
    who's beaten their target on business won in 2026
    SELECT Rep FROM deals WHERE Stage = 'Won' AND Close_Date = '2026' GROUP BY 1 HAVING SUM(Deal_Value) > Quota;
    紹介経由の案件で、失注したのは何件？
    SELECT COUNT(*) FROM deals WHERE Source = 'Referral' AND Stage = 'Lost';
    win rate by where the lead came from, out of won and lost only
    SELECT Source, 100.0 * SUM(CASE WHEN Stage = 'Won' THEN 1 ELSE 0 END) / COUNT(*) FROM deals WHERE Stage IN ('Won', 'Lost') GROUP BY 1;
    Which competitor do we lose to most often?
    SELECT [competitor], COUNT(*) FROM deals WHERE Stage = 'Lost' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Work out Gita Lomax's cut on the deals she landed
    SELECT SUM(Deal_Value * Commission_pct / 100.0) FROM deals WHERE Rep = 'Gita Lomax' AND Stage = 'Won';
    five largest opportunities we're haggling over right now, full details
    SELECT * FROM deals WHERE Stage = 'Negotiation' ORDER BY Deal_Value DESC LIMIT 5;
    How long does a win take from start to finish in each patch, on average?
    SELECT Territory, AVG(DATEDIFF(Close_Date, Opened)) FROM deals WHERE Stage = 'Won' GROUP BY 1;
    salespeople who opened nothing new between July and September 2026
    SELECT Rep FROM reps WHERE Rep_ID NOT IN (SELECT Rep_ID FROM deals WHERE Opened BETWEEN '2026-07' AND '2026-09');
    輸出担当の営業のノルマ、合計でいくら？
    SELECT SUM(Quota) FROM reps WHERE Territory = 'Export';
    value of won deals split by industry
    SELECT [industry], SUM(Deal_Value) FROM deals WHERE Stage = 'Won' GROUP BY 1;
    Companies that have bought from us more than once?
    SELECT Account FROM deals WHERE Stage = 'Won' GROUP BY 1 HAVING COUNT(*) > 1;
    I'd like the proposals worth 50k or more, or with at least an 80% chance.
    SELECT * FROM deals WHERE Stage = 'Proposal' AND (Deal_Value >= 50000 OR Probability_pct >= 80);
- tables:
    tickets:
      ticket_no: id T-5001
      opened_at: datetime
      closed_at: datetime
      agent_id: ref agents
      topic: Password|Printer|Network|Email|Laptop
      priority: Low|Normal|High|Urgent
      status: New|In Progress|On Hold|Closed
      first_reply_min: 1..240
      work_min: 5..300
      reopened: yes|no
    agents:
      agent_id: id A1
      agent: each Rosa Kemp|Felix Ward|Anil Shore|Tess Moran|...
      tier: First Line|Second Line
      reply_target_min: 30..120
  questions: |
    how big is the backlog, i.e. anything not finished
    SELECT COUNT(*) FROM tickets WHERE status != 'Closed';
    + break that down by urgency
    SELECT priority, COUNT(*) FROM tickets WHERE status != 'Closed' GROUP BY 1;
    Average satisfaction score on Rosa Kemp's tickets?
    SELECT AVG([satisfaction score]) FROM tickets WHERE agent = 'Rosa Kemp';
    Who missed their response target most often?
    SELECT agent, COUNT(*) FROM tickets WHERE first_reply_min > reply_target_min GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    プリンター関係の対応に合計何時間かかってる？
    SELECT SUM(work_min) / 60 FROM tickets WHERE topic = 'Printer';
    which kinds of problem take over two hours of effort on average
    SELECT topic FROM tickets GROUP BY 1 HAVING AVG(work_min) > 120;
    Of the tickets second line handled, what percentage had to be opened again?
    SELECT 100.0 * SUM(CASE WHEN reopened = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM tickets WHERE tier = 'Second Line';
    quietest month for new requests coming in
    SELECT strftime('%Y-%m', opened_at), COUNT(*) FROM tickets GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    解決まで1週間より長くかかったチケットを一覧で
    SELECT * FROM tickets WHERE DATEDIFF(closed_at, opened_at) > 7;
    who's got T-5012?
    SELECT agent FROM tickets WHERE ticket_no = 'T-5012';
    how many laptop tickets were for Macs
    SELECT COUNT(*) FROM tickets WHERE topic = 'Laptop' AND [laptop make] = 'Mac';
    Median wait for a first answer on high and urgent ones please
    SELECT MEDIAN(first_reply_min) FROM tickets WHERE priority IN ('High', 'Urgent');
    how many of the team wrapped up at least 20 tickets in 2026
    SELECT COUNT(*) FROM (SELECT agent FROM tickets WHERE status = 'Closed' AND closed_at = '2026' GROUP BY 1 HAVING COUNT(*) >= 20);
- tables:
    ad_results:
      Row ID: id AR-0001
      Day: date
      Campaign ID: ref campaigns
      Device: Mobile|Desktop|Tablet
      Impressions: 1000..90000
      Clicks: 20..900
      CPC: 0.2..3.5
      Conversions: 0..20
      Revenue: 0..4000
    campaigns:
      Campaign ID: id CP1
      Campaign: each Spring Refresh|Back to School|Winter Warmers|Brand Always On|...
      Channel: Search|Social|Display|Video
      Budget: 5000..60000
      Active: Yes|No
  questions: |
    ad spend per channel for Q1 2026
    SELECT Channel, SUM(Clicks * CPC) FROM ad_results WHERE Day BETWEEN '2026-01' AND '2026-03' GROUP BY 1;
    Have any campaigns burned through more than they were given?
    SELECT Campaign FROM ad_results GROUP BY 1 HAVING SUM(Clicks * CPC) > Budget;
    CTR as a percentage for each device, 2 decimals
    SELECT Device, ROUND(100.0 * SUM(Clicks) / SUM(Impressions), 2) FROM ad_results GROUP BY 1;
    今動いているキャンペーンの名前を教えて
    SELECT Campaign FROM campaigns WHERE Active = 'Yes';
    top 10 keywords by clicks
    SELECT [keyword], SUM(Clicks) FROM ad_results GROUP BY 1 ORDER BY 2 DESC LIMIT 10;
    Which campaign gets us conversions the cheapest?
    SELECT Campaign, SUM(Clicks * CPC) / SUM(Conversions) FROM ad_results GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    What did Winter Warmers bring in once you take off what we paid for the clicks
    SELECT SUM(Revenue - Clicks * CPC) FROM ad_results WHERE Campaign = 'Winter Warmers';
    rows with 500+ clicks and not a single conversion
    SELECT * FROM ad_results WHERE Clicks >= 500 AND Conversions = 0;
    スマホでの表示回数はパソコンよりどれだけ多い？
    SELECT SUM(CASE WHEN Device = 'Mobile' THEN Impressions END) - SUM(CASE WHEN Device = 'Desktop' THEN Impressions END) FROM ad_results;
    How does income split across the channels, in percent?
    SELECT Channel, 100.0 * SUM(Revenue) / SUM(SUM(Revenue)) OVER () FROM ad_results GROUP BY 1;
    what's the bounce rate like on Back to School
    SELECT AVG([bounce rate]) FROM ad_results WHERE Campaign = 'Back to School';
    On how many separate days did Spring Refresh run?
    SELECT COUNT(DISTINCT Day) FROM ad_results WHERE Campaign = 'Spring Refresh';
    best day ever for sales, all ads combined
    SELECT Day, SUM(Revenue) FROM ad_results GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
- tables:
    trip_bookings:
      booking_ref: id B-001
      pupil_id: ref pupils
      trip_id: ref trips
      booked_on: date
      paid_so_far: 0..60
      consent_form: Returned|Missing
    pupils:
      pupil_id: id P001
      pupil: each Amy Thorne|Kofi Wren|Luca Bell|Sana Reed|...
      year_group: 7..11
      house: Oak|Elm|Willow
      free_meals: Yes|No
    trips:
      trip_id: id TR1
      trip: each Science Museum|Castle Visit|Coast Walk|Theatre Night|...
      trip_date: date
      price: 60..120
      places: 20..60
  questions: |
    How much is still to collect for each outing?
    SELECT trip, SUM(price - paid_so_far) FROM trip_bookings GROUP BY 1;
    お城の見学で同意書をまだ出していない子は誰？
    SELECT DISTINCT pupil FROM trip_bookings WHERE trip = 'Castle Visit' AND consent_form = 'Missing';
    are any trips overbooked
    SELECT trip FROM trip_bookings GROUP BY 1 HAVING COUNT(*) > places;
    Which children on the coast walk have allergies?
    SELECT pupil FROM trip_bookings WHERE trip = 'Coast Walk' AND [allergies] = 'Yes';
    kids who haven't signed up for anything
    SELECT pupil FROM pupils WHERE pupil_id NOT IN (SELECT pupil_id FROM trip_bookings);
    + only those on free school meals
    SELECT pupil FROM pupils WHERE free_meals = 'Yes' AND pupil_id NOT IN (SELECT pupil_id FROM trip_bookings);
    When's the theatre night and what does it cost?
    SELECT trip_date, price FROM trips WHERE trip = 'Theatre Night';
    Year 9s I need to chase, so either no permission slip back or nothing paid at all
    SELECT DISTINCT pupil FROM trip_bookings WHERE year_group = 9 AND (consent_form = 'Missing' OR paid_so_far = 0);
    how many sign-ups came in less than 14 days before the trip
    SELECT COUNT(*) FROM trip_bookings WHERE DATEDIFF(trip_date, booked_on) < 14;
    科学博物館の遠足、バス代はいくら？
    SELECT [バス代] FROM trips WHERE trip = 'Science Museum';
    Number of different children from years 7 to 9 with a booking, by house
    SELECT house, COUNT(DISTINCT pupil_id) FROM trip_bookings WHERE year_group BETWEEN 7 AND 9 GROUP BY 1;
    If every seat on every trip were sold, what would we take?
    SELECT SUM(price * places) FROM trips;
    pupils who are more than 100 behind across all their trips, with how much
    SELECT pupil, SUM(price - paid_so_far) FROM trip_bookings GROUP BY 1 HAVING SUM(price - paid_so_far) > 100;
- tables:
    parking_fines:
      PCN No: id PCN-10001
      Issue Date: date
      Paid Date: date
      Street: Mill Road|Quay Street|Abbey Lane|Market Square|...
      Warden: J Platt|R Osei|M Drury|...
      Offence: No Ticket|Overstay|Double Yellow|Disabled Bay
      Fine: 35..130
      Late Surcharge: 0..65
      Outcome: Paid|Outstanding|With Bailiffs|Cancelled
      Appealed: Yes|No
  questions: |
    three worst roads for tickets handed out
    SELECT Street, COUNT(*) FROM parking_fines GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    What are drivers still due to pay us, late charges and the bailiff cases included?
    SELECT SUM(Fine + Late_Surcharge) FROM parking_fines WHERE Outcome IN ('Outstanding', 'With Bailiffs');
    how many penalties went to vans
    SELECT COUNT(*) FROM parking_fines WHERE [vehicle type] = 'van';
    Whose tickets get challenged at the highest rate?
    SELECT Warden, 100.0 * SUM(CASE WHEN Appealed = 'Yes' THEN 1 ELSE 0 END) / COUNT(*) FROM parking_fines GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    切符を切られてから14日以内に支払われたのは何件？
    SELECT COUNT(*) FROM parking_fines WHERE DATEDIFF(Paid_Date, Issue_Date) <= 14;
    what was PCN-10007 for
    SELECT Offence FROM parking_fines WHERE PCN_No = 'PCN-10007';
    Money received in May 2026, fine plus surcharge, going by when they paid
    SELECT SUM(Fine + Late_Surcharge) FROM parking_fines WHERE Outcome = 'Paid' AND Paid_Date = '2026-05';
    On the days R Osei writes tickets, how many a day on average?
    SELECT COUNT(*) / COUNT(DISTINCT Issue_Date) FROM parking_fines WHERE Warden = 'R Osei';
    Show the Quay Street ones that were contested or scrapped.
    SELECT * FROM parking_fines WHERE Street = 'Quay Street' AND (Appealed = 'Yes' OR Outcome = 'Cancelled');
    取り消し分は除いて、違反の種類ごとの件数をください
    SELECT Offence, COUNT(*) FROM parking_fines WHERE Outcome != 'Cancelled' GROUP BY 1;
    In how many months did we issue over 2000 worth of fines, before surcharges?
    SELECT COUNT(*) FROM (SELECT strftime('%Y-%m', Issue_Date) FROM parking_fines GROUP BY 1 HAVING SUM(Fine) > 2000);
    appeals lodged per month, by the date the appeal came in
    SELECT strftime('%Y-%m', [appeal date]), COUNT(*) FROM parking_fines WHERE Appealed = 'Yes' GROUP BY 1;
    streets where nobody's ever been done for using a disabled space
    SELECT Street FROM parking_fines EXCEPT SELECT Street FROM parking_fines WHERE Offence = 'Disabled Bay';
- tables:
    donations:
      gift_id: id G-0001
      donor_id: ref donors
      appeal_id: ref appeals
      received: date
      gift_amount: 5..2500
      processing_fee: 0..4
      method: Card|Cheque|Cash|Direct Debit
      gift_aid: Y|N
    donors:
      donor_id: id DN01
      donor_name: each Edith Crane|Marcus Yeo|Fenwick Trust|Polly Nash|...
      donor_type: Individual|Company|Trust
      town: Elmsby|Corwick|Saltham
    appeals:
      appeal_id: id AP1
      appeal: each Winter Shelter|New Roof|Youth Club|Hot Meals
      target: 5000..50000
  questions: |
    新しい屋根の募金、手数料を引くといくら集まった？
    SELECT SUM(gift_amount - processing_fee) FROM donations WHERE appeal = 'New Roof';
    Which fundraisers have had gifts but are still short of their goal?
    SELECT appeal FROM donations GROUP BY 1 HAVING SUM(gift_amount) < target;
    our five most generous supporters
    SELECT donor_name, SUM(gift_amount) FROM donations GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    + without the companies and trusts
    SELECT donor_name, SUM(gift_amount) FROM donations WHERE donor_type NOT IN ('Company', 'Trust') GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    At 25% on Gift Aided donations, what can we reclaim for 2026?
    SELECT SUM(gift_amount) * 0.25 FROM donations WHERE gift_aid = 'Y' AND received = '2026';
    average gift from the over 65s
    SELECT AVG(gift_amount) FROM donations WHERE [age] > 65;
    who gave in 2025 but not in 2026
    SELECT donor_name FROM donations WHERE received = '2025' EXCEPT SELECT donor_name FROM donations WHERE received = '2026';
    How much has the average giver contributed overall? Per donor, not per gift.
    SELECT SUM(gift_amount) / COUNT(DISTINCT donor_id) FROM donations;
    When did Edith Crane first give?
    SELECT MIN(received) FROM donations WHERE donor_name = 'Edith Crane';
    what did it cost us to run the Winter Shelter appeal
    SELECT [running cost] FROM appeals WHERE appeal = 'Winter Shelter';
    寄付金額のうち口座振替は何パーセント？
    SELECT 100.0 * SUM(CASE WHEN method = 'Direct Debit' THEN gift_amount END) / SUM(gift_amount) FROM donations;
    Saltham people or organisations who've given 1000 or more in one go
    SELECT DISTINCT donor_name FROM donations WHERE town = 'Saltham' AND gift_amount >= 1000;
    supporters on the books in each town
    SELECT town, COUNT(*) FROM donors GROUP BY 1;
- tables:
    po_lines:
      Line ID: id L-0001
      Order Date: date
      Delivery Date: date
      Supplier Code: ref suppliers
      Item Code: ref items
      Qty Ordered: 10..100
      Qty Received: 0..100
      Disc %: 0..20
      Carriage: 0..25
    suppliers:
      Supplier Code: id SU1
      Supplier: each Deskwise|Quillon Supplies|Northgate Office|...
      Approved: Yes|No
    items:
      Item Code: id IT01
      Item: each Copier Paper|Toner|Envelopes|Ring Binder|...
      Unit Price: 2..80
      In Stock: 0..300
      Reorder Level: 10..80
  questions: |
    what are we running low on - under the reorder point I mean
    SELECT Item FROM items WHERE In_Stock < Reorder_Level;
    Value of everything ordered from Deskwise after discount, with delivery charges added on
    SELECT SUM(Unit_Price * Qty_Ordered * (1 - Disc_pct / 100.0) + Carriage) FROM po_lines WHERE Supplier = 'Deskwise';
    Which firm has shorted us by the most units?
    SELECT Supplier, SUM(Qty_Ordered - Qty_Received) FROM po_lines GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    トナーは2026年に全部で何個注文した？
    SELECT SUM(Qty_Ordered) FROM po_lines WHERE Item = 'Toner' AND Order_Date = '2026';
    how much copier paper was ordered for the HR department
    SELECT SUM(Qty_Ordered) FROM po_lines WHERE Item = 'Copier Paper' AND [department] = 'HR';
    What's the stationery cupboard worth at list price?
    SELECT SUM(Unit_Price * In_Stock) FROM items;
    vendors averaging more than 10 days to deliver
    SELECT Supplier FROM po_lines GROUP BY 1 HAVING AVG(DATEDIFF(Delivery_Date, Order_Date)) > 10;
    How many times have we ordered envelopes?
    SELECT COUNT(*) FROM po_lines WHERE Item = 'Envelopes';
    未承認の業者に出した発注を全部見せて
    SELECT * FROM po_lines WHERE Approved = 'No';
    savings from discounts, year by year of ordering
    SELECT strftime('%Y', Order_Date), SUM(Unit_Price * Qty_Ordered * Disc_pct / 100.0) FROM po_lines GROUP BY 1;
    Products we haven't bought since the start of June 2026?
    SELECT Item FROM items WHERE Item_Code NOT IN (SELECT Item_Code FROM po_lines WHERE Order_Date >= '2026-06');
    How many ring binders arrived damaged?
    SELECT SUM([damaged qty]) FROM po_lines WHERE Item = 'Ring Binder';
    things we get from at least three different firms
    SELECT Item FROM po_lines GROUP BY 1 HAVING COUNT(DISTINCT Supplier) >= 3;
- tables:
    budget_lines:
      line_ref: id BL-001
      period: date
      cc_code: ref cost_centres
      expense_head: Salaries|Utilities|Repairs|Contractors|Insurance
      planned: 1000..50000
      actual: 800..55000
      spend_type: Capital|Revenue
    cost_centres:
      cc_code: id CC10
      cost_centre: each Libraries|Parks|Street Lighting|Youth Services|...
      directorate: Place|People|Corporate
      budget_holder: Alison Grey|Raj Tolley|Mick Farrow|...
      headcount: 4..90
  questions: |
    Which services overspent in 2026 taken as a whole?
    SELECT cost_centre FROM budget_lines WHERE period = '2026' GROUP BY 1 HAVING SUM(actual) > SUM(planned);
    individual lines that came in more than 20% above plan
    SELECT * FROM budget_lines WHERE actual > planned * 1.2;
    公園の予算の責任者は誰ですか
    SELECT budget_holder FROM cost_centres WHERE cost_centre = 'Parks';
    How much income did Libraries generate in 2025?
    SELECT SUM([income]) FROM budget_lines WHERE cost_centre = 'Libraries' AND period = '2025';
    percent of budget used, per directorate
    SELECT directorate, 100.0 * SUM(actual) / SUM(planned) FROM budget_lines GROUP BY 1;
    + capital only?
    SELECT directorate, 100.0 * SUM(actual) / SUM(planned) FROM budget_lines WHERE spend_type = 'Capital' GROUP BY 1;
    What has Raj Tolley got left to spend for 2026?
    SELECT SUM(planned - actual) FROM budget_lines WHERE budget_holder = 'Raj Tolley' AND period = '2026';
    leaving wages aside, what type of cost eats the most money
    SELECT expense_head, SUM(actual) FROM budget_lines WHERE expense_head != 'Salaries' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    光熱費の実績は2025年から2026年でいくら増えた？
    SELECT SUM(CASE WHEN period = '2026' THEN actual END) - SUM(CASE WHEN period = '2025' THEN actual END) FROM budget_lines WHERE expense_head = 'Utilities';
    two smallest services by number of staff
    SELECT cost_centre, headcount FROM cost_centres ORDER BY headcount ASC LIMIT 2;
    Months in which repairs set us back over 60,000
    SELECT strftime('%Y-%m', period) FROM budget_lines WHERE expense_head = 'Repairs' GROUP BY 1 HAVING SUM(actual) > 60000;
    unfilled vacancies in Youth Services?
    SELECT [vacancies] FROM cost_centres WHERE cost_centre = 'Youth Services';
    Could you give me what we set aside and what really went out for street lights, side by side per year?
    SELECT strftime('%Y', period), SUM(planned), SUM(actual) FROM budget_lines WHERE cost_centre = 'Street Lighting' GROUP BY 1;
- tables:
    planning_applications:
      App Ref: id PL-2001
      Received: date
      Decided: date
      Ward: Riverside|Castle Hill|Old Town|Eastfield
      App Type: Extension|New Build|Change of Use|Tree Works
      Case Officer: Helen Dray|Sam Whitlow|Uma Clegg|...
      Decision: Granted|Refused|Pending|Withdrawn
      Fee (£): 100..5000
      Floor Area (m2): 10..900
      Objections: 0..40
      Letters of Support: 0..20
      Conservation Area: Yes|No
  questions: |
    How many cases has each planner still got to decide?
    SELECT Case_Officer, COUNT(*) FROM planning_applications WHERE Decision = 'Pending' GROUP BY 1;
    ones we let through even though more people wrote against than for
    SELECT * FROM planning_applications WHERE Decision = 'Granted' AND Objections > Letters_of_Support;
    新築の申請のうち、却下された割合は？
    SELECT 100.0 * SUM(CASE WHEN Decision = 'Refused' THEN 1 ELSE 0 END) / COUNT(*) FROM planning_applications WHERE App_Type = 'New Build';
    How many affordable homes were granted in Riverside?
    SELECT SUM([affordable homes]) FROM planning_applications WHERE Decision = 'Granted' AND Ward = 'Riverside';
    count of approvals and refusals together that took longer than eight weeks
    SELECT COUNT(*) FROM planning_applications WHERE Decision IN ('Granted', 'Refused') AND DATEDIFF(Decided, Received) > 56;
    What did we take in charges on applications that came in during 2025, withdrawn ones too?
    SELECT SUM(Fee) FROM planning_applications WHERE Received = '2025';
    reference of the most opposed scheme
    SELECT App_Ref, Objections FROM planning_applications ORDER BY Objections DESC LIMIT 1;
    Wards that have drawn upwards of 150 objections between all their applications
    SELECT Ward FROM planning_applications GROUP BY 1 HAVING SUM(Objections) > 150;
    保全地区内か、床面積が500平米を超える申請を出して
    SELECT * FROM planning_applications WHERE Conservation_Area = 'Yes' OR Floor_Area_m2 > 500;
    overall fee per square metre for extensions
    SELECT SUM(Fee) / SUM(Floor_Area_m2) FROM planning_applications WHERE App_Type = 'Extension';
    which architect submits the most applications
    SELECT [architect], COUNT(*) FROM planning_applications GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Who comes second for number of applications knocked back?
    SELECT Case_Officer, COUNT(*) FROM planning_applications WHERE Decision = 'Refused' GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    tree jobs submitted 1 to 15 April 2026
    SELECT * FROM planning_applications WHERE App_Type = 'Tree Works' AND Received BETWEEN '2026-04-01' AND '2026-04-15';
    longest streak of consecutive days with an entry
    NONE
- tables:
    leave_requests:
      req_no: id LV-001
      emp_id: ref people
      requested_on: date
      first_day: date
      days_off: 1..15
      leave_type: Holiday|Sick|Parental|Unpaid
      approval: Approved|Waiting|Declined
    people:
      emp_id: id E01
      full_name: each Greta Moss|Dev Anand Lee|Colin Birch|Yara Stone|...
      team: Accounts|Reception|Claims|Post Room
      holiday_entitlement: 20..32
      day_rate: 90..260
      part_time: Yes|No
  questions: |
    What has illness cost us in pay, team by team?
    SELECT team, SUM(amount) FROM leave_requests WHERE leave_type = 'Sick' GROUP BY 1;
    + and if you drop the part-timers
    SELECT team, SUM(amount) FROM leave_requests WHERE leave_type = 'Sick' AND part_time = 'No' GROUP BY 1;
    anyone with more approved holiday starting in 2026 than they're entitled to?
    SELECT full_name FROM leave_requests WHERE leave_type = 'Holiday' AND approval = 'Approved' AND first_day = '2026' GROUP BY 1 HAVING SUM(days_off) > holiday_entitlement;
    承認待ちの休暇申請を見せてください
    SELECT * FROM leave_requests WHERE approval = 'Waiting';
    how many days did Greta Moss carry over from last year
    SELECT [days carried over] FROM people WHERE full_name = 'Greta Moss';
    People who've never been off ill
    SELECT full_name FROM people WHERE emp_id NOT IN (SELECT emp_id FROM leave_requests WHERE leave_type = 'Sick');
    How much notice do people give for holidays on average, in days?
    SELECT AVG(DATEDIFF(first_day, requested_on)) FROM leave_requests WHERE leave_type = 'Holiday';
    how many sick spells began on a Monday or Friday
    SELECT COUNT(*) FROM leave_requests WHERE leave_type = 'Sick' AND strftime('%w', first_day) IN ('1', '5');
    一度に10日以上の休みを申請した人は？名前だけでいいです
    SELECT DISTINCT full_name FROM leave_requests WHERE days_off >= 10;
    Which line manager declines the most requests?
    SELECT [line manager], COUNT(*) FROM leave_requests WHERE approval = 'Declined' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    number of staff who've been told no at least twice
    SELECT COUNT(*) FROM (SELECT full_name FROM leave_requests WHERE approval = 'Declined' GROUP BY 1 HAVING COUNT(*) >= 2);
    Colin Birch's annual leave allowance?
    SELECT holiday_entitlement FROM people WHERE full_name = 'Colin Birch';
    Total days asked for by Reception and Accounts combined, not counting unpaid leave
    SELECT SUM(days_off) FROM leave_requests WHERE team IN ('Reception', 'Accounts') AND leave_type != 'Unpaid';
- tables:
    radio_spots:
      Booking No: id RB-001
      Air Date: date
      Advertiser ID: ref advertisers
      Slot ID: ref slots
      Spots: 1..30
      Length (sec): 10..60
      Discount (%): 0..30
      Production Fee: 0..300
      Status: Aired|Booked|Pulled
    advertisers:
      Advertiser ID: id AD1
      Advertiser: each Sofa Barn|Lark Opticians|Ridley Carpets|Zest Travel|...
      Sector: Retail|Health|Leisure
    slots:
      Slot ID: id SL1
      Slot: each Breakfast|Daytime|Drivetime|Overnight
      Rate per Spot: 15..180
      Listeners: 2000..80000
  questions: |
    airtime sales before discount for each part of the day, ignore anything pulled
    SELECT Slot, SUM(amount) FROM radio_spots WHERE Status != 'Pulled' GROUP BY 1;
    What do we bill Sofa Barn for what's gone out? After their discount, plus production.
    SELECT SUM(amount * (1 - Discount_pct / 100.0) + Production_Fee) FROM radio_spots WHERE Advertiser = 'Sofa Barn' AND Status = 'Aired';
    朝の枠は1本いくら？
    SELECT Rate_per_Spot FROM slots WHERE Slot = 'Breakfast';
    how many minutes of ads did we broadcast in August 2026
    SELECT SUM(Spots * Length_sec) / 60 FROM radio_spots WHERE Status = 'Aired' AND Air_Date = '2026-08';
    Which voiceover artist did the Zest Travel ads?
    SELECT DISTINCT [voiceover artist] FROM radio_spots WHERE Advertiser = 'Zest Travel';
    Best value slot in terms of audience per pound?
    SELECT Slot, Listeners / Rate_per_Spot FROM slots ORDER BY 2 DESC LIMIT 1;
    clients who've taken 200 spots or more, whatever the status
    SELECT Advertiser FROM radio_spots GROUP BY 1 HAVING SUM(Spots) >= 200;
    Who has never tried drivetime?
    SELECT Advertiser FROM advertisers WHERE Advertiser_ID NOT IN (SELECT Advertiser_ID FROM radio_spots WHERE Slot = 'Drivetime');
    値引率が平均より高い予約を一覧にして
    SELECT * FROM radio_spots WHERE Discount_pct > (SELECT AVG(Discount_pct) FROM radio_spots);
    What did we give away in discounts to health and leisure businesses altogether?
    SELECT SUM(amount * Discount_pct / 100.0) FROM radio_spots WHERE Sector IN ('Health', 'Leisure');
    number of enquiries Lark Opticians got from their overnight spots
    SELECT SUM([enquiries]) FROM radio_spots WHERE Advertiser = 'Lark Opticians' AND Slot = 'Overnight';
    how many different businesses have had an ad yanked
    SELECT COUNT(DISTINCT Advertiser) FROM radio_spots WHERE Status = 'Pulled';
    Find bookings where making the ad cost more than the undiscounted airtime
    SELECT * FROM radio_spots WHERE Production_Fee > amount;
- tables:
    grants:
      grant_no: id GR-001
      org_id: ref organisations
      applied: date
      theme: Arts|Sport|Environment|Older People
      requested: 1000..30000
      awarded: 0..25000
      paid_out: 0..15000
      beneficiaries: 10..800
      report_in: yes|no
    organisations:
      org_id: id O01
      organisation: each Harbour Choir|Green Streets|Silver Circle|Northside Juniors|...
      borough: Aldwick|Brayford|Colne Vale
      registered_charity: yes|no
      annual_income: 10000..600000
  questions: |
    How much have we promised but not handed over yet?
    SELECT SUM(awarded - paid_out) FROM grants;
    who received money and hasn't sent their write-up
    SELECT DISTINCT organisation FROM grants WHERE paid_out > 0 AND report_in = 'no';
    + any of those in Brayford?
    SELECT DISTINCT organisation FROM grants WHERE paid_out > 0 AND report_in = 'no' AND borough = 'Brayford';
    分野ごとに、受益者1人あたりの助成決定額を出して
    SELECT theme, SUM(awarded) / SUM(beneficiaries) FROM grants GROUP BY 1;
    average panel score for the arts bids
    SELECT AVG([panel score]) FROM grants WHERE theme = 'Arts';
    How many bids got less than half of what they asked for?
    SELECT COUNT(*) FROM grants WHERE awarded < requested / 2;
    Groups whose awards add up to more than their yearly turnover
    SELECT organisation FROM grants GROUP BY 1 HAVING SUM(awarded) > annual_income;
    each borough's slice of the money awarded, as a % to one decimal
    SELECT borough, ROUND(100.0 * SUM(awarded) / SUM(SUM(awarded)) OVER (), 1) FROM grants GROUP BY 1;
    Please name the groups that either aren't registered or have an income under 25k.
    SELECT organisation FROM organisations WHERE registered_charity = 'no' OR annual_income < 25000;
    スポーツ分野で一番大きかった申請額は？
    SELECT MAX(requested) FROM grants WHERE theme = 'Sport';
    When does the Harbour Choir project finish?
    SELECT [project end date] FROM grants WHERE organisation = 'Harbour Choir';
    bottom three groups by people helped in total
    SELECT organisation, SUM(beneficiaries) FROM grants GROUP BY 1 ORDER BY 2 ASC LIMIT 3;
    date of each group's most recent bid
    SELECT organisation, MAX(applied) FROM grants GROUP BY 1;
    Write a poem about this spreadsheet
    NONE
- tables:
    calls:
      Call ID: id CL-00001
      Call Time: datetime
      Queue: Billing|Faults|New Accounts|Complaints
      Handler: Jo Tranter|Malik Penn|Sue Garvey|...
      Wait (sec): 5..900
      Talk (min): 1..45
      Wrap-up (min): 0..10
      Result: Resolved|Transferred|Callback|Abandoned
      CSAT: 1..5
      Repeat Caller: Yes|No
  questions: |
    avg handling time per agent, talking plus after-call work
    SELECT Handler, AVG(Talk_min + Wrap_up_min) FROM calls GROUP BY 1;
    請求窓口で、つながる前に切られた電話は何パーセント？
    SELECT 100.0 * SUM(CASE WHEN Result = 'Abandoned' THEN 1 ELSE 0 END) / COUNT(*) FROM calls WHERE Queue = 'Billing';
    How many callers were kept hanging on for over five minutes on 12 October 2026?
    SELECT COUNT(*) FROM calls WHERE Wait_sec > 300 AND Call_Time = '2026-10-12';
    refunds given on complaints calls, total
    SELECT SUM([refund]) FROM calls WHERE Queue = 'Complaints';
    Who has the happiest customers? Only count people with 30 or more calls.
    SELECT Handler, AVG(CSAT) FROM calls GROUP BY 1 HAVING COUNT(*) >= 30 ORDER BY 2 DESC LIMIT 1;
    hours Malik Penn spent speaking to customers in September 2026
    SELECT SUM(Talk_min) / 60 FROM calls WHERE Handler = 'Malik Penn' AND Call_Time = '2026-09';
    I need the faults calls where the person had rung before or scored us 2 or below
    SELECT * FROM calls WHERE Queue = 'Faults' AND (Repeat_Caller = 'Yes' OR CSAT <= 2);
    longest anyone's had to queue, in seconds
    SELECT MAX(Wait_sec) FROM calls;
    土日の着信件数を窓口別に
    SELECT Queue, COUNT(*) FROM calls WHERE strftime('%w', Call_Time) IN ('0', '6') GROUP BY 1;
    How many more calls did Jo Tranter sort out than Sue Garvey?
    SELECT SUM(CASE WHEN Handler = 'Jo Tranter' THEN 1 ELSE 0 END) - SUM(CASE WHEN Handler = 'Sue Garvey' THEN 1 ELSE 0 END) FROM calls WHERE Result = 'Resolved';
    Call volumes by the caller's county please
    SELECT [county], COUNT(*) FROM calls GROUP BY 1;
    which lines have an average wait above three minutes
    SELECT Queue FROM calls GROUP BY 1 HAVING AVG(Wait_sec) > 180;
    how often did the admin afterwards take longer than the conversation
    SELECT COUNT(*) FROM calls WHERE Wrap_up_min > Talk_min;
- tables:
    exam_results:
      result_id: id X-0001
      student_no: ref students
      subject_code: ref subjects
      sat_on: date
      mock_mark: 10..100
      final_mark: 10..100
      resit: Y|N
    students:
      student_no: id ST001
      student: each Isla Penrose|Noah Kaye|Zara Whitt|Ben Oduya|...
      form: 11A|11B|11C
      attendance_pct: 60..100
    subjects:
      subject_code: id SB1
      subject: each Maths|History|Biology|French|...
      teacher: Mr Lyle|Ms Corbett|Dr Amos|...
      pass_mark: 40..55
      entry_fee: 30..70
  questions: |
    pass rate in the real exam for every subject
    SELECT subject, 100.0 * SUM(CASE WHEN final_mark >= pass_mark THEN 1 ELSE 0 END) / COUNT(*) FROM exam_results GROUP BY 1;
    Who teaches French?
    SELECT teacher FROM subjects WHERE subject = 'French';
    Three students with the biggest average jump from the practice paper to the final
    SELECT student, AVG(final_mark - mock_mark) FROM exam_results GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    数学の本試験で合格点に届かなかった生徒は？
    SELECT DISTINCT student FROM exam_results WHERE subject = 'Maths' AND final_mark < pass_mark;
    + 11Bの子だけにして
    SELECT DISTINCT student FROM exam_results WHERE subject = 'Maths' AND final_mark < pass_mark AND form = '11B';
    what did retakes cost the school in 2026
    SELECT SUM(entry_fee) FROM exam_results WHERE resit = 'Y' AND sat_on = '2026';
    Noah Kaye's coursework mark in History
    SELECT [coursework mark] FROM exam_results WHERE student = 'Noah Kaye' AND subject = 'History';
    How many kids are averaging 70 or better in their finals?
    SELECT COUNT(*) FROM (SELECT student FROM exam_results GROUP BY 1 HAVING AVG(final_mark) >= 70);
    names of those who turn up less than the average student does
    SELECT student FROM students WHERE attendance_pct < (SELECT AVG(attendance_pct) FROM students);
    By how many marks is 11A's mean final ahead of 11C's?
    SELECT AVG(CASE WHEN form = '11A' THEN final_mark END) - AVG(CASE WHEN form = '11C' THEN final_mark END) FROM exam_results;
    How many students got extra time in Biology?
    SELECT COUNT(DISTINCT student) FROM exam_results WHERE subject = 'Biology' AND [extra time] = 'Y';
    Dr Amos's results where the final was 10 or more away from the mock, either direction
    SELECT * FROM exam_results WHERE teacher = 'Dr Amos' AND ABS(final_mark - mock_mark) >= 10;
    subjects nobody sat in 2025
    SELECT subject FROM subjects WHERE subject_code NOT IN (SELECT subject_code FROM exam_results WHERE sat_on = '2025');
- tables:
    supplier_bills:
      Bill No: id BN-001
      Vendor No: ref vendors
      Bill Date: date
      Paid On: date?
      Net: 50..12000
      VAT Rate (%): 0..20
      Stage: Received|Approved|Disputed|Paid
      PO Matched: Yes|No
    vendors:
      Vendor No: id V01
      Vendor: each Brightwell Power|Clearview Cleaning|Linkline Telecom|Sable Couriers|...
      Service: Utilities|Cleaning|Telecoms|Postage
      Terms (days): 14..60
      Pay Method: BACS|Card|Cheque
  questions: |
    Including VAT, what have we not paid yet? Count the disputed ones too.
    SELECT SUM(Net * (1 + VAT_Rate_pct / 100.0)) FROM supplier_bills WHERE Stage != 'Paid';
    input tax on bills dated April to June 2026
    SELECT SUM(Net * VAT_Rate_pct / 100.0) FROM supplier_bills WHERE Bill_Date BETWEEN '2026-04' AND '2026-06';
    which suppliers have we ever paid later than their terms allow
    SELECT DISTINCT Vendor FROM supplier_bills WHERE DATEDIFF(Paid_On, Bill_Date) > Terms_days;
    小切手で払っている業者はどこ？
    SELECT Vendor FROM vendors WHERE Pay_Method = 'Cheque';
    How many kWh did Brightwell Power bill us for in 2025?
    SELECT SUM([kWh]) FROM supplier_bills WHERE Vendor = 'Brightwell Power' AND Bill_Date = '2025';
    Bills above 5000 before tax that we're arguing about or that don't tie to a purchase order
    SELECT * FROM supplier_bills WHERE Net > 5000 AND (Stage = 'Disputed' OR PO_Matched = 'No');
    average monthly cleaning cost ex VAT, by bill date
    SELECT SUM(Net) / COUNT(DISTINCT strftime('%Y-%m', Bill_Date)) FROM supplier_bills WHERE Service = 'Cleaning';
    Firms we've run up between 10k and 30k with in total, pre-tax
    SELECT Vendor FROM supplier_bills GROUP BY 1 HAVING SUM(Net) BETWEEN 10000 AND 30000;
    when did we last send Sable Couriers any money
    SELECT MAX(Paid_On) FROM supplier_bills WHERE Vendor = 'Sable Couriers';
    税抜で2番目に高い請求書を見せて
    SELECT * FROM supplier_bills ORDER BY Net DESC LIMIT 1 OFFSET 1;
    Who approved BN-014?
    SELECT [approver] FROM supplier_bills WHERE Bill_No = 'BN-014';
    what proportion of phone and utility bills are zero-rated, in %
    SELECT 100.0 * SUM(CASE WHEN VAT_Rate_pct = 0 THEN 1 ELSE 0 END) / COUNT(*) FROM supplier_bills WHERE Service IN ('Telecoms', 'Utilities');
    How many bills have no payment date filled in?
    SELECT COUNT(*) FROM supplier_bills WHERE Paid_On IS NULL;
- tables:
    volunteer_sessions:
      session_id: id VS-001
      vol_id: ref volunteers
      shop_id: ref shops
      session_date: date
      duty: Till|Sorting|Window Display|Collections
      minutes: 60..420
      miles: 0..40
      turnout: Attended|No Show|Cancelled
    volunteers:
      vol_id: id V01
      volunteer: each Maud Ellery|Chris Tan|Basil Hurst|Fay Njoku|...
      joined: date
      dbs_checked: Yes|No
      rate_per_mile: 0.25..0.45
    shops:
      shop_id: id SP1
      shop: each High Street|Station Road|The Parade
  questions: |
    mileage money for each helper in October 2026
    SELECT volunteer, SUM(amount) FROM volunteer_sessions WHERE session_date = '2026-10' GROUP BY 1;
    Who's earned the 100 hour badge? Only sessions they turned up to count
    SELECT volunteer FROM volunteer_sessions WHERE turnout = 'Attended' GROUP BY 1 HAVING SUM(minutes) / 60 >= 100;
    What were the till takings at High Street in July 2026?
    SELECT SUM([takings]) FROM volunteer_sessions WHERE shop = 'High Street' AND session_date = '2026-07';
    無断欠席が一番多いお店はどこ？
    SELECT shop, COUNT(*) FROM volunteer_sessions WHERE turnout = 'No Show' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    people put on the checkout without a background check
    SELECT DISTINCT volunteer FROM volunteer_sessions WHERE duty = 'Till' AND dbs_checked = 'No';
    How many new recruits did we get in 2026?
    SELECT COUNT(*) FROM volunteers WHERE joined = '2026';
    + what about the year before
    SELECT COUNT(*) FROM volunteers WHERE joined = '2025';
    anybody not down for a single session in November 2026
    SELECT volunteer FROM volunteers WHERE vol_id NOT IN (SELECT vol_id FROM volunteer_sessions WHERE session_date = '2026-11');
    How many of our helpers have been rostered at more than one branch?
    SELECT COUNT(*) FROM (SELECT volunteer FROM volunteer_sessions GROUP BY 1 HAVING COUNT(DISTINCT shop) > 1);
    運転免許を持っているボランティアは何人いますか
    SELECT COUNT(*) FROM volunteers WHERE [運転免許] = 'Yes';
    Percentage of Basil Hurst's slots that fell through, cancelled or no-show
    SELECT 100.0 * SUM(CASE WHEN turnout IN ('No Show', 'Cancelled') THEN 1 ELSE 0 END) / COUNT(*) FROM volunteer_sessions WHERE volunteer = 'Basil Hurst';
    stints longer than five hours or with over 30 miles driven
    SELECT * FROM volunteer_sessions WHERE minutes > 300 OR miles > 30;
    At Station Road, what's the average number of sessions per person?
    SELECT COUNT(*) / COUNT(DISTINCT vol_id) FROM volunteer_sessions WHERE shop = 'Station Road';
- tables:
    recycling_rounds:
      Round Ref: id RR-0001
      Collected: date
      Area: Northmoor|Larkfield|Town Centre|Westbrook
      Crew: Red|Blue|Green
      Material: Paper|Glass|Plastic|Garden
      Bins Scheduled: 400..1200
      Bins Missed: 0..40
      Tonnes: 1.5..14.5
      Income per Tonne: 20..140
      Gate Fee per Tonne: 10..70
      Contaminated: Yes|No
  questions: |
    What do we clear on each material once the tipping charge is paid?
    SELECT Material, SUM((Income_per_Tonne - Gate_Fee_per_Tonne) * Tonnes) FROM recycling_rounds GROUP BY 1;
    ガラスは2026年に何トン回収した？
    SELECT SUM(Tonnes) FROM recycling_rounds WHERE Material = 'Glass' AND Collected = '2026';
    team with the lowest missed-bin percentage
    SELECT Crew, 100.0 * SUM(Bins_Missed) / SUM(Bins_Scheduled) FROM recycling_rounds GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    How many bins did we actually empty in Larkfield in March 2026?
    SELECT SUM(Bins_Scheduled - Bins_Missed) FROM recycling_rounds WHERE Area = 'Larkfield' AND Collected = '2026-03';
    tonnes per resident in Northmoor
    SELECT SUM(Tonnes) / [population] FROM recycling_rounds WHERE Area = 'Northmoor';
    loads we lost money on, where the gate charge was above what it sold for
    SELECT * FROM recycling_rounds WHERE Gate_Fee_per_Tonne > Income_per_Tonne;
    By weight, what share of the plastic was spoiled?
    SELECT 100.0 * SUM(CASE WHEN Contaminated = 'Yes' THEN Tonnes END) / SUM(Tonnes) FROM recycling_rounds WHERE Material = 'Plastic';
    取り残しが1回で30個を超えたことのある地区は？
    SELECT DISTINCT Area FROM recycling_rounds WHERE Bins_Missed > 30;
    Which months did green waste top 40 tonnes? Garden stuff I mean
    SELECT strftime('%Y-%m', Collected) FROM recycling_rounds WHERE Material = 'Garden' GROUP BY 1 HAVING SUM(Tonnes) > 40;
    how long does the Blue crew take to do a round on average
    SELECT AVG([round duration]) FROM recycling_rounds WHERE Crew = 'Blue';
    total tipping bill for everywhere except the town centre
    SELECT SUM(Tonnes * Gate_Fee_per_Tonne) FROM recycling_rounds WHERE Area != 'Town Centre';
    Where and when was our heaviest single load, and what did it weigh?
    SELECT Area, Collected, Tonnes FROM recycling_rounds ORDER BY Tonnes DESC LIMIT 1;
    how many neighbourhoods had five or more dirty loads in 2025
    SELECT COUNT(*) FROM (SELECT Area FROM recycling_rounds WHERE Contaminated = 'Yes' AND Collected = '2025' GROUP BY 1 HAVING COUNT(*) >= 5);
- tables:
    temp_timesheets:
      ts_no: id TS-0001
      week_ending: date
      temp_id: ref temps
      client_id: ref clients
      hrs: 4..48
      charge_rate: 20..38
      billing: Draft|Invoiced|Settled
    temps:
      temp_id: id TM01
      temp_name: each Lena Frost|Arjun Vale|Moira Dunn|Pete Sayer|...
      role: Receptionist|Data Entry|Bookkeeper|PA
      pay_rate: 12..19
    clients:
      client_id: id CL1
      client: each Marlow Mutual|Eastgate College|Corvid Media|...
      sector: Public|Private
      hours_cap: 300..2000
  questions: |
    Which customer do we make the most margin on?
    SELECT client, SUM((charge_rate - pay_rate) * hrs) FROM temp_timesheets GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    + and the least?
    SELECT client, SUM((charge_rate - pay_rate) * hrs) FROM temp_timesheets GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    まだ請求書を出していない分は、金額にするといくら？
    SELECT SUM(hrs * charge_rate) FROM temp_timesheets WHERE billing = 'Draft';
    Lena Frost's wages for weeks ending in September 2026
    SELECT SUM(hrs * pay_rate) FROM temp_timesheets WHERE temp_name = 'Lena Frost' AND week_ending = '2026-09';
    data entry temps who type faster than 60 wpm
    SELECT temp_name FROM temps WHERE role = 'Data Entry' AND [typing speed] > 60;
    Has anybody we supply gone past their agreed ceiling on hours?
    SELECT client FROM temp_timesheets GROUP BY 1 HAVING SUM(hrs) > hours_cap;
    how many separate workers have we sent to Eastgate College
    SELECT COUNT(DISTINCT temp_id) FROM temp_timesheets WHERE client = 'Eastgate College';
    経理担当の派遣スタッフの時給、平均いくら払ってる？
    SELECT AVG(pay_rate) FROM temps WHERE role = 'Bookkeeper';
    Show timesheets where we're making under 4 an hour
    SELECT * FROM temp_timesheets WHERE charge_rate - pay_rate < 4;
    Private sector billings minus public sector billings for 2026, drafts and all
    SELECT SUM(CASE WHEN sector = 'Private' THEN hrs * charge_rate END) - SUM(CASE WHEN sector = 'Public' THEN hrs * charge_rate END) FROM temp_timesheets WHERE week_ending = '2026';
    On what date did Corvid Media last settle an invoice?
    SELECT MAX([settled date]) FROM temp_timesheets WHERE client = 'Corvid Media';
    receptionists we've never placed
    SELECT temp_name FROM temps WHERE role = 'Receptionist' AND temp_id NOT IN (SELECT temp_id FROM temp_timesheets);
    job types that have brought in over 50,000, with the figure
    SELECT role, SUM(hrs * charge_rate) FROM temp_timesheets GROUP BY 1 HAVING SUM(hrs * charge_rate) > 50000;
- tables:
    school_meals:
      Entry No: id M-0001
      Served On: date
      School Code: ref schools
      Dish Code: ref dishes
      Portions Cooked: 120..300
      Portions Served: 60..120
    schools:
      School Code: id SC1
      School: each Hazel Primary|Moorside Academy|St Brenna Juniors|...
      Phase: Primary|Secondary
      Pupils on Roll: 150..1200
    dishes:
      Dish Code: id DS1
      Dish: each Fish Pie|Veggie Chilli|Roast Chicken|Pasta Bake|...
      Vegetarian: Yes|No
      Meal Price: 2.4..3.6
      Ingredient Cost: 0.7..1.9
  questions: |
    dinner money taken at each school in June 2026
    SELECT School, SUM(Meal_Price * Portions_Served) FROM school_meals WHERE Served_On = '2026-06' GROUP BY 1;
    How many calories in the fish pie?
    SELECT [calories] FROM dishes WHERE Dish = 'Fish Pie';
    What did the leftovers cost us in ingredients in 2026?
    SELECT SUM((Portions_Cooked - Portions_Served) * Ingredient_Cost) FROM school_meals WHERE Served_On = '2026';
    小学校でよく食べられているメニューのベスト3は？
    SELECT Dish, SUM(Portions_Served) FROM school_meals WHERE Phase = 'Primary' GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    meat-free options that cost under 1.20 a plate to make
    SELECT Dish FROM dishes WHERE Vegetarian = 'Yes' AND Ingredient_Cost < 1.2;
    Kitchens where, overall, less than half of what's made gets dished up
    SELECT School FROM school_meals GROUP BY 1 HAVING SUM(Portions_Served) < SUM(Portions_Cooked) / 2;
    how many times has pasta bake been on at Hazel Primary
    SELECT COUNT(*) FROM school_meals WHERE Dish = 'Pasta Bake' AND School = 'Hazel Primary';
    Veggie meals as a percentage of all plates handed out, primary against secondary
    SELECT Phase, 100.0 * SUM(CASE WHEN Vegetarian = 'Yes' THEN Portions_Served END) / SUM(Portions_Served) FROM school_meals GROUP BY 1;
    1食あたりのもうけが一番大きい料理は？
    SELECT Dish, Meal_Price - Ingredient_Cost FROM dishes ORDER BY 2 DESC LIMIT 1;
    What's never been on the menu at Moorside Academy?
    SELECT Dish FROM dishes WHERE Dish_Code NOT IN (SELECT Dish_Code FROM school_meals WHERE School = 'Moorside Academy');
    kitchen staff wages by school
    SELECT School, SUM([staff wages]) FROM school_meals GROUP BY 1;
    Entries from Fridays with 150 or more portions left over
    SELECT * FROM school_meals WHERE strftime('%w', Served_On) = '5' AND Portions_Cooked - Portions_Served >= 150;
    how many children go to our secondaries altogether
    SELECT SUM(Pupils_on_Roll) FROM schools WHERE Phase = 'Secondary';
- tables:
    mailings:
      mailing_id: id EM-001
      sent_date: date
      list_id: ref lists
      subject_line: Summer Offers|Last Chance|Meet the Team|Your Monthly News|...
      kind: Newsletter|Promotion|Survey
      sent: 2000..20000
      bounced: 0..300
      opens: 400..2000
      clicks: 10..400
      unsubs: 0..80
    lists:
      list_id: id LS1
      list_name: each Trade Buyers|Lapsed Customers|VIP Club|New Signups
      owner: Erin Cole|Vik Harte|Nadia Bloom
      subscribers: 2000..25000
      cost_per_email: 0.01..0.05
  questions: |
    Open rate in percent for each audience, out of emails that didn't bounce
    SELECT list_name, 100.0 * SUM(opens) / SUM(sent - bounced) FROM mailings GROUP BY 1;
    what have Erin Cole's mailshots cost to send
    SELECT SUM(sent * cost_per_email) FROM mailings WHERE owner = 'Erin Cole';
    配信停止の合計が一番多かった件名は？
    SELECT subject_line, SUM(unsubs) FROM mailings GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    How much in sales did Summer Offers generate?
    SELECT SUM([sales]) FROM mailings WHERE subject_line = 'Summer Offers';
    how many blasts went out in the second half of 2025
    SELECT COUNT(*) FROM mailings WHERE sent_date BETWEEN '2025-07' AND '2025-12';
    + and how many individual emails was that?
    SELECT SUM(sent) FROM mailings WHERE sent_date BETWEEN '2025-07' AND '2025-12';
    Flag up promos that had over 200 undeliverables or lost us more than 50 readers
    SELECT * FROM mailings WHERE kind = 'Promotion' AND (bounced > 200 OR unsubs > 50);
    size of the VIP Club
    SELECT subscribers FROM lists WHERE list_name = 'VIP Club';
    Which audiences heard nothing from us in October 2026?
    SELECT list_name FROM lists WHERE list_id NOT IN (SELECT list_id FROM mailings WHERE sent_date = '2026-10');
    ニュースレターの迷惑メール報告は全部で何件？
    SELECT SUM([迷惑メール報告]) FROM mailings WHERE kind = 'Newsletter';
    cost per click by type of email, cheapest first
    SELECT kind, SUM(sent * cost_per_email) / SUM(clicks) FROM mailings GROUP BY 1 ORDER BY 2 ASC;
    Were there months when we mailed the trade buyers more than four times? Which?
    SELECT strftime('%Y-%m', sent_date) FROM mailings WHERE list_name = 'Trade Buyers' GROUP BY 1 HAVING COUNT(*) > 4;
    sends where more people opted out than clicked through
    SELECT * FROM mailings WHERE unsubs > clicks;
    Is there a correlation between the figures?
    NONE
- tables:
    library_loans:
      Loan No: id LN-00001
      Card No: ref borrowers
      Branch Code: ref branches
      Format: Book|DVD|Audiobook|Large Print
      Date Out: date
      Date Back: date
      Days Overdue: 0..40
      Daily Fine: 0.1..0.6
      Renewals: 0..4
    borrowers:
      Card No: id BR001
      Borrower: each Hilda Snow|Omar Teague|June Abbot|Rory Flint|...
      Card Type: Adult|Child|Senior
    branches:
      Branch Code: id LB1
      Branch: each Central|Fairlea|Dockside|Upton Green
      Weekly Hours: 16..56
      Seats: 10..120
  questions: |
    late fees run up at each library, children excluded
    SELECT Branch, SUM(Days_Overdue * Daily_Fine) FROM library_loans WHERE Card_Type != 'Child' GROUP BY 1;
    Most borrowed author at Central?
    SELECT [author], COUNT(*) FROM library_loans WHERE Branch = 'Central' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    延滞料が積もって20ポンドを超えた利用者は？
    SELECT Borrower FROM library_loans GROUP BY 1 HAVING SUM(Days_Overdue * Daily_Fine) > 20;
    How long do people hang on to films, on average?
    SELECT AVG(DATEDIFF(Date_Back, Date_Out)) FROM library_loans WHERE Format = 'DVD';
    how many pensioners took something out in 2026
    SELECT COUNT(DISTINCT Card_No) FROM library_loans WHERE Card_Type = 'Senior' AND Date_Out = '2026';
    Which libraries open fewer than 30 hours a week?
    SELECT Branch FROM branches WHERE Weekly_Hours < 30;
    members who've never used their card
    SELECT Borrower FROM borrowers WHERE Card_No NOT IN (SELECT Card_No FROM library_loans);
    At Dockside, what percent of items went past their due date?
    SELECT 100.0 * SUM(CASE WHEN Days_Overdue > 0 THEN 1 ELSE 0 END) / COUNT(*) FROM library_loans WHERE Branch = 'Dockside';
    2026年の貸出件数が2番目に多い図書館を教えてください
    SELECT Branch, COUNT(*) FROM library_loans WHERE Date_Out = '2026' GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    Count loans extended three times or more, or over a fortnight late
    SELECT COUNT(*) FROM library_loans WHERE Renewals >= 3 OR Days_Overdue > 14;
    when does Hilda Snow's card expire
    SELECT [expiry date] FROM borrowers WHERE Borrower = 'Hilda Snow';
    Everything Omar Teague brought back in February 2026, thanks
    SELECT * FROM library_loans WHERE Borrower = 'Omar Teague' AND Date_Back = '2026-02';
    how many readers have only ever had one loan
    SELECT COUNT(*) FROM (SELECT Card_No FROM library_loans GROUP BY 1 HAVING COUNT(*) = 1);
- tables:
    repair_jobs:
      job_no: id J-0001
      reported: date
      road_id: ref roads
      contractor_id: ref contractors
      defect: Pothole|Blocked Drain|Broken Kerb|Faded Markings
      progress: Logged|Scheduled|Fixed|Rejected
      est_hours: 1..16
      actual_hours: 1..20
      materials_cost: 20..1500
    roads:
      road_id: id RD01
      road: each Ferry Lane|Kiln Road|Beacon Way|Chapel Row|...
      parish: Ashby|Denholt|Marley
      length_km: 0.3..9.5
    contractors:
      contractor_id: id K1
      contractor: each Tarwell|Gault Civils|Redstone Works
      hourly_rate: 45..110
      callout_fee: 30..150
  questions: |
    Full cost of completed work per firm, so labour, materials and the call-out
    SELECT contractor, SUM(actual_hours * hourly_rate + materials_cost + callout_fee) FROM repair_jobs WHERE progress = 'Fixed' GROUP BY 1;
    how many potholes are still waiting to be done
    SELECT COUNT(*) FROM repair_jobs WHERE defect = 'Pothole' AND progress IN ('Logged', 'Scheduled');
    + the ones we heard about before 2026?
    SELECT COUNT(*) FROM repair_jobs WHERE defect = 'Pothole' AND progress IN ('Logged', 'Scheduled') AND reported < '2026';
    On what date was J-0012 actually repaired?
    SELECT [repair date] FROM repair_jobs WHERE job_no = 'J-0012';
    見積もりより時間がかかった工事が一番多い業者は？
    SELECT contractor, COUNT(*) FROM repair_jobs WHERE actual_hours > est_hours GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    how many km of highway do we look after in Denholt
    SELECT SUM(length_km) FROM roads WHERE parish = 'Denholt';
    Streets with no faults raised at all in 2026, names only
    SELECT road FROM roads WHERE road_id NOT IN (SELECT road_id FROM repair_jobs WHERE reported = '2026');
    What would Tarwell's booked-in jobs come to in labour if the estimates hold?
    SELECT SUM(est_hours * hourly_rate) FROM repair_jobs WHERE contractor = 'Tarwell' AND progress = 'Scheduled';
    出張費が一番安いのはどの業者？
    SELECT contractor, callout_fee FROM contractors ORDER BY callout_fee ASC LIMIT 1;
    roads that have swallowed more than 5000 in materials
    SELECT road FROM repair_jobs GROUP BY 1 HAVING SUM(materials_cost) > 5000;
    list the potholes on Kiln Road deeper than 40mm
    SELECT * FROM repair_jobs WHERE defect = 'Pothole' AND road = 'Kiln Road' AND [depth] > 40;
    Give me the mix of fault types in Marley as percentages, skip any we threw out
    SELECT defect, 100.0 * COUNT(*) / SUM(COUNT(*)) OVER () FROM repair_jobs WHERE parish = 'Marley' AND progress != 'Rejected' GROUP BY 1;
    jobs where the materials were dearer than the labour actually used
    SELECT * FROM repair_jobs WHERE materials_cost > actual_hours * hourly_rate;
