# Model-written and model-labelled without sight of the code, on invented data. Scored, and then used for tuning.
- id: "lp_gas_01"
  set: "lp_gas"
  language: "ja"
  question: "2月の検針分、ガスは全部で何立方出た？"
  sql: "SELECT SUM(今回指針-前回指針) FROM 検針請求 WHERE 検針日 LIKE '2025-02%'"
  order_matters: false
  places: 1
  rows: [[1224.0]]
- id: "lp_gas_02"
  set: "lp_gas"
  language: "ja"
  question: "ガスをたくさん使ってくれてるお客さん、使った量の合計で多い順に3軒。名前だけでいい"
  sql: "SELECT お客様名 FROM 検針請求 k JOIN お客様台帳 c USING(お客様番号) GROUP BY お客様名 ORDER BY SUM(今回指針-前回指針) DESC LIMIT 3"
  order_matters: true
  places: 0
  rows: [["焼肉 大門"], ["特養さくら苑"], ["食堂まるや"]]
- id: "lp_gas_03"
  set: "lp_gas"
  language: "ja"
  question: "ガス代の未収、地区ごとにいくら残ってる？"
  sql: "SELECT 地区,SUM(請求額) FROM 検針請求 k JOIN お客様台帳 c USING(お客様番号) WHERE 入金日 IS NULL GROUP BY 地区"
  order_matters: false
  places: 0
  rows: [["山手", 28834], ["川端", 30388], ["新田", 5164], ["本町", 66549]]
- id: "lp_gas_04"
  set: "lp_gas"
  language: "ja"
  question: "ガス代がまだ入ってない請求が2件以上たまってるのは誰？"
  sql: "SELECT お客様名 FROM 検針請求 k JOIN お客様台帳 c USING(お客様番号) WHERE 入金日 IS NULL GROUP BY お客様名 HAVING COUNT(*)>=2"
  order_matters: false
  places: 0
  rows: [["工藤 恵"], ["西田 京子"], ["遠藤 久美"]]
- id: "lp_gas_05"
  set: "lp_gas"
  language: "ja"
  question: "警報器がついてないか、支払いが集金のお客さんの名前を出して"
  sql: "SELECT お客様名 FROM お客様台帳 WHERE 警報器='無' OR 支払方法='集金'"
  order_matters: false
  places: 0
  rows: [["青木 正夫"], ["上野 健一"], ["遠藤 久美"], ["片山 洋子"], ["菊池 隆"], ["柴田 浩二"], ["杉山 幸子"], ["西田 京子"], ["野口 進"], ["食堂まるや"], ["喫茶ポプラ"], ["焼肉 大門"], ["居酒屋 とん平"]]
- id: "lp_gas_06"
  set: "lp_gas"
  language: "ja"
  question: "給湯器かコンロの作業って、部品と工賃あわせて全部でいくらになった？"
  sql: "SELECT SUM(部品代+工賃) FROM 器具作業 WHERE 器具='給湯器' OR 器具='コンロ'"
  order_matters: false
  places: 0
  rows: [[541500]]
- id: "lp_gas_07"
  set: "lp_gas"
  language: "ja"
  question: "ボンベの配送が一番多かった月はいつ？"
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: "lp_gas_08"
  set: "lp_gas"
  language: "ja"
  question: "器具の作業で一度も伺ってないお客さんいる？名前教えて"
  sql: "SELECT お客様名 FROM お客様台帳 WHERE お客様番号 NOT IN (SELECT お客様番号 FROM 器具作業)"
  order_matters: false
  places: 0
  rows: [["遠藤 久美"], ["杉山 幸子"], ["中島 修"]]
- id: "lp_gas_09"
  set: "lp_gas"
  language: "ja"
  question: "プラン別にガス代の請求合計が見たい。プランの名前で"
  sql: "SELECT プラン名,SUM(請求額) FROM 検針請求 k JOIN お客様台帳 c USING(お客様番号) JOIN 料金プラン USING(プランコード) GROUP BY プラン名"
  order_matters: false
  places: 0
  rows: [["大口", 1212725], ["店舗向け", 1382920], ["暖房セット", 561637], ["標準", 640248], ["給湯おトク", 529816]]
- id: "lp_gas_10"
  set: "lp_gas"
  language: "ja"
  question: "家庭用のお宅は1回の検針で平均どのくらい使ってる？小数1桁で"
  sql: "SELECT AVG(今回指針-前回指針) FROM 検針請求 k JOIN お客様台帳 c USING(お客様番号) WHERE 用途='家庭用'"
  order_matters: false
  places: 1
  rows: [[12.6]]
- id: "lp_gas_11"
  set: "lp_gas"
  language: "ja"
  question: "器具の仕事で部品代込みの売上が一番多いのは誰の担当？"
  sql: "SELECT 担当 FROM 器具作業 GROUP BY 担当 ORDER BY SUM(部品代+工賃) DESC LIMIT 1"
  order_matters: false
  places: 0
  rows: [["浜口"]]
- id: "lp_gas_12"
  set: "lp_gas"
  language: "ja"
  question: "ガスの請求額のうち業務用は何パーセント？小数1桁まで"
  sql: "SELECT 100.0*SUM(CASE WHEN 用途='業務用' THEN 請求額 ELSE 0 END)/SUM(請求額) FROM 検針請求 k JOIN お客様台帳 c USING(お客様番号)"
  order_matters: false
  places: 1
  rows: [[60.0]]
- id: "lp_gas_13"
  set: "lp_gas"
  language: "ja"
  question: "ガス代の請求が合計50万円を超えた月はどれ？"
  sql: "SELECT substr(検針日,1,7) FROM 検針請求 GROUP BY 1 HAVING SUM(請求額)>500000"
  order_matters: false
  places: 0
  rows: [["2025-01"], ["2025-02"], ["2025-03"]]
- id: "lp_gas_14"
  set: "lp_gas"
  language: "ja"
  question: "検針から入金まで30日より長くかかったのは何件？入金済みの分で"
  sql: "SELECT COUNT(*) FROM 検針請求 WHERE julianday(入金日)-julianday(検針日)>30"
  order_matters: false
  places: 0
  rows: [[70]]
- id: "lp_gas_15"
  set: "lp_gas"
  language: "ja"
  question: "ガスの仕入れ値を引いたら、9月の粗利はいくら？"
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: "lp_gas_16"
  set: "lp_gas"
  language: "en"
  question: "How much gas did 食堂まるや get through on the June to August readings, all told?"
  sql: "SELECT SUM(今回指針-前回指針) FROM 検針請求 k JOIN お客様台帳 c USING(お客様番号) WHERE お客様名='食堂まるや' AND 検針日 BETWEEN '2025-06-01' AND '2025-08-31'"
  order_matters: false
  places: 1
  rows: [[147.6]]
- id: "lp_gas_17"
  set: "lp_gas"
  language: "en"
  question: "Which customers have had six or more appliance jobs of any kind from us?"
  sql: "SELECT お客様名 FROM 器具作業 w JOIN お客様台帳 c USING(お客様番号) GROUP BY お客様名 HAVING COUNT(*)>=6"
  order_matters: false
  places: 0
  rows: [["喫茶ポプラ"], ["小池 茂"], ["片山 洋子"], ["石井 和子"], ["菊池 隆"], ["野口 進"], ["関口 豊"], ["高野 由美"]]
- id: "lp_gas_18"
  set: "lp_gas"
  language: "en"
  question: "Which district brought in the most from appliance jobs, parts and labour together?"
  sql: "SELECT 地区 FROM 器具作業 w JOIN お客様台帳 c USING(お客様番号) GROUP BY 地区 ORDER BY SUM(部品代+工賃) DESC LIMIT 1"
  order_matters: false
  places: 0
  rows: [["本町"]]
- id: "lp_gas_19"
  set: "lp_gas"
  language: "en"
  question: "how many customers are on a plan with a standing charge over 2,000 yen?"
  sql: "SELECT COUNT(*) FROM お客様台帳 JOIN 料金プラン USING(プランコード) WHERE 基本料金>2000"
  order_matters: false
  places: 0
  rows: [[17]]
- id: "lp_gas_20"
  set: "lp_gas"
  language: "en"
  question: "What do the direct debit customers still owe us for gas in total?"
  sql: "SELECT SUM(請求額) FROM 検針請求 k JOIN お客様台帳 c USING(お客様番号) WHERE 支払方法='口座振替' AND 入金日 IS NULL"
  order_matters: false
  places: 0
  rows: [[78451]]
- id: "zoen_01"
  set: "zoen"
  language: "ja"
  question: "10月の仕事、手間・材料・処分ぜんぶ足していくら？"
  sql: "SELECT SUM(手間代+材料代+処分代) FROM 作業日報 WHERE 作業日 LIKE '2025-10%'"
  order_matters: false
  places: 0
  rows: [[647200]]
- id: "zoen_02"
  set: "zoen"
  language: "ja"
  question: "親方も見習いも含めて、一人ずつの人件費を出して。働いた時間かける時給で"
  sql: "SELECT 氏名,SUM(実働時間*時給) FROM 作業日報 JOIN 職人名簿 USING(職人番号) GROUP BY 氏名"
  order_matters: false
  places: 0
  rows: [["松永 哲也", 494000], ["柳 翔太", 221200], ["桐谷 大輔", 294800], ["梅原 沙織", 295550], ["植村 源治", 624000], ["楠本 陽菜", 172125], ["竹内 亮", 411600]]
- id: "zoen_03"
  set: "zoen"
  language: "ja"
  question: "お寺や神社の剪定は合わせて何件やった？"
  sql: "SELECT COUNT(*) FROM 作業日報 JOIN 得意先 USING(得意先コード) WHERE 区分='寺社' AND 作業内容='剪定'"
  order_matters: false
  places: 0
  rows: [[15]]
- id: "zoen_04"
  set: "zoen"
  language: "ja"
  question: "作業が13件以上あったお得意さんはどこ？"
  sql: "SELECT 得意先名 FROM 作業日報 JOIN 得意先 USING(得意先コード) GROUP BY 得意先名 HAVING COUNT(*)>=13"
  order_matters: false
  places: 0
  rows: [["丸和産業"], ["内田様"], ["榎本様"], ["荻野様"]]
- id: "zoen_05"
  set: "zoen"
  language: "ja"
  question: "うちの連中で、見積より時間がかかっちゃった件数が一番多いのは誰？"
  sql: "SELECT 氏名 FROM 作業日報 JOIN 職人名簿 USING(職人番号) WHERE 実働時間>見積時間 GROUP BY 氏名 ORDER BY COUNT(*) DESC LIMIT 1"
  order_matters: false
  places: 0
  rows: [["竹内 亮"]]
- id: "zoen_06"
  set: "zoen"
  language: "ja"
  question: "お客さんからのクレームが多かった職人は？"
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: "zoen_07"
  set: "zoen"
  language: "ja"
  question: "まだお金もらってない先と、その金額。材料と処分も込みで先ごとに"
  sql: "SELECT 得意先名,SUM(手間代+材料代+処分代) FROM 作業日報 JOIN 得意先 USING(得意先コード) WHERE 入金='未' GROUP BY 得意先名"
  order_matters: false
  places: 0
  rows: [["みなみ信用組合", 23000], ["丸和産業", 17400], ["今井様", 25100], ["光明寺", 23400], ["内田様", 119600], ["北辰商事", 36500], ["島崎様", 15800], ["東栄電機", 39900], ["榎本様", 21100], ["武井様", 20400], ["瀬戸様", 106600], ["秋山様", 92500], ["荻野様", 34500], ["近藤様", 52000], ["須藤様", 105300]]
- id: "zoen_08"
  set: "zoen"
  language: "ja"
  question: "雨の中の作業か伐採、どっちかに当てはまるのは何件ある？"
  sql: "SELECT COUNT(*) FROM 作業日報 WHERE 天候='雨' OR 作業内容='伐採'"
  order_matters: false
  places: 0
  rows: [[46]]
- id: "zoen_09"
  set: "zoen"
  language: "ja"
  question: "年間契約なしの先で、手間代が合計25万円を超えてるところは？"
  sql: "SELECT 得意先名 FROM 作業日報 JOIN 得意先 USING(得意先コード) WHERE 年間契約='なし' GROUP BY 得意先名 HAVING SUM(手間代)>250000"
  order_matters: false
  places: 0
  rows: [["島崎様"], ["榎本様"], ["秋山様"], ["荻野様"], ["黒田様"]]
- id: "zoen_10"
  set: "zoen"
  language: "ja"
  question: "仕事の種類ごとに、手間代の合計を実働の合計で割った1時間あたりの額を知りたい。円未満は四捨五入"
  sql: "SELECT 作業内容,SUM(手間代)/SUM(実働時間) FROM 作業日報 GROUP BY 作業内容"
  order_matters: false
  places: 0
  rows: [["伐採", 4380], ["剪定", 4477], ["植栽", 4358], ["消毒", 4594], ["芝刈り", 4363], ["除草", 4449]]
- id: "zoen_11"
  set: "zoen"
  language: "ja"
  question: "名簿にあるのに一回も作業してない得意先は？"
  sql: "SELECT 得意先名 FROM 得意先 WHERE 得意先コード NOT IN (SELECT 得意先コード FROM 作業日報)"
  order_matters: false
  places: 0
  rows: [["金子様"], ["緑台病院"]]
- id: "zoen_12"
  set: "zoen"
  language: "ja"
  question: "見習いの子たちが個人のお宅で働いたのは延べ何時間？"
  sql: "SELECT SUM(実働時間) FROM 作業日報 JOIN 職人名簿 USING(職人番号) JOIN 得意先 USING(得意先コード) WHERE 役職='見習い' AND 区分='個人'"
  order_matters: false
  places: 1
  rows: [[197.5]]
- id: "zoen_13"
  set: "zoen"
  language: "ja"
  question: "材料・処分込みの売上がよかった月ベスト3、上から順に金額つきで"
  sql: "SELECT substr(作業日,1,7),SUM(手間代+材料代+処分代) FROM 作業日報 GROUP BY substr(作業日,1,7) ORDER BY SUM(手間代+材料代+処分代) DESC LIMIT 3"
  order_matters: true
  places: 0
  rows: [["2025-02", 787800], ["2025-07", 732800], ["2025-04", 686500]]
- id: "zoen_14"
  set: "zoen"
  language: "ja"
  question: "光明寺さんに最後に入ったのいつだっけ"
  sql: "SELECT 作業日 FROM 作業日報 JOIN 得意先 USING(得意先コード) WHERE 得意先名='光明寺' ORDER BY 作業日 DESC LIMIT 1"
  order_matters: false
  places: 0
  rows: [["2025-10-29"]]
- id: "zoen_15"
  set: "zoen"
  language: "ja"
  question: "川越か狭山のお客さんの分で、処分代はトータルいくら？"
  sql: "SELECT SUM(処分代) FROM 作業日報 JOIN 得意先 USING(得意先コード) WHERE 所在地='川越市' OR 所在地='狭山市'"
  order_matters: false
  places: 0
  rows: [[397600]]
- id: "zoen_16"
  set: "zoen"
  language: "en"
  question: "Who on the crew has put in more than 160 hours altogether?"
  sql: "SELECT 氏名 FROM 作業日報 JOIN 職人名簿 USING(職人番号) GROUP BY 氏名 HAVING SUM(実働時間)>160"
  order_matters: false
  places: 0
  rows: [["松永 哲也"], ["植村 源治"], ["竹内 亮"]]
- id: "zoen_17"
  set: "zoen"
  language: "en"
  question: "What percent of our jobs were for clients on an annual contract? One decimal."
  sql: "SELECT 100.0*SUM(年間契約='あり')/COUNT(*) FROM 作業日報 JOIN 得意先 USING(得意先コード)"
  order_matters: false
  places: 1
  rows: [[45.4]]
- id: "zoen_18"
  set: "zoen"
  language: "en"
  question: "How many trees did we plant in April?"
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: "zoen_19"
  set: "zoen"
  language: "en"
  question: "Total billed in each city please, counting labour, materials and disposal"
  sql: "SELECT 所在地,SUM(手間代+材料代+処分代) FROM 作業日報 JOIN 得意先 USING(得意先コード) GROUP BY 所在地"
  order_matters: false
  places: 0
  rows: [["入間市", 673600], ["川越市", 2820400], ["所沢市", 1184800], ["狭山市", 1820600]]
- id: "zoen_20"
  set: "zoen"
  language: "en"
  question: "How many jobs ran over the quoted time by an hour or more?"
  sql: "SELECT COUNT(*) FROM 作業日報 WHERE 実働時間-見積時間>=1"
  order_matters: false
  places: 0
  rows: [[49]]
- id: "auction_rooms_01"
  set: "auction_rooms"
  language: "en"
  question: "How much money did we charge in buyer's premium at each sale? Give me the sale names."
  sql: "SELECT auction_name,SUM(hammer_price*buyers_premium_pct/100.0) FROM lots JOIN auctions USING(auction_id) GROUP BY auction_name"
  order_matters: false
  places: 2
  rows: [["Autumn Antiques", 3127.0], ["Christmas Fine Sale", 3220.0], ["Early Spring Interiors", 3150.0], ["Easter Collectors", 4171.2], ["May Fine Art", 2961.25], ["New Year Antiques", 2538.0], ["October Collectors", 2062.5], ["Summer Country House", 3869.8]]
- id: "auction_rooms_02"
  set: "auction_rooms"
  language: "en"
  question: "Top three sellers by total hammer, biggest first, just the names"
  sql: "SELECT vendor_name FROM lots JOIN vendors USING(vendor_id) GROUP BY vendor_name ORDER BY SUM(hammer_price) DESC LIMIT 3"
  order_matters: true
  places: 0
  rows: [["Estate of J Finch"], ["Estate of W Dunne"], ["Magpie Clearances"]]
- id: "auction_rooms_03"
  set: "auction_rooms"
  language: "en"
  question: "how many lots beat the top estimate?"
  sql: "SELECT COUNT(*) FROM lots WHERE hammer_price>high_estimate"
  order_matters: false
  places: 0
  rows: [[91]]
- id: "auction_rooms_04"
  set: "auction_rooms"
  language: "en"
  question: "Who won something and still hasn't paid for it?"
  sql: "SELECT DISTINCT bidder_name FROM lots JOIN bidders USING(paddle_no) WHERE paid='No'"
  order_matters: false
  places: 0
  rows: [["Yusuf Demir"], ["Fiona Kerr"], ["Paula Grant"], ["Theo Vance"], ["Hana Novak"], ["Laura Chen"], ["Kevin Doyle"]]
- id: "auction_rooms_05"
  set: "auction_rooms"
  language: "en"
  question: "Which sellers have had four or more lots fail to sell?"
  sql: "SELECT vendor_name FROM lots JOIN vendors USING(vendor_id) WHERE result='Unsold' GROUP BY vendor_name HAVING COUNT(*)>=4"
  order_matters: false
  places: 0
  rows: [["Celia Wren"], ["Edith Crane"], ["Estate of R Bellamy"], ["Hugh Selby"]]
- id: "auction_rooms_06"
  set: "auction_rooms"
  language: "en"
  question: "What's the combined hammer total for things bought over the phone or on the internet?"
  sql: "SELECT SUM(hammer_price) FROM lots WHERE bid_method='Phone' OR bid_method='Online'"
  order_matters: false
  places: 0
  rows: [[63405]]
- id: "auction_rooms_07"
  set: "auction_rooms"
  language: "en"
  question: "Who was the underbidder on our most expensive lot?"
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: "auction_rooms_08"
  set: "auction_rooms"
  language: "en"
  question: "What percentage of lots found a buyer in each category? Two decimals."
  sql: "SELECT category,100.0*SUM(result='Sold')/COUNT(*) FROM lots GROUP BY category"
  order_matters: false
  places: 2
  rows: [["Books", 81.25], ["Ceramics", 80.95], ["Clocks", 88.1], ["Jewellery", 85.0], ["Pictures", 83.33], ["Silver", 73.81]]
- id: "auction_rooms_09"
  set: "auction_rooms"
  language: "en"
  question: "Who registered to bid but never won a thing?"
  sql: "SELECT bidder_name FROM bidders WHERE paddle_no NOT IN (SELECT paddle_no FROM lots WHERE paddle_no IS NOT NULL)"
  order_matters: false
  places: 0
  rows: [["George Lamb"], ["Nora Quinn"], ["Victor Shaw"]]
- id: "auction_rooms_10"
  set: "auction_rooms"
  language: "en"
  question: "What does Celia Wren get for everything she's sold once our commission comes off?"
  sql: "SELECT SUM(hammer_price*(100-commission_pct)/100.0) FROM lots JOIN vendors USING(vendor_id) WHERE vendor_name='Celia Wren'"
  order_matters: false
  places: 2
  rows: [[6987.0]]
- id: "auction_rooms_11"
  set: "auction_rooms"
  language: "en"
  question: "Which auctioneer knocked down the most by total value?"
  sql: "SELECT auctioneer FROM lots JOIN auctions USING(auction_id) GROUP BY auctioneer ORDER BY SUM(hammer_price) DESC LIMIT 1"
  order_matters: false
  places: 0
  rows: [["Tom Ridley"]]
- id: "auction_rooms_12"
  set: "auction_rooms"
  language: "en"
  question: "How many lots went to buyers outside the UK?"
  sql: "SELECT COUNT(*) FROM lots JOIN bidders USING(paddle_no) WHERE country<>'UK'"
  order_matters: false
  places: 0
  rows: [[53]]
- id: "auction_rooms_13"
  set: "auction_rooms"
  language: "en"
  question: "Which buyers have run up over 6,000 in total with us, before premium, paid or not?"
  sql: "SELECT bidder_name FROM lots JOIN bidders USING(paddle_no) GROUP BY bidder_name HAVING SUM(hammer_price)>6000"
  order_matters: false
  places: 0
  rows: [["Beth Sutton"], ["Ewan Boyd"], ["Ian Frost"], ["Kevin Doyle"], ["Oscar Webb"], ["Paula Grant"], ["Sara Malik"]]
- id: "auction_rooms_14"
  set: "auction_rooms"
  language: "en"
  question: "Which item went furthest over its top estimate in money terms? Just the description."
  sql: "SELECT description FROM lots WHERE result='Sold' ORDER BY hammer_price-high_estimate DESC LIMIT 1"
  order_matters: false
  places: 0
  rows: [["Victorian English oil landscape"]]
- id: "auction_rooms_15"
  set: "auction_rooms"
  language: "en"
  question: "Hammer totals for each month we held a sale from July onwards, earliest first"
  sql: "SELECT substr(auction_date,1,7),SUM(hammer_price) FROM lots JOIN auctions USING(auction_id) WHERE auction_date>='2025-07-01' GROUP BY 1 ORDER BY 1"
  order_matters: true
  places: 0
  rows: [["2025-07", 17590], ["2025-09", 15635], ["2025-10", 9375], ["2025-12", 12880]]
- id: "auction_rooms_16"
  set: "auction_rooms"
  language: "en"
  question: "What did we spend advertising the Christmas sale?"
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: "auction_rooms_17"
  set: "auction_rooms"
  language: "en"
  question: "How much are we still waiting on from buyers in all, with the premium added on?"
  sql: "SELECT SUM(hammer_price*(100+buyers_premium_pct)/100.0) FROM lots JOIN auctions USING(auction_id) WHERE paid='No'"
  order_matters: false
  places: 2
  rows: [[5110.1]]
- id: "auction_rooms_18"
  set: "auction_rooms"
  language: "en"
  question: "Name the sellers who are either trade or based in Ludlow"
  sql: "SELECT vendor_name FROM vendors WHERE vendor_type='Trade' OR town='Ludlow'"
  order_matters: false
  places: 0
  rows: [["Alice Thorne"], ["Estate of R Bellamy"], ["Estate of J Finch"], ["Corve Curios"], ["Teme Valley Antiques"], ["Old Forge Trading"], ["Magpie Clearances"]]
- id: "auction_rooms_19"
  set: "auction_rooms"
  language: "en"
  question: "On average what hammer price do dealers pay for silver or jewellery, the two taken together? To the penny."
  sql: "SELECT AVG(hammer_price) FROM lots JOIN bidders USING(paddle_no) WHERE bidder_type='Dealer' AND (category='Silver' OR category='Jewellery')"
  order_matters: false
  places: 2
  rows: [[585.15]]
- id: "auction_rooms_20"
  set: "auction_rooms"
  language: "en"
  question: "Which buyers have won something in at least seven different sales?"
  sql: "SELECT bidder_name FROM lots JOIN bidders USING(paddle_no) GROUP BY bidder_name HAVING COUNT(DISTINCT auction_id)>=7"
  order_matters: false
  places: 0
  rows: [["Oscar Webb"], ["Paula Grant"], ["Sara Malik"], ["Una Byrne"]]
