# Model-written and model-labelled without sight of the code, on invented data. Scored once, then used for tuning.
- id: cleaning-01
  set: cleaning
  language: ja
  question: 特急の受付って全部で何件あった？
  sql: SELECT count(*) FROM 受付台帳 WHERE 仕上区分='特急'
  order_matters: false
  places: 0
  rows:
  - [57]
- id: cleaning-02
  set: cleaning
  language: ja
  question: お店ごとの売上、値引きを引いたあとの額で出して
  sql: SELECT 受付店,sum(値引前金額-値引額) FROM 受付台帳 GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [団地店, 167450]
  - [本店, 275640]
  - [駅前店, 146770]
- id: cleaning-03
  set: cleaning
  language: ja
  question: ワイシャツ、2025年12月は何枚預かった？
  sql: SELECT sum(点数) FROM 受付台帳 JOIN 品目表 USING(品目CD) WHERE 品名='ワイシャツ' AND 受付日 BETWEEN '2025-12-01' AND '2025-12-31'
  order_matters: false
  places: 0
  rows:
  - [89]
- id: cleaning-04
  set: cleaning
  language: ja
  question: 2025年中に受け付けた分で、お客さんがまだ取りに来てないのがあるよね。伝票番号を教えて
  sql: SELECT 伝票No FROM 受付台帳 WHERE year(受付日)=2025 AND お渡し日 IS NULL
  order_matters: false
  places: 0
  rows:
  - [5005]
  - [5010]
  - [5035]
  - [5050]
  - [5052]
  - [5064]
  - [5078]
  - [5100]
  - [5104]
  - [5118]
  - [5136]
  - [5138]
  - [5163]
- id: cleaning-05
  set: cleaning
  language: ja
  question: 仕上がりが予定より遅れた件数 店別
  sql: SELECT 受付店,count(*) FROM 受付台帳 WHERE 仕上日>仕上予定日 GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [団地店, 15]
  - [本店, 22]
  - [駅前店, 11]
- id: cleaning-06
  set: cleaning
  language: ja
  question: お礼状を出したいので、値引き後の利用額が多いお客さん上位3人の名前を、多い順にお願いします
  sql: SELECT 氏名 FROM 受付台帳 JOIN 会員名簿 USING(会員番号) GROUP BY 氏名 ORDER BY sum(値引前金額-値引額) DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - [小暮 修平]
  - [須永 誠司]
  - [日比野 里美]
- {id: cleaning-07, set: cleaning, language: ja, question: アイロンがけを一番たくさんこなしたスタッフは誰？, sql: null, order_matters: false, places: 0, rows: null}
- id: cleaning-08
  set: cleaning
  language: ja
  question: カードかQRで払われた伝票は、件数でいうと全体の何％？
  sql: SELECT 100.0*count(*) FILTER(支払方法 IN('カード','QR決済'))/count(*) FROM 受付台帳
  order_matters: false
  places: 1
  rows:
  - [49.6]
- id: cleaning-09
  set: cleaning
  language: ja
  question: 伝票が12件以上ある常連さんの名前
  sql: SELECT 氏名 FROM 受付台帳 JOIN 会員名簿 USING(会員番号) GROUP BY 1 HAVING count(*)>=12
  order_matters: false
  places: 0
  rows:
  - [永峰 和樹]
  - [寺西 和樹]
  - [須永 誠司]
  - [小暮 修平]
  - [高梨 修平]
  - [日比野 里美]
  - [笹本 誠司]
  - [星川 奈緒]
  - [園部 浩介]
  - [沼尾 達也]
- id: cleaning-10
  set: cleaning
  language: ja
  question: 入会したのに一度も出してくれてない人って誰？
  sql: SELECT 氏名 FROM 会員名簿 WHERE 会員番号 NOT IN(SELECT 会員番号 FROM 受付台帳)
  order_matters: false
  places: 0
  rows:
  - [宇野 誠司]
  - [宗像 浩介]
  - [矢吹 和樹]
  - [湯川 修平]
  - [横溝 誠司]
  - [若槻 由佳]
- id: cleaning-11
  set: cleaning
  language: ja
  question: 外注に回す品物は合計何点受けてる？
  sql: SELECT sum(点数) FROM 受付台帳 JOIN 品目表 USING(品目CD) WHERE 作業先='外注'
  order_matters: false
  places: 0
  rows:
  - [35]
- id: cleaning-12
  set: cleaning
  language: ja
  question: クレームで返したお金、受け付けた店ごとにいくらになってる？
  sql: SELECT 受付店,sum(返金額) FROM 苦情記録 JOIN 受付台帳 USING(伝票No) GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [団地店, 2910]
  - [本店, 5940]
  - [駅前店, 2160]
- id: cleaning-13
  set: cleaning
  language: ja
  question: 受付から仕上がりまで平均何日かかってるか、通常と特急で比べたい
  sql: SELECT 仕上区分,avg(仕上日-受付日) FROM 受付台帳 GROUP BY 1
  order_matters: false
  places: 1
  rows:
  - [通常, 4.8]
  - [特急, 1.1]
- id: cleaning-14
  set: cleaning
  language: ja
  question: ゴールド会員か桜台に住んでる人で、DMを送っていい人は何人いますか
  sql: SELECT count(*) FROM 会員名簿 WHERE (会員ランク='ゴールド' OR 地区='桜台') AND DM送付='可'
  order_matters: false
  places: 0
  rows:
  - [4]
- id: cleaning-15
  set: cleaning
  language: ja
  question: 駅前店の値引き後の売上を、受付した月ごとに見せて
  sql: SELECT strftime(受付日,'%Y-%m'),sum(値引前金額-値引額) FROM 受付台帳 WHERE 受付店='駅前店' GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [2025-09, 15350]
  - [2025-10, 27200]
  - [2025-11, 20700]
  - [2025-12, 32490]
  - [2026-01, 12440]
  - [2026-02, 33910]
  - [2026-03, 4680]
- id: cleaning-16
  set: cleaning
  language: ja
  question: コートって1着いくらだっけ
  sql: SELECT "単価（円）" FROM 品目表 WHERE 品名='コート'
  order_matters: false
  places: 0
  rows:
  - [1850]
- id: cleaning-17
  set: cleaning
  language: ja
  question: クレームの返金が合計で一番かさんでる品物は何？
  sql: SELECT 品名 FROM 受付台帳 JOIN 品目表 USING(品目CD) JOIN 苦情記録 USING(伝票No) GROUP BY 品名 ORDER BY sum(返金額) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [ワイシャツ]
- {id: cleaning-18, set: cleaning, language: ja, question: 洗剤や光熱費を引いたら、2026年1月の利益はいくら残った？, sql: null, order_matters: false, places: 0, rows: null}
- id: cleaning-19
  set: cleaning
  language: ja
  question: 値引き前で累計6万円を超えてる品物はどれ？品名だけでいいです
  sql: SELECT 品名 FROM 受付台帳 JOIN 品目表 USING(品目CD) GROUP BY 1 HAVING sum(値引前金額)>60000
  order_matters: false
  places: 0
  rows:
  - [ワイシャツ]
  - [羽毛布団]
  - [ジャケット]
  - [コート]
  - [ズボン]
- id: cleaning-20
  set: cleaning
  language: ja
  question: 仕上がってから引き取りまで7日以上かかった伝票、何件？まだ渡してないのは除いて
  sql: SELECT count(*) FROM 受付台帳 WHERE お渡し日-仕上日>=7
  order_matters: false
  places: 0
  rows:
  - [58]
- id: marina-01
  set: marina
  language: en
  question: how many arrivals did we have in August 2025?
  sql: SELECT count(*) FROM "Visitor Stays" WHERE Arrived BETWEEN '2025-08-01' AND '2025-08-31'
  order_matters: false
  places: 0
  rows:
  - [32]
- id: marina-02
  set: marina
  language: en
  question: How much are we still owed on visitors' stays, all told?
  sql: SELECT sum((Departed-Arrived)*"Rate per Night (£)"-"Paid So Far (£)") FROM "Visitor Stays"
  order_matters: false
  places: 2
  rows:
  - [1175.0]
- id: marina-03
  set: marina
  language: en
  question: nights sold per pontoon
  sql: SELECT Pontoon,sum((Departed-Arrived)) FROM "Visitor Stays" JOIN Berths USING(Berth) GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [North, 379]
  - [East, 233]
  - [South, 122]
- id: marina-04
  set: marina
  language: en
  question: Which three boats have spent the most nights with us? Just names, most first.
  sql: SELECT "Boat Name" FROM "Visitor Stays" JOIN Boats USING("Boat ID") GROUP BY "Boat Name" ORDER BY sum((Departed-Arrived)) DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - [Sandpiper]
  - [Old Ginger]
  - [Whimbrel]
- id: marina-05
  set: marina
  language: en
  question: What did we take at the pump in 2025, diesel vs petrol?
  sql: SELECT Fuel,sum(Litres*"Price/Litre (£)") FROM "Fuel Dock" WHERE year("Date")=2025 GROUP BY 1
  order_matters: false
  places: 2
  rows:
  - [Diesel, 8927.4]
  - [Petrol, 1746.37]
- {id: marina-06, set: marina, language: en, question: 'How much diesel is left in our storage tank?', sql: null, order_matters: false, places: 0, rows: null}
- id: marina-07
  set: marina
  language: en
  question: I'd like to send a thank-you card to the regulars. Which owners have stayed 10 times or more?
  sql: SELECT Owner FROM "Visitor Stays" JOIN Boats USING("Boat ID") GROUP BY 1 HAVING count(*)>=10
  order_matters: false
  places: 0
  rows:
  - [Anna Corwen]
  - [Meg Rudkin]
  - [Anna Quill]
  - [Meg Fenwright]
  - [Idris Hollis]
  - [Owen Kelsall]
  - [Meg Wickens]
  - [Ruth Jessop]
  - [Tom Merriden]
- id: marina-08
  set: marina
  language: en
  question: any boats on our list that have never actually stayed? names pls
  sql: SELECT "Boat Name" FROM Boats WHERE "Boat ID" NOT IN(SELECT "Boat ID" FROM "Visitor Stays")
  order_matters: false
  places: 0
  rows:
  - [Tin Kettle]
  - [Gannet]
  - [Foxglove]
- id: marina-09
  set: marina
  language: en
  question: How many stays were by boats that are either catamarans or over 14 metres?
  sql: SELECT count(*) FROM "Visitor Stays" JOIN Boats USING("Boat ID") WHERE Type='Catamaran' OR "Length (m)">14
  order_matters: false
  places: 0
  rows:
  - [34]
- id: marina-10
  set: marina
  language: en
  question: average number of nights people stop for, by kind of boat
  sql: SELECT Type,avg((Departed-Arrived)) FROM "Visitor Stays" JOIN Boats USING("Boat ID") GROUP BY 1
  order_matters: false
  places: 1
  rows:
  - [Yacht, 2.9]
  - [Motor cruiser, 4.0]
  - [Catamaran, 3.5]
- id: marina-11
  set: marina
  language: en
  question: What percentage of bookings came in online through the site?
  sql: SELECT 100.0*count(*) FILTER("Booked Via"='Website')/count(*) FROM "Visitor Stays"
  order_matters: false
  places: 1
  rows:
  - [42.9]
- id: marina-12
  set: marina
  language: en
  question: Whose boat is Samphire?
  sql: SELECT Owner FROM Boats WHERE "Boat Name"='Samphire'
  order_matters: false
  places: 0
  rows:
  - [Tom Pellow]
- id: marina-13
  set: marina
  language: en
  question: Chasing debts today - which boats owe us more than £150 in total for their stays, and how much each? By boat name.
  sql: SELECT "Boat Name",sum((Departed-Arrived)*"Rate per Night (£)"-"Paid So Far (£)") FROM "Visitor Stays" JOIN Boats USING("Boat ID") GROUP BY 1 HAVING sum((Departed-Arrived)*"Rate per Night (£)"-"Paid So Far (£)")>150
  order_matters: false
  places: 2
  rows:
  - [Old Ginger, 338.0]
  - [Northern Lark, 220.0]
- id: marina-14
  set: marina
  language: en
  question: Who's sold the most fuel in money terms?
  sql: SELECT "Served By" FROM "Fuel Dock" GROUP BY "Served By" ORDER BY sum(Litres*"Price/Litre (£)") DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [Kit]
- id: marina-15
  set: marina
  language: en
  question: Berthing charges for 2026 month by month please, paid or not, going by the day they came in
  sql: SELECT strftime(Arrived,'%Y-%m'),sum((Departed-Arrived)*"Rate per Night (£)") FROM "Visitor Stays" WHERE year(Arrived)=2026 GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 2
  rows:
  - [2026-01, 1145.0]
  - [2026-02, 1222.0]
  - [2026-03, 1244.0]
  - [2026-04, 953.0]
  - [2026-05, 657.0]
- id: marina-16
  set: marina
  language: en
  question: total litres bought by club members
  sql: SELECT sum(Litres) FROM "Fuel Dock" JOIN Boats USING("Boat ID") WHERE "Club Member?"='Y'
  order_matters: false
  places: 0
  rows:
  - [3152]
- id: marina-17
  set: marina
  language: en
  question: Got a 12m boat wanting electric hook-up. Never mind who is in at the moment, which berths would suit?
  sql: SELECT Berth FROM Berths WHERE "Max Length (m)">=12 AND "Shore Power"='Yes'
  order_matters: false
  places: 0
  rows:
  - [N1]
  - [N2]
  - [N3]
  - [N5]
  - [E1]
  - [E2]
  - [E3]
  - [E5]
- {id: marina-18, set: marina, language: en, question: 'Which boats'' insurance runs out before July 2026?', sql: null, order_matters: false, places: 0, rows: null}
- id: marina-19
  set: marina
  language: en
  question: How many different boats have stopped for a week or longer in one go?
  sql: SELECT count(DISTINCT "Boat ID") FROM "Visitor Stays" WHERE (Departed-Arrived)>=7
  order_matters: false
  places: 0
  rows:
  - [18]
- id: marina-20
  set: marina
  language: en
  question: of the stays booked by phone or email, how many have had nothing paid on them at all
  sql: SELECT count(*) FROM "Visitor Stays" WHERE "Booked Via" IN('Phone','Email') AND "Paid So Far (£)"=0
  order_matters: false
  places: 0
  rows:
  - [2]
- id: translation-01
  set: translation
  language: en
  question: how many jobs are we still working on?
  sql: SELECT count(*) FROM jobs WHERE status='in_progress'
  order_matters: false
  places: 0
  rows:
  - [4]
- id: translation-02
  set: translation
  language: ja
  question: 2026年1月に受注した案件、金額にすると合計いくら？
  sql: SELECT sum(word_cnt*price_per_word_jpy) FROM jobs WHERE order_dt BETWEEN '2026-01-01' AND '2026-01-31'
  order_matters: false
  places: 0
  rows:
  - [2387200]
- id: translation-03
  set: translation
  language: en
  question: Name our top 3 customers by total order value, biggest first
  sql: SELECT client_name FROM jobs JOIN clients USING(client_id) GROUP BY client_name ORDER BY sum(word_cnt*price_per_word_jpy) DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - [Mossgate Law]
  - [Bexmoor Legal]
  - [Glimmerock Studio]
- id: translation-04
  set: translation
  language: ja
  question: 納期を過ぎて納品したことが5回以上ある翻訳者は誰？
  sql: SELECT tr_name FROM jobs JOIN translators USING(tr_id) WHERE delivered_dt>due_dt GROUP BY 1 HAVING count(*)>=5
  order_matters: false
  places: 0
  rows:
  - [Aya Kurobane]
  - [Ben Thistlewood]
  - [Fumio Sakagane]
  - [Elise Montravel]
- id: translation-05
  set: translation
  language: en
  question: What's left after translator costs for each language pair? In yen, all jobs.
  sql: SELECT lang_pair,sum(word_cnt*(price_per_word_jpy-cost_per_word_jpy)) FROM jobs JOIN translators USING(tr_id) GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [JA>EN, 3766690]
  - [EN>ZH, 884180]
  - [EN>JA, 3729700]
  - [EN>FR, 1599860]
  - [EN>DE, 435740]
- id: translation-06
  set: translation
  language: ja
  question: 請求済みでまだ入金されてない金額を、取引先の名前ごとに出してください
  sql: SELECT client_name,sum(word_cnt*price_per_word_jpy) FROM jobs JOIN clients USING(client_id) WHERE status='invoiced' GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [Dunlark Pharma, 40250]
  - [Arvenna Labs, 323780]
  - [Glimmerock Studio, 186000]
  - [Hartwain Partners, 310740]
  - [Junipex Tools, 14040]
  - [Kestrow Tours, 183980]
  - [Fornby Robotics, 64200]
  - [Mossgate Law, 438990]
  - [Lumbry Motors, 342480]
  - [Elmspire Travel, 320600]
  - [Ivorel Medical, 303470]
  - [Bexmoor Legal, 160760]
- {id: translation-07, set: translation, language: en, question: 'What share of the quotes we sent out got turned down?', sql: null, order_matters: false, places: 0, rows: null}
- id: translation-08
  set: translation
  language: ja
  question: 急ぎの案件か、8000ワードを超える案件、どちらかに当てはまるのは何件ある？
  sql: SELECT count(*) FROM jobs WHERE rush_flg=1 OR word_cnt>8000
  order_matters: false
  places: 0
  rows:
  - [54]
- id: translation-09
  set: translation
  language: en
  question: Anyone whose feedback scores average under 4? Translator names are enough.
  sql: SELECT tr_name FROM jobs JOIN translators USING(tr_id) GROUP BY 1 HAVING avg(client_rating)<4
  order_matters: false
  places: 0
  rows:
  - [Iris Pemberly]
  - [Elise Montravel]
  - [Greta Lindhorst]
- id: translation-10
  set: translation
  language: ja
  question: フリーランスの翻訳者って何人いたっけ
  sql: SELECT count(*) FROM translators WHERE contract='freelance'
  order_matters: false
  places: 0
  rows:
  - [7]
- id: translation-11
  set: translation
  language: en
  question: total words ordered by medical or legal clients in 2025, one figure
  sql: SELECT sum(word_cnt) FROM jobs JOIN clients USING(client_id) WHERE sector IN('medical','legal') AND year(order_dt)=2025
  order_matters: false
  places: 0
  rows:
  - [254780]
- id: translation-12
  set: translation
  language: ja
  question: 営業担当ごとの受注額を教えて
  sql: SELECT acct_mgr,sum(word_cnt*price_per_word_jpy) FROM jobs JOIN clients USING(client_id) GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [Naomi, 8993260]
  - [Haruka, 5158020]
  - [Felix, 5831690]
- id: translation-13
  set: translation
  language: en
  question: Out of everything delivered, what percent went out on or before the deadline?
  sql: SELECT 100.0*count(*) FILTER(delivered_dt<=due_dt)/count(delivered_dt) FROM jobs
  order_matters: false
  places: 1
  rows:
  - [81.5]
- {id: translation-14, set: translation, language: ja, question: 翻訳者のうち、経験年数がいちばん長いのは誰ですか？, sql: null, order_matters: false, places: 0, rows: null}
- id: translation-15
  set: translation
  language: en
  question: is there a client on the books who's never sent us any work? who?
  sql: SELECT client_name FROM clients WHERE client_id NOT IN(SELECT client_id FROM jobs)
  order_matters: false
  places: 0
  rows:
  - [Nerrow Interactive]
- id: translation-16
  set: translation
  language: ja
  question: マニュアルの翻訳って、受注から納品まで平均で何日くらい？
  sql: SELECT avg(delivered_dt-order_dt) FROM jobs WHERE doc_type='manual'
  order_matters: false
  places: 1
  rows:
  - [6.3]
- id: translation-17
  set: translation
  language: en
  question: Doing the budget - what did the freelancers cost us altogether on jobs delivered in Q4 2025 (Oct-Dec)?
  sql: SELECT sum(word_cnt*cost_per_word_jpy) FROM jobs JOIN translators USING(tr_id) WHERE contract='freelance' AND delivered_dt BETWEEN '2025-10-01' AND '2025-12-31'
  order_matters: false
  places: 0
  rows:
  - [1619095]
- id: translation-18
  set: translation
  language: ja
  question: 日本以外のお客さんからの依頼件数、国別で
  sql: SELECT country,count(*) FROM jobs JOIN clients USING(client_id) WHERE country<>'Japan' GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [US, 89]
  - [Germany, 27]
- id: translation-19
  set: translation
  language: en
  question: which months did we take in more than 100,000 words of new orders
  sql: SELECT strftime(order_dt,'%Y-%m') FROM jobs GROUP BY 1 HAVING sum(word_cnt)>100000 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [2025-07]
  - [2025-08]
  - [2025-10]
  - [2026-01]
- id: translation-20
  set: translation
  language: ja
  question: 1件で一番金額が大きかった案件は、どこの会社からの依頼？
  sql: SELECT client_name FROM jobs JOIN clients USING(client_id) ORDER BY word_cnt*price_per_word_jpy DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [Lumbry Motors]
