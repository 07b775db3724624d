# Model-written and model-labelled, on invented data.
- tables:
    sales:
      receipt_no: id S-0001
      sold_on: date
      book_id: ref books
      copies: 1..6
      discount_pct: 0..30
      payment: Cash|Card|Gift voucher
    books:
      book_id: id B01
      title: each The Salt Road|Winter Orchard|Paper Moons|A Quiet Harbour|...
      author: Nora Pell|Ivan Marsh|Tessa Quill|...
      genre: Crime|History|Children|Poetry
      price: 6..35
      cost: 3..18
      in_stock: 0..60
  questions: |
    what did we actually take in March 2026 once discounts come off?
    SELECT SUM(price * copies * (1 - discount_pct / 100.0)) FROM sales WHERE sold_on = '2026-03';
    Three best sellers by number of books shifted, please
    SELECT title, SUM(copies) FROM sales GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    which publisher do we sell the most copies of
    SELECT [publisher], SUM(copies) FROM sales GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    今年一冊も売れてない本ってある？タイトルだけでいいよ
    SELECT title FROM books WHERE book_id NOT IN (SELECT book_id FROM sales WHERE sold_on = '2026');
    Who wrote Paper Moons?
    SELECT author FROM books WHERE title = 'Paper Moons';
    how much money is sitting on the shelves, at what we paid for it
    SELECT SUM(cost * in_stock) FROM books;
    ジャンルごとのもうけを出して。値引きは考えなくていいです
    SELECT genre, SUM((price - cost) * copies) FROM sales GROUP BY 1;
    I need the sales that were either paid by voucher or had more than 20% knocked off
    SELECT * FROM sales WHERE payment = 'Gift voucher' OR discount_pct > 20;
    Any writers we've sold 40+ books of?
    SELECT author FROM sales GROUP BY 1 HAVING SUM(copies) >= 40;
    ミステリーで500ページを超える本は？
    SELECT title FROM books WHERE genre = 'Crime' AND [ページ数] > 500;
    how many different titles went through the till at weekends
    SELECT COUNT(DISTINCT title) FROM sales WHERE strftime('%w', sold_on) IN ('0', '6');
    kids' books we're down to fewer than 5 of, with how many are left
    SELECT title, in_stock FROM books WHERE genre = 'Children' AND in_stock < 5;
    What percentage of receipts are paid in notes and coins?
    SELECT 100.0 * SUM(CASE WHEN payment = 'Cash' THEN 1 ELSE 0 END) / COUNT(*) FROM sales;
- tables:
    Bills:
      Bill No: id T-001
      Date: date
      Service: Lunch|Dinner
      Area: Terrace|Main Room|Bar
      Server: Mia|Tomas|Priya|Owen|...
      Covers: 1..10
      Food: 15..400
      Drinks: 0..220
      Tip: 0..60
      Minutes Seated: 25..180
      Walk In: Yes|No
  questions: |
    spend per head in the evenings, food and drink together, no tips
    SELECT SUM(Food + Drinks) / SUM(Covers) FROM Bills WHERE Service = 'Dinner';
    + and at midday?
    SELECT SUM(Food + Drinks) / SUM(Covers) FROM Bills WHERE Service = 'Lunch';
    チップを一番もらってるスタッフは誰？
    SELECT Server, SUM(Tip) FROM Bills GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    How many people did we feed on 14 Feb 2026?
    SELECT SUM(Covers) FROM Bills WHERE Date = '2026-02-14';
    how much of our terrace takings was desserts
    SELECT SUM([desserts]) FROM Bills WHERE Area = 'Terrace';
    Show me tables that drank more than they ate, money-wise
    SELECT * FROM Bills WHERE Drinks > Food;
    料理とドリンク合わせて1500を超えた日は何日あった？
    SELECT COUNT(*) FROM (SELECT Date FROM Bills GROUP BY 1 HAVING SUM(Food + Drinks) > 1500);
    typical length of stay in hours for each part of the restaurant
    SELECT Area, AVG(Minutes_Seated) / 60 FROM Bills GROUP BY 1;
    Who has been left nothing by a party of six or more?
    SELECT DISTINCT Server FROM Bills WHERE Tip = 0 AND Covers >= 6;
    average wait for a table among walk-ins?
    SELECT AVG([wait for a table]) FROM Bills WHERE Walk_In = 'Yes';
    予約なしで来たのは何組？
    SELECT COUNT(*) FROM Bills WHERE Walk_In = 'Yes';
    biggest single bill ever, tip included. just the figure
    SELECT MAX(Food + Drinks + Tip) FROM Bills;
    Could you give me each waiter's tips as a percent of their food and drink sales, to one decimal
    SELECT Server, ROUND(100.0 * SUM(Tip) / SUM(Food + Drinks), 1) FROM Bills GROUP BY 1;
    top 3 within each month
    NONE
- tables:
    orders:
      order_id: id O-1001
      order_date: date
      ship_date: date
      cust_id: ref customers
      sku: ref products
      qty: 1..12
      postage: 0..15
      status: Processing|Shipped|Delivered|Returned|Cancelled
    customers:
      cust_id: id C001
      cust_name: each Ada Finch|Ben Rowley|Cora Nash|Dan Ives|Eva Lorne|...
      country: UK|Ireland|France|Germany
      newsletter: Yes|No
    products:
      sku: id K01
      product: each Wool Throw|Linen Apron|Oak Tray|Candle Set|...
      unit_price: 8..120
      weight (kg): 0.2..4.5
  questions: |
    Which courier carried the most parcels to France?
    SELECT [courier], COUNT(*) FROM orders WHERE country = 'France' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Ada Finch's lifetime spend including P&P, leave out anything cancelled or sent back
    SELECT SUM(amount + postage) FROM orders WHERE cust_name = 'Ada Finch' AND status NOT IN ('Cancelled', 'Returned');
    注文から発送まで平均何日かかってる？
    SELECT AVG(DATEDIFF(ship_date, order_date)) FROM orders;
    who's placed a single order worth over 600 in goods
    SELECT DISTINCT cust_name FROM orders WHERE amount > 600;
    customers whose purchases add up to more than 2,000 this year, before postage
    SELECT cust_name FROM orders WHERE order_date = '2026' GROUP BY 1 HAVING SUM(amount) > 2000;
    how many kilos have we had ordered from outside the UK
    SELECT SUM(weight_kg * qty) FROM orders WHERE country != 'UK';
    メルマガ登録してるのに一度も買ってない人を教えてください
    SELECT cust_name FROM customers WHERE newsletter = 'Yes' AND cust_id NOT IN (SELECT cust_id FROM orders);
    our margin on the oak tray?
    SELECT unit_price - [cost] FROM products WHERE product = 'Oak Tray';
    For each product, what % of its orders come back?
    SELECT product, 100.0 * SUM(CASE WHEN status = 'Returned' THEN 1 ELSE 0 END) / COUNT(*) FROM orders GROUP BY 1;
    second priciest thing in the catalogue
    SELECT product, unit_price FROM products ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    ドイツのお客さんは何人登録されてる？
    SELECT COUNT(*) FROM customers WHERE country = 'Germany';
    When did Cora Nash last buy from us
    SELECT MAX(order_date) FROM orders WHERE cust_name = 'Cora Nash';
    people who have ordered both the throw and the candles
    SELECT cust_name FROM orders WHERE product = 'Wool Throw' INTERSECT SELECT cust_name FROM orders WHERE product = 'Candle Set';
    + say that again in Japanese
    NONE
- tables:
    Invoices:
      Invoice No: id INV-001
      Account No: ref Accounts
      Issued: date
      Due Date: date
      Billed: 200..18000
      Received: 0..9000
      State: Open|Part Paid|Settled|Written Off
    Accounts:
      Account No: id A01
      Company: each Halden Offices|Brightmoor School|Kestrel Labs|...
      Sector: Education|Health|Retail|Finance
      Credit Limit: 5000..60000
      Manager: Ruth|Dev|Carlos
  questions: |
    Who owes us the most? Ignore what's been written off
    SELECT Company, SUM(Billed - Received) FROM Invoices WHERE State != 'Written Off' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    支払期限を過ぎてるのに未入金か一部入金のままの請求書を一覧で
    SELECT * FROM Invoices WHERE Due_Date < '2026-12-01' AND State IN ('Open', 'Part Paid');
    on average how many days after invoicing does Kestrel Labs actually pay
    SELECT AVG(DATEDIFF([payment date], Issued)) FROM Invoices WHERE Company = 'Kestrel Labs';
    firms whose unpaid balance, all invoices counted, is past their credit ceiling
    SELECT Company FROM Invoices GROUP BY 1 HAVING SUM(Billed - Received) > Credit_Limit;
    month by month invoicing for 2026
    SELECT strftime('%Y-%m', Issued), SUM(Billed) FROM Invoices WHERE Issued = '2026' GROUP BY 1;
    + only Ruth's clients
    SELECT strftime('%Y-%m', Issued), SUM(Billed) FROM Invoices WHERE Issued = '2026' AND Manager = 'Ruth' GROUP BY 1;
    Who looks after Brightmoor School?
    SELECT Manager FROM Accounts WHERE Company = 'Brightmoor School';
    業界別の回収率は何パーセント？請求額に対する入金額で
    SELECT Sector, 100.0 * SUM(Received) / SUM(Billed) FROM Invoices GROUP BY 1;
    How much more did we invoice in 2026 than in 2025?
    SELECT SUM(CASE WHEN Issued = '2026' THEN Billed END) - SUM(CASE WHEN Issued = '2025' THEN Billed END) FROM Invoices;
    number of clients we've sent at least five invoices
    SELECT COUNT(*) FROM (SELECT Company FROM Invoices GROUP BY 1 HAVING COUNT(*) >= 5);
    督促を2回以上送った請求書は何件？
    SELECT COUNT(*) FROM Invoices WHERE [督促回数] >= 2;
    which accounts get more credit than the average one does
    SELECT Company FROM Accounts WHERE Credit_Limit > (SELECT AVG(Credit_Limit) FROM Accounts);
    what does a client get billed in all, on average? per company not per invoice
    SELECT SUM(Billed) / COUNT(DISTINCT Company) FROM Invoices;
- tables:
    purchase_orders:
      po_no: id PO-001
      raised: date
      promised: date
      arrived: date
      vendor_id: ref vendors
      material: Resin|Pigment|Solvent|Tins|...
      qty_ordered: 50..900
      qty_received: 0..900
      unit_cost: 1.5..24.5
      freight: 0..300
      buyer: Lena|Marcus|Aiko
    vendors:
      vendor_id: id V01
      vendor: each Norvik Chemical|Tealby Packaging|Ostra Minerals|...
      origin: Domestic|Import
      terms_days: 14..90
  questions: |
    POs that turned up late or short
    SELECT * FROM purchase_orders WHERE arrived > promised OR qty_received < qty_ordered;
    What have we committed with each supplier, on quantities ordered, with carriage on top?
    SELECT vendor, SUM(qty_ordered * unit_cost + freight) FROM purchase_orders GROUP BY 1;
    樹脂の仕入単価、いちばん安かったときでいくら？
    SELECT MIN(unit_cost) FROM purchase_orders WHERE material = 'Resin';
    how much pigment is left in the store right now
    SELECT [stock left] FROM purchase_orders WHERE material = 'Pigment';
    slowest supplier from order to delivery, on average
    SELECT vendor, AVG(DATEDIFF(arrived, raised)) FROM purchase_orders GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Overseas suppliers giving us 60 days or longer to pay?
    SELECT vendor FROM vendors WHERE origin = 'Import' AND terms_days >= 60;
    約束の日までに届いた発注の割合を仕入先ごとに見たい
    SELECT vendor, 100.0 * SUM(CASE WHEN arrived <= promised THEN 1 ELSE 0 END) / COUNT(*) FROM purchase_orders GROUP BY 1;
    Count the orders Aiko put in during Q2 2026.
    SELECT COUNT(*) FROM purchase_orders WHERE buyer = 'Aiko' AND raised BETWEEN '2026-04' AND '2026-06';
    value of the goods Norvik Chemical failed to deliver on short orders
    SELECT SUM((qty_ordered - qty_received) * unit_cost) FROM purchase_orders WHERE vendor = 'Norvik Chemical' AND qty_received < qty_ordered;
    is there anything we only ever buy from one supplier? which
    SELECT material FROM purchase_orders GROUP BY 1 HAVING COUNT(DISTINCT vendor) = 1;
    Which of our vendors are ISO certified?
    SELECT vendor FROM vendors WHERE [ISO certified] = 'Yes';
    運賃の合計が1000を超えた月はいつ？発注日ベースで
    SELECT strftime('%Y-%m', raised) FROM purchase_orders GROUP BY 1 HAVING SUM(freight) > 1000;
    suppliers Marcus has never dealt with
    SELECT vendor FROM vendors WHERE vendor_id NOT IN (SELECT vendor_id FROM purchase_orders WHERE buyer = 'Marcus');
    tell me a joke
    NONE
- tables:
    Stock List:
      Item Code: id H-001
      Description: each Claw Hammer|Wood Glue|Masking Tape|Brass Hinge|...
      Dept: Tools|Paint|Fixings|Garden
      Supplier: Dunmore Trade|Ferris Supply|Pike Brothers
      On Hand: 0..300
      Reorder Level: 5..80
      On Order: 0..120
      Buy Price: 0.5..40.5
      Sell Price: 1.5..75.5
      Last Counted: date
      Discontinued: Yes|No
  questions: |
    残りが発注点を下回ってる商品の名前は？廃番は抜きで
    SELECT Description FROM Stock_List WHERE On_Hand < Reorder_Level AND Discontinued = 'No';
    what do we charge for wood glue
    SELECT Sell_Price FROM Stock_List WHERE Description = 'Wood Glue';
    If everything on the shelves sold, what would we clear?
    SELECT SUM((Sell_Price - Buy_Price) * On_Hand) FROM Stock_List;
    how many claw hammers did we sell
    SELECT SUM([units sold]) FROM Stock_List WHERE Description = 'Claw Hammer';
    five items with the thinnest cash margin each
    SELECT Description, Sell_Price - Buy_Price FROM Stock_List ORDER BY 2 ASC LIMIT 5;
    Cost of the goods still to come in, by supplier
    SELECT Supplier, SUM(On_Order * Buy_Price) FROM Stock_List GROUP BY 1;
    + just the ones where that's over 5000
    SELECT Supplier, SUM(On_Order * Buy_Price) FROM Stock_List GROUP BY 1 HAVING SUM(On_Order * Buy_Price) > 5000;
    今年まだ棚卸ししてない品目はいくつありますか
    SELECT COUNT(*) FROM Stock_List WHERE Last_Counted < '2026';
    In paint, list whatever's sold out or been dropped from the range
    SELECT * FROM Stock_List WHERE Dept = 'Paint' AND (On_Hand = 0 OR Discontinued = 'Yes');
    each section's slice of the stock value at cost, in percent
    SELECT Dept, 100.0 * SUM(On_Hand * Buy_Price) / SUM(SUM(On_Hand * Buy_Price)) OVER () FROM Stock_List GROUP BY 1;
    マスキングテープはどの棚に置いてある？
    SELECT [棚] FROM Stock_List WHERE Description = 'Masking Tape';
    Names of things we sell for at least double what we pay
    SELECT Description FROM Stock_List WHERE Sell_Price >= 2 * Buy_Price;
    how many brass hinges will we have once the delivery lands?
    SELECT On_Hand + On_Order FROM Stock_List WHERE Description = 'Brass Hinge';
- tables:
    runs:
      run_id: id R-001
      run_date: date
      line_id: ref lines
      drink: Cola|Lemonade|Tonic|Ginger Beer
      shift: Early|Late|Night
      planned_units: 2000..9000
      actual_units: 1500..9500
      rejects: 0..300
      run_min: 180..480
      downtime_min: 0..120
    lines:
      line_id: id L1
      line_name: each Alpha|Bravo|Delta|Echo
      plant: Eastfield|Redcliff
      cost_per_hour: 80..260
  questions: |
    good bottles made per flavour, i.e. after taking out the bad ones
    SELECT drink, SUM(actual_units - rejects) FROM runs GROUP BY 1;
    Hours lost to stoppages at Redcliff in October 2026?
    SELECT SUM(downtime_min) / 60 FROM runs WHERE plant = 'Redcliff' AND run_date = '2026-10';
    不良率がいちばん高いシフトはどれ？パーセントで
    SELECT shift, 100.0 * SUM(rejects) / SUM(actual_units) FROM runs GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    how often did nights miss target
    SELECT COUNT(*) FROM runs WHERE shift = 'Night' AND actual_units < planned_units;
    What's the most common cause of downtime on Bravo?
    SELECT [cause of downtime], COUNT(*) FROM runs WHERE line_name = 'Bravo' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    put a price on the stoppages for each line using its hourly cost
    SELECT line_name, SUM(downtime_min / 60 * cost_per_hour) FROM runs GROUP BY 1;
    トニックを初めて作ったのはいつでしたっけ
    SELECT MIN(run_date) FROM runs WHERE drink = 'Tonic';
    Lines that are behind plan overall for 2026
    SELECT line_name FROM runs WHERE run_date = '2026' GROUP BY 1 HAVING SUM(actual_units) < SUM(planned_units);
    cheapest line to run per hour
    SELECT line_name, cost_per_hour FROM lines ORDER BY 2 ASC LIMIT 1;
    pull up cola runs with over an hour stopped or 200+ thrown out
    SELECT * FROM runs WHERE drink = 'Cola' AND (downtime_min > 60 OR rejects >= 200);
    工場別の電力使用量を出して
    SELECT plant, SUM([電力使用量]) FROM runs GROUP BY 1;
    On a day when we're producing, how many do we turn out on average?
    SELECT SUM(actual_units) / COUNT(DISTINCT run_date) FROM runs;
    output per running hour, line by line, fastest first
    SELECT line_name, SUM(actual_units) / (SUM(run_min) / 60) FROM runs GROUP BY 1 ORDER BY 2 DESC;
    cumulative count by month please
    NONE
- tables:
    Site Costs:
      Entry: id E-001
      Job No: ref Projects
      Cost Date: date
      Cost Type: Labour|Materials|Plant Hire|Subcontract
      Spent: 100..25000
      Approved: Yes|No
    Projects:
      Job No: id J01
      Project: each Mill Lane Flats|Ashby Library|Canal Bridge|Fenton Clinic|Kiln Yard|...
      Client: Westmere Council|Orchid Homes|Talbot Estates|...
      Foreman: Grant|Sofia|Idris
      Budget: 40000..400000
      Contract Value: 60000..550000
      Start: date
      Finish: date
      Stage: Not Started|On Site|On Hold|Complete
  questions: |
    Which jobs have blown their budget?
    SELECT Project FROM Site_Costs GROUP BY 1 HAVING SUM(Spent) > Budget;
    + how many is that
    SELECT COUNT(*) FROM (SELECT Project FROM Site_Costs GROUP BY 1 HAVING SUM(Spent) > Budget);
    まだ完成してない工事の請負金額は合計いくら？
    SELECT SUM(Contract_Value) FROM Projects WHERE Stage != 'Complete';
    how much retention is Orchid Homes holding back
    SELECT SUM([retention]) FROM Projects WHERE Client = 'Orchid Homes';
    costs over 10k that nobody has okayed yet
    SELECT * FROM Site_Costs WHERE Spent > 10000 AND Approved = 'No';
    What part of the outlay on Canal Bridge went to subbies, as a percentage?
    SELECT 100.0 * SUM(CASE WHEN Cost_Type = 'Subcontract' THEN Spent END) / SUM(Spent) FROM Site_Costs WHERE Project = 'Canal Bridge';
    工期がいちばん長い現場とその日数
    SELECT Project, DATEDIFF(Finish, Start) FROM Projects ORDER BY 2 DESC LIMIT 1;
    expected profit on each job if we land exactly on budget
    SELECT Project, Contract_Value - Budget FROM Projects;
    Sofia's jobs - names and where they're up to
    SELECT Project, Stage FROM Projects WHERE Foreman = 'Sofia';
    any live sites with no costs booked in November 2026? On Site ones I mean
    SELECT Project FROM Projects WHERE Stage = 'On Site' AND Job_No NOT IN (SELECT Job_No FROM Site_Costs WHERE Cost_Date = '2026-11');
    材料費と重機のレンタル代、合わせて施主ごとにいくらかかった？
    SELECT Client, SUM(Spent) FROM Site_Costs WHERE Cost_Type IN ('Materials', 'Plant Hire') GROUP BY 1;
    Total labour hours on Ashby Library so far
    SELECT SUM([labour hours]) FROM Site_Costs WHERE Project = 'Ashby Library';
    what's our average monthly outgoing this year
    SELECT SUM(Spent) / COUNT(DISTINCT strftime('%Y-%m', Cost_Date)) FROM Site_Costs WHERE Cost_Date = '2026';
- tables:
    consignments:
      con_no: id CN-001
      collected: date
      delivered: date
      shipper_id: ref shippers
      from_city: Leeds|Bristol|Glasgow|Derby
      to_city: London|Cardiff|Leeds|Hull
      pallets: 1..24
      rate_per_pallet: 30..95
      fuel_surcharge: 5..90
      miles: 30..420
      damaged: Y|N
    shippers:
      shipper_id: id SH01
      shipper: each Corby Tiles|Vale Paper|Lumen Glass|...
      account_type: Contract|Spot
  questions: |
    Bill for Vale Paper for everything picked up in September 2026, fuel included
    SELECT SUM(amount + fuel_surcharge) FROM consignments WHERE shipper = 'Vale Paper' AND collected = '2026-09';
    リーズ発かリーズ着の荷物は何件？
    SELECT COUNT(*) FROM consignments WHERE from_city = 'Leeds' OR to_city = 'Leeds';
    which driver has had the most damaged loads
    SELECT [driver], COUNT(*) FROM consignments WHERE damaged = 'Y' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    earnings per mile, contract vs spot, leaving the surcharge out
    SELECT account_type, SUM(amount) / SUM(miles) FROM consignments GROUP BY 1;
    Loads that spent more than three days in transit
    SELECT * FROM consignments WHERE DATEDIFF(delivered, collected) > 3;
    Who has sent us over 100 pallets?
    SELECT shipper FROM consignments GROUP BY 1 HAVING SUM(pallets) > 100;
    一回で20パレット以上出したことのある荷主さんは？
    SELECT DISTINCT shipper FROM consignments WHERE pallets >= 20;
    runner-up destination by number of loads
    SELECT to_city, COUNT(*) FROM consignments GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    is Lumen Glass contract or spot
    SELECT account_type FROM shippers WHERE shipper = 'Lumen Glass';
    Tonnage out of Glasgow in 2025, please
    SELECT SUM([tonnage]) FROM consignments WHERE from_city = 'Glasgow' AND collected = '2025';
    破損が一度も出ていない荷主を挙げて
    SELECT shipper FROM shippers WHERE shipper_id NOT IN (SELECT shipper_id FROM consignments WHERE damaged = 'Y');
    how many separate customers have we hauled to Hull or Cardiff for
    SELECT COUNT(DISTINCT shipper) FROM consignments WHERE to_city IN ('Hull', 'Cardiff');
    mean pallet price on trips of 100 to 200 miles
    SELECT AVG(rate_per_pallet) FROM consignments WHERE miles BETWEEN 100 AND 200;
- tables:
    Till:
      Txn: id X-0001
      Time: datetime
      Shop ID: ref Shops
      Menu ID: ref Menu
      Qty: 1..5
      Order Type: Eat In|Takeaway|Delivery
      Loyalty Card: Yes|No
    Menu:
      Menu ID: id M01
      Item: each Flat White|Mocha|Iced Tea|Cheese Toastie|...
      Group Name: Hot Drinks|Cold Drinks|Food
      Price: 2.5..8.5
      Calories: 5..650
    Shops:
      Shop ID: id S1
      Branch: each Station|Riverside|Campus|Old Town
      Seats: 10..70
  questions: |
    売れ筋トップ3を個数で
    SELECT Item, SUM(Qty) FROM Till GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    How far ahead of Campus is Station on takings?
    SELECT SUM(CASE WHEN Branch = 'Station' THEN amount END) - SUM(CASE WHEN Branch = 'Campus' THEN amount END) FROM Till;
    what's on the menu under 200 kcal and no more than 4 quid
    SELECT Item FROM Menu WHERE Calories < 200 AND Price <= 4;
    how much caffeine is in a mocha
    SELECT [caffeine] FROM Menu WHERE Item = 'Mocha';
    Mochas sold on Sundays
    SELECT SUM(Qty) FROM Till WHERE Item = 'Mocha' AND strftime('%w', Time) = '0';
    share of revenue that comes from members with a stamp card
    SELECT 100.0 * SUM(CASE WHEN Loyalty_Card = 'Yes' THEN amount END) / SUM(amount) FROM Till;
    + at Riverside alone?
    SELECT 100.0 * SUM(CASE WHEN Loyalty_Card = 'Yes' THEN amount END) / SUM(amount) FROM Till WHERE Branch = 'Riverside';
    店内飲食以外の売上、店舗別でお願いします
    SELECT Branch, SUM(amount) FROM Till WHERE Order_Type != 'Eat In' GROUP BY 1;
    Our quietest month of 2026 for money through the till?
    SELECT strftime('%Y-%m', Time), SUM(amount) FROM Till WHERE Time = '2026' GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    items nobody has ever had delivered
    SELECT Item FROM Menu WHERE Menu_ID NOT IN (SELECT Menu_ID FROM Till WHERE Order_Type = 'Delivery');
    バリスタ別の売上ランキングが見たい
    SELECT [バリスタ], SUM(amount) FROM Till GROUP BY 1 ORDER BY 2 DESC;
    How many people can we sit across all the cafes?
    SELECT SUM(Seats) FROM Shops;
    which cafes average more than 15 a transaction
    SELECT Branch FROM Till GROUP BY 1 HAVING AVG(amount) > 15;
- tables:
    deals:
      deal_ref: id D-001
      prospect: Arden Hotels|Bexley Mutual|Cobalt Media|...
      rep: Hannah|Yusuf|Pete|Ling
      source: Referral|Trade show|Website|Cold call
      opened: date
      closed: date
      stage: Lead|Quoted|Negotiating|Won|Lost
      quote_value: 2000..90000
      win_prob_pct: 5..95
      commission_pct: 2..10
      meetings: 0..9
  questions: |
    weighted pipeline for everything not yet won or lost
    SELECT SUM(quote_value * win_prob_pct / 100.0) FROM deals WHERE stage NOT IN ('Won', 'Lost');
    Who did we lose the Cobalt Media deals to?
    SELECT [competitor] FROM deals WHERE prospect = 'Cobalt Media' AND stage = 'Lost';
    受注した案件の歩合、営業ごとにいくらになる？
    SELECT rep, SUM(quote_value * commission_pct / 100.0) FROM deals WHERE stage = 'Won' GROUP BY 1;
    hit rate by where the lead came from, out of the decided deals only
    SELECT source, 100.0 * SUM(CASE WHEN stage = 'Won' THEN 1 ELSE 0 END) / COUNT(*) FROM deals WHERE stage IN ('Won', 'Lost') GROUP BY 1;
    Show the largest deal Pete has landed
    SELECT * FROM deals WHERE rep = 'Pete' AND stage = 'Won' ORDER BY quote_value DESC LIMIT 1;
    Which salesperson has landed the most business by value?
    SELECT rep, SUM(quote_value) FROM deals WHERE stage = 'Won' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    展示会がきっかけの商談って何件ある？
    SELECT COUNT(*) FROM deals WHERE source = 'Trade show';
    how long does it take us to get a win, start to finish, in days on average
    SELECT AVG(DATEDIFF(closed, opened)) FROM deals WHERE stage = 'Won';
    companies that have turned us down twice or more
    SELECT prospect FROM deals WHERE stage = 'Lost' GROUP BY 1 HAVING COUNT(*) >= 2;
    Of Ling's deals I'd like those above 50k or with at least an 80% chance, whatever the stage
    SELECT * FROM deals WHERE rep = 'Ling' AND (quote_value > 50000 OR win_prob_pct >= 80);
    一度も打ち合わせしないで決まった案件の相手先は？
    SELECT DISTINCT prospect FROM deals WHERE meetings = 0 AND stage = 'Won';
    what's Hannah's quota
    SELECT [quota] FROM deals WHERE rep = 'Hannah';
    median quote size
    SELECT MEDIAN(quote_value) FROM deals;
- tables:
    movements:
      move_id: id MV-001
      moved_on: date
      part_no: ref parts
      wh_code: ref warehouses
      direction: In|Out
      units: 1..400
      handler: Jo|Sam|Kemal|Rita
    parts:
      part_no: id P001
      part_name: each USB Cable|Wall Charger|LED Strip|Smart Plug|...
      family: Cables|Power|Lighting
      unit_value: 1..45
      units_per_box: 10..50
    warehouses:
      wh_code: id W1
      warehouse: each Northgate|Dockside|Airport Park
      floor_area (m2): 800..6000
  questions: |
    Net change in smart plugs, ins minus outs
    SELECT SUM(CASE WHEN direction = 'In' THEN units END) - SUM(CASE WHEN direction = 'Out' THEN units END) FROM movements WHERE part_name = 'Smart Plug';
    2026年8月に出庫した分の金額を倉庫別に
    SELECT warehouse, SUM(units * unit_value) FROM movements WHERE direction = 'Out' AND moved_on = '2026-08' GROUP BY 1;
    how many boxes' worth has Kemal booked in
    SELECT SUM(units / units_per_box) FROM movements WHERE handler = 'Kemal' AND direction = 'In';
    dead stock check - parts with nothing going out since the start of June 2026
    SELECT part_name FROM parts WHERE part_no NOT IN (SELECT part_no FROM movements WHERE direction = 'Out' AND moved_on >= '2026-06');
    What rent do we pay on Dockside?
    SELECT [rent] FROM warehouses WHERE warehouse = 'Dockside';
    いちばん広い倉庫はどこ？
    SELECT warehouse, floor_area_m2 FROM warehouses ORDER BY 2 DESC LIMIT 1;
    who's been working Saturdays at Northgate
    SELECT DISTINCT handler FROM movements WHERE warehouse = 'Northgate' AND strftime('%w', moved_on) = '6';
    Parts we've received upwards of 2000 pieces of altogether
    SELECT part_name FROM movements WHERE direction = 'In' GROUP BY 1 HAVING SUM(units) > 2000;
    + make it 3000, and lighting only
    SELECT part_name FROM movements WHERE direction = 'In' AND family = 'Lighting' GROUP BY 1 HAVING SUM(units) > 3000;
    what's a full carton of wall chargers worth
    SELECT unit_value * units_per_box FROM parts WHERE part_name = 'Wall Charger';
    USBケーブルの出庫数を納品先ごとに知りたい
    SELECT [納品先], SUM(units) FROM movements WHERE part_name = 'USB Cable' AND direction = 'Out' GROUP BY 1;
    date of the latest goods-in at each depot
    SELECT warehouse, MAX(moved_on) FROM movements WHERE direction = 'In' GROUP BY 1;
    Count the movements that are bigger than our average one
    SELECT COUNT(*) FROM movements WHERE units > (SELECT AVG(units) FROM movements);
    How do I freeze the top row in Excel?
    NONE
- tables:
    Returns:
      RMA: id RM-001
      Bought On: date
      Returned On: date
      Style No: ref Styles
      Size: S|M|L|XL
      Reason: Too small|Too big|Faulty|Changed mind
      Pieces: 1..4
      Refund: 10..240
      Handling Fee: 0..8
      Outcome: Awaiting Parcel|Inspecting|Refunded|Rejected
    Styles:
      Style No: id ST01
      Garment: each Rain Parka|Cord Trousers|Silk Blouse|Denim Jacket|...
      Range Name: Men|Women|Kids
      Ticket Price: 15..140
  questions: |
    how many garments came back because they didn't fit
    SELECT SUM(Pieces) FROM Returns WHERE Reason IN ('Too small', 'Too big');
    Returns we haven't finished dealing with, oldest return first
    SELECT * FROM Returns WHERE Outcome IN ('Awaiting Parcel', 'Inspecting') ORDER BY Returned_On ASC;
    デニムジャケットの返品、どの色が多い？
    SELECT [色], COUNT(*) FROM Returns WHERE Garment = 'Denim Jacket' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    refunds less our handling charge, totalled for the ones we've paid out
    SELECT SUM(Refund - Handling_Fee) FROM Returns WHERE Outcome = 'Refunded';
    Count the cases sent back more than 30 days after purchase that we refunded anyway
    SELECT COUNT(*) FROM Returns WHERE DATEDIFF(Returned_On, Bought_On) > 30 AND Outcome = 'Refunded';
    不良品での返品が3件以上ある服はどれですか
    SELECT Garment FROM Returns WHERE Reason = 'Faulty' GROUP BY 1 HAVING COUNT(*) >= 3;
    top excuse in womenswear
    SELECT Reason, COUNT(*) FROM Returns WHERE Range_Name = 'Women' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    What percent of the parkas we sold got returned?
    SELECT 100.0 * SUM(Pieces) / SUM([units sold]) FROM Returns WHERE Garment = 'Rain Parka';
    children's styles priced from 20 up to 50
    SELECT Garment FROM Styles WHERE Range_Name = 'Kids' AND Ticket_Price BETWEEN 20 AND 50;
    full retail worth of what was returned in 2026, split by size
    SELECT Size, SUM(Ticket_Price * Pieces) FROM Returns WHERE Returned_On = '2026' GROUP BY 1;
    返品をお断りしたのは全体の何％？
    SELECT 100.0 * SUM(CASE WHEN Outcome = 'Rejected' THEN 1 ELSE 0 END) / COUNT(*) FROM Returns;
    why did RM-014 come back
    SELECT Reason FROM Returns WHERE RMA = 'RM-014';
    In how many months did we get more than ten returns?
    SELECT COUNT(*) FROM (SELECT strftime('%Y-%m', Returned_On) FROM Returns GROUP BY 1 HAVING COUNT(*) > 10);
- tables:
    pours:
      ticket: id TK-001
      pour_date: date
      site_id: ref sites
      mix_id: ref mixes
      volume (m3): 1.5..12.5
      waiting (min): 0..90
      pump_fee: 0..250
      slump_test: Pass|Fail|Not tested
    mixes:
      mix_id: id MX1
      mix: each Foundation|Paving|Screed|Waterproof
      price_per_m3: 85..160
      cement_kg_per_m3: 220..400
    sites:
      site_id: id SI01
      site: each Quarry Road|Elm Court|Harbour Wall|...
      contractor: Boyd Build|Marlin Civils|Stanway Homes
      distance_km: 2..45
  questions: |
    What should each builder be charged, concrete plus pumping?
    SELECT contractor, SUM(volume_m3 * price_per_m3 + pump_fee) FROM pours GROUP BY 1;
    tonnes of cement we got through in May 2026
    SELECT SUM(volume_m3 * cement_kg_per_m3) / 1000 FROM pours WHERE pour_date = '2026-05';
    + break that down by mix
    SELECT mix, SUM(volume_m3 * cement_kg_per_m3) / 1000 FROM pours WHERE pour_date = '2026-05' GROUP BY 1;
    待ち時間が合計で5時間を超えてる現場は？
    SELECT site FROM pours GROUP BY 1 HAVING SUM(waiting_min) > 300;
    sites that have kept us hanging about over an hour on any one load
    SELECT DISTINCT site FROM pours WHERE waiting_min > 60;
    28-day strength of the foundation pours at Elm Court, on average
    SELECT AVG([28-day strength]) FROM pours WHERE mix = 'Foundation' AND site = 'Elm Court';
    How far away is Harbour Wall?
    SELECT distance_km FROM sites WHERE site = 'Harbour Wall';
    スランプ試験に合格してない打設を全部見せて。未実施も込みで
    SELECT * FROM pours WHERE slump_test != 'Pass';
    total km driven if each load is there and back
    SELECT SUM(distance_km * 2) FROM pours;
    The two mixes we shift the fewest cubes of
    SELECT mix, SUM(volume_m3) FROM pours GROUP BY 1 ORDER BY 2 ASC LIMIT 2;
    雨の日に打設したのは何回？
    SELECT COUNT(*) FROM pours WHERE [天気] = '雨';
    on how many different days did we supply Boyd Build
    SELECT COUNT(DISTINCT pour_date) FROM pours WHERE contractor = 'Boyd Build';
    Which sites have yet to take any screed?
    SELECT site FROM sites WHERE site_id NOT IN (SELECT site_id FROM pours WHERE mix = 'Screed');
- tables:
    Drops:
      Tracking: id PK-0001
      Booked At: datetime
      Rider: Ali|Bex|Chen|Dara|...
      Zone: Central|North|South|Suburbs
      Speed: Standard|Express|Same Hour
      Weight kg: 0.5..18.5
      Km: 1..25
      Charge: 5..48
      Rider Pay: 3..25
      Promised Mins: 30..180
      Actual Mins: 15..220
      Result: Delivered|Nobody Home|Wrong Address|Refused
  questions: |
    配達員への支払いを引いた後、エリア別にいくら残る？
    SELECT Zone, SUM(Charge - Rider_Pay) FROM Drops GROUP BY 1;
    how many stars does Bex get from customers
    SELECT AVG([stars]) FROM Drops WHERE Rider = 'Bex';
    When we run late, how many minutes late are we on average?
    SELECT AVG(Actual_Mins - Promised_Mins) FROM Drops WHERE Actual_Mins > Promised_Mins;
    failed deliveries per courier, worst at the top
    SELECT Rider, COUNT(*) FROM Drops WHERE Result != 'Delivered' GROUP BY 1 ORDER BY 2 DESC;
    jobs we lost money on
    SELECT * FROM Drops WHERE Rider_Pay > Charge;
    What does Chen make an hour, going by the time the drops really took?
    SELECT SUM(Rider_Pay) / (SUM(Actual_Mins) / 60) FROM Drops WHERE Rider = 'Chen';
    一番重かった荷物は何キロ？
    SELECT MAX(Weight_kg) FROM Drops;
    anyone who rode more than 150 km in July 2026
    SELECT Rider FROM Drops WHERE Booked_At = '2026-07' GROUP BY 1 HAVING SUM(Km) > 150;
    count express jobs that were heavier than 10 kilos or further than 20 km
    SELECT COUNT(*) FROM Drops WHERE Speed = 'Express' AND (Weight_kg > 10 OR Km > 20);
    What happened with PK-0042?
    SELECT Result FROM Drops WHERE Tracking = 'PK-0042';
    郊外で留守だった割合ってどのくらい？
    SELECT 100.0 * SUM(CASE WHEN Result = 'Nobody Home' THEN 1 ELSE 0 END) / COUNT(*) FROM Drops WHERE Zone = 'Suburbs';
    top 5 senders by what we charged them
    SELECT [sender], SUM(Charge) FROM Drops GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    average number of jobs per rider this year
    SELECT COUNT(*) / COUNT(DISTINCT Rider) FROM Drops WHERE Booked_At = '2026';
- tables:
    work_orders:
      wo: id WO-001
      model_id: ref models
      started: date
      deadline: date
      team: Red|Blue|Green
      batch_qty: 2..60
      hours_worked: 4..260
      progress: Queued|Cutting|Assembly|Finished
      rush: Yes|No
    models:
      model_id: id F01
      model: each Arlo Chair|Fenn Desk|Moss Bookcase|Tarn Bench|...
      timber: Oak|Walnut|Pine
      std_hours_each: 1..8
      material_cost: 20..210
      trade_price: 70..640
  questions: |
    how many pieces of furniture are still to be completed
    SELECT SUM(batch_qty) FROM work_orders WHERE progress != 'Finished';
    Batches that took longer than the standard allows for that many pieces
    SELECT * FROM work_orders WHERE hours_worked > std_hours_each * batch_qty;
    材料費を引いた粗利が一番大きい製品は？作った数も掛けた合計で
    SELECT model, SUM((trade_price - material_cost) * batch_qty) FROM work_orders GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    what wood is the Tarn Bench made of
    SELECT timber FROM models WHERE model = 'Tarn Bench';
    Wage bill for the Blue team's work orders?
    SELECT SUM(hours_worked * [wage rate]) FROM work_orders WHERE team = 'Blue';
    trade value of unfinished work that's due before 15 December 2026
    SELECT SUM(amount) FROM work_orders WHERE progress != 'Finished' AND deadline < '2026-12-15';
    + how much of it is urgent jobs
    SELECT SUM(amount) FROM work_orders WHERE progress != 'Finished' AND deadline < '2026-12-15' AND rush = 'Yes';
    班ごとに、1個あたり何時間かかってる？完成分だけで
    SELECT team, SUM(hours_worked) / SUM(batch_qty) FROM work_orders WHERE progress = 'Finished' GROUP BY 1;
    Designs that have been through all three crews
    SELECT model FROM work_orders GROUP BY 1 HAVING COUNT(DISTINCT team) = 3;
    Fenn Deskの幅は何センチ？
    SELECT [幅] FROM models WHERE model = 'Fenn Desk';
    list jobs flagged urgent or given under a week from start to deadline
    SELECT * FROM work_orders WHERE rush = 'Yes' OR DATEDIFF(deadline, started) < 7;
    For which models do materials eat more than half the price?
    SELECT model FROM models WHERE material_cost > trade_price / 2;
    oak and walnut pieces started, year by year
    SELECT strftime('%Y', started), SUM(batch_qty) FROM work_orders WHERE timber IN ('Oak', 'Walnut') GROUP BY 1;
    What can you do?
    NONE
- tables:
    Flower Orders:
      Order Ref: id FL-001
      Placed: date
      Wanted For: date
      Customer: Mrs Albright|Tom Keane|Yara Solis|...
      Design ID: ref Designs
      Bunches: 1..8
      Delivery Fee: 0..12
      Deposit: 0..25
      Occasion: Birthday|Wedding|Sympathy|Anniversary
      Channel: Phone|Web|Counter
    Designs:
      Design ID: id DS1
      Bouquet: each Spring Meadow|Red Dozen|White Lily|Sunburst|...
      Retail Price: 25..90
      Stems: 8..36
  questions: |
    How many stems do I need for everything going out on 5 December 2026?
    SELECT SUM(Stems * Bunches) FROM Flower_Orders WHERE Wanted_For = '2026-12-05';
    what's left to pay on FL-021 - flowers and delivery, less what they put down
    SELECT Retail_Price * Bunches + Delivery_Fee - Deposit FROM Flower_Orders WHERE Order_Ref = 'FL-021';
    4回以上注文してくれてる常連さんは何人いる？
    SELECT COUNT(*) FROM (SELECT Customer FROM Flower_Orders GROUP BY 1 HAVING COUNT(*) >= 4);
    which postcodes do our wedding orders go to
    SELECT DISTINCT [postcode] FROM Flower_Orders WHERE Occasion = 'Wedding';
    How much notice do people give, on average, for each kind of event?
    SELECT Occasion, AVG(DATEDIFF(Wanted_For, Placed)) FROM Flower_Orders GROUP BY 1;
    most popular arrangement for funerals, by bunches
    SELECT Bouquet, SUM(Bunches) FROM Flower_Orders WHERE Occasion = 'Sympathy' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    ネット注文は電話より何件多いの？
    SELECT SUM(CASE WHEN Channel = 'Web' THEN 1 ELSE 0 END) - SUM(CASE WHEN Channel = 'Phone' THEN 1 ELSE 0 END) FROM Flower_Orders;
    Price list please, cheapest first
    SELECT Bouquet, Retail_Price FROM Designs ORDER BY 2 ASC;
    same-day orders with nothing paid up front
    SELECT * FROM Flower_Orders WHERE Placed = Wanted_For AND Deposit = 0;
    who ordered in 2025 but hasn't this year
    SELECT Customer FROM Flower_Orders WHERE Placed = '2025' EXCEPT SELECT Customer FROM Flower_Orders WHERE Placed = '2026';
    メッセージカード付きの誕生日の注文は何件？
    SELECT COUNT(*) FROM Flower_Orders WHERE Occasion = 'Birthday' AND [メッセージカード] = 'Yes';
    Flower revenue from orders taken in the shop in person, not counting delivery
    SELECT SUM(Retail_Price * Bunches) FROM Flower_Orders WHERE Channel = 'Counter';
    which bouquet works out dearest per stem
    SELECT Bouquet, Retail_Price / Stems FROM Designs ORDER BY 2 DESC LIMIT 1;
- tables:
    requisitions:
      req_no: id RQ-001
      req_date: date
      dept_id: ref departments
      requester: Colin Webb|Farah Aziz|Jun Oda|...
      category: Stationery|IT equipment|Furniture|Cleaning
      supplier: Deskwise|Bytehouse|Purely Clean|...
      est_cost: 20..5000
      final_cost: 20..5500
      approval: Pending|Approved|Declined
    departments:
      dept_id: id DP1
      department: each Marketing|Legal|Operations|Design|...
      head: Ms Varga|Mr Doyle|Ms Imran|...
      annual_budget: 10000..80000
      headcount: 4..60
  questions: |
    承認待ちの申請、見積もりベースで全部でいくら？
    SELECT SUM(est_cost) FROM requisitions WHERE approval = 'Pending';
    Teams whose signed-off 2026 purchases ended up costing more than their yearly allowance
    SELECT department FROM requisitions WHERE approval = 'Approved' AND req_date = '2026' GROUP BY 1 HAVING SUM(final_cost) > annual_budget;
    budget per person in each department
    SELECT department, annual_budget / headcount FROM departments;
    what date did RQ-018 get approved
    SELECT [approval date] FROM requisitions WHERE req_no = 'RQ-018';
    Where the final bill beat the estimate by more than 10%, show me the request
    SELECT * FROM requisitions WHERE final_cost > est_cost * 1.1;
    who gets knocked back most often?
    SELECT requester, COUNT(*) FROM requisitions WHERE approval = 'Declined' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    法務の責任者はどなたですか
    SELECT head FROM departments WHERE department = 'Legal';
    actual cost by vendor for everything but computer kit, any status
    SELECT supplier, SUM(final_cost) FROM requisitions WHERE category != 'IT equipment' GROUP BY 1;
    + top two only
    SELECT supplier, SUM(final_cost) FROM requisitions WHERE category != 'IT equipment' GROUP BY 1 ORDER BY 2 DESC LIMIT 2;
    How much VAT was on the Bytehouse purchases?
    SELECT SUM([VAT]) FROM requisitions WHERE supplier = 'Bytehouse';
    文房具を一度も申請していない部署はある？
    SELECT department FROM departments WHERE dept_id NOT IN (SELECT dept_id FROM requisitions WHERE category = 'Stationery');
    how much did we save against the estimates on the ones that came in cheaper
    SELECT SUM(est_cost - final_cost) FROM requisitions WHERE final_cost < est_cost;
    number of people in Marketing who've asked for something
    SELECT COUNT(DISTINCT requester) FROM requisitions WHERE department = 'Marketing';
    + hmm, are you sure?
    NONE
- tables:
    Shipments:
      BL No: id BL-001
      Carrier Code: ref Carriers
      Load Port: Busan|Ningbo|Chennai|Santos
      Sailed: date
      ETA: date
      Landed: date
      Containers: 1..12
      Freight per Box: 900..4200
      Goods Value: 8000..250000
      Duty %: 0..12
      Customs: Not Filed|Filed|Held|Cleared
      Insured: Yes|No
    Carriers:
      Carrier Code: id CR1
      Carrier: each Bluewake|Meridian Star|Polar Arc|...
      Free Days: 5..21
  questions: |
    import tax on what came ashore in 2026
    SELECT SUM(Goods_Value * Duty_pct / 100.0) FROM Shipments WHERE Landed = '2026';
    通関がまだ終わってないコンテナは何本？
    SELECT SUM(Containers) FROM Shipments WHERE Customs != 'Cleared';
    Which shipping line runs furthest behind its ETA on average?
    SELECT Carrier, AVG(DATEDIFF(Landed, ETA)) FROM Shipments GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    what did we pay in insurance premiums on the Santos shipments
    SELECT SUM([insurance premium]) FROM Shipments WHERE Load_Port = 'Santos';
    All-in cost of BL-007, goods plus duty plus sea freight
    SELECT Goods_Value * (1 + Duty_pct / 100.0) + Containers * Freight_per_Box FROM Shipments WHERE BL_No = 'BL-007';
    big cargoes with no cover, say 100k and up
    SELECT * FROM Shipments WHERE Insured = 'No' AND Goods_Value >= 100000;
    釜山から出た便の海上運賃の総額を教えて
    SELECT SUM(Containers * Freight_per_Box) FROM Shipments WHERE Load_Port = 'Busan';
    How many free days does Polar Arc allow?
    SELECT Free_Days FROM Carriers WHERE Carrier = 'Polar Arc';
    ports where customs has stopped us more than once
    SELECT Load_Port FROM Shipments WHERE Customs = 'Held' GROUP BY 1 HAVING COUNT(*) > 1;
    Give me the percentage split of our boxes between the lines
    SELECT Carrier, 100.0 * SUM(Containers) / SUM(SUM(Containers)) OVER () FROM Shipments GROUP BY 1;
    BL-012の船名は？
    SELECT [船名] FROM Shipments WHERE BL_No = 'BL-012';
    quickest crossing we've had from Chennai, in days
    SELECT MIN(DATEDIFF(Landed, Sailed)) FROM Shipments WHERE Load_Port = 'Chennai';
    Carriers we didn't sail with at all in the first half of 2026
    SELECT Carrier FROM Carriers WHERE Carrier_Code NOT IN (SELECT Carrier_Code FROM Shipments WHERE Sailed BETWEEN '2026-01' AND '2026-06');
    Forecast next quarter for me
    NONE
- tables:
    daily_trade:
      day_id: id DT-001
      trade_date: date
      store_no: ref stores
      weather: Sunny|Cloudy|Rain
      footfall: 150..2200
      transactions: 60..900
      cash_sales: 200..3500
      card_sales: 600..9000
      waste: 0..260
      staff_hrs: 16..70
    stores:
      store_no: id N01
      store: each High Street|Parkview|Ferry Road|Hilltop|...
      region: North|Midlands|South
      monthly_target: 40000..160000
      opened_on: date
      franchise: Yes|No
  questions: |
    Which shops hit their number for October 2026?
    SELECT store FROM daily_trade WHERE trade_date = '2026-10' GROUP BY 1 HAVING SUM(cash_sales + card_sales) >= monthly_target;
    + and the ones that fell short
    SELECT store FROM daily_trade WHERE trade_date = '2026-10' GROUP BY 1 HAVING SUM(cash_sales + card_sales) < monthly_target;
    客単価を地域別に出してください
    SELECT region, SUM(cash_sales + card_sales) / SUM(transactions) FROM daily_trade GROUP BY 1;
    what percent of people through the door buy something at Parkview
    SELECT 100.0 * SUM(transactions) / SUM(footfall) FROM daily_trade WHERE store = 'Parkview';
    lottery sales at Hilltop last month
    SELECT SUM([lottery sales]) FROM daily_trade WHERE store = 'Hilltop' AND trade_date = '2026-11';
    雨の日の来店客数は平均どれくらい？
    SELECT AVG(footfall) FROM daily_trade WHERE weather = 'Rain';
    our newest branch and when it opened
    SELECT store, opened_on FROM stores ORDER BY 2 DESC LIMIT 1;
    Best single day's takings at Ferry Road - date and figure
    SELECT trade_date, cash_sales + card_sales FROM daily_trade WHERE store = 'Ferry Road' ORDER BY 2 DESC LIMIT 1;
    bottom three stores on turnover per hour worked
    SELECT store, SUM(cash_sales + card_sales) / SUM(staff_hrs) FROM daily_trade GROUP BY 1 ORDER BY 2 ASC LIMIT 3;
    気温が30度を超えた日の廃棄額の合計は？
    SELECT SUM(waste) FROM daily_trade WHERE [気温] > 30;
    how many shops have ever binned over 200 in a day
    SELECT COUNT(DISTINCT store) FROM daily_trade WHERE waste > 200;
    Names of stores that are franchised or down south
    SELECT store FROM stores WHERE franchise = 'Yes' OR region = 'South';
    weekday takings for 2026, Mon to Fri
    SELECT SUM(cash_sales + card_sales) FROM daily_trade WHERE trade_date = '2026' AND strftime('%w', trade_date) NOT IN ('0', '6');
    How do we compare with the industry?
    NONE
- tables:
    Inspections:
      Lot: id LT-001
      Checked: date
      Board: Sensor Board|Power Module|Display Driver|...
      Inspector: Noor|Felix|Greta
      Lot Size: 200..5000
      Sampled: 20..200
      Defects: 0..18
      Main Fault: Solder|Scratch|Missing chip|Warp
      Rework Min: 0..240
      Scrap Cost: 0..900
      Verdict: Accept|Rework|Scrap
  questions: |
    faults per hundred tested for each product
    SELECT Board, 100.0 * SUM(Defects) / SUM(Sampled) FROM Inspections GROUP BY 1;
    Which machine produces the most solder faults?
    SELECT [machine], COUNT(*) FROM Inspections WHERE Main_Fault = 'Solder' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    手直しにかかった時間、今年は合計何時間？
    SELECT SUM(Rework_Min) / 60 FROM Inspections WHERE Checked = '2026';
    how many batches did Greta look at
    SELECT COUNT(*) FROM Inspections WHERE Inspector = 'Greta';
    How many boards in all were in batches that didn't pass?
    SELECT SUM(Lot_Size) FROM Inspections WHERE Verdict != 'Accept';
    lots where we tested less than 2% of the batch, lot numbers only
    SELECT Lot FROM Inspections WHERE Sampled < Lot_Size * 0.02;
    廃棄の損失が二番目に大きかった月は？
    SELECT strftime('%Y-%m', Checked), SUM(Scrap_Cost) FROM Inspections GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    Passed lots that nonetheless had 10 or more defects or were mainly warped
    SELECT * FROM Inspections WHERE Verdict = 'Accept' AND (Defects >= 10 OR Main_Fault = 'Warp');
    cost of poor quality on power modules if rework is 40 an hour, plus scrap
    SELECT SUM(Rework_Min / 60 * 40 + Scrap_Cost) FROM Inspections WHERE Board = 'Power Module';
    checkers who've tested over 3000 boards
    SELECT Inspector FROM Inspections GROUP BY 1 HAVING SUM(Sampled) > 3000;
    センサー基板で最後に廃棄判定が出たのはいつ？
    SELECT MAX(Checked) FROM Inspections WHERE Board = 'Sensor Board' AND Verdict = 'Scrap';
    how many minutes does Felix take to inspect a lot
    SELECT AVG([inspection minutes]) FROM Inspections WHERE Inspector = 'Felix';
    Did scrap go up? Give me October 2026's cost minus September's
    SELECT SUM(CASE WHEN Checked = '2026-10' THEN Scrap_Cost END) - SUM(CASE WHEN Checked = '2026-09' THEN Scrap_Cost END) FROM Inspections;
- tables:
    timesheets:
      sheet_id: id TS-001
      work_date: date
      emp_no: ref crew
      job_id: ref jobs
      basic_hrs: 4..8
      ot_hrs: 0..4
      travel_allowance: 0..35
      signed_off: Yes|No
    crew:
      emp_no: id E01
      worker: each Liam Frost|Petra Novak|Sean Okoro|...
      trade: Roofer|Scaffolder|Labourer
      hourly_rate: 14..32
      ot_rate: 21..48
    jobs:
      job_id: id JB1
      job_name: each Chapel Roof|Depot Gutters|School Annex|...
      town: Marlby|Oxcombe|Tidwell
      quoted_hrs: 80..900
  questions: |
    gross pay per person for November 2026, with overtime and travel money
    SELECT worker, SUM(basic_hrs * hourly_rate + ot_hrs * ot_rate + travel_allowance) FROM timesheets WHERE work_date = '2026-11' GROUP BY 1;
    見積もりの工数をオーバーしてる現場は？残業も込みで
    SELECT job_name FROM timesheets GROUP BY 1 HAVING SUM(basic_hrs + ot_hrs) > quoted_hrs;
    Whose sheets still need approving?
    SELECT DISTINCT worker FROM timesheets WHERE signed_off = 'No';
    + only the roofers
    SELECT DISTINCT worker FROM timesheets WHERE signed_off = 'No' AND trade = 'Roofer';
    when does Sean Okoro's safety card expire
    SELECT [safety card expiry] FROM crew WHERE worker = 'Sean Okoro';
    what has overtime cost us in Oxcombe
    SELECT SUM(ot_hrs * ot_rate) FROM timesheets WHERE town = 'Oxcombe';
    時給が平均より高い職人さんは誰？
    SELECT worker FROM crew WHERE hourly_rate > (SELECT AVG(hourly_rate) FROM crew);
    Number of shifts that ran beyond ten hours all told
    SELECT COUNT(*) FROM timesheets WHERE basic_hrs + ot_hrs > 10;
    how many of the lads have racked up more than 20 hours of OT
    SELECT COUNT(*) FROM (SELECT worker FROM timesheets GROUP BY 1 HAVING SUM(ot_hrs) > 20);
    Who's never set foot on the Chapel Roof job?
    SELECT worker FROM crew WHERE emp_no NOT IN (SELECT emp_no FROM timesheets WHERE job_name = 'Chapel Roof');
    School Annexの見積金額っていくらだった？
    SELECT [見積金額] FROM jobs WHERE job_name = 'School Annex';
    first and last day anyone worked on Depot Gutters
    SELECT MIN(work_date), MAX(work_date) FROM timesheets WHERE job_name = 'Depot Gutters';
    scaffolders on the books, just a count
    SELECT COUNT(*) FROM crew WHERE trade = 'Scaffolder';
- tables:
    Order Lines:
      Line ID: id OL-001
      Order Date: date
      Salon ID: ref Salons
      Prod Code: ref Catalogue
      Cases: 1..30
      Disc %: 0..25
      Backordered: Yes|No
    Salons:
      Salon ID: id SA01
      Salon: each Curl Corner|Studio Nine|The Fringe|...
      Territory: Coast|City|Valley
      Tier: Gold|Silver|Bronze
    Catalogue:
      Prod Code: id PC1
      Product: each Argan Shampoo|Repair Mask|Matte Clay|...
      Brand ID: ref Brands
      List Price: 30..150
      Case Cost: 15..80
      Bottles per Case: 6..24
    Brands:
      Brand ID: id BR1
      Brand: each Velora|Nuvia|Kelpline
      Vegan: Yes|No
  questions: |
    Net sales by brand after discount, biggest first
    SELECT Brand, SUM(List_Price * Cases * (1 - Disc_pct / 100.0)) FROM Order_Lines GROUP BY 1 ORDER BY 2 DESC;
    how much did we give away in discounts to gold customers
    SELECT SUM(List_Price * Cases * Disc_pct / 100.0) FROM Order_Lines WHERE Tier = 'Gold';
    アルガンシャンプーは本数にすると何本売れた？
    SELECT SUM(Cases * Bottles_per_Case) FROM Order_Lines WHERE Product = 'Argan Shampoo';
    Which salons have more than six stylists?
    SELECT Salon FROM Salons WHERE [stylists] > 6;
    what did we make on Studio Nine in 2026, after discount and cost of goods
    SELECT SUM((List_Price * (1 - Disc_pct / 100.0) - Case_Cost) * Cases) FROM Order_Lines WHERE Salon = 'Studio Nine' AND Order_Date = '2026';
    City salons that have gone quiet, no orders from September 2026 on
    SELECT Salon FROM Salons WHERE Territory = 'City' AND Salon_ID NOT IN (SELECT Salon_ID FROM Order_Lines WHERE Order_Date >= '2026-09');
    ヴィーガン対応のブランドの商品名を一覧にして
    SELECT Product FROM Catalogue WHERE Vegan = 'Yes';
    what are customers waiting on? cases on back order per product
    SELECT Product, SUM(Cases) FROM Order_Lines WHERE Backordered = 'Yes' GROUP BY 1;
    Hairdressers that buy at least three different products from us
    SELECT Salon FROM Order_Lines GROUP BY 1 HAVING COUNT(DISTINCT Product) >= 3;
    リペアマスクの在庫は何ケース残ってる？
    SELECT [在庫] FROM Catalogue WHERE Product = 'Repair Mask';
    what one bottle of matte clay costs us
    SELECT Case_Cost / Bottles_per_Case FROM Catalogue WHERE Product = 'Matte Clay';
    Non-gold salons that got 20% off or better - show those lines
    SELECT * FROM Order_Lines WHERE Tier != 'Gold' AND Disc_pct >= 20;
    average cases per ordering salon on the coast
    SELECT SUM(Cases) / COUNT(DISTINCT Salon) FROM Order_Lines WHERE Territory = 'Coast';
- tables:
    crossings:
      crossing_id: id CX-001
      sail_date: date
      route_id: ref routes
      vessel: Puffin|Sea Holly|Grey Seal
      adults: 10..220
      children: 0..80
      cars: 0..45
      delay_min: 0..75
      fuel_litres: 90..900
    routes:
      route_id: id RT1
      route: each Skerry Link|North Sound|Bay Hopper|...
      adult_fare: 6..28
      child_fare: 3..14
      car_fare: 15..60
      nautical_miles: 3..32
  questions: |
    how many bikes did the Puffin carry in August 2026
    SELECT SUM([bikes]) FROM crossings WHERE vessel = 'Puffin' AND sail_date = '2026-08';
    Ticket income on each route, people and cars together
    SELECT route, SUM(adults * adult_fare + children * child_fare + cars * car_fare) FROM crossings GROUP BY 1;
    1便あたりの燃料消費がいちばん少ない船は？
    SELECT vessel, AVG(fuel_litres) FROM crossings GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    what would two grown-ups, a kid and a car pay on the Bay Hopper
    SELECT 2 * adult_fare + child_fare + car_fare FROM routes WHERE route = 'Bay Hopper';
    Months when we carried more than 3000 passengers
    SELECT strftime('%Y-%m', sail_date) FROM crossings GROUP BY 1 HAVING SUM(adults + children) > 3000;
    乗客のうち子どもは何パーセント？土日の便だけで
    SELECT 100.0 * SUM(children) / SUM(adults + children) FROM crossings WHERE strftime('%w', sail_date) IN ('0', '6');
    sailings with under 30 on board or no vehicles at all
    SELECT * FROM crossings WHERE adults + children < 30 OR cars = 0;
    Punctuality per boat, as the percent of trips no more than 5 minutes late
    SELECT vessel, 100.0 * SUM(CASE WHEN delay_min <= 5 THEN 1 ELSE 0 END) / COUNT(*) FROM crossings GROUP BY 1;
    + same thing by route instead
    SELECT route, 100.0 * SUM(CASE WHEN delay_min <= 5 THEN 1 ELSE 0 END) / COUNT(*) FROM crossings GROUP BY 1;
    worst hold-up the Grey Seal has had
    SELECT MAX(delay_min) FROM crossings WHERE vessel = 'Grey Seal';
    去年の燃料代はいくらでしたか
    SELECT SUM([燃料代]) FROM crossings WHERE sail_date = '2025';
    How many trips ran between 20 and 31 December 2025?
    SELECT COUNT(*) FROM crossings WHERE sail_date BETWEEN '2025-12-20' AND '2025-12-31';
    routes the Sea Holly has never been put on
    SELECT route FROM routes WHERE route_id NOT IN (SELECT route_id FROM crossings WHERE vessel = 'Sea Holly');
- tables:
    Bookings:
      Booking ID: id BK-001
      Made On: date
      Dining Date: date
      Guest ID: ref Guests
      Course: Sushi Set|Tasting Menu|Hot Pot
      Party Size: 1..14
      Price per Head: 35..130
      Service %: 0..15
      Private Room: Yes|No
      Status: Confirmed|Dined|Cancelled|No Show
    Guests:
      Guest ID: id G01
      Guest: each Elena Brook|Hugo Tan|Maya Ferris|Otto Lind|Rosa Vane|...
      Phone: id 555-0101
      Allergy: Nuts|Shellfish|Gluten|Nothing
      VIP: Yes|No
  questions: |
    無断キャンセルで飛んだ売上はいくら？サービス料は抜きで
    SELECT SUM(Party_Size * Price_per_Head) FROM Bookings WHERE Status = 'No Show';
    Hugo Tan's number?
    SELECT Phone FROM Guests WHERE Guest = 'Hugo Tan';
    revenue with service on top from parties that actually ate, per menu
    SELECT Course, SUM(Party_Size * Price_per_Head * (1 + Service_pct / 100.0)) FROM Bookings WHERE Status = 'Dined' GROUP BY 1;
    Which VIPs have a birthday in December?
    SELECT Guest FROM Guests WHERE VIP = 'Yes' AND strftime('%m', [birthday]) = '12';
    heads confirmed for Christmas Eve 2026
    SELECT SUM(Party_Size) FROM Bookings WHERE Dining_Date = '2026-12-24' AND Status = 'Confirmed';
    serial flakes - anyone who's cancelled or not turned up three times or more in all
    SELECT Guest FROM Bookings WHERE Status IN ('Cancelled', 'No Show') GROUP BY 1 HAVING COUNT(*) >= 3;
    個室の予約って平均で何日前に入ってる？
    SELECT AVG(DATEDIFF(Dining_Date, Made_On)) FROM Bookings WHERE Private_Room = 'Yes';
    Kitchen wants names and allergies for sushi bookings from today onwards, only people who have one
    SELECT DISTINCT Guest, Allergy FROM Bookings WHERE Course = 'Sushi Set' AND Dining_Date >= '2026-12-01' AND Allergy != 'Nothing';
    who made the largest single booking, and for how many
    SELECT Guest, Party_Size FROM Bookings ORDER BY 2 DESC LIMIT 1;
    how many reservations did we take during June 2026, regardless of when they're for
    SELECT COUNT(*) FROM Bookings WHERE Made_On = '2026-06';
    鍋のキャンセル理由を教えて
    SELECT [キャンセル理由] FROM Bookings WHERE Course = 'Hot Pot' AND Status = 'Cancelled';
    Bookings outside the private room that are either a VIP or 10 people plus
    SELECT * FROM Bookings WHERE Private_Room = 'No' AND (VIP = 'Yes' OR Party_Size >= 10);
    what proportion of the guest list can't eat nuts, in percent
    SELECT 100.0 * SUM(CASE WHEN Allergy = 'Nuts' THEN 1 ELSE 0 END) / COUNT(*) FROM Guests;
- tables:
    Units:
      Stock No: id U-001
      Appliance: Fridge|Washer|Oven|Dishwasher
      Make: Korvo|Helmar|Zenda|...
      Grade: A|B|C
      Bought In: date
      Sold On: date
      Purchase Cost: 20..220
      Repair Cost: 0..130
      Asking Price: 120..520
      Sold For: 100..500
      Warranty (months): 3..24
      Sold By: Nick|Olga|Ravi
  questions: |
    profit by type of machine once buying and fixing are paid for
    SELECT Appliance, SUM(Sold_For - Purchase_Cost - Repair_Cost) FROM Units GROUP BY 1;
    平均していちばん値引きしてる販売員は誰？
    SELECT Sold_By, AVG(Asking_Price - Sold_For) FROM Units GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    How many warranty claims have we had on Korvo washers?
    SELECT SUM([warranty claims]) FROM Units WHERE Make = 'Korvo' AND Appliance = 'Washer';
    ones that cost more to mend than to buy
    SELECT * FROM Units WHERE Repair_Cost > Purchase_Cost;
    How long do fridges hang around before they go, on average?
    SELECT AVG(DATEDIFF(Sold_On, Bought_In)) FROM Units WHERE Appliance = 'Fridge';
    + top grade ones?
    SELECT AVG(DATEDIFF(Sold_On, Bought_In)) FROM Units WHERE Appliance = 'Fridge' AND Grade = 'A';
    保証が1年以上ついてる食洗機は何台？
    SELECT COUNT(*) FROM Units WHERE Appliance = 'Dishwasher' AND Warranty_months >= 12;
    brands that have brought in over 4000 in 2026 sales
    SELECT Make FROM Units WHERE Sold_On = '2026' GROUP BY 1 HAVING SUM(Sold_For) > 4000;
    Stock numbers and prices of the 4 highest-priced sales Olga made
    SELECT Stock_No, Sold_For FROM Units WHERE Sold_By = 'Olga' ORDER BY 2 DESC LIMIT 4;
    製造年が2020年より前のオーブンを見せて
    SELECT * FROM Units WHERE Appliance = 'Oven' AND [製造年] < 2020;
    what did we lay out buying machines in the first quarter of 2026, not counting repairs
    SELECT SUM(Purchase_Cost) FROM Units WHERE Bought_In BETWEEN '2026-01' AND '2026-03';
    percentage of sales where we got the ticket price or better
    SELECT 100.0 * SUM(CASE WHEN Sold_For >= Asking_Price THEN 1 ELSE 0 END) / COUNT(*) FROM Units;
    How many brands average more than 70 a unit in repairs?
    SELECT COUNT(*) FROM (SELECT Make FROM Units GROUP BY 1 HAVING AVG(Repair_Cost) > 70);
