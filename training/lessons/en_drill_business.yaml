# Model-written and model-labelled, on invented data.
- tables:
    outings:
      Slip: id S-001
      Day: date
      Craft No: ref craft
      Attendant No: ref attendants
      Party Size: 1..6
      Minutes Out: 30..300
      Outcome: returned|on water|cancelled|no-show
    craft:
      Craft No: id K01
      Craft Name: each Otter|Heron|Dipper|Teal|Moorhen|Grebe|...
      Kind: kayak|canoe|rowing boat|pedalo
      Hourly Rate: 8..30
      Weight (kg): 18..140
      Year Built: 2004..2025
    attendants:
      Attendant No: id A1
      Attendant: each Nia|Colm|Petra|Jonah|Suki|...
      Jetty: North|Mill|Island
      Monthly Wage: 900..2400
      Standing: employed|left
  questions: |
    how many trips did each landing stage handle?
    SELECT Jetty, COUNT(*) FROM outings GROUP BY 1;
    What's the monthly payroll for the people still with us?
    SELECT SUM(Monthly_Wage) FROM attendants WHERE Standing = 'employed';
    wage bill per jetty
    SELECT Jetty, SUM(Monthly_Wage) FROM attendants GROUP BY 1;
    Which is our heaviest boat? Need to know before we lift them out tomorrow
    SELECT Craft_Name, Weight_kg FROM craft ORDER BY 2 DESC LIMIT 1;
    hours afloat for the canoes in July 2026
    SELECT SUM(Minutes_Out) / 60 FROM outings WHERE Kind = 'canoe' AND Day = '2026-07';
    what did the canoes earn us in July 2026
    SELECT SUM(Minutes_Out / 60 * Hourly_Rate) FROM outings WHERE Kind = 'canoe' AND Day = '2026-07';
    What share of kayak trips capsized?
    SELECT 100.0 * SUM(CASE WHEN [capsized] = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM outings WHERE Kind = 'kayak';
    how many people are out there right now
    SELECT SUM(Party_Size) FROM outings WHERE Outcome = 'on water';
    Count the bookings that fell through, whether they rang to cancel or just never came.
    SELECT COUNT(*) FROM outings WHERE Outcome IN ('cancelled', 'no-show');
    boats that have clocked up more than 85 hours
    SELECT Craft_Name FROM outings GROUP BY 1 HAVING SUM(Minutes_Out) / 60 > 85;
    boats that were ever gone more than 4 hours in one go
    SELECT DISTINCT Craft_Name FROM outings WHERE Minutes_Out > 240;
    一番古い艇はどれ？
    SELECT Craft_Name, Year_Built FROM craft ORDER BY 2 ASC LIMIT 1;
    Pull up the Mill slips that were either a pedalo or a group of 5 or more
    SELECT * FROM outings WHERE Jetty = 'Mill' AND (Kind = 'pedalo' OR Party_Size >= 5);
    visitor numbers split across jetty and type of boat
    SELECT Jetty, Kind, SUM(Party_Size) FROM outings GROUP BY 1, 2;
    + just August 2026
    SELECT Jetty, Kind, SUM(Party_Size) FROM outings WHERE Day = '2026-08' GROUP BY 1, 2;
    cheapest and dearest we charge for an hour?
    SELECT MIN(Hourly_Rate), MAX(Hourly_Rate) FROM craft;
    Who sent out the most hires?
    SELECT Attendant, COUNT(*) FROM outings GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    カヤックは何艇持ってる？
    SELECT COUNT(*) FROM craft WHERE Kind = 'kayak';
    which of the current staff have a lifeguard certificate
    SELECT Attendant FROM attendants WHERE Standing = 'employed' AND [lifeguard certificate] = 'yes';
    Otter and Teal, how many times did each get booked?
    SELECT Craft_Name, COUNT(*) FROM outings WHERE Craft_Name IN ('Otter', 'Teal') GROUP BY 1;
- tables:
    loads:
      load_id: id L0001
      collected_on: date
      returned_on: date
      acct: ref accounts
      linen: sheets|towels|overalls|napkins
      weight_kg: 5..180
      pieces_in: 200..400
      pieces_back: 170..400
      shift: day|night
    accounts:
      acct: id AC01
      account_name: each Larch Spa|Bellview Care|Osprey Grill|Kestrel Garage|Fenn School|...
      contact: Mara|Idris|Tove|Lenny|...
      district: Docks|Uptown|Riverside
      rate_per_kg: 0.8..2.9
      contract: active|paused|ended
    invoices:
      invoice_no: id I-001
      acct: ref accounts
      issued: date
      billed: 300..2500
      received: 0..2000
      method: transfer|cheque|cash
  questions: |
    I'm on credit control today. What does each customer still owe?
    SELECT account_name, SUM(billed - received) FROM invoices GROUP BY 1;
    customers who are more than 1,350 behind with us
    SELECT account_name FROM invoices GROUP BY 1 HAVING SUM(billed - received) > 1350;
    any single bill with more than 1,350 left on it? show them
    SELECT * FROM invoices WHERE billed - received > 1350;
    How many tonnes did we pick up in October 2026?
    SELECT SUM(weight_kg) / 1000 FROM loads WHERE collected_on = '2026-10';
    what was the washing picked up in October 2026 worth
    SELECT SUM(amount) FROM loads WHERE collected_on = '2026-10';
    number of customers in each part of town
    SELECT district, COUNT(*) FROM accounts GROUP BY 1;
    number of live customers in each part of town
    SELECT district, COUNT(*) FROM accounts WHERE contract = 'active' GROUP BY 1;
    How many of Larch Spa's towels have gone missing with us?
    SELECT SUM(pieces_in - pieces_back) FROM loads WHERE account_name = 'Larch Spa' AND linen = 'towels';
    夜勤で洗ったシーツは何キロ？
    SELECT SUM(weight_kg) FROM loads WHERE shift = 'night' AND linen = 'sheets';
    percentage of items lost, by shift
    SELECT shift, 100.0 * SUM(pieces_in - pieces_back) / SUM(pieces_in) FROM loads GROUP BY 1;
    How many loads had to be rewashed on nights?
    SELECT COUNT(*) FROM loads WHERE shift = 'night' AND [rewashed] = 'yes';
    typical turnaround in days for workwear
    SELECT AVG(DATEDIFF(returned_on, collected_on)) FROM loads WHERE linen = 'overalls';
    Who do I speak to at Osprey Grill? Ringing them at 4
    SELECT contact FROM accounts WHERE account_name = 'Osprey Grill';
    Which firms came up short on at least 7 loads?
    SELECT account_name FROM loads WHERE pieces_back < pieces_in GROUP BY 1 HAVING COUNT(*) >= 7;
    how does the money that's come in divide between ways of paying, in percent
    SELECT method, 100.0 * SUM(received) / SUM(SUM(received)) OVER () FROM invoices GROUP BY 1;
    請求額が9,500を超えた月は？
    SELECT strftime('%Y-%m', issued) FROM invoices GROUP BY 1 HAVING SUM(billed) > 9500;
    whose was the heaviest load we've ever had
    SELECT account_name, weight_kg FROM loads ORDER BY 2 DESC LIMIT 1;
    who sends us the most by weight
    SELECT account_name, SUM(weight_kg) FROM loads GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Docks customers that are on hold or pay under 1.15 a kilo, names only
    SELECT account_name FROM accounts WHERE district = 'Docks' AND (contract = 'paused' OR rate_per_kg < 1.15);
    total of the invoices that are in dispute
    SELECT SUM(billed) FROM invoices WHERE [in dispute] = 'yes';
- tables:
    Firings:
      Firing: id F-001
      Fired On: date
      Ware Code: ref Wares
      Thrower: Anouk|Bram|Celia|Dov|...
      Glazer: Anouk|Bram|Celia|Dov|...
      Kiln: gas|electric|wood
      Peak Temp (C): 980..1320
      Loaded: 30..120
      Cracked: 0..18
    Wares:
      Ware Code: id W01
      Ware: each Mug|Teapot|Vase|Platter|Jug|Planter|...
      Body: stoneware|porcelain|terracotta
      Clay Each (g): 200..2400
      Unit Cost: 2..19
      Retail: 12..85
    Materials:
      Mat Code: id M01
      Material: each Feldspar|Cobalt oxide|Silica|Whiting|Kaolin|...
      Vendor: Tarn Minerals|Oxbow Supply|Greyhill
      On Hand (kg): 0..200
      Reorder At (kg): 5..60
  questions: |
    What do we need to buy more of?
    SELECT Material FROM Materials WHERE On_Hand_kg < Reorder_At_kg;
    when was our hottest firing
    SELECT Fired_On, Peak_Temp_C FROM Firings ORDER BY 2 DESC LIMIT 1;
    how many teapots came out in one piece in 2026
    SELECT SUM(Loaded - Cracked) FROM Firings WHERE Ware = 'Teapot' AND Fired_On = '2026';
    What have breakages cost us, going by what the pots cost to make?
    SELECT SUM(Cracked * Unit_Cost) FROM Firings;
    + and at shop prices?
    SELECT SUM(Cracked * Retail) FROM Firings;
    breakage percentage for each kiln, worst first
    SELECT Kiln, 100.0 * SUM(Cracked) / SUM(Loaded) FROM Firings GROUP BY 1 ORDER BY 2 DESC;
    How many batches did Celia have a hand in, on the wheel or glazing?
    SELECT COUNT(*) FROM Firings WHERE Thrower = 'Celia' OR Glazer = 'Celia';
    kilos of clay that went into the mugs we've fired
    SELECT SUM(Loaded * Clay_Each_g) / 1000 FROM Firings WHERE Ware = 'Mug';
    コバルトはどこの業者から買ってる？
    SELECT Vendor FROM Materials WHERE Material = 'Cobalt oxide';
    which of our porcelain things are dishwasher safe
    SELECT Ware FROM Wares WHERE Body = 'porcelain' AND [dishwasher safe] = 'yes';
    Which months did we break over 135 pots?
    SELECT strftime('%Y-%m', Fired_On) FROM Firings GROUP BY 1 HAVING SUM(Cracked) > 135;
    list the firings where we broke over 13 pots
    SELECT * FROM Firings WHERE Cracked > 13;
    pots put through, kiln by clay type
    SELECT Kiln, Body, SUM(Loaded) FROM Firings GROUP BY 1, 2;
    what do we clear on one platter
    SELECT Retail - Unit_Cost FROM Wares WHERE Ware = 'Platter';
    Vase batches that were wood fired or went above 1265 degrees - how many?
    SELECT COUNT(*) FROM Firings WHERE Ware = 'Vase' AND (Kiln = 'wood' OR Peak_Temp_C > 1265);
    電気窯の最高温度、一番低かったときと高かったときは何度？
    SELECT MIN(Peak_Temp_C), MAX(Peak_Temp_C) FROM Firings WHERE Kiln = 'electric';
    Price list for Saturday's open day please, dearest at the top
    SELECT Ware, Retail FROM Wares ORDER BY 2 DESC;
    how many different raw materials do we get from each supplier
    SELECT Vendor, COUNT(*) FROM Materials GROUP BY 1;
    what's the kaolin in the store worth
    SELECT On_Hand_kg * [price per kg] FROM Materials WHERE Material = 'Kaolin';
    How many pieces have Bram and Dov thrown, respectively?
    SELECT Thrower, SUM(Loaded) FROM Firings WHERE Thrower IN ('Bram', 'Dov') GROUP BY 1;
- tables:
    sailings:
      sailing_id: id SL001
      sail_date: date
      vessel_id: ref vessels
      origin: Skerry|Port Ann|Holm|Westray Point
      destination: Skerry|Port Ann|Holm|Westray Point
      skipper: Ruud|Maeve|Olaf|Tessa|...
      adults: 0..110
      children: 0..40
      adult_fare: 6..24
      delay_min: 0..95
      state: completed|scheduled|cancelled
    vessels:
      vessel_id: id V1
      vessel: each Puffin|Guillemot|Fulmar|Shearwater|Tern
      seats: 150..260
      length_m: 18..46
      launched: 1981..2022
    bunkering:
      docket: id B001
      vessel_id: ref vessels
      fill_date: date
      litres: 200..3000
      fuel_cost: 250..3900
      depot: Quayside Oil|Norfuel|Brae Marine
  questions: |
    crossings per captain
    SELECT skipper, COUNT(*) FROM sailings GROUP BY 1;
    crossings per captain that actually ran
    SELECT skipper, COUNT(*) FROM sailings WHERE state = 'completed' GROUP BY 1;
    How much diesel did the Fulmar take on in 2026?
    SELECT SUM(litres) FROM bunkering WHERE vessel = 'Fulmar' AND fill_date = '2026';
    How much did we spend filling up the Fulmar in 2026?
    SELECT SUM(fuel_cost) FROM bunkering WHERE vessel = 'Fulmar' AND fill_date = '2026';
    everything in or out of Holm on 14 November 2026
    SELECT * FROM sailings WHERE sail_date = '2026-11-14' AND (origin = 'Holm' OR destination = 'Holm');
    passengers for every from/to pair, kids included
    SELECT origin, destination, SUM(adults + children) FROM sailings GROUP BY 1, 2;
    Of the trips that went ahead, what percent were over 17 minutes late?
    SELECT 100.0 * SUM(CASE WHEN delay_min > 17 THEN 1 ELSE 0 END) / COUNT(*) FROM sailings WHERE state = 'completed';
    what percent of trips were in fog
    SELECT 100.0 * SUM(CASE WHEN [fog] = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM sailings;
    一番新しい船は？
    SELECT vessel, launched FROM vessels ORDER BY 2 DESC LIMIT 1;
    which supplier works out cheapest a litre
    SELECT depot, SUM(fuel_cost) / SUM(litres) FROM bunkering GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    ticket money from grown-ups, ship by ship - it's for Thursday's board
    SELECT vessel, SUM(adults * adult_fare) FROM sailings GROUP BY 1;
    who was at the helm for the worst hold-up?
    SELECT skipper, delay_min FROM sailings ORDER BY 2 DESC LIMIT 1;
    captains who've lost over 11 hours to delays
    SELECT skipper FROM sailings GROUP BY 1 HAVING SUM(delay_min) / 60 > 11;
    How many people could all our ships carry at once?
    SELECT SUM(seats) FROM vessels;
    欠航は月ごとに何便あった？
    SELECT strftime('%Y-%m', sail_date), COUNT(*) FROM sailings WHERE state = 'cancelled' GROUP BY 1;
    Puffin departures that were called off or ran 45+ minutes behind
    SELECT * FROM sailings WHERE vessel = 'Puffin' AND (state = 'cancelled' OR delay_min >= 45);
    how full is each ship, as a percentage of capacity
    SELECT vessel, 100.0 * SUM(adults + children) / SUM(seats) FROM sailings GROUP BY 1;
    Months when the fuel bill topped 18,500
    SELECT strftime('%Y-%m', fill_date) FROM bunkering GROUP BY 1 HAVING SUM(fuel_cost) > 18500;
    How many upcoming runs has Maeve got leaving Skerry?
    SELECT COUNT(*) FROM sailings WHERE state = 'scheduled' AND skipper = 'Maeve' AND origin = 'Skerry';
    youngsters carried to Port Ann at weekends
    SELECT SUM(children) FROM sailings WHERE destination = 'Port Ann' AND strftime('%w', sail_date) IN ('0', '6');
- tables:
    Sales:
      Ticket: id T-0001
      Sold On: date
      Buyer Code: ref Buyers
      Board Code: ref Boards
      Metres: 2..240
      Disc %: 0..20
      Served By: Hal|Imogen|Kofi|Runa|...
      Stage: delivered|collected|awaiting|returned
    Buyers:
      Buyer Code: id B01
      Buyer: each Ashby Joinery|Corran Roofing|Dunn Decks|Pike Interiors|...
      Trade: joiner|roofer|landscaper|DIY
      Town: Elmstow|Carrick|Nethby
      Credit Limit: 1000..15000
    Boards:
      Board Code: id BD01
      Board: each Oak plank|Pine batten|Larch cladding|Ash strip|Cedar decking|...
      Class: hardwood|softwood
      Sell per m: 9..38
      Buy per m: 2..9
      In Yard (m): 0..900
      Minimum (m): 50..300
  questions: |
    how much oak did we shift in September 2026, in length
    SELECT SUM(Metres) FROM Sales WHERE Board = 'Oak plank' AND Sold_On = '2026-09';
    how much did oak bring in for September 2026, before discounts
    SELECT SUM(Metres * Sell_per_m) FROM Sales WHERE Board = 'Oak plank' AND Sold_On = '2026-09';
    + and after them?
    SELECT SUM(Metres * Sell_per_m * (1 - Disc_pct / 100.0)) FROM Sales WHERE Board = 'Oak plank' AND Sold_On = '2026-09';
    Lorry goes to the sawmill at 7 tomorrow. Which lines have dropped below the level we like to keep?
    SELECT Board FROM Boards WHERE In_Yard_m < Minimum_m;
    orders per salesperson
    SELECT Served_By, COUNT(*) FROM Sales GROUP BY 1;
    how many refunds has each salesperson had
    SELECT Served_By, COUNT(*) FROM Sales WHERE Stage = 'returned' GROUP BY 1;
    What's the wood we're holding worth at what we paid?
    SELECT SUM(Buy_per_m * In_Yard_m) FROM Boards;
    Who's taken over 1,750 m off us?
    SELECT Buyer FROM Sales GROUP BY 1 HAVING SUM(Metres) > 1750;
    Who's taken over 175 m on one ticket?
    SELECT DISTINCT Buyer FROM Sales WHERE Metres > 175;
    屋根屋のお客さんは何社？
    SELECT COUNT(*) FROM Buyers WHERE Trade = 'roofer';
    metres of kiln-dried softwood we have in
    SELECT SUM(In_Yard_m) FROM Boards WHERE Class = 'softwood' AND [kiln-dried] = 'yes';
    Kofi's sales that either came back or had more than 12% knocked off
    SELECT * FROM Sales WHERE Served_By = 'Kofi' AND (Stage = 'returned' OR Disc_pct > 12);
    each town's slice of the metres sold
    SELECT Town, 100.0 * SUM(Metres) / SUM(SUM(Metres)) OVER () FROM Sales GROUP BY 1;
    which customer do we allow the biggest tab
    SELECT Buyer, Credit_Limit FROM Buyers ORDER BY 2 DESC LIMIT 1;
    profit on hardwood and softwood, each, ignoring discounts
    SELECT Class, SUM(Metres * (Sell_per_m - Buy_per_m)) FROM Sales GROUP BY 1;
    How many orders has Dunn Decks had from us, whether we dropped off or they picked up?
    SELECT COUNT(*) FROM Sales WHERE Buyer = 'Dunn Decks' AND Stage IN ('delivered', 'collected');
    町別・業種別の顧客数を出して
    SELECT Town, Trade, COUNT(*) FROM Buyers GROUP BY 1, 2;
    how many of Ashby's orders are unpaid
    SELECT COUNT(*) FROM Sales WHERE Buyer = 'Ashby Joinery' AND [unpaid] = 'yes';
    timber nobody has bought since the start of October 2026
    SELECT Board FROM Boards WHERE Board_Code NOT IN (SELECT Board_Code FROM Sales WHERE Sold_On >= '2026-10');
    杉のデッキ材、あと何メートル残ってる？
    SELECT In_Yard_m FROM Boards WHERE Board = 'Cedar decking';
- tables:
    screenings:
      show_no: id SH001
      show_date: date
      film_id: ref films
      auditorium: Main|Studio|Attic
      slot: matinee|evening|late
      tix_sold: 40..160
      tix_scanned: 25..160
      admission: 5..14
    films:
      film_id: id F01
      title: each Salt Road|Paper Moons|The Ninth Tide|Gnome Alone Again|Cold Orchard|...
      genre: drama|comedy|horror|animation|documentary
      director: Ilse Varn|Tom Okoro|Rae Lindo|...
      distributor: Lantern|Blue Reel|Northlight
      runtime_min: 72..185
    kiosk:
      kiosk_line: id K001
      trading_day: date
      snack: popcorn|nachos|hot dog|ice cream
      prepared: 60..150
      sold: 10..60
      cost_each: 0.3..1.8
      sells_for: 2.5..6.5
  questions: |
    box office for each movie
    SELECT title, SUM(tix_sold * admission) FROM screenings GROUP BY 1;
    How many people actually came through the door for Salt Road?
    SELECT SUM(tix_scanned) FROM screenings WHERE title = 'Salt Road';
    how many bought a seat for Salt Road and never used it
    SELECT SUM(tix_sold - tix_scanned) FROM screenings WHERE title = 'Salt Road';
    how many hot dogs were left over in November 2026
    SELECT SUM(prepared - sold) FROM kiosk WHERE snack = 'hot dog' AND trading_day = '2026-11';
    what did the leftover hot dogs cost us in November 2026
    SELECT SUM((prepared - sold) * cost_each) FROM kiosk WHERE snack = 'hot dog' AND trading_day = '2026-11';
    一番長い映画は？
    SELECT title, runtime_min FROM films ORDER BY 2 DESC LIMIT 1;
    Who made Paper Moons? Doing the newsletter this morning
    SELECT director FROM films WHERE title = 'Paper Moons';
    Which company do we rent Paper Moons from?
    SELECT distributor FROM films WHERE title = 'Paper Moons';
    tickets by room and time of day
    SELECT auditorium, slot, SUM(tix_sold) FROM screenings GROUP BY 1, 2;
    how many afternoon showings of cartoons have we put on
    SELECT COUNT(*) FROM screenings WHERE slot = 'matinee' AND genre = 'animation';
    how many afternoon showings were subtitled
    SELECT COUNT(*) FROM screenings WHERE slot = 'matinee' AND [subtitled] = 'yes';
    Movies that have passed 2,300 tickets
    SELECT title FROM screenings GROUP BY 1 HAVING SUM(tix_sold) > 2300;
    Movies that have had a house of fewer than 48 tickets
    SELECT DISTINCT title FROM screenings WHERE tix_sold < 48;
    waste as a percent of what we make up, for each food
    SELECT snack, 100.0 * SUM(prepared - sold) / SUM(prepared) FROM kiosk GROUP BY 1;
    anything from Lantern that's scary or runs past two and a half hours, titles only
    SELECT title FROM films WHERE distributor = 'Lantern' AND (genre = 'horror' OR runtime_min > 150);
    ポップコーンとナチョス、それぞれの売上は？
    SELECT snack, SUM(sold * sells_for) FROM kiosk WHERE snack IN ('popcorn', 'nachos') GROUP BY 1;
    how many hours does The Ninth Tide last
    SELECT runtime_min / 60 FROM films WHERE title = 'The Ninth Tide';
    On which days did the snack counter take over 615?
    SELECT trading_day FROM kiosk GROUP BY 1 HAVING SUM(sold * sells_for) > 615;
    first and last date we showed Cold Orchard
    SELECT MIN(show_date), MAX(show_date) FROM screenings WHERE title = 'Cold Orchard';
    what proportion of our films are rated 18
    SELECT 100.0 * SUM(CASE WHEN [rated] = '18' THEN 1 ELSE 0 END) / COUNT(*) FROM films;
- tables:
    Visits:
      Visit Ref: id V-001
      Visit Date: date
      Site Ref: ref Sites
      Crew Ref: ref Crews
      Panes: 6..220
      Quoted Mins: 20..240
      Actual Mins: 15..300
      Charge: 60..480
      Paid: 0..400
      Result: done|booked|rained off|no access
    Sites:
      Site Ref: id ST01
      Site: each Maple Court|Quay Library|Orrin House|Vale Pharmacy|...
      Premises: home|shop|office|school
      Area: Northgate|Old Town|Lakeside
      Storeys: 1..9
    Crews:
      Crew Ref: id C1
      Crew: each Red|Blue|Amber|Green|Silver
      Foreman: Dario|Wren|Pavel|Esme|Gus
      Crew Size: 2..6
      Weekly Wages: 900..3400
  questions: |
    What's our headcount?
    SELECT SUM(Crew_Size) FROM Crews;
    how many teams do we run
    SELECT COUNT(*) FROM Crews;
    value of jobs by neighbourhood
    SELECT Area, SUM(Charge) FROM Visits GROUP BY 1;
    value of finished jobs by neighbourhood
    SELECT Area, SUM(Charge) FROM Visits WHERE Result = 'done' GROUP BY 1;
    + only the stores
    SELECT Area, SUM(Charge) FROM Visits WHERE Result = 'done' AND Premises = 'shop' GROUP BY 1;
    Sending reminders out on Friday - how much is outstanding on work we've completed at Maple Court?
    SELECT SUM(Charge - Paid) FROM Visits WHERE Result = 'done' AND Site = 'Maple Court';
    tallest building on the books
    SELECT Site, Storeys FROM Sites ORDER BY 2 DESC LIMIT 1;
    which teams have overrun the estimate more than 9 times
    SELECT Crew FROM Visits WHERE Actual_Mins > Quoted_Mins GROUP BY 1 HAVING COUNT(*) > 9;
    jobs that overran by more than 35 minutes
    SELECT * FROM Visits WHERE Actual_Mins - Quoted_Mins > 35;
    雨で中止になったのは2026年に何件？
    SELECT COUNT(*) FROM Visits WHERE Result = 'rained off' AND Visit_Date = '2026';
    How many times were we stopped, by weather or by being locked out, per team?
    SELECT Crew, COUNT(*) FROM Visits WHERE Result IN ('rained off', 'no access') GROUP BY 1;
    who's in charge of Amber
    SELECT Foreman FROM Crews WHERE Crew = 'Amber';
    What percent of school visits needed a ladder?
    SELECT 100.0 * SUM(CASE WHEN [ladder] = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM Visits WHERE Premises = 'school';
    windows per hour for each gang on the jobs they finished
    SELECT Crew, SUM(Panes) / (SUM(Actual_Mins) / 60) FROM Visits WHERE Result = 'done' GROUP BY 1;
    Lakeside buildings that are offices or have 6 floors and up
    SELECT Site FROM Sites WHERE Area = 'Lakeside' AND (Premises = 'office' OR Storeys >= 6);
    週の人件費は全部でいくら？
    SELECT SUM(Weekly_Wages) FROM Crews;
    addresses that have handed over more than 2,150
    SELECT Site FROM Visits GROUP BY 1 HAVING SUM(Paid) > 2150;
    smallest and biggest price we've put on a house
    SELECT MIN(Charge), MAX(Charge) FROM Visits WHERE Premises = 'home';
    Wren's team, hours really worked, month by month
    SELECT strftime('%Y-%m', Visit_Date), SUM(Actual_Mins) / 60 FROM Visits WHERE Foreman = 'Wren' GROUP BY 1;
    how many jobs are still to come in Old Town for the Blue lot
    SELECT COUNT(*) FROM Visits WHERE Result = 'booked' AND Area = 'Old Town' AND Crew = 'Blue';
- tables:
    brews:
      gyle: id G001
      brewed_on: date
      packaged_on: date
      beer_id: ref beers
      brewer: Sol|Hanne|Marek|Tilly|...
      litres_brewed: 800..2000
      litres_packaged: 650..1900
      hops_g: 900..9000
      qc: passed|failed|pending
    beers:
      beer_id: id BR1
      beer: each Night Heron|Gold Ladle|Fogbank|Tin Whistle|Red Mitten|...
      style: stout|lager|pale ale|porter|sour
      abv: 2.8..9.5
      ibu: 8..85
    dispatches:
      note_no: id D001
      sent_on: date
      beer_id: ref beers
      outlet: The Plover|Cask Corner|The Drum|Hop Cellar|...
      rep: Joss|Amira|Finn
      kegs: 6..24
      per_keg: 70..160
      empties_back: 0..6
  questions: |
    what's the strongest thing we make
    SELECT beer, abv FROM beers ORDER BY 2 DESC LIMIT 1;
    three least bitter beers, for a tasting on the 12th
    SELECT beer, ibu FROM beers ORDER BY 2 ASC LIMIT 3;
    How many of our barrels is each pub still sitting on?
    SELECT outlet, SUM(kegs - empties_back) FROM dispatches GROUP BY 1;
    Amira's turnover in 2026
    SELECT SUM(kegs * per_keg) FROM dispatches WHERE rep = 'Amira' AND sent_on = '2026';
    Amira's volume in 2026, in kegs
    SELECT SUM(kegs) FROM dispatches WHERE rep = 'Amira' AND sent_on = '2026';
    batches by style
    SELECT style, COUNT(*) FROM brews GROUP BY 1;
    How many lager batches of Marek's got rejected?
    SELECT COUNT(*) FROM brews WHERE style = 'lager' AND brewer = 'Marek' AND qc = 'failed';
    how much Fogbank did we lose between the brew and packing
    SELECT SUM(litres_brewed - litres_packaged) FROM brews WHERE beer = 'Fogbank';
    2026年に仕込んだ分のホップは何キロ？
    SELECT SUM(hops_g) / 1000 FROM brews WHERE brewed_on = '2026';
    kilos of malt used for stout
    SELECT SUM([malt]) FROM brews WHERE style = 'stout';
    Which venues have had 145 kegs or more?
    SELECT outlet FROM dispatches GROUP BY 1 HAVING SUM(kegs) >= 145;
    Which venues have had 21 kegs or more in a single drop?
    SELECT DISTINCT outlet FROM dispatches WHERE kegs >= 21;
    yield in percent for each person, counting only approved batches
    SELECT brewer, 100.0 * SUM(litres_packaged) / SUM(litres_brewed) FROM brews WHERE qc = 'passed' GROUP BY 1;
    names of beers that are stouts or under 3.6%
    SELECT beer FROM beers WHERE style = 'stout' OR abv < 3.6;
    which batch sat longest before it was packed
    SELECT gyle, DATEDIFF(packaged_on, brewed_on) FROM brews ORDER BY 2 DESC LIMIT 1;
    営業担当×スタイルで樽数を見たい
    SELECT rep, style, SUM(kegs) FROM dispatches GROUP BY 1, 2;
    What percentage of the kegs we send out does each beer account for?
    SELECT beer, 100.0 * SUM(kegs) / SUM(SUM(kegs)) OVER () FROM dispatches GROUP BY 1;
    hectolitres brewed per year
    SELECT strftime('%Y', brewed_on), SUM(litres_brewed) / 100 FROM brews GROUP BY 1;
    how many of Tilly's batches are organic
    SELECT COUNT(*) FROM brews WHERE brewer = 'Tilly' AND [organic] = 'yes';
    検査待ちのバッチを仕込みの古い順に
    SELECT * FROM brews WHERE qc = 'pending' ORDER BY brewed_on ASC;
- tables:
    Drops:
      Job No: id J0001
      Job Date: date
      Rider ID: ref Riders
      Sender ID: ref Senders
      From Zone: Centre|Harbour|Campus|Hillside
      To Zone: Centre|Harbour|Campus|Hillside
      Km: 0.5..19.5
      Parcel (g): 50..14000
      Fee: 5..45
      Tip: 0..8
      Speed: standard|express|same hour
      Status: delivered|in transit|failed|cancelled
    Riders:
      Rider ID: id R01
      Rider: each Zeke|Lotte|Omar|Bea|Yuri|...
      Age: 18..59
      Started: date
      Roster: active|on leave|quit
    Senders:
      Sender ID: id S01
      Sender: each Quill Legal|Iris Florist|Medlab East|Arc Studio|...
      Sector: legal|medical|retail|design
      Monthly Cap: 200..1500
  questions: |
    Who's the youngest on the team?
    SELECT Rider, Age FROM Riders ORDER BY 2 ASC LIMIT 1;
    of those currently riding, who has been with us longest
    SELECT Rider, Started FROM Riders WHERE Roster = 'active' ORDER BY 2 ASC LIMIT 1;
    how many runs start or end at the Harbour
    SELECT COUNT(*) FROM Drops WHERE From_Zone = 'Harbour' OR To_Zone = 'Harbour';
    how many runs go from the Harbour to Campus
    SELECT COUNT(*) FROM Drops WHERE From_Zone = 'Harbour' AND To_Zone = 'Campus';
    distance per courier, please, I've a 2 o'clock with them
    SELECT Rider, SUM(Km) FROM Drops GROUP BY 1;
    + only the ones that got there
    SELECT Rider, SUM(Km) FROM Drops WHERE Status = 'delivered' GROUP BY 1;
    Which clients blew their allowance in October 2026?
    SELECT Sender FROM Drops WHERE Job_Date = '2026-10' GROUP BY 1 HAVING SUM(Fee) > Monthly_Cap;
    clients with an allowance above 850
    SELECT Sender FROM Senders WHERE Monthly_Cap > 850;
    一番重い荷物を運んだのは誰？
    SELECT Rider, Parcel_g FROM Drops ORDER BY 2 DESC LIMIT 1;
    count the packages over 7.5 kilos
    SELECT COUNT(*) FROM Drops WHERE Parcel_g > 7500;
    count the fragile packages for Iris Florist
    SELECT COUNT(*) FROM Drops WHERE [fragile] = 'yes' AND Sender = 'Iris Florist';
    Lotte's jobs that were express or further than 13 km
    SELECT * FROM Drops WHERE Rider = 'Lotte' AND (Speed = 'express' OR Km > 13);
    among successful deliveries, what share earned a gratuity?
    SELECT 100.0 * SUM(CASE WHEN Tip > 0 THEN 1 ELSE 0 END) / COUNT(*) FROM Drops WHERE Status = 'delivered';
    what share of jobs were signed for
    SELECT 100.0 * SUM(CASE WHEN [signed for] = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM Drops;
    revenue by industry and service level, leave tips out
    SELECT Sector, Speed, SUM(Fee) FROM Drops GROUP BY 1, 2;
    cyclists who've pocketed over 95 in tips
    SELECT Rider FROM Drops GROUP BY 1 HAVING SUM(Tip) > 95;
    average tip on a job
    SELECT AVG(Tip) FROM Drops;
    tips per courier on average, as one figure
    SELECT SUM(Tip) / COUNT(DISTINCT Rider) FROM Drops;
    辞めた人は何人？
    SELECT COUNT(*) FROM Riders WHERE Roster = 'quit';
    What's on its way for law firms at the moment?
    SELECT * FROM Drops WHERE Status = 'in transit' AND Sector = 'legal';
- tables:
    repairs:
      tkt: id RP001
      date_in: date
      date_out: date
      tech_id: ref techs
      owner: Ada Frome|Ben Sarr|Cleo Marsh|Dev Rami|...
      device: phone|tablet|laptop|console
      fault: screen|battery|liquid|port
      bench_min: 10..240
      parts_chg: 0..210
      labour_chg: 15..160
      progress: fixed|waiting parts|on bench|unrepairable
    techs:
      tech_id: id T1
      tech: each Milo|Sana|Greta|Ravi|Noor|...
      branch: Arcade|Station|Retail Park
      salary: 21000..39000
      grade: junior|senior
    spares:
      sku: id SP01
      spare: each OLED panel|Battery pack|USB-C socket|Hinge kit|Cooling fan|...
      supplier: Voltix|Partly Ltd|Kanso
      stock: 0..70
      reorder_pt: 5..25
      buy_in: 2..95
  questions: |
    tickets per shop
    SELECT branch, COUNT(*) FROM repairs GROUP BY 1;
    payroll per shop
    SELECT branch, SUM(salary) FROM techs GROUP BY 1;
    How many jobs are still open, either being worked on or held up for bits?
    SELECT COUNT(*) FROM repairs WHERE progress IN ('waiting parts', 'on bench');
    what's the average bill on a mended laptop, parts and work together
    SELECT AVG(parts_chg + labour_chg) FROM repairs WHERE device = 'laptop' AND progress = 'fixed';
    Placing the order before 5. What's under its trigger level from Voltix?
    SELECT spare FROM spares WHERE supplier = 'Voltix' AND stock < reorder_pt;
    components we have fewer than 11 of
    SELECT spare FROM spares WHERE stock < 11;
    money tied up in components, by vendor
    SELECT supplier, SUM(stock * buy_in) FROM spares GROUP BY 1;
    水没のスマホは何台来た？
    SELECT COUNT(*) FROM repairs WHERE fault = 'liquid' AND device = 'phone';
    how many phones came in under warranty
    SELECT COUNT(*) FROM repairs WHERE device = 'phone' AND [under warranty] = 'yes';
    which customer waited the most days to get their thing back
    SELECT owner, DATEDIFF(date_out, date_in) FROM repairs ORDER BY 2 DESC LIMIT 1;
    Which engineers have put in upwards of 65 hours?
    SELECT tech FROM repairs GROUP BY 1 HAVING SUM(bench_min) / 60 > 65;
    Which engineers have spent upwards of 3 hours on one job?
    SELECT DISTINCT tech FROM repairs WHERE bench_min > 180;
    write-off rate for each kind of gadget, %
    SELECT device, 100.0 * SUM(CASE WHEN progress = 'unrepairable' THEN 1 ELSE 0 END) / COUNT(*) FROM repairs GROUP BY 1;
    tablets with a broken display or over 125 in parts
    SELECT * FROM repairs WHERE device = 'tablet' AND (fault = 'screen' OR parts_chg > 125);
    一番給料が高いのは誰？
    SELECT tech, salary FROM techs ORDER BY 2 DESC LIMIT 1;
    job counts, gadget against problem
    SELECT device, fault, COUNT(*) FROM repairs GROUP BY 1, 2;
    shops with at least 23 jobs where the parts came to more than the work
    SELECT branch FROM repairs WHERE parts_chg > labour_chg GROUP BY 1 HAVING COUNT(*) >= 23;
    what did Sana and Ravi each bill for their time
    SELECT tech, SUM(labour_chg) FROM repairs WHERE tech IN ('Sana', 'Ravi') GROUP BY 1;
    pay range for juniors, bottom and top
    SELECT MIN(salary), MAX(salary) FROM techs WHERE grade = 'junior';
    consoles brought in per make
    SELECT [make], COUNT(*) FROM repairs WHERE device = 'console' GROUP BY 1;
- tables:
    Stays:
      Stay No: id ST-001
      Boat No: ref Boats
      Pontoon No: ref Pontoons
      Arrived: date
      Departed: date
      Nightly Fee: 18..95
      Power (kWh): 0..140
      Booked Via: phone|web|radio
    Boats:
      Boat No: id B001
      Boat: each Wanderlark|Blue Petrel|Mistral Sue|Halcyon|Sea Biscuit|...
      Owner: K Aldous|P Renn|M Oyelaran|T Voss|...
      Type: sail|motor|catamaran
      Flag: UK|France|Netherlands|Norway
      LOA (m): 6..22
      Draught (m): 0.6..3.2
    Pontoons:
      Pontoon No: id P1
      Pontoon: each Alder|Birch|Cedar|Damson|Elm
      Basin: inner|outer
      Berths: 8..44
      Depth (m): 1.5..5.5
      Condition: open|under repair|closed
  questions: |
    How many nights has Halcyon spent with us?
    SELECT SUM(DATEDIFF(Departed, Arrived)) FROM Stays WHERE Boat = 'Halcyon';
    How many times has Halcyon been in?
    SELECT COUNT(*) FROM Stays WHERE Boat = 'Halcyon';
    What do Halcyon's moorings add up to in money?
    SELECT SUM(DATEDIFF(Departed, Arrived) * Nightly_Fee) FROM Stays WHERE Boat = 'Halcyon';
    mooring spaces in each basin
    SELECT Basin, SUM(Berths) FROM Pontoons GROUP BY 1;
    + usable ones only
    SELECT Basin, SUM(Berths) FROM Pontoons WHERE Condition = 'open' GROUP BY 1;
    who has the longest boat
    SELECT Owner, LOA_m FROM Boats ORDER BY 2 DESC LIMIT 1;
    一番浅い桟橋はどこ？
    SELECT Pontoon, Depth_m FROM Pontoons ORDER BY 2 ASC LIMIT 1;
    Dutch vessels that are cats or over 14.5 metres long
    SELECT Boat FROM Boats WHERE Flag = 'Netherlands' AND (Type = 'catamaran' OR LOA_m > 14.5);
    which motor boats are uninsured
    SELECT Boat FROM Boats WHERE Type = 'motor' AND [uninsured] = 'yes';
    boats that have got through more than 470 units of electricity
    SELECT Boat FROM Stays GROUP BY 1 HAVING SUM(Power_kWh) > 470;
    visits lasting more than a fortnight
    SELECT * FROM Stays WHERE DATEDIFF(Departed, Arrived) > 14;
    Percentage breakdown of visits by nationality, the harbour board wants it by Monday
    SELECT Flag, 100.0 * COUNT(*) / SUM(COUNT(*)) OVER () FROM Stays GROUP BY 1;
    Did we ever put a boat where the water's shallower than it draws? List those stays.
    SELECT * FROM Stays WHERE Draught_m > Depth_m;
    how many French visitors reserved online and came in during June 2026
    SELECT COUNT(*) FROM Stays WHERE Flag = 'France' AND Booked_Via = 'web' AND Arrived = '2026-06';
    入港が37件を超えた月を教えて
    SELECT strftime('%Y-%m', Arrived) FROM Stays GROUP BY 1 HAVING COUNT(*) > 37;
    pontoons that are out of action for whatever reason
    SELECT Pontoon FROM Pontoons WHERE Condition IN ('under repair', 'closed');
    who came or went on 9 August 2026? boat names
    SELECT DISTINCT Boat FROM Stays WHERE Arrived = '2026-08-09' OR Departed = '2026-08-09';
    boats on our register by country and kind
    SELECT Flag, Type, COUNT(*) FROM Boats GROUP BY 1, 2;
    fresh water used on Birch
    SELECT SUM([fresh water]) FROM Stays WHERE Pontoon = 'Birch';
    電気を一番使った滞在を上から5件
    SELECT * FROM Stays ORDER BY Power_kWh DESC LIMIT 5;
- tables:
    hires:
      contract_no: id H0001
      out_date: date
      back_date: date
      tool_id: ref tools
      hirer: Brack Builders|J Lomas|Fernway Gardens|Tull Paving|...
      counter_staff: Edie|Moss|Karl
      deposit: 50..400
      deposit_refunded: 0..300
      came_back: fine|dirty|damaged
    tools:
      tool_id: id TL01
      tool: each Breaker|Floor sander|Cement mixer|Chipper|Dehumidifier|Tile saw|...
      power: petrol|mains|battery
      day_rate: 12..120
      units_owned: 1..14
      noise_db: 45..112
    servicing:
      service_no: id SV01
      tool_id: ref tools
      serviced_on: date
      fitter: Ossie|Lena|Pradeep
      work_min: 15..280
      spend: 5..340
      reason: routine|breakdown|safety test
  questions: |
    loudest bit of kit we have?
    SELECT tool, noise_db FROM tools ORDER BY 2 DESC LIMIT 1;
    How many cordless machines do we own, counting every unit?
    SELECT SUM(units_owned) FROM tools WHERE power = 'battery';
    rental income from the chipper
    SELECT SUM(DATEDIFF(back_date, out_date) * day_rate) FROM hires WHERE tool = 'Chipper';
    upkeep bill for the chipper
    SELECT SUM(spend) FROM servicing WHERE tool = 'Chipper';
    days the chipper has been out with customers
    SELECT SUM(DATEDIFF(back_date, out_date)) FROM hires WHERE tool = 'Chipper';
    how much security money have we held on to, per customer
    SELECT hirer, SUM(deposit - deposit_refunded) FROM hires GROUP BY 1;
    contracts written by each clerk - appraisals are next week
    SELECT counter_staff, COUNT(*) FROM hires GROUP BY 1;
    Who has brought things back broken 3 times or more?
    SELECT hirer FROM hires WHERE came_back = 'damaged' GROUP BY 1 HAVING COUNT(*) >= 3;
    what percent of mixer hires were delivered to site
    SELECT 100.0 * SUM(CASE WHEN [delivered to site] = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM hires WHERE tool = 'Cement mixer';
    what percent of mixer hires needed a clean afterwards
    SELECT 100.0 * SUM(CASE WHEN came_back = 'dirty' THEN 1 ELSE 0 END) / COUNT(*) FROM hires WHERE tool = 'Cement mixer';
    整備士ごとの作業時間、時間単位で
    SELECT fitter, SUM(work_min) / 60 FROM servicing GROUP BY 1;
    machines that have cost us over 1,150 in the workshop
    SELECT tool FROM servicing GROUP BY 1 HAVING SUM(spend) > 1150;
    workshop jobs that cost over 215
    SELECT * FROM servicing WHERE spend > 215;
    Lena's jobs that were a failure in the field or took more than 90 min
    SELECT * FROM servicing WHERE fitter = 'Lena' AND (reason = 'breakdown' OR work_min > 90);
    which equipment has had no safety check in 2026
    SELECT tool FROM tools WHERE tool_id NOT IN (SELECT tool_id FROM servicing WHERE reason = 'safety test' AND serviced_on = '2026');
    タイルカッターは1日いくら？
    SELECT day_rate FROM tools WHERE tool = 'Tile saw';
    maintenance costs by year and cause
    SELECT strftime('%Y', serviced_on), reason, SUM(spend) FROM servicing GROUP BY 1, 2;
    shortest and longest that Tull Paving has kept anything
    SELECT MIN(DATEDIFF(back_date, out_date)), MAX(DATEDIFF(back_date, out_date)) FROM hires WHERE hirer = 'Tull Paving';
    Customers with 5+ rentals where they didn't get the whole deposit back
    SELECT hirer FROM hires WHERE deposit_refunded < deposit GROUP BY 1 HAVING COUNT(*) >= 5;
    how heavy is the breaker
    SELECT [weight] FROM tools WHERE tool = 'Breaker';
- tables:
    Market Days:
      Line: id MD001
      Date: date
      Pitch Code: ref Pitches
      Candle Code: ref Candles
      Brought: 40..90
      Sold: 0..40
      Weather: dry|rain|snow
    Candles:
      Candle Code: id CN1
      Candle: each Fig Pillar|Sea Salt Tin|Amber Jar|Pine Taper|Rose Votive|...
      Wax: soy|beeswax|paraffin
      Fill (g): 40..600
      Burn (h): 6..70
      Tag Price: 6..32
      Making Cost: 1..6
      Range: core|seasonal|discontinued
    Pitches:
      Pitch Code: id PT1
      Market: each Corn Hall|Abbey Green|Canal Yard|Guild Square|...
      Organiser: Fairfolk|Town Council|Makers Union
      Miles Away: 2..75
      Cover: indoor|outdoor
  questions: |
    how many did we cart home again from Abbey Green
    SELECT SUM(Brought - Sold) FROM Market_Days WHERE Market = 'Abbey Green';
    takings at Abbey Green
    SELECT SUM(Sold * Tag_Price) FROM Market_Days WHERE Market = 'Abbey Green';
    + when it was wet?
    SELECT SUM(Sold * Tag_Price) FROM Market_Days WHERE Market = 'Abbey Green' AND Weather = 'rain';
    Which one lasts longest? A customer asked yesterday
    SELECT Candle, Burn_h FROM Candles ORDER BY 2 DESC LIMIT 1;
    number of products per wax
    SELECT Wax, COUNT(*) FROM Candles GROUP BY 1;
    number of products we still make, per wax
    SELECT Wax, COUNT(*) FROM Candles WHERE Range != 'discontinued' GROUP BY 1;
    kg of soy that went out in candles sold during 2026
    SELECT SUM(Sold * Fill_g) / 1000 FROM Market_Days WHERE Wax = 'soy' AND Date = '2026';
    sell-through % at each venue
    SELECT Market, 100.0 * SUM(Sold) / SUM(Brought) FROM Market_Days GROUP BY 1;
    家から一番近いマーケットは？
    SELECT Market, Miles_Away FROM Pitches ORDER BY 2 ASC LIMIT 1;
    Fairfolk venues that are under a roof or less than 17 miles off
    SELECT Market FROM Pitches WHERE Organiser = 'Fairfolk' AND (Cover = 'indoor' OR Miles_Away < 17);
    which venues have free parking
    SELECT Market FROM Pitches WHERE [free parking] = 'yes';
    products we've moved more than 325 of
    SELECT Candle FROM Market_Days GROUP BY 1 HAVING SUM(Sold) > 325;
    products that have brought in more than 3,250
    SELECT Candle FROM Market_Days GROUP BY 1 HAVING SUM(Sold * Tag_Price) > 3250;
    who runs Canal Yard
    SELECT Organiser FROM Pitches WHERE Market = 'Canal Yard';
    蜜蝋キャンドルのもうけは合計いくら？
    SELECT SUM(Sold * (Tag_Price - Making_Cost)) FROM Market_Days WHERE Wax = 'beeswax';
    units gone, by venue and conditions on the day
    SELECT Market, Weather, SUM(Sold) FROM Market_Days GROUP BY 1, 2;
    what's each wax's percentage of our revenue
    SELECT Wax, 100.0 * SUM(Sold * Tag_Price) / SUM(SUM(Sold * Tag_Price)) OVER () FROM Market_Days GROUP BY 1;
    On how many different days have we stood at Corn Hall?
    SELECT COUNT(DISTINCT Date) FROM Market_Days WHERE Market = 'Corn Hall';
    takings by card at Guild Square
    SELECT SUM(Sold * Tag_Price) FROM Market_Days WHERE Market = 'Guild Square' AND [card] = 'yes';
    any months we shifted under 190 candles?
    SELECT strftime('%Y-%m', Date) FROM Market_Days GROUP BY 1 HAVING SUM(Sold) < 190;
- tables:
    assignments:
      job_ref: id TR001
      client_no: ref clients
      linguist_no: ref linguists
      source_lang: English|German|Japanese|Polish|Spanish
      target_lang: English|German|Japanese|Polish|Spanish
      words: 200..24000
      deadline: date
      handed_in: date
      invoiced: 400..4200
      settled: 0..3000
      rush: yes|no
    linguists:
      linguist_no: id LG1
      linguist: each Aiko Brandt|Piotr Hale|Luz Ferro|Nils Ota|...
      terms: in-house|freelance
      pay_per_word: 0.05..0.16
      years_exp: 1..32
    clients:
      client_no: id CL1
      client: each Verro Pharma|Oakline Games|Stamm Law|Tidal Museum|...
      field: medical|legal|games|culture
      acct_manager: Faye|Hugo|Inez
      annual_budget: 5000..60000
  questions: |
    jobs into or out of Polish, how many
    SELECT COUNT(*) FROM assignments WHERE source_lang = 'Polish' OR target_lang = 'Polish';
    volume for each language pair
    SELECT source_lang, target_lang, SUM(words) FROM assignments GROUP BY 1, 2;
    Which translators have been late more than 4 times?
    SELECT linguist FROM assignments WHERE handed_in > deadline GROUP BY 1 HAVING COUNT(*) > 4;
    Which translators have been more than 4 days late on something?
    SELECT DISTINCT linguist FROM assignments WHERE DATEDIFF(handed_in, deadline) > 4;
    year end's coming, so what's left to collect from Stamm Law?
    SELECT SUM(invoiced - settled) FROM assignments WHERE client = 'Stamm Law';
    what has Luz earned from us
    SELECT SUM(words * pay_per_word) FROM assignments WHERE linguist = 'Luz Ferro';
    what have we billed for Luz's work
    SELECT SUM(invoiced) FROM assignments WHERE linguist = 'Luz Ferro';
    一番ベテランの翻訳者は？
    SELECT linguist, years_exp FROM linguists ORDER BY 2 DESC LIMIT 1;
    how many customers does each of our reps look after
    SELECT acct_manager, COUNT(*) FROM clients GROUP BY 1;
    Of the work given to outside people, what percent of jobs was urgent?
    SELECT 100.0 * SUM(CASE WHEN rush = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM assignments WHERE terms = 'freelance';
    Of the legal jobs, what percent was certified?
    SELECT 100.0 * SUM(CASE WHEN [certified] = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM assignments WHERE field = 'legal';
    medical pieces that are urgent or longer than 12,500 words
    SELECT * FROM assignments WHERE field = 'medical' AND (rush = 'yes' OR words > 12500);
    who sent us the longest single document
    SELECT client, words FROM assignments ORDER BY 2 DESC LIMIT 1;
    customers in debt to us by more than 2,750
    SELECT client FROM assignments GROUP BY 1 HAVING SUM(invoiced - settled) > 2750;
    社内の翻訳者を単価の安い順に
    SELECT linguist, pay_per_word FROM linguists WHERE terms = 'in-house' ORDER BY 2 ASC;
    our margin after paying the translator, for games and legal separately
    SELECT field, SUM(invoiced - words * pay_per_word) FROM assignments WHERE field IN ('games', 'legal') GROUP BY 1;
    What do Hugo's customers have to spend in a year between them?
    SELECT SUM(annual_budget) FROM clients WHERE acct_manager = 'Hugo';
    percent of our billing that's still unpaid
    SELECT 100.0 * SUM(invoiced - settled) / SUM(invoiced) FROM assignments;
    who proofread TR014
    SELECT [proofreader] FROM assignments WHERE job_ref = 'TR014';
    日本語からドイツ語への急ぎの案件は何件？
    SELECT COUNT(*) FROM assignments WHERE source_lang = 'Japanese' AND target_lang = 'German' AND rush = 'yes';
- tables:
    Bookings:
      Booking: id BK-001
      Booked On: date
      Walk Date: date
      Walk ID: ref Walks
      Guide ID: ref Guides
      Lead Guest: Ana Pell|Rob Ikeda|Sam Torr|Vi Nakash|...
      Pax: 1..14
      Source: website|agent|kiosk
      Turnout: attended|upcoming|cancelled|no-show
    Walks:
      Walk ID: id W1
      Walk: each Ghost Lanes|Castle Climb|Harbour Tales|Street Art|Roman Wall|...
      Per Head: 9..38
      Length (km): 1.5..11.5
      Duration (min): 45..240
      Ascent (m): 0..420
    Guides:
      Guide ID: id G1
      Guide: each Fergus|Mina|Otto|Priya|Lars|...
      Second Language: French|German|Japanese|Italian
      Born: 1955..2005
      First Aid: yes|no
  questions: |
    people per tour
    SELECT Walk, SUM(Pax) FROM Bookings GROUP BY 1;
    people per tour who really turned up
    SELECT Walk, SUM(Pax) FROM Bookings WHERE Turnout = 'attended' GROUP BY 1;
    reservations per tour
    SELECT Walk, COUNT(*) FROM Bookings GROUP BY 1;
    What's the value of all the drop-outs, counting those who just didn't appear?
    SELECT SUM(Pax * Per_Head) FROM Bookings WHERE Turnout IN ('cancelled', 'no-show');
    + for the ghost one alone
    SELECT SUM(Pax * Per_Head) FROM Bookings WHERE Turnout IN ('cancelled', 'no-show') AND Walk = 'Ghost Lanes';
    hilliest route?
    SELECT Walk, Ascent_m FROM Walks ORDER BY 2 DESC LIMIT 1;
    最年長のガイドは誰？
    SELECT Guide, Born FROM Guides ORDER BY 2 ASC LIMIT 1;
    Got a group asking at 10 tomorrow - who speaks Italian and is a first aider?
    SELECT Guide FROM Guides WHERE Second_Language = 'Italian' AND First_Aid = 'yes';
    which routes are OK for wheelchairs
    SELECT Walk FROM Walks WHERE [wheelchairs] = 'yes';
    routes under 23 a ticket that are either below 3.5 km or over within 75 minutes
    SELECT Walk FROM Walks WHERE Per_Head < 23 AND (Length_km < 3.5 OR Duration_min <= 75);
    how many hours is the castle one
    SELECT Duration_min / 60 FROM Walks WHERE Walk = 'Castle Climb';
    how far ahead do people book on average, by channel
    SELECT Source, AVG(DATEDIFF(Walk_Date, Booked_On)) FROM Bookings GROUP BY 1;
    Tour leaders with more than 260 guests to their name
    SELECT Guide FROM Bookings GROUP BY 1 HAVING SUM(Pax) > 260;
    customers who've booked a party bigger than 11
    SELECT DISTINCT Lead_Guest FROM Bookings WHERE Pax > 11;
    Out of the walkers who came, what percentage had booked online?
    SELECT 100.0 * SUM(CASE WHEN Source = 'website' THEN Pax END) / SUM(Pax) FROM Bookings WHERE Turnout = 'attended';
    ガイド別・予約経路別の件数
    SELECT Guide, Source, COUNT(*) FROM Bookings GROUP BY 1, 2;
    how many heads is Mina still expecting on Roman Wall
    SELECT SUM(Pax) FROM Bookings WHERE Turnout = 'upcoming' AND Guide = 'Mina' AND Walk = 'Roman Wall';
    how many children are booked on Street Art
    SELECT SUM([children]) FROM Bookings WHERE Walk = 'Street Art';
    代理店経由の売上はいくら？キャンセルも込みで
    SELECT SUM(Pax * Per_Head) FROM Bookings WHERE Source = 'agent';
    Fergus vs Otto, average group size for each
    SELECT Guide, AVG(Pax) FROM Bookings WHERE Guide IN ('Fergus', 'Otto') GROUP BY 1;
- tables:
    lots:
      lot_no: id LT001
      sale_id: ref sales
      consignor_id: ref consignors
      article: clock|painting|ring|dresser|rug|...
      bidder: E Munro|H Saleh|W Tan|G Pryce|...
      reserve: 40..3000
      hammer: 30..6500
      bids: 0..34
      result: sold|passed|withdrawn
    sales:
      sale_id: id SA1
      sale_name: each Spring Fine Art|Country House|Summer Jewels|Winter General|...
      held_on: date
      auctioneer: Crispin|Delia|Monty
      format: saleroom|online
      advert_spend: 150..2800
    consignors:
      consignor_id: id CS1
      consignor: each Harlow Estate|B Quince|Tamsin Roe|Old Mill Antiques|...
      category: private|dealer|executor
      county: Kent|Devon|Norfolk
      commission_pct: 8..22
  questions: |
    entries per type of object
    SELECT article, COUNT(*) FROM lots GROUP BY 1;
    how many of each type of object found a buyer
    SELECT article, COUNT(*) FROM lots WHERE result = 'sold' GROUP BY 1;
    What's our cut on everything that sold at Country House?
    SELECT SUM(hammer * commission_pct / 100.0) FROM lots WHERE result = 'sold' AND sale_name = 'Country House';
    doing payouts this afternoon: what does Harlow Estate get for its sold lots once we've taken our cut
    SELECT SUM(hammer * (1 - commission_pct / 100.0)) FROM lots WHERE result = 'sold' AND consignor = 'Harlow Estate';
    Who bought the dearest picture we've sold?
    SELECT bidder, hammer FROM lots WHERE article = 'painting' AND result = 'sold' ORDER BY 2 DESC LIMIT 1;
    which seller has put in the most items
    SELECT consignor, COUNT(*) FROM lots GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    marketing costs, in the room and over the internet
    SELECT format, SUM(advert_spend) FROM sales GROUP BY 1;
    who was on the rostrum for Summer Jewels, and when
    SELECT auctioneer, held_on FROM sales WHERE sale_name = 'Summer Jewels';
    出品取り消しになった指輪はいくつ？
    SELECT COUNT(*) FROM lots WHERE result = 'withdrawn' AND article = 'ring';
    how many clocks have been restored
    SELECT COUNT(*) FROM lots WHERE article = 'clock' AND [restored] = 'yes';
    auctions where 19 or more things beat their minimum price
    SELECT sale_name FROM lots WHERE hammer > reserve GROUP BY 1 HAVING COUNT(*) >= 19;
    carpets that were pulled or drew fewer than 3 offers
    SELECT * FROM lots WHERE article = 'rug' AND (result = 'withdrawn' OR bids < 3);
    buyers whose winning purchases come to over 8,400
    SELECT bidder FROM lots WHERE result = 'sold' GROUP BY 1 HAVING SUM(hammer) > 8400;
    lots with a floor price over 840
    SELECT * FROM lots WHERE reserve > 840;
    lowest and highest rate we charge the trade sellers
    SELECT MIN(commission_pct), MAX(commission_pct) FROM consignors WHERE category = 'dealer';
    what percentage of our vendors is in each county
    SELECT county, 100.0 * COUNT(*) / SUM(COUNT(*)) OVER () FROM consignors GROUP BY 1;
    入札が多かったロット上位7件
    SELECT * FROM lots ORDER BY bids DESC LIMIT 7;
    How many auctions did Delia take in 2026?
    SELECT COUNT(*) FROM sales WHERE auctioneer = 'Delia' AND held_on = '2026';
    share of sold lots that have been picked up
    SELECT 100.0 * SUM(CASE WHEN [picked up] = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM lots WHERE result = 'sold';
    count what didn't sell, pulled items too, by auction and kind of seller
    SELECT sale_name, category, COUNT(*) FROM lots WHERE result IN ('passed', 'withdrawn') GROUP BY 1, 2;
