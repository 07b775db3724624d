# Model-written and model-labelled, on invented data.
- tables:
    order_lines:
      line_id: id L-0001
      order_date: date
      customer: Alder Stores|Brook Supplies|Corvin Ltd|Dunmore Retail|...
      region: North|South|East|West
      salesperson: Imogen|Tariq|Bea|Callum|...
      product: Desk Lamp|Stool|Bookcase|Wall Clock|...
      qty: 1..60
      unit_price: 8..240
      discount_pct: 0..25
      status: open|shipped|returned|cancelled
  questions: |
    How many order lines per region?
    SELECT region, COUNT(*) FROM order_lines GROUP BY 1;
    How many stools did we sell?
    SELECT SUM(qty) FROM order_lines WHERE product = 'Stool';
    How much did stools bring in?
    SELECT SUM(amount) FROM order_lines WHERE product = 'Stool';
    Revenue by rep
    SELECT salesperson, SUM(amount) FROM order_lines GROUP BY 1;
    + only what has actually gone out the door
    SELECT salesperson, SUM(amount) FROM order_lines WHERE status = 'shipped' GROUP BY 1;
    Which buyers have spent more than 7350 with us?
    SELECT customer FROM order_lines GROUP BY 1 HAVING SUM(amount) > 7350;
    Which buyers have had a single line worth more than 7350?
    SELECT DISTINCT customer FROM order_lines WHERE amount > 7350;
    Profit on bookcases
    SELECT SUM([profit]) FROM order_lines WHERE product = 'Bookcase';
    Pull up the lines in the West that were either sent back or discounted by over 17%
    SELECT * FROM order_lines WHERE region = 'West' AND (status = 'returned' OR discount_pct > 17);
    Units by region and product
    SELECT region, product, SUM(qty) FROM order_lines GROUP BY 1, 2;
    I'm seeing the boss at 4 today. What have we given away in discounts, in money?
    SELECT SUM(amount * discount_pct / 100.0) FROM order_lines;
    Who placed the biggest single line by quantity?
    SELECT customer, qty FROM order_lines ORDER BY 2 DESC LIMIT 1;
    Top 3 products by sales
    SELECT product, SUM(amount) FROM order_lines GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    In which months of 2026 did we shift fewer than 265 pieces?
    SELECT strftime('%Y-%m', order_date) FROM order_lines WHERE order_date = '2026' GROUP BY 1 HAVING SUM(qty) < 265;
    What percentage of the shipped lines have been paid for?
    SELECT 100.0 * SUM(CASE WHEN [paid] = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM order_lines WHERE status = 'shipped';
    What percentage of the shipped lines had a discount?
    SELECT 100.0 * SUM(CASE WHEN discount_pct > 0 THEN 1 ELSE 0 END) / COUNT(*) FROM order_lines WHERE status = 'shipped';
    Lowest and highest price for desk lamps
    SELECT MIN(unit_price), MAX(unit_price) FROM order_lines WHERE product = 'Desk Lamp';
    Could I have turnover for Tariq and Bea respectively, March 2026?
    SELECT salesperson, SUM(amount) FROM order_lines WHERE salesperson IN ('Tariq', 'Bea') AND order_date = '2026-03' GROUP BY 1;
    How many different customers are there?
    SELECT COUNT(DISTINCT customer) FROM order_lines;
    How many clocks are still waiting to go out to Brook?
    SELECT SUM(qty) FROM order_lines WHERE product = 'Wall Clock' AND customer = 'Brook Supplies' AND status = 'open';
- tables:
    Staff:
      Staff No: id E001
      Full Name: each Nora Pell|Idris Vane|Mei Corder|Tom Askew|...
      Department: Finance|Sales|IT|Warehouse|HR
      Job Title: Clerk|Analyst|Supervisor|Manager
      Site: Leeds|Bristol|Derby
      Contract: Permanent|Fixed-term|Agency
      Date of Birth: date
      Start Date: date
      Salary: 19000..88000
      Bonus: 0..7000
      Status: Active|On leave|Left
  questions: |
    Headcount by department
    SELECT Department, COUNT(*) FROM Staff GROUP BY 1;
    Headcount by department, without the people who have quit
    SELECT Department, COUNT(*) FROM Staff WHERE Status != 'Left' GROUP BY 1;
    Who is the oldest?
    SELECT Full_Name, Date_of_Birth FROM Staff ORDER BY 2 ASC LIMIT 1;
    Who has been with us longest? Skip the leavers
    SELECT Full_Name, Start_Date FROM Staff WHERE Status != 'Left' ORDER BY 2 ASC LIMIT 1;
    Payroll per office
    SELECT Site, SUM(Salary) FROM Staff GROUP BY 1;
    How many women work in IT?
    SELECT COUNT(*) FROM Staff WHERE [gender] = 'women' AND Department = 'IT';
    Who earns over 61500?
    SELECT Full_Name FROM Staff WHERE Salary > 61500;
    Which departments have a wage bill over 215000?
    SELECT Department FROM Staff GROUP BY 1 HAVING SUM(Salary) > 215000;
    Names of the Bristol people who are agency or on less than 23400, please
    SELECT Full_Name FROM Staff WHERE Site = 'Bristol' AND (Contract = 'Agency' OR Salary < 23400);
    What does Mei Corder make a month, before any bonus?
    SELECT Salary / 12 FROM Staff WHERE Full_Name = 'Mei Corder';
    Average salary by role
    SELECT Job_Title, AVG(Salary) FROM Staff GROUP BY 1;
    Of our former employees, what proportion were in Sales?
    SELECT 100.0 * SUM(CASE WHEN Department = 'Sales' THEN 1 ELSE 0 END) / COUNT(*) FROM Staff WHERE Status = 'Left';
    How many joined in 2026?
    SELECT COUNT(*) FROM Staff WHERE Start_Date = '2026';
    How many left in 2026?
    SELECT COUNT(*) FROM Staff WHERE [leaving date] = '2026';
    Board pack is due on the 14th, so I need staff numbers split across location and contract type
    SELECT Site, Contract, COUNT(*) FROM Staff GROUP BY 1, 2;
    The five best-paid people once bonus is added in
    SELECT Full_Name, Salary + Bonus FROM Staff ORDER BY 2 DESC LIMIT 5;
    Where is Tom Askew based?
    SELECT Site FROM Staff WHERE Full_Name = 'Tom Askew';
    How many temporary staff, meaning anyone not permanent, are in Finance?
    SELECT COUNT(*) FROM Staff WHERE Contract != 'Permanent' AND Department = 'Finance';
    What slice of the whole bonus pot goes to each department?
    SELECT Department, 100.0 * SUM(Bonus) / SUM(SUM(Bonus)) OVER () FROM Staff GROUP BY 1;
    Which Derby supervisors are away on leave at the moment?
    SELECT Full_Name FROM Staff WHERE Site = 'Derby' AND Job_Title = 'Supervisor' AND Status = 'On leave';
- tables:
    stock:
      sku: id K-100
      item: each Packing Tape|Bubble Wrap|Safety Gloves|Label Roll|...
      category: Packaging|Safety|Cleaning|Stationery
      supplier: Norbeck|Tilley Trade|Oakhurst|...
      warehouse: Main|Annex|Dockside
      on_hand: 0..900
      reserved: 0..120
      reorder_point: 10..200
      cost_each: 0.5..45.5
      weight_g: 20..4000
      last_counted: date
      state: active|discontinued
  questions: |
    What needs reordering?
    SELECT item FROM stock WHERE on_hand < reorder_point;
    Which vendors have at least 3 items below their reorder level?
    SELECT supplier FROM stock WHERE on_hand < reorder_point GROUP BY 1 HAVING COUNT(*) >= 3;
    Total stock value
    SELECT SUM(on_hand * cost_each) FROM stock;
    + and just for the lines we've stopped carrying?
    SELECT SUM(on_hand * cost_each) FROM stock WHERE state = 'discontinued';
    Number of items per category
    SELECT category, COUNT(*) FROM stock GROUP BY 1;
    Number of units per category
    SELECT category, SUM(on_hand) FROM stock GROUP BY 1;
    What's the heaviest item?
    SELECT item, weight_g FROM stock ORDER BY 2 DESC LIMIT 1;
    How many kilos of goods are we holding at Dockside altogether?
    SELECT SUM(on_hand * weight_g) / 1000.0 FROM stock WHERE warehouse = 'Dockside';
    Which cleaning products expire before March 2027?
    SELECT item FROM stock WHERE category = 'Cleaning' AND [expiry date] < '2027-03';
    How much bubble wrap is free to use once the reservations are taken off?
    SELECT on_hand - reserved FROM stock WHERE item = 'Bubble Wrap';
    Who do we get the gloves from?
    SELECT supplier FROM stock WHERE item = 'Safety Gloves';
    Anything that's either discontinued or down to under 17 pieces, Annex only
    SELECT item FROM stock WHERE warehouse = 'Annex' AND (state = 'discontinued' OR on_hand < 17);
    Items with more than 640 in stock
    SELECT item FROM stock WHERE on_hand > 640;
    Warehouses with more than 2640 in stock
    SELECT warehouse FROM stock GROUP BY 1 HAVING SUM(on_hand) > 2640;
    The auditors are in tomorrow at 9. Which 4 things have gone longest without being counted?
    SELECT item, last_counted FROM stock ORDER BY 2 ASC LIMIT 4;
    What are we out of?
    SELECT item FROM stock WHERE on_hand = 0;
    Money tied up in inventory, broken down by depot and vendor
    SELECT warehouse, supplier, SUM(on_hand * cost_each) FROM stock GROUP BY 1, 2;
    How many current packaging items come from Tilley?
    SELECT COUNT(*) FROM stock WHERE state = 'active' AND category = 'Packaging' AND supplier = 'Tilley Trade';
    List the safety gear with prices, cheapest first
    SELECT item, cost_each FROM stock WHERE category = 'Safety' ORDER BY 2 ASC;
    What share of our units is already spoken for, per warehouse?
    SELECT warehouse, 100.0 * SUM(reserved) / SUM(on_hand) FROM stock GROUP BY 1;
- tables:
    経費:
      申請番号: id K-001
      利用日: date
      精算日: date
      申請者: 森田|大西|早川|久保|...
      承認者: 柴田|長尾|宮本|...
      部署: 営業部|総務部|開発部|経理部
      費目: 交通費|宿泊費|接待費|消耗品費|通信費
      申請額(円): 300..90000
      精算額(円): 0..90000
      領収書: あり|なし
      状態: 申請中|承認済|精算済|却下
  questions: |
    Total claimed by department
    SELECT 部署, SUM(申請額_円) FROM 経費 GROUP BY 1;
    How many claims were rejected?
    SELECT COUNT(*) FROM 経費 WHERE 状態 = '却下';
    Who claimed the most?
    SELECT 申請者, SUM(申請額_円) FROM 経費 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Who put in the largest single claim?
    SELECT 申請者, 申請額_円 FROM 経費 ORDER BY 2 DESC LIMIT 1;
    Claims with no receipt
    SELECT * FROM 経費 WHERE 領収書 = 'なし';
    What share of the approved claims went on the company card?
    SELECT 100.0 * SUM(CASE WHEN [company card] = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM 経費 WHERE 状態 = '承認済';
    How far short of what people asked for are our payouts, per department?
    SELECT 部署, SUM(申請額_円 - 精算額_円) FROM 経費 GROUP BY 1;
    Average hotel claim
    SELECT AVG(申請額_円) FROM 経費 WHERE 費目 = '宿泊費';
    Show me the sales department's claims that lack a receipt or go above 47500 yen
    SELECT * FROM 経費 WHERE 部署 = '営業部' AND (領収書 = 'なし' OR 申請額_円 > 47500);
    Which months had more than 385000 yen claimed?
    SELECT strftime('%Y-%m', 利用日) FROM 経費 GROUP BY 1 HAVING SUM(申請額_円) > 385000;
    How many claims are still waiting for sign-off with each manager?
    SELECT 承認者, COUNT(*) FROM 経費 WHERE 状態 = '申請中' GROUP BY 1;
    Claim count per approver
    SELECT 承認者, COUNT(*) FROM 経費 GROUP BY 1;
    Closing the books this Friday. What has been claimed for transport and for entertaining, separately?
    SELECT 費目, SUM(申請額_円) FROM 経費 WHERE 費目 IN ('交通費', '接待費') GROUP BY 1;
    On average, how many days pass between spending the money and getting it back?
    SELECT AVG(DATEDIFF(精算日, 利用日)) FROM 経費;
    Total reimbursed to 早川
    SELECT SUM(精算額_円) FROM 経費 WHERE 申請者 = '早川';
    Who has been paid less than they asked for on 4 or more claims?
    SELECT 申請者 FROM 経費 WHERE 精算額_円 < 申請額_円 GROUP BY 1 HAVING COUNT(*) >= 4;
    Transport claims totalled by destination
    SELECT [destination], SUM(申請額_円) FROM 経費 WHERE 費目 = '交通費' GROUP BY 1;
    Each expense type as a percentage of everything claimed
    SELECT 費目, 100.0 * SUM(申請額_円) / SUM(SUM(申請額_円)) OVER () FROM 経費 GROUP BY 1;
    Average claimed per person
    SELECT SUM(申請額_円) / COUNT(DISTINCT 申請者) FROM 経費;
    How many of general affairs' supplies claims have been settled?
    SELECT COUNT(*) FROM 経費 WHERE 部署 = '総務部' AND 費目 = '消耗品費' AND 状態 = '精算済';
- tables:
    Cases:
      Case Ref: id CS-1001
      Opened: date
      Closed: date
      Account: Fenwick Group|Halden Co|Juno Works|...
      Assignee: Priya|Owen|Lucia|Marek|...
      Channel: Phone|Email|Chat
      Topic: Billing|Delivery|Fault|Login
      Priority: Low|Normal|Urgent
      Handling (min): 3..280
      Replies: 1..18
      CSAT: 1..5
      Stage: New|In progress|Resolved|Withdrawn
  questions: |
    Tickets by channel
    SELECT Channel, COUNT(*) FROM Cases GROUP BY 1;
    + just the solved ones
    SELECT Channel, COUNT(*) FROM Cases WHERE Stage = 'Resolved' GROUP BY 1;
    Hours spent per agent
    SELECT Assignee, SUM(Handling_min) / 60.0 FROM Cases GROUP BY 1;
    How big is Owen's backlog, counting everything not yet finished or withdrawn?
    SELECT COUNT(*) FROM Cases WHERE Assignee = 'Owen' AND Stage IN ('New', 'In progress');
    Which client is happiest with us on average?
    SELECT Account, AVG(CSAT) FROM Cases GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Which case had the most replies?
    SELECT Case_Ref, Replies FROM Cases ORDER BY 2 DESC LIMIT 1;
    How many billing cases were escalated?
    SELECT COUNT(*) FROM Cases WHERE Topic = 'Billing' AND [escalated] = 'yes';
    How many billing cases were urgent?
    SELECT COUNT(*) FROM Cases WHERE Topic = 'Billing' AND Priority = 'Urgent';
    Cases that took over 135 minutes
    SELECT * FROM Cases WHERE Handling_min > 135;
    Which customers have eaten up more than 13 hours of our time?
    SELECT Account FROM Cases GROUP BY 1 HAVING SUM(Handling_min) / 60.0 > 13;
    Out of the finished cases, what percent came in by telephone?
    SELECT 100.0 * SUM(CASE WHEN Channel = 'Phone' THEN 1 ELSE 0 END) / COUNT(*) FROM Cases WHERE Stage = 'Resolved';
    Average days to close, by topic
    SELECT Topic, AVG(DATEDIFF(Closed, Opened)) FROM Cases GROUP BY 1;
    For the 10:30 stand-up, can you count cases for each handler and priority?
    SELECT Assignee, Priority, COUNT(*) FROM Cases GROUP BY 1, 2;
    Count Halden's cases that are urgent or scored 2 or lower
    SELECT COUNT(*) FROM Cases WHERE Account = 'Halden Co' AND (Priority = 'Urgent' OR CSAT <= 2);
    When was the latest case raised?
    SELECT MAX(Opened) FROM Cases;
    How long do chat customers wait in the queue before somebody picks up, on average?
    SELECT AVG([queue wait]) FROM Cases WHERE Channel = 'Chat';
    Quickest and slowest handling time on sign-in problems
    SELECT MIN(Handling_min), MAX(Handling_min) FROM Cases WHERE Topic = 'Login';
    Were there months with 19 or more fault reports? Which?
    SELECT strftime('%Y-%m', Opened) FROM Cases WHERE Topic = 'Fault' GROUP BY 1 HAVING COUNT(*) >= 19;
    Who is handling CS-1007?
    SELECT Assignee FROM Cases WHERE Case_Ref = 'CS-1007';
    How many emailed delivery queries has Lucia wrapped up?
    SELECT COUNT(*) FROM Cases WHERE Channel = 'Email' AND Topic = 'Delivery' AND Assignee = 'Lucia' AND Stage = 'Resolved';
- tables:
    readings:
      reading_no: id M-0001
      taken_on: date
      room: Server Room|Archive|Lobby|Loading Bay|Canteen
      building: Block A|Block B
      technician: Hollis|Anika|Ferris|...
      shift: day|night
      temp_c: 8.5..36.5
      target_c: 16..23
      humidity_pct: 20..85
      noise_db: 30..95
      kwh: 2..160
      result: pass|fail|recheck
  questions: |
    Average temperature per room
    SELECT room, AVG(temp_c) FROM readings GROUP BY 1;
    When was the hottest reading?
    SELECT taken_on, temp_c FROM readings ORDER BY 2 DESC LIMIT 1;
    Which room is dampest on average?
    SELECT room, AVG(humidity_pct) FROM readings GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Where did we get the loudest single measurement?
    SELECT room, noise_db FROM readings ORDER BY 2 DESC LIMIT 1;
    Electricity use by building
    SELECT building, SUM(kwh) FROM readings GROUP BY 1;
    Electricity bill by building
    SELECT building, SUM([electricity bill]) FROM readings GROUP BY 1;
    How many readings were above target?
    SELECT COUNT(*) FROM readings WHERE temp_c > target_c;
    Which spaces have run warmer than they should more than 7 times?
    SELECT room FROM readings WHERE temp_c > target_c GROUP BY 1 HAVING COUNT(*) > 7;
    I want the overnight readings that failed or had humidity past 73
    SELECT * FROM readings WHERE shift = 'night' AND (result = 'fail' OR humidity_pct > 73);
    Min and max temp in the archive
    SELECT MIN(temp_c), MAX(temp_c) FROM readings WHERE room = 'Archive';
    The engineer is coming on Monday the 7th. How many checks has each person done?
    SELECT technician, COUNT(*) FROM readings GROUP BY 1;
    How many checks has each person done that came out OK?
    SELECT technician, COUNT(*) FROM readings WHERE result = 'pass' GROUP BY 1;
    Months where power consumption topped 1375 kWh
    SELECT strftime('%Y-%m', taken_on) FROM readings GROUP BY 1 HAVING SUM(kwh) > 1375;
    Readings over 137 kWh
    SELECT * FROM readings WHERE kwh > 137;
    By how many degrees does the server room overshoot its setpoint, on average?
    SELECT AVG(temp_c - target_c) FROM readings WHERE room = 'Server Room';
    Failure rate by shift
    SELECT shift, 100.0 * SUM(CASE WHEN result = 'fail' THEN 1 ELSE 0 END) / COUNT(*) FROM readings GROUP BY 1;
    What proportion of the failed readings were taken with an uncalibrated meter?
    SELECT 100.0 * SUM(CASE WHEN [uncalibrated meter] = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM readings WHERE result = 'fail';
    Mean decibels for the lobby and the cafeteria, one figure each
    SELECT room, AVG(noise_db) FROM readings WHERE room IN ('Lobby', 'Canteen') GROUP BY 1;
    Show the 6 coldest readings
    SELECT * FROM readings ORDER BY temp_c ASC LIMIT 6;
    How much energy did Block B get through in 2026, in megawatt hours?
    SELECT SUM(kwh) / 1000.0 FROM readings WHERE building = 'Block B' AND taken_on = '2026';
- tables:
    Attendance:
      Entry: id A-0001
      Work Date: date
      Employee: Dana Whitlow|Raj Ember|Colm Stroud|Yara Finch|...
      Team: Packing|Dispatch|Reception|Accounts
      Shift: Early|Late|Night
      Mark: Present|Sick|Holiday|No-show
      Rostered Mins: 240..540
      Worked Mins: 0..660
      Mins Late: 0..75
      Hourly Rate: 11.5..27.5
  questions: |
    Total hours worked per person
    SELECT Employee, SUM(Worked_Mins) / 60.0 FROM Attendance GROUP BY 1;
    + nights only
    SELECT Employee, SUM(Worked_Mins) / 60.0 FROM Attendance WHERE Shift = 'Night' GROUP BY 1;
    Entries per team
    SELECT Team, COUNT(*) FROM Attendance GROUP BY 1;
    How many different people actually turned up in Dispatch in October 2026?
    SELECT COUNT(DISTINCT Employee) FROM Attendance WHERE Mark = 'Present' AND Team = 'Dispatch' AND Work_Date = '2026-10';
    Who was off ill in May 2026?
    SELECT DISTINCT Employee FROM Attendance WHERE Mark = 'Sick' AND Work_Date = '2026-05';
    What do the wages come to for each team?
    SELECT Team, SUM(Worked_Mins * Hourly_Rate) / 60.0 FROM Attendance GROUP BY 1;
    Who has ever been more than 35 minutes late?
    SELECT DISTINCT Employee FROM Attendance WHERE Mins_Late > 35;
    Who has racked up more than 95 minutes of lateness?
    SELECT Employee FROM Attendance GROUP BY 1 HAVING SUM(Mins_Late) > 95;
    How many sick days had a doctor's note?
    SELECT COUNT(*) FROM Attendance WHERE Mark = 'Sick' AND [doctor's note] = 'yes';
    Who stayed on past their scheduled time on at least 6 shifts?
    SELECT Employee FROM Attendance WHERE Worked_Mins > Rostered_Mins GROUP BY 1 HAVING COUNT(*) >= 6;
    Who worked the longest single shift?
    SELECT Employee, Worked_Mins FROM Attendance ORDER BY 2 DESC LIMIT 1;
    Packing entries where the person didn't show or came in 22+ minutes late
    SELECT * FROM Attendance WHERE Team = 'Packing' AND (Mark = 'No-show' OR Mins_Late >= 22);
    Raj's vacation days
    SELECT COUNT(*) FROM Attendance WHERE Employee = 'Raj Ember' AND Mark = 'Holiday';
    Doing next week's rota now. Give me planned hours by team and shift
    SELECT Team, Shift, SUM(Rostered_Mins) / 60.0 FROM Attendance GROUP BY 1, 2;
    Among the shifts people really came in for, what percentage started late?
    SELECT 100.0 * SUM(CASE WHEN Mins_Late > 0 THEN 1 ELSE 0 END) / COUNT(*) FROM Attendance WHERE Mark = 'Present';
    Average hourly pay
    SELECT AVG(Hourly_Rate) FROM Attendance;
    Unplanned absences per month, so illness plus no-shows
    SELECT strftime('%Y-%m', Work_Date), COUNT(*) FROM Attendance WHERE Mark IN ('Sick', 'No-show') GROUP BY 1;
    Yara's first and last dates
    SELECT MIN(Work_Date), MAX(Work_Date) FROM Attendance WHERE Employee = 'Yara Finch';
    How many hours under the roster is Reception overall?
    SELECT SUM(Rostered_Mins - Worked_Mins) / 60.0 FROM Attendance WHERE Team = 'Reception';
    Average break length by shift
    SELECT Shift, AVG([break length]) FROM Attendance GROUP BY 1;
- tables:
    invoices:
      inv_no: id INV-2001
      issued: date
      due: date
      client: Marlow Tiles|Quill and Co|Redfern Audio|Stanway|...
      acct_mgr: Greta|Sunil|Phoebe|...
      branch: Harbour|Uptown|Westgate
      billed: 90..14000
      paid: 0..14000
      reminders: 0..5
      terms: prepaid|net 30|net 60
      disputed: yes|no
  questions: |
    How much are we owed?
    SELECT SUM(billed - paid) FROM invoices;
    How much have we collected?
    SELECT SUM(paid) FROM invoices;
    I'm on the phones this afternoon, got 2 hours. Which five customers owe us the most?
    SELECT client, SUM(billed - paid) FROM invoices GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    Invoiced total by office
    SELECT branch, SUM(billed) FROM invoices GROUP BY 1;
    Invoiced total by office for the ones being contested
    SELECT branch, SUM(billed) FROM invoices WHERE disputed = 'yes' GROUP BY 1;
    Invoices over 8250
    SELECT * FROM invoices WHERE billed > 8250;
    Clients we've billed over 28250
    SELECT client FROM invoices GROUP BY 1 HAVING SUM(billed) > 28250;
    Who has three or more invoices that they haven't fully settled?
    SELECT client FROM invoices WHERE paid < billed GROUP BY 1 HAVING COUNT(*) >= 3;
    What percent of invoices were paid by direct debit?
    SELECT 100.0 * SUM(CASE WHEN [direct debit] = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM invoices;
    What percent of invoices are on pay-in-advance terms?
    SELECT 100.0 * SUM(CASE WHEN terms = 'prepaid' THEN 1 ELSE 0 END) / COUNT(*) FROM invoices;
    Which invoice was chased most?
    SELECT inv_no, reminders FROM invoices ORDER BY 2 DESC LIMIT 1;
    Sunil's invoices that are in dispute or have had more than 3 nudges, numbers only
    SELECT inv_no FROM invoices WHERE acct_mgr = 'Sunil' AND (disputed = 'yes' OR reminders > 3);
    For each rep, what percentage of the money billed is still outstanding?
    SELECT acct_mgr, 100.0 * SUM(billed - paid) / SUM(billed) FROM invoices GROUP BY 1;
    When is INV-2014 due?
    SELECT due FROM invoices WHERE inv_no = 'INV-2014';
    When was INV-2014 paid?
    SELECT [payment date] FROM invoices WHERE inv_no = 'INV-2014';
    Balance left on the bills that fell due before September 2026
    SELECT SUM(billed - paid) FROM invoices WHERE due < '2026-09';
    Smallest and largest invoice
    SELECT MIN(billed), MAX(billed) FROM invoices;
    Tell me the months in which Harbour invoiced less than 19500
    SELECT strftime('%Y-%m', issued) FROM invoices WHERE branch = 'Harbour' GROUP BY 1 HAVING SUM(billed) < 19500;
    Invoice count by branch and terms
    SELECT branch, terms, COUNT(*) FROM invoices GROUP BY 1, 2;
    What do Redfern and Quill each still have to pay?
    SELECT client, SUM(billed - paid) FROM invoices WHERE client IN ('Redfern Audio', 'Quill and Co') GROUP BY 1;
- tables:
    Sales:
      Sale ID: id S-0001
      Sale Date: date
      Cust ID: ref Customers
      Prod ID: ref Products
      Units: 1..45
      Shipping Fee: 0..35
      Progress: Pending|Delivered|Returned|Cancelled
    Customers:
      Cust ID: id C01
      Customer Name: each Birchall Ltd|Cobb Interiors|Elmstead School|Garnet Hall|...
      City: York|Bath|Exeter|Dundee
      Segment: Trade|Retail|Public
      Credit Limit: 1000..25000
    Products:
      Prod ID: id P01
      Product Name: each Monitor Arm|Keyboard|Headset|Whiteboard|...
      Range: Basic|Plus|Premium
      List Price: 15..320
      Unit Cost: 6..190
  questions: |
    Sales by town
    SELECT City, SUM(sales_amount) FROM Sales GROUP BY 1;
    Customers by town
    SELECT City, COUNT(*) FROM Customers GROUP BY 1;
    What's our priciest product?
    SELECT Product_Name, List_Price FROM Products ORDER BY 2 DESC LIMIT 1;
    What did we make on headsets after the cost of the goods?
    SELECT SUM(sales_amount - cost_amount) FROM Sales WHERE Product_Name = 'Headset';
    + counting only orders that reached the customer
    SELECT SUM(sales_amount - cost_amount) FROM Sales WHERE Product_Name = 'Headset' AND Progress = 'Delivered';
    What do we make on one headset?
    SELECT List_Price - Unit_Cost FROM Products WHERE Product_Name = 'Headset';
    How many keyboards are in stock?
    SELECT [stock] FROM Products WHERE Product_Name = 'Keyboard';
    How many keyboards came back?
    SELECT SUM(Units) FROM Sales WHERE Product_Name = 'Keyboard' AND Progress = 'Returned';
    Whose purchases add up to more than their credit limit?
    SELECT Customer_Name FROM Sales GROUP BY 1 HAVING SUM(sales_amount) > Credit_Limit;
    Whose credit limit is above 12500?
    SELECT Customer_Name FROM Customers WHERE Credit_Limit > 12500;
    Total postage
    SELECT SUM(Shipping_Fee) FROM Sales;
    Which accounts haven't bought a thing in 2026?
    SELECT Customer_Name FROM Customers WHERE Cust_ID NOT IN (SELECT Cust_ID FROM Sales WHERE Sale_Date = '2026');
    Working on the 2027 plan and need each customer type's share of all revenue to date
    SELECT Segment, 100.0 * SUM(sales_amount) / SUM(SUM(sales_amount)) OVER () FROM Sales GROUP BY 1;
    Could you list Exeter orders that are still pending or run to 37 units or more?
    SELECT * FROM Sales WHERE City = 'Exeter' AND (Progress = 'Pending' OR Units >= 37);
    Average price per range
    SELECT Range, AVG(List_Price) FROM Products GROUP BY 1;
    Which goods have sold upwards of 215 pieces?
    SELECT Product_Name FROM Sales GROUP BY 1 HAVING SUM(Units) > 215;
    Quantity sold, segment by range
    SELECT Segment, Range, SUM(Units) FROM Sales GROUP BY 1, 2;
    How many of Cobb's orders fell through, whether called off or sent back?
    SELECT COUNT(*) FROM Sales WHERE Customer_Name = 'Cobb Interiors' AND Progress IN ('Cancelled', 'Returned');
    Of the delivered orders, how many arrived late?
    SELECT COUNT(*) FROM Sales WHERE Progress = 'Delivered' AND [arrived late] = 'yes';
    Who made the most recent purchase?
    SELECT Customer_Name, Sale_Date FROM Sales ORDER BY 2 DESC LIMIT 1;
- tables:
    社員:
      社員番号: id S001
      氏名: each 青木誠|石井花|上田徹|江藤葵|...
      所属: 製造|営業|物流|総務
      雇用区分: 正社員|パート|派遣
      年齢: 19..66
      時給(円): 1050..3200
      在籍状況: 在籍|休職|退職
    勤怠:
      勤怠番号: id T-0001
      勤務日: date
      社員番号: ref 社員
      勤務帯: 日勤|夜勤
      出欠: 出勤|遅刻|欠勤|有給
      実働時間: 0..11
      残業(分): 0..210
  questions: |
    Staff count by department
    SELECT 所属, COUNT(*) FROM 社員 GROUP BY 1;
    How many part-timers in logistics are currently working for us, not on leave or gone?
    SELECT COUNT(*) FROM 社員 WHERE 雇用区分 = 'パート' AND 所属 = '物流' AND 在籍状況 = '在籍';
    Who is the youngest?
    SELECT 氏名, 年齢 FROM 社員 ORDER BY 2 ASC LIMIT 1;
    Overtime hours per employee
    SELECT 氏名, SUM(残業_分) / 60.0 FROM 勤怠 GROUP BY 1;
    Who went past 17 hours of overtime in June 2026?
    SELECT 氏名 FROM 勤怠 WHERE 勤務日 = '2026-06' GROUP BY 1 HAVING SUM(残業_分) / 60.0 > 17;
    Who did more than 170 minutes of overtime in one shift?
    SELECT DISTINCT 氏名 FROM 勤怠 WHERE 残業_分 > 170;
    Labour cost by month
    SELECT strftime('%Y-%m', 勤務日), SUM(金額) FROM 勤怠 GROUP BY 1;
    How many night shifts?
    SELECT COUNT(*) FROM 勤怠 WHERE 勤務帯 = '夜勤';
    What percentage of the sales team's shifts were worked from home?
    SELECT 100.0 * SUM(CASE WHEN [from home] = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM 勤怠 WHERE 所属 = '営業';
    What percentage of the sales team's shifts were taken as paid leave?
    SELECT 100.0 * SUM(CASE WHEN 出欠 = '有給' THEN 1 ELSE 0 END) / COUNT(*) FROM 勤怠 WHERE 所属 = '営業';
    In manufacturing, who is either an agency temp or aged 58 and up?
    SELECT 氏名 FROM 社員 WHERE 所属 = '製造' AND (雇用区分 = '派遣' OR 年齢 >= 58);
    Hourly wage of 石井花
    SELECT 時給_円 FROM 社員 WHERE 氏名 = '石井花';
    HR wants this by noon tomorrow, hours worked for each department and type of contract
    SELECT 所属, 雇用区分, SUM(実働時間) FROM 勤怠 GROUP BY 1, 2;
    Who is late most often?
    SELECT 氏名, COUNT(*) FROM 勤怠 WHERE 出欠 = '遅刻' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Is there anybody who has never done a night? Names please
    SELECT 氏名 FROM 社員 WHERE 社員番号 NOT IN (SELECT 社員番号 FROM 勤怠 WHERE 勤務帯 = '夜勤');
    Average age
    SELECT AVG(年齢) FROM 社員;
    Average age of those who have resigned
    SELECT AVG(年齢) FROM 社員 WHERE 在籍状況 = '退職';
    Average length of service
    SELECT AVG([length of service]) FROM 社員;
    Bottom and top of the hourly pay scale for regular employees and for part-timers respectively
    SELECT 雇用区分, MIN(時給_円), MAX(時給_円) FROM 社員 WHERE 雇用区分 IN ('正社員', 'パート') GROUP BY 1;
    On how many shifts did 上田徹 come in at all, on time or late?
    SELECT COUNT(*) FROM 勤怠 WHERE 氏名 = '上田徹' AND 出欠 IN ('出勤', '遅刻');
- tables:
    expenses:
      exp_id: id X-001
      spent_on: date
      dept_code: ref departments
      claimant: Ewan|Farah|Gil|Hattie|...
      merchant: Railwise|Deskmart|Corner Grill|...
      kind: travel|meals|lodging|equipment
      net: 4..1900
      vat: 0..380
      approval: waiting|approved|rejected
    departments:
      dept_code: id D1
      dept_name: each Marketing|Legal|Engineering|Purchasing|Facilities
      dept_head: Ms Orrin|Mr Blythe|Dr Kamal|...
      floor: 1..6
      staff_count: 3..70
      budget: 4000..60000
  questions: |
    Total headcount
    SELECT SUM(staff_count) FROM departments;
    How many departments?
    SELECT COUNT(*) FROM departments;
    Net spend by type
    SELECT kind, SUM(net) FROM expenses GROUP BY 1;
    + only what's been signed off
    SELECT kind, SUM(net) FROM expenses WHERE approval = 'approved' GROUP BY 1;
    What did each person claim once tax is included?
    SELECT claimant, SUM(net + vat) FROM expenses GROUP BY 1;
    Which teams have blown their budget, going by net?
    SELECT dept_name FROM expenses GROUP BY 1 HAVING SUM(net) > budget;
    Which teams have a budget under 17500?
    SELECT dept_name FROM departments WHERE budget < 17500;
    Who runs Legal?
    SELECT dept_head FROM departments WHERE dept_name = 'Legal';
    How many of the turned-down claims were missing a receipt?
    SELECT COUNT(*) FROM expenses WHERE approval = 'rejected' AND [receipt] = 'no';
    Return is due on the 7th of January, so how much tax is there on hotel stays altogether?
    SELECT SUM(vat) FROM expenses WHERE kind = 'lodging';
    Budget per head for each department
    SELECT dept_name, budget / staff_count FROM departments;
    Which shops have had more than 3150 net out of us?
    SELECT merchant FROM expenses GROUP BY 1 HAVING SUM(net) > 3150;
    Expenses above 1315 net
    SELECT * FROM expenses WHERE net > 1315;
    From Marketing, I'd like to see whatever was refused or came to over 875 with VAT
    SELECT * FROM expenses WHERE dept_name = 'Marketing' AND (approval = 'rejected' OR net + vat > 875);
    Who had the dearest meal, before tax?
    SELECT claimant, net FROM expenses WHERE kind = 'meals' ORDER BY 2 DESC LIMIT 1;
    People per floor
    SELECT floor, SUM(staff_count) FROM departments GROUP BY 1;
    How is the overall budget shared out between the departments, in percent?
    SELECT dept_name, 100.0 * SUM(budget) / SUM(SUM(budget)) OVER () FROM departments GROUP BY 1;
    How many of Farah's travel claims are pending?
    SELECT COUNT(*) FROM expenses WHERE claimant = 'Farah' AND kind = 'travel' AND approval = 'waiting';
    Count the claims for every department and month
    SELECT dept_name, strftime('%Y-%m', spent_on), COUNT(*) FROM expenses GROUP BY 1, 2;
    Gil's total mileage
    SELECT SUM([mileage]) FROM expenses WHERE claimant = 'Gil';
- tables:
    Transfers:
      Transfer No: id TR-001
      Sent: date
      Arrived: date
      Item Code: ref Items
      From Site: Ashby|Kelso|Truro|Wigan
      To Site: Ashby|Kelso|Truro|Wigan
      Carrier: Swiftline|Parcelon|Redway
      Pcs Sent: 5..400
      Pcs Received: 0..400
      Freight: 12..480
    Items:
      Item Code: id I01
      Description: each Toner|Copy Paper|Extension Lead|Floor Mat|...
      Family: Office|Electrical|Janitorial
      In Stock: 0..1500
      Min Level: 20..300
      Value Each: 2..85
  questions: |
    Transfers to or from Kelso
    SELECT * FROM Transfers WHERE From_Site = 'Kelso' OR To_Site = 'Kelso';
    How many toner shipments touched Wigan at either end?
    SELECT COUNT(*) FROM Transfers WHERE Description = 'Toner' AND (From_Site = 'Wigan' OR To_Site = 'Wigan');
    Shipping cost per courier
    SELECT Carrier, SUM(Freight) FROM Transfers GROUP BY 1;
    How many pieces went missing on the way?
    SELECT SUM(Pcs_Sent - Pcs_Received) FROM Transfers;
    What were the pieces that went missing on the way worth?
    SELECT SUM((Pcs_Sent - Pcs_Received) * Value_Each) FROM Transfers;
    Which items are below minimum?
    SELECT Description FROM Items WHERE In_Stock < Min_Level;
    Which hauliers have delivered short more than 5 times?
    SELECT Carrier FROM Transfers WHERE Pcs_Received < Pcs_Sent GROUP BY 1 HAVING COUNT(*) > 5;
    Inventory value by family
    SELECT Family, SUM(In_Stock * Value_Each) FROM Items GROUP BY 1;
    What share of Redway's loads were insured?
    SELECT 100.0 * SUM(CASE WHEN [insured] = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM Transfers WHERE Carrier = 'Redway';
    Which transfer was slowest?
    SELECT Transfer_No, DATEDIFF(Arrived, Sent) FROM Transfers ORDER BY 2 DESC LIMIT 1;
    Contract talks start in 3 weeks. What percentage of the pieces does each carrier lose?
    SELECT Carrier, 100.0 * SUM(Pcs_Sent - Pcs_Received) / SUM(Pcs_Sent) FROM Transfers GROUP BY 1;
    Number of moves by origin and destination
    SELECT From_Site, To_Site, COUNT(*) FROM Transfers GROUP BY 1, 2;
    How much copy paper do we have?
    SELECT In_Stock FROM Items WHERE Description = 'Copy Paper';
    How much copy paper has Truro taken delivery of?
    SELECT SUM(Pcs_Received) FROM Transfers WHERE Description = 'Copy Paper' AND To_Site = 'Truro';
    Name the months when carriage set us back more than 2450
    SELECT strftime('%Y-%m', Sent) FROM Transfers GROUP BY 1 HAVING SUM(Freight) > 2450;
    Count transfers with freight over 245
    SELECT COUNT(*) FROM Transfers WHERE Freight > 245;
    Is there anything in the catalogue that has never been moved between sites?
    SELECT Description FROM Items WHERE Item_Code NOT IN (SELECT Item_Code FROM Transfers);
    Three cheapest items
    SELECT Description, Value_Each FROM Items ORDER BY 2 ASC LIMIT 3;
    Out of Ashby, which consignments went with Parcelon or had at least 325 pieces loaded?
    SELECT * FROM Transfers WHERE From_Site = 'Ashby' AND (Carrier = 'Parcelon' OR Pcs_Sent >= 325);
    Floor mats shipped from Ashby and from Kelso, a piece count for each
    SELECT From_Site, SUM(Pcs_Sent) FROM Transfers WHERE Description = 'Floor Mat' AND From_Site IN ('Ashby', 'Kelso') GROUP BY 1;
- tables:
    tickets:
      ticket_no: id T-5001
      raised_on: date
      agent_id: ref agents
      requester: Jo Tarn|Abel Rook|Sian Moss|...
      issue_type: password|printer|network|laptop
      severity: minor|major|critical
      sla_hours: 2..72
      fix_hours: 0.5..110.5
      state: queued|working|done|duplicate
    agents:
      agent_id: id AG1
      agent_name: each Kofi|Lena|Mateo|Niamh|...
      desk: First Line|Second Line|Field
      hired_on: date
      cost_per_hour: 18..52
    callbacks:
      callback_no: id CB-01
      agent_id: ref agents
      called_on: date
      call_minutes: 1..55
      outcome: answered|voicemail|busy
  questions: |
    Tickets per issue type
    SELECT issue_type, COUNT(*) FROM tickets GROUP BY 1;
    How many agents on each desk?
    SELECT desk, COUNT(*) FROM agents GROUP BY 1;
    Which technician has completed the most tickets?
    SELECT agent_name, COUNT(*) FROM tickets WHERE state = 'done' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Which user has logged the most tickets?
    SELECT requester, COUNT(*) FROM tickets GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    How many tickets missed the SLA?
    SELECT COUNT(*) FROM tickets WHERE fix_hours > sla_hours;
    + which agents had more than 4 of those?
    SELECT agent_name FROM tickets WHERE fix_hours > sla_hours GROUP BY 1 HAVING COUNT(*) > 4;
    How many hours has Lena spent ringing people back?
    SELECT SUM(call_minutes) / 60.0 FROM callbacks WHERE agent_name = 'Lena';
    Who is our newest agent?
    SELECT agent_name, hired_on FROM agents ORDER BY 2 DESC LIMIT 1;
    What fraction of finished tickets got reopened, as a percentage?
    SELECT 100.0 * SUM(CASE WHEN [reopened] = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM tickets WHERE state = 'done';
    What has fixing printers cost us in labour?
    SELECT SUM(fix_hours * cost_per_hour) FROM tickets WHERE issue_type = 'printer';
    Average call length
    SELECT AVG(call_minutes) FROM callbacks;
    Average call length when someone actually picked up
    SELECT AVG(call_minutes) FROM callbacks WHERE outcome = 'answered';
    Network problems that were critical or dragged on beyond 54 hours
    SELECT * FROM tickets WHERE issue_type = 'network' AND (severity = 'critical' OR fix_hours > 54);
    I'm off at 5 today, quick one - how many tickets by desk and severity?
    SELECT desk, severity, COUNT(*) FROM tickets GROUP BY 1, 2;
    Who made the longest call?
    SELECT agent_name, call_minutes FROM callbacks ORDER BY 2 DESC LIMIT 1;
    Who has been on the phone for over 190 minutes?
    SELECT agent_name FROM callbacks GROUP BY 1 HAVING SUM(call_minutes) > 190;
    How many callbacks failed to get through in August 2026?
    SELECT COUNT(*) FROM callbacks WHERE outcome IN ('voicemail', 'busy') AND called_on = '2026-08';
    Kofi's average rating
    SELECT AVG([rating]) FROM tickets WHERE agent_name = 'Kofi';
    How many major laptop jobs are sitting there not yet started?
    SELECT COUNT(*) FROM tickets WHERE severity = 'major' AND issue_type = 'laptop' AND state = 'queued';
    Agents with no callbacks
    SELECT agent_name FROM agents WHERE agent_id NOT IN (SELECT agent_id FROM callbacks);
- tables:
    発注:
      発注番号: id H-001
      発注日: date
      納品日: date
      仕入先コード: ref 仕入先
      品番: ref 備品
      発注数: 1..300
      不良数: 0..15
      進捗: 手配中|輸送中|入荷済|取消
    仕入先:
      仕入先コード: id V01
      仕入先名: each 若葉商事|東雲物産|丸星産業|...
      所在地: 東京|大阪|福岡|札幌
      購買担当: 野口|平井|松永
    備品:
      品番: id B01
      品名: each 封筒|電池|軍手|コピー用紙|...
      分類: 文具|電気|作業用品
      単価(円): 40..3800
      在庫数: 0..700
      発注点: 10..150
  questions: |
    Orders per supplier
    SELECT 仕入先名, COUNT(*) FROM 発注 GROUP BY 1;
    How many suppliers are in Osaka?
    SELECT COUNT(*) FROM 仕入先 WHERE 所在地 = '大阪';
    How many batteries did we order?
    SELECT SUM(発注数) FROM 発注 WHERE 品名 = '電池';
    How many batteries are left?
    SELECT 在庫数 FROM 備品 WHERE 品名 = '電池';
    What did our battery orders come to in yen, leaving out the cancelled ones?
    SELECT SUM(発注数 * 単価_円) FROM 発注 WHERE 品名 = '電池' AND 進捗 != '取消';
    Defect rate by vendor, in percent
    SELECT 仕入先名, 100.0 * SUM(不良数) / SUM(発注数) FROM 発注 GROUP BY 1;
    Which supplies have dropped under the level where we reorder?
    SELECT 品名 FROM 備品 WHERE 在庫数 < 発注点;
    Which firms have we ordered more than 725000 yen of goods from?
    SELECT 仕入先名 FROM 発注 GROUP BY 1 HAVING SUM(発注数 * 単価_円) > 725000;
    Orders worth over 72500 yen
    SELECT * FROM 発注 WHERE 発注数 * 単価_円 > 72500;
    How many of the received orders have we paid for?
    SELECT COUNT(*) FROM 発注 WHERE 進捗 = '入荷済' AND [paid] = 'yes';
    How many stationery orders from Tokyo suppliers have arrived?
    SELECT COUNT(*) FROM 発注 WHERE 分類 = '文具' AND 所在地 = '東京' AND 進捗 = '入荷済';
    Most expensive item
    SELECT 品名, 単価_円 FROM 備品 ORDER BY 2 DESC LIMIT 1;
    We review vendors next Tuesday. What's the typical lead time in days for each, on average?
    SELECT 仕入先名, AVG(DATEDIFF(納品日, 発注日)) FROM 発注 GROUP BY 1;
    Envelope orders that were cancelled or had 9 or more faulty pieces
    SELECT * FROM 発注 WHERE 品名 = '封筒' AND (進捗 = '取消' OR 不良数 >= 9);
    Who is our buyer for 東雲物産?
    SELECT 購買担当 FROM 仕入先 WHERE 仕入先名 = '東雲物産';
    Phone number for 東雲物産
    SELECT [phone number] FROM 仕入先 WHERE 仕入先名 = '東雲物産';
    How many pairs of work gloves are we still expecting, either being arranged or on the way?
    SELECT SUM(発注数) FROM 発注 WHERE 品名 = '軍手' AND 進捗 IN ('手配中', '輸送中');
    Quantity ordered by city and category
    SELECT 所在地, 分類, SUM(発注数) FROM 発注 GROUP BY 1, 2;
    How much money have the duds cost us, product by product?
    SELECT 品名, SUM(不良数 * 単価_円) FROM 発注 GROUP BY 1;
    Earliest and latest order date
    SELECT MIN(発注日), MAX(発注日) FROM 発注;
- tables:
    Checks:
      Check No: id QC-001
      Check Date: date
      Line ID: ref Lines
      Inspector: Wren|Dmitri|Salma|...
      Article: Shampoo|Hand Soap|Lotion|Conditioner
      Filled: 200..5000
      Rejected: 0..140
      Sample Wt (g): 235..520
      Downtime (min): 0..190
      Verdict: Released|On hold|Scrapped
    Lines:
      Line ID: id LN1
      Line Name: each Atlas|Boreal|Comet|Delta|Echo
      Plant: Riverside|Hilltop
      Foreman: Baxter|Ines|Joel|...
      Crew Size: 2..14
      Installed: date
  questions: |
    Output by product
    SELECT Article, SUM(Filled) FROM Checks GROUP BY 1;
    How many good bottles of lotion did we end up with after rejects?
    SELECT SUM(Filled - Rejected) FROM Checks WHERE Article = 'Lotion';
    + from the batches that were cleared to go
    SELECT SUM(Filled - Rejected) FROM Checks WHERE Article = 'Lotion' AND Verdict = 'Released';
    Which line is the oldest?
    SELECT Line_Name, Installed FROM Lines ORDER BY 2 ASC LIMIT 1;
    Workers per factory
    SELECT Plant, SUM(Crew_Size) FROM Lines GROUP BY 1;
    Lines per factory
    SELECT Plant, COUNT(*) FROM Lines GROUP BY 1;
    What's the yield on each line, good units as a percent of filled?
    SELECT Line_Name, 100.0 * SUM(Filled - Rejected) / SUM(Filled) FROM Checks GROUP BY 1;
    Hours of stoppage at Hilltop
    SELECT SUM(Downtime_min) / 60.0 FROM Checks WHERE Plant = 'Hilltop';
    What did the scrapped shampoo cost us?
    SELECT SUM([cost]) FROM Checks WHERE Verdict = 'Scrapped' AND Article = 'Shampoo';
    Which lines have stood idle for more than 730 minutes all told?
    SELECT Line_Name FROM Checks GROUP BY 1 HAVING SUM(Downtime_min) > 730;
    Which lines have had a check with more than 73 minutes of downtime?
    SELECT DISTINCT Line_Name FROM Checks WHERE Downtime_min > 73;
    Who recorded the lightest sample?
    SELECT Inspector, Sample_Wt_g FROM Checks ORDER BY 2 ASC LIMIT 1;
    Average soap sample in kg
    SELECT AVG(Sample_Wt_g) / 1000.0 FROM Checks WHERE Article = 'Hand Soap';
    Bring up Comet's checks where the batch is quarantined or rejects went over 115
    SELECT * FROM Checks WHERE Line_Name = 'Comet' AND (Verdict = 'On hold' OR Rejected > 115);
    Checks per tester
    SELECT Inspector, COUNT(*) FROM Checks GROUP BY 1;
    Of the batches we binned, what percent came from Riverside?
    SELECT 100.0 * SUM(CASE WHEN Plant = 'Riverside' THEN 1 ELSE 0 END) / COUNT(*) FROM Checks WHERE Verdict = 'Scrapped';
    For slide 12 of tomorrow's deck, each product's share of all the rejects
    SELECT Article, 100.0 * SUM(Rejected) / SUM(SUM(Rejected)) OVER () FROM Checks GROUP BY 1;
    Who's in charge of Boreal?
    SELECT Foreman FROM Lines WHERE Line_Name = 'Boreal';
    Any months in 2025 where production stayed below 18500 units?
    SELECT strftime('%Y-%m', Check_Date) FROM Checks WHERE Check_Date = '2025' GROUP BY 1 HAVING SUM(Filled) < 18500;
    How many held batches were from the night shift?
    SELECT COUNT(*) FROM Checks WHERE Verdict = 'On hold' AND [shift] = 'night';
- tables:
    people:
      person_id: id P001
      name: each Ada Lorne|Ben Okoro|Cleo Marsh|Dev Sandal|...
      division: Operations|Commercial|Support
      line_manager: Harriet|Osman|Vic|...
      monthly_pay: 1700..6900
      leave_allowance: 18..33
      employment: employed|resigned|retired
    absences:
      absence_id: id AB-01
      person_id: ref people
      first_day: date
      days_off: 1..15
      reason: annual|sickness|parental|unpaid
      decision: requested|granted|declined
    trips:
      trip_id: id TP-01
      person_id: ref people
      destination: Oslo|Lisbon|Dublin|Vienna|...
      check_in: date
      check_out: date
      nightly_rate: 65..260
      fare: 40..780
  questions: |
    Monthly payroll by division
    SELECT division, SUM(monthly_pay) FROM people GROUP BY 1;
    What's the yearly wage bill for current staff?
    SELECT SUM(monthly_pay) * 12 FROM people WHERE employment = 'employed';
    Days off by reason
    SELECT reason, SUM(days_off) FROM absences GROUP BY 1;
    How many days of holiday did Cleo get approved?
    SELECT SUM(days_off) FROM absences WHERE name = 'Cleo Marsh' AND reason = 'annual' AND decision = 'granted';
    How many times has Cleo asked for holiday, whatever the answer?
    SELECT COUNT(*) FROM absences WHERE name = 'Cleo Marsh' AND reason = 'annual';
    Total nights in Oslo
    SELECT SUM(DATEDIFF(check_out, check_in)) FROM trips WHERE destination = 'Oslo';
    What have hotels cost us for each traveller?
    SELECT name, SUM(DATEDIFF(check_out, check_in) * nightly_rate) FROM trips GROUP BY 1;
    Who had the priciest ticket?
    SELECT name, fare FROM trips ORDER BY 2 DESC LIMIT 1;
    What share of trips were business class?
    SELECT 100.0 * SUM(CASE WHEN [business class] = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM trips;
    Who has clocked up more than 11 days off sick?
    SELECT name FROM absences WHERE reason = 'sickness' GROUP BY 1 HAVING SUM(days_off) > 11;
    Who has been off sick for more than 11 days in one go?
    SELECT DISTINCT name FROM absences WHERE reason = 'sickness' AND days_off > 11;
    Staff per boss
    SELECT line_manager, COUNT(*) FROM people GROUP BY 1;
    How many people are no longer with us?
    SELECT COUNT(*) FROM people WHERE employment IN ('resigned', 'retired');
    Whose granted annual leave in 2026 goes beyond their entitlement?
    SELECT name FROM absences WHERE decision = 'granted' AND reason = 'annual' AND first_day = '2026' GROUP BY 1 HAVING SUM(days_off) > leave_allowance;
    Commercial's trips that were to Vienna or had a room above 195 a night
    SELECT * FROM trips WHERE division = 'Commercial' AND (destination = 'Vienna' OR nightly_rate > 195);
    Trips by city
    SELECT destination, COUNT(*) FROM trips GROUP BY 1;
    Sorting out the Christmas party today. Who has never travelled for work?
    SELECT name FROM people WHERE person_id NOT IN (SELECT person_id FROM trips);
    Cheapest and dearest fare to Lisbon and to Dublin respectively
    SELECT destination, MIN(fare), MAX(fare) FROM trips WHERE destination IN ('Lisbon', 'Dublin') GROUP BY 1;
    Ben's holiday entitlement
    SELECT leave_allowance FROM people WHERE name = 'Ben Okoro';
    Which people in Support are still on probation?
    SELECT name FROM people WHERE division = 'Support' AND [probation] = 'yes';
