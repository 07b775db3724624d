# Model-written and model-labelled, on invented data.
- tables:
    Admissions:
      Ticket No: id T-0001
      Visit Date: date
      Exhibition Code: ref Exhibitions
      Member No: ref Members?
      Adults: 1..6
      Children: 0..4
      Sold Via: Front Desk|Website|Phone
      Status: Attended|No Show|Refunded
    Exhibitions:
      Exhibition Code: id X01
      Exhibition: each Deep Oceans|Age of Steam|Ancient Egypt|Tiny Robots|Moon Landing|Ice Age Giants
      Wing: North|South|Annex
      Adult Price: 9..22
      Child Price: 3..8
      Visitor Target: 50..400
    Members:
      Member No: id M001
      Member Name: each Ada Fenwick|Colm Harte|Priya Lal|Tom Okoro|Greta Voss|Ian Mabry|...
      Tier: Individual|Family|Patron
      Joined: date
      Annual Fee: 40..300
    Gift Shop:
      Receipt No: id G-0001
      Sale Date: date
      Item: Poster|Mug|Fossil Kit|Guidebook|Tote Bag|Postcard
      Qty: 1..8
      Unit Price: 2..28
      Paid By: Cash|Card|Voucher
  questions: |
    What did we take on admissions in August 2026, whatever happened to the tickets afterwards?
    SELECT SUM(Adults * Adult_Price + Children * Child_Price) FROM Admissions WHERE Visit_Date = '2026-08';
    how many people actually came through Deep Oceans
    SELECT SUM(Adults + Children) FROM Admissions WHERE Exhibition = 'Deep Oceans' AND Status = 'Attended';
    what's a kid's ticket for Tiny Robots
    SELECT Child_Price FROM Exhibitions WHERE Exhibition = 'Tiny Robots';
    Count the online bookings with children for the Annex shows
    SELECT COUNT(*) FROM Admissions WHERE Sold_Via = 'Website' AND Children > 0 AND Wing = 'Annex';
    Top three souvenirs by money taken
    SELECT Item, SUM(amount) FROM Gift_Shop GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    2026年にマグカップは何個売れた？
    SELECT SUM(Qty) FROM Gift_Shop WHERE Item = 'Mug' AND Sale_Date = '2026';
    How many pensioners visited Age of Steam?
    SELECT SUM([pensioners]) FROM Admissions WHERE Exhibition = 'Age of Steam';
    Which shows are short of their footfall goal? Count everyone booked, any status.
    SELECT Exhibition FROM Admissions GROUP BY 1 HAVING SUM(Adults + Children) < Visitor_Target;
    what percent of weekend bookings were made by non-members
    SELECT 100.0 * SUM(CASE WHEN Member_No IS NULL THEN 1 ELSE 0 END) / COUNT(*) FROM Admissions WHERE strftime('%w', Visit_Date) IN ('0', '6');
    bookings per sales channel please
    SELECT Sold_Via, COUNT(*) FROM Admissions GROUP BY 1;
    What do the memberships bring in a year, by level?
    SELECT Tier, SUM(Annual_Fee) FROM Members GROUP BY 1;
    Which members have booked Ancient Egypt but never Moon Landing?
    SELECT Member_Name FROM Admissions WHERE Exhibition = 'Ancient Egypt' EXCEPT SELECT Member_Name FROM Admissions WHERE Exhibition = 'Moon Landing';
    How much money have we handed back on tickets this year?
    SELECT SUM(Adults * Adult_Price + Children * Child_Price) FROM Admissions WHERE Status = 'Refunded' AND Visit_Date = '2026';
    patrons who signed up in 2025, names only
    SELECT Member_Name FROM Members WHERE Tier = 'Patron' AND Joined = '2025';
    展示ごとの来場予約人数を、大人と子ども合わせて
    SELECT Exhibition, SUM(Adults + Children) FROM Admissions GROUP BY 1;
    shop takings month by month for 2026
    SELECT strftime('%Y-%m', Sale_Date), SUM(amount) FROM Gift_Shop WHERE Sale_Date = '2026' GROUP BY 1;
    Revenue from the grown-ups' tickets alone, per wing
    SELECT Wing, SUM(Adults * Adult_Price) FROM Admissions GROUP BY 1;
    Which ticket was for the largest party? just the one
    SELECT Ticket_No, Adults + Children FROM Admissions ORDER BY 2 DESC LIMIT 1;
    what profit do we make on the fossil kits
    SELECT SUM([profit]) FROM Gift_Shop WHERE Item = 'Fossil Kit';
    What would two adults and three kids pay for Ice Age Giants?
    SELECT 2 * Adult_Price + 3 * Child_Price FROM Exhibitions WHERE Exhibition = 'Ice Age Giants';
    When did Greta Voss last actually turn up?
    SELECT MAX(Visit_Date) FROM Admissions WHERE Member_Name = 'Greta Voss' AND Status = 'Attended';
    北館でやっている展示を教えて
    SELECT Exhibition FROM Exhibitions WHERE Wing = 'North';
    On how many days did the shop clear 135 or more?
    SELECT COUNT(*) FROM (SELECT Sale_Date FROM Gift_Shop GROUP BY 1 HAVING SUM(amount) >= 135);
    number of kids booked in for July 2026, no-shows count too
    SELECT SUM(Children) FROM Admissions WHERE Visit_Date = '2026-07';
    List the members' phone bookings where nobody showed
    SELECT * FROM Admissions WHERE Member_No IS NOT NULL AND Sold_Via = 'Phone' AND Status = 'No Show';
    Of what we made on guidebooks, how much was plastic, as a percentage?
    SELECT 100.0 * SUM(CASE WHEN Paid_By = 'Card' THEN amount END) / SUM(amount) FROM Gift_Shop WHERE Item = 'Guidebook';
- tables:
    Hires:
      Hire No: id H-0001
      Customer ID: ref Customers
      Kit Code: ref Kit
      Picked Up: date
      Due Back: date
      Returned On: date?
      Days Charged: 1..14
      Discount ($): 0..20
      Delivery Fee: 0..35
      Damage: Scratched|Cracked|Water?
    Customers:
      Customer ID: id C001
      Customer: each Northlight Films|Mara Quill|Otter Studio|Dev Rahman|Blue Door Media|Lena Prokop|...
      Account Type: Student|Freelance|Corporate
      City: Boston|Chicago|Seattle|Denver
    Kit:
      Kit Code: id K01
      Kit Name: each Mirrorless Body|Wide Zoom|Tele Prime|Gimbal|LED Panel|Shotgun Mic|Drone
      Category: Camera|Lens|Lighting|Audio|Support
      Day Rate: 25..140
      Units Owned: 1..9
      Purchase Cost Each: 200..3800
    Repairs:
      Repair No: id R-001
      Kit Code: ref Kit
      Sent On: date
      Parts: 5..420
      Labour: 20..260
      Under Warranty: Yes|No
  questions: |
    Who still has gear of ours out?
    SELECT DISTINCT Customer FROM Hires WHERE Returned_On IS NULL;
    + just the companies
    SELECT DISTINCT Customer FROM Hires WHERE Returned_On IS NULL AND Account_Type = 'Corporate';
    what has fixing the drone cost us altogether
    SELECT SUM(Parts + Labour) FROM Repairs WHERE Kit_Name = 'Drone';
    Rental income after discounts for each city, leave out delivery charges
    SELECT City, SUM(amount - Discount) FROM Hires GROUP BY 1;
    ジンバルは1日いくら？
    SELECT Day_Rate FROM Kit WHERE Kit_Name = 'Gimbal';
    How many warranty jobs on lenses went off in 2026?
    SELECT COUNT(*) FROM Repairs WHERE Under_Warranty = 'Yes' AND Category = 'Lens' AND Sent_On = '2026';
    What's the whole inventory worth at what we paid for it?
    SELECT SUM(Units_Owned * Purchase_Cost_Each) FROM Kit;
    When things come back late, how many days late are they on average?
    SELECT AVG(DATEDIFF(Returned_On, Due_Back)) FROM Hires WHERE Returned_On > Due_Back;
    which brand gets hired most
    SELECT [brand], COUNT(*) FROM Hires GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    How much did we knock off for students in total?
    SELECT SUM(Discount) FROM Hires WHERE Account_Type = 'Student';
    Otter Studio's full bill for hires starting in May 2026, with the discount off and delivery on
    SELECT SUM(amount - Discount + Delivery_Fee) FROM Hires WHERE Customer = 'Otter Studio' AND Picked_Up = '2026-05';
    clients per city
    SELECT City, COUNT(*) FROM Customers GROUP BY 1;
    share of freelancers' rentals that came back damaged
    SELECT 100.0 * SUM(CASE WHEN Damage IS NOT NULL THEN 1 ELSE 0 END) / COUNT(*) FROM Hires WHERE Account_Type = 'Freelance';
    保証外の修理代、機材別にいくらかかってる？
    SELECT Kit_Name, SUM(Parts + Labour) FROM Repairs WHERE Under_Warranty = 'No' GROUP BY 1;
    Show me everything that was supposed to come back in November 2026, returned or not
    SELECT * FROM Hires WHERE Due_Back = '2026-11';
    Any item where the repair bills add up to more than buying one?
    SELECT Kit_Name FROM Repairs GROUP BY 1 HAVING SUM(Parts + Labour) > Purchase_Cost_Each;
    spend on spares only, 2025
    SELECT SUM(Parts) FROM Repairs WHERE Sent_On = '2025';
    Which people have rented both a camera and audio gear?
    SELECT Customer FROM Hires WHERE Category = 'Camera' INTERSECT SELECT Customer FROM Hires WHERE Category = 'Audio';
    how many LED panels do we have
    SELECT Units_Owned FROM Kit WHERE Kit_Name = 'LED Panel';
    I need the Denver hires that were cracked or ran past 9 charged days
    SELECT * FROM Hires WHERE City = 'Denver' AND (Damage = 'Cracked' OR Days_Charged > 9);
    How long does a repair take to come back, on average?
    SELECT AVG(DATEDIFF([came back], Sent_On)) FROM Repairs;
    what has never been to the workshop
    SELECT Kit_Name FROM Kit WHERE Kit_Code NOT IN (SELECT Kit_Code FROM Repairs);
    シアトルのお客さんへの貸出は何件？
    SELECT COUNT(*) FROM Hires WHERE City = 'Seattle';
    Count the Wide Zoom rentals to Boston that had free delivery.
    SELECT COUNT(*) FROM Hires WHERE Kit_Name = 'Wide Zoom' AND City = 'Boston' AND Delivery_Fee = 0;
    How many days of hire does each item need to pay for itself?
    SELECT Kit_Name, Purchase_Cost_Each / Day_Rate FROM Kit;
    second most frequently rented item
    SELECT Kit_Name, COUNT(*) FROM Hires GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
- tables:
    Sales:
      Sale No: id S-0001
      Sold On: date
      Wine Code: ref Wines
      Club No: ref Wine Club?
      Bottles: 1..24
      Discount %: 0..20
      Served By: Hugo|Nell|Sunita|Bram
      Fulfilment: Carried Out|Delivered|Awaiting Pickup|Cancelled
    Wines:
      Wine Code: id W01
      Wine: each Heron Ridge|Casa Lumbre|Clos Perrin|Old Quarry|Villa Sereno|Salt Marsh|...
      Style: Red|White|Rose|Sparkling
      Origin: France|Italy|Spain|Chile
      Size (ml): 375|750|1500
      Shelf Price: 18..85
      Trade Cost: 6..17
      Reorder Level: 20..150
    Wine Club:
      Club No: id C001
      Name: each Rosa Tilden|Ken Abara|Maud Ellery|Jon Sayer|Fifi Marsh|Omar Dace|...
      Monthly Dues: 10..45
      Signed Up: date
      Status: Active|Paused|Ended
    Stock:
      Stock Line: id L001
      Wine Code: ref Wines
      Location: Shop Floor|Cellar|Back Room
      On Hand: 0..70
      Counted On: date
  questions: |
    How many litres of red did we shift in 2026? any status
    SELECT SUM(Bottles * Size_ml) / 1000 FROM Sales WHERE Style = 'Red' AND Sold_On = '2026';
    What needs reordering, counting everything we hold in all three places?
    SELECT Wine FROM Stock GROUP BY 1 HAVING SUM(On_Hand) < Reorder_Level;
    takings per assistant after discount, skip the cancelled ones
    SELECT Served_By, SUM(Bottles * Shelf_Price * (1 - Discount_pct / 100.0)) FROM Sales WHERE Fulfilment != 'Cancelled' GROUP BY 1;
    Where's Casa Lumbre from?
    SELECT Origin FROM Wines WHERE Wine = 'Casa Lumbre';
    What will current members pay us over a year?
    SELECT SUM(Monthly_Dues) * 12 FROM Wine_Club WHERE Status = 'Active';
    フランス産の白は何本売れた？
    SELECT SUM(Bottles) FROM Sales WHERE Origin = 'France' AND Style = 'White';
    Value of what's down in the cellar, at cost
    SELECT SUM(On_Hand * Trade_Cost) FROM Stock WHERE Location = 'Cellar';
    bottles sold of the 2019 vintage
    SELECT SUM(Bottles) FROM Sales WHERE [vintage] = 2019;
    How many magnums of fizz has Nell sold?
    SELECT SUM(Bottles) FROM Sales WHERE Size_ml = 1500 AND Style = 'Sparkling' AND Served_By = 'Nell';
    which wine has the best margin as a percent of its price
    SELECT Wine, 100.0 * (Shelf_Price - Trade_Cost) / Shelf_Price FROM Wines ORDER BY 2 DESC LIMIT 1;
    Average discount Bram gives?
    SELECT AVG(Discount_pct) FROM Sales WHERE Served_By = 'Bram';
    bottles bought by people outside the club in October 2026
    SELECT SUM(Bottles) FROM Sales WHERE Club_No IS NULL AND Sold_On = '2026-10';
    What have the discounts on Italian wine cost us in money?
    SELECT SUM(Bottles * Shelf_Price * Discount_pct / 100.0) FROM Sales WHERE Origin = 'Italy';
    Heron Ridge の在庫、全部で何本ある？
    SELECT SUM(On_Hand) FROM Stock WHERE Wine = 'Heron Ridge';
    Pull up the orders nobody has come in to collect yet, a dozen bottles or more
    SELECT * FROM Sales WHERE Fulfilment = 'Awaiting Pickup' AND Bottles >= 12;
    how many joined the club in 2025, whether or not they stayed
    SELECT COUNT(*) FROM Wine_Club WHERE Signed_Up = '2025';
    When was the back room last stocktaken?
    SELECT MAX(Counted_On) FROM Stock WHERE Location = 'Back Room';
    Among Spanish wine sales, what percentage went through at full price?
    SELECT 100.0 * SUM(CASE WHEN Discount_pct = 0 THEN 1 ELSE 0 END) / COUNT(*) FROM Sales WHERE Origin = 'Spain';
    Current members who haven't bought a thing this year
    SELECT Name FROM Wine_Club WHERE Status = 'Active' AND Club_No NOT IN (SELECT Club_No FROM Sales WHERE Sold_On = '2026');
    cheapest three on the list with prices
    SELECT Wine, Shelf_Price FROM Wines ORDER BY 2 ASC LIMIT 3;
    Gross profit by country, before any discounts
    SELECT Origin, SUM(Bottles * (Shelf_Price - Trade_Cost)) FROM Sales GROUP BY 1;
    How many members quit during March 2026?
    SELECT COUNT(*) FROM Wine_Club WHERE [quit date] = '2026-03';
    ハーフボトルの銘柄を一覧で
    SELECT Wine FROM Wines WHERE Size_ml = 375;
    How many labels have sold over 175 bottles? cancelled ones count too
    SELECT COUNT(*) FROM (SELECT Wine FROM Sales GROUP BY 1 HAVING SUM(Bottles) > 175);
    Maud Ellery pays what each month?
    SELECT Monthly_Dues FROM Wine_Club WHERE Name = 'Maud Ellery';
    number of sales each of the staff rang up
    SELECT Served_By, COUNT(*) FROM Sales GROUP BY 1;
- tables:
    Court Bookings:
      Booking Ref: id B-0001
      Booked On: date
      Play Date: date
      Court ID: ref Courts
      Member ID: ref Members
      Minutes: 30..180
      Guests: 0..3
      Floodlight Charge: 0..8
      Outcome: Played|Rained Off|Cancelled|No Show
    Courts:
      Court ID: id CT1
      Court: each Centre|Orchard|Pavilion|Riverside|Dome East|Dome West
      Surface: Clay|Grass|Hard
      Indoor: Yes|No
      Hourly Rate: 8..32
    Members:
      Member ID: id M001
      Full Name: each Alba Reyes|Neil Croft|Yuki Barr|Sam Odell|Tessa Wren|Piers Lund|...
      Section: Junior|Adult|Veteran
      Standing: Active|Lapsed|Resigned
      Age: 9..82
    Subscriptions:
      Invoice No: id I-0001
      Member ID: ref Members
      Issued: date
      Due Date: date
      Billed: 200..520
      Received: 0..200
      Last Reminder: date?
  questions: |
    Who owes us the most on subs?
    SELECT Full_Name, SUM(Billed - Received) FROM Subscriptions GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    hours of tennis actually played on clay in June 2026
    SELECT SUM(Minutes) / 60 FROM Court_Bookings WHERE Outcome = 'Played' AND Surface = 'Clay' AND Play_Date = '2026-06';
    + and on grass?
    SELECT SUM(Minutes) / 60 FROM Court_Bookings WHERE Outcome = 'Played' AND Surface = 'Grass' AND Play_Date = '2026-06';
    How many reservations were made in September 2026, never mind when they were for?
    SELECT COUNT(*) FROM Court_Bookings WHERE Booked_On = '2026-09';
    Court hire plus lights for each court, any outcome
    SELECT Court, SUM(Minutes / 60 * Hourly_Rate + Floodlight_Charge) FROM Court_Bookings GROUP BY 1;
    在籍中のジュニアは何人？
    SELECT COUNT(*) FROM Members WHERE Standing = 'Active' AND Section = 'Junior';
    which coach has the most bookings
    SELECT [coach], COUNT(*) FROM Court_Bookings GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Our oldest member, who's that?
    SELECT Full_Name, Age FROM Members ORDER BY 2 DESC LIMIT 1;
    What share of outdoor bookings did we lose to the weather?
    SELECT 100.0 * SUM(CASE WHEN Outcome = 'Rained Off' THEN 1 ELSE 0 END) / COUNT(*) FROM Court_Bookings WHERE Indoor = 'No';
    Invoices with money still owing that we've never chased
    SELECT * FROM Subscriptions WHERE Billed > Received AND Last_Reminder IS NULL;
    total we invoiced the veterans
    SELECT SUM(Billed) FROM Subscriptions WHERE Section = 'Veteran';
    How far ahead do people book Centre, in days on average?
    SELECT AVG(DATEDIFF(Play_Date, Booked_On)) FROM Court_Bookings WHERE Court = 'Centre';
    Times Neil Croft booked Riverside with visitors along
    SELECT COUNT(*) FROM Court_Bookings WHERE Full_Name = 'Neil Croft' AND Court = 'Riverside' AND Guests > 0;
    芝のコートはどれ？
    SELECT Court FROM Courts WHERE Surface = 'Grass';
    collection rate on subs for each section, in percent
    SELECT Section, 100.0 * SUM(Received) / SUM(Billed) FROM Subscriptions GROUP BY 1;
    Name anyone who's failed to turn up three times or more.
    SELECT Full_Name FROM Court_Bookings WHERE Outcome = 'No Show' GROUP BY 1 HAVING COUNT(*) >= 3;
    What would 90 minutes on Dome East cost, without lights?
    SELECT Hourly_Rate * 90 / 60 FROM Courts WHERE Court = 'Dome East';
    bookings by surface, for the committee tomorrow
    SELECT Surface, COUNT(*) FROM Court_Bookings GROUP BY 1;
    How much is outstanding on bills that fell due before July 2026?
    SELECT SUM(Billed - Received) FROM Subscriptions WHERE Due_Date < '2026-07';
    What percentage of subs invoices are paid by direct debit?
    SELECT 100.0 * SUM(CASE WHEN [direct debit] = 'Yes' THEN 1 ELSE 0 END) / COUNT(*) FROM Subscriptions;
    Who books the covered courts and never the open-air ones?
    SELECT Full_Name FROM Court_Bookings WHERE Indoor = 'Yes' EXCEPT SELECT Full_Name FROM Court_Bookings WHERE Indoor = 'No';
    what did the lights bring in on Orchard
    SELECT SUM(Floodlight_Charge) FROM Court_Bookings WHERE Court = 'Orchard';
    未収の会費を会員区分ごとに出して
    SELECT Section, SUM(Billed - Received) FROM Subscriptions GROUP BY 1;
    average age of the people who are no longer active
    SELECT AVG(Age) FROM Members WHERE Standing != 'Active';
    When did we last nudge Tessa Wren about paying?
    SELECT MAX(Last_Reminder) FROM Subscriptions WHERE Full_Name = 'Tessa Wren';
    How many members have over 11 hours booked in all, rained-off and cancelled included?
    SELECT COUNT(*) FROM (SELECT Full_Name FROM Court_Bookings GROUP BY 1 HAVING SUM(Minutes) / 60 > 11);
- tables:
    Gigs:
      Gig No: id G-001
      Gig Date: date
      Act ID: ref Acts
      Room ID: ref Rooms
      Advance Tickets: 10..140
      Door Tickets: 0..60
      Ticket Price: 8..35
      Act Fee: 150..1800
      Fee Paid On: date?
      Complaint: Noise|Late Start|Overcrowding?
    Acts:
      Act ID: id A01
      Act: each Velvet Attic|Moss Choir|Juno Vale|Brass Parade|Dina Sharp|Low Lantern|...
      Genre: Jazz|Folk|Rock|Stand-up
      Performers: 1..9
      Local: Yes|No
    Rooms:
      Room ID: id R1
      Room: each Main Hall|Basement|Loft|Courtyard|Chapel|Boiler Room
      Capacity: 120..260
      Step Free: Yes|No
    Bar Takings:
      Sheet No: id Z-001
      Trading Day: date
      Room ID: ref Rooms
      Supervisor: Carla|Dez|Mina|Rob
      Cash: 40..700
      Card: 150..2400
      Tips: 0..130
  questions: |
    box office by genre for 2026
    SELECT Genre, SUM((Advance_Tickets + Door_Tickets) * Ticket_Price) FROM Gigs WHERE Gig_Date = '2026' GROUP BY 1;
    How much did the bar take in October 2026? Don't count tips.
    SELECT SUM(Cash + Card) FROM Bar_Takings WHERE Trading_Day = '2026-10';
    Which gigs sold out?
    SELECT Gig_No FROM Gigs WHERE Advance_Tickets + Door_Tickets >= Capacity;
    how many does the Loft hold
    SELECT Capacity FROM Rooms WHERE Room = 'Loft';
    What do we still owe each act?
    SELECT Act, SUM(Act_Fee) FROM Gigs WHERE Fee_Paid_On IS NULL GROUP BY 1;
    ジャズの公演でチケットは合計何枚売れた？
    SELECT SUM(Advance_Tickets + Door_Tickets) FROM Gigs WHERE Genre = 'Jazz';
    How full does each space get overall, as a percentage?
    SELECT Room, 100.0 * SUM(Advance_Tickets + Door_Tickets) / SUM(Capacity) FROM Gigs GROUP BY 1;
    walk-up tickets for Juno Vale, all shows together
    SELECT SUM(Door_Tickets) FROM Gigs WHERE Act = 'Juno Vale';
    How many pints did the Basement bar sell?
    SELECT SUM([pints]) FROM Bar_Takings WHERE Room = 'Basement';
    Number of comedy nights in the Chapel that someone complained about
    SELECT COUNT(*) FROM Gigs WHERE Genre = 'Stand-up' AND Room = 'Chapel' AND Complaint IS NOT NULL;
    Show the gigs where ticket money didn't cover what the band cost
    SELECT * FROM Gigs WHERE (Advance_Tickets + Door_Tickets) * Ticket_Price < Act_Fee;
    who pulls in the most gratuities overall
    SELECT Supervisor, SUM(Tips) FROM Bar_Takings GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    How much went out to artists in April 2026, going by when we paid them?
    SELECT SUM(Act_Fee) FROM Gigs WHERE Fee_Paid_On = '2026-04';
    地元のフォークの出演者は？
    SELECT Act FROM Acts WHERE Local = 'Yes' AND Genre = 'Folk';
    what proportion of Mina's bar takings is notes and coins, in %
    SELECT 100.0 * SUM(Cash) / SUM(Cash + Card) FROM Bar_Takings WHERE Supervisor = 'Mina';
    Average ticket price in the Main Hall
    SELECT AVG(Ticket_Price) FROM Gigs WHERE Room = 'Main Hall';
    Which solo artists have played a wheelchair-accessible room?
    SELECT DISTINCT Act FROM Gigs WHERE Performers = 1 AND Step_Free = 'Yes';
    Months when the bar did better than 14500, tips aside
    SELECT strftime('%Y-%m', Trading_Day) FROM Bar_Takings GROUP BY 1 HAVING SUM(Cash + Card) > 14500;
    when did Moss Choir first play here
    SELECT MIN(Gig_Date) FROM Gigs WHERE Act = 'Moss Choir';
    Our three most profitable acts, ticket money less their fees
    SELECT Act, SUM((Advance_Tickets + Door_Tickets) * Ticket_Price - Act_Fee) FROM Gigs GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    How many rock shows were over-18s only?
    SELECT COUNT(*) FROM Gigs WHERE Genre = 'Rock' AND [over-18s only] = 'Yes';
    中庭のバーのカード売上はいくら？
    SELECT SUM(Card) FROM Bar_Takings WHERE Room = 'Courtyard';
    Acts we've put on in both the Loft and the Boiler Room
    SELECT Act FROM Gigs WHERE Room = 'Loft' INTERSECT SELECT Act FROM Gigs WHERE Room = 'Boiler Room';
    shows per room
    SELECT Room, COUNT(*) FROM Gigs GROUP BY 1;
    What does Brass Parade get per musician, on an average night?
    SELECT AVG(Act_Fee / Performers) FROM Gigs WHERE Act = 'Brass Parade';
    Of the out-of-town acts' gigs, what percent fell on a Friday or Saturday?
    SELECT 100.0 * SUM(CASE WHEN strftime('%w', Gig_Date) IN ('5', '6') THEN 1 ELSE 0 END) / COUNT(*) FROM Gigs WHERE Local = 'No';
- tables:
    Enrolments:
      Enrolment No: id E-0001
      Enrolled On: date
      Potter ID: ref Potters
      Course ID: ref Courses
      Sessions Attended: 0..6
      Bursary: 0..60
      Paid On: date?
      Feedback Score: 1..5?
    Courses:
      Course ID: id C01
      Course: each Wheel Basics|Hand Building|Raku Weekend|Glaze Lab|Teapots|Tile Making
      Tutor: Imogen|Rafael|Sook|Barney
      Starts: date
      Sessions: 6..12
      Places: 6..16
      Course Fee: 95..340
    Potters:
      Potter ID: id P001
      Potter: each Edie Marlow|Kofi Tate|Lucy Brandt|Arun Sethi|Wilma Roe|Jago Penn|...
      Level: Beginner|Intermediate|Advanced
      Key Holder: Yes|No
    Firings:
      Firing No: id F-001
      Fired On: date
      Potter ID: ref Potters
      Kiln: Electric|Gas|Wood
      Pieces Loaded: 12..30
      Pieces Intact: 5..12
      Weight (g): 900..14000
      Firing Charge: 6..55
  questions: |
    How many pots have we lost in the gas kiln?
    SELECT SUM(Pieces_Loaded - Pieces_Intact) FROM Firings WHERE Kiln = 'Gas';
    Which classes are oversubscribed?
    SELECT Course FROM Enrolments GROUP BY 1 HAVING COUNT(*) > Places;
    who teaches Teapots
    SELECT Tutor FROM Courses WHERE Course = 'Teapots';
    Fee income per teacher once bursaries are taken off, paid or not
    SELECT Tutor, SUM(Course_Fee - Bursary) FROM Enrolments GROUP BY 1;
    + only what's actually been paid
    SELECT Tutor, SUM(Course_Fee - Bursary) FROM Enrolments WHERE Paid_On IS NOT NULL GROUP BY 1;
    kilos of work fired in February 2026
    SELECT SUM(Weight_g) / 1000 FROM Firings WHERE Fired_On = '2026-02';
    How do students rate Glaze Lab on average?
    SELECT AVG(Feedback_Score) FROM Enrolments WHERE Course = 'Glaze Lab';
    Novices on Rafael's courses who haven't paid yet, names please
    SELECT DISTINCT Potter FROM Enrolments WHERE Level = 'Beginner' AND Tutor = 'Rafael' AND Paid_On IS NULL;
    What's the hottest we've run the wood kiln?
    SELECT MAX([temperature]) FROM Firings WHERE Kiln = 'Wood';
    breakage rate per kiln as a percentage
    SELECT Kiln, 100.0 * SUM(Pieces_Loaded - Pieces_Intact) / SUM(Pieces_Loaded) FROM Firings GROUP BY 1;
    How many sign-ups did we get in January 2026?
    SELECT COUNT(*) FROM Enrolments WHERE Enrolled_On = '2026-01';
    How many courses kick off in 2026?
    SELECT COUNT(*) FROM Courses WHERE Starts = '2026';
    Which course works out cheapest per class?
    SELECT Course, Course_Fee / Sessions FROM Courses ORDER BY 2 ASC LIMIT 1;
    鍵を持っている上級者を教えてください
    SELECT Potter FROM Potters WHERE Key_Holder = 'Yes' AND Level = 'Advanced';
    what have we charged Kofi Tate for using the kilns
    SELECT SUM(Firing_Charge) FROM Firings WHERE Potter = 'Kofi Tate';
    If every course filled up, what would the fees come to?
    SELECT SUM(Places * Course_Fee) FROM Courses;
    Percentage of Wheel Basics sign-ups that got financial help
    SELECT 100.0 * SUM(CASE WHEN Bursary > 0 THEN 1 ELSE 0 END) / COUNT(*) FROM Enrolments WHERE Course = 'Wheel Basics';
    firings where everything survived
    SELECT * FROM Firings WHERE Pieces_Intact = Pieces_Loaded;
    How many of Edie Marlow's pieces came out unbroken?
    SELECT SUM(Pieces_Intact) FROM Firings WHERE Potter = 'Edie Marlow';
    days from signing up to paying, average by skill level
    SELECT Level, AVG(DATEDIFF(Paid_On, Enrolled_On)) FROM Enrolments GROUP BY 1;
    Who's on the waiting list for Raku Weekend?
    SELECT Potter FROM Enrolments WHERE Course = 'Raku Weekend' AND [waiting list] = 'Yes';
    電気窯は何回焚いた？
    SELECT COUNT(*) FROM Firings WHERE Kiln = 'Electric';
    Anyone with a key who hasn't fired anything since the start of June 2026?
    SELECT Potter FROM Potters WHERE Key_Holder = 'Yes' AND Potter_ID NOT IN (SELECT Potter_ID FROM Firings WHERE Fired_On >= '2026-06');
    List Sook's enrolments where they never came at all or scored us under 3
    SELECT * FROM Enrolments WHERE Tutor = 'Sook' AND (Sessions_Attended = 0 OR Feedback_Score < 3);
    total Tile Making fees across everyone enrolled, ignore bursaries
    SELECT SUM(Course_Fee) FROM Enrolments WHERE Course = 'Tile Making';
- tables:
    Rentals:
      Rental No: id R-0001
      Trip Date: date
      Boat Code: ref Boats
      Renter: Gil Foster|Hana Weiss|Moe Tran|Isla Kerr|Bo Nyman|Cleo Park|...
      Launch Point: Mill Bridge|Swan Lock|Boathouse|Willow Bend
      Landing Point: Mill Bridge|Swan Lock|Boathouse|Willow Bend
      Booked Mins: 60..180
      Actual Mins: 45..240
      Kids Aboard: 0..3
      Charge: 15..95
      Guide ID: ref Guides?
    Boats:
      Boat Code: id B01
      Boat Name: each Kingfisher|Dabchick|Minnow|Teal|Dragonfly|Pike|Curlew
      Craft: Kayak|Canoe|Rowing Boat|Pedalo
      Seats: 1..6
      Condition: In Service|In Repair|Retired
    Guides:
      Guide ID: id G1
      Guide: each Fern Adler|Joss Pike|Marek Dunn|Tia Sol|Owen Reed|Bea Lomax
      First Aider: Yes|No
      Hired On: date
      Hourly Pay: 12..24
    Kiosk:
      Line No: id K-001
      Day: date
      Snack: Ice Cream|Flapjack|Sandwich|Lemonade|Sausage Roll
      Put Out: 30..60
      Sold: 5..30
      Sells For: 3..7
      Costs Us: 0.5..2.5
  questions: |
    Who has kept a boat out furthest past their slot on a single trip, and by how many minutes?
    SELECT Renter, Actual_Mins - Booked_Mins FROM Rentals ORDER BY 2 DESC LIMIT 1;
    hire income by type of boat
    SELECT Craft, SUM(Charge) FROM Rentals GROUP BY 1;
    What did the unsold sandwiches cost us?
    SELECT SUM((Put_Out - Sold) * Costs_Us) FROM Kiosk WHERE Snack = 'Sandwich';
    How many canoe trips from Swan Lock had children in the boat?
    SELECT COUNT(*) FROM Rentals WHERE Craft = 'Canoe' AND Launch_Point = 'Swan Lock' AND Kids_Aboard > 0;
    アイスの売上金額は2026年7月でいくら？
    SELECT SUM(Sold * Sells_For) FROM Kiosk WHERE Snack = 'Ice Cream' AND Day = '2026-07';
    How many people can we seat in the boats that are usable right now?
    SELECT SUM(Seats) FROM Boats WHERE Condition = 'In Service';
    count the one-way trips in 2026
    SELECT COUNT(*) FROM Rentals WHERE Launch_Point != Landing_Point AND Trip_Date = '2026';
    Which guide has been with us longest?
    SELECT Guide, Hired_On FROM Guides ORDER BY 2 ASC LIMIT 1;
    Wages Fern Adler has earned for her real time on the water
    SELECT SUM(Actual_Mins / 60 * Hourly_Pay) FROM Rentals WHERE Guide = 'Fern Adler';
    how many kayak trips ended in a capsize
    SELECT COUNT(*) FROM Rentals WHERE Craft = 'Kayak' AND [capsize] = 'Yes';
    What percent of trips with kids went out unaccompanied by a guide?
    SELECT 100.0 * SUM(CASE WHEN Guide_ID IS NULL THEN 1 ELSE 0 END) / COUNT(*) FROM Rentals WHERE Kids_Aboard > 0;
    flapjacks sold, all time
    SELECT SUM(Sold) FROM Kiosk WHERE Snack = 'Flapjack';
    Everything that started or finished at Willow Bend in May 2026
    SELECT * FROM Rentals WHERE (Launch_Point = 'Willow Bend' OR Landing_Point = 'Willow Bend') AND Trip_Date = '2026-05';
    修理中のボートの名前は？
    SELECT Boat_Name FROM Boats WHERE Condition = 'In Repair';
    sell-through percentage for each snack
    SELECT Snack, 100.0 * SUM(Sold) / SUM(Put_Out) FROM Kiosk GROUP BY 1;
    Which customers has Marek Dunn taken out?
    SELECT DISTINCT Renter FROM Rentals WHERE Guide = 'Marek Dunn';
    How many boats have really been out more than 35 hours? Retired ones too.
    SELECT COUNT(*) FROM (SELECT Boat_Name FROM Rentals GROUP BY 1 HAVING SUM(Actual_Mins) / 60 > 35);
    what's Tia Sol on per hour
    SELECT Hourly_Pay FROM Guides WHERE Guide = 'Tia Sol';
    Best day ever for kiosk takings?
    SELECT Day, SUM(Sold * Sells_For) FROM Kiosk GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Money from guided weekend trips
    SELECT SUM(Charge) FROM Rentals WHERE Guide_ID IS NOT NULL AND strftime('%w', Trip_Date) IN ('0', '6');
    average lemonade sales on sunny days
    SELECT AVG(Sold) FROM Kiosk WHERE Snack = 'Lemonade' AND [weather] = 'sunny';
    予約時間をオーバーしたカヤックの貸出は何件？
    SELECT COUNT(*) FROM Rentals WHERE Actual_Mins > Booked_Mins AND Craft = 'Kayak';
    Guides taken on this year who can't do first aid
    SELECT Guide FROM Guides WHERE Hired_On = '2026' AND First_Aider = 'No';
    How long a slot do pedalo customers usually reserve? mean, in minutes
    SELECT AVG(Booked_Mins) FROM Rentals WHERE Craft = 'Pedalo';
    What do we earn per hour actually afloat, boat by boat?
    SELECT Boat_Name, SUM(Charge) / (SUM(Actual_Mins) / 60) FROM Rentals GROUP BY 1;
    busiest place to set off from
    SELECT Launch_Point, COUNT(*) FROM Rentals GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
- tables:
    Games:
      Game No: id G-0001
      Played On: date
      Team Name: Lock Stars|Key Lime|The Sleuths|Clueless Four|Night Owls|Team Biscuit|...
      Room Code: ref Escape Rooms
      Host Code: ref Hosts
      Players: 2..8
      Occasion: Birthday|Corporate|Stag or Hen|School?
      Minutes Taken: 32..80
      Hints: 0..6
      Escaped: Yes|No
      Coupon Value: 0..25
    Escape Rooms:
      Room Code: id R1
      Room Name: each The Vault|Ghost Ship|Mad Lab|Pharaoh|Cell Nine|Clock Tower
      Difficulty: Easy|Medium|Hard
      Price Per Head: 16..32
      Time Limit (min): 45..75
      Upkeep Budget: 400..2500
    Hosts:
      Host Code: id H1
      Host: each Zara|Felix|Noor|Callum|Pip|Dominic
      Contract: Full Time|Part Time|Casual
      Monthly Wage: 600..2600
    Prop Faults:
      Fault No: id F-001
      Room Code: ref Escape Rooms
      Reported: date
      Fixed: date?
      Prop: Padlock|Keypad|Magnet|Speaker|Smoke Machine
      Repair Cost: 10..380
      Priority: Low|Normal|Urgent
  questions: |
    What's each room earned after coupons?
    SELECT Room_Name, SUM(Players * Price_Per_Head - Coupon_Value) FROM Games GROUP BY 1;
    Fastest team to get out of The Vault
    SELECT Team_Name, Minutes_Taken FROM Games WHERE Room_Name = 'The Vault' AND Escaped = 'Yes' ORDER BY 2 ASC LIMIT 1;
    how many people played in March 2026
    SELECT SUM(Players) FROM Games WHERE Played_On = '2026-03';
    Anything urgent still broken in Ghost Ship?
    SELECT * FROM Prop_Faults WHERE Priority = 'Urgent' AND Fixed IS NULL AND Room_Name = 'Ghost Ship';
    部屋ごとの脱出成功率は？
    SELECT Room_Name, 100.0 * SUM(CASE WHEN Escaped = 'Yes' THEN 1 ELSE 0 END) / COUNT(*) FROM Games GROUP BY 1;
    Yearly pay bill for the part-timers and casuals
    SELECT SUM(Monthly_Wage) * 12 FROM Hosts WHERE Contract IN ('Part Time', 'Casual');
    Which rooms blew their maintenance allowance in 2026, going by the day faults were logged?
    SELECT Room_Name FROM Prop_Faults WHERE Reported = '2026' GROUP BY 1 HAVING SUM(Repair_Cost) > Upkeep_Budget;
    average age of players in Mad Lab
    SELECT AVG([age]) FROM Games WHERE Room_Name = 'Mad Lab';
    How many groups beat a hard room without any help?
    SELECT COUNT(*) FROM Games WHERE Escaped = 'Yes' AND Difficulty = 'Hard' AND Hints = 0;
    + and with two clues at most?
    SELECT COUNT(*) FROM Games WHERE Escaped = 'Yes' AND Difficulty = 'Hard' AND Hints <= 2;
    how long do you get in Pharaoh
    SELECT Time_Limit_min FROM Escape_Rooms WHERE Room_Name = 'Pharaoh';
    Typical turnaround on a fault, mean days, for each kind of prop
    SELECT Prop, AVG(DATEDIFF(Fixed, Reported)) FROM Prop_Faults GROUP BY 1;
    Which games master gives the most clues per game?
    SELECT Host, AVG(Hints) FROM Games GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    takings from office outings this year, forget about coupons
    SELECT SUM(Players * Price_Per_Head) FROM Games WHERE Occasion = 'Corporate' AND Played_On = '2026';
    南京錠の故障は何件あった？
    SELECT COUNT(*) FROM Prop_Faults WHERE Prop = 'Padlock';
    When teams do make it out of Clock Tower, how many minutes do they have to spare on average?
    SELECT AVG(Time_Limit_min - Minutes_Taken) FROM Games WHERE Escaped = 'Yes' AND Room_Name = 'Clock Tower';
    How many faults did we close in August 2026?
    SELECT COUNT(*) FROM Prop_Faults WHERE Fixed = '2026-08';
    Teams that have tried Cell Nine but not Pharaoh, so I can send them an offer
    SELECT Team_Name FROM Games WHERE Room_Name = 'Cell Nine' EXCEPT SELECT Team_Name FROM Games WHERE Room_Name = 'Pharaoh';
    games Noor has run, win or lose
    SELECT COUNT(*) FROM Games WHERE Host = 'Noor';
    Who reported the most prop faults?
    SELECT [reported by], COUNT(*) FROM Prop_Faults GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    What fraction of birthday parties used a voucher? as a percent
    SELECT 100.0 * SUM(CASE WHEN Coupon_Value > 0 THEN 1 ELSE 0 END) / COUNT(*) FROM Games WHERE Occasion = 'Birthday';
    quote me the easy rooms for a group of 7
    SELECT Room_Name, Price_Per_Head * 7 FROM Escape_Rooms WHERE Difficulty = 'Easy';
    正社員のスタッフと月給を見せて
    SELECT Host, Monthly_Wage FROM Hosts WHERE Contract = 'Full Time';
    Felix's games that overran the clock or needed 5+ hints
    SELECT * FROM Games WHERE Host = 'Felix' AND (Minutes_Taken > Time_Limit_min OR Hints >= 5);
    What was the dearest single fix?
    SELECT Fault_No, Repair_Cost FROM Prop_Faults ORDER BY 2 DESC LIMIT 1;
    How many teams have failed four or more times?
    SELECT COUNT(*) FROM (SELECT Team_Name FROM Games WHERE Escaped = 'No' GROUP BY 1 HAVING COUNT(*) >= 4);
- tables:
    Orders:
      Order No: id O-0001
      Ordered: date
      Promised For: date
      Collected: date?
      Reader ID: ref Readers
      Book Code: ref Books
      Copies: 1..30
      Deposit: 0..9
      Postage: 0..7
      Gift Wrap: Y|N
    Books:
      Book Code: id B001
      Title: each The Salt Road|Winter Bees|A Map of Crows|Small Kitchens|Harbour Lights|Pip Goes North|...
      Author: Enid Varley|Tomas Rook|Li Wen Shaw|Cora Blythe
      Shelf: Crime|Cookery|Travel|Children|Poetry
      Binding: Hardback|Paperback
      Cover Price: 10..38
      Shop Stock: 0..18
      Storeroom Stock: 0..45
    Readers:
      Reader ID: id R001
      Reader: each Elm Park School|Vera Noakes|Dunmore Library|Hal Jessop|Anya Birch|Quay Book Circle|...
      Kind: Private|Education|Library|Reading Group
      Loyalty Points: 0..950
      Newsletter: Subscribed|Unsubscribed
    Author Talks:
      Talk No: id T-01
      Talk Date: date
      Book Code: ref Books
      Chairs: 40..70
      Audience: 8..40
      Entry Fee: 3..12
  questions: |
    How many Winter Bees have we got in the building?
    SELECT Shop_Stock + Storeroom_Stock FROM Books WHERE Title = 'Winter Bees';
    Balance left to pay on orders that haven't been picked up, leave postage out
    SELECT SUM(Copies * Cover_Price - Deposit) FROM Orders WHERE Collected IS NULL;
    who wrote Harbour Lights
    SELECT Author FROM Books WHERE Title = 'Harbour Lights';
    Door money from the talks, per writer
    SELECT Author, SUM(Audience * Entry_Fee) FROM Author_Talks GROUP BY 1;
    How many hardbacks did schools order in 2026?
    SELECT SUM(Copies) FROM Orders WHERE Binding = 'Hardback' AND Kind = 'Education' AND Ordered = '2026';
    料理本の在庫は定価でいくら分？店頭と倉庫あわせて
    SELECT SUM((Shop_Stock + Storeroom_Stock) * Cover_Price) FROM Books WHERE Shelf = 'Cookery';
    Titles that have run out on the shop floor but we still have out back
    SELECT Title FROM Books WHERE Shop_Stock = 0 AND Storeroom_Stock > 0;
    order value by publisher
    SELECT [publisher], SUM(Copies * Cover_Price) FROM Orders GROUP BY 1;
    Which talk had the most empty seats?
    SELECT Talk_No, Chairs - Audience FROM Author_Talks ORDER BY 2 DESC LIMIT 1;
    How many orders did we say would be ready in October 2026, whatever became of them?
    SELECT COUNT(*) FROM Orders WHERE Promised_For = '2026-10';
    People on the mailing list with over 425 points
    SELECT Reader FROM Readers WHERE Newsletter = 'Subscribed' AND Loyalty_Points > 425;
    For which books do the uncollected orders come to more than our whole stock?
    SELECT Title FROM Orders WHERE Collected IS NULL GROUP BY 1 HAVING SUM(Copies) > Shop_Stock + Storeroom_Stock;
    five best sellers by units
    SELECT Title, SUM(Copies) FROM Orders GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    What do Dunmore Library's orders come to with shipping?
    SELECT SUM(Copies * Cover_Price + Postage) FROM Orders WHERE Reader = 'Dunmore Library';
    図書館からの注文は何件ありますか
    SELECT COUNT(*) FROM Orders WHERE Kind = 'Library';
    Of the wrapped orders, what percent were kids' books?
    SELECT 100.0 * SUM(CASE WHEN Shelf = 'Children' THEN 1 ELSE 0 END) / COUNT(*) FROM Orders WHERE Gift_Wrap = 'Y';
    How many came to hear Cora Blythe in 2025?
    SELECT SUM(Audience) FROM Author_Talks WHERE Author = 'Cora Blythe' AND Talk_Date = '2025';
    orders picked up more than 17 days after the date we gave
    SELECT * FROM Orders WHERE DATEDIFF(Collected, Promised_For) > 17;
    How many copies got signed at the Tomas Rook talks?
    SELECT SUM([copies signed]) FROM Author_Talks WHERE Author = 'Tomas Rook';
    Book clubs that have ordered whodunnits with nothing down
    SELECT DISTINCT Reader FROM Orders WHERE Kind = 'Reading Group' AND Shelf = 'Crime' AND Deposit = 0;
    what has Vera Noakes put down up front, in total
    SELECT SUM(Deposit) FROM Orders WHERE Reader = 'Vera Noakes';
    Percentage of seats filled at poetry evenings
    SELECT 100.0 * SUM(Audience) / SUM(Chairs) FROM Author_Talks WHERE Shelf = 'Poetry';
    トークイベントを一度もやっていない本は？
    SELECT Title FROM Books WHERE Book_Code NOT IN (SELECT Book_Code FROM Author_Talks);
    mean price of our softcovers
    SELECT AVG(Cover_Price) FROM Books WHERE Binding = 'Paperback';
    How many customers have ordered upwards of 1350 worth of books, not counting postage?
    SELECT COUNT(*) FROM (SELECT Reader FROM Orders GROUP BY 1 HAVING SUM(Copies * Cover_Price) > 1350);
    When did Hal Jessop last pick something up?
    SELECT MAX(Collected) FROM Orders WHERE Reader = 'Hal Jessop';
- tables:
    Scorecards:
      Card No: id S-0001
      Shot On: date
      Archer No: ref Archers
      Shoot Code: ref Shoots
      Round 1: 150..300
      Round 2: 150..300
      Round 3: 150..300
      Bow: Recurve|Compound|Longbow
      Penalty: Foot Fault|Out of Time|Wrong Target?
      Verified: Yes|No
    Archers:
      Archer No: id A001
      Archer: each Robyn Ash|Will Tarn|Keiko Dale|Stefan Orr|Mabel Finch|Idris Cole|...
      Gender: F|M
      Membership: Current|Suspended|Expired
      Monthly Sub: 8..26
      Own Kit: Yes|No
    Shoots:
      Shoot Code: id SH1
      Shoot: each Frostbite League|Spring Open|Club Cup|Midsummer Series|Harvest Trophy|Novice Ladder
      Setting: Indoor|Outdoor
      Distance (m): 18..90
      Entry Fee: 5..22
      Max Entries: 10..45
    Club Spending:
      Voucher No: id V-001
      Bought On: date
      Settled On: date?
      Heading: Targets|Groundskeeping|Utilities|Trophies|Hospitality|Insurance
      Supplier: Strawboss Ltd|Greenacre Mowing|Vale Power|Shield Mutual|Corner Stores|...
      Net: 20..900
      VAT: 0..180
  questions: |
    Who shot the best score at the Spring Open? three-round total
    SELECT Archer, Round_1 + Round_2 + Round_3 FROM Scorecards WHERE Shoot = 'Spring Open' ORDER BY 2 DESC LIMIT 1;
    + women only
    SELECT Archer, Round_1 + Round_2 + Round_3 FROM Scorecards WHERE Shoot = 'Spring Open' AND Gender = 'F' ORDER BY 2 DESC LIMIT 1;
    How much do we still owe suppliers, tax included?
    SELECT SUM(Net + VAT) FROM Club_Spending WHERE Settled_On IS NULL;
    how far are the targets at the Club Cup
    SELECT Distance_m FROM Shoots WHERE Shoot = 'Club Cup';
    Cards with any round above 285
    SELECT * FROM Scorecards WHERE Round_1 > 285 OR Round_2 > 285 OR Round_3 > 285;
    What have entries brought in for each competition?
    SELECT Shoot, SUM(Entry_Fee) FROM Scorecards GROUP BY 1;
    2026年の光熱費は税込でいくら？購入日ベースで
    SELECT SUM(Net + VAT) FROM Club_Spending WHERE Heading = 'Utilities' AND Bought_On = '2026';
    annual subs from the men who are still members in good standing
    SELECT SUM(Monthly_Sub) * 12 FROM Archers WHERE Gender = 'M' AND Membership = 'Current';
    Average opening round by type of bow
    SELECT Bow, AVG(Round_1) FROM Scorecards GROUP BY 1;
    How many bullseyes has Keiko Dale hit?
    SELECT SUM([bullseyes]) FROM Scorecards WHERE Archer = 'Keiko Dale';
    Did any competitions take more entries than they're allowed? Which?
    SELECT Shoot FROM Scorecards GROUP BY 1 HAVING COUNT(*) > Max_Entries;
    How many outdoor longbow cards still need signing off?
    SELECT COUNT(*) FROM Scorecards WHERE Setting = 'Outdoor' AND Bow = 'Longbow' AND Verified = 'No';
    all-time spend on entertaining guests, before tax
    SELECT SUM(Net) FROM Club_Spending WHERE Heading = 'Hospitality';
    Who improves most from first round to last, on average?
    SELECT Archer, AVG(Round_3 - Round_1) FROM Scorecards GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    資格停止中の会員は誰？
    SELECT Archer FROM Archers WHERE Membership = 'Suspended';
    What percent of the checked cards got penalised?
    SELECT 100.0 * SUM(CASE WHEN Penalty IS NOT NULL THEN 1 ELSE 0 END) / COUNT(*) FROM Scorecards WHERE Verified = 'Yes';
    Gross amount we actually paid out to Greenacre Mowing in June 2026
    SELECT SUM(Net + VAT) FROM Club_Spending WHERE Supplier = 'Greenacre Mowing' AND Settled_On = '2026-06';
    how many different people competed in 2025, expired members too
    SELECT COUNT(DISTINCT Archer) FROM Scorecards WHERE Shot_On = '2025';
    Anybody who has competed with a recurve as well as a compound?
    SELECT Archer FROM Scorecards WHERE Bow = 'Recurve' INTERSECT SELECT Archer FROM Scorecards WHERE Bow = 'Compound';
    Are we over budget on trophies, and by how much?
    SELECT SUM(Net) - [budget] FROM Club_Spending WHERE Heading = 'Trophies';
    屋内の大会での平均スコアを選手別に
    SELECT Archer, AVG(Round_1 + Round_2 + Round_3) FROM Scorecards WHERE Setting = 'Indoor' GROUP BY 1;
    just the tax, per supplier
    SELECT Supplier, SUM(VAT) FROM Club_Spending GROUP BY 1;
    How many times has Will Tarn stayed at 215 or better in every round?
    SELECT COUNT(*) FROM Scorecards WHERE Archer = 'Will Tarn' AND Round_1 >= 215 AND Round_2 >= 215 AND Round_3 >= 215;
    current members who have to borrow equipment
    SELECT Archer FROM Archers WHERE Membership = 'Current' AND Own_Kit = 'No';
    Which firm do we keep waiting longest for their money, on average?
    SELECT Supplier, AVG(DATEDIFF(Settled_On, Bought_On)) FROM Club_Spending GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    priciest shoot to enter
    SELECT Shoot, Entry_Fee FROM Shoots ORDER BY 2 DESC LIMIT 1;
