# Model-written and model-labelled without sight of the code, on invented data. Used for tuning.
- id: bakery-01
  set: bakery
  language: ja
  question: 家賃、全店で月いくら
  sql: SELECT SUM("月額家賃（円）") FROM 店舗
  order_matters: false
  places: 0
  rows:
  - [1415000]
- {id: bakery-02, set: bakery, language: ja, question: いちばん売れる時間帯って何時ごろ？, sql: null, order_matters: false, places: 0, rows: null}
- id: bakery-03
  set: bakery
  language: ja
  question: 雨か雪の日って、合わせて何個売れ残ってる？
  sql: SELECT SUM(製造数-販売数) FROM 販売日報 WHERE 天気='雨' OR 天気='雪'
  order_matters: false
  places: 0
  rows:
  - [315]
- id: bakery-04
  set: bakery
  language: ja
  question: お疲れさまです。材料代でまだ払ってない分、業者さんごとにいくらあるか出してもらえますか
  sql: SELECT 仕入先, SUM("数量（kg）"*"単価（円/kg）") FROM 材料仕入 WHERE 支払状況='未払' GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [あさつゆ養鶏, 19260]
  - [こがね野製粉, 48315]
  - [しらかば丘乳業, 45702]
  - [まるふく堂食材, 48463]
- id: bakery-05
  set: bakery
  language: ja
  question: サンドイッチ類は売上金額全体の何パーセント？
  sql: SELECT ROUND(100.0*SUM(販売数*"売価（円）") FILTER (WHERE 分類='サンドイッチ')/SUM(販売数*"売価（円）"),1) FROM 販売日報 JOIN 商品 USING (商品コード) JOIN 店舗 USING (店舗コード)
  order_matters: false
  places: 1
  rows:
  - [22.0]
- id: bakery-06
  set: bakery
  language: ja
  question: 粗利の合計が大きい商品、上から3つ名前を教えてください
  sql: SELECT 商品名 FROM 販売日報 JOIN 商品 USING (商品コード) JOIN 店舗 USING (店舗コード) GROUP BY 1 ORDER BY SUM(販売数*("売価（円）"-"原価（円）")) DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - [カンパーニュ]
  - [山型食パン]
  - [たまごサンド]
- id: bakery-07
  set: bakery
  language: en
  question: Which supplier have we ordered the most from, in yen?
  sql: SELECT 仕入先 FROM 材料仕入 GROUP BY 1 ORDER BY SUM("数量（kg）"*"単価（円/kg）") DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [こがね野製粉]
- id: bakery-08
  set: bakery
  language: ja
  question: トータルで1300個以上売れた商品をあげて
  sql: SELECT 商品名 FROM 販売日報 JOIN 商品 USING (商品コード) JOIN 店舗 USING (店舗コード) GROUP BY 1 HAVING SUM(販売数)>=1300
  order_matters: false
  places: 0
  rows:
  - [クロワッサン]
  - [メロンパン]
- id: bakery-09
  set: bakery
  language: ja
  question: 作った数のうち何％が売れ残ったか、店別に知りたい
  sql: SELECT 店舗名, ROUND(100.0*SUM(製造数-販売数)/SUM(製造数),1) FROM 販売日報 JOIN 商品 USING (商品コード) JOIN 店舗 USING (店舗コード) GROUP BY 1
  order_matters: false
  places: 1
  rows:
  - [ひばり台本店, 10.1]
  - [みなと通り店, 8.9]
  - [中央口店, 9.5]
  - [桜ヶ丘店, 9.8]
  - [若葉駅前店, 12.5]
- id: bakery-10
  set: bakery
  language: ja
  question: いちばん数が出てるパンってどれ
  sql: SELECT 商品名 FROM 販売日報 JOIN 商品 USING (商品コード) JOIN 店舗 USING (店舗コード) GROUP BY 1 ORDER BY SUM(販売数) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [メロンパン]
- id: bakery-11
  set: bakery
  language: ja
  question: 座って食べられる店はどこ
  sql: SELECT 店舗名 FROM 店舗 WHERE イートイン席数>0
  order_matters: false
  places: 0
  rows:
  - [ひばり台本店]
  - [みなと通り店]
  - [中央口店]
- id: bakery-12
  set: bakery
  language: en
  question: How many curry buns did we sell in total?
  sql: SELECT SUM(販売数) FROM 販売日報 JOIN 商品 USING (商品コード) JOIN 店舗 USING (店舗コード) WHERE 商品名='カレーパン'
  order_matters: false
  places: 0
  rows:
  - [755]
- id: bakery-13
  set: bakery
  language: ja
  question: 売れ残りを原価で換算すると全部でいくらの損になってますか
  sql: SELECT SUM((製造数-販売数)*"原価（円）") FROM 販売日報 JOIN 商品 USING (商品コード) JOIN 店舗 USING (店舗コード)
  order_matters: false
  places: 0
  rows:
  - [170754]
- id: bakery-14
  set: bakery
  language: ja
  question: バターと生クリーム、2025年中に合計いくら分買った？
  sql: SELECT SUM("数量（kg）"*"単価（円/kg）") FROM 材料仕入 WHERE 材料名 IN ('バター','生クリーム') AND year(仕入日)=2025
  order_matters: false
  places: 0
  rows:
  - [278969]
- id: bakery-15
  set: bakery
  language: ja
  question: 原価率が4割超えちゃってる商品は？
  sql: SELECT 商品名 FROM 商品 WHERE "原価（円）"/"売価（円）">0.4
  order_matters: false
  places: 0
  rows:
  - [たまごサンド]
  - [カツサンド]
  - [クロワッサン]
  - [明太フランス]
- id: bakery-16
  set: bakery
  language: ja
  question: まだ一度も売れた記録がない商品ある？どれ？
  sql: SELECT 商品名 FROM 商品 WHERE 商品コード NOT IN (SELECT 商品コード FROM 販売日報 WHERE 販売数>0)
  order_matters: false
  places: 0
  rows:
  - [よもぎベーグル]
  - [桜デニッシュ]
- id: bakery-17
  set: bakery
  language: ja
  question: 笹岡さんのお店、2026年1月の売上は？
  sql: SELECT SUM(販売数*"売価（円）") FROM 販売日報 JOIN 商品 USING (商品コード) JOIN 店舗 USING (店舗コード) WHERE 店長='笹岡' AND 日付 BETWEEN '2026-01-01' AND '2026-01-31'
  order_matters: false
  places: 0
  rows:
  - [129810]
- {id: bakery-18, set: bakery, language: ja, question: 店ごとのアルバイトの人件費を出して, sql: null, order_matters: false, places: 0, rows: null}
- id: bakery-19
  set: bakery
  language: ja
  question: お店ごとの売上いくら？
  sql: SELECT 店舗名, SUM(販売数*"売価（円）") FROM 販売日報 JOIN 商品 USING (商品コード) JOIN 店舗 USING (店舗コード) GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [ひばり台本店, 1096340]
  - [みなと通り店, 728600]
  - [中央口店, 768180]
  - [桜ヶ丘店, 894010]
  - [若葉駅前店, 689820]
- id: bakery-20
  set: bakery
  language: ja
  question: 売上金額の推移を月ごとに、古い順で見せて
  sql: SELECT strftime(日付,'%Y-%m'), SUM(販売数*"売価（円）") FROM 販売日報 JOIN 商品 USING (商品コード) JOIN 店舗 USING (店舗コード) GROUP BY 1 ORDER BY 1
  order_matters: true
  places: 0
  rows:
  - [2025-10, 579000]
  - [2025-11, 1149050]
  - [2025-12, 362560]
  - [2026-01, 688410]
  - [2026-02, 558850]
  - [2026-03, 839080]
- id: dental-01
  set: dental
  language: ja
  question: 土曜って平均で何分くらいお待たせしてる？
  sql: SELECT ROUND(AVG(待ち時間_分),1) FROM 予約台帳 WHERE isodow(診療日)=6
  order_matters: false
  places: 1
  rows:
  - [13.8]
- id: dental-02
  set: dental
  language: ja
  question: これまでの入金が多い患者さんトップ3、名前と金額
  sql: SELECT 氏名, SUM(入金額) FROM 予約台帳 JOIN 患者 USING (カルテNo) GROUP BY 1 ORDER BY 2 DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - [豊岡 宗一, 151640]
  - [豊岡 拓真, 123970]
  - [瀬川 遥香, 115960]
- id: dental-03
  set: dental
  language: ja
  question: 発注点を割ってる材料どれ
  sql: SELECT 品名 FROM 材料在庫 WHERE 在庫数<発注点
  order_matters: false
  places: 0
  rows:
  - [グローブM]
  - [グローブS]
- id: dental-04
  set: dental
  language: ja
  question: 平均で45分より長くかかってる処置は？
  sql: SELECT 処置内容 FROM 予約台帳 GROUP BY 1 HAVING AVG(診療時間_分)>45
  order_matters: false
  places: 0
  rows:
  - [セラミック]
  - [ホワイトニング]
  - [抜歯]
  - [根管治療]
- id: dental-05
  set: dental
  language: ja
  question: 請求額がいちばん多かったのは何年何月？
  sql: SELECT strftime(診療日,'%Y-%m') FROM 予約台帳 GROUP BY 1 ORDER BY SUM(請求額) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [2025-09]
- id: dental-06
  set: dental
  language: ja
  question: 連絡なしですっぽかしたのが2回以上ある患者さん、名前教えて
  sql: SELECT 氏名 FROM 予約台帳 JOIN 患者 USING (カルテNo) WHERE 来院状況='無断キャンセル' GROUP BY 1 HAVING COUNT(*)>=2
  order_matters: false
  places: 0
  rows:
  - [高梨 拓真]
- id: dental-07
  set: dental
  language: en
  question: how much have we billed for whitening and ceramics combined?
  sql: SELECT SUM(請求額) FROM 予約台帳 WHERE 処置内容 IN ('ホワイトニング','セラミック')
  order_matters: false
  places: 0
  rows:
  - [1244000]
- {id: dental-08, set: dental, language: ja, question: キャンセルの理由で一番多いのは何？, sql: null, order_matters: false, places: 0, rows: null}
- id: dental-09
  set: dental
  language: ja
  question: 無断も含めたキャンセル率は何％？担当の先生ごとに
  sql: SELECT 担当Dr, ROUND(100.0*COUNT(*) FILTER (WHERE 来院状況<>'来院')/COUNT(*),1) FROM 予約台帳 GROUP BY 1
  order_matters: false
  places: 1
  rows:
  - [早乙女, 21.7]
  - [真壁, 18.0]
  - [雨宮, 16.2]
- {id: dental-10, set: dental, language: ja, question: カード払いの患者さんって全体の何割くらい？, sql: null, order_matters: false, places: 0, rows: null}
- id: dental-11
  set: dental
  language: ja
  question: 待ち時間と診療を合わせて90分を超えたケース、何件あった？
  sql: SELECT COUNT(*) FROM 予約台帳 WHERE 待ち時間_分+診療時間_分>90
  order_matters: false
  places: 0
  rows:
  - [14]
- id: dental-12
  set: dental
  language: ja
  question: ホームページを見て来た人たちへの請求、合計でいくらになった？
  sql: SELECT SUM(請求額) FROM 予約台帳 JOIN 患者 USING (カルテNo) WHERE 来院きっかけ='ホームページ'
  order_matters: false
  places: 0
  rows:
  - [667380]
- id: dental-13
  set: dental
  language: ja
  question: カルテはあるのに台帳に予約が1件もない人は誰？
  sql: SELECT 氏名 FROM 患者 WHERE カルテNo NOT IN (SELECT カルテNo FROM 予約台帳)
  order_matters: false
  places: 0
  rows:
  - [園部 悠介]
  - [杉浦 美緒]
  - [永瀬 悠介]
  - [永瀬 美緒]
  - [青柳 和志]
- id: dental-14
  set: dental
  language: ja
  question: 2026年6月末までに期限が切れる材料と、その期限
  sql: SELECT 品名, 使用期限 FROM 材料在庫 WHERE 使用期限<='2026-06-30'
  order_matters: false
  places: 0
  rows:
  - [マスク, '2026-04-03']
  - [仮封材, '2026-06-22']
  - [滅菌パック, '2026-06-25']
- id: dental-15
  set: dental
  language: en
  question: What's the average age of our female patients?
  sql: SELECT ROUND(AVG(年齢),1) FROM 患者 WHERE 性別='女'
  order_matters: false
  places: 1
  rows:
  - [52.6]
- id: dental-16
  set: dental
  language: ja
  question: 先生別に、自費の請求合計を出してください
  sql: SELECT 担当Dr, SUM(請求額) FROM 予約台帳 WHERE 保険_自費='自費' GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [早乙女, 410000]
  - [真壁, 497000]
  - [雨宮, 337000]
- id: dental-17
  set: dental
  language: ja
  question: 棚卸しの準備をしてます。在庫の金額を種別ごとにまとめてもらえると助かります
  sql: SELECT 種別, SUM(在庫数*仕入単価) FROM 材料在庫 GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [治療材料, 548700]
  - [薬剤, 346650]
  - [衛生用品, 120200]
- id: dental-18
  set: dental
  language: ja
  question: 2026年2月に実際に来た患者さんは何人？同じ人は1人で数えて
  sql: SELECT COUNT(DISTINCT カルテNo) FROM 予約台帳 WHERE 来院状況='来院' AND 診療日 BETWEEN '2026-02-01' AND '2026-02-28'
  order_matters: false
  places: 0
  rows:
  - [21]
- id: dental-19
  set: dental
  language: ja
  question: 未収金って今ぜんぶでいくら？
  sql: SELECT SUM(請求額-入金額) FROM 予約台帳
  order_matters: false
  places: 0
  rows:
  - [226980]
- id: dental-20
  set: dental
  language: ja
  question: 12歳以下か70歳以上の患者さんは何人いますか
  sql: SELECT COUNT(*) FROM 患者 WHERE 年齢<=12 OR 年齢>=70
  order_matters: false
  places: 0
  rows:
  - [16]
- id: metal_parts-01
  set: metal_parts
  language: ja
  question: 不良が累計150個を超えてる部品の品名
  sql: SELECT 品名 FROM 製造実績 JOIN 部品マスタ USING (品番) GROUP BY 1 HAVING SUM(不良数)>150
  order_matters: false
  places: 0
  rows:
  - [スペーサー]
  - [丸フランジ]
  - [保護カバー]
  - [六角継手]
  - [角フランジ]
- id: metal_parts-02
  set: metal_parts
  language: ja
  question: 段取りと加工を合わせて何時間使ったか、機械の名前ごとに出して
  sql: SELECT 設備名, ROUND(SUM("段取時間[分]"+"加工時間[分]")/60.0,2) FROM 製造実績 JOIN 設備 USING (設備CD) GROUP BY 1
  order_matters: false
  places: 2
  rows:
  - [NC旋盤1号, 178.32]
  - [NC旋盤2号, 239.93]
  - [横形マシニング, 202.85]
  - [立形マシニング, 221.53]
  - [複合加工機, 265.65]
- id: metal_parts-03
  set: metal_parts
  language: ja
  question: 不良ゼロのロット何本？
  sql: SELECT COUNT(*) FROM 製造実績 WHERE 不良数=0
  order_matters: false
  places: 0
  rows:
  - [66]
- id: metal_parts-04
  set: metal_parts
  language: en
  question: How many good parts have we made from each material?
  sql: SELECT 材質, SUM(良品数) FROM 製造実績 JOIN 部品マスタ USING (品番) GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [A5052, 13418]
  - [C3604, 12203]
  - [S45C, 15065]
  - [SPCC, 10500]
  - [SUS304, 15044]
- {id: metal_parts-05, set: metal_parts, language: ja, question: 不良のうち寸法不良とキズの内訳を教えて, sql: null, order_matters: false, places: 0, rows: null}
- id: metal_parts-06
  set: metal_parts
  language: ja
  question: 出荷が納期を過ぎたことが3回以上あるお客さんはどこ
  sql: SELECT 得意先 FROM 受注 WHERE 出荷日>納期 GROUP BY 1 HAVING COUNT(*)>=3
  order_matters: false
  places: 0
  rows:
  - [ツキノワ精機]
  - [北稜ポンプ工業]
  - [東嶺ロボテック]
  - [雲井田機械]
- id: metal_parts-07
  set: metal_parts
  language: ja
  question: 不良率がいちばん低いのは誰？
  sql: SELECT 作業者 FROM 製造実績 GROUP BY 1 ORDER BY 100.0*SUM(不良数)/SUM(良品数+不良数) LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [梶田]
- id: metal_parts-08
  set: metal_parts
  language: ja
  question: アオサギ電装から最後に注文が来たのいつ
  sql: SELECT MAX(受注日) FROM 受注 WHERE 得意先='アオサギ電装'
  order_matters: false
  places: 0
  rows:
  - ['2026-02-05']
- id: metal_parts-09
  set: metal_parts
  language: ja
  question: 不良が20個以上出たか、段取りに75分以上かかったロットの数
  sql: SELECT COUNT(*) FROM 製造実績 WHERE 不良数>=20 OR "段取時間[分]">=75
  order_matters: false
  places: 0
  rows:
  - [42]
- {id: metal_parts-10, set: metal_parts, language: ja, question: 機械ごとの故障で止まってた時間はどれくらい？, sql: null, order_matters: false, places: 0, rows: null}
- id: metal_parts-11
  set: metal_parts
  language: ja
  question: 注文もらってから出荷まで平均何日かかってる？
  sql: SELECT ROUND(AVG(date_diff('day',受注日,出荷日)),1) FROM 受注
  order_matters: false
  places: 1
  rows:
  - [23.0]
- id: metal_parts-12
  set: metal_parts
  language: ja
  question: すみません、会議で聞かれそうなので。第二工場の良品数って2026年の1〜3月で合計いくつでしたっけ
  sql: SELECT SUM(良品数) FROM 製造実績 JOIN 設備 USING (設備CD) WHERE 設置場所='第二工場' AND 加工日 BETWEEN '2026-01-01' AND '2026-03-31'
  order_matters: false
  places: 0
  rows:
  - [14067]
- id: metal_parts-13
  set: metal_parts
  language: ja
  question: 納期に遅れて出荷した注文は何件？
  sql: SELECT COUNT(*) FROM 受注 WHERE 出荷日>納期
  order_matters: false
  places: 0
  rows:
  - [21]
- id: metal_parts-14
  set: metal_parts
  language: ja
  question: 客先別の受注金額、大きい順で
  sql: SELECT 得意先, SUM(受注数*"売単価[円]") FROM 受注 JOIN 部品マスタ USING (品番) GROUP BY 1 ORDER BY 2 DESC
  order_matters: true
  places: 0
  rows:
  - [雲井田機械, 6485000]
  - [ツキノワ精機, 5078250]
  - [アオサギ電装, 3585000]
  - [北稜ポンプ工業, 3402250]
  - [東嶺ロボテック, 2088250]
  - [ミナセノ農機, 1933000]
- id: metal_parts-15
  set: metal_parts
  language: ja
  question: オシャカにした分を売値で計算すると、月ごとにいくら？
  sql: SELECT strftime(加工日,'%Y-%m'), SUM(不良数*"売単価[円]") FROM 製造実績 JOIN 部品マスタ USING (品番) GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [2025-10, 188020]
  - [2025-11, 98220]
  - [2025-12, 167905]
  - [2026-01, 162215]
  - [2026-02, 35015]
  - [2026-03, 126145]
- id: metal_parts-16
  set: metal_parts
  language: ja
  question: 段取りにかかった時間を設備のチャージで金額に直すと、総額いくら？
  sql: SELECT ROUND(SUM("段取時間[分]"/60.0*"チャージ[円/h]"),0) FROM 製造実績 JOIN 設備 USING (設備CD)
  order_matters: false
  places: 0
  rows:
  - [1154950.0]
- id: metal_parts-17
  set: metal_parts
  language: ja
  question: SUS304の部品って、良品の重さで合計何キロ作った？
  sql: SELECT ROUND(SUM(良品数*"単重[g]")/1000.0,1) FROM 製造実績 JOIN 部品マスタ USING (品番) WHERE 材質='SUS304'
  order_matters: false
  places: 1
  rows:
  - [5667.5]
- id: metal_parts-18
  set: metal_parts
  language: ja
  question: 日勤と夜勤、不良率はそれぞれ何％？
  sql: SELECT 勤務帯, ROUND(100.0*SUM(不良数)/SUM(良品数+不良数),1) FROM 製造実績 GROUP BY 1
  order_matters: false
  places: 1
  rows:
  - [夜勤, 2.5]
  - [日勤, 1.6]
- id: metal_parts-19
  set: metal_parts
  language: en
  question: Average setup time on the night shift, in minutes?
  sql: SELECT ROUND(AVG("段取時間[分]"),1) FROM 製造実績 WHERE 勤務帯='夜勤'
  order_matters: false
  places: 1
  rows:
  - [47.6]
- id: metal_parts-20
  set: metal_parts
  language: ja
  question: まだ出荷してない注文、金額にするといくら残ってる？
  sql: SELECT SUM(受注数*"売単価[円]") FROM 受注 JOIN 部品マスタ USING (品番) WHERE 出荷日 IS NULL
  order_matters: false
  places: 0
  rows:
  - [3888000]
- id: removals-01
  set: removals
  language: en
  question: total billed per depot pls
  sql: SELECT Depot, SUM("Invoiced (£)") FROM Jobs JOIN Crews USING ("Crew Code") GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [Northgate, 62702]
  - [Riverside, 95680]
- id: removals-02
  set: removals
  language: en
  question: What did we make on office moves, taking the crew cost for the hours worked off what we invoiced?
  sql: SELECT ROUND(SUM("Invoiced (£)"-"Actual Hours"*"Crew Cost Per Hour (£)"),2) FROM Jobs JOIN Crews USING ("Crew Code") WHERE "Move Type"='Office' AND "Job Status"='Completed'
  order_matters: false
  places: 2
  rows:
  - [12718.5]
- id: removals-03
  set: removals
  language: en
  question: What percent of bookings got called off, for each kind of move?
  sql: SELECT "Move Type", ROUND(100.0*COUNT(*) FILTER (WHERE "Job Status"='Cancelled')/COUNT(*),1) FROM Jobs GROUP BY 1
  order_matters: false
  places: 1
  rows:
  - [Flat, 8.2]
  - [House, 15.7]
  - [Office, 6.9]
  - [Storage, 12.0]
- id: removals-04
  set: removals
  language: en
  question: How much are customers still owing us altogether?
  sql: SELECT SUM("Invoiced (£)"-"Received (£)") FROM Jobs
  order_matters: false
  places: 0
  rows:
  - [12686]
- id: removals-05
  set: removals
  language: ja
  question: 破損の賠償で実際に払った金額、営業所ごとに教えて
  sql: SELECT Depot, SUM("Amount Paid Out (£)") FROM "Damage Claims" JOIN Jobs USING ("Job Ref") JOIN Crews USING ("Crew Code") GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [Northgate, 792]
  - [Riverside, 3050]
- id: removals-06
  set: removals
  language: en
  question: Which foreman's team has had the most damage claims?
  sql: SELECT Foreman FROM "Damage Claims" JOIN Jobs USING ("Job Ref") JOIN Crews USING ("Crew Code") GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [Jo Wickens]
- id: removals-07
  set: removals
  language: en
  question: month by month invoicing for the 2026 moves
  sql: SELECT strftime("Move Date",'%Y-%m'), SUM("Invoiced (£)") FROM Jobs WHERE year("Move Date")=2026 GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [2026-01, 6101]
  - [2026-02, 15526]
  - [2026-03, 11682]
- id: removals-08
  set: removals
  language: en
  question: Morning! I'm doing the chasing today. Who are the three customers that owe us most, and how much each? Biggest first.
  sql: SELECT "Customer Name", SUM("Invoiced (£)"-"Received (£)") FROM Jobs GROUP BY 1 ORDER BY 2 DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - [Cora Garside, 1137]
  - [Leon Larkham, 1022]
  - [Ned Elsworthy, 1015]
- id: removals-09
  set: removals
  language: en
  question: Which completed job earned the most per cubic metre? Just the ref.
  sql: SELECT "Job Ref" FROM Jobs WHERE "Job Status"='Completed' ORDER BY "Invoiced (£)"/"Volume (m3)" DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [R1007]
- id: removals-10
  set: removals
  language: ja
  question: 完了した引越しのうち、100マイル超えか荷物が60立米超えのものは何件？
  sql: SELECT COUNT(*) FROM Jobs WHERE "Job Status"='Completed' AND ("Distance (miles)">100 OR "Volume (m3)">60)
  order_matters: false
  places: 0
  rows:
  - [64]
- id: removals-11
  set: removals
  language: en
  question: Names of the crews that have put in over 280 hours in total
  sql: SELECT "Crew Name" FROM Jobs JOIN Crews USING ("Crew Code") GROUP BY 1 HAVING SUM("Actual Hours")>280
  order_matters: false
  places: 0
  rows:
  - [Badger]
  - [Heron]
  - [Otter]
- id: removals-12
  set: removals
  language: en
  question: Which customers still have a claim waiting to be decided?
  sql: SELECT DISTINCT "Customer Name" FROM "Damage Claims" JOIN Jobs USING ("Job Ref") JOIN Crews USING ("Crew Code") WHERE Outcome='Open'
  order_matters: false
  places: 0
  rows:
  - [Alma Mossop]
  - [Cora Hallam]
  - [Cora Jessop]
  - [Edie Ashcombe]
  - [Fergus Mossop]
  - [Gita Ashcombe]
  - [Isla Hallam]
  - [Kezia Elsworthy]
  - [Piers Jessop]
- id: removals-13
  set: removals
  language: en
  question: How many finished jobs started or ended in Dunhaven?
  sql: SELECT COUNT(*) FROM Jobs WHERE "Job Status"='Completed' AND ("From Town"='Dunhaven' OR "To Town"='Dunhaven')
  order_matters: false
  places: 0
  rows:
  - [57]
- {id: removals-14, set: removals, language: en, question: 'What did we spend on diesel in January 2026?', sql: null, order_matters: false, places: 0, rows: null}
- id: removals-15
  set: removals
  language: en
  question: How many people do we have across all the crews?
  sql: SELECT SUM("Crew Size") FROM Crews
  order_matters: false
  places: 0
  rows:
  - [16]
- {id: removals-16, set: removals, language: en, question: 'Which crew gets the best star ratings from customers?', sql: null, order_matters: false, places: 0, rows: null}
- id: removals-17
  set: removals
  language: en
  question: On the claims we settled, how much less did we pay in total than people asked for?
  sql: SELECT SUM("Amount Claimed (£)"-"Amount Paid Out (£)") FROM "Damage Claims" WHERE Outcome='Settled'
  order_matters: false
  places: 0
  rows:
  - [2668]
- id: removals-18
  set: removals
  language: en
  question: How many moves ran more than an hour over what we estimated?
  sql: SELECT COUNT(*) FROM Jobs WHERE "Actual Hours"-"Estimated Hours">1
  order_matters: false
  places: 0
  rows:
  - [48]
- id: removals-19
  set: removals
  language: en
  question: how many moves have we completed on a Saturday
  sql: SELECT COUNT(*) FROM Jobs WHERE "Job Status"='Completed' AND isodow("Move Date")=6
  order_matters: false
  places: 0
  rows:
  - [31]
- id: removals-20
  set: removals
  language: en
  question: Average bill when we do the packing too?
  sql: SELECT ROUND(AVG("Invoiced (£)"),2) FROM Jobs WHERE "Packing Service"='Yes'
  order_matters: false
  places: 2
  rows:
  - [932.03]
- id: gym-01
  set: gym
  language: en
  question: How many sessions were fully booked?
  sql: SELECT COUNT(*) FROM class_sessions WHERE booked>=capacity
  order_matters: false
  places: 0
  rows:
  - [54]
- id: gym-02
  set: gym
  language: ja
  question: 在籍中の会員さん、プラン名ごとに何人ずつ？
  sql: SELECT plan_name, COUNT(*) FROM members JOIN plans USING (plan_code) WHERE status='active' GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [Off-Peak, 16]
  - [Premium, 22]
  - [Standard, 48]
  - [Student, 19]
- id: gym-03
  set: gym
  language: en
  question: Who's spent more than 100 in the shop, after discounts? Names please
  sql: SELECT full_name FROM shop_sales JOIN members USING (member_id) GROUP BY 1 HAVING SUM(qty*unit_price*(1-discount_pct/100.0))>100
  order_matters: false
  places: 0
  rows:
  - [Bryn Norcott]
  - [Hugo Elsworthy]
  - [Leon Birtle]
  - [Leon Cresswick]
  - [Mina Ashcombe]
  - [Piers Birtle]
  - [Silas Dunmow]
- {id: gym-04, set: gym, language: en, question: 'What''s our profit margin on protein bars?', sql: null, order_matters: false, places: 0, rows: null}
- id: gym-05
  set: gym
  language: en
  question: For the ones who quit, how many days did they stay with us on average?
  sql: SELECT ROUND(AVG(date_diff('day',join_date,cancel_date)),1) FROM members WHERE status='cancelled'
  order_matters: false
  places: 1
  rows:
  - [137.0]
- id: gym-06
  set: gym
  language: en
  question: 'Need this for payroll: how many hours did each instructor teach in February 2026?'
  sql: SELECT instructor, ROUND(SUM(duration_min)/60.0,2) FROM class_sessions WHERE class_date BETWEEN '2026-02-01' AND '2026-02-28' GROUP BY 1
  order_matters: false
  places: 2
  rows:
  - [Anouk, 5.75]
  - [Barney, 4.25]
  - [Carys, 4.33]
  - [Dario, 5.33]
  - [Effie, 6.75]
- id: gym-07
  set: gym
  language: en
  question: best month ever for new sign-ups?
  sql: SELECT strftime(join_date,'%Y-%m') FROM members GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [2026-02]
- id: gym-08
  set: gym
  language: en
  question: Which classes average more than 12 people actually turning up?
  sql: SELECT class_name FROM class_sessions GROUP BY 1 HAVING AVG(attended)>12
  order_matters: false
  places: 0
  rows:
  - [HIIT]
  - [Yoga]
- id: gym-09
  set: gym
  language: en
  question: Total turnout at classes starting 6pm or later?
  sql: SELECT SUM(attended) FROM class_sessions WHERE start_time>='18:00'
  order_matters: false
  places: 0
  rows:
  - [772]
- id: gym-10
  set: gym
  language: en
  question: top 2 shop items by units sold, with the numbers
  sql: SELECT item, SUM(qty) FROM shop_sales GROUP BY 1 ORDER BY 2 DESC LIMIT 2
  order_matters: true
  places: 0
  rows:
  - [Towel, 71]
  - [Shake, 59]
- id: gym-11
  set: gym
  language: en
  question: What do our current members bring in per month in fees?
  sql: SELECT SUM(monthly_fee) FROM members JOIN plans USING (plan_code) WHERE status='active'
  order_matters: false
  places: 0
  rows:
  - [3981]
- id: gym-12
  set: gym
  language: en
  question: Overall, what percentage of the available yoga spots got booked?
  sql: SELECT ROUND(100.0*SUM(booked)/SUM(capacity),1) FROM class_sessions WHERE class_name='Yoga'
  order_matters: false
  places: 1
  rows:
  - [69.4]
- id: gym-13
  set: gym
  language: ja
  question: 友達の紹介かインスタ経由で入会した人は、退会者も入れて合計何人？
  sql: SELECT COUNT(*) FROM members WHERE signup_source IN ('friend','instagram')
  order_matters: false
  places: 0
  rows:
  - [71]
- {id: gym-14, set: gym, language: en, question: 'Which members came to Spin most often?', sql: null, order_matters: false, places: 0, rows: null}
- id: gym-15
  set: gym
  language: en
  question: How many current members are either on the student plan or aged 60 and up?
  sql: SELECT COUNT(*) FROM members JOIN plans USING (plan_code) WHERE status='active' AND (plan_name='Student' OR age>=60)
  order_matters: false
  places: 0
  rows:
  - [40]
- id: gym-16
  set: gym
  language: en
  question: How much money have we given away in shop discounts?
  sql: SELECT ROUND(SUM(qty*unit_price*discount_pct/100.0),2) FROM shop_sales
  order_matters: false
  places: 2
  rows:
  - [131.44]
- id: gym-17
  set: gym
  language: en
  question: I'd like to send out a voucher. How many active members have never bought anything from the shop?
  sql: SELECT COUNT(*) FROM members WHERE status='active' AND member_id NOT IN (SELECT member_id FROM shop_sales)
  order_matters: false
  places: 0
  rows:
  - [70]
- id: gym-18
  set: gym
  language: en
  question: Which Premium members have cancelled, and when?
  sql: SELECT full_name, cancel_date FROM members JOIN plans USING (plan_code) WHERE plan_name='Premium' AND status='cancelled'
  order_matters: false
  places: 0
  rows:
  - [Alma Garside, '2026-03-31']
  - [Isla Ashcombe, '2026-03-03']
  - [Leon Pellow, '2025-12-16']
  - [Orla Larkham, '2025-07-07']
  - [Wilf Hallam, '2025-11-29']
- id: gym-19
  set: gym
  language: en
  question: What % of the people who joined have since left, branch by branch?
  sql: SELECT home_branch, ROUND(100.0*COUNT(*) FILTER (WHERE status='cancelled')/COUNT(*),1) FROM members GROUP BY 1
  order_matters: false
  places: 1
  rows:
  - [Canal Street, 19.6]
  - [Hilltop, 16.3]
  - [Old Mill, 22.0]
- id: gym-20
  set: gym
  language: en
  question: no-shows by class type
  sql: SELECT class_name, SUM(booked-attended) FROM class_sessions GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [Aqua, 35]
  - [Boxfit, 72]
  - [HIIT, 95]
  - [Pilates, 56]
  - [Spin, 62]
  - [Yoga, 69]
- id: software-01
  set: software
  language: ja
  question: 解約済みのお客さんで、未入金の請求が残ってる会社はどこ？
  sql: SELECT DISTINCT AcctName FROM invoices JOIN accts USING (AcctID) WHERE Stat='Churned' AND PaidDt IS NULL
  order_matters: false
  places: 0
  rows:
  - [Bramdyne Works]
  - [Lumwick Group]
  - [Nimmere Partners]
  - [Nimwick Group]
  - [Quillix Studio]
  - [Vellora Labs]
- id: software-02
  set: software
  language: en
  question: How much cash actually came in during Feb 2026?
  sql: SELECT SUM("Amt (USD)") FROM invoices WHERE PaidDt BETWEEN '2026-02-01' AND '2026-02-28'
  order_matters: false
  places: 0
  rows:
  - [32664]
- id: software-03
  set: software
  language: en
  question: Who on support closes tickets fastest on average?
  sql: SELECT Agent FROM tickets GROUP BY 1 ORDER BY AVG("Resol (hrs)") LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [Bex]
- id: software-04
  set: software
  language: en
  question: How many high or urgent tickets are still unresolved?
  sql: SELECT COUNT(*) FROM tickets WHERE Stat='Open' AND Pri IN ('High','Urgent')
  order_matters: false
  places: 0
  rows:
  - [12]
- id: software-05
  set: software
  language: en
  question: On average how many days after we invoice do people pay?
  sql: SELECT ROUND(AVG(date_diff('day',InvDt,PaidDt)),1) FROM invoices
  order_matters: false
  places: 1
  rows:
  - [18.4]
- id: software-06
  set: software
  language: en
  question: Which active customers have never raised a ticket?
  sql: SELECT AcctName FROM accts WHERE Stat='Active' AND AcctID NOT IN (SELECT AcctID FROM tickets)
  order_matters: false
  places: 0
  rows:
  - [Harlmere Partners]
  - [Lumora Labs]
  - [Nimholt Co]
  - [Nimix Studio]
  - [Tarnwick Group]
- id: software-07
  set: software
  language: en
  question: Any sectors where we've invoiced more than $40k all told? Which?
  sql: SELECT Industry FROM invoices JOIN accts USING (AcctID) GROUP BY 1 HAVING SUM("Amt (USD)")>40000
  order_matters: false
  places: 0
  rows:
  - [Finance]
  - [Logistics]
- id: software-08
  set: software
  language: en
  question: what's our MRR right now
  sql: SELECT SUM(Seats*"USD/Seat/Mo") FROM accts WHERE Stat='Active'
  order_matters: false
  places: 0
  rows:
  - [40274]
- id: software-09
  set: software
  language: en
  question: Putting the board deck together and I need the monthly revenue we lost from customers who left in Q1 2026 (Jan-Mar). One number is fine.
  sql: SELECT SUM(Seats*"USD/Seat/Mo") FROM accts WHERE ChurnDt BETWEEN '2026-01-01' AND '2026-03-31'
  order_matters: false
  places: 0
  rows:
  - [13090]
- {id: software-10, set: software, language: en, question: 'Which customers haven''t logged in since January 2026?', sql: null, order_matters: false, places: 0, rows: null}
- id: software-11
  set: software
  language: en
  question: Five biggest live customers by monthly revenue, names only, largest first
  sql: SELECT AcctName FROM accts WHERE Stat='Active' GROUP BY 1 ORDER BY SUM(Seats*"USD/Seat/Mo") DESC LIMIT 5
  order_matters: true
  places: 0
  rows:
  - [Harlix Studio]
  - [Vellix Studio]
  - [Osterix Studio]
  - [Brammere Partners]
  - [Corvwick Group]
- id: software-12
  set: software
  language: en
  question: What percentage of the closed tickets did we sort out within 24 hours?
  sql: SELECT ROUND(100.0*COUNT(*) FILTER (WHERE "Resol (hrs)"<=24)/COUNT(*),1) FROM tickets WHERE Stat='Closed'
  order_matters: false
  places: 1
  rows:
  - [33.3]
- id: software-13
  set: software
  language: en
  question: How much is sitting in unpaid invoices for each account manager?
  sql: SELECT AcctMgr, SUM("Amt (USD)") FROM invoices JOIN accts USING (AcctID) WHERE PaidDt IS NULL GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [Priya, 19366]
  - [Tomas, 10092]
  - [Wren, 6290]
  - [Yusuf, 1072]
- id: software-14
  set: software
  language: en
  question: If we put the price up $3 a seat for all active Team customers, how much extra is that a year?
  sql: SELECT SUM(Seats)*3*12 FROM accts WHERE Stat='Active' AND Tier='Team'
  order_matters: false
  places: 0
  rows:
  - [15840]
- id: software-15
  set: software
  language: en
  question: Which customers have paid an invoice after its due date at least twice?
  sql: SELECT AcctName FROM invoices JOIN accts USING (AcctID) WHERE PaidDt>DueDt GROUP BY 1 HAVING COUNT(*)>=2
  order_matters: false
  places: 0
  rows:
  - [Bramwick Group]
  - [Harlora Labs]
  - [Lumholt Co]
  - [Lummere Partners]
  - [Tarnwick Group]
  - [Vellora Labs]
  - [Zephora Labs]
- id: software-16
  set: software
  language: ja
  question: 地域別の請求額の合計を出して
  sql: SELECT Rgn, SUM("Amt (USD)") FROM invoices JOIN accts USING (AcctID) GROUP BY 1
  order_matters: false
  places: 0
  rows:
  - [AMER, 74166]
  - [APAC, 70830]
  - [EMEA, 90472]
- id: software-17
  set: software
  language: en
  question: most common type of ticket?
  sql: SELECT Cat FROM tickets GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [Login]
- {id: software-18, set: software, language: en, question: 'What share of free trials convert to paid?', sql: null, order_matters: false, places: 0, rows: null}
- id: software-19
  set: software
  language: en
  question: Count the tickets that either took over 48 hours to fix or got a rating of 2 or worse
  sql: SELECT COUNT(*) FROM tickets WHERE "Resol (hrs)">48 OR "CSAT (1-5)"<=2
  order_matters: false
  places: 0
  rows:
  - [52]
- id: software-20
  set: software
  language: en
  question: avg satisfaction score by plan
  sql: SELECT Tier, ROUND(AVG("CSAT (1-5)"),2) FROM tickets t JOIN accts a USING (AcctID) GROUP BY 1
  order_matters: false
  places: 2
  rows:
  - [Enterprise, 3.83]
  - [Starter, 3.79]
  - [Team, 3.74]
