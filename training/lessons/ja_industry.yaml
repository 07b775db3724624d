# Model-written and model-labelled, on invented data.
- tables:
    成形日報:
      日報No: id D-001
      成形日: date
      製品コード: ref 製品
      号機: 1号機|2号機|3号機|4号機
      直: 昼勤|夜勤
      計画数: 500..3000
      良品数: 400..3000
      不良数: 0..120
      停止時間(分): 0..180
    製品:
      製品コード: id P01
      製品名: each ボトルキャップ|ハンガー|収納ケース|洗面器|...
      樹脂: PP|PE|ABS
      製品重量(g): 5..600
  questions: |
    機械ごとの不良率を%で出して。分母は良品と不良の合計ね
    SELECT 号機, 100.0 * SUM(不良数) / SUM(良品数 + 不良数) FROM 成形日報 GROUP BY 1;
    2026年10月、3号機は何時間止まってた？
    SELECT SUM(停止時間_分) / 60 FROM 成形日報 WHERE 号機 = '3号機' AND 成形日 = '2026-10';
    不良をいちばん多く出してるオペレーターは誰
    SELECT [オペレーター], SUM(不良数) FROM 成形日報 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    夜のシフトで良品が予定の数に届かなかった日報を見せて
    SELECT * FROM 成形日報 WHERE 直 = '夜勤' AND 良品数 < 計画数;
    how many kilos of good ABS product did we turn out in 2026?
    SELECT SUM(良品数 * 製品重量_g) / 1000 FROM 成形日報 WHERE 樹脂 = 'ABS' AND 成形日 = '2026';
    洗面器って1個何グラムだっけ
    SELECT 製品重量_g FROM 製品 WHERE 製品名 = '洗面器';
    オシャカが累計500個を超えちゃった製品、名前だけください
    SELECT 製品名 FROM 成形日報 GROUP BY 1 HAVING SUM(不良数) > 500;
    1時間以上止まったか、NGが100個以上出た日報は何件ありますか
    SELECT COUNT(*) FROM 成形日報 WHERE 停止時間_分 >= 60 OR 不良数 >= 100;
    Which products have never been run on machine no. 4?
    SELECT 製品名 FROM 製品 WHERE 製品コード NOT IN (SELECT 製品コード FROM 成形日報 WHERE 号機 = '4号機');
    ハンガーを最後に打ったのいつ？
    SELECT MAX(成形日) FROM 成形日報 WHERE 製品名 = 'ハンガー';
    2号機が止まった時間を、停止理由ごとに集計したい
    SELECT [停止理由], SUM(停止時間_分) FROM 成形日報 WHERE 号機 = '2号機' GROUP BY 1;
    昼は夜より良品を何個多く作ってる？
    SELECT SUM(CASE WHEN 直 = '昼勤' THEN 良品数 END) - SUM(CASE WHEN 直 = '夜勤' THEN 良品数 END) FROM 成形日報;
    1号機は2026年9月に何日動かしましたか。同じ日は1日と数えて
    SELECT COUNT(DISTINCT 成形日) FROM 成形日報 WHERE 号機 = '1号機' AND 成形日 = '2026-09';
    間違ってる数字を直しておいて
    NONE
- tables:
    工事原価:
      伝票番号: id G-001
      計上日: date
      工事番号: ref 工事
      費目: 材料費|労務費|外注費|経費
      支払先: 丸高建材|ひばり電設|大峰組|...
      支出額(円): 20000..2500000
    工事:
      工事番号: id K-01
      工事名: each 若葉橋補修|東小学校改修|駅前歩道整備|港倉庫新築|...
      現場代理人: 柴田|宮下|戸川|...
      請負額(円): 8000000..60000000
      実行予算(円): 6000000..45000000
      進捗: 着工前|施工中|完工
  questions: |
    予算オーバーしてる現場ある？
    SELECT 工事名 FROM 工事原価 GROUP BY 1 HAVING SUM(支出額_円) > 実行予算_円;
    + もう終わった工事は外して
    SELECT 工事名 FROM 工事原価 WHERE 進捗 != '完工' GROUP BY 1 HAVING SUM(支出額_円) > 実行予算_円;
    まだ終わってない工事の契約金額、全部でいくら
    SELECT SUM(請負額_円) FROM 工事 WHERE 進捗 != '完工';
    What percentage of the spend on 若葉橋補修 went to subcontractors?
    SELECT 100.0 * SUM(CASE WHEN 費目 = '外注費' THEN 支出額_円 END) / SUM(支出額_円) FROM 工事原価 WHERE 工事名 = '若葉橋補修';
    港倉庫新築の竣工予定日を教えてください
    SELECT [竣工予定日] FROM 工事 WHERE 工事名 = '港倉庫新築';
    1枚で200万以上の伝票があった払い先はどこ
    SELECT DISTINCT 支払先 FROM 工事原価 WHERE 支出額_円 >= 2000000;
    請負から実行予算を引いた見込み利益、大きい順に3現場
    SELECT 工事名, 請負額_円 - 実行予算_円 FROM 工事 ORDER BY 2 DESC LIMIT 3;
    今年の材料代を月ごとに追いたい
    SELECT strftime('%Y-%m', 計上日), SUM(支出額_円) FROM 工事原価 WHERE 費目 = '材料費' AND 計上日 = '2026' GROUP BY 1;
    宮下さんの持ち現場は？
    SELECT 工事名 FROM 工事 WHERE 現場代理人 = '宮下';
    contract value by client, please
    SELECT [client], SUM(請負額_円) FROM 工事 GROUP BY 1;
    2026年に500万円超を払った業者は何社になりますか
    SELECT COUNT(*) FROM (SELECT 支払先 FROM 工事原価 WHERE 計上日 = '2026' GROUP BY 1 HAVING SUM(支出額_円) > 5000000);
    東小学校改修、ここまでいくら使った？人件費も外注も全部込みで
    SELECT SUM(支出額_円) FROM 工事原価 WHERE 工事名 = '東小学校改修';
    施工中なのに2026年11月の原価が1件も上がってない工事を洗い出して
    SELECT 工事名 FROM 工事 WHERE 進捗 = '施工中' AND 工事番号 NOT IN (SELECT 工事番号 FROM 工事原価 WHERE 計上日 = '2026-11');
- tables:
    水揚げ:
      仕切番号: id M-0001
      水揚日: date
      船番: ref 漁船
      魚種: マアジ|サバ|ブリ|スルメイカ|マダイ|...
      水揚量(kg): 10..1500
      浜値(円/kg): 100..2500
      手数料率(%): 3..8
      出荷形態: 鮮魚|活魚|冷凍
    漁船:
      船番: id S01
      船名: each 朝凪丸|第三汐風丸|海鈴丸|福浜丸|...
      漁法: 定置網|まき網|一本釣り
      総トン数: 3..19
      母港: 西浦|小泊|長崎鼻
  questions: |
    海鈴丸の2026年8月の手取り、手数料引いたあとでいくら？
    SELECT SUM(水揚量_kg * 浜値_円_kg * (1 - 手数料率_pct / 100.0)) FROM 水揚げ WHERE 船名 = '海鈴丸' AND 水揚日 = '2026-08';
    一番でかい船は
    SELECT 船名, 総トン数 FROM 漁船 ORDER BY 2 DESC LIMIT 1;
    Top three species by value landed
    SELECT 魚種, SUM(水揚量_kg * 浜値_円_kg) FROM 水揚げ GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    アジとサバ、合わせて何トン揚がった？冷凍は抜きで
    SELECT SUM(水揚量_kg) / 1000 FROM 水揚げ WHERE 魚種 IN ('マアジ', 'サバ') AND 出荷形態 != '冷凍';
    ブリは今年何尾とれましたか
    SELECT SUM([尾数]) FROM 水揚げ WHERE 魚種 = 'ブリ' AND 水揚日 = '2026';
    1回の仕切りで最も多く揚げたときの船と日付と量が知りたい
    SELECT 船名, 水揚日, 水揚量_kg FROM 水揚げ ORDER BY 3 DESC LIMIT 1;
    タイのキロ値を出荷の形ごとに単純平均で比べて
    SELECT 出荷形態, AVG(浜値_円_kg) FROM 水揚げ WHERE 魚種 = 'マダイ' GROUP BY 1;
    イカを持ってきたことのある船は何隻？
    SELECT COUNT(DISTINCT 船番) FROM 水揚げ WHERE 魚種 = 'スルメイカ';
    漁獲が10トンに満たなかった月を挙げてください
    SELECT strftime('%Y-%m', 水揚日) FROM 水揚げ GROUP BY 1 HAVING SUM(水揚量_kg) < 10000;
    小泊の船で、一本釣りか5トン未満のもの。船名だけでいい
    SELECT 船名 FROM 漁船 WHERE 母港 = '小泊' AND (漁法 = '一本釣り' OR 総トン数 < 5);
    朝凪丸の油代って去年いくらかかってる？
    SELECT SUM([油代]) FROM 水揚げ WHERE 船名 = '朝凪丸' AND 水揚日 = '2025';
    each fishing method's share of the total catch weight
    SELECT 漁法, 100.0 * SUM(水揚量_kg) / SUM(SUM(水揚量_kg)) OVER () FROM 水揚げ GROUP BY 1;
    組合に入る口銭は2025年の1年でどれくらいでしたか
    SELECT SUM(水揚量_kg * 浜値_円_kg * 手数料率_pct / 100.0) FROM 水揚げ WHERE 水揚日 = '2025';
- tables:
    宅配記録:
      送り状No: id T-00001
      受付日: date
      配達完了日: date
      荷主: こもれび通販|白樺書房|ルナ雑貨|...
      届け先地域: 関東|関西|東北|九州
      サイズ: 60サイズ|80サイズ|100サイズ|120サイズ
      重さ[kg]: 0.5..25.0
      運賃[円]: 700..2400
      付帯料金[円]: 0..660
      再配達回数: 0..3
      クール便: あり|なし
      配達状況: 集荷済|輸送中|配達完了|返送
  questions: |
    ドライバー別の再配達回数を見たい
    SELECT [ドライバー], SUM(再配達回数) FROM 宅配記録 GROUP BY 1;
    預かってから届くまで平均何日？地域ごとに
    SELECT 届け先地域, AVG(DATEDIFF(配達完了日, 受付日)) FROM 宅配記録 GROUP BY 1;
    ルナ雑貨さんの2026年11月受付分、運賃と付帯を足すといくらですか
    SELECT SUM(運賃_円 + 付帯料金_円) FROM 宅配記録 WHERE 荷主 = 'ルナ雑貨' AND 受付日 = '2026-11';
    + 10月は？
    SELECT SUM(運賃_円 + 付帯料金_円) FROM 宅配記録 WHERE 荷主 = 'ルナ雑貨' AND 受付日 = '2026-10';
    how many chilled parcels are in transit right now
    SELECT COUNT(*) FROM 宅配記録 WHERE クール便 = 'あり' AND 配達状況 = '輸送中';
    届け終わった荷物のうち、一発で渡せたのは何%？
    SELECT 100.0 * SUM(CASE WHEN 再配達回数 = 0 THEN 1 ELSE 0 END) / COUNT(*) FROM 宅配記録 WHERE 配達状況 = '配達完了';
    九州行きで、20キロ超えか120サイズの荷物を一覧に
    SELECT * FROM 宅配記録 WHERE 届け先地域 = '九州' AND (重さ_kg > 20 OR サイズ = '120サイズ');
    返送が3個以上たまってる荷主さんは？
    SELECT 荷主 FROM 宅配記録 WHERE 配達状況 = '返送' GROUP BY 1 HAVING COUNT(*) >= 3;
    T-00018、今どうなってる
    SELECT 配達状況 FROM 宅配記録 WHERE 送り状No = 'T-00018';
    Who is our second biggest shipper by parcel count?
    SELECT 荷主, COUNT(*) FROM 宅配記録 GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    土日に配達を終えた個数
    SELECT COUNT(*) FROM 宅配記録 WHERE strftime('%w', 配達完了日) IN ('0', '6');
    お届け希望日に間に合わなかった荷物は何個ありましたか
    SELECT COUNT(*) FROM 宅配記録 WHERE 配達完了日 > [お届け希望日];
    キロあたりの運賃を箱の大きさ別に。運賃合計÷重さ合計で
    SELECT サイズ, SUM(運賃_円) / SUM(重さ_kg) FROM 宅配記録 GROUP BY 1;
    明日の天気は？
    NONE
- tables:
    出材:
      検知番号: id L-001
      搬出日: date
      林班コード: ref 山林
      樹種: スギ|ヒノキ|カラマツ
      用途: 製材用|合板用|チップ用
      本数: 10..300
      材積(m3): 2.0..60.0
      単価(円/m3): 5000..24000
      作業班: 一班|二班|三班
    山林:
      林班コード: id F01
      山林名: each 奥ノ沢|天狗平|笹尾根|熊ヶ谷|...
      面積(ha): 2.0..45.0
      林齢(年): 30..90
      伐採上限(m3): 300..2000
      所有区分: 私有林|町有林|社有林
  questions: |
    檜の売上、2026年1月から6月まででいくらになった？
    SELECT SUM(金額) FROM 出材 WHERE 樹種 = 'ヒノキ' AND 搬出日 BETWEEN '2026-01' AND '2026-06';
    Which forests have been cut beyond their limit?
    SELECT 山林名 FROM 出材 GROUP BY 1 HAVING SUM(材積_m3) > 伐採上限_m3;
    丸太1本あたりの材積を木の種類ごとに出してほしい
    SELECT 樹種, SUM(材積_m3) / SUM(本数) FROM 出材 GROUP BY 1;
    60年生以上の山は合わせて何ヘクタール
    SELECT SUM(面積_ha) FROM 山林 WHERE 林齢_年 >= 60;
    標高800mより上にある山林はどれですか
    SELECT 山林名 FROM 山林 WHERE [標高] > 800;
    まだ一度も木を出してない町の山は？
    SELECT 山林名 FROM 山林 WHERE 所有区分 = '町有林' AND 林班コード NOT IN (SELECT 林班コード FROM 出材);
    二班が出した杉は何本？チップ行きも込みで
    SELECT SUM(本数) FROM 出材 WHERE 作業班 = '二班' AND 樹種 = 'スギ';
    稼ぎの少ない山ワースト2
    SELECT 山林名, SUM(金額) FROM 出材 GROUP BY 1 ORDER BY 2 ASC LIMIT 2;
    天狗平の持ち主の電話番号わかる？
    SELECT [持ち主の電話番号] FROM 山林 WHERE 山林名 = '天狗平';
    average volume hauled out per month in 2025
    SELECT SUM(材積_m3) / COUNT(DISTINCT strftime('%Y-%m', 搬出日)) FROM 出材 WHERE 搬出日 = '2025';
    立米単価が全体の平均より高かった搬出を並べて
    SELECT * FROM 出材 WHERE 単価_円_m3 > (SELECT AVG(単価_円_m3) FROM 出材);
    笹尾根から出し始めたのはいつでしたっけ
    SELECT MIN(搬出日) FROM 出材 WHERE 山林名 = '笹尾根';
    チップに回った量は材積ベースで何パーセント？班ごとに
    SELECT 作業班, 100.0 * SUM(CASE WHEN 用途 = 'チップ用' THEN 材積_m3 END) / SUM(材積_m3) FROM 出材 GROUP BY 1;
- tables:
    発電実績:
      記録ID: id H0001
      発電日: date
      発電所ID: ref 発電所
      天候: 晴れ|曇り|雨|雪
      想定発電量(kWh): 200..6000
      実発電量(kWh): 50..6500
      出力制御: 有|無
    発電所:
      発電所ID: id PV01
      発電所名: each ひなた台|風見ヶ丘|南原第一|池ノ上|...
      所在県: 山梨|群馬|宮崎
      パネル容量(kW): 50..1200
      売電単価(円/kWh): 11..36
      設置形態: 野立て|屋根|水上
  questions: |
    先月の売電収入をサイト別にお願いします
    SELECT 発電所名, SUM(実発電量_kWh * 売電単価_円_kWh) FROM 発電実績 WHERE 発電日 = '2026-11' GROUP BY 1;
    見込みの半分も発電しなかった記録を出して、雪の日は除く
    SELECT * FROM 発電実績 WHERE 実発電量_kWh < 想定発電量_kWh / 2 AND 天候 != '雪';
    What was the average irradiance at 風見ヶ丘 in July 2026?
    SELECT AVG([irradiance]) FROM 発電実績 WHERE 発電所名 = '風見ヶ丘' AND 発電日 = '2026-07';
    抑制がかかった回数が最多の発電所はどこ？
    SELECT 発電所名, COUNT(*) FROM 発電実績 WHERE 出力制御 = '有' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    宮崎には何か所ある？
    SELECT COUNT(*) FROM 発電所 WHERE 所在県 = '宮崎';
    + その容量を合計すると？
    SELECT SUM(パネル容量_kW) FROM 発電所 WHERE 所在県 = '宮崎';
    想定に対する達成率(%)を県単位で、小数1桁に丸めて
    SELECT 所在県, ROUND(100.0 * SUM(実発電量_kWh) / SUM(想定発電量_kWh), 1) FROM 発電実績 GROUP BY 1;
    ひなた台、2026年5月は前年同月より何kWh増えた？
    SELECT SUM(CASE WHEN 発電日 = '2026-05' THEN 実発電量_kWh END) - SUM(CASE WHEN 発電日 = '2025-05' THEN 実発電量_kWh END) FROM 発電実績 WHERE 発電所名 = 'ひなた台';
    rooftop or floating sites between 100 and 500 kW, names only
    SELECT 発電所名 FROM 発電所 WHERE 設置形態 IN ('屋根', '水上') AND パネル容量_kW BETWEEN 100 AND 500;
    2026年の1年間で5万kWh以上つくったところ
    SELECT 発電所名 FROM 発電実績 WHERE 発電日 = '2026' GROUP BY 1 HAVING SUM(実発電量_kWh) >= 50000;
    雨の日って平均でどのくらい発電するものなの
    SELECT AVG(実発電量_kWh) FROM 発電実績 WHERE 天候 = '雨';
    運転開始が最も古い発電所を知りたいです
    SELECT 発電所名, [運転開始] FROM 発電所 ORDER BY 2 ASC LIMIT 1;
    出力制御のあった日の、想定と実績の差を円に直すと合計いくら？
    SELECT SUM((想定発電量_kWh - 実発電量_kWh) * 売電単価_円_kWh) FROM 発電実績 WHERE 出力制御 = '有';
- tables:
    保守作業:
      作業No: id W-001
      実施日: date
      昇降機No: ref 昇降機
      技術員No: ref 技術員
      作業区分: 定期点検|故障対応|部品交換|法定検査
      所要時間(分): 20..300
      部品代(円): 0..150000
      技術料(円): 5000..60000
    昇降機:
      昇降機No: id EV01
      建物名: each 桜坂ビル|みどり病院|川端ハイツ|中央モール|...
      契約種別: フルメンテ|POG
      停止階数: 3..25
      月額保守料(円): 20000..90000
    技術員:
      技術員No: id E01
      氏名: each 早川|牧野|小森|津田|...
      営業所: 城東|城西|湾岸
  questions: |
    故障で4回以上呼ばれてる建物はどこですか
    SELECT 建物名 FROM 保守作業 WHERE 作業区分 = '故障対応' GROUP BY 1 HAVING COUNT(*) >= 4;
    hours worked per technician in September 2026
    SELECT 氏名, SUM(所要時間_分) / 60 FROM 保守作業 WHERE 実施日 = '2026-09' GROUP BY 1;
    フルメンテの保守料って年額にすると全部でいくら？
    SELECT SUM(月額保守料_円) * 12 FROM 昇降機 WHERE 契約種別 = 'フルメンテ';
    今年まだ法定検査を受けていないエレベーターの建物名を
    SELECT 建物名 FROM 昇降機 WHERE 昇降機No NOT IN (SELECT 昇降機No FROM 保守作業 WHERE 作業区分 = '法定検査' AND 実施日 = '2026');
    メーカーごとの故障対応件数
    SELECT [メーカー], COUNT(*) FROM 保守作業 WHERE 作業区分 = '故障対応' GROUP BY 1;
    みどり病院に入ったことがあるのは誰と誰？
    SELECT DISTINCT 氏名 FROM 保守作業 WHERE 建物名 = 'みどり病院';
    パーツと技術料を合わせて一番高くついた作業、番号と金額を教えて
    SELECT 作業No, 部品代_円 + 技術料_円 FROM 保守作業 ORDER BY 2 DESC LIMIT 1;
    湾岸のメンバー
    SELECT 氏名 FROM 技術員 WHERE 営業所 = '湾岸';
    通報から現地到着まで平均何分かかってる？
    SELECT AVG([通報から現地到着]) FROM 保守作業;
    Show POG contract jobs where the parts cost more than the labour.
    SELECT * FROM 保守作業 WHERE 契約種別 = 'POG' AND 部品代_円 > 技術料_円;
    牧野さんが回った建物の数は？何回行っても1つで
    SELECT COUNT(DISTINCT 建物名) FROM 保守作業 WHERE 氏名 = '牧野';
    10階以上停まる機械の定期点検は1回何分くらいかかりますか
    SELECT AVG(所要時間_分) FROM 保守作業 WHERE 停止階数 >= 10 AND 作業区分 = '定期点検';
    城東の技術員1人あたりの作業件数はどれくらい？実績のある人で割って
    SELECT COUNT(*) / COUNT(DISTINCT 技術員No) FROM 保守作業 WHERE 営業所 = '城東';
- tables:
    古紙買取:
      計量票番号: id B-0001
      持込日時: datetime
      持込者: あおば町内会|北野商会|松風小PTA|...
      品目: 段ボール|新聞|雑誌|紙パック
      総重量(kg): 1500..4000
      空車重量(kg): 800..1400
      買取単価(円/kg): 3..15
      異物混入: あり|なし
      精算方法: 現金|振込
      ヤード: 本社|臨海|山手
  questions: |
    ダンボールは正味で何キロ入った？2026年4月以降で
    SELECT SUM(総重量_kg - 空車重量_kg) FROM 古紙買取 WHERE 品目 = '段ボール' AND 持込日時 >= '2026-04';
    松風小PTAに払ったお金の合計。車の重さを引いた目方×単価で
    SELECT SUM((総重量_kg - 空車重量_kg) * 買取単価_円_kg) FROM 古紙買取 WHERE 持込者 = '松風小PTA';
    Which yard has the highest contamination rate?
    SELECT ヤード, 100.0 * SUM(CASE WHEN 異物混入 = 'あり' THEN 1 ELSE 0 END) / COUNT(*) FROM 古紙買取 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    新聞は製紙会社にキロいくらで売れてるの？平均で
    SELECT AVG([製紙会社への売値]) FROM 古紙買取 WHERE 品目 = '新聞';
    一回きりしか来てない人は何人いる？
    SELECT COUNT(*) FROM (SELECT 持込者 FROM 古紙買取 GROUP BY 1 HAVING COUNT(*) = 1);
    2026年7月10日の計量票を全部見せてください
    SELECT * FROM 古紙買取 WHERE 持込日時 = '2026-07-10';
    よく来る常連さんベスト5
    SELECT 持込者, COUNT(*) FROM 古紙買取 GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    + 臨海に限るとどう？
    SELECT 持込者, COUNT(*) FROM 古紙買取 WHERE ヤード = '臨海' GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    雑誌につけた値段の最高と最低
    SELECT MAX(買取単価_円_kg), MIN(買取単価_円_kg) FROM 古紙買取 WHERE 品目 = '雑誌';
    average moisture content of the cardboard loads?
    SELECT AVG([moisture content]) FROM 古紙買取 WHERE 品目 = '段ボール';
    新聞も雑誌も両方持ってきたことがあるのはどこ
    SELECT 持込者 FROM 古紙買取 WHERE 品目 = '新聞' INTERSECT SELECT 持込者 FROM 古紙買取 WHERE 品目 = '雑誌';
    日曜に来てキャッシュで払った分は何件でしたか
    SELECT COUNT(*) FROM 古紙買取 WHERE strftime('%w', 持込日時) = '0' AND 精算方法 = '現金';
    1回で正味2.5トンを超えた持ち込みの、持込者と日時
    SELECT 持込者, 持込日時 FROM 古紙買取 WHERE 総重量_kg - 空車重量_kg > 2500;
- tables:
    出庫:
      出庫No: id O-001
      出庫日: date
      SKU: ref 保管品
      出庫数: 1..200
      納品先: 東店|西店|通販センター|...
      ピッカー: 岸本|永井|堀|...
      作業状態: 未着手|ピッキング中|出荷済|取消
    保管品:
      SKU: id A001
      品名: each 加湿器|電気毛布|扇風機|卓上ライト|...
      寄託者: ソラ電器|ミナモ商事|カエデ生活
      現在庫: 0..900
      安全在庫: 50..300
      入数(個/箱): 2..24
      保管棟: A棟|B棟|C棟
  questions: |
    安全在庫を割ってる品と、足りない個数を教えて
    SELECT 品名, 安全在庫 - 現在庫 FROM 保管品 WHERE 現在庫 < 安全在庫;
    加湿器あと何個ある？
    SELECT 現在庫 FROM 保管品 WHERE 品名 = '加湿器';
    加湿器は2026年11月に何個出ていきましたか。出荷済だけで
    SELECT SUM(出庫数) FROM 出庫 WHERE 品名 = '加湿器' AND 出庫日 = '2026-11' AND 作業状態 = '出荷済';
    What's the value of the stock sitting in building B?
    SELECT SUM(現在庫 * [value]) FROM 保管品 WHERE 保管棟 = 'B棟';
    これから出さなきゃいけない残りの出庫、担当者別に何件ずつ？
    SELECT ピッカー, COUNT(*) FROM 出庫 WHERE 作業状態 IN ('未着手', 'ピッキング中') GROUP BY 1;
    ソラ電器から預かってる在庫は箱に直すと何箱分？
    SELECT SUM(現在庫 / 入数_個_箱) FROM 保管品 WHERE 寄託者 = 'ソラ電器';
    2026年6月以降まったく動きのないデッドストックを知りたい
    SELECT 品名 FROM 保管品 WHERE SKU NOT IN (SELECT SKU FROM 出庫 WHERE 出庫日 >= '2026-06');
    キャンセル率を届け先ごとに%で
    SELECT 納品先, 100.0 * SUM(CASE WHEN 作業状態 = '取消' THEN 1 ELSE 0 END) / COUNT(*) FROM 出庫 GROUP BY 1;
    items with over 1,000 units going out overall, ignore the cancelled ones
    SELECT 品名 FROM 出庫 WHERE 作業状態 != '取消' GROUP BY 1 HAVING SUM(出庫数) > 1000;
    扇風機が最後に入庫した日は？
    SELECT MAX([入庫した日]) FROM 保管品 WHERE 品名 = '扇風機';
    通販センター向けか、150個以上の大口の出庫をリストアップ
    SELECT * FROM 出庫 WHERE 納品先 = '通販センター' OR 出庫数 >= 150;
    出庫の件数が一番多かった日はいつ？状態は問いません
    SELECT 出庫日, COUNT(*) FROM 出庫 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    A棟以外に置いてあるのは何品目
    SELECT COUNT(*) FROM 保管品 WHERE 保管棟 != 'A棟';
- tables:
    生コン出荷:
      納入書No: id N-001
      打設日: date
      業者CD: ref 施工業者
      配合CD: ref 配合
      出荷量(m3): 1.0..60.0
      値引率(%): 0..15
      運搬時間(分): 10..100
      残コン(m3): 0.0..2.0
    施工業者:
      業者CD: id C01
      業者名: each 岩瀬工務店|高嶺建設|双葉土木|...
      区分: 建築|土木|外構
    配合:
      配合CD: id H01
      配合名: each 普通21|普通27|早強30|高強度45
      販売単価(円/m3): 17000..28000
      製造原価(円/m3): 11000..16000
  questions: |
    値引き後の売上で見た上得意3社
    SELECT 業者名, SUM(出荷量_m3 * 販売単価_円_m3 * (1 - 値引率_pct / 100.0)) FROM 生コン出荷 GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    早強30のもうけは累計いくら？値引きは考えなくていい
    SELECT SUM((販売単価_円_m3 - 製造原価_円_m3) * 出荷量_m3) FROM 生コン出荷 WHERE 配合名 = '早強30';
    現場まで1時間半より長くかかった納入は何件
    SELECT COUNT(*) FROM 生コン出荷 WHERE 運搬時間_分 > 90;
    + どこの業者さんの分？
    SELECT DISTINCT 業者名 FROM 生コン出荷 WHERE 運搬時間_分 > 90;
    スランプが18cmを超えてた出荷を確認したい
    SELECT * FROM 生コン出荷 WHERE [スランプ] > 18;
    Which mix is cheapest for us to make?
    SELECT 配合名, 製造原価_円_m3 FROM 配合 ORDER BY 2 ASC LIMIT 1;
    余って戻ってきた生コンは出荷量の何%にあたりますか、業者ごとに
    SELECT 業者名, 100.0 * SUM(残コン_m3) / SUM(出荷量_m3) FROM 生コン出荷 GROUP BY 1;
    2026年で300立米以上出た月はいくつあった？
    SELECT COUNT(*) FROM (SELECT strftime('%Y-%m', 打設日) FROM 生コン出荷 WHERE 打設日 = '2026' GROUP BY 1 HAVING SUM(出荷量_m3) >= 300);
    高嶺建設にまけてあげた金額って結局いくらなの
    SELECT SUM(出荷量_m3 * 販売単価_円_m3 * 値引率_pct / 100.0) FROM 生コン出荷 WHERE 業者名 = '高嶺建設';
    雨の日に打った量はどれくらい？
    SELECT SUM(出荷量_m3) FROM 生コン出荷 WHERE [天気] = '雨';
    cubic metres supplied to civil engineering contractors, year by year
    SELECT strftime('%Y', 打設日), SUM(出荷量_m3) FROM 生コン出荷 WHERE 区分 = '土木' GROUP BY 1;
    高強度45を一度も頼んでこない建築の業者
    SELECT 業者名 FROM 施工業者 WHERE 区分 = '建築' AND 業者CD NOT IN (SELECT 業者CD FROM 生コン出荷 WHERE 配合名 = '高強度45');
    土木屋さんは何社登録されていますか
    SELECT COUNT(*) FROM 施工業者 WHERE 区分 = '土木';
- tables:
    加工指図:
      指図番号: id S-001
      投入日: date
      納期: date
      仕上日: date
      ブランド: ノルテ|糸の音|アンバー|...
      アイテム: シャツ|パンツ|ワンピース|ジャケット
      裁断枚数: 50..800
      合格枚数: 40..800
      工賃(円/枚): 600..4500
      用尺(m/枚): 1.2..3.5
      工程: 裁断|縫製|検品|納品済
  questions: |
    list the orders we finished late
    SELECT * FROM 加工指図 WHERE 仕上日 > 納期;
    ワンピースに使った生地は延べ何メートル？裁った枚数ベースで
    SELECT SUM(裁断枚数 * 用尺_m_枚) FROM 加工指図 WHERE アイテム = 'ワンピース';
    ノルテの加工賃はいくらになりますか。合格した分だけ請求できます
    SELECT SUM(合格枚数 * 工賃_円_枚) FROM 加工指図 WHERE ブランド = 'ノルテ';
    歩留まりが一番悪い服の種類は？%で
    SELECT アイテム, 100.0 * SUM(合格枚数) / SUM(裁断枚数) FROM 加工指図 GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    シャツの裁断枚数を色別に
    SELECT [色], SUM(裁断枚数) FROM 加工指図 WHERE アイテム = 'シャツ' GROUP BY 1;
    締め切りが2026年12月なのにまだ納めてない指図の番号
    SELECT 指図番号 FROM 加工指図 WHERE 納期 = '2026-12' AND 工程 != '納品済';
    ジャケットって流し始めてから仕上がるまで平均何日かかる
    SELECT AVG(DATEDIFF(仕上日, 投入日)) FROM 加工指図 WHERE アイテム = 'ジャケット';
    いま縫ってる最中のは何件？
    SELECT COUNT(*) FROM 加工指図 WHERE 工程 = '縫製';
    3種類以上のアイテムを任せてくれているブランドを教えてください
    SELECT ブランド FROM 加工指図 GROUP BY 1 HAVING COUNT(DISTINCT アイテム) >= 3;
    How much did the fabric for アンバー cost us?
    SELECT SUM([fabric cost]) FROM 加工指図 WHERE ブランド = 'アンバー';
    S-014の納期
    SELECT 納期 FROM 加工指図 WHERE 指図番号 = 'S-014';
    納品が済んだ中で、裁断と合格の差が30枚以上あるロットを見たい
    SELECT * FROM 加工指図 WHERE 工程 = '納品済' AND 裁断枚数 - 合格枚数 >= 30;
    パンツの1枚あたり工賃、中央値だといくら
    SELECT MEDIAN(工賃_円_枚) FROM 加工指図 WHERE アイテム = 'パンツ';
- tables:
    産廃受入:
      マニフェスト番号: id MF-001
      受入日: date
      処分終了日: date?
      排出元コード: ref 排出事業者
      廃棄物種類: 廃プラ|木くず|がれき|汚泥|ガラスくず
      受入量(t): 0.5..12.0
      再資源化量(t): 0.0..6.0
      処分費(円): 10000..300000
      収集運搬費(円): 5000..50000
    排出事業者:
      排出元コード: id X01
      事業者名: each 鷹野解体|みやこ化成|清流住建|...
      業種: 建設業|製造業|小売業
      契約上限(t): 30..300
      電子契約: 済|未
  questions: |
    ごみの種類ごとのリサイクル率(%)
    SELECT 廃棄物種類, 100.0 * SUM(再資源化量_t) / SUM(受入量_t) FROM 産廃受入 GROUP BY 1;
    2026年の持ち込みが契約の枠を超えている会社はありますか
    SELECT 事業者名 FROM 産廃受入 WHERE 受入日 = '2026' GROUP BY 1 HAVING SUM(受入量_t) > 契約上限_t;
    みやこ化成との契約っていつ切れる？
    SELECT [契約期限] FROM 排出事業者 WHERE 事業者名 = 'みやこ化成';
    total charged to 鷹野解体, haulage included
    SELECT SUM(処分費_円 + 収集運搬費_円) FROM 産廃受入 WHERE 事業者名 = '鷹野解体';
    処分終了日が空欄のマニフェストを出して
    SELECT * FROM 産廃受入 WHERE 処分終了日 IS NULL;
    まだ電子で契約してないところ、社名だけ
    SELECT 事業者名 FROM 排出事業者 WHERE 電子契約 = '未';
    がれきと汚泥を除くと何トン受けてる？
    SELECT SUM(受入量_t) FROM 産廃受入 WHERE 廃棄物種類 NOT IN ('がれき', '汚泥');
    + 業種で分けて
    SELECT 業種, SUM(受入量_t) FROM 産廃受入 WHERE 廃棄物種類 NOT IN ('がれき', '汚泥') GROUP BY 1;
    受け入れから処分が終わるまで90日を超えた案件の数を報告したいです
    SELECT COUNT(*) FROM 産廃受入 WHERE DATEDIFF(処分終了日, 受入日) > 90;
    プラスチックの処分費はトンあたりいくらもらえてる計算？
    SELECT SUM(処分費_円) / SUM(受入量_t) FROM 産廃受入 WHERE 廃棄物種類 = '廃プラ';
    Who has brought in a single load of wood waste heavier than 10 tonnes?
    SELECT DISTINCT 事業者名 FROM 産廃受入 WHERE 廃棄物種類 = '木くず' AND 受入量_t > 10;
    アスベスト含有のがれきは何件入ってますか
    SELECT COUNT(*) FROM 産廃受入 WHERE 廃棄物種類 = 'がれき' AND [アスベスト含有] = 'あり';
    受けた量が2番目に多かった月
    SELECT strftime('%Y-%m', 受入日), SUM(受入量_t) FROM 産廃受入 GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
- tables:
    ガス請求:
      請求No: id Q-001
      検針日: date
      支払期限: date
      お客様番号: ref 供給先
      使用量(m3): 1.0..120.0
      請求額(円): 2500..70000
      入金額(円): 0..70000
    供給先:
      お客様番号: id U001
      お客様名: each 三浦様|喫茶こだま|野々村様|ランドリー泡|...
      用途区分: 家庭用|業務用
      地区: 本町|浜手|山ノ内
      支払方法: 口座振替|カード|払込票
      ボンベ本数: 1..8
  questions: |
    もらえてないガス代、トータルでいくら残ってる？
    SELECT SUM(請求額_円 - 入金額_円) FROM ガス請求;
    期限が2026年10月末までの請求で、まだ払いきってないお客さんの名前
    SELECT DISTINCT お客様名 FROM ガス請求 WHERE 支払期限 <= '2026-10-31' AND 入金額_円 < 請求額_円;
    How does 喫茶こだま pay?
    SELECT 支払方法 FROM 供給先 WHERE お客様名 = '喫茶こだま';
    一般のご家庭は1軒あたり2025年に何立方使いましたか
    SELECT SUM(使用量_m3) / COUNT(DISTINCT お客様番号) FROM ガス請求 WHERE 用途区分 = '家庭用' AND 検針日 = '2025';
    今月メーターの交換期限が来るお宅は？
    SELECT お客様名 FROM 供給先 WHERE [メーターの交換期限] = '2026-12';
    引き落としにしてるお客さんの割合
    SELECT 100.0 * SUM(CASE WHEN 支払方法 = '口座振替' THEN 1 ELSE 0 END) / COUNT(*) FROM 供給先;
    ツケが5万円より多くたまってる先と、その額
    SELECT お客様名, SUM(請求額_円 - 入金額_円) FROM ガス請求 GROUP BY 1 HAVING SUM(請求額_円 - 入金額_円) > 50000;
    浜手に置いてあるボンベは全部で何本？
    SELECT SUM(ボンベ本数) FROM 供給先 WHERE 地区 = '浜手';
    collection rate for each payment method, as a percentage of what we billed
    SELECT 支払方法, 100.0 * SUM(入金額_円) / SUM(請求額_円) FROM ガス請求 GROUP BY 1;
    2026年11月の検針が漏れてるところない？
    SELECT お客様名 FROM 供給先 WHERE お客様番号 NOT IN (SELECT お客様番号 FROM ガス請求 WHERE 検針日 = '2026-11');
    三浦様から最後に入金があった日を調べて
    SELECT MAX([入金があった日]) FROM ガス請求 WHERE お客様名 = '三浦様';
    2026年の1月検針と8月検針で、使用量はどれだけ違う？1月マイナス8月で
    SELECT SUM(CASE WHEN 検針日 = '2026-01' THEN 使用量_m3 END) - SUM(CASE WHEN 検針日 = '2026-08' THEN 使用量_m3 END) FROM ガス請求;
    1円も入ってない請求書は何枚ありますか
    SELECT COUNT(*) FROM ガス請求 WHERE 入金額_円 = 0;
    こんにちは
    NONE
- tables:
    乗船実績:
      運航ID: id V-001
      運航日: date
      航路ID: ref 航路
      便: 朝便|昼便|夕便
      大人(人): 0..220
      小人(人): 0..50
      遅延(分): 0..60
      燃料消費(L): 80..900
      運航状況: 通常運航|条件付運航|欠航
    航路:
      航路ID: id R1
      航路名: each 青島線|鶴ヶ浦線|沖ノ瀬線|姫岬線
      距離(km): 5..60
      大人運賃(円): 600..3200
      小人運賃(円): 300..1600
      旅客定員: 150..300
  questions: |
    2026年のお盆、8月13日から16日までのお客さんは子ども込みで何人？
    SELECT SUM(大人_人 + 小人_人) FROM 乗船実績 WHERE 運航日 BETWEEN '2026-08-13' AND '2026-08-16';
    航路ごとの運賃収入を出してください
    SELECT 航路名, SUM(大人_人 * 大人運賃_円 + 小人_人 * 小人運賃_円) FROM 乗船実績 GROUP BY 1;
    what share of sailings on 沖ノ瀬線 got cancelled
    SELECT 100.0 * SUM(CASE WHEN 運航状況 = '欠航' THEN 1 ELSE 0 END) / COUNT(*) FROM 乗船実績 WHERE 航路名 = '沖ノ瀬線';
    + and just the evening ones?
    SELECT 100.0 * SUM(CASE WHEN 運航状況 = '欠航' THEN 1 ELSE 0 END) / COUNT(*) FROM 乗船実績 WHERE 航路名 = '沖ノ瀬線' AND 便 = '夕便';
    船が出なかった日の波の高さは平均どのくらい？
    SELECT AVG([波の高さ]) FROM 乗船実績 WHERE 運航状況 = '欠航';
    定員の9割以上埋まった便を見せて。子どもも1人と数えます
    SELECT * FROM 乗船実績 WHERE 大人_人 + 小人_人 >= 旅客定員 * 0.9;
    姫岬線、子どもはいくら？
    SELECT 小人運賃_円 FROM 航路 WHERE 航路名 = '姫岬線';
    遅れの平均が15分を超える航路はどれ。欠航はノーカウントで
    SELECT 航路名 FROM 乗船実績 WHERE 運航状況 != '欠航' GROUP BY 1 HAVING AVG(遅延_分) > 15;
    2025年に実際に走った便は何本？条件付きも込みで
    SELECT COUNT(*) FROM 乗船実績 WHERE 運航状況 != '欠航' AND 運航日 = '2025';
    油を一番食った月はいつですか
    SELECT strftime('%Y-%m', 運航日), SUM(燃料消費_L) FROM 乗船実績 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    青島線で運んだ自転車の台数
    SELECT SUM([自転車の台数]) FROM 乗船実績 WHERE 航路名 = '青島線';
    朝の便で、条件付きだったか30分以上遅れたのは何本？
    SELECT COUNT(*) FROM 乗船実績 WHERE 便 = '朝便' AND (運航状況 = '条件付運航' OR 遅延_分 >= 30);
    大人の料金が全航路の平均より安い路線
    SELECT 航路名 FROM 航路 WHERE 大人運賃_円 < (SELECT AVG(大人運賃_円) FROM 航路);
    いい感じにまとめて
    NONE
- tables:
    出面:
      出面ID: id Z-001
      作業日: date
      職人ID: ref 職人
      現場: 栄町マンション|西口ホール|第二浄水場|...
      作業内容: 組立|解体|盛替え
      定時(h): 4..8
      残業(h): 0..4
      施工面積(m2): 20..250
      交通費(円): 0..3000
    職人:
      職人ID: id T01
      職人名: each 黒田|赤松|青木|白井|...
      所属: 自社|応援
      時給(円): 1400..3200
      主任者資格: 有|無
  questions: |
    2026年10月に残業が20時間を超えた人
    SELECT 職人名 FROM 出面 WHERE 作業日 = '2026-10' GROUP BY 1 HAVING SUM(残業_h) > 20;
    1日で3時間以上居残りしたことがあるのは誰？
    SELECT DISTINCT 職人名 FROM 出面 WHERE 残業_h >= 3;
    西口ホールの手間代を出して。残業も同じ時給で、足代も足して
    SELECT SUM((定時_h + 残業_h) * 時給_円 + 交通費_円) FROM 出面 WHERE 現場 = '西口ホール';
    How many of our scaffolders are over 55?
    SELECT COUNT(*) FROM 職人 WHERE [age] > 55;
    バラシは累計何平米やった？
    SELECT SUM(施工面積_m2) FROM 出面 WHERE 作業内容 = '解体';
    うちの職人で主任者を持ってないのは？応援さんは除いて
    SELECT 職人名 FROM 職人 WHERE 所属 = '自社' AND 主任者資格 = '無';
    組立で1時間あたりの平米数がトップの職人は誰ですか。残業時間も含めて
    SELECT 職人名, SUM(施工面積_m2) / SUM(定時_h + 残業_h) FROM 出面 WHERE 作業内容 = '組立' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    現場ごとに、入った職人の頭数を重複なしで
    SELECT 現場, COUNT(DISTINCT 職人ID) FROM 出面 GROUP BY 1;
    元請別に施工面積をまとめてもらえますか
    SELECT [元請], SUM(施工面積_m2) FROM 出面 GROUP BY 1;
    first and last day we worked at 第二浄水場
    SELECT MIN(作業日), MAX(作業日) FROM 出面 WHERE 現場 = '第二浄水場';
    赤松くんは土曜に何回出てくれた？
    SELECT COUNT(*) FROM 出面 WHERE 職人名 = '赤松' AND strftime('%w', 作業日) = '6';
    応援の時給って自社より平均でいくら高いの
    SELECT AVG(CASE WHEN 所属 = '応援' THEN 時給_円 END) - AVG(CASE WHEN 所属 = '自社' THEN 時給_円 END) FROM 職人;
    栄町マンションに行ったことのない職人を教えて
    SELECT 職人名 FROM 職人 WHERE 職人ID NOT IN (SELECT 職人ID FROM 出面 WHERE 現場 = '栄町マンション');
- tables:
    設備故障:
      故障No: id F-001
      発生日時: datetime
      復旧日: date
      設備No: ref 設備台帳
      原因: 摩耗|漏電|紙詰まり|操作ミス|不明
      重要度: 高|中|低
      ライン停止(分): 0..480
      見積額(千円): 10..900
      修理実費(千円): 5..1100
      対応: 未対応|部品待ち|修理中|完了
    設備台帳:
      設備No: id M01
      設備名: each 抄紙機|パルパー|ワインダー|ボイラー|...
      工場: 川北工場|富士見工場
      導入日: date
      取得価額(万円): 300..9000
  questions: |
    まだ直ってないトラブルで重要度が高いものを一覧で
    SELECT * FROM 設備故障 WHERE 対応 != '完了' AND 重要度 = '高';
    修理代が見積もりより膨らんだのは何件？
    SELECT COUNT(*) FROM 設備故障 WHERE 修理実費_千円 > 見積額_千円;
    + はみ出た分を合計すると何千円？
    SELECT SUM(修理実費_千円 - 見積額_千円) FROM 設備故障 WHERE 修理実費_千円 > 見積額_千円;
    downtime in hours for each mill, 2026 only
    SELECT 工場, SUM(ライン停止_分) / 60 FROM 設備故障 WHERE 発生日時 = '2026' GROUP BY 1;
    抄紙機が壊れる理由でいちばん多いのは？不明は抜いて
    SELECT 原因, COUNT(*) FROM 設備故障 WHERE 設備名 = '抄紙機' AND 原因 != '不明' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    ボイラーの耐用年数は何年ですか
    SELECT [耐用年数] FROM 設備台帳 WHERE 設備名 = 'ボイラー';
    一番新しく入れた機械は何
    SELECT 設備名, 導入日 FROM 設備台帳 ORDER BY 2 DESC LIMIT 1;
    直すのに実際かかったお金が通算300万円を超えた設備
    SELECT 設備名 FROM 設備故障 GROUP BY 1 HAVING SUM(修理実費_千円) > 3000;
    ワインダーは壊れてから復旧まで最長で何日かかった？
    SELECT MAX(DATEDIFF(復旧日, 発生日時)) FROM 設備故障 WHERE 設備名 = 'ワインダー';
    Any machines at 川北工場 with a clean record, no breakdowns at all?
    SELECT 設備名 FROM 設備台帳 WHERE 工場 = '川北工場' AND 設備No NOT IN (SELECT 設備No FROM 設備故障);
    ヒューマンエラーによる停止時間は全体の何%を占めますか
    SELECT 100.0 * SUM(CASE WHEN 原因 = '操作ミス' THEN ライン停止_分 END) / SUM(ライン停止_分) FROM 設備故障;
    修理を頼んだ業者ごとの実費
    SELECT [業者], SUM(修理実費_千円) FROM 設備故障 GROUP BY 1;
    5000万円以上で買った設備は何台ある？
    SELECT COUNT(*) FROM 設備台帳 WHERE 取得価額_万円 >= 5000;
    + 了解です
    NONE
- tables:
    充電ログ:
      利用ID: id C-0001
      開始日時: datetime
      スタンド名: 道の駅あさひ|市役所前|湖畔パーク|...
      充電方式: 急速|普通
      会員区分: 会員|ビジター
      充電時間_分: 5..240
      充電量_kWh: 2.0..60.0
      販売単価_円: 40..80
      仕入単価_円: 18..35
      終了理由: 満充電|手動停止|時間切れ|エラー
  questions: |
    粗利がいちばん出てるスタンドはどこ？
    SELECT スタンド名, SUM((販売単価_円 - 仕入単価_円) * 充電量_kWh) FROM 充電ログ GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    車種別の平均充電量が見たいな
    SELECT [車種], AVG(充電量_kWh) FROM 充電ログ GROUP BY 1;
    Weekend takings at 湖畔パーク?
    SELECT SUM(充電量_kWh * 販売単価_円) FROM 充電ログ WHERE スタンド名 = '湖畔パーク' AND strftime('%w', 開始日時) IN ('0', '6');
    急速で、エラー落ちしたか10分未満で終わったログを抜き出して
    SELECT * FROM 充電ログ WHERE 充電方式 = '急速' AND (終了理由 = 'エラー' OR 充電時間_分 < 10);
    2026年3月の電気の仕入れ代はいくらでしたか
    SELECT SUM(充電量_kWh * 仕入単価_円) FROM 充電ログ WHERE 開始日時 = '2026-03';
    非会員の利用は何回？
    SELECT COUNT(*) FROM 充電ログ WHERE 会員区分 = 'ビジター';
    延べ100時間以上使われたスタンドの数
    SELECT COUNT(*) FROM (SELECT スタンド名 FROM 充電ログ GROUP BY 1 HAVING SUM(充電時間_分) / 60 >= 100);
    フルになるまで充電していく人の比率を、急速・普通それぞれ回数ベースで
    SELECT 充電方式, 100.0 * SUM(CASE WHEN 終了理由 = '満充電' THEN 1 ELSE 0 END) / COUNT(*) FROM 充電ログ GROUP BY 1;
    市役所前の順番待ちは平均何分くらいですか
    SELECT AVG([順番待ち]) FROM 充電ログ WHERE スタンド名 = '市役所前';
    show the five longest sessions
    SELECT * FROM 充電ログ ORDER BY 充電時間_分 DESC LIMIT 5;
    今年は月平均で何kWh売れてる？
    SELECT SUM(充電量_kWh) / COUNT(DISTINCT strftime('%Y-%m', 開始日時)) FROM 充電ログ WHERE 開始日時 = '2026';
    道の駅あさひで直近のエラーはいつ起きた
    SELECT MAX(開始日時) FROM 充電ログ WHERE スタンド名 = '道の駅あさひ' AND 終了理由 = 'エラー';
    売上に占める会員とビジターの構成比をお願いします
    SELECT 会員区分, 100.0 * SUM(充電量_kWh * 販売単価_円) / SUM(SUM(充電量_kWh * 販売単価_円)) OVER () FROM 充電ログ GROUP BY 1;
    + 助かりました、また後で聞きます
    NONE
- tables:
    家具受注:
      受注No: id J-001
      受注日: date
      出荷日: date
      販売店CD: ref 販売店
      型番: ref 家具
      台数: 1..20
      配送料(円): 0..15000
      ステータス: 製作待ち|製作中|出荷済|キャンセル
    家具:
      型番: id K01
      商品名: each 学習机|丸スツール|食器棚|座卓|...
      材種: ナラ|ウォールナット|ブナ
      卸値(円): 12000..150000
      工数(h/台): 2..30
    販売店:
      販売店CD: id D01
      店名: each 木香堂|リビング森川|家具のつばめ|...
      エリア: 北海道|首都圏|中部
  questions: |
    手つかずの注文を全部作るのに何時間かかる？
    SELECT SUM(台数 * 工数_h_台) FROM 家具受注 WHERE ステータス = '製作待ち';
    + 作りかけのも入れると？
    SELECT SUM(台数 * 工数_h_台) FROM 家具受注 WHERE ステータス IN ('製作待ち', '製作中');
    売れ筋を台数で上から3つ、キャンセルは抜きで
    SELECT 商品名, SUM(台数) FROM 家具受注 WHERE ステータス != 'キャンセル' GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    食器棚は1台売るといくら利益が出ますか
    SELECT [利益] FROM 家具 WHERE 商品名 = '食器棚';
    What do 木香堂's shipped orders come to with delivery on top?
    SELECT SUM(台数 * 卸値_円 + 配送料_円) FROM 家具受注 WHERE 店名 = '木香堂' AND ステータス = '出荷済';
    注文から発送まで2週間以内だった件数
    SELECT COUNT(*) FROM 家具受注 WHERE DATEDIFF(出荷日, 受注日) <= 14;
    2026年の注文額が300万に届いてないお店は？注文があった店の中で
    SELECT 店名 FROM 家具受注 WHERE 受注日 = '2026' GROUP BY 1 HAVING SUM(台数 * 卸値_円) < 3000000;
    ナラ材で5万円以下の商品ってある？
    SELECT 商品名 FROM 家具 WHERE 材種 = 'ナラ' AND 卸値_円 <= 50000;
    北海道のお店からは注文が来たことのない家具を挙げて
    SELECT 商品名 FROM 家具 WHERE 型番 NOT IN (SELECT 型番 FROM 家具受注 WHERE エリア = '北海道');
    how wide is the study desk
    SELECT [width] FROM 家具 WHERE 商品名 = '学習机';
    注文1件あたりの商品代はエリアでどう違いますか
    SELECT エリア, AVG(台数 * 卸値_円) FROM 家具受注 GROUP BY 1;
    2026年9月に発送した中で送料タダにした注文
    SELECT * FROM 家具受注 WHERE 出荷日 = '2026-09' AND 配送料_円 = 0;
    手間1時間あたりの卸値が最も低い商品はどれ
    SELECT 商品名, 卸値_円 / 工数_h_台 FROM 家具 ORDER BY 2 ASC LIMIT 1;
- tables:
    コンテナ:
      管理番号: id CN-001
      搬入日: date
      搬出日: date?
      船社コード: ref 船社
      輸出入: 輸出|輸入
      種別: ドライ|リーファー|タンク
      貨物重量(t): 2.0..28.0
      荷役料(円): 15000..45000
      保管料(円): 0..80000
      通関: 未申告|審査中|許可済
      損傷: 有|無
    船社:
      船社コード: id SL1
      船社名: each 碧洋ライン|北星海運|オルカ汽船|...
      船籍国: 日本|パナマ|シンガポール
      無料保管日数: 3..14
  questions: |
    フリータイムを過ぎてから引き取られたコンテナを出して
    SELECT * FROM コンテナ WHERE DATEDIFF(搬出日, 搬入日) > 無料保管日数;
    税関のOKがまだ出てない輸入は何本？
    SELECT COUNT(*) FROM コンテナ WHERE 輸出入 = '輸入' AND 通関 != '許可済';
    handling plus storage revenue per shipping line
    SELECT 船社名, SUM(荷役料_円 + 保管料_円) FROM コンテナ GROUP BY 1;
    輸出の仕向け国で多いのはどこですか
    SELECT [仕向け国], COUNT(*) FROM コンテナ WHERE 輸出入 = '輸出' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    オルカ汽船は何日までタダで置ける？
    SELECT 無料保管日数 FROM 船社 WHERE 船社名 = 'オルカ汽船';
    冷凍・冷蔵コンテナのうちダメージありは何パーセント
    SELECT 100.0 * SUM(CASE WHEN 損傷 = '有' THEN 1 ELSE 0 END) / COUNT(*) FROM コンテナ WHERE 種別 = 'リーファー';
    2026年搬入分で、輸入は輸出より何トン多いですか
    SELECT SUM(CASE WHEN 輸出入 = '輸入' THEN 貨物重量_t END) - SUM(CASE WHEN 輸出入 = '輸出' THEN 貨物重量_t END) FROM コンテナ WHERE 搬入日 = '2026';
    置き代のほうが荷役料より高くなった箱の管理番号
    SELECT 管理番号 FROM コンテナ WHERE 保管料_円 > 荷役料_円;
    40フィートのドライは何本扱った？
    SELECT COUNT(*) FROM コンテナ WHERE 種別 = 'ドライ' AND [フィート] = 40;
    Which line carried the single heaviest tank container, and how heavy was it?
    SELECT 船社名, 貨物重量_t FROM コンテナ WHERE 種別 = 'タンク' ORDER BY 2 DESC LIMIT 1;
    ヤードに入ってきたのが20本以上の月と、その本数
    SELECT strftime('%Y-%m', 搬入日), COUNT(*) FROM コンテナ GROUP BY 1 HAVING COUNT(*) >= 20;
    外国籍の船社の荷物は合計何トンになりますか
    SELECT SUM(貨物重量_t) FROM コンテナ WHERE 船籍国 != '日本';
    搬出日が入ってないもののうち、一番古い搬入はいつ？
    SELECT MIN(搬入日) FROM コンテナ WHERE 搬出日 IS NULL;
- tables:
    浜揚げ:
      ロット番号: id Y-001
      浜揚日: date
      筏番号: ref 筏
      揚げ貝数: 500..5000
      へい死数: 0..400
      採取珠数: 200..3000
      一級珠数: 10..200
      評価額(円): 100000..3000000
      作業責任者: 浜口|磯部|中世古|...
    筏:
      筏番号: id I01
      筏名: each い号|ろ号|は号|に号|...
      漁場: 内湾|湾口|島影
      水深(m): 2..12
      母貝: 国産|交雑
  questions: |
    揚げた貝のうち死んでた割合(%)が高い筏を3つ
    SELECT 筏名, 100.0 * SUM(へい死数) / SUM(揚げ貝数) FROM 浜揚げ GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    How many pearls did we get in 2025?
    SELECT SUM(採取珠数) FROM 浜揚げ WHERE 浜揚日 = '2025';
    1珠あたりの評価額は国産と交雑でそれぞれいくら？
    SELECT 母貝, SUM(評価額_円) / SUM(採取珠数) FROM 浜揚げ GROUP BY 1;
    直径8ミリ以上の珠は何個とれた
    SELECT SUM(採取珠数) FROM 浜揚げ WHERE [直径] >= 8;
    磯部さんの担当で、一級に入らなかった珠の数を知りたいです
    SELECT SUM(採取珠数 - 一級珠数) FROM 浜揚げ WHERE 作業責任者 = '磯部';
    深さ5〜8メートルに吊ってある筏は？
    SELECT 筏名 FROM 筏 WHERE 水深_m BETWEEN 5 AND 8;
    値打ちが平均を下回ったロットは何件ありますか
    SELECT COUNT(*) FROM 浜揚げ WHERE 評価額_円 < (SELECT AVG(評価額_円) FROM 浜揚げ);
    全部で1000万円以上の値がついた漁場
    SELECT 漁場 FROM 浜揚げ GROUP BY 1 HAVING SUM(評価額_円) >= 10000000;
    + 2000万以上なら？
    SELECT 漁場 FROM 浜揚げ GROUP BY 1 HAVING SUM(評価額_円) >= 20000000;
    rafts we haven't harvested yet in 2026
    SELECT 筏名 FROM 筏 WHERE 筏番号 NOT IN (SELECT 筏番号 FROM 浜揚げ WHERE 浜揚日 = '2026');
    ろ号の核入れはいつやったんだっけ
    SELECT [核入れ日] FROM 筏 WHERE 筏名 = 'ろ号';
    生きて揚がった貝の数を年ごとに並べてください
    SELECT strftime('%Y', 浜揚日), SUM(揚げ貝数 - へい死数) FROM 浜揚げ GROUP BY 1;
    一級が150個以上、または評価が250万円以上の当たりロットを見せて
    SELECT * FROM 浜揚げ WHERE 一級珠数 >= 150 OR 評価額_円 >= 2500000;
- tables:
    資材発注:
      注文No: id PO-001
      発注日: date
      回答納期: date
      入荷日: date
      仕入先No: ref 仕入先
      部材名: コンデンサ|液晶パネル|マイコン|プリント基板|...
      発注数: 100..5000
      入荷数: 0..5000
      購入単価(円): 5..1800
      特急: はい|いいえ
    仕入先:
      仕入先No: id V01
      仕入先名: each 光葉電子|トキワ部品|星川デバイス|...
      拠点: 国内|台湾|ベトナム
      支払サイト(日): 30..90
      品質認証: 取得済|未取得
  questions: |
    約束の日より遅れて入れてきた回数が多い仕入先、ワースト3
    SELECT 仕入先名, COUNT(*) FROM 資材発注 WHERE 入荷日 > 回答納期 GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    マイコンの注残はあと何個？
    SELECT SUM(発注数 - 入荷数) FROM 資材発注 WHERE 部材名 = 'マイコン';
    コンデンサの手持ち在庫を確認したい
    SELECT [手持ち在庫] FROM 資材発注 WHERE 部材名 = 'コンデンサ';
    海外の取引先への発注金額は2026年でいくらですか
    SELECT SUM(発注数 * 購入単価_円) FROM 資材発注 WHERE 拠点 != '国内' AND 発注日 = '2026';
    average lead time from order to arrival, rush versus normal
    SELECT 特急, AVG(DATEDIFF(入荷日, 発注日)) FROM 資材発注 GROUP BY 1;
    認証を取っていない、もしくはサイトが45日未満の会社
    SELECT 仕入先名 FROM 仕入先 WHERE 品質認証 = '未取得' OR 支払サイト_日 < 45;
    1社からしか買ってない部品ってどれ？
    SELECT 部材名 FROM 資材発注 GROUP BY 1 HAVING COUNT(DISTINCT 仕入先No) = 1;
    液晶を一番安く買えたときの相手と値段
    SELECT 仕入先名, 購入単価_円 FROM 資材発注 WHERE 部材名 = '液晶パネル' ORDER BY 2 ASC LIMIT 1;
    トキワ部品から実際に届いた分の代金を計算して
    SELECT SUM(入荷数 * 購入単価_円) FROM 資材発注 WHERE 仕入先名 = 'トキワ部品';
    How many defective boards came from 光葉電子?
    SELECT SUM([defective]) FROM 資材発注 WHERE 部材名 = 'プリント基板' AND 仕入先名 = '光葉電子';
    急ぎで頼んだ件数、2026年7〜9月
    SELECT COUNT(*) FROM 資材発注 WHERE 特急 = 'はい' AND 発注日 BETWEEN '2026-07' AND '2026-09';
    1件で500万円を超える注文書は稟議が要るので拾ってください
    SELECT * FROM 資材発注 WHERE 発注数 * 購入単価_円 > 5000000;
    PO-027はいつ入るって返事だった？
    SELECT 回答納期 FROM 資材発注 WHERE 注文No = 'PO-027';
- tables:
    除雪出動:
      出動番号: id JS-001
      出動日: date
      路線名: 峠線|学校通り|温泉街道|...
      受託業者: 雪国興業|北沢組|白嶺道路|...
      作業種別: 除雪|排雪|凍結防止
      時間帯: 早朝|日中|深夜
      積雪深(cm): 0..90
      作業距離(km): 1.0..35.0
      稼働時間(h): 1.0..10.0
      時間単価(円): 12000..28000
      散布量(kg): 0..900
      苦情件数: 0..5
  questions: |
    2025年12月から2026年3月までの委託料を会社別に
    SELECT 受託業者, SUM(金額) FROM 除雪出動 WHERE 出動日 BETWEEN '2025-12' AND '2026-03' GROUP BY 1;
    峠線にまいた融雪剤は何トン？
    SELECT SUM(散布量_kg) / 1000 FROM 除雪出動 WHERE 路線名 = '峠線';
    Which road draws the most complaints?
    SELECT 路線名, SUM(苦情件数) FROM 除雪出動 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    クレームが出た出動は何回ありましたか
    SELECT COUNT(*) FROM 除雪出動 WHERE 苦情件数 > 0;
    気温がマイナス10度以下だった日の出動を見せて
    SELECT * FROM 除雪出動 WHERE [気温] <= -10;
    1キロ除雪するのにいくらかかってる？排雪と凍結防止は別にして、除雪だけで
    SELECT SUM(金額) / SUM(作業距離_km) FROM 除雪出動 WHERE 作業種別 = '除雪';
    夜中か朝早くに50センチ以上の雪で出てくれた業者
    SELECT DISTINCT 受託業者 FROM 除雪出動 WHERE 時間帯 IN ('深夜', '早朝') AND 積雪深_cm >= 50;
    北沢組は何時間動いた？
    SELECT SUM(稼働時間_h) FROM 除雪出動 WHERE 受託業者 = '北沢組';
    + 夜中の分は抜いて
    SELECT SUM(稼働時間_h) FROM 除雪出動 WHERE 受託業者 = '北沢組' AND 時間帯 != '深夜';
    費用が40万円を超えた日は何日ある？その日の全出動を合わせて
    SELECT COUNT(*) FROM (SELECT 出動日 FROM 除雪出動 GROUP BY 1 HAVING SUM(金額) > 400000);
    学校通りの道幅は何メートルですか
    SELECT [道幅] FROM 除雪出動 WHERE 路線名 = '学校通り';
    deepest snow recorded on 温泉街道 in Feb 2026
    SELECT MAX(積雪深_cm) FROM 除雪出動 WHERE 路線名 = '温泉街道' AND 出動日 = '2026-02';
    2025年は頼んだのに2026年は出ていない業者はある？
    SELECT 受託業者 FROM 除雪出動 WHERE 出動日 = '2025' EXCEPT SELECT 受託業者 FROM 除雪出動 WHERE 出動日 = '2026';
- tables:
    窯焚き:
      焼成No: id KM-001
      窯出し日: date
      窯ID: ref 窯
      タイルID: ref タイル
      窯入れ枚数: 500..6000
      割れ枚数: 0..200
      色むら枚数: 0..150
      最高温度(℃): 1100..1300
      ガス使用量(m3): 80..600
    窯:
      窯ID: id KL1
      窯名: each 東窯|西窯|新窯|試験窯
      形式: トンネル|シャトル
      耐熱上限(℃): 1230..1350
    タイル:
      タイルID: id TL01
      タイル名: each 藍モザイク|白磁角|素焼きボーダー|...
      使用場所: 外壁|内壁|床
      売価(円/枚): 40..500
  questions: |
    割れとむらを引いて、売り物になった藍モザイクは何枚？
    SELECT SUM(窯入れ枚数 - 割れ枚数 - 色むら枚数) FROM 窯焚き WHERE タイル名 = '藍モザイク';
    Were there any firings that went hotter than the kiln is rated for? List them.
    SELECT * FROM 窯焚き WHERE 最高温度_C > 耐熱上限_C;
    割れでパーになった金額を売値ベースで、窯ごとに
    SELECT 窯名, SUM(割れ枚数 * 売価_円_枚) FROM 窯焚き GROUP BY 1;
    新窯は1回の焼成に平均何時間かけていますか
    SELECT AVG([焼成時間]) FROM 窯焚き WHERE 窯名 = '新窯';
    外壁用以外で2番目に高いタイル
    SELECT タイル名, 売価_円_枚 FROM タイル WHERE 使用場所 != '外壁' ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    1枚焼くのに使うガスの量、トンネルとシャトルで比べたい
    SELECT 形式, SUM(ガス使用量_m3) / SUM(窯入れ枚数) FROM 窯焚き GROUP BY 1;
    色むらの率が通算で3%を超えてるタイルはどれですか
    SELECT タイル名 FROM 窯焚き GROUP BY 1 HAVING 100.0 * SUM(色むら枚数) / SUM(窯入れ枚数) > 3;
    東窯、2026年6月は何回焚いた？
    SELECT COUNT(*) FROM 窯焚き WHERE 窯名 = '東窯' AND 窯出し日 = '2026-06';
    breakage by glaze type
    SELECT [glaze type], SUM(割れ枚数) FROM 窯焚き GROUP BY 1;
    壁に使うタイルは外も内も合わせて何枚窯に入れましたか。試験窯は数えないで
    SELECT SUM(窯入れ枚数) FROM 窯焚き WHERE 使用場所 IN ('外壁', '内壁') AND 窯名 != '試験窯';
    白磁角を一度も焼いてない窯は
    SELECT 窯名 FROM 窯 WHERE 窯ID NOT IN (SELECT 窯ID FROM 窯焚き WHERE タイル名 = '白磁角');
    西窯は何度まで上げて大丈夫？
    SELECT 耐熱上限_C FROM 窯 WHERE 窯名 = '西窯';
    それぞれのタイルが最後に焼き上がった日を教えてください
    SELECT タイル名, MAX(窯出し日) FROM 窯焚き GROUP BY 1;
- tables:
    空調工事見積:
      見積番号: id ES-001
      提出日: date
      施工日: date
      依頼主: つくし保育園|丸池スーパー|西陵高校|...
      営業担当: 片桐|室井|根岸|...
      工事種類: 新設|入替|洗浄|修理
      室内機台数: 1..20
      機器代(税抜): 0..2500000
      工賃(税抜): 20000..800000
      値引額: 0..20000
      結果: 受注|失注|検討中
      相見積: あり|なし
  questions: |
    営業ごとの勝率を%で。返事待ちは分母に入れないで
    SELECT 営業担当, 100.0 * SUM(CASE WHEN 結果 = '受注' THEN 1 ELSE 0 END) / COUNT(*) FROM 空調工事見積 WHERE 結果 != '検討中' GROUP BY 1;
    取れた仕事の総額は？機器と工賃を足して値引きを引いた額で
    SELECT SUM(機器代_税抜 + 工賃_税抜 - 値引額) FROM 空調工事見積 WHERE 結果 = '受注';
    + 消費税10%を乗せると？
    SELECT SUM(機器代_税抜 + 工賃_税抜 - 値引額) * 1.1 FROM 空調工事見積 WHERE 結果 = '受注';
    失注の理由で多いものから順に
    SELECT [理由], COUNT(*) FROM 空調工事見積 WHERE 結果 = '失注' GROUP BY 1 ORDER BY 2 DESC;
    quotes sent before October 2026 that are still undecided
    SELECT * FROM 空調工事見積 WHERE 提出日 < '2026-10' AND 結果 = '検討中';
    他社と競合して負けたのは何件ですか
    SELECT COUNT(*) FROM 空調工事見積 WHERE 相見積 = 'あり' AND 結果 = '失注';
    クリーニングの手間賃って室内機1台あたりいくらで出してる？
    SELECT SUM(工賃_税抜) / SUM(室内機台数) FROM 空調工事見積 WHERE 工事種類 = '洗浄';
    2回以上発注してくれたリピーターさん
    SELECT 依頼主 FROM 空調工事見積 WHERE 結果 = '受注' GROUP BY 1 HAVING COUNT(*) >= 2;
    西陵高校の工事はいつ？
    SELECT 施工日 FROM 空調工事見積 WHERE 依頼主 = '西陵高校';
    Who gives the biggest discount on average?
    SELECT 営業担当, AVG(値引額) FROM 空調工事見積 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    室井さんの見積で、10台以上か機器代100万以上の大型案件を見たい
    SELECT * FROM 空調工事見積 WHERE 営業担当 = '室井' AND (室内機台数 >= 10 OR 機器代_税抜 >= 1000000);
    つくし保育園に提案したエアコンは何馬力でしたか
    SELECT [馬力] FROM 空調工事見積 WHERE 依頼主 = 'つくし保育園';
    2026年に出した見積は2025年より何件増えた？
    SELECT SUM(CASE WHEN 提出日 = '2026' THEN 1 ELSE 0 END) - SUM(CASE WHEN 提出日 = '2025' THEN 1 ELSE 0 END) FROM 空調工事見積;
- tables:
    ペレット納品:
      納品ID: id PL-001
      納品日: date
      取引先ID: ref 取引先
      銘柄ID: ref 銘柄
      袋数: 5..400
      送料(円): 0..8000
      代金回収: 未請求|請求済|入金済
    銘柄:
      銘柄ID: id B1
      銘柄名: each ホワイト|全木|バーク|猫砂用
      内容量(kg/袋): 10..20
      袋単価(円): 550..1100
      含水率(%): 5.0..10.0
    取引先:
      取引先ID: id A01
      取引先名: each ゆらぎ温泉|森の図書館|ストーブ工房ほむら|...
      種別: 公共施設|事業所|個人
      年間目標(袋): 200..3000
  questions: |
    まだお金をもらってない分、送料込みで相手先ごとにいくら？
    SELECT 取引先名, SUM(金額 + 送料_円) FROM ペレット納品 WHERE 代金回収 != '入金済' GROUP BY 1;
    2026年の目標をもうクリアしたお客さんは？
    SELECT 取引先名 FROM ペレット納品 WHERE 納品日 = '2026' GROUP BY 1 HAVING SUM(袋数) >= 年間目標_袋;
    tonnes delivered to public facilities
    SELECT SUM(袋数 * 内容量_kg_袋) / 1000 FROM ペレット納品 WHERE 種別 = '公共施設';
    キロあたりで一番お得な銘柄はどれ
    SELECT 銘柄名, 袋単価_円 / 内容量_kg_袋 FROM 銘柄 ORDER BY 2 ASC LIMIT 1;
    バークの灰分は何%ですか
    SELECT [灰分] FROM 銘柄 WHERE 銘柄名 = 'バーク';
    バークの水分は何%だったかな
    SELECT 含水率_pct FROM 銘柄 WHERE 銘柄名 = 'バーク';
    請求書を出し忘れてる納品を見せて
    SELECT * FROM ペレット納品 WHERE 代金回収 = '未請求';
    ゆらぎ温泉には1回あたり何袋持っていってる？
    SELECT AVG(袋数) FROM ペレット納品 WHERE 取引先名 = 'ゆらぎ温泉';
    売上が100万円を切った月を知りたい。送料は入れずに
    SELECT strftime('%Y-%m', 納品日) FROM ペレット納品 GROUP BY 1 HAVING SUM(金額) < 1000000;
    How many different customers have bought the cat litter grade?
    SELECT COUNT(DISTINCT 取引先ID) FROM ペレット納品 WHERE 銘柄名 = '猫砂用';
    個人のお客さんへの売上を市町村別でお願いします
    SELECT [市町村], SUM(金額) FROM ペレット納品 WHERE 種別 = '個人' GROUP BY 1;
    ホワイトは今年の売上の何パーセント？
    SELECT 100.0 * SUM(CASE WHEN 銘柄名 = 'ホワイト' THEN 金額 END) / SUM(金額) FROM ペレット納品 WHERE 納品日 = '2026';
    2026年10月からこっち、納品がない事業所に電話したいので名前を
    SELECT 取引先名 FROM 取引先 WHERE 種別 = '事業所' AND 取引先ID NOT IN (SELECT 取引先ID FROM ペレット納品 WHERE 納品日 >= '2026-10');
- tables:
    保線検査:
      検査ID: id HS-001
      検査日: date
      区間ID: ref 区間
      検査員: 古賀|日高|真鍋|...
      方法: 徒歩巡回|検測車|超音波
      レール摩耗(mm): 0.0..16.0
      交換まくらぎ(本): 0..40
      予定時間(分): 60..240
      実作業時間(分): 40..300
      判定: 良好|経過観察|要補修|緊急
    区間:
      区間ID: id SC01
      区間名: each 桃山北|川越え橋|杉谷トンネル|海岸南|...
      線名: 本線|山麓線|臨港線
      延長(km): 0.5..8.0
      摩耗限度(mm): 11..15
      電化: 電化|非電化
  questions: |
    レールの減りが限度を超えていた区間はどこですか
    SELECT DISTINCT 区間名 FROM 保線検査 WHERE レール摩耗_mm > 摩耗限度_mm;
    架線のない区間は全部で何キロ？
    SELECT SUM(延長_km) FROM 区間 WHERE 電化 = '非電化';
    What's the speed limit through 杉谷トンネル?
    SELECT [speed limit] FROM 区間 WHERE 区間名 = '杉谷トンネル';
    予定より30分以上押した検査の回数を人別に
    SELECT 検査員, COUNT(*) FROM 保線検査 WHERE 実作業時間_分 - 予定時間_分 >= 30 GROUP BY 1;
    枕木は2026年に何本取り替えた？
    SELECT SUM(交換まくらぎ_本) FROM 保線検査 WHERE 検査日 = '2026';
    + 山麓線と臨港線だけで
    SELECT SUM(交換まくらぎ_本) FROM 保線検査 WHERE 検査日 = '2026' AND 線名 IN ('山麓線', '臨港線');
    要補修か緊急が3回以上ついた区間っていくつある
    SELECT COUNT(*) FROM (SELECT 区間名 FROM 保線検査 WHERE 判定 IN ('要補修', '緊急') GROUP BY 1 HAVING COUNT(*) >= 3);
    日高さんが歩いて見て回った区間は何か所でしょうか。重複は除いて
    SELECT COUNT(DISTINCT 区間ID) FROM 保線検査 WHERE 検査員 = '日高' AND 方法 = '徒歩巡回';
    when was each section on the main line last inspected?
    SELECT 区間名, MAX(検査日) FROM 保線検査 WHERE 線名 = '本線' GROUP BY 1;
    問題なしで終わった検査の割合を路線別に
    SELECT 線名, 100.0 * SUM(CASE WHEN 判定 = '良好' THEN 1 ELSE 0 END) / COUNT(*) FROM 保線検査 GROUP BY 1;
    海岸南の補修にかかった費用の合計は
    SELECT SUM([補修費用]) FROM 保線検査 WHERE 区間名 = '海岸南';
    超音波の検査に実際かかった時間、合計何時間か整数に丸めて
    SELECT ROUND(SUM(実作業時間_分) / 60, 0) FROM 保線検査 WHERE 方法 = '超音波';
    川越え橋を一番最近見たのは誰で、いつ？
    SELECT 検査員, 検査日 FROM 保線検査 WHERE 区間名 = '川越え橋' ORDER BY 2 DESC LIMIT 1;
