# Model-written and model-labelled without sight of the code, on invented data. Scored once, then used for tuning.
- id: training-01
  set: training
  language: ja
  question: キャンセルになった申込って何件？
  sql: SELECT count(*) FROM 申込 WHERE 状態='キャンセル'
  needs: []
  order_matters: false
  places: 0
  rows:
  - [27]
- id: training-02
  set: training
  language: ja
  question: 受講済の人数、全部で延べ何人？
  sql: SELECT sum(受講人数) FROM 申込 WHERE 状態='受講済'
  needs: []
  order_matters: false
  places: 0
  rows:
  - [964]
- id: training-03
  set: training
  language: ja
  question: 月ごとの申込件数ちょうだい。キャンセルも込みで
  sql: SELECT strftime(申込日,'%Y-%m'),count(*) FROM 申込 GROUP BY 1
  needs: []
  order_matters: false
  places: 0
  rows:
  - [2025-01, 27]
  - [2025-02, 22]
  - [2025-03, 26]
  - [2025-04, 28]
  - [2025-05, 37]
  - [2025-06, 30]
- id: training-04
  set: training
  language: ja
  question: 分野別の受講単価の平均は？講座一覧ベースで
  sql: SELECT 分野,round(avg(受講単価)) FROM 講座 GROUP BY 1
  needs: []
  order_matters: false
  places: 0
  rows:
  - [IT, 21250]
  - [会計, 28500]
  - [営業, 31000]
  - [語学, 31167]
- id: training-05
  set: training
  language: ja
  question: 受講済の売上合計いくら？単価×人数から値引き引いて
  sql: SELECT sum(受講単価*受講人数-値引額) FROM 申込 JOIN 講座 USING(講座コード) WHERE 状態='受講済'
  needs: [join, computed]
  order_matters: false
  places: 0
  rows:
  - [27632000]
- id: training-06
  set: training
  language: ja
  question: 業種ごとに申込が何件あるか知りたい（状態問わず）
  sql: SELECT 業種,count(*) FROM 申込 JOIN 顧客 USING(顧客コード) GROUP BY 1
  needs: [join]
  order_matters: false
  places: 0
  rows:
  - [医療, 29]
  - [小売, 76]
  - [建設, 39]
  - [製造, 26]
- id: training-07
  set: training
  language: ja
  question: 申込が9件以上ある顧客の名前と件数、キャンセルも数えて
  sql: SELECT 顧客名,count(*) FROM 申込 JOIN 顧客 USING(顧客コード) GROUP BY 1 HAVING count(*)>=9
  needs: [join, having]
  order_matters: false
  places: 0
  rows:
  - [取引先007, 12]
  - [取引先008, 12]
  - [取引先010, 9]
  - [取引先021, 9]
  - [取引先022, 10]
- id: training-08
  set: training
  language: ja
  question: 出張形式か、15人以上の申込は何件ある？
  sql: SELECT count(*) FROM 申込 WHERE 受講形式='出張' OR 受講人数>=15
  needs: [or]
  order_matters: false
  places: 0
  rows:
  - [92]
- id: training-09
  set: training
  language: ja
  question: 一度も申込のない顧客の名前出して
  sql: SELECT 顧客名 FROM 顧客 WHERE 顧客コード NOT IN(SELECT 顧客コード FROM 申込)
  needs: [join]
  order_matters: false
  places: 0
  rows:
  - [取引先026]
  - [取引先027]
  - [取引先028]
- id: training-10
  set: training
  language: ja
  question: 受講済の値引前金額（単価×人数）が大きい講座トップ3、講座名と金額
  sql: SELECT 講座名,sum(受講単価*受講人数) FROM 申込 JOIN 講座 USING(講座コード) WHERE 状態='受講済' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
  needs: [join, computed]
  order_matters: true
  places: 0
  rows:
  - [英会話応用, 3503500]
  - [原価計算実践, 2992500]
  - [交渉術実践, 2730000]
- id: training-11
  set: training
  language: ja
  question: 3月に申し込まれた分の値引き、合計でいくら？
  sql: SELECT sum(値引額) FROM 申込 WHERE month(申込日)=3
  needs: []
  order_matters: false
  places: 0
  rows:
  - [55000]
- id: training-12
  set: training
  language: ja
  question: 関西か九州のお客さんで予約中の申込は何件？
  sql: SELECT count(*) FROM 申込 JOIN 顧客 USING(顧客コード) WHERE 地域 IN('関西','九州') AND 状態='予約中'
  needs: [join, or]
  order_matters: false
  places: 0
  rows:
  - [26]
- id: training-13
  set: training
  language: ja
  question: 分野別に受講済の延べ研修時間（人数×時間）を出して
  sql: SELECT 分野,sum(受講人数*研修時間) FROM 申込 JOIN 講座 USING(講座コード) WHERE 状態='受講済' GROUP BY 1
  needs: [join, computed]
  order_matters: false
  places: 0
  rows:
  - [IT, 987]
  - [会計, 1782]
  - [営業, 369]
  - [語学, 1321]
- id: training-14
  set: training
  language: ja
  question: 単価3万円以上の講座、名前だけ教えて
  sql: SELECT 講座名 FROM 講座 WHERE 受講単価>=30000
  needs: []
  order_matters: false
  places: 0
  rows:
  - [中国語入門]
  - [交渉術実践]
  - [原価計算実践]
  - [原価計算応用]
  - [簿記応用]
  - [英会話入門]
  - [英会話応用]
  - [表計算入門]
- id: training-15
  set: training
  language: ja
  question: オンラインの申込って1件あたり平均何人？
  sql: SELECT round(avg(受講人数),1) FROM 申込 WHERE 受講形式='オンライン'
  needs: []
  order_matters: false
  places: 1
  rows:
  - [8.6]
- id: training-16
  set: training
  language: en
  question: how many customers do we have in each region
  sql: SELECT 地域,count(*) FROM 顧客 GROUP BY 1
  needs: []
  order_matters: false
  places: 0
  rows:
  - [中部, 6]
  - [九州, 6]
  - [関東, 11]
  - [関西, 5]
- id: training-17
  set: training
  language: en
  question: number of cancelled bookings per course field (分野)?
  sql: SELECT 分野,count(*) FROM 申込 JOIN 講座 USING(講座コード) WHERE 状態='キャンセル' GROUP BY 1
  needs: [join]
  order_matters: false
  places: 0
  rows:
  - [IT, 4]
  - [会計, 7]
  - [営業, 3]
  - [語学, 13]
- id: training-18
  set: training
  language: en
  question: how many different customers put in a booking in May, any status
  sql: SELECT count(DISTINCT 顧客コード) FROM 申込 WHERE month(申込日)=5
  needs: []
  order_matters: false
  places: 0
  rows:
  - [22]
- id: training-19
  set: training
  language: en
  question: what are the 予約中 bookings worth in total, price x people before discount
  sql: SELECT sum(受講単価*受講人数) FROM 申込 JOIN 講座 USING(講座コード) WHERE 状態='予約中'
  needs: [join, computed]
  order_matters: false
  places: 0
  rows:
  - [12579500]
- id: training-20
  set: training
  language: en
  question: total discount by 受講形式, leave out cancellations
  sql: SELECT 受講形式,sum(値引額) FROM 申込 WHERE 状態<>'キャンセル' GROUP BY 1
  needs: []
  order_matters: false
  places: 0
  rows:
  - [オンライン, 68000]
  - [会場, 92000]
  - [出張, 77000]
- id: fleet-01
  set: fleet
  language: en
  question: how many repair jobs are stuck waiting for parts
  sql: SELECT count(*) FROM repairs WHERE Status='Waiting for parts'
  needs: []
  order_matters: false
  places: 0
  rows:
  - [23]
- id: fleet-02
  set: fleet
  language: en
  question: total litres we put in each month?
  sql: SELECT strftime("Fill Date",'%Y-%m'),round(sum(Litres),1) FROM fuel GROUP BY 1
  needs: []
  order_matters: false
  places: 1
  rows:
  - [2025-01, 2134.2]
  - [2025-02, 1657.2]
  - [2025-03, 1557.4]
  - [2025-04, 1891.8]
  - [2025-05, 2048.4]
  - [2025-06, 2013.6]
- id: fleet-03
  set: fleet
  language: en
  question: what did we spend on fuel altogether
  sql: SELECT round(sum(Litres*"Price per Litre")) FROM fuel
  needs: [computed]
  order_matters: false
  places: 0
  rows:
  - [18778]
- id: fleet-04
  set: fleet
  language: en
  question: cost of completed repairs by job type, labour plus parts
  sql: SELECT "Job Type",round(sum("Labour Hours"*"Hourly Rate"+"Parts Cost"),2) FROM repairs WHERE Status='Completed' GROUP BY 1
  needs: [computed]
  order_matters: false
  places: 2
  rows:
  - [Brakes, 13610.14]
  - [Electrical, 11875.56]
  - [Engine, 16356.44]
  - [Service, 20072.79]
  - [Tyres, 21052.96]
- id: fleet-05
  set: fleet
  language: en
  question: 5 highest mileage vehicles, id and km pls
  sql: SELECT "Vehicle ID","Odometer km" FROM vehicles ORDER BY 2 DESC LIMIT 5
  needs: []
  order_matters: true
  places: 0
  rows:
  - [V-108, 205899]
  - [V-130, 201846]
  - [V-112, 201535]
  - [V-104, 195923]
  - [V-107, 180601]
- id: fleet-06
  set: fleet
  language: en
  question: which vehicles have had more than 6 repair jobs logged
  sql: SELECT "Vehicle ID" FROM repairs GROUP BY 1 HAVING count(*)>6
  needs: [having]
  order_matters: false
  places: 0
  rows:
  - [V-105]
  - [V-106]
  - [V-109]
  - [V-111]
  - [V-119]
  - [V-121]
  - [V-124]
  - [V-125]
  - [V-126]
  - [V-127]
- id: fleet-07
  set: fleet
  language: en
  question: count the jobs that are urgent or have parts over 800
  sql: SELECT count(*) FROM repairs WHERE Priority='Urgent' OR "Parts Cost">800
  needs: [or]
  order_matters: false
  places: 0
  rows:
  - [41]
- id: fleet-08
  set: fleet
  language: en
  question: fuel spend per depot
  sql: SELECT Depot,round(sum(Litres*"Price per Litre")) FROM fuel JOIN vehicles USING("Vehicle ID") GROUP BY 1
  needs: [join, computed]
  order_matters: false
  places: 0
  rows:
  - [Airport, 4458]
  - [Harbour, 3646]
  - [North, 6719]
  - [South, 3955]
- id: fleet-09
  set: fleet
  language: en
  question: any vehicles with no repair jobs at all? just the ids
  sql: SELECT "Vehicle ID" FROM vehicles WHERE "Vehicle ID" NOT IN(SELECT "Vehicle ID" FROM repairs)
  needs: [join]
  order_matters: false
  places: 0
  rows:
  - [V-128]
  - [V-129]
  - [V-130]
- id: fleet-10
  set: fleet
  language: en
  question: avg labour hours on a brake job
  sql: SELECT round(avg("Labour Hours"),1) FROM repairs WHERE "Job Type"='Brakes'
  needs: []
  order_matters: false
  places: 1
  rows:
  - [4.9]
- id: fleet-11
  set: fleet
  language: en
  question: top 3 priciest jobs incl labour and parts, any status - job no and cost
  sql: SELECT "Job No",round("Labour Hours"*"Hourly Rate"+"Parts Cost",2) FROM repairs ORDER BY 2 DESC LIMIT 3
  needs: [computed]
  order_matters: true
  places: 2
  rows:
  - [J5052, 1591.57]
  - [J5124, 1577.3]
  - [J5034, 1508.12]
- id: fleet-12
  set: fleet
  language: en
  question: how many repair jobs were on vehicles with a model year before 2019
  sql: SELECT count(*) FROM repairs JOIN vehicles USING("Vehicle ID") WHERE "Model Year"<2019
  needs: [join]
  order_matters: false
  places: 0
  rows:
  - [53]
- id: fleet-13
  set: fleet
  language: en
  question: number of vehicles of each type
  sql: SELECT Type,count(*) FROM vehicles GROUP BY 1
  needs: []
  order_matters: false
  places: 0
  rows:
  - [Car, 8]
  - [Pickup, 5]
  - [Truck, 7]
  - [Van, 10]
- id: fleet-14
  set: fleet
  language: en
  question: vehicles that took over 450 litres in total, with their litres
  sql: SELECT "Vehicle ID",round(sum(Litres),1) FROM fuel GROUP BY 1 HAVING sum(Litres)>450
  needs: [having]
  order_matters: false
  places: 1
  rows:
  - [V-104, 584.9]
  - [V-105, 583.6]
  - [V-111, 634.0]
  - [V-113, 552.6]
  - [V-115, 524.9]
  - [V-118, 484.8]
  - [V-119, 744.1]
  - [V-121, 514.9]
  - [V-124, 466.8]
  - [V-126, 467.1]
  - [V-129, 585.2]
  - [V-130, 534.9]
- id: fleet-15
  set: fleet
  language: en
  question: parts cost for all jobs dated Feb through April, total
  sql: SELECT round(sum("Parts Cost"),2) FROM repairs WHERE month("Job Date") BETWEEN 2 AND 4
  needs: []
  order_matters: false
  places: 2
  rows:
  - [35467.55]
- id: fleet-16
  set: fleet
  language: en
  question: which depot has the most repair jobs, and how many
  sql: SELECT Depot,count(*) FROM repairs JOIN vehicles USING("Vehicle ID") GROUP BY 1 ORDER BY 2 DESC LIMIT 1
  needs: [join]
  order_matters: false
  places: 0
  rows:
  - [North, 52]
- id: fleet-17
  set: fleet
  language: en
  question: how many fill-ups cost us more than 120
  sql: SELECT count(*) FROM fuel WHERE Litres*"Price per Litre">120
  needs: [computed]
  order_matters: false
  places: 0
  rows:
  - [62]
- id: fleet-18
  set: fleet
  language: ja
  question: まだ完了してない修理は何件？
  sql: SELECT count(*) FROM repairs WHERE Status<>'Completed'
  needs: []
  order_matters: false
  places: 0
  rows:
  - [44]
- id: fleet-19
  set: fleet
  language: ja
  question: 車種ごとの給油量の合計を出して
  sql: SELECT Type,round(sum(Litres),1) FROM fuel JOIN vehicles USING("Vehicle ID") GROUP BY 1
  needs: [join]
  order_matters: false
  places: 1
  rows:
  - [Car, 3066.0]
  - [Pickup, 2235.1]
  - [Truck, 2352.1]
  - [Van, 3649.4]
- id: fleet-20
  set: fleet
  language: ja
  question: 完了した修理の工賃（時間×レート）を月別に
  sql: SELECT strftime("Job Date",'%Y-%m'),round(sum("Labour Hours"*"Hourly Rate"),1) FROM repairs WHERE Status='Completed' GROUP BY 1
  needs: [computed]
  order_matters: false
  places: 1
  rows:
  - [2025-01, 5677.5]
  - [2025-02, 6795.0]
  - [2025-03, 6420.0]
  - [2025-04, 3825.0]
  - [2025-05, 8362.5]
  - [2025-06, 6472.5]
- id: farm-01
  set: farm
  language: ja
  question: トマトって全部で何キロ出荷した？返品は引かなくていい
  sql: SELECT sum("出荷量(kg)") FROM 出荷 WHERE 品目='トマト'
  needs: []
  order_matters: false
  places: 0
  rows:
  - [12414]
- id: farm-02
  set: farm
  language: ja
  question: 品目別の出荷金額（出荷量×単価）を見たい
  sql: SELECT 品目,sum("出荷量(kg)"*"単価(円/kg)") FROM 出荷 GROUP BY 1
  needs: [computed]
  order_matters: false
  places: 0
  rows:
  - [きゅうり, 4088150]
  - [なす, 3565710]
  - [オクラ, 4730590]
  - [トマト, 4994310]
  - [ピーマン, 4974970]
- id: farm-03
  set: farm
  language: ja
  question: 未入金のロットは何件残ってる？
  sql: SELECT count(*) FROM 出荷 WHERE 入金状況='未入金'
  needs: []
  order_matters: false
  places: 0
  rows:
  - [36]
- id: farm-04
  set: farm
  language: ja
  question: 地区ごとの出荷量の合計は？
  sql: SELECT 地区,sum("出荷量(kg)") FROM 出荷 JOIN 圃場 USING(圃場ID) GROUP BY 1
  needs: [join]
  order_matters: false
  places: 0
  rows:
  - [山手地区, 14503]
  - [東地区, 11885]
  - [西地区, 24389]
- id: farm-05
  set: farm
  language: ja
  question: 返品分を引いた正味の売上、月別で
  sql: SELECT strftime(出荷日,'%Y-%m'),sum(("出荷量(kg)"-"返品量(kg)")*"単価(円/kg)") FROM 出荷 GROUP BY 1
  needs: [computed]
  order_matters: false
  places: 0
  rows:
  - [2025-05, 3594950]
  - [2025-06, 6091470]
  - [2025-07, 4296900]
  - [2025-08, 4249070]
  - [2025-09, 3804450]
- id: farm-06
  set: farm
  language: ja
  question: 出荷量の多い圃場ベスト3、圃場名と合計キロ
  sql: SELECT 圃場名,sum("出荷量(kg)") FROM 出荷 JOIN 圃場 USING(圃場ID) GROUP BY 1 ORDER BY 2 DESC LIMIT 3
  needs: [join]
  order_matters: true
  places: 0
  rows:
  - [第11圃場, 4507]
  - [第16圃場, 4021]
  - [第1圃場, 4004]
- id: farm-07
  set: farm
  language: ja
  question: Cグレードか返品があったロット、あわせて何件？重複なしで
  sql: SELECT count(*) FROM 出荷 WHERE Grade='C' OR "返品量(kg)">0
  needs: [or]
  order_matters: false
  places: 0
  rows:
  - [76]
- id: farm-08
  set: farm
  language: ja
  question: 10回以上出荷してる圃場のIDと回数
  sql: SELECT 圃場ID,count(*) FROM 出荷 GROUP BY 1 HAVING count(*)>=10
  needs: [having]
  order_matters: false
  places: 0
  rows:
  - [H01, 11]
  - [H10, 10]
  - [H11, 14]
  - [H12, 10]
  - [H16, 12]
- id: farm-09
  set: farm
  language: ja
  question: 有機の圃場の面積って合計何アール？
  sql: SELECT sum("面積(a)") FROM 圃場 WHERE 栽培方法='有機'
  needs: []
  order_matters: false
  places: 0
  rows:
  - [389]
- id: farm-10
  set: farm
  language: ja
  question: グレード別の単価、単純平均でいいので教えて
  sql: SELECT Grade,round(avg("単価(円/kg)")) FROM 出荷 GROUP BY 1
  needs: []
  order_matters: false
  places: 0
  rows:
  - [A, 455]
  - [B, 459]
  - [C, 409]
- id: farm-11
  set: farm
  language: ja
  question: 8月に有機の圃場から出荷した量は何キロ？
  sql: SELECT sum("出荷量(kg)") FROM 出荷 JOIN 圃場 USING(圃場ID) WHERE 栽培方法='有機' AND month(出荷日)=8
  needs: [join]
  order_matters: false
  places: 0
  rows:
  - [4575]
- id: farm-12
  set: farm
  language: ja
  question: 出荷先ごとの返品率（返品量の合計÷出荷量の合計）を%で
  sql: SELECT 出荷先,round(100*sum("返品量(kg)")/sum("出荷量(kg)"),1) FROM 出荷 GROUP BY 1
  needs: [computed]
  order_matters: false
  places: 1
  rows:
  - [スーパー, 1.4]
  - [市場, 1.4]
  - [直売所, 1.0]
  - [飲食店, 1.5]
- id: farm-13
  set: farm
  language: en
  question: how many lots went out each month
  sql: SELECT strftime(出荷日,'%Y-%m'),count(*) FROM 出荷 GROUP BY 1
  needs: []
  order_matters: false
  places: 0
  rows:
  - [2025-05, 27]
  - [2025-06, 36]
  - [2025-07, 33]
  - [2025-08, 35]
  - [2025-09, 29]
- id: farm-14
  set: farm
  language: en
  question: unpaid amount by destination, kg shipped x price, ignore returns
  sql: SELECT 出荷先,sum("出荷量(kg)"*"単価(円/kg)") FROM 出荷 WHERE 入金状況='未入金' GROUP BY 1
  needs: [computed]
  order_matters: false
  places: 0
  rows:
  - [スーパー, 1133760]
  - [市場, 1000830]
  - [直売所, 1808750]
  - [飲食店, 671870]
- id: farm-15
  set: farm
  language: en
  question: names of the fields that haven't shipped anything
  sql: SELECT 圃場名 FROM 圃場 WHERE 圃場ID NOT IN(SELECT 圃場ID FROM 出荷)
  needs: [join]
  order_matters: false
  places: 0
  rows:
  - [第21圃場]
  - [第22圃場]
- id: farm-16
  set: farm
  language: en
  question: average lot size in kg for grade A?
  sql: SELECT round(avg("出荷量(kg)"),1) FROM 出荷 WHERE Grade='A'
  needs: []
  order_matters: false
  places: 1
  rows:
  - [340.2]
- id: farm-17
  set: farm
  language: en
  question: which crops had over 120 kg returned in total
  sql: SELECT 品目 FROM 出荷 GROUP BY 1 HAVING sum("返品量(kg)")>120
  needs: [having]
  order_matters: false
  places: 0
  rows:
  - [オクラ]
  - [トマト]
- id: farm-18
  set: farm
  language: en
  question: top 5 lots by value (shipped kg times price), lot no and value
  sql: SELECT "Lot No","出荷量(kg)"*"単価(円/kg)" FROM 出荷 ORDER BY 2 DESC LIMIT 5
  needs: [computed]
  order_matters: true
  places: 0
  rows:
  - [L0057, 418900]
  - [L0126, 414000]
  - [L0055, 360360]
  - [L0015, 356850]
  - [L0047, 347190]
- id: farm-19
  set: farm
  language: en
  question: how many lots came from fields of 40a or bigger
  sql: SELECT count(*) FROM 出荷 JOIN 圃場 USING(圃場ID) WHERE "面積(a)">=40
  needs: [join]
  order_matters: false
  places: 0
  rows:
  - [37]
- id: farm-20
  set: farm
  language: en
  question: number of fields per district
  sql: SELECT 地区,count(*) FROM 圃場 GROUP BY 1
  needs: []
  order_matters: false
  places: 0
  rows:
  - [山手地区, 6]
  - [東地区, 6]
  - [西地区, 10]
