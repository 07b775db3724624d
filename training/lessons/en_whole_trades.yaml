# Model-written and model-labelled, on invented data.
- tables:
    jobs:
      job_no: id J-1001
      reported_on: date
      attended_on: date
      customer_id: ref customers
      plumber_id: ref plumbers
      fault: leak|blocked drain|boiler|radiator|toilet
      labour_charge: 45..620
      parts_charge: 0..480
      warranty: yes|no
      status: completed|awaiting parts|booked|cancelled
      paid_on: date?
    customers:
      customer_id: id C01
      customer_name: each Orla Fenwick|Birchall Lodge|Tomas Reyk|Quayside Deli|Priya Oakden|Marlby School|...
      town: Leeds|York|Harrogate|Wakefield
      segment: domestic|commercial|public sector
    plumbers:
      plumber_id: id P1
      plumber_name: each Dermot|Aisha|Colin|Wojtek|Fran|Idris
      gas_certified: yes|no
      monthly_wage: 2100..3900
      hired_on: date
    service_plans:
      plan_no: id SP-01
      customer_id: ref customers
      tier: bronze|silver|gold
      monthly_fee: 9..65
      started_on: date
      ended_on: date?
  questions: |
    What did we charge altogether for the boiler work we finished?
    SELECT SUM(labour_charge + parts_charge) FROM jobs WHERE fault = 'boiler' AND status = 'completed';
    number of jobs in each town, any status
    SELECT town, COUNT(*) FROM jobs GROUP BY 1;
    Who's been on the team the longest?
    SELECT plumber_name, hired_on FROM plumbers ORDER BY 2 ASC LIMIT 1;
    How many guarantee call-outs did Dermot have in York?
    SELECT COUNT(*) FROM jobs WHERE warranty = 'yes' AND plumber_name = 'Dermot' AND town = 'York';
    What do the plans that are still running bring in over a year?
    SELECT SUM(monthly_fee * 12) FROM service_plans WHERE ended_on IS NULL;
    水漏れの修理は全部で何件ありますか
    SELECT COUNT(*) FROM jobs WHERE fault = 'leak';
    Which customers haven't paid for work we've completed? I'm ringing round this afternoon
    SELECT DISTINCT customer_name FROM jobs WHERE paid_on IS NULL AND status = 'completed';
    average hours spent on a blocked drain
    SELECT AVG([hours spent]) FROM jobs WHERE fault = 'blocked drain';
    On average how many days do people wait between ringing us and someone turning up?
    SELECT AVG(DATEDIFF(attended_on, reported_on)) FROM jobs;
    + and for households only?
    SELECT AVG(DATEDIFF(attended_on, reported_on)) FROM jobs WHERE segment = 'domestic';
    Aisha's billings please, leave the parts out of it
    SELECT SUM(labour_charge) FROM jobs WHERE plumber_name = 'Aisha';
    How much money came in from jobs in August 2026, going by when they paid?
    SELECT SUM(labour_charge + parts_charge) FROM jobs WHERE paid_on = '2026-08';
    who has had us out for a radiator but never for a boiler
    SELECT customer_name FROM jobs WHERE fault = 'radiator' EXCEPT SELECT customer_name FROM jobs WHERE fault = 'boiler';
    What's Colin on a month?
    SELECT monthly_wage FROM plumbers WHERE plumber_name = 'Colin';
    ガスの資格がある職人の給料、年間だと合計いくら？
    SELECT SUM(monthly_wage * 12) FROM plumbers WHERE gas_certified = 'yes';
    Show me boiler jobs given to somebody without a gas ticket
    SELECT * FROM jobs WHERE fault = 'boiler' AND gas_certified = 'no';
    How many customers have run up more than 2,750 in job bills with us?
    SELECT COUNT(*) FROM (SELECT customer_name FROM jobs GROUP BY 1 HAVING SUM(labour_charge + parts_charge) > 2750);
    gold plan sign-ups in 2026, how many
    SELECT COUNT(*) FROM service_plans WHERE tier = 'gold' AND started_on = '2026';
    Of the finished jobs, what percent needed no parts at all?
    SELECT 100.0 * SUM(CASE WHEN parts_charge = 0 THEN 1 ELSE 0 END) / COUNT(*) FROM jobs WHERE status = 'completed';
    Which job had the biggest bill? just the one
    SELECT job_no, labour_charge + parts_charge FROM jobs ORDER BY 2 DESC LIMIT 1;
    How many gold plans are paid by direct debit?
    SELECT COUNT(*) FROM service_plans WHERE tier = 'gold' AND [direct debit] = 'yes';
    list our Harrogate customers
    SELECT customer_name FROM customers WHERE town = 'Harrogate';
    What's still open on Wojtek's plate? Not the finished or cancelled stuff
    SELECT * FROM jobs WHERE plumber_name = 'Wojtek' AND status NOT IN ('completed', 'cancelled');
    リーズのお客さんで、2026年に保守プランを解約したのは誰？
    SELECT DISTINCT customer_name FROM service_plans WHERE town = 'Leeds' AND ended_on = '2026';
    Which kind of problem do we get called about most?
    SELECT fault, COUNT(*) FROM jobs GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    When did we last go out to Quayside Deli?
    SELECT MAX(attended_on) FROM jobs WHERE customer_name = 'Quayside Deli';
- tables:
    Installations:
      Install No: id F-201
      Quoted On: date
      Promised For: date
      Laid On: date?
      Client Code: ref Clients
      Floor Code: ref Floorings
      Area (m2): 6..240
      Fitting Fee: 90..1800
      Discount (GBP): 0..250
      Fitter: Marek|Jolene|Sunil|Bea|Hamish|Otto
      Snag: gaps|squeaks|scratches|lifting?
    Clients:
      Client Code: id K01
      Client: each Ashgrove Homes|Pellam and Rudd|Nina Corvell|Tidewell Surgery|Lark Street Books|Owen Maddery|...
      Sector: residential|legal|retail|healthcare
      Credit Limit: 3000..40000
    Floorings:
      Floor Code: id FL1
      Flooring: each Smoked Oak|Pale Ash|Harbour Twist|Slate Click|Wool Loop|Honey Cork|...
      Material: wood|carpet|vinyl|cork
      Sell per m2: 35..95
      Buy per m2: 9..34
      Waterproof: Y|N
    Sample Loans:
      Loan No: id L-01
      Floor Code: ref Floorings
      Borrower: Edda Voss|Karl Innes|Mina Thorpe|Raj Pelling|...
      Lent On: date
      Returned On: date?
      Deposit: 5..40
  questions: |
    How many square metres have we actually put down for law firms?
    SELECT SUM(Area_m2) FROM Installations WHERE Laid_On IS NOT NULL AND Sector = 'legal';
    what do we ask per metre for Pale Ash
    SELECT Sell_per_m2 FROM Floorings WHERE Flooring = 'Pale Ash';
    Total for Ashgrove Homes: flooring plus fitting, with their discounts taken off
    SELECT SUM(Area_m2 * Sell_per_m2 + Fitting_Fee - Discount_GBP) FROM Installations WHERE Client = 'Ashgrove Homes';
    Who's still sitting on one of our samples?
    SELECT DISTINCT Borrower FROM Sample_Loans WHERE Returned_On IS NULL;
    Which product in the range has the fattest margin, as a percent of its selling price?
    SELECT Flooring, 100.0 * (Sell_per_m2 - Buy_per_m2) / Sell_per_m2 FROM Floorings ORDER BY 2 DESC LIMIT 1;
    How much Wool Loop is left in the warehouse?
    SELECT [left in the warehouse] FROM Floorings WHERE Flooring = 'Wool Loop';
    職人ごとの施工費の合計を出して
    SELECT Fitter, SUM(Fitting_Fee) FROM Installations GROUP BY 1;
    jobs that went down more than 9 days after we said they would
    SELECT * FROM Installations WHERE DATEDIFF(Laid_On, Promised_For) > 9;
    What share of Marek's carpet jobs had something wrong with them?
    SELECT 100.0 * SUM(CASE WHEN Snag IS NOT NULL THEN 1 ELSE 0 END) / COUNT(*) FROM Installations WHERE Fitter = 'Marek' AND Material = 'carpet';
    How much did we knock off in total on jobs priced up in May 2026?
    SELECT SUM(Discount_GBP) FROM Installations WHERE Quoted_On = '2026-05';
    Client count by line of business, please.
    SELECT Sector, COUNT(*) FROM Clients GROUP BY 1;
    Anything in the range that's OK getting wet and sells under 55 a metre?
    SELECT Flooring FROM Floorings WHERE Waterproof = 'Y' AND Sell_per_m2 < 55;
    what did the timber for Jolene's jobs cost us
    SELECT SUM(Area_m2 * Buy_per_m2) FROM Installations WHERE Material = 'wood' AND Fitter = 'Jolene';
    まだ返ってきていないカーペットのサンプル、預かり金は合計いくら？
    SELECT SUM(Deposit) FROM Sample_Loans WHERE Returned_On IS NULL AND Material = 'carpet';
    The three largest jobs by floor space
    SELECT Install_No, Area_m2 FROM Installations ORDER BY 2 DESC LIMIT 3;
    Which clients have ordered both vinyl and cork?
    SELECT Client FROM Installations WHERE Material = 'vinyl' INTERSECT SELECT Client FROM Installations WHERE Material = 'cork';
    Whose fitting fees on their own add up to more than their credit limit?
    SELECT Client FROM Installations GROUP BY 1 HAVING SUM(Fitting_Fee) > Credit_Limit;
    How many jobs is Sunil down for, laid or not?
    SELECT COUNT(*) FROM Installations WHERE Fitter = 'Sunil';
    How many of Bea's installs were in kitchens?
    SELECT COUNT(*) FROM Installations WHERE Fitter = 'Bea' AND [room] = 'kitchen';
    How long do people usually hang on to a sample, in days?
    SELECT AVG(DATEDIFF(Returned_On, Lent_On)) FROM Sample_Loans;
    profit on the flooring itself for each material, forget fitting and discounts
    SELECT Material, SUM((Sell_per_m2 - Buy_per_m2) * Area_m2) FROM Installations GROUP BY 1;
    Which floor gets borrowed most?
    SELECT Flooring, COUNT(*) FROM Sample_Loans GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    2026年10月に施工した小売店の案件で、きしみか傷が出たものを見せて
    SELECT * FROM Installations WHERE Laid_On = '2026-10' AND Sector = 'retail' AND Snag IN ('squeaks', 'scratches');
    Pull up everything we told customers would be in by end of November 2026 and still isn't down
    SELECT * FROM Installations WHERE Promised_For <= '2026-11-30' AND Laid_On IS NULL;
    Typical fitting fee on a job over 85 square metres?
    SELECT AVG(Fitting_Fee) FROM Installations WHERE Area_m2 > 85;
    how many fitters have had at least 4 snagged jobs
    SELECT COUNT(*) FROM (SELECT Fitter FROM Installations WHERE Snag IS NOT NULL GROUP BY 1 HAVING COUNT(*) >= 4);
- tables:
    orders:
      order_no: id O-5001
      ordered_on: date
      shipped_on: date?
      stockist_id: ref stockists
      sku: ref candles
      jars: 6..180
      discount_pct: 0..25
      carriage: 0..38
      gift_boxed: yes|no
    stockists:
      stockist_id: id S01
      stockist: each Wren and Willow|The Tin Lantern|Maison Clairet|Nook Gifts|Haus Lindel|Saltmarsh Spa|...
      country: UK|France|Germany|Japan|Ireland
      outlet_type: gift shop|spa|florist|online
      account_status: active|paused|closed
    candles:
      sku: id CN1
      scent: each Fig Leaf|Sea Salt|Lavender|Cedar Smoke|Orange Peel|Vanilla|...
      wax: soy|beeswax|rapeseed
      net_g: 90..600
      trade_price: 8..24
      make_cost: 2..7
      burn_hours: 15..90
    pours:
      pour_no: id B-001
      poured_on: date
      sku: ref candles
      maker: Tilly|Ansel|Noor|Gwen|Pavel
      poured: 120..400
      passed: 70..120
      defect: tunnelling|frosting|cracked glass|sinkhole?
  questions: |
    Which fragrance shifts the most jars?
    SELECT scent, SUM(jars) FROM orders GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Sales to France after discount, leave out the delivery charges
    SELECT SUM(jars * trade_price * (1 - discount_pct / 100.0)) FROM orders WHERE country = 'France';
    + now with delivery added on
    SELECT SUM(jars * trade_price * (1 - discount_pct / 100.0) + carriage) FROM orders WHERE country = 'France';
    How many candles did we have to reject in September 2026?
    SELECT SUM(poured - passed) FROM pours WHERE poured_on = '2026-09';
    ドイツの取扱店を教えて
    SELECT stockist FROM stockists WHERE country = 'Germany';
    kilos of beeswax candles poured by Noor
    SELECT SUM(poured * net_g / 1000) FROM pours WHERE wax = 'beeswax' AND maker = 'Noor';
    How many overseas orders are still waiting to go out? We're in the UK
    SELECT COUNT(*) FROM orders WHERE country != 'UK' AND shipped_on IS NULL;
    Which of the candles have wooden wicks?
    SELECT scent FROM candles WHERE [wick] = 'wooden';
    how long does Cedar Smoke last once it's lit
    SELECT burn_hours FROM candles WHERE scent = 'Cedar Smoke';
    Rank the makers by yield, best first
    SELECT maker, 100.0 * SUM(passed) / SUM(poured) FROM pours GROUP BY 1 ORDER BY 2 DESC;
    What did the duds cost us, scent by scent?
    SELECT scent, SUM((poured - passed) * make_cost) FROM pours GROUP BY 1;
    Any current stockists who haven't ordered since the start of July 2026?
    SELECT stockist FROM stockists WHERE account_status = 'active' AND stockist_id NOT IN (SELECT stockist_id FROM orders WHERE ordered_on >= '2026-07');
    Postage charged per country, for tomorrow's meeting
    SELECT country, SUM(carriage) FROM orders GROUP BY 1;
    2026年に発送したラベンダーのうち、ギフト箱入りは何個？
    SELECT SUM(jars) FROM orders WHERE shipped_on = '2026' AND scent = 'Lavender' AND gift_boxed = 'yes';
    What percentage of spa orders went through at full price?
    SELECT 100.0 * SUM(CASE WHEN discount_pct = 0 THEN 1 ELSE 0 END) / COUNT(*) FROM orders WHERE outlet_type = 'spa';
    What do we make on one Fig Leaf at the normal trade price?
    SELECT trade_price - make_cost FROM candles WHERE scent = 'Fig Leaf';
    shops that have taken over 650 jars all told
    SELECT stockist FROM orders GROUP BY 1 HAVING SUM(jars) > 650;
    I'd like to see any single order of over 150 jars.
    SELECT * FROM orders WHERE jars > 150;
    How much money have we given away in discounts to Nook Gifts?
    SELECT SUM(jars * trade_price * discount_pct / 100.0) FROM orders WHERE stockist = 'Nook Gifts';
    Tilly's soy batches with a fault noted - how many?
    SELECT COUNT(*) FROM pours WHERE maker = 'Tilly' AND wax = 'soy' AND defect IS NOT NULL;
    How many jars has The Tin Lantern sent back?
    SELECT SUM([jars sent back]) FROM orders WHERE stockist = 'The Tin Lantern';
    average discount florists get
    SELECT AVG(discount_pct) FROM orders WHERE outlet_type = 'florist';
    注文から発送まで一番日数がかかったのはどの注文？
    SELECT order_no, DATEDIFF(shipped_on, ordered_on) FROM orders ORDER BY 2 DESC LIMIT 1;
    When was the most recent batch of Vanilla made?
    SELECT MAX(poured_on) FROM pours WHERE scent = 'Vanilla';
    Irish orders that were either gift wrapped or had free delivery
    SELECT * FROM orders WHERE country = 'Ireland' AND (gift_boxed = 'yes' OR carriage = 0);
    good candles made each month of 2026
    SELECT strftime('%Y-%m', poured_on), SUM(passed) FROM pours WHERE poured_on = '2026' GROUP BY 1;
- tables:
    Sales Lines:
      Line ID: id SL-0001
      Sale Date: date
      Acct No: ref Accounts
      Item No: ref Paints
      Tins: 1..60
      Invoiced: 400..2600
      Received: 0..400
      Fulfilment: collected|delivered|back order|returned
      Tint Code: T10|T24|T37|T52?
    Accounts:
      Acct No: id A100
      Account Name: each Brushwell Decor|Kemble Builders|Hartop Hardware|Two Coats Ltd|Norrey Council|Vane Interiors|...
      Trade: decorator|builder|retailer|local authority
      Rep: Lorna|Dev|Stuart|Imani
      Credit Limit: 2000..30000
      On Stop: Yes|No
    Paints:
      Item No: id PT01
      Paint: each Chalk White|Storm Grey|Brick Red|Deck Oil|Stain Block|Navy Trim|...
      Finish: matt|satin|gloss
      Tin Size (ml): 750..10000
      Cost per Tin: 6..58
      Reorder Point: 40..400
      Usage: interior|exterior
    Stock Counts:
      Count ID: id SC-01
      Item No: ref Paints
      Depot: North|South|Docks|Ring Road
      On Hand: 0..160
      Reserved: 0..35
      Counted On: date
  questions: |
    How much does Kemble Builders still owe us?
    SELECT SUM(Invoiced - Received) FROM Sales_Lines WHERE Account_Name = 'Kemble Builders';
    Which paints need reordering, counting what's in all the depots together?
    SELECT Paint FROM Stock_Counts GROUP BY 1 HAVING SUM(On_Hand) < Reorder_Point;
    who looks after Hartop Hardware
    SELECT Rep FROM Accounts WHERE Account_Name = 'Hartop Hardware';
    Litres of outdoor paint sold to decorators in 2026?
    SELECT SUM(Tins * Tin_Size_ml / 1000) FROM Sales_Lines WHERE Usage = 'exterior' AND Trade = 'decorator' AND Sale_Date = '2026';
    倉庫別の在庫金額を教えてください
    SELECT Depot, SUM(On_Hand * Cost_per_Tin) FROM Stock_Counts GROUP BY 1;
    Billing by salesperson, returns count too
    SELECT Rep, SUM(Invoiced) FROM Sales_Lines GROUP BY 1;
    How many tins of Storm Grey are free to sell at Docks, once you take off what's been set aside?
    SELECT SUM(On_Hand - Reserved) FROM Stock_Counts WHERE Paint = 'Storm Grey' AND Depot = 'Docks';
    Which manufacturer do we sell the most tins of?
    SELECT [manufacturer], SUM(Tins) FROM Sales_Lines GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Our two most profitable paints overall
    SELECT Paint, SUM(Invoiced - amount) FROM Sales_Lines GROUP BY 1 ORDER BY 2 DESC LIMIT 2;
    Is anyone's unpaid balance above their limit? Names only
    SELECT Account_Name FROM Sales_Lines GROUP BY 1 HAVING SUM(Invoiced - Received) > Credit_Limit;
    how many gloss products do we carry
    SELECT COUNT(*) FROM Paints WHERE Finish = 'gloss';
    How many tinted tins of matt did Lorna's customers buy?
    SELECT SUM(Tins) FROM Sales_Lines WHERE Tint_Code IS NOT NULL AND Finish = 'matt' AND Rep = 'Lorna';
    取引停止中の得意先はどこ？
    SELECT Account_Name FROM Accounts WHERE On_Stop = 'Yes';
    What proportion of our billing to builders was picked up by the customer, in percent?
    SELECT 100.0 * SUM(CASE WHEN Fulfilment = 'collected' THEN Invoiced END) / SUM(Invoiced) FROM Sales_Lines WHERE Trade = 'builder';
    Where have we got a shelf with nothing on it? Depot and paint please
    SELECT Depot, Paint FROM Stock_Counts WHERE On_Hand = 0;
    tins of Deck Oil sold, month by month
    SELECT strftime('%Y-%m', Sale_Date), SUM(Tins) FROM Sales_Lines WHERE Paint = 'Deck Oil' GROUP BY 1;
    Cheapest paint for us per litre?
    SELECT Paint, Cost_per_Tin / (Tin_Size_ml / 1000) FROM Paints ORDER BY 2 ASC LIMIT 1;
    When was the last stocktake at Ring Road?
    SELECT MAX(Counted_On) FROM Stock_Counts WHERE Depot = 'Ring Road';
    Who buys Chalk White and yet has never tried Stain Block?
    SELECT Account_Name FROM Sales_Lines WHERE Paint = 'Chalk White' EXCEPT SELECT Account_Name FROM Sales_Lines WHERE Paint = 'Stain Block';
    How much have councils paid us so far?
    SELECT SUM(Received) FROM Sales_Lines WHERE Trade = 'local authority';
    期限切れの缶は北倉庫にいくつある？
    SELECT SUM(On_Hand) FROM Stock_Counts WHERE [期限切れ] = 'はい' AND Depot = 'North';
    What did the goods that came back cost us?
    SELECT SUM(amount) FROM Sales_Lines WHERE Fulfilment = 'returned';
    orders from Dev's accounts still waiting on stock, big tins only (5 litres and up)
    SELECT * FROM Sales_Lines WHERE Rep = 'Dev' AND Fulfilment = 'back order' AND Tin_Size_ml >= 5000;
    How many different customers bought from us in June 2026?
    SELECT COUNT(DISTINCT Account_Name) FROM Sales_Lines WHERE Sale_Date = '2026-06';
    By how much did 2026 invoicing beat 2025?
    SELECT SUM(CASE WHEN Sale_Date = '2026' THEN Invoiced END) - SUM(CASE WHEN Sale_Date = '2025' THEN Invoiced END) FROM Sales_Lines;
    つや消しの塗料で、全倉庫合わせて275缶を超えているのは何種類？
    SELECT COUNT(*) FROM (SELECT Paint FROM Stock_Counts WHERE Finish = 'matt' GROUP BY 1 HAVING SUM(On_Hand) > 275);
- tables:
    assignments:
      ref_no: id T-3001
      received_on: date
      due_on: date
      delivered_on: date?
      client_id: ref clients
      linguist_id: ref linguists
      target_lang: French|German|Japanese|Spanish|Korean
      new_words: 200..14000
      repeat_words: 0..5000
      billed: 80..3200
      rush: yes|no
    clients:
      client_id: id CL01
      client_name: each Dunmore Pike|Velora Pharma|Kitefox Games|Arden Mutual|Solvik Marine|Hale and Brandt|...
      industry: legal|medical|gaming|finance|shipping
      annual_budget: 5000..60000
      nda_signed: yes|no
    linguists:
      linguist_id: id L01
      linguist_name: each Emi Kuroda|Luc Ferrand|Greta Hollm|Pilar Osuna|Minho Baek|Yann Delorme|...
      engagement: in-house|freelance
      pay_per_word: 0.05..0.16
      sworn: yes|no
    interpreting:
      booking_no: id I-001
      session_date: date
      linguist_id: ref linguists
      setting: court|hospital|conference|phone
      session_mins: 30..420
      travel_mins: 0..150
      fee: 60..900
      rating: 1..5?
  questions: |
    Total word count we've had from Velora Pharma, repetitions and all
    SELECT SUM(new_words + repeat_words) FROM assignments WHERE client_name = 'Velora Pharma';
    How many urgent German jobs came in during March 2026?
    SELECT COUNT(*) FROM assignments WHERE rush = 'yes' AND target_lang = 'German' AND received_on = '2026-03';
    which language earns us the most
    SELECT target_lang, SUM(billed) FROM assignments GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Whose translations have gone out after the deadline, and how many times each?
    SELECT linguist_name, COUNT(*) FROM assignments WHERE delivered_on > due_on GROUP BY 1;
    + freelancers only
    SELECT linguist_name, COUNT(*) FROM assignments WHERE delivered_on > due_on AND engagement = 'freelance' GROUP BY 1;
    病院での通訳の評価は平均どれくらい？
    SELECT AVG(rating) FROM interpreting WHERE setting = 'hospital';
    How many hours has interpreting taken out of Emi Kuroda's diary, getting there included?
    SELECT SUM(session_mins + travel_mins) / 60 FROM interpreting WHERE linguist_name = 'Emi Kuroda';
    Who hasn't signed the confidentiality agreement?
    SELECT client_name FROM clients WHERE nda_signed = 'no';
    What has Luc Ferrand earned from translating? We only pay on new words
    SELECT SUM(new_words * pay_per_word) FROM assignments WHERE linguist_name = 'Luc Ferrand';
    How many jobs were translated out of Italian?
    SELECT COUNT(*) FROM assignments WHERE [source language] = 'Italian';
    Clients who've blown their budget on work sent to us in 2026
    SELECT client_name FROM assignments WHERE received_on = '2026' GROUP BY 1 HAVING SUM(billed) > annual_budget;
    Did we send anyone unsworn to court? Show the bookings
    SELECT * FROM interpreting WHERE sworn = 'no' AND setting = 'court';
    interpreting income for October 2026
    SELECT SUM(fee) FROM interpreting WHERE session_date = '2026-10';
    法律事務所からの案件で、まだ納品していないものは何件？
    SELECT COUNT(*) FROM assignments WHERE industry = 'legal' AND delivered_on IS NULL;
    Average turnaround in days, split by language
    SELECT target_lang, AVG(DATEDIFF(delivered_on, received_on)) FROM assignments GROUP BY 1;
    Who's our priciest translator per word?
    SELECT linguist_name, pay_per_word FROM linguists ORDER BY 2 DESC LIMIT 1;
    What percent of the words from games companies are repeats?
    SELECT 100.0 * SUM(repeat_words) / SUM(new_words + repeat_words) FROM assignments WHERE industry = 'gaming';
    Is there anyone on our books who has never interpreted at a conference?
    SELECT linguist_name FROM linguists WHERE linguist_id NOT IN (SELECT linguist_id FROM interpreting WHERE setting = 'conference');
    list what has to be handed in between 7 and 18 December 2026, delivered already or not
    SELECT * FROM assignments WHERE due_on BETWEEN '2026-12-07' AND '2026-12-18';
    What does an hour of phone interpreting bring in, overall?
    SELECT SUM(fee) / (SUM(session_mins) / 60) FROM interpreting WHERE setting = 'phone';
    How much of Arden Mutual's billing is still unpaid?
    SELECT SUM([unpaid]) FROM assignments WHERE client_name = 'Arden Mutual';
    社内の翻訳者は何人いますか
    SELECT COUNT(*) FROM linguists WHERE engagement = 'in-house';
    sessions where the journey took longer than the job itself
    SELECT * FROM interpreting WHERE travel_mins > session_mins;
    Number of translators who have handled 6 or more rush jobs?
    SELECT COUNT(*) FROM (SELECT linguist_name FROM assignments WHERE rush = 'yes' GROUP BY 1 HAVING COUNT(*) >= 6);
    Average invoice on a Spanish job?
    SELECT AVG(billed) FROM assignments WHERE target_lang = 'Spanish';
    Give me the five longest translations, everything counted
    SELECT ref_no, new_words + repeat_words FROM assignments ORDER BY 2 DESC LIMIT 5;
- tables:
    Shifts:
      Shift Ref: id SH-0001
      Shift Date: date
      Site Ref: ref Sites
      Badge No: ref Guards?
      Day Hrs: 0..8
      Night Hrs: 0..8
      Mins Late: 0..45
      Chargeable: Y|N
      Outcome: worked|no-show|called off|sick
    Sites:
      Site Ref: id ST01
      Site: each Calder Mall|Pier Nine|Elmfield Campus|Foxley Depot|Regent Tower|Millrace Works|...
      City: Manchester|Liverpool|Sheffield
      Day Rate (per hr): 17..24
      Night Rate (per hr): 22..33
      Contract Hrs: 150..1200
    Guards:
      Badge No: id G101
      Guard: each Femi Adair|Ruth Calloway|Stan Brodie|Leila Marsh|Viktor Pell|Joss Tranter|...
      Hourly Pay: 12..17
      Dog Handler: Y|N
      Joined: date
      Employment: employed|resigned|dismissed
    Incidents:
      Incident No: id IN-001
      Site Ref: ref Sites
      Occurred: date
      Kind: theft|trespass|vandalism|false alarm|fire
      Loss Value: 0..7500
      Recovered Value: 0..900
      Police Called: Y|N
      Closed On: date?
  questions: |
    What can we invoice Calder Mall for November 2026? Billable shifts only
    SELECT SUM(Day_Hrs * Day_Rate_per_hr + Night_Hrs * Night_Rate_per_hr) FROM Shifts WHERE Site = 'Calder Mall' AND Shift_Date = '2026-11' AND Chargeable = 'Y';
    How many shifts have nobody assigned?
    SELECT COUNT(*) FROM Shifts WHERE Badge_No IS NULL;
    Which location has the most trouble logged, false alarms and all?
    SELECT Site, COUNT(*) FROM Incidents GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    hours each guard actually worked in 2026
    SELECT Guard, SUM(Day_Hrs + Night_Hrs) FROM Shifts WHERE Outcome = 'worked' AND Shift_Date = '2026' GROUP BY 1;
    盗難の被害額のうち、取り戻せていない分は合計いくら？
    SELECT SUM(Loss_Value - Recovered_Value) FROM Incidents WHERE Kind = 'theft';
    Which of our current people can work with a dog?
    SELECT Guard FROM Guards WHERE Employment = 'employed' AND Dog_Handler = 'Y';
    When does Stan Brodie's licence run out?
    SELECT [licence expiry] FROM Guards WHERE Guard = 'Stan Brodie';
    what do we charge Pier Nine for an hour at night
    SELECT Night_Rate_per_hr FROM Sites WHERE Site = 'Pier Nine';
    Wage bill for the Liverpool shifts that went ahead
    SELECT SUM((Day_Hrs + Night_Hrs) * Hourly_Pay) FROM Shifts WHERE City = 'Liverpool' AND Outcome = 'worked';
    Out of the shifts Leila Marsh worked, what % did she turn up late for?
    SELECT 100.0 * SUM(CASE WHEN Mins_Late > 0 THEN 1 ELSE 0 END) / COUNT(*) FROM Shifts WHERE Guard = 'Leila Marsh' AND Outcome = 'worked';
    Unresolved vandalism cases in Sheffield, please
    SELECT * FROM Incidents WHERE Closed_On IS NULL AND Kind = 'vandalism' AND City = 'Sheffield';
    Where have we rostered more hours than the contract covers? Count every shift whatever happened to it
    SELECT Site FROM Shifts GROUP BY 1 HAVING SUM(Day_Hrs + Night_Hrs) > Contract_Hrs;
    マンチェスターの現場はいくつ？
    SELECT COUNT(*) FROM Sites WHERE City = 'Manchester';
    how many people did we take on in 2025, including ones who've since gone
    SELECT COUNT(*) FROM Guards WHERE Joined = '2025';
    Who has failed to turn up or rung in ill more than 3 times?
    SELECT Guard FROM Shifts WHERE Outcome IN ('no-show', 'sick') GROUP BY 1 HAVING COUNT(*) > 3;
    Night hours on the rota by city
    SELECT City, SUM(Night_Hrs) FROM Shifts GROUP BY 1;
    How quickly do we wrap up cases that involved the police? Average days
    SELECT AVG(DATEDIFF(Closed_On, Occurred)) FROM Incidents WHERE Police_Called = 'Y';
    Which site pays the biggest premium for nights over days?
    SELECT Site, Night_Rate_per_hr - Day_Rate_per_hr FROM Sites ORDER BY 2 DESC LIMIT 1;
    What share of thefts were caught on camera?
    SELECT 100.0 * SUM(CASE WHEN [caught on camera] = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM Incidents WHERE Kind = 'theft';
    date of the first fire we ever logged
    SELECT MIN(Occurred) FROM Incidents WHERE Kind = 'fire';
    土日のシフトで、請求できない時間は合計何時間？
    SELECT SUM(Day_Hrs + Night_Hrs) FROM Shifts WHERE strftime('%w', Shift_Date) IN ('0', '6') AND Chargeable = 'N';
    Guards who've been rostered at Regent Tower as well as Foxley Depot?
    SELECT Guard FROM Shifts WHERE Site = 'Regent Tower' INTERSECT SELECT Guard FROM Shifts WHERE Site = 'Foxley Depot';
    Who is paid above the average?
    SELECT Guard FROM Guards WHERE Hourly_Pay > (SELECT AVG(Hourly_Pay) FROM Guards);
    At Elmfield Campus, show incidents where the police came into it or the loss topped 1,850
    SELECT * FROM Incidents WHERE Site = 'Elmfield Campus' AND (Police_Called = 'Y' OR Loss_Value > 1850);
    How many of Viktor Pell's shifts at Millrace Works ran 12 hours or longer?
    SELECT COUNT(*) FROM Shifts WHERE Guard = 'Viktor Pell' AND Site = 'Millrace Works' AND Day_Hrs + Night_Hrs >= 12;
    Break the shifts down by how they turned out
    SELECT Outcome, COUNT(*) FROM Shifts GROUP BY 1;
- tables:
    kiln_loads:
      load_no: id K-001
      fired_on: date
      tile_code: ref tiles
      kiln: Old Bess|Gas 2|Electric 1|Tunnel
      loaded: 400..1200
      cracked: 0..60
      warped: 0..45
      glaze_faults: 0..50
      peak_temp_c: 980..1280
      operator: Maud|Renzo|Keiko|Alf|Sabine
    tiles:
      tile_code: id TL01
      design: each Moss Square|Cobalt Star|Plain Terra|Ivory Brick|Ochre Hex|Raven Scale|...
      tiles_per_box: 12..48
      box_price: 38..140
      cost_per_tile: 0.3..1.4
      hand_painted: yes|no
    sales:
      sale_no: id S-0001
      sold_on: date
      tile_code: ref tiles
      buyer_id: ref trade_buyers?
      boxes: 1..45
      paid_cash: 0..400
      paid_card: 0..2800
      complaint: breakage|shade mismatch|late|short count?
    trade_buyers:
      buyer_id: id TB01
      firm: each Studio Perrin|Grout and Co|Alcove Kitchens|Bellmore Build|Linden Architects|Tessel House|...
      buyer_type: architect|tiler|showroom|developer
      region: Scotland|Wales|London|Midlands
  questions: |
    takings for July 2026
    SELECT SUM(paid_cash + paid_card) FROM sales WHERE sold_on = '2026-07';
    + how much of that was on plastic?
    SELECT SUM(paid_card) FROM sales WHERE sold_on = '2026-07';
    Which kiln spoils the highest percentage of what goes in, all three kinds of fault together?
    SELECT kiln, 100.0 * SUM(cracked + warped + glaze_faults) / SUM(loaded) FROM kiln_loads GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    How many individual Cobalt Star tiles have we sold?
    SELECT SUM(boxes * tiles_per_box) FROM sales WHERE design = 'Cobalt Star';
    And boxes of Ochre Hex, how many have gone?
    SELECT SUM(boxes) FROM sales WHERE design = 'Ochre Hex';
    手描きのタイルの柄と箱の値段を一覧で
    SELECT design, box_price FROM tiles WHERE hand_painted = 'yes';
    What have we taken from the general public, people with no trade account?
    SELECT SUM(paid_cash + paid_card) FROM sales WHERE buyer_id IS NULL;
    Who was on the hottest firing?
    SELECT operator, peak_temp_c FROM kiln_loads ORDER BY 2 DESC LIMIT 1;
    Firings where any one type of fault went past 37
    SELECT * FROM kiln_loads WHERE cracked > 37 OR warped > 37 OR glaze_faults > 37;
    How much gas did Old Bess get through in 2026?
    SELECT SUM([gas used]) FROM kiln_loads WHERE kiln = 'Old Bess' AND fired_on = '2026';
    Profit on one box, for each pattern
    SELECT design, box_price - tiles_per_box * cost_per_tile FROM tiles;
    How many complaints have we had from London architects?
    SELECT COUNT(*) FROM sales WHERE complaint IS NOT NULL AND region = 'London' AND buyer_type = 'architect';
    How many perfect tiles came out of Keiko's firings?
    SELECT SUM(loaded - cracked - warped - glaze_faults) FROM kiln_loads WHERE operator = 'Keiko';
    where's Studio Perrin based
    SELECT region FROM trade_buyers WHERE firm = 'Studio Perrin';
    ウェールズの業者向け売上のうち、現金は何パーセント？
    SELECT 100.0 * SUM(paid_cash) / SUM(paid_cash + paid_card) FROM sales WHERE region = 'Wales';
    Which patterns didn't go in the kiln at all in October 2026?
    SELECT design FROM tiles WHERE tile_code NOT IN (SELECT tile_code FROM kiln_loads WHERE fired_on = '2026-10');
    At list price, what were Alcove Kitchens' purchases worth?
    SELECT SUM(boxes * box_price) FROM sales WHERE firm = 'Alcove Kitchens';
    number of firings per person
    SELECT operator, COUNT(*) FROM kiln_loads GROUP BY 1;
    In which months did we bank over 8,400?
    SELECT strftime('%Y-%m', sold_on) FROM sales GROUP BY 1 HAVING SUM(paid_cash + paid_card) > 8400;
    Which designs are frost-proof?
    SELECT design FROM tiles WHERE [frost-proof] = 'yes';
    What did the cracked hand-decorated tiles cost us?
    SELECT SUM(cracked * cost_per_tile) FROM kiln_loads WHERE hand_painted = 'yes';
    Show sales to showrooms where the customer said the colour was off or tiles arrived smashed
    SELECT * FROM sales WHERE buyer_type = 'showroom' AND complaint IN ('shade mismatch', 'breakage');
    窯ごとに、1回あたり平均何枚入れてる？
    SELECT kiln, AVG(loaded) FROM kiln_loads GROUP BY 1;
    How many sales were split between cash and card?
    SELECT COUNT(*) FROM sales WHERE paid_cash > 0 AND paid_card > 0;
    runner-up design by boxes sold
    SELECT design, SUM(boxes) FROM sales GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    Total warped in the Tunnel kiln, just that one fault
    SELECT SUM(warped) FROM kiln_loads WHERE kiln = 'Tunnel';
- tables:
    Deliveries:
      Docket: id D-10001
      Booked: date
      Poured: date
      Contractor ID: ref Contractors
      Mix ID: ref Mixes
      Ordered m3: 6..40
      Sent Back m3: 0..5
      Waiting (min): 0..95
      Pump Charge: 0..450
      Driver: Big Al|Noreen|Tadeusz|Kwame|Shona|Piers
      Settled: date?
    Contractors:
      Contractor ID: id CT01
      Contractor: each Garrow Civils|Penhale Homes|Oxbow Groundworks|Tarn Paving|Redlow Build|Mercer Rail|...
      County: Kent|Essex|Surrey|Sussex
      Terms (days): 0..60
    Mixes:
      Mix ID: id M1
      Mix: each Footing Mix|Floor Screed|Kerb Bed|Structural 40|Fast Set|Marine Grade|...
      Price per m3: 85..175
      Cement (kg per m3): 180..440
      Target MPa: 15..45
      Fibre: Yes|No
    Cube Tests:
      Test No: id Q-001
      Mix ID: ref Mixes
      Tested: date
      Cube 1 MPa: 14..58
      Cube 2 MPa: 14..58
      Cube 3 MPa: 14..58
      Lab: in-house|external
      Signed Off By: Harriet|Osman|Lyle?
  questions: |
    How much concrete did Garrow Civils actually keep, after what they sent back?
    SELECT SUM(Ordered_m3 - Sent_Back_m3) FROM Deliveries WHERE Contractor = 'Garrow Civils';
    Who's driven the most loads?
    SELECT Driver, COUNT(*) FROM Deliveries GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Tests where any of the cubes came in under the target strength
    SELECT * FROM Cube_Tests WHERE Cube_1_MPa < Target_MPa OR Cube_2_MPa < Target_MPa OR Cube_3_MPa < Target_MPa;
    tonnes of cement in everything ordered for pours in April 2026
    SELECT SUM(Ordered_m3 * Cement_kg_per_m3 / 1000) FROM Deliveries WHERE Poured = '2026-04';
    ケント州でポンプを使った納品は何件？
    SELECT COUNT(*) FROM Deliveries WHERE County = 'Kent' AND Pump_Charge > 0;
    What's outstanding per customer? They pay for the full order plus the pump
    SELECT Contractor, SUM(Ordered_m3 * Price_per_m3 + Pump_Charge) FROM Deliveries WHERE Settled IS NULL GROUP BY 1;
    How much is a cubic metre of Fast Set?
    SELECT Price_per_m3 FROM Mixes WHERE Mix = 'Fast Set';
    What was the average slump on the Floor Screed tests?
    SELECT AVG([slump]) FROM Cube_Tests WHERE Mix = 'Floor Screed';
    How many hours have our lorries stood idle at Tarn Paving's sites?
    SELECT SUM(Waiting_min) / 60 FROM Deliveries WHERE Contractor = 'Tarn Paving';
    Who has ever taken longer to pay than their terms allow, counting from the pour? Paid dockets only
    SELECT DISTINCT Contractor FROM Deliveries WHERE DATEDIFF(Settled, Poured) > Terms_days;
    mean strength over the three cubes for each mix
    SELECT Mix, AVG((Cube_1_MPa + Cube_2_MPa + Cube_3_MPa) / 3) FROM Cube_Tests GROUP BY 1;
    Volume ordered by county, paid or not
    SELECT County, SUM(Ordered_m3) FROM Deliveries GROUP BY 1;
    外部の試験所でやった試験で、まだ誰も承認していないものを出して
    SELECT * FROM Cube_Tests WHERE Lab = 'external' AND Signed_Off_By IS NULL;
    Value of the concrete that came back to the yard from 2026 pours?
    SELECT SUM(Sent_Back_m3 * Price_per_m3) FROM Deliveries WHERE Poured = '2026';
    Which customers get at least 45 days to pay?
    SELECT Contractor FROM Contractors WHERE Terms_days >= 45;
    How many orders for reinforced mixes, the ones with fibre, did Essex firms phone in during February 2026?
    SELECT COUNT(*) FROM Deliveries WHERE Fibre = 'Yes' AND County = 'Essex' AND Booked = '2026-02';
    Who gives us the least notice on average?
    SELECT Contractor, AVG(DATEDIFF(Poured, Booked)) FROM Deliveries GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    pump income from Noreen's runs
    SELECT SUM(Pump_Charge) FROM Deliveries WHERE Driver = 'Noreen';
    Among pumped loads, what percentage kept us hanging about for more than half an hour?
    SELECT 100.0 * SUM(CASE WHEN Waiting_min > 30 THEN 1 ELSE 0 END) / COUNT(*) FROM Deliveries WHERE Pump_Charge > 0;
    How many Sussex pours happened in the rain?
    SELECT COUNT(*) FROM Deliveries WHERE County = 'Sussex' AND [weather] = 'rain';
    When did we last test Marine Grade?
    SELECT MAX(Tested) FROM Cube_Tests WHERE Mix = 'Marine Grade';
    注文量が合計180立米を超えている業者は何社？
    SELECT COUNT(*) FROM (SELECT Contractor FROM Deliveries GROUP BY 1 HAVING SUM(Ordered_m3) > 180);
    Drivers who've delivered to Mercer Rail but not to Redlow Build
    SELECT Driver FROM Deliveries WHERE Contractor = 'Mercer Rail' EXCEPT SELECT Driver FROM Deliveries WHERE Contractor = 'Redlow Build';
    What's Kerb Bed turnover, without the pump hire? Go by the quantity ordered
    SELECT SUM(Ordered_m3 * Price_per_m3) FROM Deliveries WHERE Mix = 'Kerb Bed';
    how many tests did Osman put his name to
    SELECT COUNT(*) FROM Cube_Tests WHERE Signed_Off_By = 'Osman';
    一番長く待たされた伝票はどれ？
    SELECT Docket, Waiting_min FROM Deliveries ORDER BY 2 DESC LIMIT 1;
- tables:
    placements:
      placement_id: id PL-001
      offered_on: date
      start_date: date
      invoiced_on: date?
      employer_id: ref employers
      recruiter_id: ref recruiters
      candidate: Ada Whitlow|Ben Sorrel|Chloe Manx|Dario Venn|Esme Larkin|Farid Noll|...
      base_salary: 22000..95000
      fee_pct: 10..25
      rebate_amt: 0..1500
      stage: started|accepted|declined|withdrawn
    employers:
      employer_id: id E01
      employer: each Norvane Bank|Pixel Orchard|Stroud Keeley|Amberline Care|Tollgate Stores|Hexley Labs|...
      field: banking|tech|legal|care|retail
      staff_count: 8..2400
      exclusive: yes|no
    recruiters:
      recruiter_id: id R1
      recruiter: each Tamsin|Joel|Harpreet|Niall|Odette|Caspar
      office: London|Bristol|Glasgow
      fee_target: 40000..220000
    job_ads:
      ad_id: id AD-001
      recruiter_id: ref recruiters
      posted_on: date
      channel: job board|social|newspaper|own site
      spend: 0..950
      applicants: 20..160
      shortlisted: 0..18
      taken_down_on: date?
  questions: |
    What fees has Tamsin brought in on people who actually began the job, before rebates?
    SELECT SUM(base_salary * fee_pct / 100.0) FROM placements WHERE recruiter = 'Tamsin' AND stage = 'started';
    + and after them?
    SELECT SUM(base_salary * fee_pct / 100.0 - rebate_amt) FROM placements WHERE recruiter = 'Tamsin' AND stage = 'started';
    How many offers went out in January 2026, whatever became of them?
    SELECT COUNT(*) FROM placements WHERE offered_on = '2026-01';
    Cost per applicant for each place we advertise
    SELECT channel, SUM(spend) / SUM(applicants) FROM job_ads GROUP BY 1;
    ロンドン事務所の担当者は誰ですか
    SELECT recruiter FROM recruiters WHERE office = 'London';
    Who's in the job already but we haven't billed for yet?
    SELECT DISTINCT candidate FROM placements WHERE stage = 'started' AND invoiced_on IS NULL;
    Which of the team have beaten their target on gross fees from starters?
    SELECT recruiter FROM placements WHERE stage = 'started' GROUP BY 1 HAVING SUM(base_salary * fee_pct / 100.0) > fee_target;
    average pay on offer at law firms
    SELECT AVG(base_salary) FROM placements WHERE field = 'legal';
    How many clicks did Joel's social ads get?
    SELECT SUM([clicks]) FROM job_ads WHERE recruiter = 'Joel' AND channel = 'social';
    How many applicants didn't make the cut on Bristol's adverts?
    SELECT SUM(applicants - shortlisted) FROM job_ads WHERE office = 'Bristol';
    What percent of tech offers fell through, either turned down or pulled?
    SELECT 100.0 * SUM(CASE WHEN stage IN ('declined', 'withdrawn') THEN 1 ELSE 0 END) / COUNT(*) FROM placements WHERE field = 'tech';
    Our largest client by headcount?
    SELECT employer, staff_count FROM employers ORDER BY 2 DESC LIMIT 1;
    Show Harpreet's paid ads that are still up
    SELECT * FROM job_ads WHERE recruiter = 'Harpreet' AND spend > 0 AND taken_down_on IS NULL;
    銀行への紹介で、返金した額は合計いくら？
    SELECT SUM(rebate_amt) FROM placements WHERE field = 'banking';
    Whose first day falls in December 2026? Skip the declined and withdrawn ones
    SELECT DISTINCT candidate FROM placements WHERE start_date = '2026-12' AND stage NOT IN ('declined', 'withdrawn');
    What was Esme Larkin offered per month?
    SELECT base_salary / 12 FROM placements WHERE candidate = 'Esme Larkin';
    advertising outlay by month in 2026, need it for the 10am
    SELECT strftime('%Y-%m', posted_on), SUM(spend) FROM job_ads WHERE posted_on = '2026' GROUP BY 1;
    Which companies that use only us have had no offers in 2026?
    SELECT employer FROM employers WHERE exclusive = 'yes' AND employer_id NOT IN (SELECT employer_id FROM placements WHERE offered_on = '2026');
    What commission rate do we average with Pixel Orchard?
    SELECT AVG(fee_pct) FROM placements WHERE employer = 'Pixel Orchard';
    Gross fees we billed in the third quarter of 2026, July to September
    SELECT SUM(base_salary * fee_pct / 100.0) FROM placements WHERE invoiced_on BETWEEN '2026-07' AND '2026-09';
    How many of Niall's offers were for remote roles?
    SELECT COUNT(*) FROM placements WHERE recruiter = 'Niall' AND [remote] = 'yes';
    Which advert stayed up longest before we took it off?
    SELECT ad_id, DATEDIFF(taken_down_on, posted_on) FROM job_ads ORDER BY 2 DESC LIMIT 1;
    新聞広告の書類通過率は何パーセント？
    SELECT 100.0 * SUM(shortlisted) / SUM(applicants) FROM job_ads WHERE channel = 'newspaper';
    combined target for each branch
    SELECT office, SUM(fee_target) FROM recruiters GROUP BY 1;
    How many companies have had money back from us more than twice?
    SELECT COUNT(*) FROM (SELECT employer FROM placements WHERE rebate_amt > 0 GROUP BY 1 HAVING COUNT(*) > 2);
    Odette's offers above 62k at firms with under 250 people
    SELECT * FROM placements WHERE recruiter = 'Odette' AND base_salary > 62000 AND staff_count < 250;
- tables:
    Visits:
      Visit No: id V-0001
      Planned Date: date
      Done Date: date?
      Building Code: ref Buildings
      Crew Code: ref Crews
      Inside Panes: 0..260
      Outside Panes: 10..480
      Access Fee: 0..320
      Time on Site (min): 35..480
      Method: pole|rope|cherry picker|ladder
      Redo: Yes|No
    Buildings:
      Building Code: id B01
      Building: each Juniper Court|Atlas House|St Brannock School|Weir Mill|Corvid Plaza|The Glassworks|...
      Use: office|education|residential|retail
      Storeys: 1..28
      Inside Pane Price: 0.8..2.2
      Outside Pane Price: 1.2..4.5
      Contract: live|suspended|ended
    Crews:
      Crew Code: id CR1
      Crew: each Kestrel|Heron|Swift|Osprey|Plover|Merlin
      Foreman: Gil|Marta|Eamon|Zofia|Trev|Anouk
      Crew Size: 2..6
      Supplies Budget: 600..4500
    Supplies:
      Issue No: id U-001
      Issued: date
      Crew Code: ref Crews
      Article: squeegee|detergent|resin|cloths|harness|gloves
      Packs: 1..20
      Pack Cost: 4..110
      Approved By: Denise|Howard|Yusuf?
  questions: |
    What do the cleans we've carried out at Atlas House come to, access included?
    SELECT SUM(Inside_Panes * Inside_Pane_Price + Outside_Panes * Outside_Pane_Price + Access_Fee) FROM Visits WHERE Done_Date IS NOT NULL AND Building = 'Atlas House';
    who runs Heron
    SELECT Foreman FROM Crews WHERE Crew = 'Heron';
    How many windows did each team clean in September 2026?
    SELECT Crew, SUM(Inside_Panes + Outside_Panes) FROM Visits WHERE Done_Date = '2026-09' GROUP BY 1;
    Has any gang spent more on kit than it's allowed?
    SELECT Crew FROM Supplies GROUP BY 1 HAVING SUM(Packs * Pack_Cost) > Supplies_Budget;
    一番高い建物はどれ？
    SELECT Building, Storeys FROM Buildings ORDER BY 2 DESC LIMIT 1;
    Hours lost to going back and doing office blocks again
    SELECT SUM(Time_on_Site_min) / 60 FROM Visits WHERE Redo = 'Yes' AND Use = 'office';
    How many cleaners have we got across all the teams?
    SELECT SUM(Crew_Size) FROM Crews;
    List the abseil jobs pencilled in for November 2026 that haven't happened
    SELECT * FROM Visits WHERE Method = 'rope' AND Planned_Date = '2026-11' AND Done_Date IS NULL;
    Which supplier do we get most of our resin from?
    SELECT [supplier], SUM(Packs) FROM Supplies WHERE Article = 'resin' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    packs of gloves handed out in 2026
    SELECT SUM(Packs) FROM Supplies WHERE Article = 'gloves' AND Issued = '2026';
    What's the value of the gear that went out with nobody's sign-off?
    SELECT SUM(Packs * Pack_Cost) FROM Supplies WHERE Approved_By IS NULL;
    What percentage of school visits are outside only?
    SELECT 100.0 * SUM(CASE WHEN Inside_Panes = 0 THEN 1 ELSE 0 END) / COUNT(*) FROM Visits WHERE Use = 'education';
    予定より遅れて作業した訪問は、平均で何日遅れ？
    SELECT AVG(DATEDIFF(Done_Date, Planned_Date)) FROM Visits WHERE Done_Date > Planned_Date;
    Fastest team in panes per hour?
    SELECT Crew, SUM(Inside_Panes + Outside_Panes) / (SUM(Time_on_Site_min) / 60) FROM Visits GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Access charges by how we get up there
    SELECT Method, SUM(Access_Fee) FROM Visits GROUP BY 1;
    Blocks of flats we currently look after that are over 7 floors
    SELECT Building FROM Buildings WHERE Use = 'residential' AND Contract = 'live' AND Storeys > 7;
    Man-hours put in at Weir Mill?
    SELECT SUM(Time_on_Site_min * Crew_Size) / 60 FROM Visits WHERE Building = 'Weir Mill';
    how long is a typical ladder job, in minutes
    SELECT AVG(Time_on_Site_min) FROM Visits WHERE Method = 'ladder';
    What's the exterior work at Corvid Plaza worth, done or not? No access fees
    SELECT SUM(Outside_Panes * Outside_Pane_Price) FROM Visits WHERE Building = 'Corvid Plaza';
    Which properties have needed the cherry picker on some visits and the pole on others?
    SELECT Building FROM Visits WHERE Method = 'cherry picker' INTERSECT SELECT Building FROM Visits WHERE Method = 'pole';
    洗剤にいくら使った？班ごとに
    SELECT Crew, SUM(Packs * Pack_Cost) FROM Supplies WHERE Article = 'detergent' GROUP BY 1;
    When is the Juniper Court contract up for renewal?
    SELECT [renewal date] FROM Buildings WHERE Building = 'Juniper Court';
    Marta's visits that were either a repeat clean or took over five hours
    SELECT * FROM Visits WHERE Foreman = 'Marta' AND (Redo = 'Yes' OR Time_on_Site_min > 300);
    Materials allowance per head for every team
    SELECT Crew, Supplies_Budget / Crew_Size FROM Crews;
    How many buildings have we had to go back and redo at least 3 times?
    SELECT COUNT(*) FROM (SELECT Building FROM Visits WHERE Redo = 'Yes' GROUP BY 1 HAVING COUNT(*) >= 3);
    When was Osprey last given a harness?
    SELECT MAX(Issued) FROM Supplies WHERE Crew = 'Osprey' AND Article = 'harness';
