# Model-written and model-labelled without sight of the code, on invented data. Scored, and then used for tuning.
- id: golf-01
  set: golf
  language: ja
  question: いま休会してる人って誰だっけ？
  sql: SELECT 氏名 FROM 会員名簿 WHERE 在籍状況='休会'
  order_matters: false
  places: 0
  rows:
  - - 藤井 直樹
  - - 松尾 美穂
  - - 千葉 浩二
  - - 坂本 恵子
  - - 柴田 和彦
  - - 堀 翔太
  - - 石川 修
- id: golf-02
  set: golf
  language: ja
  question: 2026年8月の打席の売上、ボール代と打席料とクラブのレンタル代ぜんぶ合わせていくら？
  sql: SELECT SUM(球数*"1球単価"+打席料+貸クラブ代) FROM 打席利用 WHERE 利用日 LIKE '2026-08%'
  order_matters: false
  places: 0
  rows:
  - - 65220
- id: golf-03
  set: golf
  language: ja
  question: キャンセルか無断欠席になったレッスン、合わせて何件あったかコーチごとに出して
  sql: SELECT コーチ名,COUNT(*) FROM レッスン予約 l JOIN コーチ c USING(コーチID) WHERE 状態 IN ('キャンセル','無断欠席') GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - 内藤 光
    - 6
  - - 早川 理沙
    - 10
  - - 桑原 達也
    - 8
  - - 白石 麻衣
    - 12
  - - 秋山 俊介
    - 10
  - - 黒田 剛
    - 18
- id: golf-04
  set: golf
  language: ja
  question: レッスンを実際に受けた回数が10回以上の会員さんの名前を教えて
  sql: SELECT 氏名 FROM レッスン予約 l JOIN 会員名簿 m USING(会員番号) WHERE 状態='受講済' GROUP BY m.会員番号 HAVING COUNT(*)>=10
  order_matters: false
  places: 0
  rows:
  - - 工藤 和彦
  - - 橋本 翔太
  - - 平野 浩二
  - - 野口 隆
  - - 西村 拓也
  - - 遠藤 和彦
  - - 近藤 浩二
  - - 前田 奈々
- id: golf-05
  set: golf
  language: ja
  question: これまでに打った球の数が多い会員、上から順に3人
  sql: SELECT 氏名 FROM 打席利用 b JOIN 会員名簿 m USING(会員番号) GROUP BY m.会員番号 ORDER BY SUM(球数) DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - - 浜田 拓也
  - - 青木 和彦
  - - 千葉 浩二
- id: golf-06
  set: golf
  language: ja
  question: 打席の利用件数のうちビジターは何パーセント？
  sql: SELECT 100.0*SUM(客区分='ビジター')/COUNT(*) FROM 打席利用
  order_matters: false
  places: 1
  rows:
  - - 26.8
- id: golf-07
  set: golf
  language: ja
  question: ボールの買い替えに2026年はいくら使った？
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: golf-08
  set: golf
  language: ja
  question: 松戸か流山に住んでる女性の会員は何人？やめた人も入れて
  sql: SELECT COUNT(*) FROM 会員名簿 WHERE 性別='女' AND 住所 IN ('松戸市','流山市')
  order_matters: false
  places: 0
  rows:
  - - 4
- id: golf-09
  set: golf
  language: ja
  question: 白石コーチのレッスン、満足度は平均で何点くらい？
  sql: SELECT AVG(満足度) FROM レッスン予約 l JOIN コーチ c USING(コーチID) WHERE コーチ名 LIKE '白石%'
  order_matters: false
  places: 2
  rows:
  - - 4.06
- id: golf-10
  set: golf
  language: ja
  question: 2026年4月から6月に実施したレッスンの分のコーチ代を、時給×レッスン時間で一人ずつ計算して
  sql: SELECT コーチ名,SUM(時給*"時間（分）"/60.0) FROM レッスン予約 l JOIN コーチ c USING(コーチID) WHERE 状態='受講済' AND レッスン日 BETWEEN '2026-04-01' AND '2026-06-30' GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - 内藤 光
    - 14000
  - - 早川 理沙
    - 33600
  - - 桑原 達也
    - 12000
  - - 白石 麻衣
    - 39600
  - - 秋山 俊介
    - 36000
  - - 黒田 剛
    - 35000
- id: golf-11
  set: golf
  language: ja
  question: レッスンの予約を一度も入れたことがない会員を挙げて。退会した人は除いてね
  sql: SELECT 氏名 FROM 会員名簿 WHERE 在籍状況<>'退会' AND 会員番号 NOT IN (SELECT 会員番号 FROM レッスン予約)
  order_matters: false
  places: 0
  rows:
  - - 藤井 直樹
  - - 千葉 浩二
  - - 片山 裕子
  - - 青木 和彦
  - - 寺田 修
  - - 大野 和彦
  - - 石川 修
- id: golf-12
  set: golf
  language: ja
  question: 2026年1月〜6月のレッスン収入を月別に見たい
  sql: SELECT substr(レッスン日,1,7),SUM(受領額) FROM レッスン予約 WHERE レッスン日 BETWEEN '2026-01-01' AND '2026-06-30' GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - 2026-01
    - 127600
  - - 2026-02
    - 61600
  - - 2026-03
    - 68200
  - - 2026-04
    - 119900
  - - 2026-05
    - 110000
  - - 2026-06
    - 123200
- id: golf-13
  set: golf
  language: ja
  question: ナイターで1回に200球以上打っていった利用は何件あった？
  sql: SELECT COUNT(*) FROM 打席利用 WHERE 時間帯='ナイター' AND 球数>=200
  order_matters: false
  places: 0
  rows:
  - - 74
- id: golf-14
  set: golf
  language: ja
  question: 会員の種類ごとに、レッスン代をトータルでいくらもらってるか知りたい
  sql: SELECT 会員種別,SUM(受領額) FROM レッスン予約 l JOIN 会員名簿 m USING(会員番号) GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - シニア
    - 243100
  - - ジュニア
    - 110000
  - - 平日会員
    - 137500
  - - 正会員
    - 839300
- id: golf-15
  set: golf
  language: ja
  question: ボール代だけで1回3000円を超えた伝票って何枚ある？
  sql: SELECT COUNT(*) FROM 打席利用 WHERE 球数*"1球単価">3000
  order_matters: false
  places: 0
  rows:
  - - 44
- id: golf-16
  set: golf
  language: en
  question: Which coach has brought in the most lesson money overall?
  sql: SELECT コーチ名 FROM レッスン予約 l JOIN コーチ c USING(コーチID) GROUP BY 1 ORDER BY SUM(受領額) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - - 白石 麻衣
- id: golf-17
  set: golf
  language: en
  question: How many range visits in 2026 were paid by credit card or QR code?
  sql: SELECT COUNT(*) FROM 打席利用 WHERE 利用日 LIKE '2026%' AND 支払方法 IN ('クレジット','QR決済')
  order_matters: false
  places: 0
  rows:
  - - 102
- id: golf-18
  set: golf
  language: en
  question: Who has been a no-show for lessons at least twice?
  sql: SELECT 氏名 FROM レッスン予約 l JOIN 会員名簿 m USING(会員番号) WHERE 状態='無断欠席' GROUP BY m.会員番号 HAVING COUNT(*)>=2
  order_matters: false
  places: 0
  rows:
  - - 松尾 美穂
  - - 平野 浩二
  - - 岡本 大輔
- id: golf-19
  set: golf
  language: en
  question: On average, how many balls do members aged 60 and up hit per visit?
  sql: SELECT AVG(球数) FROM 打席利用 b JOIN 会員名簿 m USING(会員番号) WHERE 年齢>=60
  order_matters: false
  places: 1
  rows:
  - - 182.8
- id: golf-20
  set: golf
  language: en
  question: Which of our members has the lowest handicap?
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: storage-01
  set: storage
  language: en
  question: How much are we still owed on unpaid bills, counting rent, insurance and late fees?
  sql: SELECT SUM(i.Rent+i.Insurance+i."Late Fee") FROM invoices i WHERE Status='Unpaid'
  order_matters: false
  places: 0
  rows:
  - - 2147
- id: storage-02
  set: storage
  language: en
  question: Total square footage of the units at each location?
  sql: SELECT Site,SUM("Width (ft)"*"Length (ft)") FROM units GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - Airport Park
    - 1500
  - - Harbor Road
    - 2150
  - - Mill Lane
    - 1350
- id: storage-03
  set: storage
  language: en
  question: Who's got more than one unit with us at the moment?
  sql: SELECT Name FROM rentals r JOIN customers c USING("Customer ID") WHERE Status='Active' GROUP BY c."Customer ID" HAVING COUNT(*)>1
  order_matters: false
  places: 0
  rows:
  - - Summit Event Hire
  - - Neil Hale
  - - Fiona Whitaker
  - - Dana Castillo
  - - Penfold Legal
  - - Tidewater Books
  - - Atlas Dental
  - - Redfern Cycles
- id: storage-04
  set: storage
  language: en
  question: which units are sitting empty, with no active rental on them?
  sql: SELECT "Unit No" FROM units WHERE "Unit No" NOT IN (SELECT "Unit No" FROM rentals WHERE Status='Active')
  order_matters: false
  places: 0
  rows:
  - - H110
  - - H114
  - - H116
  - - H118
  - - M103
  - - M104
  - - M108
  - - A102
  - - A105
- id: storage-05
  set: storage
  language: en
  question: How many customers are we missing an email or a phone number for?
  sql: SELECT COUNT(*) FROM customers WHERE Email IS NULL OR Phone IS NULL
  order_matters: false
  places: 0
  rows:
  - - 7
- id: storage-06
  set: storage
  language: en
  question: What did the electricity for the climate controlled units cost us in July 2026?
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: storage-07
  set: storage
  language: en
  question: Top 3 customers by what they have actually paid on their invoices, insurance and late fees included. Biggest first.
  sql: SELECT Name FROM invoices i JOIN rentals r USING("Rental ID") JOIN customers c USING("Customer ID") WHERE i.Status='Paid' GROUP BY c."Customer ID" ORDER BY SUM(i.Rent+i.Insurance+i."Late Fee") DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - - Ridgeway Plumbing
  - - Brightside Painting
  - - Dana Castillo
- id: storage-08
  set: storage
  language: en
  question: For rentals that have finished, how many days did people stay on average?
  sql: SELECT AVG(julianday("Move Out")-julianday("Move In")) FROM rentals WHERE Status='Ended'
  order_matters: false
  places: 1
  rows:
  - - 170.1
- id: storage-09
  set: storage
  language: en
  question: Of the invoices that got paid by card, what percent came in after the due date?
  sql: SELECT 100.0*SUM("Date Paid">"Due Date")/COUNT(*) FROM invoices WHERE Status='Paid' AND "Payment Method"='Card'
  order_matters: false
  places: 1
  rows:
  - - 19.8
- id: storage-10
  set: storage
  language: en
  question: Move-ins month by month for January to June 2026, how many?
  sql: SELECT substr("Move In",1,7),COUNT(*) FROM rentals WHERE "Move In" BETWEEN '2026-01-01' AND '2026-06-30' GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - 2026-01
    - 1
  - - 2026-02
    - 4
  - - 2026-03
    - 7
  - - 2026-04
    - 9
  - - 2026-05
    - 5
  - - 2026-06
    - 8
- id: storage-11
  set: storage
  language: en
  question: Across the current rentals, how much a month are we giving away compared to list price?
  sql: SELECT SUM("List Price per Month"-"Monthly Rent") FROM rentals r JOIN units u USING("Unit No") WHERE Status='Active'
  order_matters: false
  places: 0
  rows:
  - - 190
- id: storage-12
  set: storage
  language: en
  question: How many Mill Lane units are either drive-up or climate controlled?
  sql: SELECT COUNT(*) FROM units WHERE Site='Mill Lane' AND (Access='Drive-up' OR "Climate Controlled"='Yes')
  order_matters: false
  places: 0
  rows:
  - - 10
- id: storage-13
  set: storage
  language: en
  question: What's the number one reason people give for moving out?
  sql: SELECT "Reason for Leaving" FROM rentals WHERE "Reason for Leaving" IS NOT NULL GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - - No longer needed
- id: storage-14
  set: storage
  language: en
  question: List the customers who have been charged over $75 in late fees altogether
  sql: SELECT Name FROM invoices i JOIN rentals r USING("Rental ID") JOIN customers c USING("Customer ID") GROUP BY c."Customer ID" HAVING SUM("Late Fee")>75
  order_matters: false
  places: 0
  rows:
  - - Fiona Whitaker
  - - Brightside Painting
  - - Ridgeway Plumbing
  - - Tidewater Books
  - - Greenline Landscaping
- id: storage-15
  set: storage
  language: en
  question: Insurance billed in September 2026, split by site please
  sql: SELECT Site,SUM(Insurance) FROM invoices i JOIN rentals r USING("Rental ID") JOIN units u USING("Unit No") WHERE "Invoice Date" LIKE '2026-09%' GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - Airport Park
    - 48
  - - Harbor Road
    - 114
  - - Mill Lane
    - 60
- id: storage-16
  set: storage
  language: en
  question: Average monthly rent on active rentals, business vs personal customers?
  sql: SELECT "Account Type",AVG("Monthly Rent") FROM rentals r JOIN customers c USING("Customer ID") WHERE Status='Active' GROUP BY 1
  order_matters: false
  places: 2
  rows:
  - - Business
    - 125.06
  - - Personal
    - 131.95
- id: storage-17
  set: storage
  language: en
  question: Which customer came through the gate most often in August 2026?
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: storage-18
  set: storage
  language: en
  question: Which unit has the highest list price per square foot?
  sql: SELECT "Unit No" FROM units ORDER BY 1.0*"List Price per Month"/("Width (ft)"*"Length (ft)") DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - - M102
- id: storage-19
  set: storage
  language: en
  question: How many of our customers found us through Google or Facebook?
  sql: SELECT COUNT(*) FROM customers WHERE "Heard About Us" IN ('Google','Facebook')
  order_matters: false
  places: 0
  rows:
  - - 28
- id: storage-20
  set: storage
  language: ja
  question: 未払いの請求書が2枚以上たまっているお客さんは誰？
  sql: SELECT Name FROM invoices i JOIN rentals r USING("Rental ID") JOIN customers c USING("Customer ID") WHERE i.Status='Unpaid' GROUP BY c."Customer ID" HAVING COUNT(*)>=2
  order_matters: false
  places: 0
  rows:
  - - Walt Okafor
  - - Tidewater Books
  - - Atlas Dental
- id: tofu-01
  set: tofu
  language: ja
  question: 2026年7月の売上っていくらだった？
  sql: SELECT SUM(数量*納品単価) FROM 納品記録 WHERE 納品日 LIKE '2026-07%'
  order_matters: false
  places: 0
  rows:
  - - 223427
- id: tofu-02
  set: tofu
  language: ja
  question: いちばん買ってくれてるお店ベスト5を、金額の大きい順で
  sql: SELECT 店名 FROM 納品記録 n JOIN 得意先 k USING(得意先コード) GROUP BY 1 ORDER BY SUM(数量*納品単価) DESC LIMIT 5
  order_matters: true
  places: 0
  rows:
  - - 生鮮市場たから
  - - ことぶきストア
  - - エブリマート
  - - スーパーまるよし
  - - フレッシュ北浜
- id: tofu-03
  set: tofu
  language: ja
  question: まだ入金されてない分が合計1万円を超えてるお店と、その金額を出して
  sql: SELECT 店名,SUM(数量*納品単価) FROM 納品記録 n JOIN 得意先 k USING(得意先コード) WHERE 入金状況='未入金' GROUP BY 1 HAVING SUM(数量*納品単価)>10000
  order_matters: false
  places: 0
  rows:
  - - ことぶきストア
    - 39424
  - - エブリマート
    - 82985
  - - スーパーまるよし
    - 29148
  - - フレッシュ北浜
    - 62146
  - - 居酒屋とんぼ
    - 11016
  - - 旅館松風
    - 27789
  - - 生鮮市場たから
    - 62433
- id: tofu-04
  set: tofu
  language: ja
  question: 木綿と絹ごし、2026年に入ってから合わせて何丁納めた？
  sql: SELECT SUM(数量) FROM 納品記録 n JOIN 商品一覧 p USING(商品コード) WHERE 商品名 IN ('木綿豆腐','絹ごし豆腐') AND 納品日>='2026-01-01'
  order_matters: false
  places: 0
  rows:
  - - 2899
- id: tofu-05
  set: tofu
  language: ja
  question: 納品した分の粗利（売上から原価を引いたもの）を商品の分類ごとに教えて
  sql: SELECT 分類,SUM(数量*(納品単価-原価)) FROM 納品記録 n JOIN 商品一覧 p USING(商品コード) GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - 惣菜
    - 115491
  - - 揚げ物
    - 167334
  - - 菓子
    - 62631
  - - 豆腐
    - 395729
  - - 飲料
    - 83127
- id: tofu-06
  set: tofu
  language: ja
  question: 大豆の仕入れ先で、いちばん安いのはどこ？
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: tofu-07
  set: tofu
  language: ja
  question: 作った数に対して捨てた数の割合がいちばん高い商品はどれ？
  sql: SELECT 商品名 FROM 製造日報 s JOIN 商品一覧 p USING(商品コード) GROUP BY 1 ORDER BY 1.0*SUM(廃棄数)/SUM(製造数) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - - 卯の花
- id: tofu-08
  set: tofu
  language: ja
  question: 登録はあるのに一回も納品してないお店ある？名前を教えて
  sql: SELECT 店名 FROM 得意先 WHERE 得意先コード NOT IN (SELECT 得意先コード FROM 納品記録)
  order_matters: false
  places: 0
  rows:
  - - 小料理ゆき
  - - 民宿はまなす
- id: tofu-09
  set: tofu
  language: ja
  question: 売上全体のうち、スーパー向けは何％を占めてる？
  sql: SELECT 100.0*SUM(CASE WHEN 業態='スーパー' THEN 数量*納品単価 END)/SUM(数量*納品単価) FROM 納品記録 n JOIN 得意先 k USING(得意先コード)
  order_matters: false
  places: 1
  rows:
  - - 62.7
- id: tofu-10
  set: tofu
  language: ja
  question: 形崩れか包装不良で捨てたのは全部で何個？
  sql: SELECT SUM(廃棄数) FROM 製造日報 WHERE 廃棄理由 IN ('形崩れ','包装不良')
  order_matters: false
  places: 0
  rows:
  - - 633
- id: tofu-11
  set: tofu
  language: ja
  question: 配達の担当者別に、2026年10月の納品件数を出して
  sql: SELECT 配達担当,COUNT(*) FROM 納品記録 n JOIN 得意先 k USING(得意先コード) WHERE 納品日 LIKE '2026-10%' GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - 井上
    - 4
  - - 佐々木
    - 16
  - - 木村
    - 18
- id: tofu-12
  set: tofu
  language: ja
  question: 山口青果さんに最後に納品したのはいつ？
  sql: SELECT MAX(納品日) FROM 納品記録 n JOIN 得意先 k USING(得意先コード) WHERE 店名='山口青果'
  order_matters: false
  places: 0
  rows:
  - - '2026-10-30'
- id: tofu-13
  set: tofu
  language: ja
  question: 日持ちが3日以下か、または定価が250円以上の商品を一覧にして
  sql: SELECT 商品名 FROM 商品一覧 WHERE "日持ち（日）"<=3 OR 定価>=250
  order_matters: false
  places: 0
  rows:
  - - おぼろ豆腐
  - - ざる豆腐
  - - 黒ごま豆乳
  - - 生ゆば
  - - 卯の花
  - - 豆乳プリン
  - - おからドーナツ
- id: tofu-14
  set: tofu
  language: ja
  question: 2026年でいちばん売上がよかったのは何月？
  sql: SELECT substr(納品日,1,7) FROM 納品記録 WHERE 納品日 LIKE '2026%' GROUP BY 1 ORDER BY SUM(数量*納品単価) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - - 2026-01
- id: tofu-15
  set: tofu
  language: en
  question: What did all the stock we threw away in 2026 cost us, at cost price?
  sql: SELECT SUM(廃棄数*原価) FROM 製造日報 s JOIN 商品一覧 p USING(商品コード) WHERE 製造日 LIKE '2026%'
  order_matters: false
  places: 0
  rows:
  - - 83954
- id: tofu-16
  set: tofu
  language: en
  question: Which shops have taken 12 or more different products from us?
  sql: SELECT 店名 FROM 納品記録 n JOIN 得意先 k USING(得意先コード) GROUP BY 1 HAVING COUNT(DISTINCT 商品コード)>=12
  order_matters: false
  places: 0
  rows:
  - - ことぶきストア
  - - エブリマート
  - - カフェこもれび
  - - スーパーまるよし
  - - 生鮮市場たから
- id: tofu-17
  set: tofu
  language: en
  question: Give me total sales in yen for each district
  sql: SELECT 地区,SUM(数量*納品単価) FROM 納品記録 n JOIN 得意先 k USING(得意先コード) GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - 北部
    - 322565
  - - 南部
    - 585136
  - - 山手
    - 596340
  - - 駅前
    - 588637
- id: tofu-18
  set: tofu
  language: en
  question: How many of our products are made with Japanese-grown soybeans?
  sql: SELECT COUNT(*) FROM 商品一覧 WHERE 大豆産地='国産'
  order_matters: false
  places: 0
  rows:
  - - 8
- id: tofu-19
  set: tofu
  language: en
  question: How many kilometres did each driver cover in September 2026?
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: tofu-20
  set: tofu
  language: en
  question: Who made the most pieces in total between April and June 2026?
  sql: SELECT 製造担当 FROM 製造日報 WHERE 製造日 BETWEEN '2026-04-01' AND '2026-06-30' GROUP BY 1 ORDER BY SUM(製造数) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - - 大西
