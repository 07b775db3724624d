# Model-written and model-labelled without sight of the code, on invented data. Scored, and then used for tuning.
- id: bowling-01
  set: bowling
  language: ja
  question: 自分の球を持ってる会員さんって何人いる？
  sql: SELECT count(*) FROM 会員名簿 WHERE マイボール='有'
  order_matters: false
  places: 0
  rows:
  - - 9
- id: bowling-02
  set: bowling
  language: ja
  question: 8月のゲーム代、値引きしたあとで全部でいくらになった？
  sql: SELECT sum(延べゲーム数*"1ゲーム単価(円)"-値引額) FROM 受付記録 u JOIN 料金プラン p USING (プランCD) WHERE month(利用日)=8
  order_matters: false
  places: 0
  rows:
  - - 187100
- id: bowling-03
  set: bowling
  language: ja
  question: 七夕杯の3ゲームトータル、上から3人の名前を順番に教えて
  sql: SELECT 氏名 FROM 大会成績 t JOIN 会員名簿 m USING (会員No) WHERE 大会名='七夕杯' ORDER BY ("1G"+"2G"+"3G") DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - - 矢島 早苗
  - - 石黒 誠司
  - - 塩谷 誠司
- id: bowling-04
  set: bowling
  language: ja
  question: 受付の記録で11回以上来てくれてる常連さん、名前出して
  sql: SELECT 氏名 FROM 受付記録 u JOIN 会員名簿 m USING (会員No) GROUP BY 氏名 HAVING count(*)>=11
  order_matters: false
  places: 0
  rows:
  - - 戸塚 由紀子
  - - 桐山 和夫
  - - 武藤 由紀子
- id: bowling-05
  set: bowling
  language: ja
  question: QRか交通系で払ったお会計は何件あった？
  sql: SELECT count(*) FROM 受付記録 WHERE 支払方法 IN ('QR決済','交通系IC')
  order_matters: false
  places: 0
  rows:
  - - 115
- id: bowling-06
  set: bowling
  language: ja
  question: 会員なのに受付の記録が一回もない人って誰？
  sql: SELECT 氏名 FROM 会員名簿 m WHERE NOT EXISTS (SELECT 1 FROM 受付記録 u WHERE u.会員No=m.会員No)
  order_matters: false
  places: 0
  rows:
  - - 津久井 和夫
  - - 瀬戸口 俊介
  - - 駒井 早苗
  - - 高梨 彩乃
- id: bowling-07
  set: bowling
  language: ja
  question: 貸し靴でいちばんよく出るサイズは何センチ？
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: bowling-08
  set: bowling
  language: ja
  question: お客さんの延べ人数、月ごとに出してもらえる？
  sql: SELECT strftime(利用日,'%Y-%m'), sum(人数) FROM 受付記録 GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - 2025-04
    - 151
  - - 2025-05
    - 169
  - - 2025-06
    - 201
  - - 2025-07
    - 192
  - - 2025-08
    - 156
  - - 2025-09
    - 186
- id: bowling-09
  set: bowling
  language: ja
  question: 来たお客さんのうちシューズを借りた人って何パーセントくらい？
  sql: SELECT 100.0*sum(貸靴数)/sum(人数) FROM 受付記録
  order_matters: false
  places: 1
  rows:
  - - 49.47867298578199
- id: bowling-10
  set: bowling
  language: ja
  question: 秋季選手権で1ゲームでも200以上打った人の名前ちょうだい
  sql: SELECT 氏名 FROM 大会成績 t JOIN 会員名簿 m USING (会員No) WHERE 大会名='秋季選手権' AND ("1G">=200 OR "2G">=200 OR "3G">=200)
  order_matters: false
  places: 0
  rows:
  - - 塩谷 誠司
  - - 大貫 達郎
  - - 小暮 千尋
  - - 星川 俊介
  - - 真壁 颯太
  - - 矢島 早苗
- id: bowling-11
  set: bowling
  language: ja
  question: 投げられたゲーム数がいちばん多いのは何番レーン？
  sql: SELECT レーン FROM 受付記録 GROUP BY 1 ORDER BY sum(延べゲーム数) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - - 13
- id: bowling-12
  set: bowling
  language: ja
  question: 学生とジュニアの会員さんの受付、7月は合わせて何件だった？
  sql: SELECT count(*) FROM 受付記録 u JOIN 会員名簿 m USING (会員No) WHERE 会員区分 IN ('学生','ジュニア') AND month(利用日)=7
  order_matters: false
  places: 0
  rows:
  - - 8
- id: bowling-13
  set: bowling
  language: ja
  question: 4つの大会ぜんぶに出た皆勤の人はだれ？
  sql: SELECT 氏名 FROM 大会成績 t JOIN 会員名簿 m USING (会員No) GROUP BY 1 HAVING count(DISTINCT 大会名)=4
  order_matters: false
  places: 0
  rows:
  - - 千種 達郎
  - - 小暮 千尋
  - - 森脇 拓海
  - - 目黒 真帆
  - - 矢島 早苗
- id: bowling-14
  set: bowling
  language: ja
  question: プランごとに、おまけした金額の合計が知りたい
  sql: SELECT プラン名, sum(値引額) FROM 受付記録 u JOIN 料金プラン p USING (プランCD) GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - ナイト
    - 7400
  - - 団体
    - 1900
  - - 早朝割
    - 4900
  - - 練習会
    - 4800
  - - 通常
    - 15600
- id: bowling-15
  set: bowling
  language: ja
  question: 6月にかかったバイト代っていくら？
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: bowling-16
  set: bowling
  language: ja
  question: 土日の受付って全部で何組あった？
  sql: SELECT count(*) FROM 受付記録 WHERE dayofweek(利用日) IN (0,6)
  order_matters: false
  places: 0
  rows:
  - - 111
- id: bowling-17
  set: bowling
  language: en
  question: Which neighbourhood do most of our members live in?
  sql: SELECT 居住地区 FROM 会員名簿 GROUP BY 1 ORDER BY count(*) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - - 桜台
- id: bowling-18
  set: bowling
  language: en
  question: what's the average single-game score at each tournament?
  sql: SELECT 大会名, avg(("1G"+"2G"+"3G")/3.0) FROM 大会成績 GROUP BY 1
  order_matters: false
  places: 1
  rows:
  - - 七夕杯
    - 171.4901960784314
  - - 新緑カップ
    - 174.31481481481484
  - - 春季オープン
    - 170.61111111111111
  - - 秋季選手権
    - 172.83333333333331
- id: bowling-19
  set: bowling
  language: en
  question: How many games were bowled on the early-morning deal in total?
  sql: SELECT sum(延べゲーム数) FROM 受付記録 u JOIN 料金プラン p USING (プランCD) WHERE プラン名='早朝割'
  order_matters: false
  places: 0
  rows:
  - - 426
- id: bowling-20
  set: bowling
  language: en
  question: how many check-ins in September were non-members?
  sql: SELECT count(*) FROM 受付記録 WHERE 会員No IS NULL AND month(利用日)=9
  order_matters: false
  places: 0
  rows:
  - - 21
- id: cowork-01
  set: cowork
  language: en
  question: how many people are still with us as members?
  sql: SELECT count(*) FROM members WHERE Status='Active'
  order_matters: false
  places: 0
  rows:
  - - 36
- id: cowork-02
  set: cowork
  language: en
  question: How much are we still owed altogether?
  sql: SELECT sum("Amount ($)"-"Received ($)") FROM invoices
  order_matters: false
  places: 2
  rows:
  - - 3310.5
- id: cowork-03
  set: cowork
  language: en
  question: What do our current members add up to in plan fees per month?
  sql: SELECT sum("Monthly Fee ($)") FROM members m JOIN plans p USING ("Plan Code") WHERE Status='Active'
  order_matters: false
  places: 2
  rows:
  - - 8175
- id: cowork-04
  set: cowork
  language: en
  question: for meetings that actually went ahead, how much did each room earn?
  sql: SELECT Room, sum(Hrs*"Hourly Rate ($)") FROM room_bookings WHERE Outcome='Completed' GROUP BY 1
  order_matters: false
  places: 2
  rows:
  - - Atrium
    - 3352.5
  - - Birch
    - 1400.0
  - - Cedar
    - 3025.0
  - - Loft
    - 2397.5
  - - Studio
    - 2250.0
- id: cowork-05
  set: cowork
  language: en
  question: Who's booked a room and just not turned up more than once? names pls
  sql: SELECT "Full Name" FROM room_bookings b JOIN members m USING ("Member ID") WHERE Outcome='No-show' GROUP BY 1 HAVING count(*)>1
  order_matters: false
  places: 0
  rows:
  - - Lucia Oakhurst
  - - Maren Kestrell
  - - Priya Cranmoor
  - - Priya Elvaston
- id: cowork-06
  set: cowork
  language: en
  question: How many March room reservations fell through, either called off or nobody came?
  sql: SELECT count(*) FROM room_bookings WHERE month(Date)=3 AND Outcome IN ('Cancelled','No-show')
  order_matters: false
  places: 0
  rows:
  - - 12
- id: cowork-07
  set: cowork
  language: en
  question: which day of the week do we get the most people badging in at the front door?
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: cowork-08
  set: cowork
  language: en
  question: Which current members have never made a room booking?
  sql: SELECT "Full Name" FROM members WHERE Status='Active' AND "Member ID" NOT IN (SELECT "Member ID" FROM room_bookings)
  order_matters: false
  places: 0
  rows:
  - - Felix Quarrie
  - - Hana Wexcombe
  - - Imani Underhay
  - - Noor Varnell
- id: cowork-09
  set: cowork
  language: en
  question: give me what we billed, month by month
  sql: SELECT strftime(Issued,'%Y-%m'), sum("Amount ($)") FROM invoices GROUP BY 1
  order_matters: false
  places: 2
  rows:
  - - 2025-01
    - 9167.5
  - - 2025-02
    - 10033.5
  - - 2025-03
    - 10291.0
  - - 2025-04
    - 10258.5
  - - 2025-05
    - 8799.0
  - - 2025-06
    - 8512.0
- id: cowork-10
  set: cowork
  language: en
  question: Of the bills that have been paid off, how many were paid late?
  sql: SELECT count(*) FROM invoices WHERE "Settled On">Due
  order_matters: false
  places: 0
  rows:
  - - 26
- id: cowork-11
  set: cowork
  language: en
  question: Name the three firms we have billed the most, biggest first
  sql: SELECT Company FROM invoices i JOIN members m USING ("Member ID") GROUP BY 1 ORDER BY sum("Amount ($)") DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - - Orrowmint Legal
  - - Vellumark Media
  - - Quillfern Labs
- id: cowork-12
  set: cowork
  language: en
  question: what percent of everyone who ever signed up has since quit?
  sql: SELECT 100.0*count(*) FILTER (Status='Cancelled')/count(*) FROM members
  order_matters: false
  places: 1
  rows:
  - - 18.181818181818183
- id: cowork-13
  set: cowork
  language: en
  question: Who owes us more than $300 in total, and how much each?
  sql: SELECT "Full Name", sum("Amount ($)"-"Received ($)") FROM invoices i JOIN members m USING ("Member ID") GROUP BY 1 HAVING sum("Amount ($)"-"Received ($)")>300
  order_matters: false
  places: 2
  rows:
  - - Dario Mossop
    - 365.0
  - - Dario Pellam
    - 685.5
  - - Odette Norcott
    - 820.0
- id: cowork-14
  set: cowork
  language: en
  question: how many of our 2024 sign-ups found us through Instagram or a referral?
  sql: SELECT count(*) FROM members WHERE year(Joined)=2024 AND "Lead Source" IN ('Instagram','Referral')
  order_matters: false
  places: 0
  rows:
  - - 12
- id: cowork-15
  set: cowork
  language: en
  question: On average, how many days after we send a bill does it get paid in full? Ignore the ones still open.
  sql: SELECT avg(date_diff('day',Issued,"Settled On")) FROM invoices WHERE "Settled On" IS NOT NULL
  order_matters: false
  places: 1
  rows:
  - - 9.778761061946902
- id: cowork-16
  set: cowork
  language: en
  question: Which of our current members has been here the longest?
  sql: SELECT "Full Name" FROM members WHERE Status='Active' ORDER BY Joined ASC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - - Elsa Dovecote
- id: cowork-17
  set: cowork
  language: en
  question: What was our profit in Q2 after rent and utilities?
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: cowork-18
  set: cowork
  language: en
  question: How many different people on the hot desk plan have booked the Loft, whether or not they ended up using it?
  sql: SELECT count(DISTINCT "Member ID") FROM room_bookings b JOIN members m USING ("Member ID") JOIN plans p USING ("Plan Code") WHERE Plan='Hot Desk' AND Room='Loft'
  order_matters: false
  places: 0
  rows:
  - - 12
- id: cowork-19
  set: cowork
  language: en
  question: what's a dedicated desk cost for a full year?
  sql: SELECT 12*"Monthly Fee ($)" FROM plans WHERE Plan='Dedicated Desk'
  order_matters: false
  places: 2
  rows:
  - - 4380
- id: cowork-20
  set: cowork
  language: ja
  question: いま在籍中の会員、プラン名ごとに何人ずついる？
  sql: SELECT Plan, count(*) FROM members m JOIN plans p USING ("Plan Code") WHERE Status='Active' GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - Dedicated Desk
    - 5
  - - Flex
    - 12
  - - Hot Desk
    - 17
  - - Private Office
    - 2
- id: taxi-01
  set: taxi
  language: ja
  question: 7月の水揚げ、会社全体でいくらだった？
  sql: SELECT sum(現金売上+キャッシュレス売上) FROM 営業日報 WHERE month(乗務日)=7
  order_matters: false
  places: 0
  rows:
  - - 2624700
- id: taxi-02
  set: taxi
  language: ja
  question: 売上トータルが多い運転手さんベスト3、名前を上から順に
  sql: SELECT 乗務員名 FROM 営業日報 n JOIN 乗務員 v USING (乗務員CD) GROUP BY 1 ORDER BY sum(現金売上+キャッシュレス売上) DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - - 小暮 彩乃
  - - 日比 彩乃
  - - 森脇 達郎
- id: taxi-03
  set: taxi
  language: ja
  question: 走った距離のうちお客さんを乗せてた割合、営業所ごとに何％？
  sql: SELECT 営業所, 100.0*sum(実車km)/sum(走行km) FROM 営業日報 n JOIN 乗務員 v USING (乗務員CD) GROUP BY 1
  order_matters: false
  places: 1
  rows:
  - - 北山
    - 47.85695099957791
  - - 本社
    - 47.69611646897979
  - - 駅南
    - 46.16592058601244
- id: taxi-04
  set: taxi
  language: ja
  question: 嘱託かパートのドライバーって何人いたっけ
  sql: SELECT count(*) FROM 乗務員 WHERE 雇用形態 IN ('嘱託','パート')
  order_matters: false
  places: 0
  rows:
  - - 8
- id: taxi-05
  set: taxi
  language: ja
  question: 整備にかかったお金が合計20万を超えてるのは何号車？
  sql: SELECT 号車 FROM 整備記録 GROUP BY 1 HAVING sum(部品代+工賃)>200000
  order_matters: false
  places: 0
  rows:
  - - 112
- id: taxi-06
  set: taxi
  language: ja
  question: 2025年のうちに車検が切れる車はどれ？
  sql: SELECT 号車 FROM 車両台帳 WHERE year(車検満了日)=2025
  order_matters: false
  places: 0
  rows:
  - - 101
  - - 104
  - - 110
  - - 111
- id: taxi-07
  set: taxi
  language: ja
  question: 空港行きのお客さん、8月は何件あった？
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: taxi-08
  set: taxi
  language: ja
  question: 夜のシフトに14回以上入ってる人の名前を教えて
  sql: SELECT 乗務員名 FROM 営業日報 n JOIN 乗務員 v USING (乗務員CD) WHERE 勤務区分='夜勤' GROUP BY 1 HAVING count(*)>=14
  order_matters: false
  places: 0
  rows:
  - - 小暮 彩乃
  - - 日比 彩乃
  - - 森脇 達郎
  - - 門脇 彩乃
- id: taxi-09
  set: taxi
  language: ja
  question: 空車で走った距離って9月は合計何キロ？
  sql: SELECT sum(走行km-実車km) FROM 営業日報 WHERE month(乗務日)=9
  order_matters: false
  places: 0
  rows:
  - - 6622
- id: taxi-10
  set: taxi
  language: ja
  question: 昼と夜それぞれ、1乗務あたりの売上は平均いくら？
  sql: SELECT 勤務区分, avg(現金売上+キャッシュレス売上) FROM 営業日報 GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - - 夜勤
    - 39967.22222222222
  - - 日勤
    - 40030.63583815029
- id: taxi-11
  set: taxi
  language: ja
  question: オイルを一度も替えた記録がない車ってどれ？
  sql: SELECT 号車 FROM 車両台帳 WHERE 号車 NOT IN (SELECT 号車 FROM 整備記録 WHERE 作業内容='オイル交換')
  order_matters: false
  places: 0
  rows:
  - - 105
  - - 106
  - - 109
- id: taxi-12
  set: taxi
  language: ja
  question: 売上から燃料代を引いた残りがいちばん多かったのは何月？
  sql: SELECT strftime(乗務日,'%Y-%m') FROM 営業日報 GROUP BY 1 ORDER BY sum(現金売上+キャッシュレス売上-燃料代) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - - 2025-07
- id: taxi-13
  set: taxi
  language: ja
  question: 駅南でいちばん古株の運転手は誰？
  sql: SELECT 乗務員名 FROM 乗務員 WHERE 営業所='駅南' ORDER BY 入社年月日 ASC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - - 桐山 義明
- id: taxi-14
  set: taxi
  language: en
  question: What percentage of our takings came in as cash?
  sql: SELECT 100.0*sum(現金売上)/sum(現金売上+キャッシュレス売上) FROM 営業日報
  order_matters: false
  places: 1
  rows:
  - - 41.10868733798887
- id: taxi-15
  set: taxi
  language: en
  question: how much did we spend filling up the hybrids in June?
  sql: SELECT sum(燃料代) FROM 営業日報 n JOIN 車両台帳 c USING (号車) WHERE 燃料='ハイブリッド' AND month(乗務日)=6
  order_matters: false
  places: 0
  rows:
  - - 11080
- id: taxi-16
  set: taxi
  language: en
  question: total cost of breakdown repairs and bodywork together, parts and labour?
  sql: SELECT sum(部品代+工賃) FROM 整備記録 WHERE 作業内容 IN ('故障修理','板金')
  order_matters: false
  places: 0
  rows:
  - - 485400
- id: taxi-17
  set: taxi
  language: en
  question: Which driver gets the best star rating from passengers?
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: taxi-18
  set: taxi
  language: en
  question: How many shifts brought in more than 55,000 yen?
  sql: SELECT count(*) FROM 営業日報 WHERE 現金売上+キャッシュレス売上>55000
  order_matters: false
  places: 0
  rows:
  - - 50
- id: taxi-19
  set: taxi
  language: en
  question: Which cabs have been in the shop six times or more?
  sql: SELECT 号車 FROM 整備記録 GROUP BY 1 HAVING count(*)>=6
  order_matters: false
  places: 0
  rows:
  - - 102
  - - 107
  - - 112
  - - 114
- id: taxi-20
  set: taxi
  language: en
  question: how many cars do we have that are 2020 models or newer?
  sql: SELECT count(*) FROM 車両台帳 WHERE 年式>=2020
  order_matters: false
  places: 0
  rows:
  - - 3
