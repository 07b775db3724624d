# Model-written and model-labelled without sight of the code, on invented data. Used for tuning.
- id: 1
  set: onsen
  language: ja
  question: 8月って大人と子ども合わせて延べ何人来た？
  sql: SELECT sum(大人人数+小人人数) FROM 入館記録 WHERE month(来館日)=8
  order_matters: false
  places: 0
  rows:
  - [140]
- id: 2
  set: onsen
  language: ja
  question: お風呂代と飲み食いを合わせた売上、月ごとに出して
  sql: SELECT strftime(来館日,'%Y-%m'), sum("入館料計(円)"+"飲食代(円)") FROM 入館記録 GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [2025-04, 215160]
  - [2025-05, 239450]
  - [2025-06, 195260]
  - [2025-07, 183700]
  - [2025-08, 166880]
  - [2025-09, 181990]
- id: 3
  set: onsen
  language: ja
  question: ゴールドの会員さんって今何人いる？
  sql: SELECT count(*) FROM 会員名簿 WHERE 会員ランク='ゴールド'
  order_matters: false
  places: 0
  rows:
  - [11]
- id: 4
  set: onsen
  language: ja
  question: QRか交通系で払った受付は何件あった？
  sql: SELECT count(*) FROM 入館記録 WHERE 支払方法='QR決済' OR 支払方法='交通系IC'
  order_matters: false
  places: 0
  rows:
  - [131]
- id: 5
  set: onsen
  language: ja
  question: 12回以上入館してくれてる常連さんの名前を教えて
  sql: SELECT 氏名 FROM 入館記録 JOIN 会員名簿 USING (会員番号) GROUP BY 会員番号,氏名 HAVING count(*)>=12 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [永瀬 光]
  - [瀬川 操]
  - [篠崎 望]
  - [萩原 操]
  - [青柳 晶]
  - [高梨 千尋]
  - [黒沢 千尋]
- id: 6
  set: onsen
  language: ja
  question: 登録だけして一回も入館してない会員さんは誰？
  sql: SELECT 氏名 FROM 会員名簿 m WHERE NOT EXISTS (SELECT 1 FROM 入館記録 v WHERE v.会員番号=m.会員番号) ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [大槻 薫]
  - [岩瀬 泉]
  - [瀬川 泉]
  - [黒沢 忍]
- id: 7
  set: onsen
  language: ja
  question: マッサージとかの施術の売上、スタッフ別にいくら？キャンセル分は抜きで
  sql: SELECT 担当者, sum("料金(円)") FROM 施術予約 JOIN 施術メニュー USING (メニューCD) WHERE 状態='施術済' GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [久保田, 181600]
  - [宮内, 86200]
  - [川辺, 137800]
  - [森下, 183300]
  - [矢野, 138100]
- id: 8
  set: onsen
  language: ja
  question: 施術の予約って何パーセントがキャンセルになってる？
  sql: SELECT 100.0*count(*) FILTER (WHERE 状態='キャンセル')/count(*) FROM 施術予約
  order_matters: false
  places: 1
  rows:
  - [12.631579]
- {id: 9, set: onsen, language: ja, question: サウナ室の温度、7月は平均何度だった？, sql: null, order_matters: false, places: 0, rows: null}
- id: 10
  set: onsen
  language: ja
  question: 飲み食いに一番お金を使ってくれてる会員さんは誰？
  sql: SELECT 氏名 FROM 入館記録 JOIN 会員名簿 USING (会員番号) GROUP BY 会員番号,氏名 ORDER BY sum("飲食代(円)") DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [永瀬 光]
- id: 11
  set: onsen
  language: ja
  question: 1分あたりの値段が一番高い施術ってどれ？
  sql: SELECT メニュー名 FROM 施術メニュー ORDER BY "料金(円)"/"所要時間(分)" DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [あかすり]
- id: 12
  set: onsen
  language: ja
  question: 子連れで岩盤浴セットを使ったのは何組？
  sql: SELECT count(*) FROM 入館記録 WHERE 小人人数>0 AND コース='岩盤浴セット'
  order_matters: false
  places: 0
  rows:
  - [33]
- id: 13
  set: onsen
  language: ja
  question: DMを送りたいので、75歳以上か市外に住んでる会員さんの名前ください
  sql: SELECT 氏名 FROM 会員名簿 WHERE 年齢>=75 OR 居住地区='市外' ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [小峰 薫]
  - [松浦 晶]
  - [柳田 泉]
  - [永瀬 光]
  - [永瀬 泉]
  - [深町 真澄]
  - [笠原 光]
  - [笠原 忍]
  - [笠原 晶]
  - [若林 操]
  - [青柳 晶]
  - [高梨 薫]
  - [黒沢 忍]
- id: 14
  set: onsen
  language: ja
  question: 土日の飲食の売上って全部でいくら？
  sql: SELECT sum("飲食代(円)") FROM 入館記録 WHERE isodow(来館日)>=6
  order_matters: false
  places: 0
  rows:
  - [120710]
- id: 15
  set: onsen
  language: ja
  question: 会員さんが1回の来館で使う金額（入館料＋飲食）、ランクごとの平均は？
  sql: SELECT 会員ランク, avg("入館料計(円)"+"飲食代(円)") FROM 入館記録 JOIN 会員名簿 USING (会員番号) GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [ゴールド, 3250.666667]
  - [シルバー, 3170.470588]
  - [一般, 3001.623932]
- id: 16
  set: onsen
  language: ja
  question: 森下さんが6月に実際に施術した時間、合計で何分？
  sql: SELECT sum("所要時間(分)") FROM 施術予約 JOIN 施術メニュー USING (メニューCD) WHERE 担当者='森下' AND 状態='施術済' AND month(施術日)=6
  order_matters: false
  places: 0
  rows:
  - [255]
- id: 17
  set: onsen
  language: ja
  question: 施術を2回以上キャンセルしてる人って誰？
  sql: SELECT 氏名 FROM 施術予約 JOIN 会員名簿 USING (会員番号) WHERE 状態='キャンセル' GROUP BY 会員番号,氏名 HAVING count(*)>=2 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [松浦 光]
  - [永瀬 光]
  - [若林 千尋]
  - [萩原 操]
  - [青柳 晶]
- {id: 18, set: onsen, language: ja, question: 矢野さんの時給っていくらだっけ, sql: null, order_matters: false, places: 0, rows: null}
- id: 19
  set: onsen
  language: ja
  question: 入館料の売上が多いコースから順に、金額つきで並べて
  sql: SELECT コース, sum("入館料計(円)") FROM 入館記録 GROUP BY 1 ORDER BY 2 DESC
  order_matters: true
  places: 0
  rows:
  - [岩盤浴セット, 329600]
  - [入浴のみ, 318000]
  - [ナイト, 111700]
  - [朝風呂, 33350]
- id: 20
  set: onsen
  language: en
  question: What share of front desk check-ins were non-members, in percent?
  sql: SELECT 100.0*count(*) FILTER (WHERE 会員番号 IS NULL)/count(*) FROM 入館記録
  order_matters: false
  places: 1
  rows:
  - [27.105263]
- id: 21
  set: nursery
  language: en
  question: which plants have dropped below the point where we should restock?
  sql: SELECT "Plant Name" FROM Plants WHERE "Qty On Hand"<"Reorder Level" ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [Azalea]
  - [Hellebore]
  - [Marigold]
  - [Oakleaf Hydrangea]
  - [River Birch]
- id: 22
  set: nursery
  language: en
  question: what's everything we have in stock worth at what it cost us?
  sql: SELECT sum("Qty On Hand"*"Unit Cost") FROM Plants
  order_matters: false
  places: 2
  rows:
  - [32278.75]
- id: 23
  set: nursery
  language: en
  question: sales month by month after discounts please, paid or not
  sql: SELECT strftime("Sale Date",'%Y-%m'), sum(Qty*"Unit Price"*(1-"Discount %"/100.0)) FROM Sales GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [2025-03, 18515.1375]
  - [2025-04, 13896.95]
  - [2025-05, 15947.2375]
  - [2025-06, 10826.1]
  - [2025-07, 19055.925]
  - [2025-08, 20410.825]
- id: 24
  set: nursery
  language: en
  question: top 3 sellers by number of plants sold, best first, just the names
  sql: SELECT "Plant Name" FROM Sales JOIN Plants USING (SKU) GROUP BY 1 ORDER BY sum(Qty) DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - [Marigold]
  - [Redbud]
  - [Spearmint]
- id: 25
  set: nursery
  language: en
  question: how much are we still owed in total, once discounts are taken off?
  sql: SELECT sum(Qty*"Unit Price"*(1-"Discount %"/100.0)) FROM Sales WHERE CAST(Paid AS VARCHAR) IN ('No','false')
  order_matters: false
  places: 0
  rows:
  - [15473.175]
- id: 26
  set: nursery
  language: en
  question: got someone asking for shade or part shade plants under 20 bucks, what do we list?
  sql: SELECT "Plant Name" FROM Plants WHERE Light IN ('Shade','Part Shade') AND "List Price"<20 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [Blue Fescue]
  - [Blue Hosta]
  - [Catmint]
  - [Daylily]
  - [Foxglove]
  - [Marigold]
  - [Purple Coneflower]
  - [Zinnia]
- id: 27
  set: nursery
  language: en
  question: is there anything in the catalogue we haven't sold a single one of? names please
  sql: SELECT "Plant Name" FROM Plants WHERE SKU NOT IN (SELECT SKU FROM Sales) ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [Boxwood]
  - [Oakleaf Hydrangea]
  - [Petunia]
- id: 28
  set: nursery
  language: en
  question: of everything started in each growing area, what percent made it?
  sql: SELECT Location, 100.0*sum("No. Survived")/sum("No. Started") FROM Propagation GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 1
  rows:
  - [Cold Frame, 77.393939]
  - [North House, 80.753968]
  - [Polytunnel, 72.872873]
  - [South House, 77.02952]
- {id: 29, set: nursery, language: en, question: 'how much water did the polytunnel use in May?', sql: null, order_matters: false, places: 0, rows: null}
- id: 30
  set: nursery
  language: en
  question: who's bought more than 250 plants from us altogether?
  sql: SELECT "Customer Name" FROM Sales JOIN Customers USING ("Customer ID") GROUP BY 1 HAVING sum(Qty)>250 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [Bramblewick Yard Care]
  - [Mossgate Design]
  - [Quillhaven Estates]
  - [Stonefern Grounds]
  - [Tillery & Daughters]
- id: 31
  set: nursery
  language: en
  question: how many trees went out the door in April?
  sql: SELECT sum(Qty) FROM Sales JOIN Plants USING (SKU) WHERE Category='Tree' AND month("Sale Date")=4
  order_matters: false
  places: 0
  rows:
  - [95]
- id: 32
  set: nursery
  language: en
  question: which grower has lost the most young plants in total?
  sql: SELECT Grower FROM Propagation GROUP BY 1 ORDER BY sum("No. Started"-"No. Survived") DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [Hattie]
- id: 33
  set: nursery
  language: en
  question: what are we charging for a Japanese maple?
  sql: SELECT "List Price" FROM Plants WHERE "Plant Name"='Japanese Maple'
  order_matters: false
  places: 2
  rows:
  - [95.5]
- id: 34
  set: nursery
  language: en
  question: how much money did we give away in discounts to trade accounts?
  sql: SELECT sum(Qty*"Unit Price"*"Discount %"/100.0) FROM Sales JOIN Customers USING ("Customer ID") WHERE "Account Type"='Trade'
  order_matters: false
  places: 0
  rows:
  - [14760.325]
- id: 35
  set: nursery
  language: en
  question: how many orders did we deliver to people in Millbrook or Eastvale?
  sql: SELECT count(*) FROM Sales JOIN Customers USING ("Customer ID") WHERE Fulfilment='Delivery' AND Town IN ('Millbrook','Eastvale')
  order_matters: false
  places: 0
  rows:
  - [81]
- id: 36
  set: nursery
  language: en
  question: which plants are priced at more than two and a half times what they cost us?
  sql: SELECT "Plant Name" FROM Plants WHERE "List Price">2.5*"Unit Cost" ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [Azalea]
  - [Blue Hosta]
  - [Impatiens]
  - [Japanese Maple]
  - [Sweet Basil]
- {id: 37, set: nursery, language: en, question: 'which wholesaler do we get the boxwood from?', sql: null, order_matters: false, places: 0, rows: null}
- id: 38
  set: nursery
  language: en
  question: profit for each plant category? I mean sales after discount minus what the plants cost us
  sql: SELECT Category, sum(Qty*"Unit Price"*(1-"Discount %"/100.0)-Qty*"Unit Cost") FROM Sales JOIN Plants USING (SKU) GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [Annual, 1010.3375]
  - [Grass, 2134.335]
  - [Herb, 1348.115]
  - [Perennial, 4418.6475]
  - [Shrub, 5900.75]
  - [Tree, 26173.93]
- id: 39
  set: nursery
  language: en
  question: how many different customers have bought herbs from us?
  sql: SELECT count(DISTINCT "Customer ID") FROM Sales JOIN Plants USING (SKU) WHERE Category='Herb'
  order_matters: false
  places: 0
  rows:
  - [21]
- id: 40
  set: nursery
  language: ja
  question: 7月に一番たくさん株数を買ってくれたお客さんは誰？
  sql: SELECT "Customer Name" FROM Sales JOIN Customers USING ("Customer ID") WHERE month("Sale Date")=7 GROUP BY 1 ORDER BY sum(Qty) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [Tillery & Daughters]
- id: 41
  set: juku
  language: ja
  question: 中3の子って校舎ごとに何人いる？
  sql: SELECT 校舎, count(*) FROM 生徒名簿 WHERE 学年='中3' GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [北口校, 4]
  - [緑町校, 4]
  - [駅前校, 4]
- id: 42
  set: juku
  language: ja
  question: 9月の模試、3教科トータルの上位3人の名前を上から順に
  sql: SELECT 生徒氏名 FROM 模試結果 JOIN 生徒名簿 USING (生徒ID) WHERE month(実施日)=9 ORDER BY 英語+数学+国語 DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - [小峰 芽依]
  - [深町 陽斗]
  - [黒沢 紬]
- id: 43
  set: juku
  language: ja
  question: 全員分の月謝を合わせると、ひと月でいくら入ってくる？
  sql: SELECT sum(月謝) FROM 受講状況 JOIN 講座一覧 USING (講座コード)
  order_matters: false
  places: 0
  rows:
  - [1052700]
- id: 44
  set: juku
  language: ja
  question: 2回目の模試で英語か数学が40点を切った子、誰？
  sql: SELECT 生徒氏名 FROM 模試結果 JOIN 生徒名簿 USING (生徒ID) WHERE 模試回='第2回' AND (英語<40 OR 数学<40) ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [柳田 莉子]
  - [水谷 莉子]
  - [青柳 芽依]
  - [黒沢 颯太]
- id: 45
  set: juku
  language: ja
  question: もう満席になってる講座はどれ？
  sql: SELECT 講座名 FROM 受講状況 JOIN 講座一覧 USING (講座コード) GROUP BY 講座名,定員 HAVING count(*)>=定員 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [作文・小論文]
  - [数学発展]
  - [英検対策]
- id: 46
  set: juku
  language: ja
  question: 取ってる授業を全部合わせて、出席率が8割に届いてない生徒を教えて
  sql: SELECT 生徒氏名 FROM 受講状況 JOIN 生徒名簿 USING (生徒ID) GROUP BY 生徒ID,生徒氏名 HAVING sum(出席回数)*10<sum(授業回数)*8 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [松浦 湊]
  - [水谷 莉子]
  - [永瀬 颯太]
  - [深町 陽斗]
  - [黒沢 紬]
- id: 47
  set: juku
  language: ja
  question: 先生ごとの受け持ち人数は？同じ子は1人で数えて
  sql: SELECT 担当講師, count(DISTINCT 生徒ID) FROM 受講状況 JOIN 講座一覧 USING (講座コード) GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [戸田, 33]
  - [梶原, 23]
  - [江口, 11]
  - [沼田, 24]
  - [白石, 22]
- {id: 48, set: juku, language: ja, question: 去年の卒塾生で第一志望に受かったのは何人？, sql: null, order_matters: false, places: 0, rows: null}
- id: 49
  set: juku
  language: ja
  question: 5月の模試の数学、学校別の平均点出して
  sql: SELECT 在籍中学, avg(数学) FROM 模試結果 JOIN 生徒名簿 USING (生徒ID) WHERE month(実施日)=5 GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 1
  rows:
  - [みなと中, 59.166667]
  - [東丘中, 61.142857]
  - [若葉中, 68.3]
  - [青嶺中, 55.615385]
- id: 50
  set: juku
  language: ja
  question: 友達の紹介か、きょうだいが通ってたのがきっかけで入った子は全体の何％？
  sql: SELECT 100.0*count(*) FILTER (WHERE 入塾経路 IN ('友人紹介','兄弟在籍'))/count(*) FROM 生徒名簿
  order_matters: false
  places: 1
  rows:
  - [46.296296]
- id: 51
  set: juku
  language: ja
  question: 3回目の模試を受けてない子って誰だっけ
  sql: SELECT 生徒氏名 FROM 生徒名簿 WHERE 生徒ID NOT IN (SELECT 生徒ID FROM 模試結果 WHERE 模試回='第3回') ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [小峰 花音]
  - [笠原 莉子]
  - [笹本 湊]
  - [篠崎 律]
  - [青柳 芽依]
- id: 52
  set: juku
  language: ja
  question: 英検のクラスって月いくら？
  sql: SELECT 月謝 FROM 講座一覧 WHERE 講座名='英検対策'
  order_matters: false
  places: 0
  rows:
  - [6600]
- id: 53
  set: juku
  language: ja
  question: 月々の支払いが合計3万円を超えてる生徒と、その金額
  sql: SELECT 生徒氏名, sum(月謝) FROM 受講状況 JOIN 講座一覧 USING (講座コード) JOIN 生徒名簿 USING (生徒ID) GROUP BY 生徒ID,生徒氏名 HAVING sum(月謝)>30000 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [小峰 芽依, 31900]
  - [柳田 蒼, 37400]
  - [柳田 颯太, 32450]
  - [笹本 芽依, 30250]
  - [若林 颯太, 31900]
  - [黒沢 莉子, 34100]
- id: 54
  set: juku
  language: ja
  question: 生徒の休みが延べで一番多いのはどの教科？
  sql: SELECT 教科 FROM 受講状況 JOIN 講座一覧 USING (講座コード) GROUP BY 1 ORDER BY sum(授業回数-出席回数) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [数学]
- id: 55
  set: juku
  language: ja
  question: 1回目から3回目の模試で、3教科の合計が一番伸びたのは誰？
  sql: SELECT 生徒氏名 FROM 模試結果 a JOIN 模試結果 b USING (生徒ID) JOIN 生徒名簿 USING (生徒ID) WHERE a.模試回='第1回' AND b.模試回='第3回' ORDER BY b.英語+b.数学+b.国語-a.英語-a.数学-a.国語 DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [水谷 莉子]
- id: 56
  set: juku
  language: ja
  question: 2025年になってから入ってきた子は何人？
  sql: SELECT count(*) FROM 生徒名簿 WHERE year(入塾日)>=2025
  order_matters: false
  places: 0
  rows:
  - [20]
- {id: 57, set: juku, language: ja, question: 8月分の月謝をまだ払ってないのは誰？, sql: null, order_matters: false, places: 0, rows: null}
- id: 58
  set: juku
  language: ja
  question: 理科演習、あと何人入れる？
  sql: SELECT max(定員)-count(*) FROM 受講状況 JOIN 講座一覧 USING (講座コード) WHERE 講座名='理科演習'
  order_matters: false
  places: 0
  rows:
  - [7]
- id: 59
  set: juku
  language: ja
  question: 駅前校で理科か社会を取ってる子の名前ちょうだい
  sql: SELECT DISTINCT 生徒氏名 FROM 受講状況 JOIN 講座一覧 USING (講座コード) JOIN 生徒名簿 USING (生徒ID) WHERE 校舎='駅前校' AND 教科 IN ('理科','社会') ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [土屋 芽依]
  - [柳田 颯太]
  - [桐山 紬]
  - [水谷 結菜]
  - [水谷 陽斗]
  - [笠原 律]
  - [笠原 紬]
  - [笠原 莉子]
  - [篠崎 莉子]
  - [若林 律]
  - [若林 花音]
- id: 60
  set: juku
  language: en
  question: For each branch, what was the average three-subject total in the July mock exam?
  sql: SELECT 校舎, avg(英語+数学+国語) FROM 模試結果 JOIN 生徒名簿 USING (生徒ID) WHERE month(実施日)=7 GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 1
  rows:
  - [北口校, 195.181818]
  - [緑町校, 180.5]
  - [駅前校, 194.461538]
- id: 61
  set: courier
  language: en
  question: how many drops took longer than we said they would in July?
  sql: SELECT count(*) FROM jobs WHERE status='delivered' AND actual_mins>promised_mins AND month(job_date)=7
  order_matters: false
  places: 0
  rows:
  - [11]
- id: 62
  set: courier
  language: en
  question: what came in each month, charges and tips together?
  sql: SELECT strftime(job_date,'%Y-%m'), sum(fee+tip) FROM jobs GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 2
  rows:
  - [2025-05, 1566.44]
  - [2025-06, 1282.86]
  - [2025-07, 1511.22]
  - [2025-08, 1326.6]
- id: 63
  set: courier
  language: en
  question: who's on the cargo bikes?
  sql: SELECT rider_name FROM riders WHERE bike_type='cargo' ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [Caspar Lindell]
  - [Lotte Quarrie]
  - [Rufus Amberly]
  - [Tess Okwell]
- id: 64
  set: courier
  language: en
  question: our three biggest customers by fees billed, biggest first, with the amounts
  sql: SELECT client_name, sum(fee) FROM jobs JOIN clients USING (client_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 3
  order_matters: true
  places: 2
  rows:
  - [Corvale Pathology, 622.08]
  - [Juniper Ladle, 607.24]
  - [Vellum Lane Print, 582.04]
- id: 65
  set: courier
  language: en
  question: what percent of all bookings ended up cancelled or failed?
  sql: SELECT 100.0*count(*) FILTER (WHERE status IN ('cancelled','failed'))/count(*) FROM jobs
  order_matters: false
  places: 1
  rows:
  - [11.0]
- id: 66
  set: courier
  language: en
  question: which riders have more than 30 completed drops?
  sql: SELECT rider_name FROM jobs JOIN riders USING (rider_id) WHERE status='delivered' GROUP BY 1 HAVING count(*)>30 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [Dev Halloway]
  - [Idris Penn]
  - [Lotte Quarrie]
  - [Tess Okwell]
- id: 67
  set: courier
  language: en
  question: whose bike has cost us the most to fix, all in?
  sql: SELECT rider_name FROM repairs JOIN riders USING (rider_id) GROUP BY 1 ORDER BY sum(parts_cost+labour_cost) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [Yara Mossman]
- {id: 68, set: courier, language: en, question: 'how many of the late deliveries happened while it was raining?', sql: null, order_matters: false, places: 0, rows: null}
- id: 69
  set: courier
  language: en
  question: who hasn't needed a single bike fix?
  sql: SELECT rider_name FROM riders WHERE rider_id NOT IN (SELECT rider_id FROM repairs) ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [Bea Calloway]
  - [Caspar Lindell]
- id: 70
  set: courier
  language: en
  question: on completed runs, total fees over total km for each service tier?
  sql: SELECT service_level, sum(fee)/sum(distance_km) FROM jobs WHERE status='delivered' GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 2
  rows:
  - [express, 2.517863]
  - [rush, 3.284885]
  - [standard, 2.045196]
- id: 71
  set: courier
  language: en
  question: how many rush jobs did the law firms book, whatever happened to them?
  sql: SELECT count(*) FROM jobs JOIN clients USING (client_id) WHERE sector='legal' AND service_level='rush'
  order_matters: false
  places: 0
  rows:
  - [4]
- id: 72
  set: courier
  language: en
  question: how far did Tess ride on completed jobs in June?
  sql: SELECT sum(distance_km) FROM jobs JOIN riders USING (rider_id) WHERE rider_name='Tess Okwell' AND status='delivered' AND month(job_date)=6
  order_matters: false
  places: 1
  rows:
  - [41.4]
- id: 73
  set: courier
  language: en
  question: how many bookings were either over 10 kilos or more than 9 km?
  sql: SELECT count(*) FROM jobs WHERE weight_kg>10 OR distance_km>9
  order_matters: false
  places: 0
  rows:
  - [181]
- id: 74
  set: courier
  language: en
  question: when we do run late, how many minutes over are we on average?
  sql: SELECT avg(actual_mins-promised_mins) FROM jobs WHERE actual_mins>promised_mins
  order_matters: false
  places: 1
  rows:
  - [5.090909]
- id: 75
  set: courier
  language: en
  question: what have flat tyres set us back, parts and labour?
  sql: SELECT sum(parts_cost+labour_cost) FROM repairs WHERE fault='puncture'
  order_matters: false
  places: 2
  rows:
  - [422.01]
- {id: 76, set: courier, language: en, question: 'what star rating do customers give Milo on average?', sql: null, order_matters: false, places: 0, rows: null}
- id: 77
  set: courier
  language: en
  question: on-time percentage for each kind of bike, completed deliveries only
  sql: SELECT bike_type, 100.0*count(*) FILTER (WHERE actual_mins<=promised_mins)/count(*) FROM jobs JOIN riders USING (rider_id) WHERE status='delivered' GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 1
  rows:
  - [cargo, 91.056911]
  - [e-bike, 86.178862]
  - [road, 85.454545]
- id: 78
  set: courier
  language: en
  question: which customers have had at least 3 bookings cancelled?
  sql: SELECT client_name FROM jobs JOIN clients USING (client_id) WHERE status='cancelled' GROUP BY 1 HAVING count(*)>=3 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [Greywick Architects]
  - [Inkwhistle Press]
  - [Vellum Lane Print]
- id: 79
  set: courier
  language: en
  question: which part of town gets the most parcels booked to it?
  sql: SELECT dropoff_zone FROM jobs GROUP BY 1 ORDER BY count(*) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [university]
- id: 80
  set: courier
  language: ja
  question: 8月にチップを合計で一番多くもらったライダーは誰？
  sql: SELECT rider_name FROM jobs JOIN riders USING (rider_id) WHERE month(job_date)=8 GROUP BY 1 ORDER BY sum(tip) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [Dev Halloway]
- id: 81
  set: sake
  language: ja
  question: 山田錦か雄町で造ってるお酒、名前ぜんぶ出して
  sql: SELECT 商品名 FROM 商品マスタ WHERE 原料米 IN ('山田錦','雄町')
  order_matters: false
  places: 0
  rows:
  - [初霞 試験醸造]
  - [宵蛍]
  - [月待舟 紅]
  - [蔵守 十年古酒]
  - [霧ノ澪 極]
  - [霧ノ澪 白鷺]
  - [霧ノ澪 雫]
- id: 82
  set: sake
  language: ja
  question: 6月って全部で何本出た？
  sql: SELECT sum(本数) FROM 売上明細 WHERE month(出荷日)=6
  order_matters: false
  places: 0
  rows:
  - [684]
- id: 83
  set: sake
  language: ja
  question: 値引き後の売上、月ごとにいくらだったか見せて
  sql: SELECT strftime(出荷日,'%Y-%m'), sum(本数*卸単価-値引額) FROM 売上明細 u JOIN 商品マスタ p USING(商品CD) JOIN 得意先一覧 t USING(得意先CD) GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [2025-01, 2083590]
  - [2025-02, 1748980]
  - [2025-03, 2042420]
  - [2025-04, 948550]
  - [2025-05, 1996980]
  - [2025-06, 1419980]
  - [2025-07, 2020180]
  - [2025-08, 1204780]
  - [2025-09, 2153210]
  - [2025-10, 1792580]
  - [2025-11, 2693500]
  - [2025-12, 2513160]
- id: 84
  set: sake
  language: ja
  question: 値引き後の金額でいちばん買ってくれてるお客さん3軒、上から順に名前だけ教えて
  sql: SELECT 得意先名 FROM 売上明細 u JOIN 商品マスタ p USING(商品CD) JOIN 得意先一覧 t USING(得意先CD) GROUP BY 1 ORDER BY sum(本数*卸単価-値引額) DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - [北嶺酒類販売]
  - [東雲路物産]
  - [みなと原商事]
- id: 85
  set: sake
  language: ja
  question: まだお金もらってない分、値引き後で合計いくら残ってる？
  sql: SELECT sum(本数*卸単価-値引額) FROM 売上明細 u JOIN 商品マスタ p USING(商品CD) JOIN 得意先一覧 t USING(得意先CD) WHERE 入金日 IS NULL
  order_matters: false
  places: 0
  rows:
  - [3641930]
- id: 86
  set: sake
  language: ja
  question: 登録はあるのに一度も買ってくれてない取引先ってどこ？
  sql: SELECT 得意先名 FROM 得意先一覧 WHERE 得意先CD NOT IN (SELECT 得意先CD FROM 売上明細)
  order_matters: false
  places: 0
  rows:
  - [山の宿ひぐらし]
  - [蔦ノ井酒店]
- id: 87
  set: sake
  language: ja
  question: 純米大吟醸はリットルに直すとどれだけ出荷した？
  sql: SELECT sum(本数*"容量(ml)")/1000 FROM 売上明細 u JOIN 商品マスタ p USING(商品CD) JOIN 得意先一覧 t USING(得意先CD) WHERE 特定名称='純米大吟醸'
  order_matters: false
  places: 1
  rows:
  - [870.48]
- {id: 88, set: sake, language: ja, question: 来年の酒米の仕入れ値、1俵いくらになりそう？, sql: null, order_matters: false, places: 0, rows: null}
- id: 89
  set: sake
  language: ja
  question: 卸値に対する儲けの率がいちばん高いお酒はどれ？
  sql: SELECT 商品名 FROM 商品マスタ ORDER BY (卸単価-製造原価)/卸単価 DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [宵蛍]
- id: 90
  set: sake
  language: ja
  question: トータルで1000本以上出てる銘柄はどれ？
  sql: SELECT 商品名 FROM 売上明細 u JOIN 商品マスタ p USING(商品CD) JOIN 得意先一覧 t USING(得意先CD) GROUP BY 1 HAVING sum(本数)>=1000
  order_matters: false
  places: 0
  rows:
  - [月待舟 小瓶]
- id: 91
  set: sake
  language: ja
  question: 営業ごとに、値引きした金額の合計を出してほしい
  sql: SELECT 担当営業, sum(値引額) FROM 売上明細 u JOIN 商品マスタ p USING(商品CD) JOIN 得意先一覧 t USING(得意先CD) GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [早瀬, 123000]
  - [桐山, 102300]
  - [片桐, 22600]
  - [野々村, 20800]
- id: 92
  set: sake
  language: ja
  question: 飲食店か旅館に出した一升瓶、あわせて何本？
  sql: SELECT sum(本数) FROM 売上明細 u JOIN 商品マスタ p USING(商品CD) JOIN 得意先一覧 t USING(得意先CD) WHERE 業態 IN ('飲食店','旅館') AND "容量(ml)"=1800
  order_matters: false
  places: 0
  rows:
  - [708]
- id: 93
  set: sake
  language: ja
  question: 引当分を除いたら、全部の置き場あわせて200本を切ってるお酒は？
  sql: SELECT 商品名 FROM 在庫表 JOIN 商品マスタ USING(商品CD) GROUP BY 1 HAVING sum(在庫本数-引当済本数)<200
  order_matters: false
  places: 0
  rows:
  - [宵蛍]
  - [月待舟 小瓶]
  - [月待舟 紅]
  - [月待舟 青]
  - [雪灯籠 辛口]
  - [霧ノ澪 白鷺]
- id: 94
  set: sake
  language: ja
  question: 払ってもらった分って、出荷してから平均何日で入金されてる？
  sql: SELECT avg(date_diff('day',出荷日,入金日)) FROM 売上明細
  order_matters: false
  places: 1
  rows:
  - [40.006211]
- id: 95
  set: sake
  language: ja
  question: 出した本数のうち新潟のお客さん向けは何パーセント？
  sql: SELECT 100.0*sum(本数) FILTER (都道府県='新潟県')/sum(本数) FROM 売上明細 u JOIN 商品マスタ p USING(商品CD) JOIN 得意先一覧 t USING(得意先CD)
  order_matters: false
  places: 1
  rows:
  - [19.976324]
- id: 96
  set: sake
  language: ja
  question: 冷蔵倉庫にあるお酒、引当済みも込みで原価にするといくら分？
  sql: SELECT sum(在庫本数*製造原価) FROM 在庫表 JOIN 商品マスタ USING(商品CD) WHERE 保管場所='冷蔵倉庫'
  order_matters: false
  places: 0
  rows:
  - [1002560]
- {id: 97, set: sake, language: ja, question: 品評会で金賞とったことがあるのはどのお酒だっけ, sql: null, order_matters: false, places: 0, rows: null}
- id: 98
  set: sake
  language: ja
  question: 宵蛍を最後に出したのいつ？
  sql: SELECT max(出荷日) FROM 売上明細 u JOIN 商品マスタ p USING(商品CD) JOIN 得意先一覧 t USING(得意先CD) WHERE 商品名='宵蛍'
  order_matters: false
  places: 0
  rows:
  - ['2025-12-09']
- id: 99
  set: sake
  language: en
  question: How many bottles went to Tokyo or Osaka customers from October through December?
  sql: SELECT sum(本数) FROM 売上明細 u JOIN 商品マスタ p USING(商品CD) JOIN 得意先一覧 t USING(得意先CD) WHERE 都道府県 IN ('東京都','大阪府') AND month(出荷日)>=10
  order_matters: false
  places: 0
  rows:
  - [1053]
- id: 100
  set: sake
  language: en
  question: Which rice variety have we shipped the most bottles of?
  sql: SELECT 原料米 FROM 売上明細 u JOIN 商品マスタ p USING(商品CD) JOIN 得意先一覧 t USING(得意先CD) GROUP BY 1 ORDER BY sum(本数) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [五百万石]
- id: 101
  set: cinema
  language: en
  question: which of our films run over two hours?
  sql: SELECT Title FROM films WHERE "Runtime (mins)">120
  order_matters: false
  places: 0
  rows:
  - [Cold Signal Road]
  - [Keepers of the Weir]
  - [Moth Parade]
  - [Nine Wet Sundays]
  - [The Salt Orchard Letters]
  - [The Tin Almanac]
  - [Under Marrow Hill]
- id: 102
  set: cinema
  language: en
  question: How many people did we get through the doors in July, going by tickets?
  sql: SELECT sum(("Adult Tix"+"Concession Tix")) FROM showings WHERE month(Date)=7
  order_matters: false
  places: 0
  rows:
  - [2438]
- id: 103
  set: cinema
  language: en
  question: can I get ticket takings month by month
  sql: SELECT strftime(Date,'%Y-%m'), sum(("Adult Tix"*"Adult Price"+"Concession Tix"*"Concession Price")) FROM showings GROUP BY 1
  order_matters: false
  places: 2
  rows:
  - [2025-03, 30817.0]
  - [2025-04, 23589.0]
  - [2025-05, 24872.5]
  - [2025-06, 29036.5]
  - [2025-07, 22080.5]
  - [2025-08, 33850.5]
- id: 104
  set: cinema
  language: en
  question: Top 3 films by money taken on tickets, biggest first. Just the names
  sql: SELECT Title FROM showings s JOIN films f USING("Film ID") JOIN screens c USING("Screen No") GROUP BY 1 ORDER BY sum(("Adult Tix"*"Adult Price"+"Concession Tix"*"Concession Price")) DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - [Glasshouse Alibi]
  - [Keepers of the Weir]
  - [Last Shift at Harrowpit]
- id: 105
  set: cinema
  language: en
  question: How full is each room on average, as a percentage?
  sql: SELECT "Screen Name", 100.0*sum(("Adult Tix"+"Concession Tix"))/sum(Seats) FROM showings s JOIN films f USING("Film ID") JOIN screens c USING("Screen No") GROUP BY 1
  order_matters: false
  places: 1
  rows:
  - [Main House, 49.570312]
  - [The Attic, 51.963241]
  - [The Studio, 48.894558]
- id: 106
  set: cinema
  language: en
  question: how many times have we had a completely full house?
  sql: SELECT count(*) FROM showings s JOIN films f USING("Film ID") JOIN screens c USING("Screen No") WHERE ("Adult Tix"+"Concession Tix")>=Seats
  order_matters: false
  places: 0
  rows:
  - [19]
- {id: 107, set: cinema, language: en, question: 'What''s the average age of the people who come to our horror films?', sql: null, order_matters: false, places: 0, rows: null}
- id: 108
  set: cinema
  language: en
  question: What does Quillgate's cut of the ticket money come to altogether?
  sql: SELECT sum(("Adult Tix"*"Adult Price"+"Concession Tix"*"Concession Price")*"Distributor Share %"/100) FROM showings s JOIN films f USING("Film ID") JOIN screens c USING("Screen No") WHERE Distributor='Quillgate
    Films'
  order_matters: false
  places: 0
  rows:
  - [33766.225]
- id: 109
  set: cinema
  language: en
  question: Anything on the film list that we haven't put on even once?
  sql: SELECT Title FROM films WHERE "Film ID" NOT IN (SELECT "Film ID" FROM showings)
  order_matters: false
  places: 0
  rows:
  - [Slow River Choir]
  - [The Tin Almanac]
- id: 110
  set: cinema
  language: en
  question: Which films have we played more than 25 times?
  sql: SELECT Title FROM showings s JOIN films f USING("Film ID") JOIN screens c USING("Screen No") GROUP BY 1 HAVING count(*)>25
  order_matters: false
  places: 0
  rows:
  - [A Ferry to Ostrel]
  - [Cold Signal Road]
  - [Glasshouse Alibi]
  - [Nine Wet Sundays]
  - [Pip and the Paper Whale]
- id: 111
  set: cinema
  language: en
  question: How many screenings were either subtitled or up in the Attic?
  sql: SELECT count(*) FROM showings s JOIN films f USING("Film ID") JOIN screens c USING("Screen No") WHERE CAST("Subtitled?" AS VARCHAR) IN ('Y','true') OR "Screen Name"='The Attic'
  order_matters: false
  places: 0
  rows:
  - [151]
- id: 112
  set: cinema
  language: en
  question: what percent of all the tickets we sell are concessions
  sql: SELECT 100.0*sum("Concession Tix")/sum(("Adult Tix"+"Concession Tix")) FROM showings
  order_matters: false
  places: 1
  rows:
  - [31.872421]
- id: 113
  set: cinema
  language: en
  question: Ignoring waste, what's made us the most profit at the kiosk overall? Just the one product
  sql: SELECT Item FROM kiosk_sales GROUP BY 1 ORDER BY sum("Qty Sold"*("Unit Price"-"Unit Cost")) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [Pale Ale]
- id: 114
  set: cinema
  language: en
  question: What did the food and drink we binned cost us in total?
  sql: SELECT sum("Qty Wasted"*"Unit Cost") FROM kiosk_sales
  order_matters: false
  places: 2
  rows:
  - [468.1]
- id: 115
  set: cinema
  language: en
  question: Average crowd for a Saturday or Sunday show?
  sql: SELECT avg(("Adult Tix"+"Concession Tix")) FROM showings WHERE isodow(Date)>=6
  order_matters: false
  places: 1
  rows:
  - [53.811881]
- id: 116
  set: cinema
  language: en
  question: Which genres pull in fewer than 50 people a show on average?
  sql: SELECT Genre FROM showings s JOIN films f USING("Film ID") JOIN screens c USING("Screen No") GROUP BY 1 HAVING avg(("Adult Tix"+"Concession Tix"))<50
  order_matters: false
  places: 0
  rows:
  - [Comedy]
  - [Horror]
- {id: 117, set: cinema, language: en, question: 'Who was on projection the last time we showed Moth Parade?', sql: null, order_matters: false, places: 0, rows: null}
- id: 118
  set: cinema
  language: en
  question: How much did we take on comedy tickets for shows starting after 5pm?
  sql: SELECT sum(("Adult Tix"*"Adult Price"+"Concession Tix"*"Concession Price")) FROM showings s JOIN films f USING("Film ID") JOIN screens c USING("Screen No") WHERE Genre='Comedy' AND CAST("Start Time"
    AS TIME)>TIME '17:00:00'
  order_matters: false
  places: 2
  rows:
  - [16150.0]
- id: 119
  set: cinema
  language: ja
  question: 8月の売店の売上っていくらだった？
  sql: SELECT sum("Qty Sold"*"Unit Price") FROM kiosk_sales WHERE month(Date)=8
  order_matters: false
  places: 2
  rows:
  - [5234.7]
- id: 120
  set: cinema
  language: ja
  question: The Studio でいちばんお客さんが入った作品は？延べ人数で
  sql: SELECT Title FROM showings s JOIN films f USING("Film ID") JOIN screens c USING("Screen No") WHERE "Screen Name"='The Studio' GROUP BY 1 ORDER BY sum(("Adult Tix"+"Concession Tix")) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [Keepers of the Weir]
- id: 121
  set: bento
  language: ja
  question: 600円以下か、500キロカロリー未満のお弁当ってどれ？
  sql: SELECT 品名 FROM メニュー WHERE 売価<=600 OR "カロリー(kcal)"<500
  order_matters: false
  places: 0
  rows:
  - [のり弁当]
  - [彩り野菜弁当]
  - [日替わり弁当]
  - [蒸し鶏と雑穀弁当]
- id: 122
  set: bento
  language: ja
  question: FAXで来た注文は何件あった？
  sql: SELECT count(*) FROM 配達実績 WHERE 受付方法='FAX'
  order_matters: false
  places: 0
  rows:
  - [101]
- id: 123
  set: bento
  language: ja
  question: 送料抜きの売上を月別でお願い
  sql: SELECT strftime(配達日,'%Y-%m'), sum(個数*売価) FROM 配達実績 h JOIN メニュー m USING(メニューNo) JOIN 配達先 k USING(配達先コード) JOIN 配達員 d USING(配達員ID) GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [2025-04, 923840]
  - [2025-05, 885850]
  - [2025-06, 818130]
  - [2025-07, 986100]
  - [2025-08, 750260]
  - [2025-09, 973240]
- id: 124
  set: bento
  language: ja
  question: 数がよく出てるお弁当ベスト3、多い順に名前だけ
  sql: SELECT 品名 FROM 配達実績 h JOIN メニュー m USING(メニューNo) JOIN 配達先 k USING(配達先コード) JOIN 配達員 d USING(配達員ID) GROUP BY 1 ORDER BY sum(個数) DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - [から揚げ弁当]
  - [日替わり弁当]
  - [ハンバーグ弁当]
- id: 125
  set: bento
  language: ja
  question: 鷹ノ巣精機さんの7月分、送料込みでいくらになる？
  sql: SELECT sum(個数*売価+配送料) FROM 配達実績 h JOIN メニュー m USING(メニューNo) JOIN 配達先 k USING(配達先コード) JOIN 配達員 d USING(配達員ID) WHERE 配達先名='鷹ノ巣精機' AND month(配達日)=7
  order_matters: false
  places: 0
  rows:
  - [121380]
- id: 126
  set: bento
  language: ja
  question: 約束の時間に遅れた回数、ドライバーごとに出して
  sql: SELECT 氏名, count(*) FILTER (到着時刻>指定時刻) FROM 配達実績 h JOIN メニュー m USING(メニューNo) JOIN 配達先 k USING(配達先コード) JOIN 配達員 d USING(配達員ID) GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [小暮 菜摘, 18]
  - [峰岸 透也, 25]
  - [戸倉 源太, 26]
  - [柚木 千景, 15]
  - [鳴海 修平, 13]
- {id: 127, set: bento, language: ja, question: 5月のガソリン代っていくらかかった？, sql: null, order_matters: false, places: 0, rows: null}
- id: 128
  set: bento
  language: ja
  question: 苦情が3回以上出てるお客さんはどこ？
  sql: SELECT 配達先名 FROM 配達実績 h JOIN メニュー m USING(メニューNo) JOIN 配達先 k USING(配達先コード) JOIN 配達員 d USING(配達員ID) GROUP BY 1 HAVING count(クレーム内容)>=3
  order_matters: false
  places: 0
  rows:
  - [こもれび台病院]
  - [つゆくさ記念病院]
  - [ひだまりの杜]
  - [ミナモ情報企画]
  - [丸笹金型]
  - [楠ノ葉会計事務所]
  - [汐見ヶ丘病院]
  - [青鳩学園]
- id: 129
  set: bento
  language: ja
  question: 8月は頼んでくれたのに9月は一度も注文がなかったところある？名前教えて
  sql: SELECT 配達先名 FROM 配達実績 h JOIN メニュー m USING(メニューNo) JOIN 配達先 k USING(配達先コード) JOIN 配達員 d USING(配達員ID) GROUP BY 1 HAVING count(*) FILTER (month(配達日)=8)>0 AND count(*) FILTER (month(配達日)=9)=0
  order_matters: false
  places: 0
  rows:
  - [楠ノ葉会計事務所]
  - [汐見ヶ丘病院]
- id: 130
  set: bento
  language: ja
  question: 会議用のお弁当、弁当代から材料代を引いた儲けは全部でいくら？
  sql: SELECT sum(個数*(売価-材料費)) FROM 配達実績 h JOIN メニュー m USING(メニューNo) JOIN 配達先 k USING(配達先コード) JOIN 配達員 d USING(配達員ID) WHERE 区分='会議用'
  order_matters: false
  places: 0
  rows:
  - [644340]
- id: 131
  set: bento
  language: ja
  question: 病院と介護施設には合わせて何食届けた？
  sql: SELECT sum(個数) FROM 配達実績 h JOIN メニュー m USING(メニューNo) JOIN 配達先 k USING(配達先コード) JOIN 配達員 d USING(配達員ID) WHERE 業種 IN ('病院','介護施設')
  order_matters: false
  places: 0
  rows:
  - [2182]
- id: 132
  set: bento
  language: ja
  question: ネット注文って件数でいうと全体の何％？
  sql: SELECT 100.0*count(*) FILTER (受付方法='Web')/count(*) FROM 配達実績
  order_matters: false
  places: 1
  rows:
  - [49.0]
- id: 133
  set: bento
  language: ja
  question: 原価率が5割を超えちゃってるお弁当は？
  sql: SELECT 品名 FROM メニュー WHERE 材料費/売価>0.5
  order_matters: false
  places: 0
  rows:
  - [和牛すき焼き重]
  - [焼き鮭弁当]
- id: 134
  set: bento
  language: ja
  question: 1回の注文で平均何食出てるか、地区別に知りたい
  sql: SELECT エリア, avg(個数) FROM 配達実績 h JOIN メニュー m USING(メニューNo) JOIN 配達先 k USING(配達先コード) JOIN 配達員 d USING(配達員ID) GROUP BY 1
  order_matters: false
  places: 1
  rows:
  - [北町, 18.784615]
  - [川西, 20.852632]
  - [港地区, 16.077586]
  - [駅前, 17.879032]
- id: 135
  set: bento
  language: ja
  question: 5キロより遠いお客さんにバイクで届けたのは何件？
  sql: SELECT count(*) FROM 配達実績 h JOIN メニュー m USING(メニューNo) JOIN 配達先 k USING(配達先コード) JOIN 配達員 d USING(配達員ID) WHERE 車両='バイク' AND "距離(km)">5
  order_matters: false
  places: 0
  rows:
  - [47]
- {id: 136, set: bento, language: ja, question: 卵アレルギーの人でも食べられるお弁当はどれ？, sql: null, order_matters: false, places: 0, rows: null}
- id: 137
  set: bento
  language: ja
  question: いちばん食数が多かった日っていつ？
  sql: SELECT 配達日 FROM 配達実績 GROUP BY 1 ORDER BY sum(個数) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - ['2025-07-24']
- id: 138
  set: bento
  language: ja
  question: 15分以上遅れたか、苦情が来たか、どっちかに当てはまる配達は何件？
  sql: SELECT count(*) FROM 配達実績 WHERE date_diff('minute',指定時刻,到着時刻)>=15 OR クレーム内容 IS NOT NULL
  order_matters: false
  places: 0
  rows:
  - [72]
- id: 139
  set: bento
  language: en
  question: Which customers have had more than 450 lunches from us in total?
  sql: SELECT 配達先名 FROM 配達実績 h JOIN メニュー m USING(メニューNo) JOIN 配達先 k USING(配達先コード) JOIN 配達員 d USING(配達員ID) GROUP BY 1 HAVING sum(個数)>450
  order_matters: false
  places: 0
  rows:
  - [こもれび台病院]
  - [ケアホームなごみ野]
  - [トキワ野出版]
  - [丸笹金型]
  - [白波台製作所]
  - [鷹ノ巣精機]
- id: 140
  set: bento
  language: en
  question: how much did we charge in delivery fees in June?
  sql: SELECT sum(配送料) FROM 配達実績 WHERE month(配達日)=6
  order_matters: false
  places: 0
  rows:
  - [11400]
- id: 141
  set: solar
  language: en
  question: How many jobs included a battery?
  sql: SELECT count(*) FROM installations WHERE battery_kwh>0
  order_matters: false
  places: 0
  rows:
  - [55]
- id: 142
  set: solar
  language: en
  question: how many kW of panels did we put up in 2025?
  sql: SELECT sum(panel_count*watts_per_panel)/1000 FROM installations i JOIN customers c USING(customer_id) JOIN panel_models p USING(model_id) WHERE year(install_date)=2025
  order_matters: false
  places: 1
  rows:
  - [625.475]
- id: 143
  set: solar
  language: en
  question: How much are customers still owing us on their installs, all told?
  sql: SELECT sum(contract_price-amount_paid) FROM installations
  order_matters: false
  places: 0
  rows:
  - [157888]
- id: 144
  set: solar
  language: en
  question: Who owes us more than 5,000 across all their jobs? Names are enough
  sql: SELECT customer_name FROM installations i JOIN customers c USING(customer_id) JOIN panel_models p USING(model_id) GROUP BY 1 HAVING sum(contract_price-amount_paid)>5000
  order_matters: false
  places: 0
  rows:
  - [Bryn Harkaway]
  - [Elspeth Quarles]
  - [Idris Harkaway]
  - [Idris Voskuil]
  - [Lorcan Drummel]
  - [Mara Quarles]
  - [Marlpit Storage]
  - [Petra Fennimore]
  - [Petra Orrin]
  - [Sedgewick Storage]
  - [Tobin Tarrow]
  - [Yara Pellow]
- id: 145
  set: solar
  language: en
  question: For each crew, how many days does it take on average from signing to getting the panels up?
  sql: SELECT crew, avg(date_diff('day',signed_date,install_date)) FROM installations GROUP BY 1
  order_matters: false
  places: 1
  rows:
  - [Blue, 48.589744]
  - [Green, 45.358974]
  - [Red, 46.771429]
- id: 146
  set: solar
  language: en
  question: Which salesperson signed the most business by value in 2024?
  sql: SELECT sales_rep FROM installations WHERE year(signed_date)=2024 GROUP BY 1 ORDER BY sum(contract_price) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [Sunita Varrow]
- {id: 147, set: solar, language: en, question: 'How much power did our Fallowby systems actually export to the grid last summer?', sql: null, order_matters: false, places: 0, rows: null}
- id: 148
  set: solar
  language: en
  question: how many callouts are still open?
  sql: SELECT count(*) FROM service_calls WHERE closed_date IS NULL
  order_matters: false
  places: 0
  rows:
  - [13]
- id: 149
  set: solar
  language: en
  question: What have leaks and cracked panels cost us to fix, together?
  sql: SELECT sum(repair_cost) FROM service_calls WHERE issue_type IN ('roof_leak','cracked_panel')
  order_matters: false
  places: 0
  rows:
  - [8480]
- id: 150
  set: solar
  language: en
  question: Which customers have called us out three times or more?
  sql: SELECT customer_name FROM installations i JOIN customers c USING(customer_id) JOIN panel_models p USING(model_id) JOIN service_calls s USING(job_no) GROUP BY 1 HAVING count(*)>=3
  order_matters: false
  places: 0
  rows:
  - [Elspeth Voskuil]
  - [Idris Tarrow]
  - [Mara Fennimore]
  - [Nadia Pellow]
  - [Petra Drummel]
  - [Petra Tarrow]
  - [Redfallow Farm]
  - [Redfallow Storage]
  - [Thistlemoor Farm]
- id: 151
  set: solar
  language: en
  question: Who's on our customer list but has never had anything fitted?
  sql: SELECT customer_name FROM customers WHERE customer_id NOT IN (SELECT customer_id FROM installations)
  order_matters: false
  places: 0
  rows:
  - [Bryn Tarrow]
  - [Corwin Drummel]
  - [Corwin Quarles]
  - [Mara Ashgrove]
  - [Nadia Tarrow]
  - [Odile Harkaway]
  - [Owlcombe Storage]
  - [Tobin Orrin]
  - [Yara Ashgrove]
- id: 152
  set: solar
  language: en
  question: Which panel works out cheapest per watt for us to buy?
  sql: SELECT model_name FROM panel_models ORDER BY unit_cost/watts_per_panel LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [Nimbra 385]
- id: 153
  set: solar
  language: en
  question: What percentage of our total contract value came from referrals?
  sql: SELECT 100.0*sum(contract_price) FILTER (lead_source='referral')/sum(contract_price) FROM installations i JOIN customers c USING(customer_id) JOIN panel_models p USING(model_id)
  order_matters: false
  places: 1
  rows:
  - [20.229553]
- id: 154
  set: solar
  language: en
  question: Give me the three towns where we have fitted the most panels, highest first, with the totals
  sql: SELECT town, sum(panel_count) FROM installations i JOIN customers c USING(customer_id) JOIN panel_models p USING(model_id) GROUP BY 1 ORDER BY sum(panel_count) DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - [Westmarrow, 678]
  - [Pinnock Bay, 638]
  - [Eldermere, 616]
- id: 155
  set: solar
  language: en
  question: Count the jobs that were either for an agricultural customer or bigger than 20 kW
  sql: SELECT count(*) FROM installations i JOIN customers c USING(customer_id) JOIN panel_models p USING(model_id) WHERE customer_type='agricultural' OR panel_count*watts_per_panel>20000
  order_matters: false
  places: 0
  rows:
  - [23]
- id: 156
  set: solar
  language: en
  question: Warranty repair spend split by panel maker please
  sql: SELECT manufacturer, sum(repair_cost) FROM installations i JOIN customers c USING(customer_id) JOIN panel_models p USING(model_id) JOIN service_calls s USING(job_no) WHERE under_warranty GROUP BY
    1
  order_matters: false
  places: 0
  rows:
  - [Aurelvolt, 6490]
  - [Kestrasun, 10360]
  - [Nimbrawatt, 10910]
- {id: 157, set: solar, language: en, question: 'Which crew gets the best star ratings from customers?', sql: null, order_matters: false, places: 0, rows: null}
- id: 158
  set: solar
  language: en
  question: Value of deals signed in each month, January to June 2025?
  sql: SELECT strftime(signed_date,'%Y-%m'), sum(contract_price) FROM installations WHERE signed_date BETWEEN '2025-01-01' AND '2025-06-30' GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [2025-01, 32290]
  - [2025-02, 67010]
  - [2025-03, 81770]
  - [2025-04, 131420]
  - [2025-05, 75780]
  - [2025-06, 103930]
- id: 159
  set: solar
  language: ja
  question: 住宅向けの工事って、1件あたりの契約額は平均いくら？
  sql: SELECT avg(contract_price) FROM installations i JOIN customers c USING(customer_id) JOIN panel_models p USING(model_id) WHERE customer_type='residential'
  order_matters: false
  places: 0
  rows:
  - [11247.647059]
- id: 160
  set: solar
  language: ja
  question: 対応が終わった修理のうち、受付から完了まで2週間より長くかかったのは何件？
  sql: SELECT count(*) FROM service_calls WHERE date_diff('day',opened_date,closed_date)>14
  order_matters: false
  places: 0
  rows:
  - [30]
- id: 161
  set: keihi
  language: ja
  question: まだ承認待ちの経費って何件ある？
  sql: SELECT count(*) FROM 経費申請 WHERE 承認状況='申請中'
  order_matters: false
  places: 0
  rows:
  - [42]
- id: 162
  set: keihi
  language: ja
  question: 承認が下りた経費、部署ごとに合計いくら？
  sql: SELECT 部門名,sum("金額（税込）") FROM 経費申請 JOIN 社員 USING(社員番号) JOIN 部門 USING(部門コード) WHERE 承認状況='承認済' GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [企画部, 615550]
  - [品質保証部, 755910]
  - [営業部, 1714830]
  - [総務部, 478350]
  - [製造部, 922740]
  - [開発部, 813520]
- id: 163
  set: keihi
  language: ja
  question: 承認済みの分で、経費をたくさん使ってる人トップ3を多い順に。名前と合計額ちょうだい
  sql: SELECT 氏名,sum("金額（税込）") FROM 経費申請 JOIN 社員 USING(社員番号) WHERE 承認状況='承認済' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - [寺尾 拓海, 470490]
  - [望月 亮介, 318000]
  - [篠崎 千尋, 284740]
- id: 164
  set: keihi
  language: ja
  question: レシートがないか、1件で5万円を超えてる申請は全部で何件？却下されたのも含めて
  sql: SELECT count(*) FROM 経費申請 WHERE 領収書='無' OR "金額（税込）">50000
  order_matters: false
  places: 0
  rows:
  - [50]
- id: 165
  set: keihi
  language: ja
  question: 一度も経費を出してない人って誰？
  sql: SELECT 氏名 FROM 社員 WHERE 社員番号 NOT IN (SELECT 社員番号 FROM 経費申請)
  order_matters: false
  places: 0
  rows:
  - [三雲 亮介]
  - [千葉 理沙]
  - [萩野 彩乃]
- id: 166
  set: keihi
  language: ja
  question: 2回以上却下をくらってる人を教えて
  sql: SELECT 氏名 FROM 経費申請 JOIN 社員 USING(社員番号) WHERE 承認状況='却下' GROUP BY 1 HAVING count(*)>=2
  order_matters: false
  places: 0
  rows:
  - [宇佐美 千尋]
  - [津久井 達郎]
  - [深町 拓海]
  - [真壁 千尋]
- id: 167
  set: keihi
  language: ja
  question: 7月に使った経費（承認済みのみ）がその月の予算をオーバーした部署はどこ？
  sql: WITH a AS (SELECT 部門コード,sum("金額（税込）") v FROM 経費申請 JOIN 社員 USING(社員番号) WHERE 承認状況='承認済' AND month(利用日)=7 GROUP BY 1) SELECT 部門名 FROM a JOIN 月別予算 USING(部門コード) JOIN 部門 USING(部門コード) WHERE 年月='2025-07'
    AND v>予算額
  order_matters: false
  places: 0
  rows:
  - [品質保証部]
  - [製造部]
- id: 168
  set: keihi
  language: ja
  question: 開発の予算って4月から9月まで足すといくらだっけ
  sql: SELECT sum(予算額) FROM 月別予算 JOIN 部門 USING(部門コード) WHERE 部門名='開発部' AND 年月 BETWEEN '2025-04' AND '2025-09'
  order_matters: false
  places: 0
  rows:
  - [1280000]
- {id: 169, set: keihi, language: ja, question: 去年の上期と比べて、交際費はどのくらい増えた？, sql: null, order_matters: false, places: 0, rows: null}
- id: 170
  set: keihi
  language: ja
  question: 使ってから申請するまで、みんな平均で何日かかってる？
  sql: SELECT avg(申請日-利用日) FROM 経費申請
  order_matters: false
  places: 1
  rows:
  - [7.991176]
- id: 171
  set: keihi
  language: ja
  question: 自腹で立て替えてて、承認は出てるのにまだ精算されてないお金は合計いくら？
  sql: SELECT sum("金額（税込）") FROM 経費申請 WHERE 支払方法='立替' AND 承認状況='承認済' AND 精算日 IS NULL
  order_matters: false
  places: 0
  rows:
  - [392430]
- id: 172
  set: keihi
  language: ja
  question: 承認済みの旅費交通費、使った月ごとの合計を古い順に並べて
  sql: SELECT strftime(利用日,'%Y-%m'),sum("金額（税込）") FROM 経費申請 WHERE 承認状況='承認済' AND 勘定科目='旅費交通費' GROUP BY 1 ORDER BY 1
  order_matters: true
  places: 0
  rows:
  - [2025-04, 506370]
  - [2025-05, 558960]
  - [2025-06, 259710]
  - [2025-07, 557960]
  - [2025-08, 428240]
  - [2025-09, 244850]
- id: 173
  set: keihi
  language: ja
  question: 申請全体のうち、会社のカードで払ったのは件数で何パーセント？
  sql: SELECT 100.0*count(*) FILTER(WHERE 支払方法='法人カード')/count(*) FROM 経費申請
  order_matters: false
  places: 1
  rows:
  - [33.235294]
- id: 174
  set: keihi
  language: ja
  question: 部長か課長が使った接待のお金、承認済みでトータルいくら？
  sql: SELECT sum("金額（税込）") FROM 経費申請 JOIN 社員 USING(社員番号) WHERE 役職 IN ('部長','課長') AND 勘定科目='交際費' AND 承認状況='承認済'
  order_matters: false
  places: 0
  rows:
  - [227770]
- id: 175
  set: keihi
  language: ja
  question: 4〜9月通しの予算消化率を部署別に％で出して。実績は承認済みの分だけで
  sql: WITH a AS (SELECT 部門コード,sum("金額（税込）") v FROM 経費申請 JOIN 社員 USING(社員番号) WHERE 承認状況='承認済' GROUP BY 1), b AS (SELECT 部門コード,sum(予算額) y FROM 月別予算 GROUP BY 1) SELECT 部門名,100.0*v/y FROM a JOIN b USING(部門コード)
    JOIN 部門 USING(部門コード)
  order_matters: false
  places: 1
  rows:
  - [企画部, 60.348039]
  - [品質保証部, 91.073494]
  - [営業部, 76.898206]
  - [総務部, 71.395522]
  - [製造部, 124.694595]
  - [開発部, 63.55625]
- id: 176
  set: keihi
  language: ja
  question: 浜松にいる社員は何人？
  sql: SELECT count(*) FROM 社員 JOIN 部門 USING(部門コード) WHERE 拠点='浜松'
  order_matters: false
  places: 0
  rows:
  - [8]
- id: 177
  set: keihi
  language: ja
  question: いちばん高額な申請を出したのは誰で、いくらだった？
  sql: SELECT 氏名,"金額（税込）" FROM 経費申請 JOIN 社員 USING(社員番号) ORDER BY 2 DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [津久井 達郎, 69700]
- id: 178
  set: keihi
  language: ja
  question: 却下や承認待ちも全部入れて、1件あたりの平均が2万円を超える費目はどれ？
  sql: SELECT 勘定科目 FROM 経費申請 GROUP BY 1 HAVING avg("金額（税込）")>20000
  order_matters: false
  places: 0
  rows:
  - [交際費]
  - [旅費交通費]
  - [研修費]
- {id: 179, set: keihi, language: ja, question: 却下になった理由でいちばん多いのは何？, sql: null, order_matters: false, places: 0, rows: null}
- id: 180
  set: keihi
  language: ja
  question: ホテル月見坂の分を申請してきた人は何人いる？同じ人は1人と数えて
  sql: SELECT count(DISTINCT 社員番号) FROM 経費申請 WHERE 支払先='ホテル月見坂'
  order_matters: false
  places: 0
  rows:
  - [23]
- id: 181
  set: furniture
  language: en
  question: how many orders got cancelled?
  sql: SELECT count(*) FROM Orders WHERE Status='Cancelled'
  order_matters: false
  places: 0
  rows:
  - [6]
- id: 182
  set: furniture
  language: en
  question: Top 5 customers by spend after discounts, biggest first, with amounts. Leave out cancelled orders and delivery charges.
  sql: SELECT Company,sum(Qty*"Unit Price"*(1-"Discount %"/100.0)) FROM Orders JOIN "Order Lines" USING("Order No") JOIN Customers USING("Customer No") WHERE Status<>'Cancelled' GROUP BY 1 ORDER BY 2 DESC
    LIMIT 5
  order_matters: true
  places: 2
  rows:
  - [Thornmere Institute, 98000.2]
  - [Quillmont Law, 70154.5]
  - [Kestrow Logistics, 67509.4]
  - [Rushenden Robotics, 64662.35]
  - [Mossgate Health, 57325.35]
- id: 183
  set: furniture
  language: en
  question: anything in the catalog nobody has ever ordered?
  sql: SELECT "Item Name" FROM Products WHERE SKU NOT IN (SELECT SKU FROM "Order Lines")
  order_matters: false
  places: 0
  rows:
  - [Coat Stand]
  - [Reception Counter]
- id: 184
  set: furniture
  language: en
  question: How many deliveries turned up later than we told the customer?
  sql: SELECT count(*) FROM Orders WHERE "Delivered Date">"Promised Date"
  order_matters: false
  places: 0
  rows:
  - [28]
- id: 185
  set: furniture
  language: en
  question: which item makes us the most dollars per piece if we sell it at full price?
  sql: SELECT "Item Name" FROM Products ORDER BY "List Price"-"Unit Cost" DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [Boardroom Table]
- id: 186
  set: furniture
  language: en
  question: How many standing desks were ordered in Q2, not counting cancellations?
  sql: SELECT sum(Qty) FROM Orders JOIN "Order Lines" USING("Order No") JOIN Products USING(SKU) WHERE "Item Name"='Rise Standing Desk' AND Status<>'Cancelled' AND quarter("Order Date")=2
  order_matters: false
  places: 0
  rows:
  - [102]
- id: 187
  set: furniture
  language: en
  question: who has placed 10 or more orders with us? cancelled ones count too
  sql: SELECT Company FROM Orders JOIN Customers USING("Customer No") GROUP BY 1 HAVING count(*)>=10
  order_matters: false
  places: 0
  rows:
  - [Quillmont Law]
  - [Thornmere Institute]
- {id: 188, set: furniture, language: en, question: 'How many Aero chairs do we have left in the warehouse?', sql: null, order_matters: false, places: 0, rows: null}
- id: 189
  set: furniture
  language: en
  question: Product sales net of discount for each month, by when the order came in, oldest first. Skip the cancelled ones.
  sql: SELECT strftime("Order Date",'%Y-%m'),sum(Qty*"Unit Price"*(1-"Discount %"/100.0)) FROM Orders JOIN "Order Lines" USING("Order No") WHERE Status<>'Cancelled' GROUP BY 1 ORDER BY 1
  order_matters: true
  places: 2
  rows:
  - [2025-01, 134101.3]
  - [2025-02, 168862.05]
  - [2025-03, 122126.2]
  - [2025-04, 124251.65]
  - [2025-05, 210130.4]
  - [2025-06, 137064.35]
- id: 190
  set: furniture
  language: en
  question: how many orders are still open for customers in either education or healthcare?
  sql: SELECT count(*) FROM Orders JOIN Customers USING("Customer No") WHERE Status='Open' AND Industry IN ('Education','Healthcare')
  order_matters: false
  places: 0
  rows:
  - [4]
- id: 191
  set: furniture
  language: en
  question: On average how many days from taking an order to actually delivering it, per region?
  sql: SELECT Region,avg("Delivered Date"-"Order Date") FROM Orders JOIN Customers USING("Customer No") GROUP BY 1
  order_matters: false
  places: 1
  rows:
  - [East, 19.813559]
  - [North, 18.153846]
  - [South, 21.111111]
  - [West, 20.535714]
- id: 192
  set: furniture
  language: en
  question: Which salesperson gave away the most money in discounts on delivered orders, and how much?
  sql: SELECT "Sales Rep",sum(Qty*"Unit Price"*"Discount %"/100.0) FROM Orders JOIN "Order Lines" USING("Order No") WHERE Status='Delivered' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
  order_matters: false
  places: 2
  rows:
  - [Marcus Penhale, 10385.5]
- id: 193
  set: furniture
  language: en
  question: what percent of all our orders need putting together?
  sql: SELECT 100.0*count(*) FILTER(WHERE lower(CAST("Assembly Required" AS VARCHAR)) IN ('yes','true'))/count(*) FROM Orders
  order_matters: false
  places: 1
  rows:
  - [34.0]
- id: 194
  set: furniture
  language: en
  question: Gross profit by product category on delivered orders pls - what we charged after discount minus what the goods cost us
  sql: SELECT Category,sum(Qty*"Unit Price"*(1-"Discount %"/100.0)-Qty*"Unit Cost") FROM Orders JOIN "Order Lines" USING("Order No") JOIN Products USING(SKU) WHERE Status='Delivered' GROUP BY 1
  order_matters: false
  places: 2
  rows:
  - [Accessories, 16892.76]
  - [Desks, 64936.79]
  - [Seating, 84670.49]
  - [Storage, 59256.62]
  - [Tables, 48798.0]
- id: 195
  set: furniture
  language: en
  question: which customers pay up front?
  sql: SELECT Company FROM Customers WHERE "Payment Terms"='Prepaid'
  order_matters: false
  places: 0
  rows:
  - [Alderwick Legal]
  - [Fennick Software]
  - [Hollowbrook Dental]
  - [Larkhollow School]
  - [Oxenlea Analytics]
  - [Quillmont Law]
- id: 196
  set: furniture
  language: en
  question: How much did we charge for shipping on Priya's delivered orders altogether?
  sql: SELECT sum("Delivery Fee") FROM Orders WHERE "Sales Rep"='Priya Orlane' AND Status='Delivered'
  order_matters: false
  places: 2
  rows:
  - [1030]
- id: 197
  set: furniture
  language: en
  question: Give me the order numbers still open where the goods come to more than $10k after discount
  sql: SELECT "Order No" FROM Orders JOIN "Order Lines" USING("Order No") WHERE Status='Open' GROUP BY 1 HAVING sum(Qty*"Unit Price"*(1-"Discount %"/100.0))>10000
  order_matters: false
  places: 0
  rows:
  - [SO-5132]
  - [SO-5137]
- id: 198
  set: furniture
  language: en
  question: how many orders, any status, had both seating and desks on them?
  sql: SELECT count(*) FROM (SELECT "Order No" FROM "Order Lines" JOIN Products USING(SKU) WHERE Category IN ('Seating','Desks') GROUP BY 1 HAVING count(DISTINCT Category)=2)
  order_matters: false
  places: 0
  rows:
  - [23]
- {id: 199, set: furniture, language: en, question: 'Who''s behind on paying their invoices?', sql: null, order_matters: false, places: 0, rows: null}
- id: 200
  set: furniture
  language: en
  question: Which customers ordered in Q1 but haven't placed anything at all since the start of May?
  sql: SELECT Company FROM Orders JOIN Customers USING("Customer No") GROUP BY 1 HAVING min("Order Date")<DATE '2025-04-01' AND max("Order Date")<DATE '2025-05-01'
  order_matters: false
  places: 0
  rows:
  - [Norrowby Partners]
  - [Pellwick Savings]
  - [Sablewick Care]
- id: 201
  set: souko
  language: ja
  question: 頼んだのにまだ何も届いてない注文、何件ある？
  sql: SELECT count(*) FROM 発注履歴 WHERE 入荷日 IS NULL
  order_matters: false
  places: 0
  rows:
  - [28]
- id: 202
  set: souko
  language: ja
  question: 全部の倉庫を合わせても発注点を割ってる部品の名前を出して
  sql: SELECT 品名 FROM 在庫 JOIN 部品マスタ USING(品番) GROUP BY 品名,発注点 HAVING sum(在庫数)<発注点
  order_matters: false
  places: 0
  rows:
  - [OリングP10]
  - [Vパッキン]
  - [チーズ20A]
  - [六角ボルトM10]
  - [小型リレー]
  - [平座金M8]
  - [玉軸受6305]
- id: 203
  set: souko
  language: ja
  question: 倉庫ごとに、いま置いてあるものは標準単価で計算するといくら分？
  sql: SELECT 倉庫,sum(在庫数*標準単価) FROM 在庫 JOIN 部品マスタ USING(品番) GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [第1倉庫, 2225140]
  - [第2倉庫, 2289611]
  - [第3倉庫, 2044782]
- id: 204
  set: souko
  language: ja
  question: 注文した金額が大きい業者ベスト3、金額つきで上から
  sql: SELECT 仕入先名,sum(発注数*仕入単価) FROM 発注履歴 JOIN 仕入先 USING(仕入先CD) GROUP BY 1 ORDER BY 2 DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - [星見台商会, 10759240]
  - [鷺ノ森ゴム, 9580700]
  - [霞野精工, 5862760]
- id: 205
  set: souko
  language: ja
  question: 約束の日より遅れて届いた回数がいちばん多い業者はどこ？
  sql: SELECT 仕入先名 FROM 発注履歴 JOIN 仕入先 USING(仕入先CD) WHERE 入荷日>納期 GROUP BY 1 ORDER BY count(*) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [朝凪ベアリング]
- id: 206
  set: souko
  language: ja
  question: 光電センサって今ぜんぶで何個ある？
  sql: SELECT sum(在庫数) FROM 在庫 JOIN 部品マスタ USING(品番) WHERE 品名='光電センサ'
  order_matters: false
  places: 0
  rows:
  - [114]
- {id: 207, set: souko, language: ja, question: 8月に現場へ払い出した数がいちばん多い部品は？, sql: null, order_matters: false, places: 0, rows: null}
- id: 208
  set: souko
  language: ja
  question: 届いた個数に対する不良の割合、部品の分類ごとに％で知りたい
  sql: SELECT 分類,100.0*sum(不良数)/sum(入荷数) FROM 発注履歴 JOIN 部品マスタ USING(品番) GROUP BY 1
  order_matters: false
  places: 1
  rows:
  - [シール, 0.377423]
  - [締結部品, 0.461133]
  - [軸受, 0.546933]
  - [配管部品, 0.69808]
  - [電装品, 0.638767]
- id: 209
  set: souko
  language: ja
  question: 届いた注文のうち、数が足りなかったか不良が混じってたのは何件？
  sql: SELECT count(*) FROM 発注履歴 WHERE 入荷日 IS NOT NULL AND (入荷数<発注数 OR 不良数>0)
  order_matters: false
  places: 0
  rows:
  - [78]
- id: 210
  set: souko
  language: ja
  question: 登録はあるのに一回も注文してない部品の名前は？
  sql: SELECT 品名 FROM 部品マスタ WHERE 品番 NOT IN (SELECT 品番 FROM 発注履歴)
  order_matters: false
  places: 0
  rows:
  - [アイボルトM12]
  - [ホースニップル]
  - [押ボタンスイッチ]
- id: 211
  set: souko
  language: ja
  question: 月ごとの注文額の推移を見せて
  sql: SELECT strftime(発注日,'%Y-%m'),sum(発注数*仕入単価) FROM 発注履歴 GROUP BY 1 ORDER BY 1
  order_matters: true
  places: 0
  rows:
  - [2025-04, 7518540]
  - [2025-05, 8544750]
  - [2025-06, 6272180]
  - [2025-07, 7745120]
  - [2025-08, 8057830]
  - [2025-09, 7434070]
- id: 212
  set: souko
  language: ja
  question: 霞野さんのとこ、頼んでから届くまで平均何日？
  sql: SELECT avg(入荷日-発注日) FROM 発注履歴 JOIN 仕入先 USING(仕入先CD) WHERE 仕入先名='霞野精工'
  order_matters: false
  places: 1
  rows:
  - [13.833333]
- id: 213
  set: souko
  language: ja
  question: 大阪か兵庫の業者には合計いくら注文してる？
  sql: SELECT sum(発注数*仕入単価) FROM 発注履歴 JOIN 仕入先 USING(仕入先CD) WHERE 所在地 IN ('大阪府','兵庫県')
  order_matters: false
  places: 0
  rows:
  - [19294420]
- id: 214
  set: souko
  language: ja
  question: 標準より1割を超えて高い値段で頼んじゃった注文は何件？
  sql: SELECT count(*) FROM 発注履歴 JOIN 部品マスタ USING(品番) WHERE 仕入単価*10>標準単価*11
  order_matters: false
  places: 0
  rows:
  - [47]
- id: 215
  set: souko
  language: ja
  question: 門脇さんが6月に出した注文って何件？
  sql: SELECT count(*) FROM 発注履歴 WHERE 発注担当='門脇' AND month(発注日)=6
  order_matters: false
  places: 0
  rows:
  - [9]
- id: 216
  set: souko
  language: ja
  question: 14回以上注文してる部品の名前と、その回数を教えて
  sql: SELECT 品名,count(*) FROM 発注履歴 JOIN 部品マスタ USING(品番) GROUP BY 1 HAVING count(*)>=14
  order_matters: false
  places: 0
  rows:
  - [OリングP22, 14]
  - [スラスト軸受51104, 14]
  - [ピローブロック20, 14]
  - [ボールバルブ, 14]
  - [光電センサ, 14]
  - [六角ナットM6, 14]
  - [六角ボルトM10, 17]
- id: 217
  set: souko
  language: ja
  question: 第2倉庫で、4月以降いちども棚卸ししてない部品の名前ちょうだい
  sql: SELECT 品名 FROM 在庫 JOIN 部品マスタ USING(品番) WHERE 倉庫='第2倉庫' AND 最終棚卸日<DATE '2025-04-01'
  order_matters: false
  places: 0
  rows:
  - [OリングP22]
  - [エルボ15A]
  - [ボールバルブ]
  - [光電センサ]
- {id: 218, set: souko, language: ja, question: 第1倉庫って、あとどれくらい空きスペースある？, sql: null, order_matters: false, places: 0, rows: null}
- id: 219
  set: souko
  language: ja
  question: 軸受のなかで標準の値段がいちばん高いのは何ていう部品？
  sql: SELECT 品名 FROM 部品マスタ WHERE 分類='軸受' ORDER BY 標準単価 DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [玉軸受6202]
- id: 220
  set: souko
  language: ja
  question: まだ1個も届いてない注文の金額を業者別にまとめて。該当がある業者だけでいい
  sql: SELECT 仕入先名,sum(発注数*仕入単価) FROM 発注履歴 JOIN 仕入先 USING(仕入先CD) WHERE 入荷日 IS NULL GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [つづら機工, 350570]
  - [ひばり丘電材, 262220]
  - [星見台商会, 1783460]
  - [朝凪ベアリング, 267710]
  - [雲井坂配管, 349160]
  - [霞野精工, 89880]
  - [鷺ノ森ゴム, 495900]
- id: 221
  set: helpdesk
  language: en
  question: how many open tickets haven't been given to anyone yet?
  sql: SELECT count(*) FROM tickets WHERE status='open' AND assigned_tech_id IS NULL
  order_matters: false
  places: 0
  rows:
  - [5]
- id: 222
  set: helpdesk
  language: en
  question: Which customer has raised the most tickets?
  sql: SELECT client_name FROM tickets JOIN clients USING(client_id) GROUP BY 1 ORDER BY count(*) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [Redmarrow Fitness]
- id: 223
  set: helpdesk
  language: en
  question: hours each tech logged in March please
  sql: SELECT full_name,sum(minutes_spent)/60.0 FROM time_entries JOIN technicians USING(tech_id) WHERE month(work_date)=3 GROUP BY 1
  order_matters: false
  places: 1
  rows:
  - [Carla Voskin, 4.583333]
  - [Felix Ondrey, 9.916667]
  - [Ines Marrowby, 13.166667]
  - [Jonah Pellam, 12.333333]
  - [Mina Halloway, 10.833333]
  - [Owen Tarrick, 22.583333]
  - [Ravi Denholt, 14.833333]
  - [Tessa Quillon, 10.583333]
- id: 224
  set: helpdesk
  language: en
  question: How many high or critical ones are we still sitting on?
  sql: SELECT count(*) FROM tickets WHERE status='open' AND priority IN ('high','critical')
  order_matters: false
  places: 0
  rows:
  - [13]
- id: 225
  set: helpdesk
  language: en
  question: what percent of closed tickets blew their SLA? plain clock hours from open to close
  sql: SELECT 100.0*count(*) FILTER(WHERE epoch(closed_at-opened_at)/3600.0>sla_hours)/count(*) FROM tickets WHERE status='closed'
  order_matters: false
  places: 1
  rows:
  - [20.353982]
- id: 226
  set: helpdesk
  language: en
  question: Top 3 clients by what their chargeable time is worth, at the rate of whoever did the work. Highest first, with the amounts
  sql: SELECT client_name,sum(minutes_spent*hourly_rate/60.0) FROM time_entries JOIN technicians USING(tech_id) JOIN tickets USING(ticket_id) JOIN clients USING(client_id) WHERE is_billable GROUP BY 1 ORDER
    BY 2 DESC LIMIT 3
  order_matters: true
  places: 2
  rows:
  - [Ashgrove Vets, 3261.25]
  - [Orrinshaw Marine, 3248.333333]
  - [Bellwick Motors, 2860.416667]
- id: 227
  set: helpdesk
  language: en
  question: any clients who've never sent us a ticket? names pls
  sql: SELECT client_name FROM clients WHERE client_id NOT IN (SELECT client_id FROM tickets)
  order_matters: false
  places: 0
  rows:
  - [Jessamy Textiles]
  - [Pindlewood Joinery]
- {id: 228, set: helpdesk, language: en, question: 'How long do callers wait on hold before we pick up, on average?', sql: null, order_matters: false, places: 0, rows: null}
- id: 229
  set: helpdesk
  language: en
  question: Which techs average under 3.8 on customer ratings for the tickets assigned to them?
  sql: SELECT full_name FROM tickets JOIN technicians ON assigned_tech_id=tech_id GROUP BY 1 HAVING avg(csat_score)<3.8
  order_matters: false
  places: 0
  rows:
  - [Carla Voskin]
  - [Jonah Pellam]
  - [Mina Halloway]
  - [Ravi Denholt]
  - [Tessa Quillon]
- id: 230
  set: helpdesk
  language: en
  question: average hours from open to close for each urgency level
  sql: SELECT priority,avg(epoch(closed_at-opened_at)/3600.0) FROM tickets GROUP BY 1
  order_matters: false
  places: 1
  rows:
  - [critical, 7.04537]
  - [high, 16.011905]
  - [low, 55.534195]
  - [medium, 43.233828]
- id: 231
  set: helpdesk
  language: en
  question: What do the premium contracts bring in over a full year at their current fees?
  sql: SELECT sum(monthly_fee)*12 FROM clients WHERE support_plan='Premium'
  order_matters: false
  places: 2
  rows:
  - [140280]
- id: 232
  set: helpdesk
  language: en
  question: whose contracts run out in the last quarter of calendar 2025?
  sql: SELECT client_name FROM clients WHERE contract_end BETWEEN DATE '2025-10-01' AND DATE '2025-12-31'
  order_matters: false
  places: 0
  rows:
  - [Inglewick Travel]
  - [Kelderby Pharmacy]
  - [Nettlecombe Tutors]
  - [Redmarrow Fitness]
  - [Sedgewater Optics]
- id: 233
  set: helpdesk
  language: en
  question: Show me how many tickets came in month by month
  sql: SELECT strftime(opened_at,'%Y-%m'),count(*) FROM tickets GROUP BY 1 ORDER BY 1
  order_matters: true
  places: 0
  rows:
  - [2025-01, 45]
  - [2025-02, 38]
  - [2025-03, 46]
  - [2025-04, 34]
  - [2025-05, 59]
  - [2025-06, 38]
- id: 234
  set: helpdesk
  language: en
  question: which ticket numbers have eaten more than 6 hours of logged work in total?
  sql: SELECT ticket_id FROM time_entries GROUP BY 1 HAVING sum(minutes_spent)>360
  order_matters: false
  places: 0
  rows:
  - [7100]
  - [7178]
- id: 235
  set: helpdesk
  language: en
  question: Who pays us the least per seat?
  sql: SELECT client_name FROM clients ORDER BY monthly_fee*1.0/seats LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [Redmarrow Fitness]
- id: 236
  set: helpdesk
  language: en
  question: how many printer or network problems did Farrowdale report?
  sql: SELECT count(*) FROM tickets JOIN clients USING(client_id) WHERE client_name='Farrowdale Hotel' AND category IN ('printer','network')
  order_matters: false
  places: 0
  rows:
  - [6]
- id: 237
  set: helpdesk
  language: en
  question: Which team logged the most time we can't charge for, and how many hours was it?
  sql: SELECT team,sum(minutes_spent)/60.0 FROM time_entries JOIN technicians USING(tech_id) WHERE NOT is_billable GROUP BY 1 ORDER BY 2 DESC LIMIT 1
  order_matters: false
  places: 1
  rows:
  - [Infrastructure, 57.5]
- {id: 238, set: helpdesk, language: en, question: 'which laptop brand gives us the most trouble?', sql: null, order_matters: false, places: 0, rows: null}
- id: 239
  set: helpdesk
  language: en
  question: How many tickets had more than one person log time on them?
  sql: SELECT count(*) FROM (SELECT ticket_id FROM time_entries GROUP BY 1 HAVING count(DISTINCT tech_id)>1)
  order_matters: false
  places: 0
  rows:
  - [40]
- id: 240
  set: helpdesk
  language: en
  question: which client has the oldest ticket that's still not closed?
  sql: SELECT client_name FROM tickets JOIN clients USING(client_id) WHERE status='open' ORDER BY opened_at LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [Lowenfield Architects]
