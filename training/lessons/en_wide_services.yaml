# Model-written and model-labelled, on invented data.
- tables:
    Crews:
      Crew ID: id C1
      Crew: each Falcon|Otter|Maple|Harbour|Comet|Willow
      Headcount: 2..8
      Depot: North|South|Riverside
      Hourly Charge: 40..110
    Cleans:
      Clean No: id J-001
      Crew ID: ref Crews
      Clean Date: date
      Customer: Birch House|Lumen Offices|Tarn School|...
      Type: Windows|Carpets|Deep clean
      Hours Quoted: 2..10
      Hours Taken: 1..14
      Area (m2): 40..900
    Complaints:
      Complaint No: id K-01
      Clean No: ref Cleans
      Raised: date
      Reason: Breakage|Missed spot|Late arrival
      Claimed: 20..600
      Refunded: 0..20
      Stage: New|Investigating|Closed
    Supplies:
      Supply: each Bleach|Mop heads|Gloves|Bin bags|Polish|Squeegees
      On Shelf: 0..200
      Minimum: 10..50
      Cost Each: 1..18
  questions: |
    How many cleaners do we have altogether?
    SELECT SUM(Headcount) FROM Crews;
    which team ran furthest over its estimates, all jobs added up
    SELECT Crew, SUM(Hours_Taken - Hours_Quoted) FROM Cleans GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    そろそろ買い足さないとまずい備品は？
    SELECT Supply FROM Supplies WHERE On_Shelf < Minimum;
    What's the stuff in the store cupboard worth?
    SELECT SUM(On_Shelf * Cost_Each) FROM Supplies;
    Carpet takings for May 2026, going by the time actually spent
    SELECT SUM(Hours_Taken * Hourly_Charge) FROM Cleans WHERE Type = 'Carpets' AND Clean_Date = '2026-05';
    How much bleach did Otter get through?
    SELECT SUM([bleach used]) FROM Cleans WHERE Crew = 'Otter';
    grumbles we haven't finished dealing with, how many
    SELECT COUNT(*) FROM Complaints WHERE Stage IN ('New', 'Investigating');
    + just the ones where we broke something
    SELECT COUNT(*) FROM Complaints WHERE Stage IN ('New', 'Investigating') AND Reason = 'Breakage';
    窓掃除は1時間あたり何平米こなせてる？
    SELECT SUM(Area_m2) / SUM(Hours_Taken) FROM Cleans WHERE Type = 'Windows';
    Any teams nobody has moaned about in 2026?
    SELECT Crew FROM Crews WHERE Crew_ID NOT IN (SELECT Crew_ID FROM Complaints WHERE Raised = '2026');
    Of the money people asked for, what percent did we hand back?
    SELECT 100.0 * SUM(Refunded) / SUM(Claimed) FROM Complaints;
    ファルコン班の班長は誰？
    SELECT [班長] FROM Crews WHERE Crew = 'Falcon';
    who's had us in at least five times
    SELECT Customer FROM Cleans GROUP BY 1 HAVING COUNT(*) >= 5;
    Typically how many days after the job does a complaint land?
    SELECT AVG(DATEDIFF(Raised, Clean_Date)) FROM Complaints;
    遅刻のクレームで返した金額を班ごとにお願いします
    SELECT Crew, SUM(Refunded) FROM Complaints WHERE Reason = 'Late arrival' GROUP BY 1;
    List weekend jobs that were either deep cleans or over 500 square metres
    SELECT * FROM Cleans WHERE strftime('%w', Clean_Date) IN ('0', '6') AND (Type = 'Deep clean' OR Area_m2 > 500);
    cheapest team to hire out of Riverside
    SELECT Crew, Hourly_Charge FROM Crews WHERE Depot = 'Riverside' ORDER BY 2 ASC LIMIT 1;
- tables:
    translators:
      translator_id: id T01
      translator: each Ines Varga|Tom Eller|Mei Oda|Luis Brand|Hana Roth|Omar Sayle
      language: German|French|Korean|Spanish
      pay_per_word: 0.04..0.09
      sworn: yes|no
    clients:
      client_id: id C01
      client: each Norvik Legal|Pella Games|Astor Medical|Quill Press|Dune Travel|Orbis Bank
      country: UK|Ireland|Canada
      annual_budget: 5000..40000
    assignments:
      job_no: id A-001
      translator_id: ref translators
      client_id: ref clients
      received: date
      deadline: date
      delivered: date
      words: 300..20000
      charge_per_word: 0.10..0.22
      rush_fee: 0..150
    invoices:
      invoice_no: id I-001
      client_id: ref clients
      issued: date
      billed: 900..5000
      paid: 0..900
  questions: |
    Who's into us for the most money?
    SELECT client, SUM(billed - paid) FROM invoices GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    what has Mei Oda earned from us on work handed in during 2026
    SELECT SUM(words * pay_per_word) FROM assignments WHERE translator = 'Mei Oda' AND delivered = '2026';
    韓国語の翻訳者は何人いますか
    SELECT COUNT(*) FROM translators WHERE language = 'Korean';
    Margin by language once the linguist is paid. Leave rush fees out
    SELECT language, SUM((charge_per_word - pay_per_word) * words) FROM assignments GROUP BY 1;
    Who proofread the Quill Press jobs?
    SELECT DISTINCT [proofreader] FROM assignments WHERE client = 'Quill Press';
    納期に遅れた案件は全体の何％？
    SELECT 100.0 * SUM(CASE WHEN delivered > deadline THEN 1 ELSE 0 END) / COUNT(*) FROM assignments;
    accounts we've invoiced beyond their yearly allowance in 2026
    SELECT client FROM invoices WHERE issued = '2026' GROUP BY 1 HAVING SUM(billed) > annual_budget;
    Value of all the Pella Games work, express surcharges included
    SELECT SUM(amount + rush_fee) FROM assignments WHERE client = 'Pella Games';
    Our Irish customers have how much to spend a year between them?
    SELECT SUM(annual_budget) FROM clients WHERE country = 'Ireland';
    three quickest linguists by average turnaround
    SELECT translator, AVG(DATEDIFF(delivered, received)) FROM assignments GROUP BY 1 ORDER BY 2 ASC LIMIT 3;
    オービス銀行に最後に請求したのはいつ？
    SELECT MAX(issued) FROM invoices WHERE client = 'Orbis Bank';
    How many invoices are past their due date?
    SELECT COUNT(*) FROM invoices WHERE [due date] < '2026-12-01';
    Is there anyone on the books we've never given work to?
    SELECT translator FROM translators WHERE translator_id NOT IN (SELECT translator_id FROM assignments);
    months when over 100k words came in
    SELECT strftime('%Y-%m', received) FROM assignments GROUP BY 1 HAVING SUM(words) > 100000;
    カナダのお客さん向けの請求、回収率は何％？
    SELECT 100.0 * SUM(paid) / SUM(billed) FROM invoices WHERE country = 'Canada';
    I need a sworn person for German or French. Names please
    SELECT translator FROM translators WHERE sworn = 'yes' AND language IN ('German', 'French');
    how many different people have worked on Astor Medical texts
    SELECT COUNT(DISTINCT translator_id) FROM assignments WHERE client = 'Astor Medical';
    + now as a running total, month on month
    NONE
- tables:
    Sites:
      Site Code: id S01
      Site: each Kestrel Mall|Dock Nine|Elm Campus|Vale Museum|Foundry Park|Civic Tower
      Sector: Retail|Industrial|Public
      Monthly Retainer: 800..6000
      Cameras: 4..60
    Guards:
      Badge: id G01
      Guard: each Ray Holt|Nina Cole|Sam Adler|Joy Mbeki|Ivan Pool|Tess Ward
      Wage per Hr: 12..20
      Licence Expiry: date
      Dog Handler: Y|N
    Shifts:
      Shift ID: id H-001
      Site Code: ref Sites
      Badge: ref Guards
      Shift Date: date
      Slot: Day|Evening|Night
      Hrs: 4..12
      Patrols Due: 6..10
      Patrols Done: 2..10
    Incidents:
      Incident ID: id N-001
      Site Code: ref Sites
      Occurred: datetime
      Kind: Theft|Trespass|Vandalism|False alarm
      Loss: 0..4000
      Response (min): 1..40
      Police Called: Y|N
  questions: |
    全現場の月額契約料を足すといくら？
    SELECT SUM(Monthly_Retainer) FROM Sites;
    October 2026 payroll, per person
    SELECT Guard, SUM(Hrs * Wage_per_Hr) FROM Shifts WHERE Shift_Date = '2026-10' GROUP BY 1;
    + nights only
    SELECT Guard, SUM(Hrs * Wage_per_Hr) FROM Shifts WHERE Shift_Date = '2026-10' AND Slot = 'Night' GROUP BY 1;
    Whose licence has already lapsed?
    SELECT Guard FROM Guards WHERE Licence_Expiry < '2026-12-01';
    where has the most been stolen, by value
    SELECT Site, SUM(Loss) FROM Incidents WHERE Kind = 'Theft' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    How many incidents led to an arrest?
    SELECT COUNT(*) FROM Incidents WHERE [arrest] = 'Y';
    巡回の実施率が9割を切っている警備員は？
    SELECT Guard FROM Shifts GROUP BY 1 HAVING SUM(Patrols_Done) / SUM(Patrols_Due) < 0.9;
    How fast do we get there on average? Skip the false alarms
    SELECT AVG(Response_min) FROM Incidents WHERE Kind != 'False alarm';
    premises that stayed trouble-free in 2026
    SELECT Site FROM Sites WHERE Site_Code NOT IN (SELECT Site_Code FROM Incidents WHERE Occurred = '2026');
    Show anything at Dock Nine where the police came or the damage topped 1000
    SELECT * FROM Incidents WHERE Site = 'Dock Nine' AND (Police_Called = 'Y' OR Loss > 1000);
    エルムキャンパスで故障中のカメラは何台？
    SELECT [故障中のカメラ] FROM Sites WHERE Site = 'Elm Campus';
    How many officers clocked above 180 hours in July 2026?
    SELECT COUNT(*) FROM (SELECT Guard FROM Shifts WHERE Shift_Date = '2026-07' GROUP BY 1 HAVING SUM(Hrs) > 180);
    what does Civic Tower bring in over a full year
    SELECT Monthly_Retainer * 12 FROM Sites WHERE Site = 'Civic Tower';
    Which contracts cost us more in wages than the retainer in September 2026?
    SELECT Site FROM Shifts WHERE Shift_Date = '2026-09' GROUP BY 1 HAVING SUM(Hrs * Wage_per_Hr) > Monthly_Retainer;
    警備犬を扱える人の平均時給
    SELECT AVG(Wage_per_Hr) FROM Guards WHERE Dog_Handler = 'Y';
    Who has ever covered the museum?
    SELECT DISTINCT Guard FROM Shifts WHERE Site = 'Vale Museum';
    split our guarding hours by sector as percentages
    SELECT Sector, 100.0 * SUM(Hrs) / SUM(SUM(Hrs)) OVER () FROM Shifts GROUP BY 1;
- tables:
    stylists:
      stylist_id: id S1
      stylist: each Bella|Kenji|Rosa|Marcus|Aiko|Dylan
      grade: Junior|Senior|Director
      chair_rent: 200..700
      commission_pct: 20..50
    treatments:
      treatment_id: id T1
      treatment: each Dry cut|Balayage|Perm|Blow dry|Head spa|Root tint
      menu_price: 25..160
      product_cost: 1..22
      standard_mins: 20..150
    visits:
      visit_id: id V-001
      stylist_id: ref stylists
      treatment_id: ref treatments
      visit_date: date
      guest: Amy Frost|Lena Park|Carl Dunn|...
      actual_mins: 15..190
      tip: 0..20
      outcome: Done|No-show|Cancelled
    retail:
      product: each Argan oil|Shampoo|Wax|Hair mask|Comb|Heat spray
      bought_in: 40..120
      sold: 0..40
      shelf_price: 12..30
      trade_price: 3..11
  questions: |
    how many tubs of wax are left
    SELECT bought_in - sold FROM retail WHERE product = 'Wax';
    What did we lose on people who never turned up?
    SELECT SUM(menu_price) FROM visits WHERE outcome = 'No-show';
    店販でいちばんもうかった商品は？
    SELECT product, (shelf_price - trade_price) * sold FROM retail ORDER BY 2 DESC LIMIT 1;
    Kenji's cut on finished appointments in June 2026, not counting tips
    SELECT SUM(menu_price * commission_pct / 100.0) FROM visits WHERE stylist = 'Kenji' AND outcome = 'Done' AND visit_date = '2026-06';
    What do the chairs bring in when everyone pays their rent?
    SELECT SUM(chair_rent) FROM stylists;
    Who sold the most shampoo?
    SELECT [seller], SUM(sold) FROM retail WHERE product = 'Shampoo' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    パーマって予定より平均何分押してる？
    SELECT AVG(actual_mins - standard_mins) FROM visits WHERE treatment = 'Perm';
    Rank the menu by price per minute, best first
    SELECT treatment, menu_price / standard_mins FROM treatments ORDER BY 2 DESC;
    clients who've stood us up more than once
    SELECT guest FROM visits WHERE outcome = 'No-show' GROUP BY 1 HAVING COUNT(*) > 1;
    runner-up for gratuities in 2026?
    SELECT stylist, SUM(tip) FROM visits WHERE visit_date = '2026' GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    ヘッドスパのお客さんの平均年齢を教えて
    SELECT AVG([年齢]) FROM visits WHERE treatment = 'Head spa';
    Which take-home lines have shifted less than a quarter of what we ordered?
    SELECT product FROM retail WHERE sold < bought_in * 0.25;
    How many more bookings has Bella had than Rosa, whatever the outcome?
    SELECT SUM(CASE WHEN stylist = 'Bella' THEN 1 ELSE 0 END) - SUM(CASE WHEN stylist = 'Rosa' THEN 1 ELSE 0 END) FROM visits;
    ランク別のスタイリスト数
    SELECT grade, COUNT(*) FROM stylists GROUP BY 1;
    what do we clear on one balayage after the colour and materials
    SELECT menu_price - product_cost FROM treatments WHERE treatment = 'Balayage';
    Money tied up in unsold bottles and bits, at what we paid
    SELECT SUM((bought_in - sold) * trade_price) FROM retail;
    hours the juniors spent with clients on Saturdays
    SELECT SUM(actual_mins) / 60 FROM visits WHERE grade = 'Junior' AND strftime('%w', visit_date) = '6';
- tables:
    Hotels:
      Acct: id A01
      Hotel: each The Larch|Bay Crest|Grand Meridian|Fox Court|Sable Lodge|Pier View
      Bedrooms: 20..240
      Route: East|West|Central
      Charge per Kg: 1.1..2.6
    Collections:
      Ticket: id T-001
      Acct: ref Hotels
      Picked Up: date
      Returned: date
      Linen: Sheets|Towels|Uniforms|Napkins
      Kg: 10..300
      Pieces In: 300..400
      Pieces Back: 270..300
    Washers:
      Washer ID: id W1
      Washer: each Atlas|Bruno|Cleo|Duke|Echo|Fritz
      Capacity (kg): 60..120
      Installed: date
      Lease per Month: 150..600
    Cycles:
      Cycle ID: id Y-001
      Washer ID: ref Washers
      Run On: date
      Load (kg): 15..60
      Water (L): 150..900
      Programme: Hot|Eco|Delicate
      Rewash: Yes|No
  questions: |
    How many towels have gone missing?
    SELECT SUM(Pieces_In - Pieces_Back) FROM Collections WHERE Linen = 'Towels';
    + break that down by hotel
    SELECT Hotel, SUM(Pieces_In - Pieces_Back) FROM Collections WHERE Linen = 'Towels' GROUP BY 1;
    洗濯機のリース代、年間でいくらになる？
    SELECT SUM(Lease_per_Month) * 12 FROM Washers;
    How full does each machine run on average, in percent?
    SELECT Washer, AVG(100.0 * Load_kg / Capacity_kg) FROM Cycles GROUP BY 1;
    two best customers by takings, 2026 pickups
    SELECT Hotel, SUM(amount) FROM Collections WHERE Picked_Up = '2026' GROUP BY 1 ORDER BY 2 DESC LIMIT 2;
    electricity used by Atlas in March 2026
    SELECT SUM([electricity]) FROM Cycles WHERE Washer = 'Atlas' AND Run_On = '2026-03';
    エコ運転だと洗濯物1キロあたり水は何リットル？
    SELECT SUM(Water_L) / SUM(Load_kg) FROM Cycles WHERE Programme = 'Eco';
    Show the batches we held on to for more than three days
    SELECT * FROM Collections WHERE DATEDIFF(Returned, Picked_Up) > 3;
    how many rooms do we serve on the west run
    SELECT SUM(Bedrooms) FROM Hotels WHERE Route = 'West';
    Which is our oldest machine?
    SELECT Washer, Installed FROM Washers ORDER BY 2 ASC LIMIT 1;
    洗い直しが10回以上あった機械を教えてください
    SELECT Washer FROM Cycles WHERE Rewash = 'Yes' GROUP BY 1 HAVING COUNT(*) >= 10;
    Did any machine sit idle all of November 2026?
    SELECT Washer FROM Washers WHERE Washer_ID NOT IN (SELECT Washer_ID FROM Cycles WHERE Run_On = '2026-11');
    weight picked up by each driver
    SELECT [driver], SUM(Kg) FROM Collections GROUP BY 1;
    Who's on a lower kilo rate than the average account?
    SELECT Hotel FROM Hotels WHERE Charge_per_Kg < (SELECT AVG(Charge_per_Kg) FROM Hotels);
    ベイクレストの売上は月平均どのくらい？集荷日ベースで
    SELECT SUM(amount) / COUNT(DISTINCT strftime('%Y-%m', Picked_Up)) FROM Collections WHERE Hotel = 'Bay Crest';
    heaviest single pickup of sheets, just the weight
    SELECT MAX(Kg) FROM Collections WHERE Linen = 'Sheets';
    Places that sent over two tonnes in Q1 2026
    SELECT Hotel FROM Collections WHERE Picked_Up BETWEEN '2026-01' AND '2026-03' GROUP BY 1 HAVING SUM(Kg) > 2000;
- tables:
    Packages:
      Pkg Code: id P1
      Package: each Newborn|Wedding|Headshot|Family|Graduation|Catalogue
      Sitting Fee: 80..1500
      Images Included: 5..100
      Audience: Private|Business
    Shoots:
      Shoot Ref: id S-001
      Pkg Code: ref Packages
      Photographer: Edie|Noah|Priya|Walt
      Booked On: date
      Shot On: date
      Frames Taken: 200..1800
      Frames Kept: 10..200
      Deposit: 0..80
      Travel Charge: 0..120
    Reorders:
      Reorder Ref: id R-001
      Shoot Ref: ref Shoots
      Ordered On: date
      Format: Album|Canvas|Framed|USB
      Copies: 1..8
      Sell Each: 40..220
      Lab Each: 5..38
      Progress: Waiting|At lab|Collected
    Kit:
      Item: each Zoom lens|Strobe|Drone|Tripod|Backdrop|Main body
      Bought For: 900..3500
      Worth Now: 100..900
      Insured: Yes|No
  questions: |
    How much value has the gear lost since we got it?
    SELECT SUM(Bought_For - Worth_Now) FROM Kit;
    keeper rate for each snapper, as a percentage
    SELECT Photographer, 100.0 * SUM(Frames_Kept) / SUM(Frames_Taken) FROM Shoots GROUP BY 1;
    アルバムの粗利は合計いくら？
    SELECT SUM((Sell_Each - Lab_Each) * Copies) FROM Reorders WHERE Format = 'Album';
    What's left to pay on S-014 after the deposit? Include travel
    SELECT Sitting_Fee + Travel_Charge - Deposit FROM Shoots WHERE Shoot_Ref = 'S-014';
    How far ahead do couples book their weddings, on average?
    SELECT AVG(DATEDIFF(Shot_On, Booked_On)) FROM Shoots WHERE Package = 'Wedding';
    保険に入っていない機材はどれ？
    SELECT Item FROM Kit WHERE Insured = 'No';
    how many sessions used the drone
    SELECT COUNT(*) FROM Shoots WHERE [kit used] = 'Drone';
    Sales value of the prints and things that customers haven't picked up yet
    SELECT SUM(Copies * Sell_Each) FROM Reorders WHERE Progress IN ('Waiting', 'At lab');
    Which of our offers works out cheapest per picture?
    SELECT Package, Sitting_Fee / Images_Included FROM Packages ORDER BY 2 ASC LIMIT 1;
    sessions that never led to a follow-on order, refs only
    SELECT Shoot_Ref FROM Shoots WHERE Shoot_Ref NOT IN (SELECT Shoot_Ref FROM Reorders);
    2026年でいちばん撮影が多かった月は？
    SELECT strftime('%Y-%m', Shot_On), COUNT(*) FROM Shoots WHERE Shot_On = '2026' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    What did the lab cost us for orders placed in August 2026?
    SELECT SUM(Copies * Lab_Each) FROM Reorders WHERE Ordered_On = '2026-08';
    number of packages aimed at companies
    SELECT COUNT(*) FROM Packages WHERE Audience = 'Business';
    Where was Priya's newborn work shot?
    SELECT DISTINCT [location] FROM Shoots WHERE Photographer = 'Priya' AND Package = 'Newborn';
    ノアが撮った分から、キャンバスは何枚売れた？
    SELECT SUM(Copies) FROM Reorders WHERE Photographer = 'Noah' AND Format = 'Canvas';
    Pull up shoots where we kept fewer pictures than the package promises
    SELECT * FROM Shoots WHERE Frames_Kept < Images_Included;
    whose work has brought in above 5000 in reorders
    SELECT Photographer FROM Reorders GROUP BY 1 HAVING SUM(Copies * Sell_Each) > 5000;
- tables:
    recruiters:
      rec_id: id R1
      recruiter: each Abby Stone|Raj Mehra|Colin Fay|Yuna Seo|Pete Lomax|Dora Finn
      desk: Finance|Tech|Care
      fee_target: 40000..150000
      base_pay: 24000..42000
    vacancies:
      vac_id: id V-001
      rec_id: ref recruiters
      employer: Halden Group|Brightwell|Corvo Labs|...
      opened: date
      seats: 3..8
      seats_filled: 0..3
      applicants: 10..160
      state: Live|On hold|Closed
    placements:
      placement_id: id P-001
      vac_id: ref vacancies
      candidate: Jo Marsh|Ali Noor|Eve Tran|...
      start_date: date
      salary: 22000..90000
      fee_pct: 10..25
      left_early: yes|no
    adverts:
      ad_id: id A-001
      vac_id: ref vacancies
      board: JobNest|HireHub|Workly
      posted: date
      spend: 40..700
      clicks: 20..2000
  questions: |
    Who beat their number on 2026 starters?
    SELECT recruiter FROM placements WHERE start_date = '2026' GROUP BY 1 HAVING SUM(salary * fee_pct / 100.0) > fee_target;
    募集中の求人、あと何人分空いてる？
    SELECT SUM(seats - seats_filled) FROM vacancies WHERE state = 'Live';
    our own wage bill for the tech desk
    SELECT SUM(base_pay) FROM recruiters WHERE desk = 'Tech';
    Which job site gives the cheapest traffic?
    SELECT board, SUM(spend) / SUM(clicks) FROM adverts GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    How much have we made out of Brightwell in fees?
    SELECT SUM(salary * fee_pct / 100.0) FROM placements WHERE employer = 'Brightwell';
    + and without the people who quit early?
    SELECT SUM(salary * fee_pct / 100.0) FROM placements WHERE employer = 'Brightwell' AND left_early = 'no';
    ハルデングループの面接は何回やった？
    SELECT SUM([面接回数]) FROM vacancies WHERE employer = 'Halden Group';
    fill rate by desk, in %
    SELECT desk, 100.0 * SUM(seats_filled) / SUM(seats) FROM vacancies GROUP BY 1;
    How many roles were never advertised?
    SELECT COUNT(*) FROM vacancies WHERE vac_id NOT IN (SELECT vac_id FROM adverts);
    Best-paid hire we've ever made, who and how much
    SELECT candidate, salary FROM placements ORDER BY 2 DESC LIMIT 1;
    広告費は2025年から2026年でいくら増えた？
    SELECT SUM(CASE WHEN posted = '2026' THEN spend END) - SUM(CASE WHEN posted = '2025' THEN spend END) FROM adverts;
    average days from a role going up to someone's first day, for Yuna Seo
    SELECT AVG(DATEDIFF(start_date, opened)) FROM placements WHERE recruiter = 'Yuna Seo';
    Show the roles that are paused or drew under 20 people
    SELECT * FROM vacancies WHERE state = 'On hold' OR applicants < 20;
    how many of our hires came via HireHub
    SELECT COUNT(*) FROM placements WHERE [hire source] = 'HireHub';
    介護担当のリクルーターの名前
    SELECT recruiter FROM recruiters WHERE desk = 'Care';
    How many firms have given us three or more briefs?
    SELECT COUNT(*) FROM (SELECT employer FROM vacancies GROUP BY 1 HAVING COUNT(*) >= 3);
    What's the whole team meant to bill?
    SELECT SUM(fee_target) FROM recruiters;
- tables:
    Buildings:
      Bldg No: id B01
      Building: each Alder Court|Mill Plaza|Crown House|Signal Point|Rowan Hall|Union Wharf
      Lifts: 1..8
      Annual Fee per Lift: 600..2200
      Cover: Basic|Standard|Full
      Renewal: date
    Callouts:
      Call No: id C-001
      Bldg No: ref Buildings
      Logged: date
      Fixed: date
      Engineer: Gus|Mira|Owen|Zane
      Fault: Doors|Motor|Controls|Alarm
      Labour Mins: 20..400
      Parts Spend: 0..1200
      Entrapment: Yes|No
    Inspections:
      Cert No: id I-001
      Bldg No: ref Buildings
      Inspected: date
      Points Checked: 40..60
      Points Failed: 0..9
      Verdict: Pass|Advisory|Fail
    Spares:
      Spare: each Door roller|Relay|Brake pad|Rope|Push button|Sensor
      Held: 10..80
      Reserved: 0..10
      Buy Price: 4..300
  questions: |
    What's the contract book worth a year?
    SELECT SUM(Lifts * Annual_Fee_per_Lift) FROM Buildings;
    閉じ込めがいちばん多いビルはどこ？
    SELECT Building, COUNT(*) FROM Callouts WHERE Entrapment = 'Yes' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    relays free to use right now
    SELECT Held - Reserved FROM Spares WHERE Spare = 'Relay';
    Hours on the tools for each engineer, faults logged in April 2026
    SELECT Engineer, SUM(Labour_Mins) / 60 FROM Callouts WHERE Logged = '2026-04' GROUP BY 1;
    Where haven't we done a safety check this year?
    SELECT Building FROM Buildings WHERE Bldg_No NOT IN (SELECT Bldg_No FROM Inspections WHERE Inspected = '2026');
    Who makes the lifts at Mill Plaza?
    SELECT [manufacturer] FROM Buildings WHERE Building = 'Mill Plaza';
    フルメンテ契約のエレベーターは全部で何基？
    SELECT SUM(Lifts) FROM Buildings WHERE Cover = 'Full';
    what share of breakdowns were sorted the same day
    SELECT 100.0 * SUM(CASE WHEN Fixed = Logged THEN 1 ELSE 0 END) / COUNT(*) FROM Callouts;
    Blocks where parts on 2026 calls ate more than the whole year's contract
    SELECT Building FROM Callouts WHERE Logged = '2026' GROUP BY 1 HAVING SUM(Parts_Spend) > Lifts * Annual_Fee_per_Lift;
    how many checklist items came out fine at Rowan Hall, over all visits
    SELECT SUM(Points_Checked - Points_Failed) FROM Inspections WHERE Building = 'Rowan Hall';
    ブレーキパッドの仕入先は？
    SELECT [仕入先] FROM Spares WHERE Spare = 'Brake pad';
    Contracts up for renewal this month?
    SELECT Building FROM Buildings WHERE Renewal = '2026-12';
    Two parts with the most cash sitting on the shelf, reserved ones included
    SELECT Spare, Held * Buy_Price FROM Spares ORDER BY 2 DESC LIMIT 2;
    when did Crown House last flunk
    SELECT MAX(Inspected) FROM Inspections WHERE Building = 'Crown House' AND Verdict = 'Fail';
    ドアかモーターの故障で、直るまで2日以上かかったものを一覧で
    SELECT * FROM Callouts WHERE Fault IN ('Doors', 'Motor') AND DATEDIFF(Fixed, Logged) >= 2;
    How many different addresses has Mira been sent to?
    SELECT COUNT(DISTINCT Bldg_No) FROM Callouts WHERE Engineer = 'Mira';
    count the repairs that took longer than usual in labour
    SELECT COUNT(*) FROM Callouts WHERE Labour_Mins > (SELECT AVG(Labour_Mins) FROM Callouts);
- tables:
    zones:
      area_code: id Z1
      area: each Old Town|Hillside|Marina|Airport|Eastgate|Parklands
      base_fare: 4..12
      per_km: 0.6..1.8
      promised_mins: 30..90
    riders:
      rider_no: id R01
      rider: each Finn|Lola|Tariq|Bea|Hugo|Suki
      engagement: Employee|Freelance
      weekly_hours: 10..40
      joined: date
    drops:
      drop_no: id D-001
      area_code: ref zones
      rider_no: ref riders
      sent_at: datetime
      sender: Ash Florists|Penn Solicitors|Vita Pharmacy|...
      km: 1..22
      mins_taken: 10..130
      result: Delivered|Nobody in|Refused|Lost
    payouts:
      payout_no: id P-001
      rider_no: ref riders
      pay_date: date
      earned: 200..900
      bonus: 0..90
      deductions: 0..60
  questions: |
    What would a 10 km run to the Marina cost a customer?
    SELECT base_fare + per_km * 10 FROM zones WHERE area = 'Marina';
    Lola's take-home for 2026
    SELECT SUM(earned + bonus - deductions) FROM payouts WHERE rider = 'Lola' AND pay_date = '2026';
    約束の時間をオーバーした配達、エリア別に何件？
    SELECT area, COUNT(*) FROM drops WHERE mins_taken > promised_mins GROUP BY 1;
    Top three accounts by fares, successful deliveries only
    SELECT sender, SUM(base_fare + per_km * km) FROM drops WHERE result = 'Delivered' GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    average parcel weight for Vita Pharmacy
    SELECT AVG([parcel weight]) FROM drops WHERE sender = 'Vita Pharmacy';
    How many hours a week can the freelancers give us in all?
    SELECT SUM(weekly_hours) FROM riders WHERE engagement = 'Freelance';
    いちばんの古株は誰？
    SELECT rider, joined FROM riders ORDER BY 2 ASC LIMIT 1;
    Who's fastest overall in km an hour?
    SELECT rider, 60 * SUM(km) / SUM(mins_taken) FROM drops GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    how many parcels didn't get through in October 2026
    SELECT COUNT(*) FROM drops WHERE result != 'Delivered' AND sent_at = '2026-10';
    + how many of those were Hugo's?
    SELECT COUNT(*) FROM drops WHERE result != 'Delivered' AND sent_at = '2026-10' AND rider = 'Hugo';
    タリクの交通違反は何回？
    SELECT [交通違反] FROM riders WHERE rider = 'Tariq';
    couriers who have never had a bonus
    SELECT rider FROM riders WHERE rider_no NOT IN (SELECT rider_no FROM payouts WHERE bonus > 0);
    In which months did we dock more than 200 from pay?
    SELECT strftime('%Y-%m', pay_date) FROM payouts GROUP BY 1 HAVING SUM(deductions) > 200;
    Where do we guarantee an hour or less?
    SELECT area FROM zones WHERE promised_mins <= 60;
    空港方面の不在率は何％ですか
    SELECT 100.0 * SUM(CASE WHEN result = 'Nobody in' THEN 1 ELSE 0 END) / COUNT(*) FROM drops WHERE area = 'Airport';
    distance covered at weekends, staff versus freelance
    SELECT engagement, SUM(km) FROM drops WHERE strftime('%w', sent_at) IN ('0', '6') GROUP BY 1;
    Who has mislaid something for Penn Solicitors?
    SELECT DISTINCT rider FROM drops WHERE result = 'Lost' AND sender = 'Penn Solicitors';
- tables:
    Rooms:
      Room ID: id R1
      Room: each Ducklings|Acorns|Robins|Poppies|Owls|Badgers
      Places: 16..24
      Enrolled: 6..16
      Carers: 2..5
    Children:
      Child ID: id K01
      Child: each Milo Hart|Ava Quinn|Leo Sato|Isla Reed|Ben Okoro|Zoe Lang|...
      Room ID: ref Rooms
      Started: date
      Allergy: None|Nuts|Dairy|Egg
      Hourly Fee: 6..11
    Attendance:
      Entry: id A-001
      Child ID: ref Children
      Day: date
      Hours Booked: 4..9
      Hours Stayed: 3..11
      Lunch: Yes|No
      Collected By: Mother|Father|Grandparent
    Bills:
      Bill No: id B-001
      Child ID: ref Children
      Due Date: date
      Gross: 500..1200
      Subsidy: 0..250
      Received: 0..250
      Method: Card|Transfer|Voucher
  questions: |
    あと何人受け入れられる？園全体で
    SELECT SUM(Places - Enrolled) FROM Rooms;
    What do Milo Hart's parents still have to pay, after funding?
    SELECT SUM(Gross - Subsidy - Received) FROM Bills WHERE Child = 'Milo Hart';
    rooms with more than four kids to each adult
    SELECT Room FROM Rooms WHERE Enrolled / Carers > 4;
    Who in Robins can't have nuts or egg?
    SELECT Child FROM Children WHERE Room = 'Robins' AND Allergy IN ('Nuts', 'Egg');
    How long did Ava Quinn nap on 3 November 2026?
    SELECT [nap length] FROM Attendance WHERE Child = 'Ava Quinn' AND Day = '2026-11-03';
    予約より長く預かった回数が多い子、上位3人
    SELECT Child, COUNT(*) FROM Attendance WHERE Hours_Stayed > Hours_Booked GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    value of the time reserved for September 2026, by room
    SELECT Room, SUM(Hours_Booked * Hourly_Fee) FROM Attendance WHERE Day = '2026-09' GROUP BY 1;
    How much of our 2026 billing is covered by the government, percentage-wise?
    SELECT 100.0 * SUM(Subsidy) / SUM(Gross) FROM Bills WHERE Due_Date = '2026';
    how many staff on the floor in total
    SELECT SUM(Carers) FROM Rooms;
    Any little ones we didn't see at all last month?
    SELECT Child FROM Children WHERE Child_ID NOT IN (SELECT Child_ID FROM Attendance WHERE Day = '2026-11');
    2026年10月の給食は何食出た？
    SELECT COUNT(*) FROM Attendance WHERE Lunch = 'Yes' AND Day = '2026-10';
    new joiners month by month in 2026
    SELECT strftime('%Y-%m', Started), COUNT(*) FROM Children WHERE Started = '2026' GROUP BY 1;
    Which children have a sibling here?
    SELECT Child FROM Children WHERE [sibling] = 'Yes';
    How full is Owls, in percent?
    SELECT 100.0 * Enrolled / Places FROM Rooms WHERE Room = 'Owls';
    おじいちゃんやおばあちゃんがお迎えに来たことのある子は何人？
    SELECT COUNT(DISTINCT Child_ID) FROM Attendance WHERE Collected_By = 'Grandparent';
    money in by way of paying, leave out vouchers
    SELECT Method, SUM(Received) FROM Bills WHERE Method != 'Voucher' GROUP BY 1;
    Whose account is over 1500 behind once subsidy and payments come off?
    SELECT Child FROM Bills GROUP BY 1 HAVING SUM(Gross - Subsidy - Received) > 1500;
- tables:
    gardens:
      garden_ref: id G01
      owner: each Mrs Pryce|Mr Idris|Dr Kwan|Ms Bellamy|Mr Tovey|Mrs Anand
      village: Ashby|Colwick|Denholm
      lawn_sqm: 50..1500
      mow_rate_sqm: 0.05..0.2
    quotes:
      quote_ref: id Q-001
      garden_ref: ref gardens
      quoted_on: date
      work: Patio|Fencing|Pond|Tree surgery
      quoted_sum: 2500..9000
      materials_est: 200..1200
      labour_est: 300..1200
      decision: Won|Lost|Pending
    plantings:
      planting_ref: id P-001
      garden_ref: ref gardens
      planted_on: date
      species: Box|Lavender|Yew|Rose|Beech
      put_in: 20..200
      died: 0..20
      charge_per_plant: 3..30
    tip_runs:
      run_ref: id T-001
      run_date: date
      waste: Green|Rubble|Soil|Timber
      tonnes: 0.2..3.5
      gate_per_tonne: 20..110
  questions: |
    If we cut every lawn in Ashby once, what do we take?
    SELECT SUM(lawn_sqm * mow_rate_sqm) FROM gardens WHERE village = 'Ashby';
    Expected profit on the jobs we landed
    SELECT SUM(quoted_sum - materials_est - labour_est) FROM quotes WHERE decision = 'Won';
    + ponds only please
    SELECT SUM(quoted_sum - materials_est - labour_est) FROM quotes WHERE decision = 'Won' AND work = 'Pond';
    ラベンダーは何株生き残ってる？
    SELECT SUM(put_in - died) FROM plantings WHERE species = 'Lavender';
    what did dumping cost us in 2026
    SELECT SUM(tonnes * gate_per_tonne) FROM tip_runs WHERE run_date = '2026';
    What did the materials really come to on Dr Kwan's patio?
    SELECT [actual materials] FROM quotes WHERE owner = 'Dr Kwan' AND work = 'Patio';
    Which plant has the worst death rate, in percent?
    SELECT species, 100.0 * SUM(died) / SUM(put_in) FROM plantings GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    返事待ちの見積もりは総額いくら？
    SELECT SUM(quoted_sum) FROM quotes WHERE decision = 'Pending';
    who has the second biggest patch of grass
    SELECT owner, lawn_sqm FROM gardens ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    Strike rate by kind of job, as a % of everything we priced
    SELECT work, 100.0 * SUM(CASE WHEN decision = 'Won' THEN 1 ELSE 0 END) / COUNT(*) FROM quotes GROUP BY 1;
    がれきを捨てに行ったのは何回？
    SELECT COUNT(*) FROM tip_runs WHERE waste = 'Rubble';
    If we credit Mrs Pryce for everything that didn't survive, how much is that?
    SELECT SUM(died * charge_per_plant) FROM plantings WHERE owner = 'Mrs Pryce';
    customers we've never priced any work for
    SELECT owner FROM gardens WHERE garden_ref NOT IN (SELECT garden_ref FROM quotes);
    How much more green stuff than timber have we got rid of?
    SELECT SUM(CASE WHEN waste = 'Green' THEN tonnes END) - SUM(CASE WHEN waste = 'Timber' THEN tonnes END) FROM tip_runs;
    バラを植えた本数、花の色別に出して
    SELECT [花の色], SUM(put_in) FROM plantings WHERE species = 'Rose' GROUP BY 1;
    show estimates between 3000 and 5000 where labour outweighs materials
    SELECT * FROM quotes WHERE quoted_sum BETWEEN 3000 AND 5000 AND labour_est > materials_est;
    Villages where planting has earned us upwards of 10,000
    SELECT village FROM plantings GROUP BY 1 HAVING SUM(put_in * charge_per_plant) > 10000;
    Hello there
    NONE
- tables:
    Advertisers:
      Adv ID: id A01
      Advertiser: each Zest Cola|Moss Bank|Tiko Toys|Luna Air|Hearth Homes|Pico Phones
      Industry: Consumer|Finance|Travel
      Credit Limit: 10000..80000
      Account Lead: Fran|Idris|Kate
    Campaigns:
      Camp ID: id C01
      Campaign: each Spring Burst|Big Switch|Hello Summer|Night Owl|Fresh Start|Winter Glow|...
      Adv ID: ref Advertisers
      Launch: date
      Wrap: date
      Media Budget: 4000..50000
    Buys:
      Buy ID: id B-001
      Camp ID: ref Campaigns
      Run Date: date
      Channel: Search|Social|Video|Display
      Outlay: 100..6000
      Impressions: 10000..900000
      Clicks: 100..9000
      Signups: 1..100
    Timesheets:
      Line ID: id T-001
      Camp ID: ref Campaigns
      Worked On: date
      Creative: Jude|Mina|Rolf|Cass
      Minutes: 30..480
      Hourly: 50..130
      Billable: Yes|No
  questions: |
    which campaigns have blown their pot
    SELECT Campaign FROM Buys GROUP BY 1 HAVING SUM(Outlay) > Media_Budget;
    What are we paying per new registration on each channel?
    SELECT Channel, SUM(Outlay) / SUM(Signups) FROM Buys GROUP BY 1;
    モス銀行に請求できる制作費はいくら？
    SELECT SUM(Minutes * Hourly) / 60 FROM Timesheets WHERE Advertiser = 'Moss Bank' AND Billable = 'Yes';
    How many brands does Kate look after?
    SELECT COUNT(*) FROM Advertisers WHERE Account_Lead = 'Kate';
    CTR for Night Owl in percent, two decimals
    SELECT ROUND(100.0 * SUM(Clicks) / SUM(Impressions), 2) FROM Buys WHERE Campaign = 'Night Owl';
    What sales did Big Switch generate for the client?
    SELECT SUM([sales]) FROM Buys WHERE Campaign = 'Big Switch';
    期間がいちばん長いキャンペーンは？
    SELECT Campaign, DATEDIFF(Wrap, Launch) FROM Campaigns ORDER BY 2 DESC LIMIT 1;
    Who gave away the most hours for free in 2026?
    SELECT Creative, SUM(Minutes) / 60 FROM Timesheets WHERE Billable = 'No' AND Worked_On = '2026' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    how much has Luna Air set aside for media across its campaigns
    SELECT SUM(Media_Budget) FROM Campaigns WHERE Advertiser = 'Luna Air';
    What's live today? Names only
    SELECT Campaign FROM Campaigns WHERE Launch <= '2026-12-01' AND Wrap >= '2026-12-01';
    動画広告の1000回表示あたりの費用を知りたい
    SELECT 1000 * SUM(Outlay) / SUM(Impressions) FROM Buys WHERE Channel = 'Video';
    Total credit we extend to finance and travel clients
    SELECT SUM(Credit_Limit) FROM Advertisers WHERE Industry IN ('Finance', 'Travel');
    campaigns nobody has logged time against
    SELECT Campaign FROM Campaigns WHERE Camp_ID NOT IN (SELECT Camp_ID FROM Timesheets);
    Social spend split by audience age group
    SELECT [age group], SUM(Outlay) FROM Buys WHERE Channel = 'Social' GROUP BY 1;
    ミナが関わった広告主はどこ？
    SELECT DISTINCT Advertiser FROM Timesheets WHERE Creative = 'Mina';
    How much is left to spend on Fresh Start?
    SELECT Media_Budget - SUM(Outlay) FROM Buys WHERE Campaign = 'Fresh Start';
    list single placements that cost over 2000 yet got fewer than 10 people to register
    SELECT * FROM Buys WHERE Outlay > 2000 AND Signups < 10;
    7-day rolling average of the daily count
    NONE
- tables:
    directors:
      dir_code: id D1
      director: each Alan Voss|Ruth Keane|Ian Moor|Clare Dent|Hal Brook|Mae Linton
      branch: Northam|Selby|Wexcombe
      years_served: 1..30
      on_call: Y|N
    funerals:
      funeral_no: id F-001
      dir_code: ref directors
      family: Ashworth|Delaney|Kimura|...
      arranged: date
      held: date
      rite: Burial|Cremation|Woodland
      estimate: 2500..6000
      final_bill: 2500..7000
      settled: 0..2500
    extras:
      extra_no: id E-001
      funeral_no: ref funerals
      extra: Flowers|Limousine|Organist|Doves|Catering
      how_many: 1..5
      we_charge: 120..400
      we_pay: 30..110
    prepaid_plans:
      plan_no: id P-001
      holder: Edna Shaw|Bert Cole|Olive Nash|...
      signed: date
      plan_value: 3600..5500
      monthly_instalment: 30..100
      instalments_made: 1..36
  questions: |
    How much are families yet to pay us for services, by branch?
    SELECT branch, SUM(final_bill - settled) FROM funerals GROUP BY 1;
    生前契約で、これまでに積み立てられた総額は？
    SELECT SUM(monthly_instalment * instalments_made) FROM prepaid_plans;
    what do we make on flowers after paying the florist
    SELECT SUM((we_charge - we_pay) * how_many) FROM extras WHERE extra = 'Flowers';
    + and on the cars?
    SELECT SUM((we_charge - we_pay) * how_many) FROM extras WHERE extra = 'Limousine';
    Who can I ring out of hours at Selby?
    SELECT director FROM directors WHERE branch = 'Selby' AND on_call = 'Y';
    average number of mourners at a woodland service
    SELECT AVG([mourners]) FROM funerals WHERE rite = 'Woodland';
    火葬の場合、打ち合わせから当日まで平均何日？
    SELECT AVG(DATEDIFF(held, arranged)) FROM funerals WHERE rite = 'Cremation';
    Which families ended up more than 10% above what we told them?
    SELECT DISTINCT family FROM funerals WHERE final_bill > estimate * 1.1;
    How far is Edna Shaw from paying off her plan, in money?
    SELECT plan_value - monthly_instalment * instalments_made FROM prepaid_plans WHERE holder = 'Edna Shaw';
    combined years of experience across the team
    SELECT SUM(years_served) FROM directors;
    オプションの売上がいちばん多い担当者は？
    SELECT director, SUM(how_many * we_charge) FROM extras GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    How many services had no add-ons at all?
    SELECT COUNT(*) FROM funerals WHERE funeral_no NOT IN (SELECT funeral_no FROM extras);
    pay-ahead sign-ups per year
    SELECT strftime('%Y', signed), COUNT(*) FROM prepaid_plans GROUP BY 1;
    Who conducted a dozen or more in the first half of 2026?
    SELECT director FROM funerals WHERE held BETWEEN '2026-01' AND '2026-06' GROUP BY 1 HAVING COUNT(*) >= 12;
    キムラ家の宗派は何でしたっけ
    SELECT [宗派] FROM funerals WHERE family = 'Kimura';
    What percentage of our final billing comes from burials?
    SELECT 100.0 * SUM(CASE WHEN rite = 'Burial' THEN final_bill END) / SUM(final_bill) FROM funerals;
    our outlay on doves and organists for services held in 2025
    SELECT SUM(how_many * we_pay) FROM extras WHERE extra IN ('Doves', 'Organist') AND held = '2025';
    + ok cool
    NONE
