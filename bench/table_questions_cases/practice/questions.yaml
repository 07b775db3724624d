# Model-written and model-labelled without sight of the code, on invented data. Used for tuning.
- id: wholesaler-01
  set: wholesaler
  language: ja
  question: "キャンセル分を除くと、売上は全部でいくら？"
  sql: "SELECT sum(数量*販売単価) FROM 受注 JOIN 商品 USING (商品コード) JOIN 得意先 USING (得意先コード) WHERE 状態 <> 'キャンセル'"
  order_matters: false
  places: 0
  rows: [[14206700]]
- id: wholesaler-02
  set: wholesaler
  language: ja
  question: "まだ納品していない注文は何件ある？キャンセルは数えないで。"
  sql: "SELECT count(*) FROM 受注 WHERE 状態='未納品'"
  order_matters: false
  places: 0
  rows: [[27]]
- id: wholesaler-03
  set: wholesaler
  language: ja
  question: "キャンセル抜きの売上が大きいお客さん上位3社を、多い順に名前と金額で教えて"
  sql: "SELECT 得意先名, sum(数量*販売単価) FROM 受注 JOIN 商品 USING (商品コード) JOIN 得意先 USING (得意先コード) WHERE 状態 <> 'キャンセル' GROUP BY 1 ORDER BY 2 DESC LIMIT 3"
  order_matters: true
  places: 0
  rows: [["あおなぎストア", 2233100], ["しおかぜ市場", 1989900], ["くるみざか酒場", 1865100]]
- id: wholesaler-04
  set: wholesaler
  language: ja
  question: "月ごとの受注金額を出して。キャンセルは除いてね。"
  sql: "SELECT strftime(受注日, '%Y-%m'), sum(数量*販売単価) FROM 受注 JOIN 商品 USING (商品コード) JOIN 得意先 USING (得意先コード) WHERE 状態 <> 'キャンセル' GROUP BY 1 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["2025-07", 2173900], ["2025-08", 1401400], ["2025-09", 632200], ["2025-10", 1690800], ["2025-11", 1450700], ["2025-12", 1636600], ["2026-01", 1909300], ["2026-02", 1693500], ["2026-03", 1618300]]
- id: wholesaler-05
  set: wholesaler
  language: ja
  question: "納品済みの分で、商品のジャンル別の粗利はいくら？"
  sql: "SELECT 分類, sum(数量*(販売単価-仕入単価)) FROM 受注 JOIN 商品 USING (商品コード) JOIN 得意先 USING (得意先コード) WHERE 状態='納品済' GROUP BY 1 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["乾物", 921600], ["冷凍食品", 697500], ["調味料", 774000], ["飲料", 521700]]
- id: wholesaler-06
  set: wholesaler
  language: ja
  question: "いちばん数が出ている商品の名前は？（キャンセル除く）"
  sql: "SELECT 商品名 FROM 受注 JOIN 商品 USING (商品コード) JOIN 得意先 USING (得意先コード) WHERE 状態 <> 'キャンセル' GROUP BY 1 ORDER BY sum(数量) DESC LIMIT 1"
  order_matters: false
  places: 0
  rows: [["米酢"]]
- id: wholesaler-07
  set: wholesaler
  language: ja
  question: "埼玉か千葉のお客さんからの注文って、キャンセルも含めて何件？"
  sql: "SELECT count(*) FROM 受注 JOIN 商品 USING (商品コード) JOIN 得意先 USING (得意先コード) WHERE 都道府県='埼玉県' OR 都道府県='千葉県'"
  order_matters: false
  places: 0
  rows: [[70]]
- id: wholesaler-08
  set: wholesaler
  language: ja
  question: "キャンセルも含めて20回以上注文をくれた取引先の名前を教えて"
  sql: "SELECT 得意先名 FROM 受注 JOIN 商品 USING (商品コード) JOIN 得意先 USING (得意先コード) GROUP BY 1 HAVING count(*)>=20 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["あおなぎストア"], ["かざみ給食"], ["くるみざか酒場"], ["しおかぜ市場"]]
- id: wholesaler-09
  set: wholesaler
  language: ja
  question: "納品済みの注文は1件あたり平均いくら？"
  sql: "SELECT avg(数量*販売単価) FROM 受注 JOIN 商品 USING (商品コード) JOIN 得意先 USING (得意先コード) WHERE 状態='納品済'"
  order_matters: false
  places: 1
  rows: [[87008.5]]
- id: wholesaler-10
  set: wholesaler
  language: ja
  question: "一度も注文が入っていない商品の名前は？"
  sql: "SELECT 商品名 FROM 商品 WHERE 商品コード NOT IN (SELECT 商品コード FROM 受注)"
  order_matters: false
  places: 0
  rows: [["切り干し大根"]]
- id: wholesaler-11
  set: wholesaler
  language: ja
  question: "2026年1〜3月に受けた注文の金額を担当者別にまとめて。キャンセルは抜きで。"
  sql: "SELECT 営業担当, sum(数量*販売単価) FROM 受注 JOIN 商品 USING (商品コード) JOIN 得意先 USING (得意先コード) WHERE 状態 <> 'キャンセル' AND 受注日 BETWEEN '2026-01-01' AND '2026-03-31' GROUP BY 1 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["佐藤", 1007200], ["田中", 1586200], ["鈴木", 1236500], ["高橋", 1391200]]
- id: wholesaler-12
  set: wholesaler
  language: ja
  question: "注文件数のうちキャンセルになったのは何パーセント？"
  sql: "SELECT 100.0*count(*) FILTER (WHERE 状態='キャンセル')/count(*) FROM 受注"
  order_matters: false
  places: 1
  rows: [[7.6]]
- id: wholesaler-13
  set: wholesaler
  language: ja
  question: "1件で15万円以上になる注文はいくつあった？状態は問いません。"
  sql: "SELECT count(*) FROM 受注 JOIN 商品 USING (商品コード) JOIN 得意先 USING (得意先コード) WHERE 数量*販売単価>=150000"
  order_matters: false
  places: 0
  rows: [[27]]
- id: wholesaler-14
  set: wholesaler
  language: ja
  question: "売値に対する粗利率がいちばん低い商品の名前は？"
  sql: "SELECT 商品名 FROM 商品 ORDER BY (販売単価-仕入単価)/販売単価 LIMIT 1"
  order_matters: false
  places: 0
  rows: [["りんごジュース"]]
- id: wholesaler-15
  set: wholesaler
  language: ja
  question: "飲食店向けに納品済みの冷凍食品は、金額にしていくら？"
  sql: "SELECT sum(数量*販売単価) FROM 受注 JOIN 商品 USING (商品コード) JOIN 得意先 USING (得意先コード) WHERE 業態='飲食店' AND 分類='冷凍食品' AND 状態='納品済'"
  order_matters: false
  places: 0
  rows: [[1265300]]
- id: wholesaler-16
  set: wholesaler
  language: ja
  question: "キャンセルを除いた売上が130万円を超えている商品の名前と、その売上を見せて"
  sql: "SELECT 商品名, sum(数量*販売単価) FROM 受注 JOIN 商品 USING (商品コード) JOIN 得意先 USING (得意先コード) WHERE 状態 <> 'キャンセル' GROUP BY 1 HAVING sum(数量*販売単価)>1300000 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["冷凍餃子", 1425600], ["干ししいたけ", 2437600], ["焼きのり", 2700000]]
- id: wholesaler-17
  set: wholesaler
  language: ja
  question: "こもれび食堂から最後に注文が来たのはいつ？キャンセルになったものも含めて。"
  sql: "SELECT max(受注日) FROM 受注 JOIN 商品 USING (商品コード) JOIN 得意先 USING (得意先コード) WHERE 得意先名='こもれび食堂'"
  order_matters: false
  places: 0
  rows: [["2026-03-17"]]
- id: wholesaler-18
  set: wholesaler
  language: ja
  question: "緑茶を納品したことのある取引先は何社？"
  sql: "SELECT count(DISTINCT 得意先コード) FROM 受注 JOIN 商品 USING (商品コード) JOIN 得意先 USING (得意先コード) WHERE 商品名='緑茶' AND 状態='納品済'"
  order_matters: false
  places: 0
  rows: [[7]]
- id: wholesaler-19
  set: wholesaler
  language: ja
  question: "未納品の注文のうち、数量が30以上か金額が10万円以上のものの番号を挙げて"
  sql: "SELECT 受注番号 FROM 受注 JOIN 商品 USING (商品コード) JOIN 得意先 USING (得意先コード) WHERE 状態='未納品' AND (数量>=30 OR 数量*販売単価>=100000) ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["J1005"], ["J1011"], ["J1025"], ["J1037"], ["J1043"], ["J1049"], ["J1054"], ["J1057"], ["J1077"], ["J1090"], ["J1092"], ["J1109"], ["J1124"]]
- id: wholesaler-20
  set: wholesaler
  language: ja
  question: "冷凍餃子の在庫はあといくつ残ってる？"
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: hr-01
  set: hr
  language: ja
  question: "2025年12月の残業は全員あわせて何時間だった？"
  sql: "SELECT sum(残業時間) FROM 残業 WHERE strftime(勤務日, '%Y-%m')='2025-12'"
  order_matters: false
  places: 1
  rows: [[77.0]]
- id: hr-02
  set: hr
  language: ja
  question: "残業代は部署ごとに合計いくらになる？"
  sql: "SELECT 部署, sum(残業時間*残業時間単価) FROM 残業 JOIN 社員 USING (社員番号) GROUP BY 1 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["営業部", 427500], ["総務部", 227975], ["製造部", 151550], ["開発部", 254625]]
- id: hr-03
  set: hr
  language: ja
  question: "残業時間の合計が長い人トップ3を、長い順に名前と時間で出して"
  sql: "SELECT 氏名, sum(残業時間) FROM 残業 JOIN 社員 USING (社員番号) GROUP BY 1 ORDER BY 2 DESC LIMIT 3"
  order_matters: true
  places: 1
  rows: [["山本", 63.5], ["渡辺", 41.5], ["松本", 40.5]]
- id: hr-04
  set: hr
  language: ja
  question: "承認待ちの経費って合計いくら？"
  sql: "SELECT sum(金額) FROM 経費 WHERE 状態='申請中'"
  order_matters: false
  places: 0
  rows: [[219660]]
- id: hr-05
  set: hr
  language: ja
  question: "月別の残業代の合計を古い月から順に見たい"
  sql: "SELECT strftime(勤務日, '%Y-%m'), sum(残業時間*残業時間単価) FROM 残業 JOIN 社員 USING (社員番号) GROUP BY 1 ORDER BY 1"
  order_matters: true
  places: 0
  rows: [["2025-10", 199750], ["2025-11", 136225], ["2025-12", 172575], ["2026-01", 184275], ["2026-02", 204325], ["2026-03", 164500]]
- id: hr-06
  set: hr
  language: ja
  question: "残業が通算で40時間を超えている人の名前は？"
  sql: "SELECT 氏名 FROM 残業 JOIN 社員 USING (社員番号) GROUP BY 1 HAVING sum(残業時間)>40 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["山本"], ["松本"], ["渡辺"]]
- id: hr-07
  set: hr
  language: ja
  question: "交通費と宿泊費、承認された分を合わせた総額は？"
  sql: "SELECT sum(金額) FROM 経費 WHERE 状態='承認済' AND (費目='交通費' OR 費目='宿泊費')"
  order_matters: false
  places: 0
  rows: [[333110]]
- id: hr-08
  set: hr
  language: ja
  question: "経費を一度も申請していないのは誰？名前で教えて。"
  sql: "SELECT 氏名 FROM 社員 WHERE 社員番号 NOT IN (SELECT 社員番号 FROM 経費) ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["井上"], ["松本"]]
- id: hr-09
  set: hr
  language: ja
  question: "経費の種類ごとに、申請1件あたりの平均額を出して。却下されたものは除いて。"
  sql: "SELECT 費目, avg(金額) FROM 経費 WHERE 状態<>'却下' GROUP BY 1 ORDER BY 1"
  order_matters: false
  places: 1
  rows: [["交通費", 5666.6], ["交際費", 20289.3], ["宿泊費", 16340.6], ["書籍代", 3940.0], ["消耗品費", 4281.1]]
- id: hr-10
  set: hr
  language: ja
  question: "承認済みの経費をいちばん多く使っている部署はどこ？金額ベースで。"
  sql: "SELECT 部署 FROM 経費 JOIN 社員 USING (社員番号) WHERE 状態='承認済' GROUP BY 1 ORDER BY sum(金額) DESC LIMIT 1"
  order_matters: false
  places: 0
  rows: [["開発部"]]
- id: hr-11
  set: hr
  language: ja
  question: "契約社員かパートの人は合わせて何人？"
  sql: "SELECT count(*) FROM 社員 WHERE 雇用区分='契約社員' OR 雇用区分='パート'"
  order_matters: false
  places: 0
  rows: [[8]]
- id: hr-12
  set: hr
  language: ja
  question: "田中さんの2026年に入ってからの残業代はいくら？"
  sql: "SELECT sum(残業時間*残業時間単価) FROM 残業 JOIN 社員 USING (社員番号) WHERE 氏名='田中' AND 勤務日>='2026-01-01'"
  order_matters: false
  places: 0
  rows: [[43475]]
- id: hr-13
  set: hr
  language: ja
  question: "経費申請のうち却下された件数の割合は何％？"
  sql: "SELECT 100.0*count(*) FILTER (WHERE 状態='却下')/count(*) FROM 経費"
  order_matters: false
  places: 1
  rows: [[10.9]]
- id: hr-14
  set: hr
  language: ja
  question: "開発部の残業で、合計時間がいちばん長い理由は何？"
  sql: "SELECT 理由 FROM 残業 JOIN 社員 USING (社員番号) WHERE 部署='開発部' GROUP BY 1 ORDER BY sum(残業時間) DESC LIMIT 1"
  order_matters: false
  places: 0
  rows: [["顧客対応"]]
- id: hr-15
  set: hr
  language: ja
  question: "ひと月の残業が15時間を超えたことのある人は何人いる？"
  sql: "SELECT count(DISTINCT 社員番号) FROM (SELECT 社員番号 FROM 残業 GROUP BY 社員番号, strftime(勤務日, '%Y-%m') HAVING sum(残業時間)>15)"
  order_matters: false
  places: 0
  rows: [[1]]
- id: hr-16
  set: hr
  language: ja
  question: "1件でいちばん高い交際費の申請を出した人の名前と金額は？状態は問わず。"
  sql: "SELECT 氏名, 金額 FROM 経費 JOIN 社員 USING (社員番号) WHERE 費目='交際費' ORDER BY 2 DESC LIMIT 1"
  order_matters: false
  places: 0
  rows: [["田中", 34300]]
- id: hr-17
  set: hr
  language: ja
  question: "却下も含めて経費を10件以上出している人の名前と件数を教えて"
  sql: "SELECT 氏名, count(*) FROM 経費 JOIN 社員 USING (社員番号) GROUP BY 1 HAVING count(*)>=10 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["中村", 10], ["伊藤", 13], ["佐藤", 13], ["山田", 15], ["鈴木", 10]]
- id: hr-18
  set: hr
  language: ja
  question: "顧客対応かトラブル対応で発生した残業代は、合わせていくら？"
  sql: "SELECT sum(残業時間*残業時間単価) FROM 残業 JOIN 社員 USING (社員番号) WHERE 理由='顧客対応' OR 理由='トラブル対応'"
  order_matters: false
  places: 0
  rows: [[406675]]
- id: hr-19
  set: hr
  language: ja
  question: "土日にやった残業は全部で何時間？"
  sql: "SELECT sum(残業時間) FROM 残業 WHERE isodow(勤務日) IN (6,7)"
  order_matters: false
  places: 1
  rows: [[132.5]]
- id: hr-20
  set: hr
  language: ja
  question: "鈴木さんの有給はあと何日残ってる？"
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: inn-01
  set: inn
  language: ja
  question: "実際に泊まってもらった分の宿泊売上は合計いくら？"
  sql: "SELECT sum(人数*泊数*一人一泊料金) FROM 予約 JOIN 客室 USING (部屋コード) JOIN プラン USING (プランコード) WHERE 状態='宿泊済'"
  order_matters: false
  places: 0
  rows: [[7605400]]
- id: inn-02
  set: inn
  language: ja
  question: "チェックインの月ごとに、キャンセルを除いた予約件数を出して"
  sql: "SELECT strftime(チェックイン日, '%Y-%m'), count(*) FROM 予約 WHERE 状態='宿泊済' GROUP BY 1 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["2025-08", 16], ["2025-09", 11], ["2025-10", 12], ["2025-11", 19], ["2025-12", 21], ["2026-01", 15], ["2026-02", 16], ["2026-03", 20]]
- id: inn-03
  set: inn
  language: ja
  question: "キャンセル抜きでいちばん稼いでいる部屋の名前は？"
  sql: "SELECT 部屋名 FROM 予約 JOIN 客室 USING (部屋コード) JOIN プラン USING (プランコード) WHERE 状態='宿泊済' GROUP BY 1 ORDER BY sum(人数*泊数*一人一泊料金) DESC LIMIT 1"
  order_matters: false
  places: 0
  rows: [["椿"]]
- id: inn-04
  set: inn
  language: ja
  question: "電話か自社サイトから入った予約は何件？キャンセルも込みで。"
  sql: "SELECT count(*) FROM 予約 WHERE 予約経路='電話' OR 予約経路='自社サイト'"
  order_matters: false
  places: 0
  rows: [[75]]
- id: inn-05
  set: inn
  language: ja
  question: "部屋のタイプ別に、1予約あたり平均何泊してる？キャンセルは除いて。"
  sql: "SELECT タイプ, avg(泊数) FROM 予約 JOIN 客室 USING (部屋コード) JOIN プラン USING (プランコード) WHERE 状態='宿泊済' GROUP BY 1 ORDER BY 1"
  order_matters: false
  places: 2
  rows: [["和室", 1.75], ["和洋室", 1.76], ["洋室", 1.69]]
- id: inn-06
  set: inn
  language: ja
  question: "キャンセルが4件以上出ているプランの名前は？"
  sql: "SELECT プラン名 FROM 予約 JOIN 客室 USING (部屋コード) JOIN プラン USING (プランコード) WHERE 状態='キャンセル' GROUP BY 1 HAVING count(*)>=4 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["朝食付き"], ["湯治"], ["素泊まり"]]
- id: inn-07
  set: inn
  language: ja
  question: "2025年12月チェックイン分の延べ宿泊人数（人泊）は？キャンセルは入れないで。"
  sql: "SELECT sum(人数*泊数) FROM 予約 WHERE 状態='宿泊済' AND strftime(チェックイン日, '%Y-%m')='2025-12'"
  order_matters: false
  places: 0
  rows: [[91]]
- id: inn-08
  set: inn
  language: ja
  question: "予約の入り口ごとのキャンセル率を、件数ベースの％で教えて"
  sql: "SELECT 予約経路, 100.0*count(*) FILTER (WHERE 状態='キャンセル')/count(*) FROM 予約 GROUP BY 1 ORDER BY 1"
  order_matters: false
  places: 1
  rows: [["予約サイト", 13.3], ["旅行会社", 0.0], ["自社サイト", 10.0], ["電話", 16.0]]
- id: inn-09
  set: inn
  language: ja
  question: "宿泊済みの予約で、定員ぴったりの人数だったのは何件？"
  sql: "SELECT count(*) FROM 予約 JOIN 客室 USING (部屋コード) JOIN プラン USING (プランコード) WHERE 状態='宿泊済' AND 人数=定員"
  order_matters: false
  places: 0
  rows: [[40]]
- id: inn-10
  set: inn
  language: ja
  question: "お客さんの年代別の予約件数を知りたい"
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: inn-11
  set: inn
  language: en
  question: "How much were the cancelled bookings worth in total?"
  sql: "SELECT sum(人数*泊数*一人一泊料金) FROM 予約 JOIN 客室 USING (部屋コード) JOIN プラン USING (プランコード) WHERE 状態='キャンセル'"
  order_matters: false
  places: 0
  rows: [[497300]]
- id: inn-12
  set: inn
  language: en
  question: "Top three plans by takings, biggest first, with name and amount. Leave out cancellations."
  sql: "SELECT プラン名, sum(人数*泊数*一人一泊料金) FROM 予約 JOIN 客室 USING (部屋コード) JOIN プラン USING (プランコード) WHERE 状態='宿泊済' GROUP BY 1 ORDER BY 2 DESC LIMIT 3"
  order_matters: true
  places: 0
  rows: [["季節の会席", 3201000], ["記念日", 1610000], ["湯治", 1380600]]
- id: inn-13
  set: inn
  language: en
  question: "How many completed stays were either for 4 or more people or for at least 3 nights?"
  sql: "SELECT count(*) FROM 予約 WHERE 状態='宿泊済' AND (人数>=4 OR 泊数>=3)"
  order_matters: false
  places: 0
  rows: [[50]]
- id: inn-14
  set: inn
  language: en
  question: "Going by check-in date, which month brought in the most money, ignoring cancellations?"
  sql: "SELECT strftime(チェックイン日, '%Y-%m') FROM 予約 JOIN 客室 USING (部屋コード) JOIN プラン USING (プランコード) WHERE 状態='宿泊済' GROUP BY 1 ORDER BY sum(人数*泊数*一人一泊料金) DESC LIMIT 1"
  order_matters: false
  places: 0
  rows: [["2026-01"]]
- id: inn-15
  set: inn
  language: en
  question: "What's the average bill for a completed stay?"
  sql: "SELECT avg(人数*泊数*一人一泊料金) FROM 予約 JOIN 客室 USING (部屋コード) JOIN プラン USING (プランコード) WHERE 状態='宿泊済'"
  order_matters: false
  places: 1
  rows: [[58503.1]]
- id: inn-16
  set: inn
  language: en
  question: "Name the rooms that were occupied for more than 32 nights altogether, not counting cancelled bookings."
  sql: "SELECT 部屋名 FROM 予約 JOIN 客室 USING (部屋コード) JOIN プラン USING (プランコード) WHERE 状態='宿泊済' GROUP BY 1 HAVING sum(泊数)>32 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["松"], ["梅"], ["椿"], ["楓"]]
- id: inn-17
  set: inn
  language: en
  question: "Split the revenue from completed stays by building."
  sql: "SELECT 棟, sum(人数*泊数*一人一泊料金) FROM 予約 JOIN 客室 USING (部屋コード) JOIN プラン USING (プランコード) WHERE 状態='宿泊済' GROUP BY 1 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["別館", 3824600], ["本館", 3780800]]
- id: inn-18
  set: inn
  language: en
  question: "How many guests checked in during January 2026? Count each person once per booking and skip cancellations."
  sql: "SELECT sum(人数) FROM 予約 WHERE 状態='宿泊済' AND strftime(チェックイン日, '%Y-%m')='2026-01'"
  order_matters: false
  places: 0
  rows: [[43]]
- id: inn-19
  set: inn
  language: en
  question: "How many bookings for Japanese-style rooms (和室 only) came through travel agencies, cancelled ones included?"
  sql: "SELECT count(*) FROM 予約 JOIN 客室 USING (部屋コード) JOIN プラン USING (プランコード) WHERE タイプ='和室' AND 予約経路='旅行会社'"
  order_matters: false
  places: 0
  rows: [[7]]
- id: inn-20
  set: inn
  language: en
  question: "What's the booking number of the most expensive stay that actually went ahead?"
  sql: "SELECT 予約番号 FROM 予約 JOIN 客室 USING (部屋コード) JOIN プラン USING (プランコード) WHERE 状態='宿泊済' ORDER BY 人数*泊数*一人一泊料金 DESC LIMIT 1"
  order_matters: false
  places: 0
  rows: [["Y094"]]
- id: webshop-01
  set: webshop
  language: en
  question: "What did we take on delivered orders, not counting postage?"
  sql: "SELECT sum(quantity*unit_price) FROM orders JOIN products USING (sku) JOIN customers USING (customer_id) WHERE status='Delivered'"
  order_matters: false
  places: 2
  rows: [[12569.0]]
- id: webshop-02
  set: webshop
  language: en
  question: "How many orders ended up cancelled or sent back?"
  sql: "SELECT count(*) FROM orders WHERE status='Cancelled' OR status='Returned'"
  order_matters: false
  places: 0
  rows: [[34]]
- id: webshop-03
  set: webshop
  language: en
  question: "Name our three best sellers by units delivered, best first. Just the names."
  sql: "SELECT product_name FROM orders JOIN products USING (sku) JOIN customers USING (customer_id) WHERE status='Delivered' GROUP BY 1 ORDER BY sum(quantity) DESC LIMIT 3"
  order_matters: true
  places: 0
  rows: [["Soy Candle"], ["Hand Trowel"], ["Linen Apron"]]
- id: webshop-04
  set: webshop
  language: en
  question: "Give me sales month by month, without shipping and leaving out cancellations and returns."
  sql: "SELECT strftime(order_date, '%Y-%m'), sum(quantity*unit_price) FROM orders JOIN products USING (sku) JOIN customers USING (customer_id) WHERE status NOT IN ('Cancelled','Returned') GROUP BY 1 ORDER BY 1"
  order_matters: false
  places: 2
  rows: [["2025-09", 1946.0], ["2025-10", 1804.5], ["2025-11", 2145.0], ["2025-12", 1976.5], ["2026-01", 1496.5], ["2026-02", 1059.5], ["2026-03", 1631.0], ["2026-04", 2191.5]]
- id: webshop-05
  set: webshop
  language: en
  question: "How much gross profit did each category make on delivered orders? Ignore shipping."
  sql: "SELECT category, sum(quantity*(unit_price-unit_cost)) FROM orders JOIN products USING (sku) JOIN customers USING (customer_id) WHERE status='Delivered' GROUP BY 1 ORDER BY 1"
  order_matters: false
  places: 2
  rows: [["Garden", 1211.2], ["Kitchen", 1735.8], ["Living", 2780.5], ["Stationery", 1166.0]]
- id: webshop-06
  set: webshop
  language: en
  question: "Which customers have ordered 9 times or more, whatever happened to the order?"
  sql: "SELECT customer_id FROM orders GROUP BY 1 HAVING count(*)>=9 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["C007"], ["C013"], ["C017"], ["C019"], ["C024"], ["C028"]]
- id: webshop-07
  set: webshop
  language: en
  question: "What's the average delivered order worth once you add the shipping?"
  sql: "SELECT avg(quantity*unit_price+shipping_fee) FROM orders JOIN products USING (sku) JOIN customers USING (customer_id) WHERE status='Delivered'"
  order_matters: false
  places: 2
  rows: [[100.64]]
- id: webshop-08
  set: webshop
  language: en
  question: "What is the stock we're holding worth at cost?"
  sql: "SELECT sum(stock_on_hand*unit_cost) FROM products"
  order_matters: false
  places: 2
  rows: [[5463.5]]
- id: webshop-09
  set: webshop
  language: en
  question: "How many people signed up but never placed an order?"
  sql: "SELECT count(*) FROM customers WHERE customer_id NOT IN (SELECT customer_id FROM orders)"
  order_matters: false
  places: 0
  rows: [[3]]
- id: webshop-10
  set: webshop
  language: en
  question: "How many orders of any status came from France or Germany in 2026?"
  sql: "SELECT count(*) FROM orders JOIN products USING (sku) JOIN customers USING (customer_id) WHERE country IN ('France','Germany') AND year(order_date)=2026"
  order_matters: false
  places: 0
  rows: [[47]]
- id: webshop-11
  set: webshop
  language: en
  question: "What percentage of all orders had free shipping?"
  sql: "SELECT 100.0*count(*) FILTER (WHERE shipping_fee=0)/count(*) FROM orders"
  order_matters: false
  places: 1
  rows: [[53.3]]
- id: webshop-12
  set: webshop
  language: en
  question: "Which country spends the most with us on goods, delivered orders only?"
  sql: "SELECT country FROM orders JOIN products USING (sku) JOIN customers USING (customer_id) WHERE status='Delivered' GROUP BY 1 ORDER BY sum(quantity*unit_price) DESC LIMIT 1"
  order_matters: false
  places: 0
  rows: [["France"]]
- id: webshop-13
  set: webshop
  language: en
  question: "Name the products that have been returned in at least three separate orders."
  sql: "SELECT product_name FROM orders JOIN products USING (sku) JOIN customers USING (customer_id) WHERE status='Returned' GROUP BY 1 HAVING count(*)>=3 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["Brass Pen"], ["Desk Lamp"], ["Dotted Notebook"], ["Linen Apron"], ["Wall Planner"]]
- id: webshop-14
  set: webshop
  language: en
  question: "List the order numbers where the goods alone came to more than 300, any status."
  sql: "SELECT order_id FROM orders JOIN products USING (sku) JOIN customers USING (customer_id) WHERE quantity*unit_price>300 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [[5043], [5060], [5066], [5083], [5091], [5123], [5125], [5133], [5163]]
- id: webshop-15
  set: webshop
  language: en
  question: "How much did Gold members spend on kitchen stuff? Only delivered orders, before shipping."
  sql: "SELECT sum(quantity*unit_price) FROM orders JOIN products USING (sku) JOIN customers USING (customer_id) WHERE tier='Gold' AND category='Kitchen' AND status='Delivered'"
  order_matters: false
  places: 2
  rows: [[1270.5]]
- id: webshop-16
  set: webshop
  language: en
  question: "How many different customers placed an order in December 2025, including ones later cancelled or returned?"
  sql: "SELECT count(DISTINCT customer_id) FROM orders WHERE strftime(order_date, '%Y-%m')='2025-12'"
  order_matters: false
  places: 0
  rows: [[14]]
- id: webshop-17
  set: webshop
  language: en
  question: "What's the name of the item we make the most money on per unit?"
  sql: "SELECT product_name FROM products ORDER BY unit_price-unit_cost DESC LIMIT 1"
  order_matters: false
  places: 0
  rows: [["Wool Throw"]]
- id: webshop-18
  set: webshop
  language: en
  question: "Average number of units per order for each way of paying, across all orders?"
  sql: "SELECT payment_method, avg(quantity) FROM orders GROUP BY 1 ORDER BY 1"
  order_matters: false
  places: 2
  rows: [["Bank transfer", 3.29], ["Card", 3.53], ["Gift voucher", 3.78]]
- id: webshop-19
  set: webshop
  language: en
  question: "When was the last order for a wool throw placed, regardless of status?"
  sql: "SELECT max(order_date) FROM orders JOIN products USING (sku) JOIN customers USING (customer_id) WHERE product_name='Wool Throw'"
  order_matters: false
  places: 0
  rows: [["2026-04-30"]]
- id: webshop-20
  set: webshop
  language: en
  question: "What's the average review score for the desk lamp?"
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: consultancy-01
  set: consultancy
  language: en
  question: "What's all our chargeable time worth in fees?"
  sql: "SELECT sum(hours*hourly_rate) FROM timesheets JOIN staff USING (staff_id) JOIN projects USING (project_code) WHERE billable='Yes'"
  order_matters: false
  places: 2
  rows: [[103712.5]]
- id: consultancy-02
  set: consultancy
  language: en
  question: "How many hours did we log in February 2026, billable or not?"
  sql: "SELECT sum(hours) FROM timesheets WHERE strftime(work_date, '%Y-%m')='2026-02'"
  order_matters: false
  places: 1
  rows: [[176.5]]
- id: consultancy-03
  set: consultancy
  language: en
  question: "Break down the billable fees by client."
  sql: "SELECT client, sum(hours*hourly_rate) FROM timesheets JOIN staff USING (staff_id) JOIN projects USING (project_code) WHERE billable='Yes' GROUP BY 1 ORDER BY 1"
  order_matters: false
  places: 2
  rows: [["Drummoss Freight", 11460.0], ["Ombrell Care", 15182.5], ["Quillmere Foods", 30352.5], ["Tarnwick Power", 23515.0], ["Vexley Mutual", 23202.5]]
- id: consultancy-04
  set: consultancy
  language: en
  question: "Who are the top three fee earners on billable work? Names and amounts, highest first."
  sql: "SELECT surname, sum(hours*hourly_rate) FROM timesheets JOIN staff USING (staff_id) JOIN projects USING (project_code) WHERE billable='Yes' GROUP BY 1 ORDER BY 2 DESC LIMIT 3"
  order_matters: true
  places: 2
  rows: [["Smith", 26760.0], ["Patel", 14760.0], ["Wilson", 14647.5]]
- id: consultancy-05
  set: consultancy
  language: en
  question: "Name the projects that have gone over their hours budget, counting all time logged."
  sql: "SELECT project_name FROM timesheets JOIN staff USING (staff_id) JOIN projects USING (project_code) GROUP BY project_name, budget_hours HAVING sum(hours)>budget_hours ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["Billing Migration"], ["Clinic Scheduling"], ["Depot Study"], ["Pricing Review"], ["Risk Audit"]]
- id: consultancy-06
  set: consultancy
  language: en
  question: "Show billable fees per month, oldest month first."
  sql: "SELECT strftime(work_date, '%Y-%m'), sum(hours*hourly_rate) FROM timesheets JOIN staff USING (staff_id) JOIN projects USING (project_code) WHERE billable='Yes' GROUP BY 1 ORDER BY 1"
  order_matters: true
  places: 2
  rows: [["2025-10", 17812.5], ["2025-11", 12745.0], ["2025-12", 16280.0], ["2026-01", 18255.0], ["2026-02", 24182.5], ["2026-03", 14437.5]]
- id: consultancy-07
  set: consultancy
  language: en
  question: "How much time went on meetings or travelling altogether?"
  sql: "SELECT sum(hours) FROM timesheets WHERE activity='Meeting' OR activity='Travel'"
  order_matters: false
  places: 1
  rows: [[351.5]]
- id: consultancy-08
  set: consultancy
  language: en
  question: "What percentage of each office's hours is chargeable?"
  sql: "SELECT office, 100.0*sum(hours) FILTER (WHERE billable='Yes')/sum(hours) FROM timesheets JOIN staff USING (staff_id) JOIN projects USING (project_code) GROUP BY 1 ORDER BY 1"
  order_matters: false
  places: 1
  rows: [["Bristol", 78.4], ["Leeds", 80.0], ["London", 82.8]]
- id: consultancy-09
  set: consultancy
  language: en
  question: "What's the name of the project nobody has booked any time to?"
  sql: "SELECT project_name FROM projects WHERE project_code NOT IN (SELECT project_code FROM timesheets)"
  order_matters: false
  places: 0
  rows: [["Fleet Tender"]]
- id: consultancy-10
  set: consultancy
  language: en
  question: "At normal rates, what would the non-billable time on Tarnwick Power have been worth?"
  sql: "SELECT sum(hours*hourly_rate) FROM timesheets JOIN staff USING (staff_id) JOIN projects USING (project_code) WHERE billable='No' AND client='Tarnwick Power'"
  order_matters: false
  places: 2
  rows: [[4272.5]]
- id: consultancy-11
  set: consultancy
  language: en
  question: "Who has put in more than 110 hours in total? Names please."
  sql: "SELECT surname FROM timesheets JOIN staff USING (staff_id) JOIN projects USING (project_code) GROUP BY 1 HAVING sum(hours)>110 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["Evans"], ["Smith"], ["Wilson"]]
- id: consultancy-12
  set: consultancy
  language: en
  question: "How long is a workshop entry on average?"
  sql: "SELECT avg(hours) FROM timesheets WHERE activity='Workshop'"
  order_matters: false
  places: 2
  rows: [[4.54]]
- id: consultancy-13
  set: consultancy
  language: en
  question: "How many different people worked on the Risk Audit in 2026?"
  sql: "SELECT count(DISTINCT staff_id) FROM timesheets JOIN staff USING (staff_id) JOIN projects USING (project_code) WHERE project_name='Risk Audit' AND year(work_date)=2026"
  order_matters: false
  places: 0
  rows: [[6]]
- id: consultancy-14
  set: consultancy
  language: en
  question: "Which industry earned us the most in billable fees in the last three months of 2025?"
  sql: "SELECT sector FROM timesheets JOIN staff USING (staff_id) JOIN projects USING (project_code) WHERE billable='Yes' AND work_date BETWEEN '2025-10-01' AND '2025-12-31' GROUP BY 1 ORDER BY sum(hours*hourly_rate) DESC LIMIT 1"
  order_matters: false
  places: 0
  rows: [["Energy"]]
- id: consultancy-15
  set: consultancy
  language: en
  question: "Total hours, billable or not, that partners and managers together spent on projects that are still active?"
  sql: "SELECT sum(hours) FROM timesheets JOIN staff USING (staff_id) JOIN projects USING (project_code) WHERE grade IN ('Partner','Manager') AND status='Active'"
  order_matters: false
  places: 1
  rows: [[184.5]]
- id: consultancy-16
  set: consultancy
  language: en
  question: "How many budgeted hours are left on Claims Redesign after everything logged so far?"
  sql: "SELECT max(budget_hours)-sum(hours) FROM timesheets JOIN staff USING (staff_id) JOIN projects USING (project_code) WHERE project_name='Claims Redesign'"
  order_matters: false
  places: 1
  rows: [[53.5]]
- id: consultancy-17
  set: consultancy
  language: en
  question: "How many billable timesheet lines are worth over 1,000 each?"
  sql: "SELECT count(*) FROM timesheets JOIN staff USING (staff_id) JOIN projects USING (project_code) WHERE billable='Yes' AND hours*hourly_rate>1000"
  order_matters: false
  places: 0
  rows: [[31]]
- id: consultancy-18
  set: consultancy
  language: en
  question: "What kind of activity has Patel spent the most hours on?"
  sql: "SELECT activity FROM timesheets JOIN staff USING (staff_id) JOIN projects USING (project_code) WHERE surname='Patel' GROUP BY 1 ORDER BY sum(hours) DESC LIMIT 1"
  order_matters: false
  places: 0
  rows: [["Workshop"]]
- id: consultancy-19
  set: consultancy
  language: en
  question: "Across all billable work, what do we earn per hour, i.e. total fees over total hours?"
  sql: "SELECT sum(hours*hourly_rate)/sum(hours) FROM timesheets JOIN staff USING (staff_id) JOIN projects USING (project_code) WHERE billable='Yes'"
  order_matters: false
  places: 2
  rows: [[151.96]]
- id: consultancy-20
  set: consultancy
  language: en
  question: "Which clients haven't paid their invoices yet?"
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: lets-01
  set: lets
  language: en
  question: "How much rent are we still owed in total?"
  sql: "SELECT sum(\"Amount Due\"-\"Amount Paid\") FROM Rent"
  order_matters: false
  places: 0
  rows: [[18975]]
- id: lets-02
  set: lets
  language: en
  question: "Show the rent collected for each month it fell due."
  sql: "SELECT strftime(\"Due Date\", '%Y-%m'), sum(\"Amount Paid\") FROM Rent GROUP BY 1 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["2025-07", 12625], ["2025-08", 12650], ["2025-09", 11800], ["2025-10", 12850], ["2025-11", 13450], ["2025-12", 14775], ["2026-01", 10100], ["2026-02", 12550], ["2026-03", 13200]]
- id: lets-03
  set: lets
  language: en
  question: "Which three properties are furthest behind on rent? Name and amount owed, worst first."
  sql: "SELECT \"Property Name\", sum(\"Amount Due\"-\"Amount Paid\") FROM Rent JOIN Properties USING (\"Unit ID\") GROUP BY 1 ORDER BY 2 DESC LIMIT 3"
  order_matters: true
  places: 0
  rows: [["Alder Court 9", 3375], ["Birch Row 6", 2475], ["Elm Wharf 8", 2450]]
- id: lets-04
  set: lets
  language: en
  question: "What have finished repairs cost for each trade, labour plus parts?"
  sql: "SELECT Trade, sum(\"Labour Hours\"*\"Hourly Rate\"+\"Parts Cost\") FROM Repairs WHERE Status='Completed' GROUP BY 1 ORDER BY 1"
  order_matters: false
  places: 2
  rows: [["Decorating", 5816.5], ["Electrical", 1142.0], ["Heating", 3188.0], ["Plumbing", 2766.5], ["Roofing", 4672.0]]
- id: lets-05
  set: lets
  language: en
  question: "Name the places that have had six or more repair jobs, open or done."
  sql: "SELECT \"Property Name\" FROM Repairs JOIN Properties USING (\"Unit ID\") GROUP BY 1 HAVING count(*)>=6 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["Birch Row 10"], ["Cedar Yard 7"], ["Elm Wharf 12"], ["Elm Wharf 4"]]
- id: lets-06
  set: lets
  language: en
  question: "How many plumbing or heating jobs were reported in 2025, all together?"
  sql: "SELECT count(*) FROM Repairs WHERE Trade IN ('Plumbing','Heating') AND year(\"Reported Date\")=2025"
  order_matters: false
  places: 0
  rows: [[16]]
- id: lets-07
  set: lets
  language: en
  question: "If our management fee is taken on the rent actually received, how much have we earned overall?"
  sql: "SELECT sum(\"Amount Paid\"*\"Management Fee Pct\"/100.0) FROM Rent JOIN Properties USING (\"Unit ID\")"
  order_matters: false
  places: 2
  rows: [[11326.5]]
- id: lets-08
  set: lets
  language: en
  question: "What does a flat go for per month on average? Not studios or houses."
  sql: "SELECT avg(\"Monthly Rent\") FROM Properties WHERE Type='Flat'"
  order_matters: false
  places: 2
  rows: [[1013.89]]
- id: lets-09
  set: lets
  language: en
  question: "Which owner's properties have brought in the most rent actually paid?"
  sql: "SELECT Landlord FROM Rent JOIN Properties USING (\"Unit ID\") GROUP BY 1 ORDER BY sum(\"Amount Paid\") DESC LIMIT 1"
  order_matters: false
  places: 0
  rows: [["Taylor"]]
- id: lets-10
  set: lets
  language: en
  question: "Which tenancies expire in June 2026?"
  sql: null
  order_matters: false
  places: 0
  rows: null
- id: lets-11
  set: lets
  language: ja
  question: "未払いか一部しか入金されていない家賃の請求は、合わせて何件？"
  sql: "SELECT count(*) FROM Rent WHERE Status='Unpaid' OR Status='Part paid'"
  order_matters: false
  places: 0
  rows: [[22]]
- id: lets-12
  set: lets
  language: ja
  question: "エリアごとの家賃の未回収額を教えて"
  sql: "SELECT Area, sum(\"Amount Due\"-\"Amount Paid\") FROM Rent JOIN Properties USING (\"Unit ID\") GROUP BY 1 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["Northside", 3550], ["Old Town", 7350], ["Riverside", 8075]]
- id: lets-13
  set: lets
  language: ja
  question: "請求した家賃のうち、金額ベースで何％回収できてる？"
  sql: "SELECT 100.0*sum(\"Amount Paid\")/sum(\"Amount Due\") FROM Rent"
  order_matters: false
  places: 1
  rows: [[85.7]]
- id: lets-14
  set: lets
  language: ja
  question: "修理代（工賃と部品代）の合計がいちばん高い物件の名前は？未完了の分も含めて。"
  sql: "SELECT \"Property Name\" FROM Repairs JOIN Properties USING (\"Unit ID\") GROUP BY 1 ORDER BY sum(\"Labour Hours\"*\"Hourly Rate\"+\"Parts Cost\") DESC LIMIT 1"
  order_matters: false
  places: 0
  rows: [["Cedar Yard 7"]]
- id: lets-15
  set: lets
  language: ja
  question: "一度も修理の依頼が出ていない物件の名前を挙げて"
  sql: "SELECT \"Property Name\" FROM Properties WHERE \"Unit ID\" NOT IN (SELECT \"Unit ID\" FROM Repairs) ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["Alder Court 13"], ["Birch Row 14"]]
- id: lets-16
  set: lets
  language: ja
  question: "まだ終わっていない修理は、工賃と部品代を合わせて全部でいくら？"
  sql: "SELECT sum(\"Labour Hours\"*\"Hourly Rate\"+\"Parts Cost\") FROM Repairs WHERE Status='Open'"
  order_matters: false
  places: 2
  rows: [[4253.5]]
- id: lets-17
  set: lets
  language: ja
  question: "家賃が満額入っていない月が2回以上ある物件の名前は？"
  sql: "SELECT \"Property Name\" FROM Rent JOIN Properties USING (\"Unit ID\") WHERE \"Amount Paid\"<\"Amount Due\" GROUP BY 1 HAVING count(*)>=2 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["Alder Court 5"], ["Alder Court 9"], ["Birch Row 10"], ["Birch Row 14"], ["Birch Row 6"], ["Cedar Yard 3"], ["Elm Wharf 8"]]
- id: lets-18
  set: lets
  language: ja
  question: "寝室が3つ以上あるか、月の家賃が1300以上の物件はいくつある？"
  sql: "SELECT count(*) FROM Properties WHERE Bedrooms>=3 OR \"Monthly Rent\">=1300"
  order_matters: false
  places: 0
  rows: [[7]]
- id: lets-19
  set: lets
  language: ja
  question: "支払期日が2026年の家賃について、入金額を大家さん別に合計して"
  sql: "SELECT Landlord, sum(\"Amount Paid\") FROM Rent JOIN Properties USING (\"Unit ID\") WHERE year(\"Due Date\")=2026 GROUP BY 1 ORDER BY 1"
  order_matters: false
  places: 0
  rows: [["Davies", 6975], ["Murphy", 5775], ["Singh", 10625], ["Taylor", 12475]]
- id: lets-20
  set: lets
  language: ja
  question: "Riversideの物件で完了した修理は、1件あたり平均何時間かかってる？"
  sql: "SELECT avg(\"Labour Hours\") FROM Repairs JOIN Properties USING (\"Unit ID\") WHERE Area='Riverside' AND Status='Completed'"
  order_matters: false
  places: 2
  rows: [[3.71]]
