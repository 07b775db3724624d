# Model-written and model-labelled, on invented data.
- tables:
    Scents:
      Scent Code: id SC01
      Scent: each Lavender|Cedar|Fig|Vanilla|Sea Salt|Rose
      Wax: Soy|Beeswax|Rapeseed
      Retail Each: 12..30
      Materials Each: 3..9
      Burn Hours: 20..60
    Pours:
      Pour No: id P-001
      Poured On: date
      Scent Code: ref Scents
      Maker: Ada|Bram|Cleo
      Jars Filled: 40..200
      Jars Spoiled: 0..15
      Minutes: 60..300
    Stall Days:
      Line: id L-001
      Market Date: date
      Scent Code: ref Scents
      Market: Quayside|Old Town|Abbey Green
      Brought: 30..60
      Sold: 0..30
    Supplies:
      Supply: each Wicks|Lids|Labels|Boxes|Dye|Ribbon
      On Shelf: 0..900
      Minimum: 50..300
      Vendor: Tallow Lane|Packwise
  questions: |
    What have we taken at each market?
    SELECT Market, SUM(Sold * Retail_Each) FROM Stall_Days GROUP BY 1;
    how many fragrances do we do
    SELECT COUNT(*) FROM Scents;
    ラベンダーの売れ残り、延べ何個？
    SELECT SUM(Brought - Sold) FROM Stall_Days WHERE Scent = 'Lavender';
    Who wastes the biggest fraction of the jars they fill?
    SELECT Maker, 100.0 * SUM(Jars_Spoiled) / SUM(Jars_Filled) FROM Pours GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    anything running low in the supply cupboard? names only
    SELECT Supply FROM Supplies WHERE On_Shelf < Minimum;
    What did the pitches at Quayside cost us in 2026?
    SELECT SUM([pitch cost]) FROM Stall_Days WHERE Market = 'Quayside' AND Market_Date = '2026';
    top three scents by profit after materials
    SELECT Scent, SUM((Retail_Each - Materials_Each) * Sold) FROM Stall_Days GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    2026年10月の作業は何時間だった？作り手ごとに
    SELECT Maker, SUM(Minutes) / 60 FROM Pours WHERE Poured_On = '2026-10' GROUP BY 1;
    Usable candles we produced in 2025, please
    SELECT SUM(Jars_Filled - Jars_Spoiled) FROM Pours WHERE Poured_On = '2025';
    Is there a scent we've never taken to Abbey Green? Which?
    SELECT Scent FROM Scents WHERE Scent_Code NOT IN (SELECT Scent_Code FROM Stall_Days WHERE Market = 'Abbey Green');
    いちばん長持ちするキャンドルはどれ？
    SELECT Scent, Burn_Hours FROM Scents ORDER BY 2 DESC LIMIT 1;
    months when we shifted more than 400 candles
    SELECT strftime('%Y-%m', Market_Date) FROM Stall_Days GROUP BY 1 HAVING SUM(Sold) > 400;
    sell-through percentage for every wax type
    SELECT Wax, 100.0 * SUM(Sold) / SUM(Brought) FROM Stall_Days GROUP BY 1;
    フタの仕入れ値はいくら？
    SELECT [仕入れ値] FROM Supplies WHERE Supply = 'Lids';
    When did Bram last make Fig?
    SELECT MAX(Poured_On) FROM Pours WHERE Maker = 'Bram' AND Scent = 'Fig';
    Show Cleo's batches that ran past four hours or had over 10 duds
    SELECT * FROM Pours WHERE Maker = 'Cleo' AND (Minutes > 240 OR Jars_Spoiled > 10);
    what do I clear on one Cedar candle
    SELECT Retail_Each - Materials_Each FROM Scents WHERE Scent = 'Cedar';
- tables:
    beers:
      beer_id: id B01
      beer: each Red Kite|Night Owl|Gold Finch|Wren|Heron|Puffin
      style: Lager|Stout|IPA
      abv: 3.2..7.5
      per_keg: 80..150
    brews:
      brew_no: id BR-001
      beer_id: ref beers
      brewed: date
      packaged: date
      litres_in: 900..1200
      litres_out: 700..900
      tank: T1|T2|T3
    pubs:
      pub_id: id PB01
      pub: each The Anchor|The Plough|The Bell|The Fox|The Crown|The Swan|...
      town: Ashby|Norwell|Kelby
      taps: 4..16
    drops:
      drop_no: id D-001
      dropped: date
      pub_id: ref pubs
      beer_id: ref beers
      kegs_left: 4..12
      empties_back: 0..4
      payment: Paid|Invoiced|Overdue
  questions: |
    Which pubs are still sitting on more than 20 of our kegs?
    SELECT pub FROM drops GROUP BY 1 HAVING SUM(kegs_left - empties_back) > 20;
    タンク別の歩留まりを％で出して
    SELECT tank, 100.0 * SUM(litres_out) / SUM(litres_in) FROM brews GROUP BY 1;
    How much money are we still waiting for?
    SELECT SUM(kegs_left * per_keg) FROM drops WHERE payment IN ('Invoiced', 'Overdue');
    + just the Kelby pubs
    SELECT SUM(kegs_left * per_keg) FROM drops WHERE payment IN ('Invoiced', 'Overdue') AND town = 'Kelby';
    our strongest beer?
    SELECT beer, abv FROM beers ORDER BY 2 DESC LIMIT 1;
    hops used on the IPA brews this year
    SELECT SUM([hops used]) FROM brews WHERE style = 'IPA' AND brewed = '2026';
    Typically how many days does a stout take from brew day to being packed?
    SELECT AVG(DATEDIFF(packaged, brewed)) FROM brews WHERE style = 'Stout';
    アシュビーには取引先のパブが何軒ある？
    SELECT COUNT(*) FROM pubs WHERE town = 'Ashby';
    The one batch where we lost the most beer - number and litres lost
    SELECT brew_no, litres_in - litres_out FROM brews ORDER BY 2 DESC LIMIT 1;
    Who's had nothing from us since the start of September 2026?
    SELECT pub FROM pubs WHERE pub_id NOT IN (SELECT pub_id FROM drops WHERE dropped >= '2026-09');
    runner-up beer by turnover
    SELECT beer, SUM(kegs_left * per_keg) FROM drops GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    ドライバーごとの配達回数を知りたい
    SELECT [ドライバー], COUNT(*) FROM drops GROUP BY 1;
    add up the taps across all the pubs we supply
    SELECT SUM(taps) FROM pubs;
    How many different pubs have taken Night Owl?
    SELECT COUNT(DISTINCT pub) FROM drops WHERE beer = 'Night Owl';
    納めた樽のうちラガーは何パーセント？
    SELECT 100.0 * SUM(CASE WHEN style = 'Lager' THEN kegs_left END) / SUM(kegs_left) FROM drops;
    By how many litres did finished output in 2026 beat 2025?
    SELECT SUM(CASE WHEN brewed = '2026' THEN litres_out END) - SUM(CASE WHEN brewed = '2025' THEN litres_out END) FROM brews;
    count the beers we've brewed at least five times
    SELECT COUNT(*) FROM (SELECT beer FROM brews GROUP BY 1 HAVING COUNT(*) >= 5);
- tables:
    Teams:
      Team ID: id T1
      Team: each Oak|Ash|Elm|Birch|Yew|Alder
      Site: Mill Road|Dockside
      Headcount: 2..9
      Hourly Rate: 25..55
    Jobs:
      Job No: id J-001
      Team ID: ref Teams
      Client: Ms Harlow|Mr Okoro|Cafe Linden|...
      Piece: Table|Wardrobe|Bookcase|Bench
      Promised: date
      Finished: date
      Est Hours: 10..60
      Act Hours: 8..80
      Billed: 2000..6000
      Received: 0..2000
    Claims:
      Claim No: id C-001
      Job No: ref Jobs
      Raised: date
      Fault: Warping|Scratch|Loose Joint
      Repair Cost: 30..500
      State: New|In Repair|Closed
    Timber:
      Species: each Walnut|Maple|Pine|Cherry|Beech|Teak
      Boards: 0..200
      Per Board: 8..90
      Certified: Yes|No
  questions: |
    How many people work at Dockside?
    SELECT SUM(Headcount) FROM Teams WHERE Site = 'Dockside';
    who owes us the most, and how much
    SELECT Client, SUM(Billed - Received) FROM Jobs GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    まだ片付いていないクレームは何件？
    SELECT COUNT(*) FROM Claims WHERE State IN ('New', 'In Repair');
    What's the wood in the rack worth?
    SELECT SUM(Boards * Per_Board) FROM Timber;
    Net hours over estimate for each crew
    SELECT Team, SUM(Act_Hours - Est_Hours) FROM Jobs GROUP BY 1;
    How many wardrobes did we make in walnut?
    SELECT COUNT(*) FROM Jobs WHERE Piece = 'Wardrobe' AND [wood] = 'Walnut';
    納期に1週間より長く遅れた案件を一覧で
    SELECT * FROM Jobs WHERE DATEDIFF(Finished, Promised) > 7;
    teams whose comebacks have cost us over 1500 to put right
    SELECT Team FROM Claims GROUP BY 1 HAVING SUM(Repair_Cost) > 1500;
    Labour bill for the tables we completed in 2026?
    SELECT SUM(Act_Hours * Hourly_Rate) FROM Jobs WHERE Piece = 'Table' AND Finished = '2026';
    本棚でいちばん多い不具合は？
    SELECT Fault, COUNT(*) FROM Claims WHERE Piece = 'Bookcase' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    number of jobs nobody ever complained about
    SELECT COUNT(*) FROM Jobs WHERE Job_No NOT IN (SELECT Job_No FROM Claims);
    What percent of Elm's work was done on time?
    SELECT 100.0 * SUM(CASE WHEN Finished <= Promised THEN 1 ELSE 0 END) / COUNT(*) FROM Jobs WHERE Team = 'Elm';
    On average how long after completion does a complaint come in, in days
    SELECT AVG(DATEDIFF(Raised, Finished)) FROM Claims;
    woods that are uncertified or down to under 10 boards
    SELECT Species FROM Timber WHERE Certified = 'No' OR Boards < 10;
    チーク材はどこから仕入れてる？
    SELECT [仕入先] FROM Timber WHERE Species = 'Teak';
    Which crews have a dearer rate than the average crew?
    SELECT Team FROM Teams WHERE Hourly_Rate > (SELECT AVG(Hourly_Rate) FROM Teams);
    For each kind of furniture, what do we invoice per hour really worked?
    SELECT Piece, SUM(Billed) / SUM(Act_Hours) FROM Jobs GROUP BY 1;
- tables:
    Plants:
      Plant No: id PL01
      Plant: each Hosta|Fern|Salvia|Clematis|Box|Peony
      Group: Perennial|Shrub|Climber
      Per Pot: 4..25
      Hardy: Yes|No
    Houses:
      House No: id H1
      House: each North|South|Long Tunnel|Old Glass|Brook|Hilltop
      Area (m2): 80..600
      Monthly Heating: 50..700
    Sowings:
      Batch: id S-001
      Sown On: date
      Plant No: ref Plants
      House No: ref Houses
      Seeds: 300..900
      Sprouted: 100..300
      Compost: Peat Free|Loam|Coir
    Orders:
      Order No: id O-001
      Ordered On: date
      Plant No: ref Plants
      Buyer: Greenway Gardens|Petal Yard|Moss and Stone|...
      Pots: 5..150
      Discount %: 0..20
      Status: Open|Picked|Shipped|Cancelled
  questions: |
    germination rate by growing medium, as a percentage
    SELECT Compost, 100.0 * SUM(Sprouted) / SUM(Seeds) FROM Sowings GROUP BY 1;
    温室の面積は全部でどれくらい？
    SELECT SUM(Area_m2) FROM Houses;
    What did Petal Yard's orders come to after discount? Leave out cancellations.
    SELECT SUM(Pots * Per_Pot * (1 - Discount_pct / 100.0)) FROM Orders WHERE Buyer = 'Petal Yard' AND Status != 'Cancelled';
    How many salvia seeds never came up?
    SELECT SUM(Seeds - Sprouted) FROM Sowings WHERE Plant = 'Salvia';
    + and for ferns, in 2026 only?
    SELECT SUM(Seeds - Sprouted) FROM Sowings WHERE Plant = 'Fern' AND Sown_On = '2026';
    which of our plants flower white
    SELECT Plant FROM Plants WHERE [flower colour] = 'white';
    これから出荷しないといけない鉢数を植物ごとに
    SELECT Plant, SUM(Pots) FROM Orders WHERE Status IN ('Open', 'Picked') GROUP BY 1;
    Dearest greenhouse to keep warm per square metre?
    SELECT House, Monthly_Heating / Area_m2 FROM Houses ORDER BY 2 DESC LIMIT 1;
    Money given away in discounts in May 2026, whatever the status
    SELECT SUM(Pots * Per_Pot * Discount_pct / 100.0) FROM Orders WHERE Ordered_On = '2026-05';
    customers who've ever asked for 100+ pots in one go
    SELECT DISTINCT Buyer FROM Orders WHERE Pots >= 100;
    2026年に一度も種まきしていないハウスは？
    SELECT House FROM Houses WHERE House_No NOT IN (SELECT House_No FROM Sowings WHERE Sown_On = '2026');
    And who has ordered more than 600 pots altogether?
    SELECT Buyer FROM Orders GROUP BY 1 HAVING SUM(Pots) > 600;
    I need the names of frost-proof shrubs under 12 a pot
    SELECT Plant FROM Plants WHERE Hardy = 'Yes' AND Group = 'Shrub' AND Per_Pot < 12;
    ハウス別の水道代を見せて
    SELECT House, [水道代] FROM Houses;
    a full year's heating for the whole nursery
    SELECT SUM(Monthly_Heating * 12) FROM Houses;
    The two plants we've raised the fewest seedlings of
    SELECT Plant, SUM(Sprouted) FROM Sowings GROUP BY 1 ORDER BY 2 ASC LIMIT 2;
    date of our very first coir sowing
    SELECT MIN(Sown_On) FROM Sowings WHERE Compost = 'Coir';
    asdf
    NONE
- tables:
    clients:
      client_no: id CL01
      client: each Lumo Toys|Vesta Home|Kip Sports|Nori Paper|Opal Glass|Tern Books
      sector: Retail|Online|Trade
      bays: 2..40
      rent_per_bay: 40..110
      credit_limit: 2000..9000
    receipts:
      grn: id G-001
      client_no: ref clients
      arrived: datetime
      pallets_advised: 10..30
      pallets_counted: 8..30
      unload_mins: 15..140
      dock: A|B|C
    dispatches:
      ref_no: id DS-001
      client_no: ref clients
      sent: date
      cartons: 10..300
      fee_per_carton: 0.4..1.8
      carrier: Swiftly|Redline|Parcelo
      rush: yes|no
    invoices:
      inv_no: id I-001
      client_no: ref clients
      issued: date
      due: date
      charged: 900..4000
      settled: 0..900
  questions: |
    What does our storage rent add up to over all clients?
    SELECT SUM(bays * rent_per_bay) FROM clients;
    未回収額が与信枠を超えている荷主は？
    SELECT client FROM invoices GROUP BY 1 HAVING SUM(charged - settled) > credit_limit;
    list the inbound loads that came up short
    SELECT * FROM receipts WHERE pallets_counted < pallets_advised;
    Handling income from urgent shipments, month by month in 2026
    SELECT strftime('%Y-%m', sent), SUM(amount) FROM dispatches WHERE rush = 'yes' AND sent = '2026' GROUP BY 1;
    How many pallets arrived damaged for Opal Glass?
    SELECT SUM([damaged pallets]) FROM receipts WHERE client = 'Opal Glass';
    which dock is quickest per pallet actually unloaded
    SELECT dock, SUM(unload_mins) / SUM(pallets_counted) FROM receipts GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    土日の入荷は何回あった？
    SELECT COUNT(*) FROM receipts WHERE strftime('%w', arrived) IN ('0', '6');
    Balance left on bills that fell due before November 2026
    SELECT SUM(charged - settled) FROM invoices WHERE due < '2026-11';
    each courier's percentage of the boxes we send
    SELECT carrier, 100.0 * SUM(cartons) / SUM(SUM(cartons)) OVER () FROM dispatches GROUP BY 1;
    How many online businesses store with us?
    SELECT COUNT(*) FROM clients WHERE sector = 'Online';
    運送会社別の平均配達日数は？
    SELECT carrier, AVG([配達日数]) FROM dispatches GROUP BY 1;
    In a typical month, how much do we bill?
    SELECT SUM(charged) / COUNT(DISTINCT strftime('%Y-%m', issued)) FROM invoices;
    hours spent emptying lorries for Lumo Toys and Kip Sports combined
    SELECT SUM(unload_mins) / 60 FROM receipts WHERE client IN ('Lumo Toys', 'Kip Sports');
    Clients with nothing going out last month
    SELECT client FROM clients WHERE client_no NOT IN (SELECT client_no FROM dispatches WHERE sent = '2026-11');
    借りている区画が多い順に3社教えて
    SELECT client, bays FROM clients ORDER BY 2 DESC LIMIT 3;
    How many customers have shipped upwards of 2000 cartons in all?
    SELECT COUNT(*) FROM (SELECT client FROM dispatches GROUP BY 1 HAVING SUM(cartons) > 2000);
    invoice numbers where we gave more than 30 days to pay
    SELECT inv_no FROM invoices WHERE DATEDIFF(due, issued) > 30;
- tables:
    Shops:
      Shop ID: id S1
      Shop: each Harbour|Station|Westgate|Parkside|Castle|Riverside
      Region: North|South
      Staff: 2..12
      Monthly Rent: 900..4000
      Sales Target: 20000..90000
    Styles:
      Style ID: id ST01
      Style: each Rambler|Brogue|Sprint|Chelsea|Deck|Clog
      Range: Men|Women|Kids
      Ticket: 45..140
      Bought At: 15..44
    Sales:
      Receipt: id R-001
      Sale Date: date
      Shop ID: ref Shops
      Style ID: ref Styles
      Pairs: 1..5
      Tender: Cash|Card|Voucher
    Returns:
      Return No: id RT-001
      Receipt: ref Sales
      Returned On: date
      Reason: Too Small|Too Big|Faulty|Changed Mind
      Refund: 20..140
  questions: |
    北エリアの家賃、月に合計いくら？
    SELECT SUM(Monthly_Rent) FROM Shops WHERE Region = 'North';
    Which branches have rung up more than their goal? Don't deduct refunds.
    SELECT Shop FROM Sales GROUP BY 1 HAVING SUM(Pairs * Ticket) > Sales_Target;
    gross profit on children's shoes in 2026
    SELECT SUM((Ticket - Bought_At) * Pairs) FROM Sales WHERE Range = 'Kids' AND Sale_Date = '2026';
    + split that by branch
    SELECT Shop, SUM((Ticket - Bought_At) * Pairs) FROM Sales WHERE Range = 'Kids' AND Sale_Date = '2026' GROUP BY 1;
    How much have we handed back because shoes didn't fit?
    SELECT SUM(Refund) FROM Returns WHERE Reason IN ('Too Small', 'Too Big');
    What size do we sell most pairs of?
    SELECT [size], SUM(Pairs) FROM Sales GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    不良品での返品が3件以上あるモデルは？
    SELECT Style FROM Returns WHERE Reason = 'Faulty' GROUP BY 1 HAVING COUNT(*) >= 3;
    Pull up returns made more than 28 days after purchase
    SELECT * FROM Returns WHERE DATEDIFF(Returned_On, Sale_Date) > 28;
    thinnest cash margin per pair in the catalogue
    SELECT Style, Ticket - Bought_At FROM Styles ORDER BY 2 ASC LIMIT 1;
    Average spend per transaction at Harbour?
    SELECT AVG(Pairs * Ticket) FROM Sales WHERE Shop = 'Harbour';
    売上金額のうち現金払いは何％？
    SELECT 100.0 * SUM(CASE WHEN Tender = 'Cash' THEN Pairs * Ticket END) / SUM(Pairs * Ticket) FROM Sales;
    employees per region
    SELECT Region, SUM(Staff) FROM Shops GROUP BY 1;
    How many more pairs did Station move than Castle?
    SELECT SUM(CASE WHEN Shop = 'Station' THEN Pairs END) - SUM(CASE WHEN Shop = 'Castle' THEN Pairs END) FROM Sales;
    models that have never come back to us
    SELECT Style FROM Styles WHERE Style_ID NOT IN (SELECT Style_ID FROM Returns);
    ウエストゲート店の売場面積は？
    SELECT [売場面積] FROM Shops WHERE Shop = 'Westgate';
    Our best ever trading day by takings
    SELECT Sale_Date, SUM(Pairs * Ticket) FROM Sales GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    ladies' styles priced from 60 to 90, just the names
    SELECT Style FROM Styles WHERE Range = 'Women' AND Ticket BETWEEN 60 AND 90;
    + Cheers, very helpful
    NONE
- tables:
    Origins:
      Lot: id LT01
      Coffee: each Sidamo|Huila|Cerrado|Antigua|Toraja|Nyeri
      Process: Washed|Natural|Honey
      Green per kg: 5..12
      Cupping Score: 78..92
      Organic: Y|N
    Roasts:
      Roast ID: id RO-001
      Lot: ref Origins
      Roast Date: date
      Roaster: Ines|Tomo|Gus
      Kg In: 25..30
      Kg Out: 19..24
      Level: Light|Medium|Dark
    Web Orders:
      Order ID: id W-001
      Lot: ref Origins
      Placed: date
      Posted: date
      Customer: Jo Penn|Ali Marsh|Eva Lund|...
      Bags: 1..10
      Each: 8..16
      Postage: 0..6
    Machines:
      Machine: each Drum One|Drum Two|Grinder|Sealer|Destoner|Sampler
      Bought For: 500..20000
      Worth Now: 100..500
      Last Serviced: date
  questions: |
    What percentage of the weight do we lose at each roast level?
    SELECT Level, 100.0 * SUM(Kg_In - Kg_Out) / SUM(Kg_In) FROM Roasts GROUP BY 1;
    Everything Jo Penn has spent with us, shipping included
    SELECT SUM(Bags * Each + Postage) FROM Web_Orders WHERE Customer = 'Jo Penn';
    オーガニックの豆は何種類？
    SELECT COUNT(*) FROM Origins WHERE Organic = 'Y';
    how much value has the equipment lost since we got it
    SELECT SUM(Bought_For - Worth_Now) FROM Machines;
    Cost of the raw beans we put through in August 2026
    SELECT SUM(Kg_In * Green_per_kg) FROM Roasts WHERE Roast_Date = '2026-08';
    深煎りの平均焙煎温度は？
    SELECT AVG([焙煎温度]) FROM Roasts WHERE Level = 'Dark';
    Who had to wait more than 4 days for us to send an order?
    SELECT DISTINCT Customer FROM Web_Orders WHERE DATEDIFF(Posted, Placed) > 4;
    kit that hasn't been serviced since before 2026
    SELECT Machine FROM Machines WHERE Last_Serviced < '2026';
    How many shoppers came back for a second order or more?
    SELECT COUNT(*) FROM (SELECT Customer FROM Web_Orders GROUP BY 1 HAVING COUNT(*) >= 2);
    焼き上がりの量がいちばん多い担当者は誰？
    SELECT Roaster, SUM(Kg_Out) FROM Roasts GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Coffees that taste-test above our average
    SELECT Coffee FROM Origins WHERE Cupping_Score > (SELECT AVG(Cupping_Score) FROM Origins);
    bags of Huila ordered as whole bean
    SELECT SUM(Bags) FROM Web_Orders WHERE Coffee = 'Huila' AND [grind] = 'whole bean';
    Revenue per customer on average, not counting postage
    SELECT SUM(Bags * Each) / COUNT(DISTINCT Customer) FROM Web_Orders;
    送料無料だった注文、2026年は何件ありましたか
    SELECT COUNT(*) FROM Web_Orders WHERE Postage = 0 AND Placed = '2026';
    Which coffees has Gus yet to roast?
    SELECT Coffee FROM Origins WHERE Lot NOT IN (SELECT Lot FROM Roasts WHERE Roaster = 'Gus');
    what did the grinder set us back
    SELECT Bought_For FROM Machines WHERE Machine = 'Grinder';
    Any coffees that earned under 900 online before postage? Name them.
    SELECT Coffee FROM Web_Orders GROUP BY 1 HAVING SUM(Bags * Each) < 900;
- tables:
    potters:
      potter_id: id PT1
      potter: each Mina|Joss|Rafe|Tilda|Omar|Wyn
      grade: Apprentice|Journeyman|Master
      shelf_rent: 30..120
      joined: date
    firings:
      firing_id: id F-001
      potter_id: ref potters
      fired_on: date
      kiln: Gas|Electric|Wood
      slots: 60..80
      loaded: 20..60
      cracked: 0..9
      fuel_cost: 15..90
    gallery_sales:
      sale_id: id GS-001
      potter_id: ref potters
      sold_on: date
      ware: Mug|Bowl|Vase|Teapot
      pieces: 1..8
      tag: 12..95
      commission_pct: 15..40
    glazes:
      glaze: each Celadon|Tenmoku|Shino|Cobalt|Oatmeal|Copper Red
      litres_left: 0..30
      per_litre: 6..28
      food_safe: yes|no
  questions: |
    How full does each kiln run, in percent?
    SELECT kiln, 100.0 * SUM(loaded) / SUM(slots) FROM firings GROUP BY 1;
    ギャラリーの手数料収入、2026年はいくら？
    SELECT SUM(pieces * tag * commission_pct / 100.0) FROM gallery_sales WHERE sold_on = '2026';
    What does Tilda get to keep from her sales after our cut?
    SELECT SUM(pieces * tag * (1 - commission_pct / 100.0)) FROM gallery_sales WHERE potter = 'Tilda';
    + only the teapots
    SELECT SUM(pieces * tag * (1 - commission_pct / 100.0)) FROM gallery_sales WHERE potter = 'Tilda' AND ware = 'Teapot';
    shelf money from all members except apprentices
    SELECT SUM(shelf_rent) FROM potters WHERE grade != 'Apprentice';
    How many celadon bowls have sold?
    SELECT SUM(pieces) FROM gallery_sales WHERE ware = 'Bowl' AND [glaze] = 'Celadon';
    割れずに焼き上がった数を作家別に
    SELECT potter, SUM(loaded - cracked) FROM firings GROUP BY 1;
    the glaze we have most money tied up in
    SELECT glaze, litres_left * per_litre FROM glazes ORDER BY 2 DESC LIMIT 1;
    Who's been with the studio longest?
    SELECT potter, joined FROM potters ORDER BY 2 ASC LIMIT 1;
    fuel per pot loaded for wood firings
    SELECT SUM(fuel_cost) / SUM(loaded) FROM firings WHERE kiln = 'Wood';
    食器に使えない釉薬はどれ？
    SELECT glaze FROM glazes WHERE food_safe = 'no';
    Makers who have broken more than 25 pots in the kiln this year
    SELECT potter FROM firings WHERE fired_on = '2026' GROUP BY 1 HAVING SUM(cracked) > 25;
    I'd like to see the firings that went in less than half full
    SELECT * FROM firings WHERE loaded < slots / 2;
    ガス窯の焼成時間は平均どのくらい？
    SELECT AVG([焼成時間]) FROM firings WHERE kiln = 'Gas';
    members without a single vase sale
    SELECT potter FROM potters WHERE potter_id NOT IN (SELECT potter_id FROM gallery_sales WHERE ware = 'Vase');
    Weekend takings in the gallery, before commission
    SELECT SUM(pieces * tag) FROM gallery_sales WHERE strftime('%w', sold_on) IN ('0', '6');
    how many times was the electric one used between March and June 2026
    SELECT COUNT(*) FROM firings WHERE kiln = 'Electric' AND fired_on BETWEEN '2026-03' AND '2026-06';
- tables:
    Vessels:
      Vessel ID: id V1
      Vessel: each Marigold|Otter|Bittern|Juno|Teal|Sandpiper
      Hold (t): 200..400
      Crew: 2..6
      Built: 1975..2020
      Home Port: Saltby|Wexmouth
    Voyages:
      Voyage No: id VY-001
      Vessel ID: ref Vessels
      Sailed: date
      Docked: date
      Cargo: Gravel|Timber|Salt|Scrap
      Shipper: Dunmore Stone|Aldous Ltd|Ferris Bros|...
      Tonnes: 60..200
      Freight per t: 9..25
      Fuel Spend: 200..900
      Tolls: 20..180
    Damage Reports:
      Report No: id DR-001
      Voyage No: ref Voyages
      Reported: date
      Cause: Water|Handling|Shifting
      Claimed: 800..5000
      Paid Out: 0..800
      Stage: Lodged|Assessing|Settled|Rejected
  questions: |
    How much can all our boats carry put together?
    SELECT SUM(Hold_t) FROM Vessels;
    Earnings per boat once fuel and tolls are off
    SELECT Vessel, SUM(Tonnes * Freight_per_t - Fuel_Spend - Tolls) FROM Voyages GROUP BY 1;
    ジュノー号の積載率は平均何％？
    SELECT AVG(100.0 * Tonnes / Hold_t) FROM Voyages WHERE Vessel = 'Juno';
    what are shippers asking for on the damage cases still undecided
    SELECT SUM(Claimed) FROM Damage_Reports WHERE Stage IN ('Lodged', 'Assessing');
    Which skipper made the most trips?
    SELECT [skipper], COUNT(*) FROM Voyages GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    longest single trip, with its number and days
    SELECT Voyage_No, DATEDIFF(Docked, Sailed) FROM Voyages ORDER BY 2 DESC LIMIT 1;
    水濡れの事故が起きたことのある積荷は？
    SELECT DISTINCT Cargo FROM Damage_Reports WHERE Cause = 'Water';
    On settled cases, how much less did we pay than was demanded?
    SELECT SUM(Claimed - Paid_Out) FROM Damage_Reports WHERE Stage = 'Settled';
    Customers worth over 20000 in freight to us in 2026
    SELECT Shipper FROM Voyages WHERE Sailed = '2026' GROUP BY 1 HAVING SUM(Tonnes * Freight_per_t) > 20000;
    second oldest boat?
    SELECT Vessel, Built FROM Vessels ORDER BY 2 ASC LIMIT 1 OFFSET 1;
    母港ごとの乗組員数をお願いします
    SELECT Home_Port, SUM(Crew) FROM Vessels GROUP BY 1;
    Did any runs lose money after fuel and tolls? Show them
    SELECT * FROM Voyages WHERE Tonnes * Freight_per_t < Fuel_Spend + Tolls;
    boats with a clean damage record
    SELECT Vessel FROM Vessels WHERE Vessel_ID NOT IN (SELECT Vessel_ID FROM Damage_Reports);
    Weight hauled each year, apart from scrap and salt
    SELECT strftime('%Y', Sailed), SUM(Tonnes) FROM Voyages WHERE Cargo NOT IN ('Scrap', 'Salt') GROUP BY 1;
    オッター号の航行距離は合計どれだけ？
    SELECT SUM([航行距離]) FROM Voyages WHERE Vessel = 'Otter';
    What proportion of damage reports do we turn down, in percent?
    SELECT 100.0 * SUM(CASE WHEN Stage = 'Rejected' THEN 1 ELSE 0 END) / COUNT(*) FROM Damage_Reports;
    most recent day Teal set off with gravel
    SELECT MAX(Sailed) FROM Voyages WHERE Vessel = 'Teal' AND Cargo = 'Gravel';
    Delete the duplicate rows
    NONE
- tables:
    Workshops:
      WS Code: id W1
      Workshop: each Loomside|Needle Row|Bobbin Hall|Eastcut|Seamwell|Threadly
      Country: Portugal|Turkey|Poland
      Machinists: 5..45
      Audited: Yes|No
    Garments:
      SKU: id G01
      Garment: each Parka|Chinos|Cardigan|Tunic|Apron|Blazer
      Fabric: Cotton|Wool|Linen
      Metres Each: 1.0..3.5
      Trade: 30..70
      RRP: 75..160
    Runs:
      Run No: id RN-001
      WS Code: ref Workshops
      SKU: ref Garments
      Due: date
      Delivered: date
      Ordered: 200..400
      Made: 150..400
      Seconds: 0..30
      Sewing Each: 5..18
    Fabric Buys:
      PO: id PO-001
      Bought On: date
      Mill: Calder Weave|Brindle|Norte Textil
      Metres: 50..900
      Per Metre: 3..19
      Carriage: 10..90
  questions: |
    ポルトガルの縫製工場には縫い子さんが全部で何人いる？
    SELECT SUM(Machinists) FROM Workshops WHERE Country = 'Portugal';
    What has each cloth supplier cost us, delivery and all?
    SELECT Mill, SUM(Metres * Per_Metre + Carriage) FROM Fabric_Buys GROUP BY 1;
    worst factory for imperfect pieces as a percent of output
    SELECT Workshop, 100.0 * SUM(Seconds) / SUM(Made) FROM Runs GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    How much cloth went into the parkas we've had sewn?
    SELECT SUM(Made * Metres_Each) FROM Runs WHERE Garment = 'Parka';
    Count the runs that turned up late
    SELECT COUNT(*) FROM Runs WHERE Delivered > Due;
    + そのうちトルコの工場の分は？
    SELECT COUNT(*) FROM Runs WHERE Delivered > Due AND Country = 'Turkey';
    blazers made in navy, total
    SELECT SUM(Made) FROM Runs WHERE Garment = 'Blazer' AND [colour] = 'navy';
    What does a stockist make on one cardigan at the recommended price?
    SELECT RRP - Trade FROM Garments WHERE Garment = 'Cardigan';
    Stitching bill for what Eastcut produced
    SELECT SUM(Made * Sewing_Each) FROM Runs WHERE Workshop = 'Eastcut';
    発注数に届かなかった生産ロットを見せて
    SELECT * FROM Runs WHERE Made < Ordered;
    wholesale value of the first-quality pieces that came in during 2026
    SELECT SUM((Made - Seconds) * Trade) FROM Runs WHERE Delivered = '2026';
    In which months did we buy over 2000 metres?
    SELECT strftime('%Y-%m', Bought_On) FROM Fabric_Buys GROUP BY 1 HAVING SUM(Metres) > 2000;
    factories we haven't inspected yet
    SELECT Workshop FROM Workshops WHERE Audited = 'No';
    エプロンは今年何枚売れた？
    SELECT SUM([販売枚数]) FROM Runs WHERE Garment = 'Apron' AND Delivered = '2026';
    Who has sewn at least four different garments for us?
    SELECT Workshop FROM Runs GROUP BY 1 HAVING COUNT(DISTINCT Garment) >= 4;
    lowest rate we ever paid Brindle for a metre
    SELECT MIN(Per_Metre) FROM Fabric_Buys WHERE Mill = 'Brindle';
    How many lines in the collection are wool or linen?
    SELECT COUNT(*) FROM Garments WHERE Fabric IN ('Wool', 'Linen');
    + And what will it be next year?
    NONE
- tables:
    sites:
      site_id: id SI01
      site: each City Library|Ice Rink|Bus Depot|Tech Park|College|Town Hall
      zone: Central|East|West
      machines: 1..8
      pitch_fee_month: 30..250
    refills:
      refill_id: id RF-001
      site_id: ref sites
      filled_on: date
      snack: Crisps|Cola|Water|Flapjack|Gum
      units_added: 20..120
      units_expired: 0..15
      buy_each: 0.2..0.9
    collections:
      coll_id: id CO-001
      site_id: ref sites
      emptied_on: date
      collector: Dev|Lorna|Pete
      meter_total: 200..400
      coins: 50..120
      card: 100..280
    faults:
      fault_id: id FT-001
      site_id: ref sites
      logged_on: date
      problem: Coin Jam|Cooling|Screen
      down_mins: 20..900
      status: reported|parts ordered|fixed
  questions: |
    how many vending machines have we got out there
    SELECT SUM(machines) FROM sites;
    Three best locations by money collected
    SELECT site, SUM(coins + card) FROM collections GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    期限切れで捨てた分の損失額を商品別に
    SELECT snack, SUM(units_expired * buy_each) FROM refills GROUP BY 1;
    What's still broken? Full details please
    SELECT * FROM faults WHERE status != 'fixed';
    Net shortfall against the meter for each person doing the rounds
    SELECT collector, SUM(meter_total - coins - card) FROM collections GROUP BY 1;
    Which engineer has fixed the most jams?
    SELECT [engineer], COUNT(*) FROM faults WHERE problem = 'Coin Jam' AND status = 'fixed' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    止まっていた時間が合計24時間を超える設置場所は？
    SELECT site FROM faults GROUP BY 1 HAVING SUM(down_mins) / 60 > 24;
    cashless as a percent of what we collected at the College
    SELECT 100.0 * SUM(card) / SUM(coins + card) FROM collections WHERE site = 'College';
    What do we pay the landlords in the East zone per year?
    SELECT SUM(pitch_fee_month * 12) FROM sites WHERE zone = 'East';
    spend on drinks loaded in July 2026
    SELECT SUM(units_added * buy_each) FROM refills WHERE snack IN ('Cola', 'Water') AND filled_on = '2026-07';
    スケートリンクに最後に補充したのはいつ？
    SELECT MAX(filled_on) FROM refills WHERE site = 'Ice Rink';
    Places with no breakdowns at all this year
    SELECT site FROM sites WHERE site_id NOT IN (SELECT site_id FROM faults WHERE logged_on = '2026');
    Where has a single outage gone beyond ten hours?
    SELECT DISTINCT site FROM faults WHERE down_mins > 600;
    ガムの販売価格はいくら？
    SELECT [販売価格] FROM refills WHERE snack = 'Gum';
    On how many separate days did Lorna go out emptying?
    SELECT COUNT(DISTINCT emptied_on) FROM collections WHERE collector = 'Lorna';
    cheapest pitch per machine
    SELECT site, pitch_fee_month / machines FROM sites ORDER BY 2 ASC LIMIT 1;
    How far up were coins in October 2026 on the month before?
    SELECT SUM(CASE WHEN emptied_on = '2026-10' THEN coins END) - SUM(CASE WHEN emptied_on = '2026-09' THEN coins END) FROM collections;
- tables:
    Authors:
      Author ID: id A01
      Author: each Nell Varga|Tom Ishby|Rua Keane|Ola Brandt|Sam Quill|Ida Frost
      Agented: Yes|No
      Royalty %: 6..15
      Advance: 1000..9000
    Titles:
      Title ID: id TT01
      Title: each Salt Roads|Paper Moons|The Long Thaw|Small Hours|Tin Garden|Low Tide|...
      Author ID: ref Authors
      Genre: Crime|Poetry|Travel
      Published: date
      Cover: 8..25
      Pages: 60..480
      Printed: 1000..5000
    Shipments:
      Note No: id N-001
      Title ID: ref Titles
      Shipped: date
      Bookshop: Inkwell|Page Nine|Owl Books|...
      Copies Out: 20..150
      Copies Back: 0..20
      Terms: Firm|Sale or Return
    Fairs:
      Fair: each Lindale|Corby Lit|Seaview|Northwords|Bookfest|Winter Leaves
      Held: date
      Stand Fee: 100..700
      Travel Spend: 30..300
      Taken: 200..2500
  questions: |
    What have we paid writers up front, all told?
    SELECT SUM(Advance) FROM Authors;
    返品を引いた実売部数のトップ5は？
    SELECT Title, SUM(Copies_Out - Copies_Back) FROM Shipments GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    events where we didn't cover the stand and travel
    SELECT Fair FROM Fairs WHERE Taken < Stand_Fee + Travel_Spend;
    Royalties for Rua Keane, on cover price and net of returns
    SELECT SUM((Copies_Out - Copies_Back) * Cover * Royalty_pct / 100.0) FROM Shipments WHERE Author = 'Rua Keane';
    How many crime books did we bring out in 2025?
    SELECT COUNT(*) FROM Titles WHERE Genre = 'Crime' AND Published = '2025';
    + and poetry?
    SELECT COUNT(*) FROM Titles WHERE Genre = 'Poetry' AND Published = '2025';
    ebook downloads of Low Tide
    SELECT [ebook downloads] FROM Titles WHERE Title = 'Low Tide';
    返品率が15％を超えている書店を教えて
    SELECT Bookshop FROM Shipments GROUP BY 1 HAVING 100.0 * SUM(Copies_Back) / SUM(Copies_Out) > 15;
    Which books have shipped more copies than their print run, ignoring returns?
    SELECT Title FROM Shipments GROUP BY 1 HAVING SUM(Copies_Out) > Printed;
    size of all print runs per writer
    SELECT Author, SUM(Printed) FROM Titles GROUP BY 1;
    Anyone signed who has no book with us yet?
    SELECT Author FROM Authors WHERE Author_ID NOT IN (SELECT Author_ID FROM Titles);
    いちばん分厚い本は？
    SELECT Title, Pages FROM Titles ORDER BY 2 DESC LIMIT 1;
    Overall, what were we left with from the 2026 fairs after expenses?
    SELECT SUM(Taken - Stand_Fee - Travel_Spend) FROM Fairs WHERE Held = '2026';
    number of shops that have had Salt Roads from us
    SELECT COUNT(DISTINCT Bookshop) FROM Shipments WHERE Title = 'Salt Roads';
    シービューのブックフェア、来場者は何人だった？
    SELECT [来場者数] FROM Fairs WHERE Fair = 'Seaview';
    Typical royalty rate for those who represent themselves
    SELECT AVG(Royalty_pct) FROM Authors WHERE Agented = 'No';
    Firm-sale consignments that either went to Inkwell or were over 100 copies
    SELECT * FROM Shipments WHERE Terms = 'Firm' AND (Bookshop = 'Inkwell' OR Copies_Out > 100);
- tables:
    Beds:
      Bed ID: id BD1
      Bed: each Gull Point|Long Reach|Mill Creek|The Narrows|Seal Bank|Black Rock
      Estuary: Arne|Tolle
      Hectares: 1.0..9.0
      Yearly Lease: 400..3000
      Trestles: 40..400
    Harvests:
      Lift No: id HV-001
      Bed ID: ref Beds
      Lifted: date
      Oysters Raised: 1000..6000
      Dead: 10..400
      Hands: 2..6
      Hours Each: 2..7
    Water Tests:
      Test No: id WT-001
      Bed ID: ref Beds
      Sampled: date
      Salinity: 22..36
      Temp (C): 5..22
      Result: Pass|Retest|Fail
    Sales:
      Docket: id DK-001
      Sold On: date
      Restaurant: Brine|Pearl Room|Chez Odile|...
      Size: Small|Medium|Large
      Dozens: 10..60
      Per Dozen: 8..15
      Paid So Far: 0..80
  questions: |
    Who's yet to pay in full, and what does each owe?
    SELECT Restaurant, SUM(Dozens * Per_Dozen - Paid_So_Far) FROM Sales GROUP BY 1 HAVING SUM(Dozens * Per_Dozen - Paid_So_Far) > 0;
    漁場ごとのへい死率を％で
    SELECT Bed, 100.0 * SUM(Dead) / SUM(Oysters_Raised) FROM Harvests GROUP BY 1;
    ground rent for all our plots on the Arne
    SELECT SUM(Yearly_Lease) FROM Beds WHERE Estuary = 'Arne';
    How many man-hours went on lifting in September 2026?
    SELECT SUM(Hands * Hours_Each) FROM Harvests WHERE Lifted = '2026-09';
    Average oxygen level at Seal Bank
    SELECT AVG([oxygen level]) FROM Water_Tests WHERE Bed = 'Seal Bank';
    plots that have failed a sample more than once
    SELECT Bed FROM Water_Tests WHERE Result = 'Fail' GROUP BY 1 HAVING COUNT(*) > 1;
    大サイズの牡蠣は個数でいうと何個売れた？
    SELECT SUM(Dozens * 12) FROM Sales WHERE Size = 'Large';
    Which month gave us the most live oysters?
    SELECT strftime('%Y-%m', Lifted), SUM(Oysters_Raised - Dead) FROM Harvests GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    most crowded bed, trestles to the hectare
    SELECT Bed, Trestles / Hectares FROM Beds ORDER BY 2 DESC LIMIT 1;
    Give me this year's readings warmer than 18 degrees or with salt under 25
    SELECT * FROM Water_Tests WHERE Sampled = '2026' AND (Temp_C > 18 OR Salinity < 25);
    2026年11月に水質検査をしていない漁場は？
    SELECT Bed FROM Beds WHERE Bed_ID NOT IN (SELECT Bed_ID FROM Water_Tests WHERE Sampled = '2026-11');
    yearly turnover
    SELECT strftime('%Y', Sold_On), SUM(Dozens * Per_Dozen) FROM Sales GROUP BY 1;
    What did a dozen really fetch at Pearl Room, weighted by volume?
    SELECT SUM(Dozens * Per_Dozen) / SUM(Dozens) FROM Sales WHERE Restaurant = 'Pearl Room';
    ミルクリークの借用契約はいつ切れる？
    SELECT [契約満了日] FROM Beds WHERE Bed = 'Mill Creek';
    Lifts with a bigger haul than usual - how many?
    SELECT COUNT(*) FROM Harvests WHERE Oysters_Raised > (SELECT AVG(Oysters_Raised) FROM Harvests);
    when was the water at Gull Point first checked
    SELECT MIN(Sampled) FROM Water_Tests WHERE Bed = 'Gull Point';
    Kitchens that have bought 300 dozen or more from us, leaving out the small ones (oysters, I mean)
    SELECT Restaurant FROM Sales WHERE Size != 'Small' GROUP BY 1 HAVING SUM(Dozens) >= 300;
    Change all of last week's entries to today
    NONE
