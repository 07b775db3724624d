# Model-written and model-labelled, on invented data.
- tables:
    appointments:
      appt_no: id A-0001
      appt_date: date
      stylist_id: ref stylists
      service_code: ref services
      client: Nora Pell|Ivy Marsh|Tom Adler|...
      discount_pct: 0..25
      tip: 0..15
      status: Done|Booked|No-show|Cancelled
    stylists:
      stylist_id: id S1
      stylist: each Carla|Dev|Mina|...
      grade: Junior|Senior|Director
    services:
      service_code: id V01
      service: each Cut|Colour|Perm|Blow-dry|...
      price: 20..140
      minutes: 20..150
  questions: |
    What did each stylist bring in once discounts come off? Finished appointments only
    SELECT stylist, SUM(price * (1 - discount_pct / 100.0)) FROM appointments WHERE status = 'Done' GROUP BY 1;
    パーマっていくらだっけ
    SELECT price FROM services WHERE service = 'Perm';
    anyone who's stood us up at least twice
    SELECT client FROM appointments WHERE status = 'No-show' GROUP BY 1 HAVING COUNT(*) >= 2;
    how much dye did we get through on colours in May 2026
    SELECT SUM([dye used]) FROM appointments WHERE service = 'Colour' AND appt_date = '2026-05';
    Hours in Mina's diary for December 2026 please, leave out cancellations
    SELECT SUM(minutes) / 60 FROM appointments WHERE stylist = 'Mina' AND appt_date = '2026-12' AND status != 'Cancelled';
    how many different people have had a cut or a blow-dry booked with us, whatever the status
    SELECT COUNT(DISTINCT client) FROM appointments WHERE service IN ('Cut', 'Blow-dry');
    チップを一番もらってる美容師は誰？
    SELECT stylist, SUM(tip) FROM appointments GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Is there anything on the menu nobody booked in October 2026?
    SELECT service FROM services WHERE service_code NOT IN (SELECT service_code FROM appointments WHERE appt_date = '2026-10');
    biggest single tip, and who left it
    SELECT client, tip FROM appointments ORDER BY tip DESC LIMIT 1;
    what percent of Carla's appointments fall on a weekend
    SELECT 100.0 * SUM(CASE WHEN strftime('%w', appt_date) IN ('0', '6') THEN 1 ELSE 0 END) / COUNT(*) FROM appointments WHERE stylist = 'Carla';
    男性のお客さんのカットは何件あった？
    SELECT COUNT(*) FROM appointments WHERE service = 'Cut' AND [性別] = '男性';
    treatments under an hour that cost more than 50
    SELECT service FROM services WHERE minutes < 60 AND price > 50;
    When did Ivy Marsh last actually have her hair done?
    SELECT MAX(appt_date) FROM appointments WHERE client = 'Ivy Marsh' AND status = 'Done';
- tables:
    Lessons:
      Lesson ID: id L001
      Lesson Date: date
      Pupil No: ref Pupils
      Teacher No: ref Teachers
      Length (min): 30..90
      Attendance: Present|Absent|Late
    Pupils:
      Pupil No: id P01
      Pupil: each Leo Hart|Amy Voss|Sam Okoro|Tia Bloom|Ned Farrow|Uri Kane|...
      Instrument: Piano|Violin|Guitar|Drums|Flute
      Age: 6..60
      Enrolled On: date
    Teachers:
      Teacher No: id T1
      Teacher: each Ms Rowan|Mr Ibsen|Mrs Kaye|...
      Hourly Rate: 25..60
  questions: |
    Work out each teacher's pay for September 2026, absences included
    SELECT Teacher, SUM(Hourly_Rate * Length_min / 60) FROM Lessons WHERE Lesson_Date = '2026-09' GROUP BY 1;
    + now without the absences
    SELECT Teacher, SUM(Hourly_Rate * Length_min / 60) FROM Lessons WHERE Lesson_Date = '2026-09' AND Attendance != 'Absent' GROUP BY 1;
    Which violinists have passed grade 5 or higher?
    SELECT Pupil FROM Pupils WHERE Instrument = 'Violin' AND [grade passed] >= 5;
    楽器ごとの生徒数を多い順に
    SELECT Instrument, COUNT(*) FROM Pupils GROUP BY 1 ORDER BY 2 DESC;
    who's our youngest drummer
    SELECT Pupil, Age FROM Pupils WHERE Instrument = 'Drums' ORDER BY Age ASC LIMIT 1;
    How many students have missed three or more lessons?
    SELECT COUNT(*) FROM (SELECT Pupil FROM Lessons WHERE Attendance = 'Absent' GROUP BY 1 HAVING COUNT(*) >= 3);
    先生別に遅刻の割合を％で出して
    SELECT Teacher, 100.0 * SUM(CASE WHEN Attendance = 'Late' THEN 1 ELSE 0 END) / COUNT(*) FROM Lessons GROUP BY 1;
    I need the names of piano pupils who are either under 10 or signed up in 2026
    SELECT Pupil FROM Pupils WHERE Instrument = 'Piano' AND (Age < 10 OR Enrolled_On = '2026');
    teachers dearer than the average
    SELECT Teacher FROM Teachers WHERE Hourly_Rate > (SELECT AVG(Hourly_Rate) FROM Teachers);
    count Mr Ibsen's lessons by practice room
    SELECT [practice room], COUNT(*) FROM Lessons WHERE Teacher = 'Mr Ibsen' GROUP BY 1;
    入会したのにレッスンの記録が一度もない生徒っている？
    SELECT Pupil FROM Pupils WHERE Pupil_No NOT IN (SELECT Pupil_No FROM Lessons);
    Who has had a lesson running longer than an hour?
    SELECT DISTINCT Pupil FROM Lessons WHERE Length_min > 60;
    of those on the timetable in 2026, how many lessons does a pupil get on average that year
    SELECT COUNT(*) / COUNT(DISTINCT Pupil_No) FROM Lessons WHERE Lesson_Date = '2026';
    + What should we do about it?
    NONE
- tables:
    repair_jobs:
      ticket: id T-1001
      date_in: date
      date_promised: date
      date_out: date
      device: Phone|Tablet|Laptop|Console
      fault: Screen|Battery|Water damage|Charging port
      tech: Raj|Elsa|Kip
      quote: 30..400
      parts_charge: 5..250
      labour_charge: 15..120
      warranty: Yes|No
      stage: Diagnosing|Awaiting parts|Ready|Collected
  questions: |
    show me everything the customer hasn't picked up yet
    SELECT * FROM repair_jobs WHERE stage != 'Collected';
    Which make of phone comes in most?
    SELECT [make], COUNT(*) FROM repair_jobs WHERE device = 'Phone' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    部品代と工賃の合計が見積もりを超えた修理は何件？
    SELECT COUNT(*) FROM repair_jobs WHERE parts_charge + labour_charge > quote;
    average turnaround in days for each kind of device, in to out
    SELECT device, AVG(DATEDIFF(date_out, date_in)) FROM repair_jobs GROUP BY 1;
    Who most often gets things out later than we told the customer?
    SELECT tech, COUNT(*) FROM repair_jobs WHERE date_out > date_promised GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    parts plus labour month by month for 2026, no warranty work
    SELECT strftime('%Y-%m', date_in), SUM(parts_charge + labour_charge) FROM repair_jobs WHERE date_in = '2026' AND warranty = 'No' GROUP BY 1;
    水没したノートパソコンの見積もりって平均いくら？
    SELECT AVG(quote) FROM repair_jobs WHERE fault = 'Water damage' AND device = 'Laptop';
    ticket numbers of Kip's jobs that are stuck waiting on parts or quoted above 300
    SELECT ticket FROM repair_jobs WHERE tech = 'Kip' AND (stage = 'Awaiting parts' OR quote > 300);
    how many more screens than batteries have we had in
    SELECT SUM(CASE WHEN fault = 'Screen' THEN 1 ELSE 0 END) - SUM(CASE WHEN fault = 'Battery' THEN 1 ELSE 0 END) FROM repair_jobs;
    Elsa's total bench hours on tablets
    SELECT SUM([bench hours]) FROM repair_jobs WHERE tech = 'Elsa' AND device = 'Tablet';
    2番目に多い故障内容を教えてください
    SELECT fault, COUNT(*) FROM repair_jobs GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    Labour makes up what percentage of the whole bill on consoles?
    SELECT 100.0 * SUM(labour_charge) / SUM(parts_charge + labour_charge) FROM repair_jobs WHERE device = 'Console';
    where's T-1004 up to
    SELECT stage FROM repair_jobs WHERE ticket = 'T-1004';
    What's the capital of Australia?
    NONE
- tables:
    Hires:
      Hire No: id H0001
      Started: datetime
      Bike No: ref Bikes
      Pickup Point: Harbour|Old Town|Station|Park Gate
      Return Point: Harbour|Old Town|Station|Park Gate
      Hours: 1..9
      Late Fee: 0..20
      Helmet: Yes|No
      Rider: Jo Finch|Ali Reza|Beth Crow|...
    Bikes:
      Bike No: id B01
      Bike Name: each Swift|Robin|Heron|...
      Type: City|Electric|Tandem|Mountain
      Rate per Hour: 4..15
      Purchase Cost: 300..2500
      Bought: date
  questions: |
    借りた場所と違うところに返された回数は？
    SELECT COUNT(*) FROM Hires WHERE Pickup_Point != Return_Point;
    Takings by sort of bike, late fees on top
    SELECT Type, SUM(amount + Late_Fee) FROM Hires GROUP BY 1;
    which bikes have paid for themselves? hire charges only, not late fees
    SELECT Bike_Name FROM Hires GROUP BY 1 HAVING SUM(amount) > Purchase_Cost;
    when was Heron last serviced
    SELECT [last serviced] FROM Bikes WHERE Bike_Name = 'Heron';
    Our three best customers by time in the saddle
    SELECT Rider, SUM(Hours) FROM Hires GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    + just on e-bikes
    SELECT Rider, SUM(Hours) FROM Hires WHERE Type = 'Electric' GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    電動自転車は何台持ってる？
    SELECT COUNT(*) FROM Bikes WHERE Type = 'Electric';
    what did we spend on new bikes in 2025
    SELECT SUM(Purchase_Cost) FROM Bikes WHERE Bought = '2025';
    List the hires leaving the Harbour between June and August 2026 with no helmet.
    SELECT * FROM Hires WHERE Pickup_Point = 'Harbour' AND Started BETWEEN '2026-06' AND '2026-08' AND Helmet = 'No';
    average distance ridden on a tandem hire?
    SELECT AVG([distance ridden]) FROM Hires WHERE Type = 'Tandem';
    延滞料金が累計30を超えている人、名前だけ
    SELECT Rider FROM Hires GROUP BY 1 HAVING SUM(Late_Fee) > 30;
    quietest spot for starting a ride
    SELECT Pickup_Point, COUNT(*) FROM Hires GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    Names of bikes that sat idle all of July 2026
    SELECT Bike_Name FROM Bikes WHERE Bike_No NOT IN (SELECT Bike_No FROM Hires WHERE Started = '2026-07');
    why have things slowed down lately
    NONE
- tables:
    bookings:
      booking_ref: id BK100
      booked_on: date
      departs_on: date
      pkg_id: ref packages
      lead_name: Hal Dunn|Rita Solano|Omar Vey|...
      pax: 1..8
      paid_so_far: 0..3000
      agent: Gwen|Piers|Lola
      status: Confirmed|Provisional|Cancelled
    packages:
      pkg_id: id PK1
      package: each Fjord Explorer|Tuscan Hills|Andes Trek|Aegean Isles|Arctic Lights|...
      country: Norway|Italy|Peru|Greece
      nights: 3..14
      price_pp: 900..3200
      cost_pp: 400..890
  questions: |
    How much is still to be collected on confirmed holidays?
    SELECT SUM(price_pp * pax - paid_so_far) FROM bookings WHERE status = 'Confirmed';
    担当者ごとのもうけを出して。キャンセルは抜きで
    SELECT agent, SUM((price_pp - cost_pp) * pax) FROM bookings WHERE status != 'Cancelled' GROUP BY 1;
    headcount going to Italy or Greece in August 2026, provisional too but not cancelled
    SELECT SUM(pax) FROM bookings WHERE country IN ('Italy', 'Greece') AND departs_on = '2026-08' AND status != 'Cancelled';
    which trip is the cheapest per night for the customer
    SELECT package, price_pp / nights FROM packages ORDER BY 2 ASC LIMIT 1;
    Who on the Andes Trek hasn't taken out travel insurance?
    SELECT lead_name FROM bookings WHERE package = 'Andes Trek' AND [travel insurance] = 'No';
    how far ahead do people book Norway, on average
    SELECT AVG(DATEDIFF(departs_on, booked_on)) FROM bookings WHERE country = 'Norway';
    5人以上のグループの予約を一覧で見たい
    SELECT * FROM bookings WHERE pax >= 5;
    Destinations we sold more than 40 places to in 2026, go by when they were booked, any status
    SELECT country FROM bookings WHERE booked_on = '2026' GROUP BY 1 HAVING SUM(pax) > 40;
    cancellation rate for Piers as a %
    SELECT 100.0 * SUM(CASE WHEN status = 'Cancelled' THEN 1 ELSE 0 END) / COUNT(*) FROM bookings WHERE agent = 'Piers';
    ペルー行きの予約、航空会社別だと何件ずつ？
    SELECT [航空会社], COUNT(*) FROM bookings WHERE country = 'Peru' GROUP BY 1;
    What's the most valuable single booking we've taken? ref and value
    SELECT booking_ref, price_pp * pax FROM bookings ORDER BY 2 DESC LIMIT 1;
    packages Lola has never sold
    SELECT package FROM packages WHERE pkg_id NOT IN (SELECT pkg_id FROM bookings WHERE agent = 'Lola');
    how long is Tuscan Hills
    SELECT nights FROM packages WHERE package = 'Tuscan Hills';
- tables:
    Visits:
      Visit Ref: id V0001
      Visit Date: date
      Client Ref: ref Clients
      Carer Ref: ref Carers
      Planned Mins: 30..120
      Actual Mins: 15..150
      Miles: 1..25
      Task: Washing|Meals|Medication|Companionship
    Clients:
      Client Ref: id C01
      Client: each Edna Royle|Bert Sims|Olive Tarn|...
      Funding: Council|Private|Charity
      Lives Alone: Y|N
      Annual Hours Allowance: 20..300
    Carers:
      Carer Ref: id K01
      Carer: each Joy|Marek|Tina|...
      Pay per Hr: 12..19
      Mileage Rate: 0.25..0.55
  questions: |
    一人暮らしで自費の利用者さんは誰？
    SELECT Client FROM Clients WHERE Lives_Alone = 'Y' AND Funding = 'Private';
    Who has gone over their yearly hours in 2026, on time actually spent?
    SELECT Client FROM Visits WHERE Visit_Date = '2026' GROUP BY 1 HAVING SUM(Actual_Mins) / 60 > Annual_Hours_Allowance;
    petrol money due to each carer for November 2026
    SELECT Carer, SUM(Miles * Mileage_Rate) FROM Visits WHERE Visit_Date = '2026-11' GROUP BY 1;
    list the council clients aged over 85
    SELECT Client FROM Clients WHERE Funding = 'Council' AND [age] > 85;
    How many calls were cut short by more than 10 minutes?
    SELECT COUNT(*) FROM Visits WHERE Planned_Mins - Actual_Mins > 10;
    + split that by carer
    SELECT Carer, COUNT(*) FROM Visits WHERE Planned_Mins - Actual_Mins > 10 GROUP BY 1;
    Marek's wages for the time he really worked in October 2026, without travel
    SELECT SUM(Actual_Mins * Pay_per_Hr / 60) FROM Visits WHERE Carer = 'Marek' AND Visit_Date = '2026-10';
    入浴と食事の介助、実際にかかった時間は合わせて何時間？
    SELECT SUM(Actual_Mins) / 60 FROM Visits WHERE Task IN ('Washing', 'Meals');
    I'm worried about continuity. Which clients have seen more than two different carers?
    SELECT Client FROM Visits GROUP BY 1 HAVING COUNT(DISTINCT Carer_Ref) > 2;
    anyone we didn't get round to at all in November 2026
    SELECT Client FROM Clients WHERE Client_Ref NOT IN (SELECT Client_Ref FROM Visits WHERE Visit_Date = '2026-11');
    date of our very first call on Bert Sims
    SELECT MIN(Visit_Date) FROM Visits WHERE Client = 'Bert Sims';
    ヘルパーごとの勤続年数を教えて
    SELECT Carer, [勤続年数] FROM Carers;
    Which kind of job overruns the most on average?
    SELECT Task, AVG(Actual_Mins - Planned_Mins) FROM Visits GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
- tables:
    dockets:
      docket_no: id D5001
      dropped_off: date
      garment_id: ref price_list
      customer: Mr Abney|Ms Lund|Dr Faro|...
      pieces: 1..12
      express_surcharge: 0..12
      branch: High Street|Riverside|Mall
      state: Received|Cleaning|On rail|Picked up
    price_list:
      garment_id: id G01
      garment: each Shirt|Suit|Coat|Duvet|Dress|...
      unit_price: 3..30
      process: Dry|Wet|Press only
      turnaround_days: 1..7
  questions: |
    how many shirts came through the door in March 2026
    SELECT SUM(pieces) FROM dockets WHERE garment = 'Shirt' AND dropped_off = '2026-03';
    Rank the shops by turnover, rush charges included
    SELECT branch, SUM(pieces * unit_price + express_surcharge) FROM dockets GROUP BY 1 ORDER BY 2 DESC;
    布団の利益は全部でどれくらい？
    SELECT SUM([利益]) FROM dockets WHERE garment = 'Duvet';
    Riverside tickets we haven't finished yet, so not on the rail and not gone
    SELECT * FROM dockets WHERE branch = 'Riverside' AND state IN ('Received', 'Cleaning');
    who's dropped off more than 8 items in one go
    SELECT DISTINCT customer FROM dockets WHERE pieces > 8;
    お客さん一人あたり平均何点出してる？
    SELECT SUM(pieces) / COUNT(DISTINCT customer) FROM dockets;
    What can we do in two days or less, and at what price?
    SELECT garment, unit_price FROM price_list WHERE turnaround_days <= 2;
    on what date did Ms Lund collect her coat
    SELECT [collection date] FROM dockets WHERE customer = 'Ms Lund' AND garment = 'Coat';
    months where we handled fewer than 100 items
    SELECT strftime('%Y-%m', dropped_off) FROM dockets GROUP BY 1 HAVING SUM(pieces) < 100;
    Could you give each process's percentage share of all pieces?
    SELECT process, 100.0 * SUM(pieces) / SUM(SUM(pieces)) OVER () FROM dockets GROUP BY 1;
    特急料金がついた伝票は何枚？
    SELECT COUNT(*) FROM dockets WHERE express_surcharge > 0;
    customers who use both the Mall and High Street
    SELECT customer FROM dockets WHERE branch = 'Mall' INTERSECT SELECT customer FROM dockets WHERE branch = 'High Street';
    the two priciest things on the list
    SELECT garment, unit_price FROM price_list ORDER BY unit_price DESC LIMIT 2;
- tables:
    Members:
      Member No: id M0001
      Member Name: each Ada Quill|Ben Tovey|Cleo Nash|Dan Ivory|Effie Lowe|...
      Tier: Student|Individual|Family|Patron
      Joined: date
      Expires: date
      Annual Fee: 25..500
      Auto Renew: Yes|No
      Town: Elmby|Stowick|Carrow
    Admissions:
      Scan No: id S0001
      Member No: ref Members
      Visited: date
      Gallery: Fossils|Modern Art|Textiles|Maritime
      Guests: 0..5
      Shop Spend: 0..80
      Cafe Spend: 0..45
  questions: |
    Whose membership runs out in December 2026 and won't roll over by itself?
    SELECT Member_Name FROM Members WHERE Expires = '2026-12' AND Auto_Renew = 'No';
    + what are their subs worth altogether
    SELECT SUM(Annual_Fee) FROM Members WHERE Expires = '2026-12' AND Auto_Renew = 'No';
    footfall per gallery, counting the member and whoever they brought
    SELECT Gallery, SUM(Guests + 1) FROM Admissions GROUP BY 1;
    売店とカフェを合わせて一番お金を使ってくれた会員トップ5
    SELECT Member_Name, SUM(Shop_Spend + Cafe_Spend) FROM Admissions GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    how long do people stay in Fossils on average
    SELECT AVG([length of stay]) FROM Admissions WHERE Gallery = 'Fossils';
    patrons who haven't set foot in the place in 2026
    SELECT Member_Name FROM Members WHERE Tier = 'Patron' AND Member_No NOT IN (SELECT Member_No FROM Admissions WHERE Visited = '2026');
    新規入会者の数を年ごとに
    SELECT strftime('%Y', Joined), COUNT(*) FROM Members GROUP BY 1;
    By how much did the gift shop's 2026 sales beat 2025?
    SELECT SUM(CASE WHEN Visited = '2026' THEN Shop_Spend END) - SUM(CASE WHEN Visited = '2025' THEN Shop_Spend END) FROM Admissions;
    visits where more went on coffee and cake than in the shop, just a count
    SELECT COUNT(*) FROM Admissions WHERE Cafe_Spend > Shop_Spend;
    Total donations from Stowick members, please.
    SELECT SUM([donations]) FROM Members WHERE Town = 'Stowick';
    学生会員のうち自動更新にしてる人は何％？
    SELECT 100.0 * SUM(CASE WHEN Auto_Renew = 'Yes' THEN 1 ELSE 0 END) / COUNT(*) FROM Members WHERE Tier = 'Student';
    number of regulars, meaning six visits or more
    SELECT COUNT(*) FROM (SELECT Member_No FROM Admissions GROUP BY 1 HAVING COUNT(*) >= 6);
    what level is Ben Tovey on
    SELECT Tier FROM Members WHERE Member_Name = 'Ben Tovey';
- tables:
    games:
      game_id: id G001
      played_at: datetime
      room_id: ref rooms
      team: Lock Stars|The Moles|Keyed Up|...
      players: 2..8
      hints: 0..6
      time_taken_min: 25..75
      escaped: yes|no
      host: Zed|Polly|Arun
    rooms:
      room_id: id R1
      room: each Pharaoh|Submarine|Bank Vault|Haunted Attic
      difficulty: easy|medium|hard
      price_per_head: 18..32
      max_players: 6..10
  questions: |
    部屋ごとの脱出成功率を％で
    SELECT room, 100.0 * SUM(CASE WHEN escaped = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM games GROUP BY 1;
    Who holds the record for getting out of the Submarine fastest?
    SELECT team, time_taken_min FROM games WHERE room = 'Submarine' AND escaped = 'yes' ORDER BY time_taken_min ASC LIMIT 1;
    what have Saturdays and Sundays earned us in 2026
    SELECT SUM(players * price_per_head) FROM games WHERE played_at = '2026' AND strftime('%w', played_at) IN ('0', '6');
    any games where we let in more people than the room allows
    SELECT * FROM games WHERE players > max_players;
    number of puzzles in Bank Vault
    SELECT [number of puzzles] FROM rooms WHERE room = 'Bank Vault';
    Which game master is most generous with clues per game?
    SELECT host, AVG(hints) FROM games GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    ノーヒントで脱出できたチームはどこ？
    SELECT DISTINCT team FROM games WHERE hints = 0 AND escaped = 'yes';
    In the hard rooms, how many games either failed or needed 4+ hints?
    SELECT COUNT(*) FROM games WHERE difficulty = 'hard' AND (escaped = 'no' OR hints >= 4);
    teams that have spent over 500 with us
    SELECT team FROM games GROUP BY 1 HAVING SUM(players * price_per_head) > 500;
    what star rating does Polly get on average as host
    SELECT AVG([star rating]) FROM games WHERE host = 'Polly';
    8人で入れる部屋ある？
    SELECT room FROM rooms WHERE max_players >= 8;
    rooms The Moles still haven't tried
    SELECT room FROM rooms WHERE room_id NOT IN (SELECT room_id FROM games WHERE team = 'The Moles');
    Typical group size for Pharaoh, use the median
    SELECT MEDIAN(players) FROM games WHERE room = 'Pharaoh';
- tables:
    Invoices:
      Inv No: id N-001
      Child ID: ref Children
      Issued: date
      Due Date: date
      Sessions: 4..40
      Amt Due: 200..1400
      Amt Paid: 0..1400
      Method: Direct debit|Card|Voucher
    Children:
      Child ID: id C01
      Child: each Mia Holt|Noah Birk|Zara Penn|...
      Room: Babies|Toddlers|Preschool
      Key Worker: Sue|Anita|Carl
      Allergy: None|Nuts|Dairy|Egg
      Start Date: date
  questions: |
    which kids have any allergy at all, and to what
    SELECT Child, Allergy FROM Children WHERE Allergy != 'None';
    未収金はクラス別にいくら？
    SELECT Room, SUM(Amt_Due - Amt_Paid) FROM Invoices GROUP BY 1;
    Pull up the bills that fell due before November 2026 and still aren't fully settled
    SELECT * FROM Invoices WHERE Due_Date < '2026-11' AND Amt_Paid < Amt_Due;
    When is Noah Birk's birthday?
    SELECT [birthday] FROM Children WHERE Child = 'Noah Birk';
    children whose account is more than 500 behind overall
    SELECT Child FROM Invoices GROUP BY 1 HAVING SUM(Amt_Due - Amt_Paid) > 500;
    + only Anita's
    SELECT Child FROM Invoices WHERE Key_Worker = 'Anita' GROUP BY 1 HAVING SUM(Amt_Due - Amt_Paid) > 500;
    overall, what does one session work out at in the baby room
    SELECT SUM(Amt_Due) / SUM(Sessions) FROM Invoices WHERE Room = 'Babies';
    受け持ちの子が一番多い保育士さんは？
    SELECT Key_Worker, COUNT(*) FROM Children GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    What do we bill in an average month?
    SELECT SUM(Amt_Due) / COUNT(DISTINCT strftime('%Y-%m', Issued)) FROM Invoices;
    how much of the money received came by voucher, in percent
    SELECT 100.0 * SUM(CASE WHEN Method = 'Voucher' THEN Amt_Paid END) / SUM(Amt_Paid) FROM Invoices;
    new starters from September 2026 onwards
    SELECT Child FROM Children WHERE Start_Date >= '2026-09';
    口座振替の請求で、入金日が2026年10月のものを見せて
    SELECT * FROM Invoices WHERE Method = 'Direct debit' AND [入金日] = '2026-10';
    Has anyone been left off the invoices we sent out in November 2026?
    SELECT Child FROM Children WHERE Child_ID NOT IN (SELECT Child_ID FROM Invoices WHERE Issued = '2026-11');
- tables:
    Sailings:
      Sailing No: id F0001
      Sail Date: date
      Route: Skerry Isle|North Sound|Gull Point
      Vessel: Petrel|Marigold|Osprey
      Seats: 150..300
      Adults: 10..110
      Children: 0..40
      Adult Fare: 12..28
      Child Fare: 4..11
      Delay (min): 0..70
      Fuel Cost: 150..700
      Weather: Calm|Choppy|Fog|Gale
  questions: |
    ticket income on each route, grown-ups and kids together
    SELECT Route, SUM(Adults * Adult_Fare + Children * Child_Fare) FROM Sailings GROUP BY 1;
    How many cars did the Petrel carry in July 2026?
    SELECT SUM([cars]) FROM Sailings WHERE Vessel = 'Petrel' AND Sail_Date = '2026-07';
    霧か強風の日の遅れは平均何分？
    SELECT AVG(Delay_min) FROM Sailings WHERE Weather IN ('Fog', 'Gale');
    How full does each boat run, as a percentage of its seats?
    SELECT Vessel, 100.0 * SUM(Adults + Children) / SUM(Seats) FROM Sailings GROUP BY 1;
    crossings where the fares didn't even cover the diesel
    SELECT * FROM Sailings WHERE Adults * Adult_Fare + Children * Child_Fare < Fuel_Cost;
    乗客が一番多かった月はいつ？
    SELECT strftime('%Y-%m', Sail_Date), SUM(Adults + Children) FROM Sailings GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Which boats have been over half an hour late on more than five occasions?
    SELECT Vessel FROM Sailings WHERE Delay_min > 30 GROUP BY 1 HAVING COUNT(*) > 5;
    empty seats on F0007
    SELECT Seats - Adults - Children FROM Sailings WHERE Sailing_No = 'F0007';
    fuel spend per passenger on the Gull Point run, 2 decimals
    SELECT ROUND(SUM(Fuel_Cost) / SUM(Adults + Children), 2) FROM Sailings WHERE Route = 'Gull Point';
    average delay by captain
    SELECT [captain], AVG(Delay_min) FROM Sailings GROUP BY 1;
    オスプレイ号が最後に運航したのはいつですか
    SELECT MAX(Sail_Date) FROM Sailings WHERE Vessel = 'Osprey';
    On how many separate days did we sail in February 2026?
    SELECT COUNT(DISTINCT Sail_Date) FROM Sailings WHERE Sail_Date = '2026-02';
    count the trips that were bang on time
    SELECT COUNT(*) FROM Sailings WHERE Delay_min = 0;
- tables:
    walks:
      walk_id: id W001
      walk_date: date
      dog_id: ref dogs
      walker: Finn|Greta|Hugo|...
      km: 1.0..9.5
      mins: 20..120
      fee: 9..30
      kind: solo|group
      settled: yes|no
    dogs:
      dog_id: id D01
      dog: each Biscuit|Pepper|Moss|Juno|Rufus|...
      owner: Kay Ember|Lou Garnet|Vic Arden|...
      size: small|medium|large
      weight_kg: 3..50
      area: Hillside|Canal|Westfield
  questions: |
    まだ払ってない散歩代、飼い主ごとにいくら？
    SELECT owner, SUM(fee) FROM walks WHERE settled = 'no' GROUP BY 1;
    how many spaniels are on our books
    SELECT COUNT(*) FROM dogs WHERE [breed] = 'Spaniel';
    Who covered the most ground in October 2026, of the walkers?
    SELECT walker, SUM(km) FROM walks WHERE walk_date = '2026-10' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    + and the runner-up?
    SELECT walker, SUM(km) FROM walks WHERE walk_date = '2026-10' GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    what we make per hour on solo versus group outings
    SELECT kind, SUM(fee) / (SUM(mins) / 60) FROM walks GROUP BY 1;
    people with more than one dog
    SELECT owner FROM dogs GROUP BY 1 HAVING COUNT(*) > 1;
    体重が10キロから20キロのワンちゃんの名前
    SELECT dog FROM dogs WHERE weight_kg BETWEEN 10 AND 20;
    Show Greta's walks that went past 6 km or past 90 minutes
    SELECT * FROM walks WHERE walker = 'Greta' AND (km > 6 OR mins > 90);
    Which dogs has Hugo never taken out?
    SELECT dog FROM dogs WHERE dog_id NOT IN (SELECT dog_id FROM walks WHERE walker = 'Hugo');
    雨の日の散歩は何回あった？
    SELECT COUNT(*) FROM walks WHERE [天気] = '雨';
    whose dog is Pepper
    SELECT owner FROM dogs WHERE dog = 'Pepper';
    dogs that have clocked up 50 km or more in 2026
    SELECT dog FROM walks WHERE walk_date = '2026' GROUP BY 1 HAVING SUM(km) >= 50;
    Earnings from the big dogs outside Canal, paid or not
    SELECT SUM(fee) FROM walks WHERE size = 'large' AND area != 'Canal';
    month-over-month growth in the count, for every month
    NONE
- tables:
    Rounds:
      Round ID: id R0001
      Tee Date: date
      Golfer ID: ref Golfers
      Course: Lakes|Heath|Links
      Strokes: 68..115
      Green Fee: 20..85
      Buggy Fee: 0..30
      Balls Lost: 0..7
    Golfers:
      Golfer ID: id G001
      Golfer: each Ian Thorne|Meg Lacey|Raj Bellam|Sal Winter|Ted Amory|...
      Category: Full|Weekday|Junior|Visitor
      Handicap: 0..36
      Locker: Yes|No
      Subs (GBP): 0..1500
  questions: |
    Best net score ever on the Heath, strokes less handicap, and who shot it
    SELECT Golfer, Strokes - Handicap FROM Rounds WHERE Course = 'Heath' ORDER BY 2 ASC LIMIT 1;
    ビジターのプレー代、カート代も込みで合計いくら？
    SELECT SUM(Green_Fee + Buggy_Fee) FROM Rounds WHERE Category = 'Visitor';
    who has broken 80
    SELECT DISTINCT Golfer FROM Rounds WHERE Strokes < 80;
    Meg Lacey's average putts per round?
    SELECT AVG([putts]) FROM Rounds WHERE Golfer = 'Meg Lacey';
    weekday members caught playing on a Saturday or Sunday, names only
    SELECT DISTINCT Golfer FROM Rounds WHERE Category = 'Weekday' AND strftime('%w', Tee_Date) IN ('0', '6');
    ロストボールが1ラウンドあたり一番多いコースは？
    SELECT Course, AVG(Balls_Lost) FROM Rounds GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    membership income by category
    SELECT Category, SUM(Subs_GBP) FROM Golfers GROUP BY 1;
    How many players average under 90?
    SELECT COUNT(*) FROM (SELECT Golfer FROM Rounds GROUP BY 1 HAVING AVG(Strokes) < 90);
    which full members joined the club before 2026
    SELECT Golfer FROM Golfers WHERE Category = 'Full' AND [joined] < '2026';
    What's the gap in average score, Links minus Lakes?
    SELECT AVG(CASE WHEN Course = 'Links' THEN Strokes END) - AVG(CASE WHEN Course = 'Lakes' THEN Strokes END) FROM Rounds;
    ロッカーを持ってるのに2026年は一度も回ってない人
    SELECT Golfer FROM Golfers WHERE Locker = 'Yes' AND Golfer_ID NOT IN (SELECT Golfer_ID FROM Rounds WHERE Tee_Date = '2026');
    tee sheet for 14 June 2026
    SELECT * FROM Rounds WHERE Tee_Date = '2026-06-14';
    Has anybody's green fee spend for 2026 come to more than their subs? Who?
    SELECT Golfer FROM Rounds WHERE Tee_Date = '2026' GROUP BY 1 HAVING SUM(Green_Fee) > Subs_GBP;
- tables:
    credit_purchases:
      order_id: id O001
      learner_id: ref learners
      bought_on: date
      credits: 5..50
      price_per_credit: 8..20
      promo_pct: 0..30
    classes:
      class_id: id C001
      learner_id: ref learners
      held_on: date
      tutor: Ines|Jun|Klaus|...
      language: Spanish|Korean|German|French
      stars: 1..5
    learners:
      learner_id: id L001
      learner: each Pia Storm|Rex Doyle|Uma Field|Val Cortes|Wes Linden|...
      level: Beginner|Intermediate|Advanced
      country: Canada|Ireland|India|Brazil
  questions: |
    Net sales after promos by country
    SELECT country, SUM(amount * (1 - promo_pct / 100.0)) FROM credit_purchases GROUP BY 1;
    評価の平均が4を下回っている講師は？
    SELECT tutor FROM classes GROUP BY 1 HAVING AVG(stars) < 4;
    how much did we give away in promotions in Q1 2026
    SELECT SUM(amount * promo_pct / 100.0) FROM credit_purchases WHERE bought_on BETWEEN '2026-01' AND '2026-03';
    total minutes of Korean that Jun has taught
    SELECT SUM([minutes]) FROM classes WHERE tutor = 'Jun' AND language = 'Korean';
    Who signed up but never bought anything?
    SELECT learner FROM learners WHERE learner_id NOT IN (SELECT learner_id FROM credit_purchases);
    ドイツ語を受けたことがある初級の生徒は何人？
    SELECT COUNT(DISTINCT learner_id) FROM classes WHERE language = 'German' AND level = 'Beginner';
    students studying two or more languages
    SELECT learner FROM classes GROUP BY 1 HAVING COUNT(DISTINCT language) >= 2;
    When did Rex Doyle last top up?
    SELECT MAX(bought_on) FROM credit_purchases WHERE learner = 'Rex Doyle';
    + and his latest class?
    SELECT MAX(held_on) FROM classes WHERE learner = 'Rex Doyle';
    orders with more credits than the average order
    SELECT * FROM credit_purchases WHERE credits > (SELECT AVG(credits) FROM credit_purchases);
    What proportion of Ines's sessions got top marks, in percent?
    SELECT 100.0 * SUM(CASE WHEN stars = 5 THEN 1 ELSE 0 END) / COUNT(*) FROM classes WHERE tutor = 'Ines';
    支払い方法別のクレジット購入数が知りたい
    SELECT [支払い方法], SUM(credits) FROM credit_purchases GROUP BY 1;
    our advanced people in Canada or Ireland
    SELECT learner FROM learners WHERE level = 'Advanced' AND country IN ('Canada', 'Ireland');
- tables:
    Callouts:
      Job No: id J001
      Reported: date
      Attended: date
      Engineer ID: ref Engineers
      Cust ID: ref Customers
      Appliance: Washer|Fridge|Oven|Dishwasher
      Labour Hrs: 0.5..5.0
      Callout Fee: 35..80
      Outcome: Fixed|Return visit|Beyond repair
    Parts Used:
      Line No: id U001
      Job No: ref Callouts
      Part: Pump|Thermostat|Door seal|Element|...
      Qty: 1..4
      Unit Price: 8..120
    Engineers:
      Engineer ID: id E1
      Engineer: each Walt|Yasmin|Boris|...
      Hourly Charge: 40..70
    Customers:
      Cust ID: id C001
      Customer: each Mrs Oakes|Mr Trent|Ms Iqbal|Mr Galt|Mrs Penrose|...
      Cover Plan: None|Basic|Premium
  questions: |
    How many days does a premium customer wait for us to turn up, on average?
    SELECT AVG(DATEDIFF(Attended, Reported)) FROM Callouts WHERE Cover_Plan = 'Premium';
    thermostats left on the shelf?
    SELECT [stock] FROM Parts_Used WHERE Part = 'Thermostat';
    what each engineer billed for time plus the callout, parts aside
    SELECT Engineer, SUM(Labour_Hrs * Hourly_Charge + Callout_Fee) FROM Callouts GROUP BY 1;
    洗濯機の修理に使った部品代の合計は？
    SELECT SUM(amount) FROM Parts_Used WHERE Appliance = 'Washer';
    job numbers where the spares came to over 200
    SELECT Job_No FROM Parts_Used GROUP BY 1 HAVING SUM(amount) > 200;
    Which jobs needed no parts at all? Numbers are enough
    SELECT Job_No FROM Callouts WHERE Job_No NOT IN (SELECT Job_No FROM Parts_Used);
    直らなかった冷蔵庫の案件を全部見せて
    SELECT * FROM Callouts WHERE Appliance = 'Fridge' AND Outcome != 'Fixed';
    the three spares we fit most of
    SELECT Part, SUM(Qty) FROM Parts_Used GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    who's got the best fix rate
    SELECT Engineer, 100.0 * SUM(CASE WHEN Outcome = 'Fixed' THEN 1 ELSE 0 END) / COUNT(*) FROM Callouts GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    How old are the ovens we write off, on average?
    SELECT AVG([appliance age]) FROM Callouts WHERE Appliance = 'Oven' AND Outcome = 'Beyond repair';
    保証プランに入ってないお客様は何人ですか
    SELECT COUNT(*) FROM Customers WHERE Cover_Plan = 'None';
    uncovered customers who rang in a fault three or more times in 2026, I want to pitch them a plan
    SELECT Customer FROM Callouts WHERE Cover_Plan = 'None' AND Reported = '2026' GROUP BY 1 HAVING COUNT(*) >= 3;
    What's Yasmin charged out at?
    SELECT Hourly_Charge FROM Engineers WHERE Engineer = 'Yasmin';
- tables:
    screenings:
      show_id: id S0001
      show_date: date
      film_id: ref films
      screen: Main|Studio|Balcony
      slot: Matinee|Evening|Late
      tickets_sold: 5..160
      capacity: 160..220
      ticket_price: 6..14
      snack_sales: 20..900
    films:
      film_id: id F01
      title: each Paper Moons|The Salt Road|Robot Picnic|Cellar Door Nine|Uncle Otter|...
      genre: Drama|Comedy|Horror|Animation
      runtime_min: 80..170
      distributor_pct: 30..60
      released: date
  questions: |
    box office top five
    SELECT title, SUM(tickets_sold * ticket_price) FROM screenings GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    + same but what we keep after the distributor's cut
    SELECT title, SUM(tickets_sold * ticket_price * (1 - distributor_pct / 100.0)) FROM screenings GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    2時間を超える映画はどれ？
    SELECT title FROM films WHERE runtime_min > 120;
    Popcorn and drinks spend per head, by genre
    SELECT genre, SUM(snack_sales) / SUM(tickets_sold) FROM screenings GROUP BY 1;
    How many of the Robot Picnic tickets were sold online?
    SELECT SUM([online tickets]) FROM screenings WHERE title = 'Robot Picnic';
    late shows that were less than a quarter full
    SELECT * FROM screenings WHERE slot = 'Late' AND tickets_sold < capacity * 0.25;
    ホラーはコメディより動員が何人多い？
    SELECT SUM(CASE WHEN genre = 'Horror' THEN tickets_sold END) - SUM(CASE WHEN genre = 'Comedy' THEN tickets_sold END) FROM screenings;
    which pictures have pulled in a thousand people or more
    SELECT title FROM screenings GROUP BY 1 HAVING SUM(tickets_sold) >= 1000;
    who directed The Salt Road
    SELECT [director] FROM films WHERE title = 'The Salt Road';
    Any 2026 releases we've never put on in the Main?
    SELECT title FROM films WHERE released = '2026' AND film_id NOT IN (SELECT film_id FROM screenings WHERE screen = 'Main');
    売店の売上が一番よかった日はいつ？
    SELECT show_date, SUM(snack_sales) FROM screenings GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    average audience at a matinee, nearest whole number
    SELECT ROUND(AVG(tickets_sold), 0) FROM screenings WHERE slot = 'Matinee';
- tables:
    Rentals:
      Slip: id SK001
      Out Date: date
      Kit Code: ref Kit
      Guest: Lars Moen|Eva Brandt|Chris Yule|...
      Sets: 1..5
      Days: 1..10
      Deposit: 20..200
      Insured: Y|N
      Condition Back: Fine|Scratched|Broken|Lost
    Kit:
      Kit Code: id K01
      Item: each Carving skis|Snowboard|Boots|Sledge|...
      Range: Adult|Junior
      Day Rate: 5..45
      Units Owned: 10..120
      Replacement Value: 60..700
  questions: |
    スノボは1日いくら？
    SELECT Day_Rate FROM Kit WHERE Item = 'Snowboard';
    What would it cost to replace every bit of gear we own?
    SELECT SUM(Units_Owned * Replacement_Value) FROM Kit;
    January 2026 hire income per item, remember the rate is per set per day
    SELECT Item, SUM(amount * Sets) FROM Rentals WHERE Out_Date = '2026-01' GROUP BY 1;
    Who wrecked or lost something without being insured?
    SELECT DISTINCT Guest FROM Rentals WHERE Condition_Back IN ('Broken', 'Lost') AND Insured = 'N';
    most requested boot size
    SELECT [boot size], COUNT(*) FROM Rentals WHERE Item = 'Boots' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    子ども用のレンタルで保険をつけた割合は何パーセント？
    SELECT 100.0 * SUM(CASE WHEN Insured = 'Y' THEN 1 ELSE 0 END) / COUNT(*) FROM Rentals WHERE Range = 'Junior';
    slips for a week or longer with under 50 put down
    SELECT * FROM Rentals WHERE Days >= 7 AND Deposit < 50;
    How many guests have taken more than ten sets between all their visits?
    SELECT COUNT(*) FROM (SELECT Guest FROM Rentals GROUP BY 1 HAVING SUM(Sets) > 10);
    which item goes out least often
    SELECT Item, COUNT(*) FROM Rentals GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    Break down rentals by guest nationality for me
    SELECT [nationality], COUNT(*) FROM Rentals GROUP BY 1;
    そりの貸出は平均何日間？
    SELECT AVG(Days) FROM Rentals WHERE Item = 'Sledge';
    number of hires that came back less than perfect or not at all, per range
    SELECT Range, COUNT(*) FROM Rentals WHERE Condition_Back != 'Fine' GROUP BY 1;
    deposits taken from 20 to 31 December 2025
    SELECT SUM(Deposit) FROM Rentals WHERE Out_Date BETWEEN '2025-12-20' AND '2025-12-31';
- tables:
    Spa Vouchers:
      Voucher Code: id GV-001
      Sold On: date
      Expiry: date
      Buyer: Tess Wilde|Gus Harlow|Nia Brook|...
      Treatment: Massage|Facial|Sauna day|Manicure
      Face Value: 50..250
      Price Paid: 40..230
      Amount Used: 0..50
      Channel: Web|Front desk|Phone
      Gift Boxed: Yes|No
      Status: Unused|Part used|Redeemed|Expired|Refunded
  questions: |
    Which therapist has handled the most massage vouchers?
    SELECT [therapist], COUNT(*) FROM Spa_Vouchers WHERE Treatment = 'Massage' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    balance left on the live ones, i.e. untouched or partly spent
    SELECT SUM(Face_Value - Amount_Used) FROM Spa_Vouchers WHERE Status IN ('Unused', 'Part used');
    + how much of that lapses in December 2026
    SELECT SUM(Face_Value - Amount_Used) FROM Spa_Vouchers WHERE Status IN ('Unused', 'Part used') AND Expiry = '2026-12';
    額面より安く売った券は何枚ある？
    SELECT COUNT(*) FROM Spa_Vouchers WHERE Price_Paid < Face_Value;
    Money taken online for each treatment, skip refunds
    SELECT Treatment, SUM(Price_Paid) FROM Spa_Vouchers WHERE Channel = 'Web' AND Status != 'Refunded' GROUP BY 1;
    how many days is GV-012 valid for, from sale
    SELECT DATEDIFF(Expiry, Sold_On) FROM Spa_Vouchers WHERE Voucher_Code = 'GV-012';
    リピーター、つまり2回以上買ってくれた人を教えて
    SELECT Buyer FROM Spa_Vouchers GROUP BY 1 HAVING COUNT(*) >= 2;
    How many months saw sales top 2000? Count everything
    SELECT COUNT(*) FROM (SELECT strftime('%Y-%m', Sold_On) FROM Spa_Vouchers GROUP BY 1 HAVING SUM(Price_Paid) > 2000);
    facials that were either boxed or ordered over the phone
    SELECT * FROM Spa_Vouchers WHERE Treatment = 'Facial' AND (Gift_Boxed = 'Yes' OR Channel = 'Phone');
    vouchers that were cashed in during August 2026
    SELECT * FROM Spa_Vouchers WHERE [date cashed in] = '2026-08';
    販売経路ごとの枚数の構成比は？
    SELECT Channel, 100.0 * COUNT(*) / SUM(COUNT(*)) OVER () FROM Spa_Vouchers GROUP BY 1;
    On average, what has each buyer spent with us in all?
    SELECT SUM(Price_Paid) / COUNT(DISTINCT Buyer) FROM Spa_Vouchers;
    everything Nia Brook has bought, newest first
    SELECT * FROM Spa_Vouchers WHERE Buyer = 'Nia Brook' ORDER BY Sold_On DESC;
- tables:
    loans:
      loan_no: id L0001
      card_no: ref borrowers
      book_id: ref books
      borrowed: date
      due_back: date
      returned: date?
      renewals: 0..3
      fine: 0..9
    borrowers:
      card_no: id C001
      borrower: each Wyn Ellis|Dot Mercer|Kofi Lane|Liv Sandry|Milo Patch|...
      card_type: Adult|Child|Senior
      home_branch: Central|Eastgate|Mobile
    books:
      book_id: id B001
      title: each Winter Orchard|Tin Kings|A Map of Rain|Small Atoms|One Pot Suppers|...
      author: R Ashby|M Okafor|L Denholm|...
      section: Fiction|History|Science|Cookery
      copies: 1..8
  questions: |
    What's still out? Title and who has it
    SELECT title, borrower FROM loans WHERE returned IS NULL;
    一番よく借りられている作家は？
    SELECT author, COUNT(*) FROM loans GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    how many volumes do we hold in history and science combined
    SELECT SUM(copies) FROM books WHERE section IN ('History', 'Science');
    cookbooks published after 2015
    SELECT title FROM books WHERE section = 'Cookery' AND [published] > 2015;
    Readers who brought something back more than two weeks late
    SELECT DISTINCT borrower FROM loans WHERE DATEDIFF(returned, due_back) > 14;
    who has racked up over 20 in penalties, kids excepted
    SELECT borrower FROM loans WHERE card_type != 'Child' GROUP BY 1 HAVING SUM(fine) > 20;
    2025年にも2026年にも本を借りた人は？
    SELECT borrower FROM loans WHERE borrowed = '2025' INTERSECT SELECT borrower FROM loans WHERE borrowed = '2026';
    We're weeding the shelves. Which novels haven't gone out since the start of 2026?
    SELECT title FROM books WHERE section = 'Fiction' AND book_id NOT IN (SELECT book_id FROM loans WHERE borrowed >= '2026');
    how long do pensioners hang on to a book on average
    SELECT AVG(DATEDIFF(returned, borrowed)) FROM loans WHERE card_type = 'Senior';
    歴史の本で予約待ちの人数が多い順に見たい
    SELECT title, [予約待ちの人数] FROM books WHERE section = 'History' ORDER BY 2 DESC;
    cardholders per branch
    SELECT home_branch, COUNT(*) FROM borrowers GROUP BY 1;
    What percentage of Eastgate readers' loans were extended at least once?
    SELECT 100.0 * SUM(CASE WHEN renewals >= 1 THEN 1 ELSE 0 END) / COUNT(*) FROM loans WHERE home_branch = 'Eastgate';
    number of different titles Kofi Lane has taken home
    SELECT COUNT(DISTINCT title) FROM loans WHERE borrower = 'Kofi Lane';
    Any insights?
    NONE
- tables:
    Cleans:
      Clean No: id CL001
      Date: date
      Home ID: ref Homes
      Cleaner: Rosa|Dina|Pavel|...
      Type: Regular|Deep|Oven|Windows
      Quoted Hrs: 1.5..6.0
      Worked Hrs: 1.0..8.0
      Charge per Hr: 19..30
      Wage per Hr: 11..16
      Complaint: Yes|No
    Homes:
      Home ID: id H01
      Household: each Ashworth|Banerjee|Coles|...
      Bedrooms: 1..6
      Pets: Yes|No
      District: Northside|Quay|Greenway
      Yearly Budget: 300..3000
  questions: |
    our margin over wages on each kind of clean, using hours worked
    SELECT Type, SUM((Charge_per_Hr - Wage_per_Hr) * Worked_Hrs) FROM Cleans GROUP BY 1;
    ペットがいて寝室が4つ以上あるお宅は？
    SELECT Household FROM Homes WHERE Pets = 'Yes' AND Bedrooms >= 4;
    What do we owe Dina for November 2026?
    SELECT SUM(Worked_Hrs * Wage_per_Hr) FROM Cleans WHERE Cleaner = 'Dina' AND Date = '2026-11';
    + Pavel?
    SELECT SUM(Worked_Hrs * Wage_per_Hr) FROM Cleans WHERE Cleaner = 'Pavel' AND Date = '2026-11';
    what did supplies cost us on oven jobs
    SELECT SUM([supplies cost]) FROM Cleans WHERE Type = 'Oven';
    Families whose 2026 bills, on hours worked, have blown their budget
    SELECT Household FROM Cleans WHERE Date = '2026' GROUP BY 1 HAVING SUM(Worked_Hrs * Charge_per_Hr) > Yearly_Budget;
    クレームが一番多いスタッフは誰ですか
    SELECT Cleaner, COUNT(*) FROM Cleans WHERE Complaint = 'Yes' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    jobs in Quay that took longer than we estimated or left the customer complaining
    SELECT * FROM Cleans WHERE District = 'Quay' AND (Worked_Hrs > Quoted_Hrs OR Complaint = 'Yes');
    Which homes have never had a deep clean?
    SELECT Household FROM Homes WHERE Home_ID NOT IN (SELECT Home_ID FROM Cleans WHERE Type = 'Deep');
    average floor area of the houses in Greenway
    SELECT AVG([floor area]) FROM Homes WHERE District = 'Greenway';
    窓掃除は1回平均何時間かかってる？
    SELECT AVG(Worked_Hrs) FROM Cleans WHERE Type = 'Windows';
    last time we went to each household
    SELECT Household, MAX(Date) FROM Cleans GROUP BY 1;
    Ratio of real to estimated hours for every cleaner, thanks
    SELECT Cleaner, SUM(Worked_Hrs) / SUM(Quoted_Hrs) FROM Cleans GROUP BY 1;
- tables:
    airport_parking:
      res_no: id PR0001
      arrive_dt: date
      leave_dt: date
      traveller: Abe Norris|Cat Lindo|Eli Shaw|...
      car_park: Long Stay|Short Stay|Valet
      terminal: T1|T2|T3
      days_billed: 1..21
      daily_rate: 6..35
      booking_fee: 0..5
      refund_amt: 0..40
      source: Direct|Airline|Comparison site
      ev_charge: Y|N
  questions: |
    Bottom line per car park, that's parking plus booking fees less refunds
    SELECT car_park, SUM(amount + booking_fee - refund_amt) FROM airport_parking GROUP BY 1;
    2026年12月24日に入庫する車は何台？
    SELECT COUNT(*) FROM airport_parking WHERE arrive_dt = '2026-12-24';
    Abe Norris's number plate
    SELECT [number plate] FROM airport_parking WHERE traveller = 'Abe Norris';
    stays where the car was here for more days than we charged
    SELECT * FROM airport_parking WHERE DATEDIFF(leave_dt, arrive_dt) > days_billed;
    What share of parking charges comes through third parties, so anything not direct?
    SELECT 100.0 * SUM(CASE WHEN source != 'Direct' THEN amount END) / SUM(amount) FROM airport_parking;
    バレーを使った人で、充電も頼んだのは誰？
    SELECT DISTINCT traveller FROM airport_parking WHERE car_park = 'Valet' AND ev_charge = 'Y';
    frequent flyers, I mean people billed 30+ days overall
    SELECT traveller FROM airport_parking GROUP BY 1 HAVING SUM(days_billed) >= 30;
    which reservation got the second largest refund
    SELECT res_no, refund_amt FROM airport_parking ORDER BY refund_amt DESC LIMIT 1 OFFSET 1;
    How much commission went to the comparison sites?
    SELECT SUM([commission]) FROM airport_parking WHERE source = 'Comparison site';
    cars leaving each month in 2026, terminal 2 only
    SELECT strftime('%Y-%m', leave_dt), COUNT(*) FROM airport_parking WHERE leave_dt = '2026' AND terminal = 'T2' GROUP BY 1;
    長期駐車場の1日料金、最安と最高は？
    SELECT MIN(daily_rate), MAX(daily_rate) FROM airport_parking WHERE car_park = 'Long Stay';
    Travellers who have parked with us but never used valet
    SELECT traveller FROM airport_parking EXCEPT SELECT traveller FROM airport_parking WHERE car_park = 'Valet';
    do we get many Monday arrivals? give me the count
    SELECT COUNT(*) FROM airport_parking WHERE strftime('%w', arrive_dt) = '1';
- tables:
    Departures:
      Dep No: id D001
      Day: date
      Tour Code: ref Tours
      Guide Code: ref Guides
      Booked: 8..25
      Turned Up: 2..25
      Tips (EUR): 0..90
      Sold Via: Website|Kiosk|Reseller
      Commission %: 0..25
    Tours:
      Tour Code: id T1
      Tour: each Ghost Walk|Street Art|Castle Walls|Tapas Trail|...
      Ticket (EUR): 12..55
      Distance (km): 1.5..8.0
      Step Free: Yes|No
    Guides:
      Guide Code: id G1
      Guide: each Marta|Nils|Oona|...
      Fee per Tour: 40..95
  questions: |
    予約したのに来なかった人数をツアー別に
    SELECT Tour, SUM(Booked - Turned_Up) FROM Departures GROUP BY 1;
    Which guides speak French?
    SELECT Guide FROM Guides WHERE [language] = 'French';
    what did resellers take off us in commission, on places booked
    SELECT SUM(Booked * Ticket_EUR * Commission_pct / 100.0) FROM Departures WHERE Sold_Via = 'Reseller';
    Nils's earnings for July 2026, fee and gratuities together
    SELECT SUM(Fee_per_Tour + Tips_EUR) FROM Departures WHERE Guide = 'Nils' AND Day = '2026-07';
    I've got a wheelchair user asking. What do we have with no steps under 4 km?
    SELECT Tour FROM Tours WHERE Step_Free = 'Yes' AND Distance_km < 4;
    + cheapest of those
    SELECT Tour, Ticket_EUR FROM Tours WHERE Step_Free = 'Yes' AND Distance_km < 4 ORDER BY Ticket_EUR ASC LIMIT 1;
    who gets tipped best per person who shows up
    SELECT Guide, SUM(Tips_EUR) / SUM(Turned_Up) FROM Departures GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    How many times did everybody show?
    SELECT COUNT(*) FROM Departures WHERE Turned_Up = Booked;
    walks that attract fewer than 10 attendees on average
    SELECT Tour FROM Departures GROUP BY 1 HAVING AVG(Turned_Up) < 10;
    ゴーストウォークに参加した子どもは何人？
    SELECT SUM([子どもの人数]) FROM Departures WHERE Tour = 'Ghost Walk';
    who has yet to lead the Tapas Trail
    SELECT Guide FROM Guides WHERE Guide_Code NOT IN (SELECT Guide_Code FROM Departures WHERE Tour = 'Tapas Trail');
    Were bookings up in August 2026 on July? Give me the difference in places
    SELECT SUM(CASE WHEN Day = '2026-08' THEN Booked END) - SUM(CASE WHEN Day = '2026-07' THEN Booked END) FROM Departures;
- tables:
    enrolments:
      enrol_id: id E001
      course_id: ref courses
      student: Fay Orr|Gil Stanton|Hana Reed|...
      signed_up: date
      clay_kg: 1..20
      firing_fee: 0..35
      paid: 0..260
      place: Confirmed|Waitlist|Withdrawn
    courses:
      course_id: id C01
      course: each Wheel Basics|Raku Weekend|Glaze Lab|Kids Clay|...
      instructor: Bram|Celia|Theo
      starts: date
      weeks: 1..12
      course_fee: 60..260
      max_places: 6..16
  questions: |
    Which classes are oversubscribed if you count confirmed and waiting list?
    SELECT course FROM enrolments WHERE place IN ('Confirmed', 'Waitlist') GROUP BY 1 HAVING COUNT(*) > max_places;
    キャンセル待ちの人を申し込みが早い順に、名前と講座だけ
    SELECT student, course FROM enrolments WHERE place = 'Waitlist' ORDER BY signed_up ASC;
    Hana Reed's outstanding balance, tuition and kiln charges both
    SELECT SUM(course_fee + firing_fee - paid) FROM enrolments WHERE student = 'Hana Reed';
    how many pots cracked in Raku Weekend
    SELECT SUM([pots cracked]) FROM enrolments WHERE course = 'Raku Weekend';
    what's Celia teaching and when does it begin
    SELECT course, starts FROM courses WHERE instructor = 'Celia';
    Tutor with the highest drop-out rate
    SELECT instructor, 100.0 * SUM(CASE WHEN place = 'Withdrawn' THEN 1 ELSE 0 END) / COUNT(*) FROM enrolments GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    粘土を合計100キロ以上使った講座は？
    SELECT course FROM enrolments GROUP BY 1 HAVING SUM(clay_kg) >= 100;
    If every seat sold, what would the courses starting in 2026 bring in?
    SELECT SUM(course_fee * max_places) FROM courses WHERE starts = '2026';
    people who registered after their class had already kicked off
    SELECT DISTINCT student FROM enrolments WHERE signed_up > starts;
    why did Gil Stanton pull out
    SELECT [withdrawal reason] FROM enrolments WHERE student = 'Gil Stanton' AND place = 'Withdrawn';
    1週あたりの受講料を講座ごとに出してください
    SELECT course, course_fee / weeks FROM courses;
    Is any course without a single confirmed student?
    SELECT course FROM courses WHERE course_id NOT IN (SELECT course_id FROM enrolments WHERE place = 'Confirmed');
    cash in so far for Wheel Basics and Glaze Lab together
    SELECT SUM(paid) FROM enrolments WHERE course IN ('Wheel Basics', 'Glaze Lab');
    + Draft a note to the team about this
    NONE
- tables:
    Alterations:
      Tag: id AL001
      Taken In: date
      Needed By: date
      Client: Mrs Vane|Mr Osei|Miss Kerr|...
      Garment: Trousers|Jacket|Wedding dress|Skirt|Curtains
      Work: Hem|Zip|Resize|Reline
      Sewer: Agnes|Bilal|Chen
      Est Mins: 15..240
      Mins Spent: 10..300
      Price: 20..280
      Prepaid: 0..20
      Progress: Not started|Pinned|Sewing|Finished
  questions: |
    what's wanted by 10 December 2026 and isn't done yet
    SELECT * FROM Alterations WHERE Needed_By <= '2026-12-10' AND Progress != 'Finished';
    ズボンの裾上げは平均いくらもらってる？
    SELECT AVG(Price) FROM Alterations WHERE Garment = 'Trousers' AND Work = 'Hem';
    Estimated hours of untouched work sitting with each of the team
    SELECT Sewer, SUM(Est_Mins) / 60 FROM Alterations WHERE Progress = 'Not started' GROUP BY 1;
    how many silk pieces has Agnes worked on
    SELECT COUNT(*) FROM Alterations WHERE Sewer = 'Agnes' AND [fabric] = 'Silk';
    Which sort of work pays best per hour we really put in?
    SELECT Work, SUM(Price) / (SUM(Mins_Spent) / 60) FROM Alterations GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    tags that took over twice as long as we reckoned
    SELECT Tag FROM Alterations WHERE Mins_Spent > Est_Mins * 2;
    + just the bridal ones
    SELECT Tag FROM Alterations WHERE Mins_Spent > Est_Mins * 2 AND Garment = 'Wedding dress';
    仕上がった分の残金、前払いを引くと全部でいくら？
    SELECT SUM(Price - Prepaid) FROM Alterations WHERE Progress = 'Finished';
    Count of rush jobs, where they gave us three days or less
    SELECT COUNT(*) FROM Alterations WHERE DATEDIFF(Needed_By, Taken_In) <= 3;
    customers worth over 600 to us, not counting curtains
    SELECT Client FROM Alterations WHERE Garment != 'Curtains' GROUP BY 1 HAVING SUM(Price) > 600;
    ジャケットの試着日はいつになってる？
    SELECT [試着日] FROM Alterations WHERE Garment = 'Jacket';
    The oldest thing on Bilal's pile that he hasn't finished
    SELECT * FROM Alterations WHERE Sewer = 'Bilal' AND Progress != 'Finished' ORDER BY Taken_In ASC LIMIT 1;
    zips per year
    SELECT strftime('%Y', Taken_In), COUNT(*) FROM Alterations WHERE Work = 'Zip' GROUP BY 1;
- tables:
    Moorings:
      Stay ID: id M001
      Boat ID: ref Boats
      Berth ID: ref Berths
      Arrived: date
      Nights: 1..30
      Power (kWh): 0..200
      Tariff per kWh: 0.2..0.5
      Bill Status: Paid|Invoiced|Overdue|Waived
    Boats:
      Boat ID: id B01
      Boat: each Sea Wren|Halcyon|Blue Tern|Driftwood|Merry Gull|...
      Skipper: Jon Reeve|Ana Costa|Pim Daal|...
      Length (m): 5..22
      Kind: Sail|Motor|Catamaran
    Berths:
      Berth ID: id P01
      Berth: each Anchor 1|Beacon 2|Capstan 3|...
      Pontoon: East|West|Outer
      Nightly Fee: 18..85
      Max Length (m): 8..24
  questions: |
    Who still owes us and how much, berth and electric combined?
    SELECT Skipper, SUM(amount + Power_kWh * Tariff_per_kWh) FROM Moorings WHERE Bill_Status IN ('Invoiced', 'Overdue') GROUP BY 1;
    boats we've put in a spot too short for them
    SELECT DISTINCT Boat FROM Moorings WHERE Length_m > Max_Length_m;
    東の桟橋で一番安いバースはどこ？
    SELECT Berth, Nightly_Fee FROM Berths WHERE Pontoon = 'East' ORDER BY Nightly_Fee ASC LIMIT 1;
    how deep is the water at Beacon 2
    SELECT [water depth] FROM Berths WHERE Berth = 'Beacon 2';
    electricity used per night for each type of craft
    SELECT Kind, SUM(Power_kWh) / SUM(Nights) FROM Moorings GROUP BY 1;
    Which spaces had no arrivals from June through August 2026?
    SELECT Berth FROM Berths WHERE Berth_ID NOT IN (SELECT Berth_ID FROM Moorings WHERE Arrived BETWEEN '2026-06' AND '2026-08');
    通算で60泊を超えた船は何隻？
    SELECT COUNT(*) FROM (SELECT Boat FROM Moorings GROUP BY 1 HAVING SUM(Nights) > 60);
    value of the berthing charges we let people off
    SELECT SUM(amount) FROM Moorings WHERE Bill_Status = 'Waived';
    Longest one-off stay by a catamaran, which boat and how many nights?
    SELECT Boat, Nights FROM Moorings WHERE Kind = 'Catamaran' ORDER BY Nights DESC LIMIT 1;
    vessels longer than the average one on our register
    SELECT Boat FROM Boats WHERE Length_m > (SELECT AVG(Length_m) FROM Boats);
    ハルシオン号の船長は？
    SELECT Skipper FROM Boats WHERE Boat = 'Halcyon';
    List the motor boats by home port
    SELECT [home port], Boat FROM Boats WHERE Kind = 'Motor' ORDER BY 1 ASC;
    each pontoon's slice of nightly fee income in %, whatever the bill status
    SELECT Pontoon, 100.0 * SUM(amount) / SUM(SUM(amount)) OVER () FROM Moorings GROUP BY 1;
- tables:
    shoots:
      shoot_no: id S001
      shoot_date: date
      delivered_date: date
      family: Alder|Brandon|Castell|...
      occasion: Newborn|Graduation|Birthday|Engagement
      photographer: Iris|Max|Suki
      setting: Studio|Outdoor
      sitting_fee: 50..250
      shots_taken: 80..500
      shots_kept: 15..80
    keepsake_orders:
      line_id: id K001
      shoot_no: ref shoots
      product: Album|Canvas|Frame|Digital set
      qty: 1..6
      sell_price: 45..220
      lab_cost: 5..44
  questions: |
    売れ筋の商品を個数で上位2つ
    SELECT product, SUM(qty) FROM keepsake_orders GROUP BY 1 ORDER BY 2 DESC LIMIT 2;
    What do we clear on canvases after paying the lab?
    SELECT SUM((sell_price - lab_cost) * qty) FROM keepsake_orders WHERE product = 'Canvas';
    who's slowest at getting the pictures to the client, on average
    SELECT photographer, AVG(DATEDIFF(delivered_date, shoot_date)) FROM shoots GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    editing hours Suki put into baby sessions
    SELECT SUM([editing hours]) FROM shoots WHERE photographer = 'Suki' AND occasion = 'Newborn';
    Sessions that led to no orders whatsoever
    SELECT * FROM shoots WHERE shoot_no NOT IN (SELECT shoot_no FROM keepsake_orders);
    keeper rate in percent, indoors against outdoors
    SELECT setting, 100.0 * SUM(shots_kept) / SUM(shots_taken) FROM shoots GROUP BY 1;
    卒業の撮影、2026年3月の撮影料は合計いくらでしたか
    SELECT SUM(sitting_fee) FROM shoots WHERE occasion = 'Graduation' AND shoot_date = '2026-03';
    Which families have bought over 1500 worth of products?
    SELECT family FROM keepsake_orders GROUP BY 1 HAVING SUM(amount) > 1500;
    + how many is that
    SELECT COUNT(*) FROM (SELECT family FROM keepsake_orders GROUP BY 1 HAVING SUM(amount) > 1500);
    among sessions that ordered something, average product spend per session
    SELECT SUM(amount) / COUNT(DISTINCT shoot_no) FROM keepsake_orders;
    フレームの色別に売れた数を出して
    SELECT [色], SUM(qty) FROM keepsake_orders WHERE product = 'Frame' GROUP BY 1;
    who photographed the Brandons
    SELECT DISTINCT photographer FROM shoots WHERE family = 'Brandon';
    Max's sittings that were outside or cost under 100, all the details please
    SELECT * FROM shoots WHERE photographer = 'Max' AND (setting = 'Outdoor' OR sitting_fee < 100);
