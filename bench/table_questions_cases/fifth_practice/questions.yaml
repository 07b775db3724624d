# Model-written and model-labelled without sight of the code, on invented data. Scored, and then used for tuning.
- id: kimono-01
  set: kimono
  language: ja
  question: キャンセルになったのって全部で何件？
  sql: SELECT COUNT(*) FROM 貸出記録 WHERE 状況='キャンセル'
  order_matters: false
  places: 0
  rows:
  - - 23
- id: kimono-02
  set: kimono
  language: ja
  question: 2025年に貸した分、レンタル料と着付け代を足して値引きを引いたら合計いくら？キャンセルは抜きで
  sql: SELECT SUM(レンタル料+着付け代-値引き) FROM 貸出記録 WHERE 状況<>'キャンセル' AND 貸出日 LIKE '2025%'
  order_matters: false
  places: 0
  rows:
  - - 4689500
- id: kimono-03
  set: kimono
  language: en
  question: How many rentals came back later than they were due?
  sql: SELECT COUNT(*) FROM 貸出記録 WHERE 返却日>返却予定日
  order_matters: false
  places: 0
  rows:
  - - 52
- id: kimono-04
  set: kimono
  language: ja
  question: 一度も予約も貸し出しも入ったことがない着物の名前を教えて
  sql: SELECT 着物名 FROM 着物台帳 WHERE 着物番号 NOT IN (SELECT 着物番号 FROM 貸出記録)
  order_matters: false
  places: 0
  rows:
  - - 大輪菊
  - - 扇面
  - - 青海波
- id: kimono-05
  set: kimono
  language: ja
  question: 返却まで済んでる利用が10回以上あるお客さんは誰？
  sql: SELECT 氏名 FROM 貸出記録 r JOIN 顧客名簿 c USING(顧客番号) WHERE 状況='返却済' GROUP BY c.顧客番号 HAVING COUNT(*)>=10
  order_matters: false
  places: 0
  rows:
  - - 若林 香織
  - - 江藤 琴音
  - - 石橋 琴音
  - - 三浦 明日香
  - - 福井 恵
  - - 千葉 彩花
  - - 牧野 真由美
  - - 河野 恵
  - - 平松 裕子
  - - 望月 智子
  - - 上原 真由美
  - - 萩原 明日香
- id: kimono-06
  set: kimono
  language: ja
  question: お客さんの平均年齢っていくつくらい？
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: kimono-07
  set: kimono
  language: en
  question: What have we spent on cleaning and repairs for each type of kimono?
  sql: SELECT 種類,SUM(費用) FROM お手入れ記録 t JOIN 着物台帳 k USING(着物番号) GROUP BY 種類
  order_matters: false
  places: 0
  rows:
  - - 小紋
    - 120500
  - - 振袖
    - 111500
  - - 浴衣
    - 60500
  - - 留袖
    - 78500
  - - 袴
    - 23800
  - - 訪問着
    - 146400
- id: kimono-08
  set: kimono
  language: ja
  question: ゴールド会員か、紹介で来てくれた人って何人いる？
  sql: SELECT COUNT(*) FROM 顧客名簿 WHERE 会員区分='ゴールド' OR 来店きっかけ='紹介'
  order_matters: false
  places: 0
  rows:
  - - 15
- id: kimono-09
  set: kimono
  language: ja
  question: 手入れ代が一番かさんでる着物を上から3つ、名前だけ高い順に
  sql: SELECT 着物名 FROM お手入れ記録 t JOIN 着物台帳 k USING(着物番号) GROUP BY k.着物番号 ORDER BY SUM(費用) DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - - 万筋
  - - 市松
  - - 御所車
- id: kimono-10
  set: kimono
  language: ja
  question: 2026年のゆかたの貸し出し、月ごとに何件だった？キャンセルは数えないで
  sql: SELECT substr(貸出日,1,7),COUNT(*) FROM 貸出記録 r JOIN 着物台帳 k USING(着物番号) WHERE 種類='浴衣' AND 状況<>'キャンセル' AND 貸出日 LIKE '2026%' GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - 2026-06
    - 2
  - - 2026-07
    - 7
  - - 2026-08
    - 9
  - - 2026-09
    - 1
- id: kimono-11
  set: kimono
  language: en
  question: Leaving out cancellations, how much in rental fees (before discounts, no dressing charges) is from customers who found us on Instagram?
  sql: SELECT SUM(レンタル料) FROM 貸出記録 r JOIN 顧客名簿 c USING(顧客番号) WHERE 来店きっかけ='インスタ' AND 状況<>'キャンセル'
  order_matters: false
  places: 0
  rows:
  - - 2401500
- id: kimono-12
  set: kimono
  language: ja
  question: 担当ごとのキャンセル率を％で出して
  sql: SELECT 担当,100.0*SUM(状況='キャンセル')/COUNT(*) FROM 貸出記録 GROUP BY 担当
  order_matters: false
  places: 1
  rows:
  - - 中谷
    - 7.8
  - - 吉村
    - 7.4
  - - 宮本
    - 5.9
  - - 東
    - 9.5
- id: kimono-13
  set: kimono
  language: ja
  question: シミ抜きって1回あたり平均いくら？業者別に見たい
  sql: SELECT 業者,AVG(費用) FROM お手入れ記録 WHERE 作業内容='しみ抜き' GROUP BY 業者
  order_matters: false
  places: 1
  rows:
  - - きもの工房さい
    - 3727.3
  - - 北陸和装ケア
    - 3775.0
  - - 浅野川洗張店
    - 4025.0
- id: kimono-14
  set: kimono
  language: en
  question: How many of our rentals were paid for by credit card?
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: kimono-15
  set: kimono
  language: ja
  question: 返却済みのレンタル料の累計（値引き前）が、もう仕入れ値の2倍を超えてる着物はどれ？
  sql: SELECT 着物名 FROM 貸出記録 r JOIN 着物台帳 k USING(着物番号) WHERE 状況='返却済' GROUP BY k.着物番号 HAVING SUM(レンタル料)>2*MAX(仕入値)
  order_matters: false
  places: 0
  rows:
  - - 御所車
  - - 加賀の霞
  - - 花筏
  - - 松竹梅
  - - 市松
  - - 七宝
- id: kimono-16
  set: kimono
  language: en
  question: Which customers don't we have a phone number for?
  sql: SELECT 氏名 FROM 顧客名簿 WHERE 電話番号 IS NULL
  order_matters: false
  places: 0
  rows:
  - - 杉浦 香織
  - - 白石 典子
  - - 黒木 由紀
  - - 富永 遥
- id: kimono-17
  set: kimono
  language: ja
  question: 振袖って、貸してから実際に戻ってくるまで平均何日？（翌日返却なら1日として）
  sql: SELECT AVG(julianday(返却日)-julianday(貸出日)) FROM 貸出記録 r JOIN 着物台帳 k USING(着物番号) WHERE 種類='振袖' AND 返却日 IS NOT NULL
  order_matters: false
  places: 1
  rows:
  - - 2.0
- id: kimono-18
  set: kimono
  language: ja
  question: 金沢以外のお客さんで、結婚式かお茶会に使った貸し出しは何件？返却済みの分だけで
  sql: SELECT COUNT(*) FROM 貸出記録 r JOIN 顧客名簿 c USING(顧客番号) WHERE 市町<>'金沢市' AND 用途 IN ('結婚式','お茶会') AND 状況='返却済'
  order_matters: false
  places: 0
  rows:
  - - 73
- id: kimono-19
  set: kimono
  language: en
  question: Which staff member gave away the most money in discounts on 2025 rentals, ignoring cancelled ones?
  sql: SELECT 担当 FROM 貸出記録 WHERE 貸出日 LIKE '2025%' AND 状況<>'キャンセル' GROUP BY 担当 ORDER BY SUM(値引き) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - - 中谷
- id: kimono-20
  set: kimono
  language: ja
  question: うちにある着物、仕入れに全部でいくらかかってる？
  sql: SELECT SUM(仕入値) FROM 着物台帳
  order_matters: false
  places: 0
  rows:
  - - 5427000
- id: kayak-01
  set: kayak
  language: en
  question: How much did we take on boat hire in 2025?
  sql: SELECT SUM(Boats*Hours*"Rate per Boat-Hour") FROM hires WHERE Date LIKE '2025%'
  order_matters: false
  places: 0
  rows:
  - - 9784
- id: kayak-02
  set: kayak
  language: en
  question: How many people, kids included, actually went out on a tour in August 2026?
  sql: SELECT SUM(Adults+Children) FROM tour_bookings WHERE Status='Completed' AND "Tour Date" LIKE '2026-08%'
  order_matters: false
  places: 0
  rows:
  - - 130
- id: kayak-03
  set: kayak
  language: en
  question: Name our top three tours by money taken, biggest first.
  sql: SELECT "Tour Name" FROM tour_bookings b JOIN tours t USING("Tour Code") GROUP BY 1 ORDER BY SUM("Amount Paid") DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - - Seal Colony Safari
  - - Sunset Paddle
  - - Shipwreck Coast
- id: kayak-04
  set: kayak
  language: en
  question: how many tour bookings either cancelled or just didn't turn up?
  sql: SELECT COUNT(*) FROM tour_bookings WHERE Status IN ('Cancelled','No-show')
  order_matters: false
  places: 0
  rows:
  - - 61
- id: kayak-05
  set: kayak
  language: en
  question: What's each guide's average review score?
  sql: SELECT Name,AVG(Rating) FROM tour_bookings b JOIN guides g USING("Guide ID") GROUP BY Name
  order_matters: false
  places: 2
  rows:
  - - Callum Reid
    - 4.29
  - - Dan Okafor
    - 4.57
  - - Hattie Lowe
    - 4.42
  - - Isla Brandt
    - 4.6
  - - Morwenna Pascoe
    - 4.21
  - - Owen Tregear
    - 4.28
  - - Priya Nair
    - 4.08
- id: kayak-06
  set: kayak
  language: en
  question: How many of the cancellations were down to bad weather?
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: kayak-07
  set: kayak
  language: en
  question: Who has hired boats from us on more than eight separate hires?
  sql: SELECT Customer FROM hires GROUP BY 1 HAVING COUNT(*)>8
  order_matters: false
  places: 0
  rows:
  - - Amy Stone
  - - Emma Lloyd
  - - Grace Chen
  - - Liam Judd
  - - Noah Upton
  - - Pete East
- id: kayak-08
  set: kayak
  language: en
  question: What percentage of all our tour bookings came in online?
  sql: SELECT 100.0*SUM("Booked Via"='Website')/COUNT(*) FROM tour_bookings
  order_matters: false
  places: 1
  rows:
  - - 54.5
- id: kayak-09
  set: kayak
  language: en
  question: On average how many days ahead do people book the seal trip? Count every booking, cancelled or not.
  sql: SELECT AVG(julianday("Tour Date")-julianday("Booked On")) FROM tour_bookings b JOIN tours t USING("Tour Code") WHERE "Tour Name"='Seal Colony Safari'
  order_matters: false
  places: 1
  rows:
  - - 17.1
- id: kayak-10
  set: kayak
  language: en
  question: Whose first aid ticket runs out before 1 October 2026? Skip anyone with no date down.
  sql: SELECT Name FROM guides WHERE "First Aid Expiry"<'2026-10-01'
  order_matters: false
  places: 0
  rows:
  - - Morwenna Pascoe
  - - Priya Nair
  - - Dan Okafor
- id: kayak-11
  set: kayak
  language: ja
  question: ツアーの入金額を出発場所ごとに合計して
  sql: SELECT "Launch Site",SUM("Amount Paid") FROM tour_bookings b JOIN tours t USING("Tour Code") GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - Gull Cove
    - 20230
  - - Mill Bridge
    - 8802
  - - Town Quay
    - 19585
- id: kayak-12
  set: kayak
  language: en
  question: Give me the hire takings month by month for 2026, just the two-seaters.
  sql: SELECT substr(Date,1,7),SUM(Boats*Hours*"Rate per Boat-Hour") FROM hires WHERE "Boat Type"='Tandem' AND Date LIKE '2026%' GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - 2026-04
    - 456
  - - 2026-05
    - 209
  - - 2026-06
    - 589
  - - 2026-07
    - 931
  - - 2026-08
    - 855
  - - 2026-09
    - 152
  - - 2026-10
    - 57
- id: kayak-13
  set: kayak
  language: en
  question: Which type of boat had the most hires come back scratched or damaged?
  sql: SELECT "Boat Type" FROM hires WHERE "Return Condition" IN ('Scratched','Damaged') GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - - Single sit-on-top
- id: kayak-14
  set: kayak
  language: en
  question: How many completed bookings did the trainees look after?
  sql: SELECT COUNT(*) FROM tour_bookings b JOIN guides g USING("Guide ID") WHERE Grade='Trainee' AND Status='Completed'
  order_matters: false
  places: 0
  rows:
  - - 27
- id: kayak-15
  set: kayak
  language: en
  question: What did we spend on new paddles and life jackets in 2025?
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: kayak-16
  set: kayak
  language: en
  question: Which tours have had more than 15% of their bookings cancelled? No-shows are not cancellations.
  sql: SELECT "Tour Name" FROM tour_bookings b JOIN tours t USING("Tour Code") GROUP BY 1 HAVING 100.0*SUM(Status='Cancelled')/COUNT(*)>15
  order_matters: false
  places: 0
  rows:
  - - Dawn Birdwatch
  - - Estuary Picnic Trip
  - - Lighthouse Crossing
  - - Sea Caves Explorer
  - - Sunset Paddle
- id: kayak-17
  set: kayak
  language: en
  question: Which tour works out dearest per hour for a grown-up?
  sql: SELECT "Tour Name" FROM tours ORDER BY 1.0*"Adult Price"/"Duration (hrs)" DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - - Moonlight Paddle
- id: kayak-18
  set: kayak
  language: en
  question: How many completed bookings were either on a hard tour or for a party of six or more, counting children?
  sql: SELECT COUNT(*) FROM tour_bookings b JOIN tours t USING("Tour Code") WHERE Status='Completed' AND (Difficulty='Hard' OR Adults+Children>=6)
  order_matters: false
  places: 0
  rows:
  - - 68
- id: kayak-19
  set: kayak
  language: en
  question: How many different customers hired from us between 1 June and 31 July 2026?
  sql: SELECT COUNT(DISTINCT Customer) FROM hires WHERE Date BETWEEN '2026-06-01' AND '2026-07-31'
  order_matters: false
  places: 0
  rows:
  - - 31
- id: kayak-20
  set: kayak
  language: en
  question: How much did Priya's tours bring in, for trips dated 2026?
  sql: SELECT SUM("Amount Paid") FROM tour_bookings b JOIN guides g USING("Guide ID") WHERE Name='Priya Nair' AND "Tour Date" LIKE '2026%'
  order_matters: false
  places: 0
  rows:
  - - 2852
- id: tatami-01
  set: tatami
  language: ja
  question: 2025年に受けた注文の金額、全部でいくら？取り消し分と出張費は入れないで
  sql: SELECT SUM(数量*単価) FROM 受注 o JOIN 受注明細 m USING(受注番号) WHERE 状態<>'取消' AND 受注日 LIKE '2025%'
  order_matters: false
  places: 0
  rows:
  - - 10330900
- id: tatami-02
  set: tatami
  language: ja
  question: 納品は終わってるのにまだお金が入ってない注文、何件ある？
  sql: SELECT COUNT(*) FROM 受注 WHERE 状態='完了' AND 入金日 IS NULL
  order_matters: false
  places: 0
  rows:
  - - 12
- id: tatami-03
  set: tatami
  language: en
  question: Who are our three biggest customers by value of completed orders, not counting call-out fees? Just names, largest first.
  sql: SELECT 得意先名 FROM 受注 o JOIN 受注明細 m USING(受注番号) JOIN 得意先 c USING(得意先コード) WHERE 状態='完了' GROUP BY 1 ORDER BY SUM(数量*単価) DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - - 湯の里 松月
  - - 丸菱工務店
  - - 円照寺
- id: tatami-04
  set: tatami
  language: ja
  question: 納期を過ぎてから納めた件数、職人別に出して
  sql: SELECT 担当職人,COUNT(*) FROM 受注 WHERE 納品日>納期 GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - 三宅
    - 5
  - - 守屋
    - 1
  - - 小野
    - 3
  - - 藤原
    - 3
  - - 難波
    - 4
- id: tatami-05
  set: tatami
  language: ja
  question: ふすまと障子、完了した仕事で合わせて何枚やった？
  sql: SELECT SUM(数量) FROM 受注 o JOIN 受注明細 m USING(受注番号) JOIN 品目表 p USING(品目コード) WHERE 状態='完了' AND 分類 IN ('襖','障子')
  order_matters: false
  places: 0
  rows:
  - - 480
- id: tatami-06
  set: tatami
  language: ja
  question: い草の在庫、あとどれくらい残ってる？
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: tatami-07
  set: tatami
  language: ja
  question: 定価で売ったとき、材料代を引いて1枚あたり一番もうかる品はどれ？
  sql: SELECT 品名 FROM 品目表 ORDER BY 定価-材料原価 DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - - 雪見障子新調
- id: tatami-08
  set: tatami
  language: en
  question: How many orders have we had from temples, shrines or inns, leaving out the cancelled ones?
  sql: SELECT COUNT(*) FROM 受注 o JOIN 得意先 c USING(得意先コード) WHERE 区分 IN ('寺社','旅館') AND 状態<>'取消'
  order_matters: false
  places: 0
  rows:
  - - 61
- id: tatami-09
  set: tatami
  language: ja
  question: 取り消しを除いて8回以上注文をくれてるお得意さんはどこ？
  sql: SELECT 得意先名 FROM 受注 o JOIN 得意先 c USING(得意先コード) WHERE 状態<>'取消' GROUP BY 1 HAVING COUNT(*)>=8
  order_matters: false
  places: 0
  rows:
  - - みどり不動産
  - - 丸菱工務店
  - - 備前住宅管理
  - - 光徳寺
  - - 円照寺
  - - 大成住建
  - - 山水荘
  - - 旅館 かわせみ
  - - 木下建築
  - - 湯の里 松月
  - - 駅前ハウジング
- id: tatami-10
  set: tatami
  language: ja
  question: 2026年の1月から6月、月ごとの受注件数は？取り消しになったのも込みで
  sql: SELECT substr(受注日,1,7),COUNT(*) FROM 受注 WHERE 受注日 BETWEEN '2026-01-01' AND '2026-06-30' GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - 2026-01
    - 8
  - - 2026-02
    - 4
  - - 2026-03
    - 12
  - - 2026-04
    - 9
  - - 2026-05
    - 6
  - - 2026-06
    - 6
- id: tatami-11
  set: tatami
  language: ja
  question: 完了した分の粗利（売値から材料原価を引いた額、出張費は別）を、畳とか襖とかの分類ごとに知りたい
  sql: SELECT 分類,SUM(数量*(単価-材料原価)) FROM 受注 o JOIN 受注明細 m USING(受注番号) JOIN 品目表 p USING(品目コード) WHERE 状態='完了' GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - 畳
    - 7985800
  - - 網戸
    - 166000
  - - 襖
    - 1189900
  - - 障子
    - 683200
- id: tatami-12
  set: tatami
  language: en
  question: On average, how many days after delivery do the building contractors pay us? Only jobs that have been paid.
  sql: SELECT AVG(julianday(入金日)-julianday(納品日)) FROM 受注 o JOIN 得意先 c USING(得意先コード) WHERE 区分='工務店' AND 入金日 IS NOT NULL
  order_matters: false
  places: 1
  rows:
  - - 22.3
- id: tatami-13
  set: tatami
  language: ja
  question: 倉敷のお客さんって何軒登録されてる？
  sql: SELECT COUNT(*) FROM 得意先 WHERE 地域='倉敷市'
  order_matters: false
  places: 0
  rows:
  - - 8
- id: tatami-14
  set: tatami
  language: ja
  question: 完了した注文のうち、出張費抜きで1件30万円を超えたのは何件？
  sql: SELECT COUNT(*) FROM (SELECT 受注番号 FROM 受注 o JOIN 受注明細 m USING(受注番号) WHERE 状態='完了' GROUP BY 1 HAVING SUM(数量*単価)>300000)
  order_matters: false
  places: 0
  rows:
  - - 7
- id: tatami-15
  set: tatami
  language: en
  question: How much did we pay each craftsman in wages in 2025?
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: tatami-16
  set: tatami
  language: ja
  question: 定価より安くしてあげた分って、完了した仕事で合計いくらになる？
  sql: SELECT SUM(数量*(定価-単価)) FROM 受注 o JOIN 受注明細 m USING(受注番号) JOIN 品目表 p USING(品目コード) WHERE 状態='完了' AND 単価<定価
  order_matters: false
  places: 0
  rows:
  - - 359200
- id: tatami-17
  set: tatami
  language: ja
  question: 完了した注文の件数のうち、個人のお客さんは何パーセント？
  sql: SELECT 100.0*SUM(区分='個人')/COUNT(*) FROM 受注 o JOIN 得意先 c USING(得意先コード) WHERE 状態='完了'
  order_matters: false
  places: 1
  rows:
  - - 18.4
- id: tatami-18
  set: tatami
  language: en
  question: Which craftsman has done the most Ryukyu tatami mats on finished jobs?
  sql: SELECT 担当職人 FROM 受注 o JOIN 受注明細 m USING(受注番号) JOIN 品目表 p USING(品目コード) WHERE 状態='完了' AND 品名='琉球畳' GROUP BY 1 ORDER BY SUM(数量) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - - 三宅
- id: tatami-19
  set: tatami
  language: ja
  question: 三宅さんが2026年に納めた仕事の出張費、合計いくら？
  sql: SELECT SUM(出張費) FROM 受注 WHERE 担当職人='三宅' AND 納品日 LIKE '2026%'
  order_matters: false
  places: 0
  rows:
  - - 39000
- id: tatami-20
  set: tatami
  language: ja
  question: 2025年には注文があったのに、2026年は1件も注文が来てない得意先を教えて。取り消しになった注文も1件と数えて
  sql: SELECT 得意先名 FROM 受注 o JOIN 得意先 c USING(得意先コード) GROUP BY 1 HAVING SUM(受注日 LIKE '2025%')>0 AND SUM(受注日 LIKE '2026%')=0
  order_matters: false
  places: 0
  rows:
  - - 今村 勝
  - - 園田 博
  - - 坂口 洋子
  - - 川端 茂
  - - 平松 隆
  - - 星野 和子
  - - 江藤 誠
  - - 浅野 茂
  - - 白石 節子
  - - 西岡 誠
