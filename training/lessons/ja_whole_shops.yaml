# Model-written and model-labelled, on invented data.
- tables:
    乗船予約:
      予約No: id Y-0001
      申込日: date
      乗船日: date
      コースID: ref コース
      代理店CD: ref 代理店?
      代表者: 相沢誠|井口真理|宇野健太|江藤さくら|大槻隆|片岡由美|...
      大人: 1..8
      小人: 0..4
      状態: 乗船済|予約中|取消|欠航
    コース:
      コースID: id K1
      コース名: each 湾内一周|夕焼け|工場夜景|島めぐり|イルカ観察|運河散歩
      大人運賃(円): 1200..4800
      小人運賃(円): 600..2400
      所要時間(分): 30..150
    代理店:
      代理店CD: id D01
      代理店名: each しおかぜ旅行|かもめツーリスト|丸波観光|旅工房あおば|北浜トラベル|みさき交通社|...
      手数料率(%): 5..15
      所在地: 東京都|大阪府|愛知県|福岡県
    売店日計:
      日計No: id B-001
      営業日: date
      売場: 桟橋|船内|待合所
      現金: 3000..60000
      カード: 0..45000
      客数: 5..90
  questions: |
    2026年8月に実際に乗ってくれたお客さん、子どもも入れて何人？
    SELECT SUM(大人 + 小人) FROM 乗船予約 WHERE 乗船日 = '2026-08' AND 状態 = '乗船済';
    一番長く乗っていられるのはどのコース？
    SELECT コース名, 所要時間_分 FROM コース ORDER BY 2 DESC LIMIT 1;
    航路ごとの運賃収入を出して。キャンセルと船が出なかった分は抜きで
    SELECT コース名, SUM(大人 * 大人運賃_円 + 小人 * 小人運賃_円) FROM 乗船予約 WHERE 状態 NOT IN ('取消', '欠航') GROUP BY 1;
    船の中のお店、今年いくら売れた？
    SELECT SUM(現金 + カード) FROM 売店日計 WHERE 売場 = '船内' AND 営業日 = '2026';
    イルカ観察で子連れの予約は何組ありますか
    SELECT COUNT(*) FROM 乗船予約 WHERE コース名 = 'イルカ観察' AND 小人 > 0;
    Which travel agents are based in Osaka?
    SELECT 代理店名 FROM 代理店 WHERE 所在地 = '大阪府';
    2026年7月中に入ってきた予約の件数。その後どうなったかは問いません
    SELECT COUNT(*) FROM 乗船予約 WHERE 申込日 = '2026-07';
    波の高さが2メートルを超えて欠航した予約は何件？
    SELECT COUNT(*) FROM 乗船予約 WHERE 状態 = '欠航' AND [波の高さ] > 2;
    旅行会社を通していない予約って全体の何%？
    SELECT 100.0 * SUM(CASE WHEN 代理店CD IS NULL THEN 1 ELSE 0 END) / COUNT(*) FROM 乗船予約;
    島めぐり、大人2人と子ども3人だといくらになる？
    SELECT 大人運賃_円 * 2 + 小人運賃_円 * 3 FROM コース WHERE コース名 = '島めぐり';
    桟橋の売店で受け取った現金だけ、月ごとに
    SELECT strftime('%Y-%m', 営業日), SUM(現金) FROM 売店日計 WHERE 売場 = '桟橋' GROUP BY 1;
    丸波観光に払うコミッションは？乗船済みの分で計算して
    SELECT SUM((大人 * 大人運賃_円 + 小人 * 小人運賃_円) * 手数料率_pct / 100.0) FROM 乗船予約 WHERE 代理店名 = '丸波観光' AND 状態 = '乗船済';
    工場夜景のお客さんは平均で何日前に申し込んでくる？
    SELECT AVG(DATEDIFF(乗船日, 申込日)) FROM 乗船予約 WHERE コース名 = '工場夜景';
    9名以上のグループの予約を一覧で
    SELECT * FROM 乗船予約 WHERE 大人 + 小人 >= 9;
    number of bookings per cruise, any status
    SELECT コース名, COUNT(*) FROM 乗船予約 GROUP BY 1;
    夕焼けは予約したことがあるのに運河散歩はまだ、という幹事さんは？
    SELECT 代表者 FROM 乗船予約 WHERE コース名 = '夕焼け' EXCEPT SELECT 代表者 FROM 乗船予約 WHERE コース名 = '運河散歩';
    売店の客単価を場所別に比べたい
    SELECT 売場, SUM(現金 + カード) / SUM(客数) FROM 売店日計 GROUP BY 1;
    湾内一周の子ども料金を教えて
    SELECT 小人運賃_円 FROM コース WHERE コース名 = '湾内一周';
    今年の土日の便で、お子さんのいない予約のキャンセルは何件あった？
    SELECT COUNT(*) FROM 乗船予約 WHERE 乗船日 = '2026' AND strftime('%w', 乗船日) IN ('0', '6') AND 小人 = 0 AND 状態 = '取消';
    売店で一番売れているおみやげは何？
    SELECT [おみやげ], SUM(現金 + カード) FROM 売店日計 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    予約が延べ75人を超えているコースはいくつある？
    SELECT COUNT(*) FROM (SELECT コース名 FROM 乗船予約 GROUP BY 1 HAVING SUM(大人 + 小人) > 75);
    宇野健太さんが最後に申し込んだのはいつでしたっけ
    SELECT MAX(申込日) FROM 乗船予約 WHERE 代表者 = '宇野健太';
    What share of kiosk takings was paid by card in 2025?
    SELECT 100.0 * SUM(カード) / SUM(現金 + カード) FROM 売店日計 WHERE 営業日 = '2025';
    福岡の旅行会社経由で予約した大人は合計何人？
    SELECT SUM(大人) FROM 乗船予約 WHERE 所在地 = '福岡県';
    運休に当たってしまった予約が多いコース、上から3つ
    SELECT コース名, COUNT(*) FROM 乗船予約 WHERE 状態 = '欠航' GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    手数料が1割以上の代理店は何社？
    SELECT COUNT(*) FROM 代理店 WHERE 手数料率_pct >= 10;
- tables:
    来店記録:
      伝票番号: id V-0001
      来店日: date
      顧客番号: ref 顧客
      スタッフNo: ref スタイリスト
      メニュー: カット|カラー|パーマ|縮毛矯正|ヘッドスパ
      技術料: 3500..18000
      店販額: 0..6000
      値引額: 0..1500
      指名: あり|なし
      お直し理由: 色落ち|長さ|かかり不足?
    顧客:
      顧客番号: id C001
      顧客名: each 浅井奈々|石黒恵|上原千尋|遠藤翔|小野寺舞|川瀬瞳|...
      性別: 女性|男性
      登録日: date
      DM可否: 可|不可
    スタイリスト:
      スタッフNo: id S1
      スタッフ名: each 三浦|野々村|橋爪|藤代|真鍋|柳|...
      ランク: 店長|トップ|ジュニア
      月給: 210000..420000
      入社日: date
    薬剤在庫:
      薬剤コード: id M01
      薬剤名: each アッシュ8|ブラウン6|ブリーチ粉|オキシ6|パーマ1液|補修クリーム|...
      内容量(g): 80..1000
      残本数: 0..40
      発注点: 3..15
      仕入値: 450..3200
  questions: |
    お客さんって全部で何人登録されてる？
    SELECT COUNT(*) FROM 顧客;
    2026年10月の売上、物販も込みで値引き後の額を担当者別に
    SELECT スタッフ名, SUM(技術料 + 店販額 - 値引額) FROM 来店記録 WHERE 来店日 = '2026-10' GROUP BY 1;
    + 指名のお客さんの分だけだと？
    SELECT スタッフ名, SUM(技術料 + 店販額 - 値引額) FROM 来店記録 WHERE 来店日 = '2026-10' AND 指名 = 'あり' GROUP BY 1;
    そろそろ頼まないといけない薬は？残りが基準を割ってるやつ
    SELECT 薬剤名 FROM 薬剤在庫 WHERE 残本数 < 発注点;
    カラーのうち、やり直しになったのは何パーセント？
    SELECT 100.0 * SUM(CASE WHEN お直し理由 IS NOT NULL THEN 1 ELSE 0 END) / COUNT(*) FROM 来店記録 WHERE メニュー = 'カラー';
    橋爪さんの給料、1年分だといくら？
    SELECT 月給 * 12 FROM スタイリスト WHERE スタッフ名 = '橋爪';
    How many perms did we do for men this year?
    SELECT COUNT(*) FROM 来店記録 WHERE メニュー = 'パーマ' AND 性別 = '男性' AND 来店日 = '2026';
    棚にある薬剤は金額にするとどれくらい？
    SELECT SUM(残本数 * 仕入値) FROM 薬剤在庫;
    縮毛矯正って平均何分かかってる？
    SELECT AVG([施術時間]) FROM 来店記録 WHERE メニュー = '縮毛矯正';
    案内はがきを送っていい人で、今年一度も来ていないのは誰？
    SELECT 顧客名 FROM 顧客 WHERE DM可否 = '可' AND 顧客番号 NOT IN (SELECT 顧客番号 FROM 来店記録 WHERE 来店日 = '2026');
    おまけしてあげた額が一番多いスタッフ、累計で
    SELECT スタッフ名, SUM(値引額) FROM 来店記録 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    ブリーチ粉は全部で何キロ残ってる？
    SELECT 内容量_g * 残本数 / 1000.0 FROM 薬剤在庫 WHERE 薬剤名 = 'ブリーチ粉';
    オキシ6はあと何本？
    SELECT 残本数 FROM 薬剤在庫 WHERE 薬剤名 = 'オキシ6';
    2025年に入ったスタッフが2026年に担当した件数
    SELECT COUNT(*) FROM 来店記録 WHERE 入社日 = '2025' AND 来店日 = '2026';
    ヘッドスパを受けて、その時に商品も買って帰った女性の名前
    SELECT DISTINCT 顧客名 FROM 来店記録 WHERE メニュー = 'ヘッドスパ' AND 店販額 > 0 AND 性別 = '女性';
    average service charge by menu, before discounts and without retail
    SELECT メニュー, AVG(技術料) FROM 来店記録 GROUP BY 1;
    染めたこともパーマをかけたこともあるお客様を教えてください
    SELECT 顧客名 FROM 来店記録 WHERE メニュー = 'カラー' INTERSECT SELECT 顧客名 FROM 来店記録 WHERE メニュー = 'パーマ';
    新しく登録したお客さんの数を月別で
    SELECT strftime('%Y-%m', 登録日), COUNT(*) FROM 顧客 GROUP BY 1;
    先月、真鍋さんがフリーで入ったカットは何件？
    SELECT COUNT(*) FROM 来店記録 WHERE 来店日 = '2026-11' AND スタッフ名 = '真鍋' AND 指名 = 'なし' AND メニュー = 'カット';
    7回以上通ってくれている常連さんは何名？
    SELECT COUNT(*) FROM (SELECT 顧客名 FROM 来店記録 GROUP BY 1 HAVING COUNT(*) >= 7);
    一番の古株スタッフは誰？
    SELECT スタッフ名, 入社日 FROM スタイリスト ORDER BY 2 ASC LIMIT 1;
    ネット予約で来たお客さんの技術料の合計は？
    SELECT SUM(技術料) FROM 来店記録 WHERE [予約経路] = 'ネット';
    石黒恵さんを担当したことがあるのは？
    SELECT DISTINCT スタッフ名 FROM 来店記録 WHERE 顧客名 = '石黒恵';
    1回のお会計が17500円を超えた伝票を見せて
    SELECT * FROM 来店記録 WHERE 技術料 + 店販額 - 値引額 > 17500;
    monthly payroll for the juniors
    SELECT SUM(月給) FROM スタイリスト WHERE ランク = 'ジュニア';
    メニューごとの件数。お直しになったものも数えていいです
    SELECT メニュー, COUNT(*) FROM 来店記録 GROUP BY 1;
- tables:
    宴会:
      宴会ID: id E-001
      受付日: date
      開催日: date
      取引先ID: ref 法人客
      プランID: ref プラン
      予約人数: 10..40
      来店人数: 6..38
      内金: 0..20000
      用途: 忘年会|歓送迎会|接待|打ち上げ|法事
      精算日: date?
    プラン:
      プランID: id P1
      プラン名: each 焼き鳥三昧|もつ鍋|舟盛り|お手軽|すき焼き|季節の会席
      一人料金: 3000..8000
      一人原価: 900..2900
      飲み放題: 付|無
    法人客:
      取引先ID: id T01
      団体名: each 東雲電装|若葉法律事務所|北辰土木|あさぎ信用組合|白樺設計|みのり商会|...
      業種: 製造|法務|建設|金融|卸売
      年間予算: 150000..900000
    レジ締め:
      締めNo: id R-001
      締め日: date
      締め担当: 熊谷|篠田|瀬戸|立花
      現金売上: 20000..150000
      クレカ売上: 10000..180000
      QR売上: 0..70000
      来客数: 20..120
  questions: |
    レジの売上が一番よかった日はいつ？
    SELECT 締め日, SUM(現金売上 + クレカ売上 + QR売上) FROM レジ締め GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    まだお勘定が済んでいない宴会を出して
    SELECT * FROM 宴会 WHERE 精算日 IS NULL;
    もつ鍋コースってお一人様いくら？
    SELECT 一人料金 FROM プラン WHERE プラン名 = 'もつ鍋';
    予約していたのに来なかった人数、会社ごとに合計して
    SELECT 団体名, SUM(予約人数 - 来店人数) FROM 宴会 GROUP BY 1;
    個室を使った接待は何件ありましたか
    SELECT COUNT(*) FROM 宴会 WHERE 用途 = '接待' AND [個室] = 'あり';
    各プランの原価率を高い順に
    SELECT プラン名, 100.0 * 一人原価 / 一人料金 FROM プラン ORDER BY 2 DESC;
    How many year-end parties did construction firms hold in 2025?
    SELECT COUNT(*) FROM 宴会 WHERE 用途 = '忘年会' AND 業種 = '建設' AND 開催日 = '2025';
    2026年9月のキャッシュレスの売上はいくら？
    SELECT SUM(クレカ売上 + QR売上) FROM レジ締め WHERE 締め日 = '2026-09';
    実際に来た人数で計算して、今年の宴会代が予算をオーバーしている団体は？
    SELECT 団体名 FROM 宴会 WHERE 開催日 = '2026' GROUP BY 1 HAVING SUM(来店人数 * 一人料金) > 年間予算;
    篠田さんがレジを締めた回数
    SELECT COUNT(*) FROM レジ締め WHERE 締め担当 = '篠田';
    飲み放題つきの歓送迎会で、前金をもらっていないのは何件？
    SELECT COUNT(*) FROM 宴会 WHERE 飲み放題 = '付' AND 用途 = '歓送迎会' AND 内金 = 0;
    宴会が終わってから支払いまで、平均何日かかってる？業界別で
    SELECT 業種, AVG(DATEDIFF(精算日, 開催日)) FROM 宴会 GROUP BY 1;
    10月に予約を受けた宴会の手付金、合計で。2026年ね
    SELECT SUM(内金) FROM 宴会 WHERE 受付日 = '2026-10';
    来店人数ベースで、もうけが大きいコース上位2つ
    SELECT プラン名, SUM((一人料金 - 一人原価) * 来店人数) FROM 宴会 GROUP BY 1 ORDER BY 2 DESC LIMIT 2;
    現金・カード・QRのどれかが6万5千円を超えた締めは何回？
    SELECT COUNT(*) FROM レジ締め WHERE 現金売上 > 65000 OR クレカ売上 > 65000 OR QR売上 > 65000;
    List the plans that come without all-you-can-drink
    SELECT プラン名 FROM プラン WHERE 飲み放題 = '無';
    北辰土木の未精算分、来た人数分の料金から内金を引くと残りいくら？
    SELECT SUM(来店人数 * 一人料金 - 内金) FROM 宴会 WHERE 団体名 = '北辰土木' AND 精算日 IS NULL;
    どういう目的の宴会が多いのか、件数で見たい
    SELECT 用途, COUNT(*) FROM 宴会 GROUP BY 1 ORDER BY 2 DESC;
    弁護士事務所のお客さんが選んだことのあるプランは？
    SELECT DISTINCT プラン名 FROM 宴会 WHERE 業種 = '法務';
    金曜のレジ締めの客数って平均どのくらい
    SELECT AVG(来客数) FROM レジ締め WHERE strftime('%w', 締め日) = '5';
    立花さんが締めた日の過不足金を合計して
    SELECT SUM([過不足金]) FROM レジ締め WHERE 締め担当 = '立花';
    打ち上げのうち、欠席者が出たのは何割？パーセントで
    SELECT 100.0 * SUM(CASE WHEN 来店人数 < 予約人数 THEN 1 ELSE 0 END) / COUNT(*) FROM 宴会 WHERE 用途 = '打ち上げ';
    去年は宴会をやってくれたのに今年はご無沙汰の会社
    SELECT 団体名 FROM 宴会 WHERE 開催日 = '2025' EXCEPT SELECT 団体名 FROM 宴会 WHERE 開催日 = '2026';
    total cash through the till in March 2026
    SELECT SUM(現金売上) FROM レジ締め WHERE 締め日 = '2026-03';
    白樺設計さんの一番大きい予約は何名だった？払ったかどうかは関係なく
    SELECT MAX(予約人数) FROM 宴会 WHERE 団体名 = '白樺設計';
    レジの合計が月150万円に届かなかった月を教えて
    SELECT strftime('%Y-%m', 締め日) FROM レジ締め GROUP BY 1 HAVING SUM(現金売上 + クレカ売上 + QR売上) < 1500000;
- tables:
    預かり:
      タグ番号: id A-0001
      預り日: date
      仕上予定日: date
      仕上日: date
      引渡日: date?
      会員No: ref 会員
      品目CD: ref 料金表
      点数: 1..10
      しみ抜き代: 0..1500
      仕上区分: 通常|特急|デラックス
      苦情: 縮み|ボタン割れ|しみ残り?
    会員:
      会員No: id K001
      氏名: each 秋元進|磯部和子|梅沢亮|奥山陽子|金井修|桐生美香|...
      町名: 本町|栄町|緑ヶ丘|川端
      会員状態: 有効|休止|退会
      保有ポイント: 0..3000
    料金表:
      品目CD: id H01
      品目: each ワイシャツ|背広|コート|ダウン|毛布|着物|ネクタイ
      基本料金: 220..6500
      洗い方: 水洗い|ドライ|手洗い
    資材購入:
      購入No: id Z-01
      購入日: date
      資材: ハンガー|包装ビニール|洗剤|溶剤|のり
      購入先: 清和化成|ミナミ包材|大黒産業
      箱数: 1..20
      箱代: 1800..9000
      送料: 0..1200
  questions: |
    まだ取りに来ていないコートは何着ある？
    SELECT SUM(点数) FROM 預かり WHERE 引渡日 IS NULL AND 品目 = 'コート';
    着物の料金はおいくらですか
    SELECT 基本料金 FROM 料金表 WHERE 品目 = '着物';
    約束の日に仕上がらなかったのは何件？
    SELECT COUNT(*) FROM 預かり WHERE 仕上日 > 仕上予定日;
    + そのうちお急ぎ便は？
    SELECT COUNT(*) FROM 預かり WHERE 仕上日 > 仕上予定日 AND 仕上区分 = '特急';
    業者ごとの支払総額、送料も込みで
    SELECT 購入先, SUM(箱数 * 箱代 + 送料) FROM 資材購入 GROUP BY 1;
    How many active members live in 栄町?
    SELECT COUNT(*) FROM 会員 WHERE 会員状態 = '有効' AND 町名 = '栄町';
    2026年4月に受け付けた分の売上は、しみ抜きも合わせていくら？
    SELECT SUM(点数 * 基本料金 + しみ抜き代) FROM 預かり WHERE 預り日 = '2026-04';
    クレームが多い品物ワースト3
    SELECT 品目, COUNT(*) FROM 預かり WHERE 苦情 IS NOT NULL GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    ハンガー代は今年いくらかかった？送料は入れないで
    SELECT SUM(箱数 * 箱代) FROM 資材購入 WHERE 資材 = 'ハンガー' AND 購入日 = '2026';
    カシミヤのコートは何点預かった？
    SELECT SUM(点数) FROM 預かり WHERE 品目 = 'コート' AND [素材] = 'カシミヤ';
    できあがってからお客さんが引き取るまでの平均日数
    SELECT AVG(DATEDIFF(引渡日, 仕上日)) FROM 預かり;
    ポイントを一番ためているのはどなた？
    SELECT 氏名, 保有ポイント FROM 会員 ORDER BY 2 DESC LIMIT 1;
    本町の人が出したスーツで、しみ抜きもしたものを一覧に
    SELECT * FROM 預かり WHERE 町名 = '本町' AND 品目 = '背広' AND しみ抜き代 > 0;
    先月お客さんにお返しした点数は？
    SELECT SUM(点数) FROM 預かり WHERE 引渡日 = '2026-11';
    Which items are washed by hand?
    SELECT 品目 FROM 料金表 WHERE 洗い方 = '手洗い';
    ワイシャツを通算35枚以上出してくれた人
    SELECT 氏名 FROM 預かり WHERE 品目 = 'ワイシャツ' GROUP BY 1 HAVING SUM(点数) >= 35;
    仕上がりが予定から一番遅れたタグと、その日数
    SELECT タグ番号, DATEDIFF(仕上日, 仕上予定日) FROM 預かり ORDER BY 2 DESC LIMIT 1;
    溶剤を最後に買ったのはいつ？
    SELECT MAX(購入日) FROM 資材購入 WHERE 資材 = '溶剤';
    ドライの預かりのうち、縮んだと言われた件数の割合は？
    SELECT 100.0 * SUM(CASE WHEN 苦情 = '縮み' THEN 1 ELSE 0 END) / COUNT(*) FROM 預かり WHERE 洗い方 = 'ドライ';
    地区別の会員数をください。やめた人も含めて
    SELECT 町名, COUNT(*) FROM 会員 GROUP BY 1;
    ボタン割れで弁償した金額は全部でいくら
    SELECT SUM([弁償額]) FROM 預かり WHERE 苦情 = 'ボタン割れ';
    もう会員をやめたのに品物を預けっぱなしの人はいる？名前を
    SELECT DISTINCT 氏名 FROM 預かり WHERE 会員状態 = '退会' AND 引渡日 IS NULL;
    boxes of detergent bought in 2025
    SELECT SUM(箱数) FROM 資材購入 WHERE 資材 = '洗剤' AND 購入日 = '2025';
    梅沢亮さんの分で、デラックスか5点以上のものは何件？
    SELECT COUNT(*) FROM 預かり WHERE 氏名 = '梅沢亮' AND (仕上区分 = 'デラックス' OR 点数 >= 5);
    しみ抜きだけの収入を年ごとに。受付日基準で
    SELECT strftime('%Y', 預り日), SUM(しみ抜き代) FROM 預かり GROUP BY 1;
    送料無料で届けてくれたことがある仕入先は？
    SELECT DISTINCT 購入先 FROM 資材購入 WHERE 送料 = 0;
- tables:
    修理伝票:
      修理No: id R-0001
      入庫日: date
      完了日: date?
      整備士ID: ref 整備士
      依頼主: 赤羽聡|今泉花|臼井大地|荻原薫|笠井勉|岸本彩|...
      修理内容: パンク|ブレーキ|チェーン|変速調整|バッテリー
      部品代: 0..12000
      工賃: 800..6000
      見積額: 1000..18000
      作業時間(分): 10..180
      費用区分: 有償|保証
    整備士:
      整備士ID: id M1
      整備士名: each 黒川|小暮|佐伯|志村|須賀|関根
      雇用形態: 正社員|アルバイト
      時給: 1100..2100
    車種:
      型番: id B01
      車名: each ソヨカゼ26|ハヤテR|こぐま16|ラクノリE|タタミーノ|ヤマネコ29|...
      分類: シティ|ロード|キッズ|電動アシスト|折りたたみ
      定価: 38000..190000
      仕入原価: 15000..37000
      在庫台数: 0..12
    車体販売:
      販売No: id H-001
      販売日: date
      型番: ref 車種
      台数: 1..3
      割引率(%): 0..25
      支払方法: 現金|カード|ローン
  questions: |
    ブレーキの修理って、部品と手間賃を合わせて平均いくら？
    SELECT AVG(部品代 + 工賃) FROM 修理伝票 WHERE 修理内容 = 'ブレーキ';
    今、品切れになっている自転車は？
    SELECT 車名 FROM 車種 WHERE 在庫台数 = 0;
    2026年の車体の売上を、割引後の金額で種類別に
    SELECT 分類, SUM(金額 * (1 - 割引率_pct / 100.0)) FROM 車体販売 WHERE 販売日 = '2026' GROUP BY 1;
    佐伯さんが今年持ち込みの分で担当した保証修理は何件？
    SELECT COUNT(*) FROM 修理伝票 WHERE 整備士名 = '佐伯' AND 入庫日 = '2026' AND 費用区分 = '保証';
    How many kids' bikes have we sold?
    SELECT SUM(台数) FROM 車体販売 WHERE 分類 = 'キッズ';
    見積もりより高くついてしまった修理の番号と超過額
    SELECT 修理No, 部品代 + 工賃 - 見積額 FROM 修理伝票 WHERE 部品代 + 工賃 > 見積額;
    バイトの時給は平均いくら？
    SELECT AVG(時給) FROM 整備士 WHERE 雇用形態 = 'アルバイト';
    修理が終わるのを待っているお客さんの名前を教えて
    SELECT DISTINCT 依頼主 FROM 修理伝票 WHERE 完了日 IS NULL;
    ロードで一番軽いモデルはどれ？
    SELECT 車名, [重量] FROM 車種 WHERE 分類 = 'ロード' ORDER BY 2 ASC LIMIT 1;
    お金をもらえる作業に何時間使ったか、メカニック別に
    SELECT 整備士名, SUM(作業時間_分) / 60.0 FROM 修理伝票 WHERE 費用区分 = '有償' GROUP BY 1;
    店にある電動の在庫、仕入れ値でいくら分？
    SELECT SUM(仕入原価 * 在庫台数) FROM 車種 WHERE 分類 = '電動アシスト';
    パンクは何件来てる？直ったかどうかは気にしないで
    SELECT COUNT(*) FROM 修理伝票 WHERE 修理内容 = 'パンク';
    タタミーノを定価で売ったときの利益率は？
    SELECT 100.0 * (定価 - 仕入原価) / 定価 FROM 車種 WHERE 車名 = 'タタミーノ';
    labour charges on repairs finished in June 2026
    SELECT SUM(工賃) FROM 修理伝票 WHERE 完了日 = '2026-06';
    値引きせずに分割払いで売れたのは何台？
    SELECT SUM(台数) FROM 車体販売 WHERE 割引率_pct = 0 AND 支払方法 = 'ローン';
    持ち込まれたその日に直せた修理は全体の何%？
    SELECT 100.0 * SUM(CASE WHEN 完了日 = 入庫日 THEN 1 ELSE 0 END) / COUNT(*) FROM 修理伝票;
    売れ筋の2番手は？台数で
    SELECT 車名, SUM(台数) FROM 車体販売 GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    バッテリー修理にかかった人件費を、時給と作業時間から出して
    SELECT SUM(作業時間_分 * 時給) / 60.0 FROM 修理伝票 WHERE 修理内容 = 'バッテリー';
    ハヤテRで値引きした分は累計何円になる？
    SELECT SUM(金額 * 割引率_pct / 100.0) FROM 車体販売 WHERE 車名 = 'ハヤテR';
    3回以上修理に来た人は何人いますか
    SELECT COUNT(*) FROM (SELECT 依頼主 FROM 修理伝票 GROUP BY 1 HAVING COUNT(*) >= 3);
    防犯登録も一緒にした販売は何件？
    SELECT COUNT(*) FROM 車体販売 WHERE [防犯登録] = 'あり';
    Which mechanic has completed the most jobs?
    SELECT 整備士名, COUNT(*) FROM 修理伝票 WHERE 完了日 IS NOT NULL GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    2026年の7〜9月に1台も出なかったモデル
    SELECT 車名 FROM 車種 WHERE 型番 NOT IN (SELECT 型番 FROM 車体販売 WHERE 販売日 BETWEEN '2026-07' AND '2026-09');
    今泉花さんに出した見積もりの最高額は？
    SELECT MAX(見積額) FROM 修理伝票 WHERE 依頼主 = '今泉花';
    社員がやったチェーン修理で、部品を使わなかったものを見たい
    SELECT * FROM 修理伝票 WHERE 雇用形態 = '正社員' AND 修理内容 = 'チェーン' AND 部品代 = 0;
    値札が8万5千円以下の車種を安い順に並べて
    SELECT 車名, 定価 FROM 車種 WHERE 定価 <= 85000 ORDER BY 2 ASC;
- tables:
    利用:
      利用ID: id U-0001
      利用日: date
      部屋ID: ref 部屋
      会員ID: ref 会員?
      人数: 1..10
      利用分数: 30..360
      室料: 600..14000
      フード代: 0..7000
      ドリンク代: 0..6000
      時間帯: 昼|夜|深夜
    部屋:
      部屋ID: id R01
      部屋名: each さくら|ひまわり|すみれ|もみじ|つばき|あやめ|...
      定員: 10..20
      階: 1..3
      喫煙: 可|不可
    会員:
      会員ID: id M001
      会員名: each 安西光|伊吹涼|内海茜|榎本透|織田栞|加納実|...
      種別: 一般|学生|シニア
      入会日: date
      退会日: date?
    のど自慢:
      エントリーNo: id N-01
      大会日: date
      会員ID: ref 会員
      ジャンル: 演歌|ポップス|アニソン|洋楽
      一曲目: 60..100
      二曲目: 60..100
      三曲目: 60..100
  questions: |
    先月の売上、部屋代も飲み食いも全部入れていくら？
    SELECT SUM(室料 + フード代 + ドリンク代) FROM 利用 WHERE 利用日 = '2026-11';
    たばこが吸える部屋はどこ？
    SELECT 部屋名 FROM 部屋 WHERE 喫煙 = '可';
    のど自慢の3曲合計、トップ5の名前と点数
    SELECT 会員名, 一曲目 + 二曲目 + 三曲目 FROM のど自慢 ORDER BY 2 DESC LIMIT 5;
    ヒトカラは何件あった？
    SELECT COUNT(*) FROM 利用 WHERE 人数 = 1;
    + 会員じゃない人に限ると？
    SELECT COUNT(*) FROM 利用 WHERE 人数 = 1 AND 会員ID IS NULL;
    How many student members do we currently have?
    SELECT COUNT(*) FROM 会員 WHERE 種別 = '学生' AND 退会日 IS NULL;
    部屋ごとに、定員に対して平均何%埋まっているか知りたい
    SELECT 部屋名, 100.0 * SUM(人数) / SUM(定員) FROM 利用 GROUP BY 1;
    飲食の売上を時間帯別にお願いします
    SELECT 時間帯, SUM(フード代 + ドリンク代) FROM 利用 GROUP BY 1;
    大会で1曲でも97点以上を出したことがある人
    SELECT DISTINCT 会員名 FROM のど自慢 WHERE 一曲目 >= 97 OR 二曲目 >= 97 OR 三曲目 >= 97;
    生ビールは今年何杯出た？
    SELECT SUM([生ビールの杯数]) FROM 利用 WHERE 利用日 = '2026';
    ひまわりは2026年5月に何時間使われた？
    SELECT SUM(利用分数) / 60.0 FROM 利用 WHERE 部屋名 = 'ひまわり' AND 利用日 = '2026-05';
    演歌の最初の曲の平均点は？
    SELECT AVG(一曲目) FROM のど自慢 WHERE ジャンル = '演歌';
    深夜に2階を使って、食べ物を何も頼まなかったのは何組？
    SELECT COUNT(*) FROM 利用 WHERE 時間帯 = '深夜' AND 階 = 2 AND フード代 = 0;
    今年やめてしまった会員は誰？
    SELECT 会員名 FROM 会員 WHERE 退会日 = '2026';
    room charges only, by floor
    SELECT 階, SUM(室料) FROM 利用 GROUP BY 1;
    お店には来てるけど大会には出たことがない会員
    SELECT 会員名 FROM 利用 WHERE 会員ID IS NOT NULL EXCEPT SELECT 会員名 FROM のど自慢;
    シニアのお客さん、1人あたりいくら使ってくれてる？同伴の人も頭数に入れて
    SELECT SUM(室料 + フード代 + ドリンク代) / SUM(人数) FROM 利用 WHERE 種別 = 'シニア';
    一番広い部屋は何人入れる？
    SELECT MAX(定員) FROM 部屋;
    3曲とも85点を超えたエントリーは何件ですか
    SELECT COUNT(*) FROM のど自慢 WHERE 一曲目 > 85 AND 二曲目 > 85 AND 三曲目 > 85;
    2025年に入会した人の、2026年のドリンク代合計
    SELECT SUM(ドリンク代) FROM 利用 WHERE 入会日 = '2025' AND 利用日 = '2026';
    昼の利用のうち延長した組の割合
    SELECT 100.0 * SUM(CASE WHEN [延長] = 'あり' THEN 1 ELSE 0 END) / COUNT(*) FROM 利用 WHERE 時間帯 = '昼';
    禁煙ルームで3時間以上歌った記録を全部
    SELECT * FROM 利用 WHERE 喫煙 = '不可' AND 利用分数 >= 180;
    When did 内海茜 first enter the singing contest?
    SELECT MIN(大会日) FROM のど自慢 WHERE 会員名 = '内海茜';
    延べ客数を月ごとに。会員でもそうでなくても
    SELECT strftime('%Y-%m', 利用日), SUM(人数) FROM 利用 GROUP BY 1;
    部屋代より飲食のほうが高くなった利用は、夜の時間帯だと何%？
    SELECT 100.0 * SUM(CASE WHEN フード代 + ドリンク代 > 室料 THEN 1 ELSE 0 END) / COUNT(*) FROM 利用 WHERE 時間帯 = '夜';
    大会でいちばん人気のジャンルをひとつだけ
    SELECT ジャンル, COUNT(*) FROM のど自慢 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
- tables:
    売上明細:
      明細No: id S-0001
      注文日: date
      入金日: date?
      客先CD: ref 客先
      銘柄CD: ref ワイン
      本数: 1..24
      配送料: 0..1500
      販路: 店頭|通販|電話
      ギフト包装: 有|無
    ワイン:
      銘柄CD: id W01
      銘柄: each 月影ルージュ|白鷺ブラン|ソルアルト|ベルコリーナ|星屑ブリュット|ロゼ小春|...
      タイプ: 赤|白|ロゼ|スパークリング
      産地: フランス|イタリア|チリ|日本
      容量(ml): 375|750|1500
      売値: 2400..12000
      下代: 800..2300
      最低在庫: 12..60
    客先:
      客先CD: id C01
      客先名: each ビストロ楓|バル灯台|有馬玲子|戸塚宗一|洋食つくし|成瀬環|...
      客区分: 飲食店|個人
      都道府県: 東京都|神奈川県|京都府|北海道
    セラー在庫:
      棚ID: id L-01
      銘柄CD: ref ワイン
      保管場所: 売場|地下|別館
      在庫本数: 0..48
      棚卸日: date
  questions: |
    全部の置き場を合わせても最低在庫に足りないワインは？
    SELECT 銘柄 FROM セラー在庫 GROUP BY 1 HAVING SUM(在庫本数) < 最低在庫;
    泡は今年何本売れた？
    SELECT SUM(本数) FROM 売上明細 WHERE タイプ = 'スパークリング' AND 注文日 = '2026';
    ツケになっている額をお客さん別に。配送料も含めて
    SELECT 客先名, SUM(本数 * 売値 + 配送料) FROM 売上明細 WHERE 入金日 IS NULL GROUP BY 1;
    Show me the Italian reds and their prices
    SELECT 銘柄, 売値 FROM ワイン WHERE 産地 = 'イタリア' AND タイプ = '赤';
    ビストロ楓に卸した量ってリットルでいうとどれくらい？
    SELECT SUM(本数 * 容量_ml) / 1000.0 FROM 売上明細 WHERE 客先名 = 'ビストロ楓';
    地下に寝かせてある分は、仕入れ値でいくらになる？
    SELECT SUM(在庫本数 * 下代) FROM セラー在庫 WHERE 保管場所 = '地下';
    月影ルージュは何年のヴィンテージ？
    SELECT [ヴィンテージ] FROM ワイン WHERE 銘柄 = '月影ルージュ';
    ネットで注文されたプレゼント用のハーフボトルは何本？
    SELECT SUM(本数) FROM 売上明細 WHERE 販路 = '通販' AND ギフト包装 = '有' AND 容量_ml = 375;
    国別の粗利を出してください。送料は考えなくていいです
    SELECT 産地, SUM((売値 - 下代) * 本数) FROM 売上明細 GROUP BY 1;
    京都のお得意さんは何軒？
    SELECT COUNT(*) FROM 客先 WHERE 都道府県 = '京都府';
    2026年10月に入ってきたお金は、送料込みでいくら？
    SELECT SUM(本数 * 売値 + 配送料) FROM 売上明細 WHERE 入金日 = '2026-10';
    白鷺ブラン、どこに何本ある？
    SELECT 保管場所, SUM(在庫本数) FROM セラー在庫 WHERE 銘柄 = '白鷺ブラン' GROUP BY 1;
    個人のお客様が買った本数のうち、国産は何パーセント？
    SELECT 100.0 * SUM(CASE WHEN 産地 = '日本' THEN 本数 END) / SUM(本数) FROM 売上明細 WHERE 客区分 = '個人';
    1本あたりのもうけが一番薄いのはどれ
    SELECT 銘柄, 売値 - 下代 FROM ワイン ORDER BY 2 ASC LIMIT 1;
    delivery fees on orders from Hokkaido, paid or not
    SELECT SUM(配送料) FROM 売上明細 WHERE 都道府県 = '北海道';
    赤は買うのに白は買ったことがないお客さん、いる？
    SELECT 客先名 FROM 売上明細 WHERE タイプ = '赤' EXCEPT SELECT 客先名 FROM 売上明細 WHERE タイプ = '白';
    別館で最後に在庫を数えたのはいつ？
    SELECT MAX(棚卸日) FROM セラー在庫 WHERE 保管場所 = '別館';
    注文から支払いまで45日より長くかかったことのある飲食店
    SELECT DISTINCT 客先名 FROM 売上明細 WHERE DATEDIFF(入金日, 注文日) > 45 AND 客区分 = '飲食店';
    マグナムの在庫は合計何本？
    SELECT SUM(在庫本数) FROM セラー在庫 WHERE 容量_ml = 1500;
    注文の入り方ごとの件数を教えて
    SELECT 販路, COUNT(*) FROM 売上明細 GROUP BY 1;
    ワイン代だけで累計28万円を超えたお客さんの数
    SELECT COUNT(*) FROM (SELECT 客先名 FROM 売上明細 GROUP BY 1 HAVING SUM(本数 * 売値) > 280000);
    クール便で送った通販の注文は何件ある？
    SELECT COUNT(*) FROM 売上明細 WHERE 販路 = '通販' AND [クール便] = '有';
    ソルアルトっていくらで仕入れてたっけ
    SELECT 下代 FROM ワイン WHERE 銘柄 = 'ソルアルト';
    How many more bottles of rosé were ordered in 2026 than in 2025?
    SELECT SUM(CASE WHEN 注文日 = '2026' THEN 本数 END) - SUM(CASE WHEN 注文日 = '2025' THEN 本数 END) FROM 売上明細 WHERE タイプ = 'ロゼ';
    電話注文で、1ダース以上かラッピングありのものをリストにして
    SELECT * FROM 売上明細 WHERE 販路 = '電話' AND (本数 >= 12 OR ギフト包装 = '有');
    フランスものは何銘柄扱ってる？
    SELECT COUNT(*) FROM ワイン WHERE 産地 = 'フランス';
- tables:
    撮影:
      撮影No: id F-001
      予約日: date
      撮影日: date
      納品日: date?
      お客様: 青柳家|飯塚家|植松家|大河内家|柏木家|久保寺家|...
      プランNo: ref 撮影プラン
      カメラマンNo: ref カメラマン
      追加カット数: 0..15
      着付け料: 0..8000
      入金額: 0..20000
      満足度: 1..5?
    撮影プラン:
      プランNo: id P1
      プラン: each 七五三|お宮参り|成人式|ウェディング|マタニティ|家族記念
      基本料: 20000..70000
      追加カット単価: 800..2500
      場所: スタジオ|ロケ
    カメラマン:
      カメラマンNo: id C1
      名前: each 早瀬|日向|古賀|本庄|水原|森下
      契約: 専属|外注
      経験年数: 1..28
    アルバム注文:
      注文No: id A-001
      発注日: date
      カメラマンNo: ref カメラマン
      表紙: 布|革|アクリル
      冊数: 1..5
      一冊価格: 6000..28000
      クーポン額: 0..3000
      進捗: 校正中|製本中|お渡し済|取消
  questions: |
    2026年11月に撮った七五三は何件？
    SELECT COUNT(*) FROM 撮影 WHERE 撮影日 = '2026-11' AND プラン = '七五三';
    撮影の請求額をプラン別に。追加カットと着付けも入れて
    SELECT プラン, SUM(基本料 + 追加カット数 * 追加カット単価 + 着付け料) FROM 撮影 GROUP BY 1;
    写真をまだお届けできていないご家族は？
    SELECT DISTINCT お客様 FROM 撮影 WHERE 納品日 IS NULL;
    評判のいいカメラマン上位3人、平均点で
    SELECT 名前, AVG(満足度) FROM 撮影 GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    アルバムの売上はクーポンを引いていくら？キャンセルは除いて
    SELECT SUM(金額 - クーポン額) FROM アルバム注文 WHERE 進捗 != '取消';
    + 革の表紙だけでは？
    SELECT SUM(金額 - クーポン額) FROM アルバム注文 WHERE 進捗 != '取消' AND 表紙 = '革';
    Who are our freelance photographers?
    SELECT 名前 FROM カメラマン WHERE 契約 = '外注';
    飯塚家の撮影代、追加カットや着付けも含めてあといくら残ってる？
    SELECT SUM(基本料 + 追加カット数 * 追加カット単価 + 着付け料 - 入金額) FROM 撮影 WHERE お客様 = '飯塚家';
    雨で延期になったロケは何件あった？
    SELECT COUNT(*) FROM 撮影 WHERE 場所 = 'ロケ' AND [延期理由] = '雨';
    いま作っている途中のアルバムは何冊？
    SELECT SUM(冊数) FROM アルバム注文 WHERE 進捗 IN ('校正中', '製本中');
    マタニティは1カット足すごとにいくら？
    SELECT 追加カット単価 FROM 撮影プラン WHERE プラン = 'マタニティ';
    撮ってから納めるまでの日数、担当者ごとの平均は？
    SELECT 名前, AVG(DATEDIFF(納品日, 撮影日)) FROM 撮影 GROUP BY 1;
    成人式で着付けも頼まれた割合を知りたいです
    SELECT 100.0 * SUM(CASE WHEN 着付け料 > 0 THEN 1 ELSE 0 END) / COUNT(*) FROM 撮影 WHERE プラン = '成人式';
    去年のうちに申し込みがあって今年撮った分の一覧
    SELECT * FROM 撮影 WHERE 予約日 = '2025' AND 撮影日 = '2026';
    How much have we received so far for wedding shoots?
    SELECT SUM(入金額) FROM 撮影 WHERE プラン = 'ウェディング';
    古賀さんのアルバムは今年何件注文が入った？取り消しも込みで
    SELECT COUNT(*) FROM アルバム注文 WHERE 名前 = '古賀' AND 発注日 = '2026';
    お宮参りと七五三の両方で来てくれたお宅
    SELECT お客様 FROM 撮影 WHERE プラン = 'お宮参り' INTERSECT SELECT お客様 FROM 撮影 WHERE プラン = '七五三';
    一番のベテランは誰で、何年やってる？
    SELECT 名前, 経験年数 FROM カメラマン ORDER BY 2 DESC LIMIT 1;
    うちの専属が外で撮った分で、星2以下だったのは何件？
    SELECT COUNT(*) FROM 撮影 WHERE 契約 = '専属' AND 場所 = 'ロケ' AND 満足度 <= 2;
    追加カットでの稼ぎが通算9万円を超えたカメラマン
    SELECT 名前 FROM 撮影 GROUP BY 1 HAVING SUM(追加カット数 * 追加カット単価) > 90000;
    布張りのアルバムは平均何ページ？
    SELECT AVG([ページ数]) FROM アルバム注文 WHERE 表紙 = '布';
    納品は済んだのに評価をもらえていない撮影の番号
    SELECT 撮影No FROM 撮影 WHERE 納品日 IS NOT NULL AND 満足度 IS NULL;
    the cheapest studio plan, just the one
    SELECT プラン, 基本料 FROM 撮影プラン WHERE 場所 = 'スタジオ' ORDER BY 2 ASC LIMIT 1;
    クーポンで引いた額は2025年トータルでいくらでしたか
    SELECT SUM(クーポン額) FROM アルバム注文 WHERE 発注日 = '2025';
    柏木家は合わせて何カット追加してくれた？
    SELECT SUM(追加カット数) FROM 撮影 WHERE お客様 = '柏木家';
    アクリルのアルバムを一度も受注していないカメラマンは？
    SELECT 名前 FROM カメラマン WHERE カメラマンNo NOT IN (SELECT カメラマンNo FROM アルバム注文 WHERE 表紙 = 'アクリル');
- tables:
    営業日報:
      日報ID: id N-0001
      日付: date
      店番: ref 店舗
      品番: ref お品書き
      仕込み数: 80..160
      昼杯数: 10..45
      夜杯数: 5..35
      天気: 晴|曇|雨|雪
      トラブル: 券売機故障|異物混入|提供遅れ?
    店舗:
      店番: id T1
      店名: each 駅前店|港店|大学通り店|バイパス店|城下店|本店
      席数: 9..42
      月額家賃: 140000..520000
      運営: 直営|FC
      駐車台数: 0..12
    お品書き:
      品番: id M1
      品名: each 醤油|味噌|塩|豚骨|つけ麺|担々麺
      税込価格: 780..1250
      材料費: 230..460
      麺量(g): 120..300
    シフト実績:
      シフトID: id W-001
      勤務日: date
      店番: ref 店舗
      従業員: グエン|田辺|土屋|寺西|中尾|西岡|...
      拘束(分): 240..600
      休憩(分): 0..60
      時間給: 1050..1500
      持ち場: 厨房|ホール|洗い場
  questions: |
    一番出てるラーメンは何？杯数で
    SELECT 品名, SUM(昼杯数 + 夜杯数) FROM 営業日報 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    車で行けるように駐車場がある直営のお店は？
    SELECT 店名 FROM 店舗 WHERE 駐車台数 > 0 AND 運営 = '直営';
    2026年9月の店別売上をお願い
    SELECT 店名, SUM((昼杯数 + 夜杯数) * 税込価格) FROM 営業日報 WHERE 日付 = '2026-09' GROUP BY 1;
    グエンさんは先月、休憩を除いて何時間働いた？
    SELECT SUM(拘束_分 - 休憩_分) / 60.0 FROM シフト実績 WHERE 従業員 = 'グエン' AND 勤務日 = '2026-11';
    How many bowls of miso went at lunchtime on rainy days?
    SELECT SUM(昼杯数) FROM 営業日報 WHERE 品名 = '味噌' AND 天気 = '雨';
    売れ残りは品目ごとに何杯分？
    SELECT 品名, SUM(仕込み数 - 昼杯数 - 夜杯数) FROM 営業日報 GROUP BY 1;
    フランチャイズ店の家賃、年間だと合計いくら？
    SELECT SUM(月額家賃) * 12 FROM 店舗 WHERE 運営 = 'FC';
    港店の家賃は月いくら？
    SELECT 月額家賃 FROM 店舗 WHERE 店名 = '港店';
    豚骨の替え玉は何玉出た？
    SELECT SUM([替え玉]) FROM 営業日報 WHERE 品名 = '豚骨';
    今年、駅前店で何か問題があった日報を見せて
    SELECT * FROM 営業日報 WHERE 日付 = '2026' AND 店名 = '駅前店' AND トラブル IS NOT NULL;
    つけ麺で売れた分の麺は何キロになる？
    SELECT SUM((昼杯数 + 夜杯数) * 麺量_g) / 1000.0 FROM 営業日報 WHERE 品名 = 'つけ麺';
    キッチンのバイト代を店ごとに。休憩中は無給です
    SELECT 店名, SUM((拘束_分 - 休憩_分) * 時間給) / 60.0 FROM シフト実績 WHERE 持ち場 = '厨房' GROUP BY 1;
    千円でおつりがくるメニューは？
    SELECT 品名 FROM お品書き WHERE 税込価格 < 1000;
    ランチより夜のほうが多く出た日報は何件？
    SELECT COUNT(*) FROM 営業日報 WHERE 夜杯数 > 昼杯数;
    Which shop has the most seats?
    SELECT 店名, 席数 FROM 店舗 ORDER BY 2 DESC LIMIT 1;
    雪の日に余らせた分の材料費、いくら無駄になった？
    SELECT SUM((仕込み数 - 昼杯数 - 夜杯数) * 材料費) FROM 営業日報 WHERE 天気 = '雪';
    6時間を超えて入ったのに休みなしだった人は誰
    SELECT DISTINCT 従業員 FROM シフト実績 WHERE 拘束_分 > 360 AND 休憩_分 = 0;
    担々麺は2025年に何杯分用意した？売れたかどうかは別として
    SELECT SUM(仕込み数) FROM 営業日報 WHERE 品名 = '担々麺' AND 日付 = '2025';
    2店舗以上を掛け持ちしているスタッフは何人？
    SELECT COUNT(*) FROM (SELECT 従業員 FROM シフト実績 GROUP BY 1 HAVING COUNT(DISTINCT 店名) >= 2);
    塩は1杯売るといくら残る？
    SELECT 税込価格 - 材料費 FROM お品書き WHERE 品名 = '塩';
    ホールで遅刻が一番多いのは誰？
    SELECT 従業員, SUM([遅刻]) FROM シフト実績 WHERE 持ち場 = 'ホール' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    仕込んだうち何%がはけたか、天気別に
    SELECT 天気, 100.0 * SUM(昼杯数 + 夜杯数) / SUM(仕込み数) FROM 営業日報 GROUP BY 1;
    number of weekend dishwashing shifts at 本店
    SELECT COUNT(*) FROM シフト実績 WHERE strftime('%w', 勤務日) IN ('0', '6') AND 持ち場 = '洗い場' AND 店名 = '本店';
    食券の機械が壊れたのは直近だといつ？
    SELECT MAX(日付) FROM 営業日報 WHERE トラブル = '券売機故障';
    2026年8月の売上が家賃にも届かなかった店はある？
    SELECT 店名 FROM 営業日報 WHERE 日付 = '2026-08' GROUP BY 1 HAVING SUM((昼杯数 + 夜杯数) * 税込価格) < 月額家賃;
    寺西さんの出勤回数を月別に
    SELECT strftime('%Y-%m', 勤務日), COUNT(*) FROM シフト実績 WHERE 従業員 = '寺西' GROUP BY 1;
- tables:
    受講:
      受講No: id J-001
      申込日: date
      生徒No: ref 生徒
      講座No: ref 講座
      予定回数: 8..12
      出席回数: 2..8
      納入額: 0..16000
      在籍状況: 受講中|修了|中退
    講座:
      講座No: id K1
      講座名: each 手びねり入門|電動ろくろ|絵付け|親子ねんど|金継ぎ|大皿づくり
      講師: 鵜飼|蒲生|東雲|轟
      受講料: 16000..42000
      教材費: 1500..6000
      定員: 6..20
    生徒:
      生徒No: id S001
      生徒名: each 綾部静|市原悟|浦田真紀|大沼勇|門脇文|北見早苗|...
      年齢: 8..82
      きっかけ: チラシ|SNS|紹介|通りがかり?
    焼成:
      焼成No: id Y-001
      窯入れ日: date
      窯出し日: date
      生徒No: ref 生徒
      窯: 電気|ガス|薪
      工程: 素焼き|本焼き
      投入個数: 6..20
      完成個数: 2..6
      焼成料: 500..4500
  questions: |
    金継ぎは材料代も入れると全部でいくらかかりますか
    SELECT 受講料 + 教材費 FROM 講座 WHERE 講座名 = '金継ぎ';
    お休みが多い生徒さん3人と、休んだ回数
    SELECT 生徒名, SUM(予定回数 - 出席回数) FROM 受講 GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    いま通っている人だけで定員に達しているクラスは？
    SELECT 講座名 FROM 受講 WHERE 在籍状況 = '受講中' GROUP BY 1 HAVING COUNT(*) >= 定員;
    焼いてだめになった作品は窯ごとに何個？
    SELECT 窯, SUM(投入個数 - 完成個数) FROM 焼成 GROUP BY 1;
    + 本焼きに絞って
    SELECT 窯, SUM(投入個数 - 完成個数) FROM 焼成 WHERE 工程 = '本焼き' GROUP BY 1;
    Who is our oldest student?
    SELECT 生徒名, 年齢 FROM 生徒 ORDER BY 2 DESC LIMIT 1;
    受講料と教材費のうち、まだもらえていない額は合計いくら？
    SELECT SUM(受講料 + 教材費 - 納入額) FROM 受講;
    蒲生先生のクラスで途中でやめた人の割合
    SELECT 100.0 * SUM(CASE WHEN 在籍状況 = '中退' THEN 1 ELSE 0 END) / COUNT(*) FROM 受講 WHERE 講師 = '蒲生';
    薪の窯は平均何度で焼いてる？
    SELECT AVG([焼成温度]) FROM 焼成 WHERE 窯 = '薪';
    2026年3月に窯から出した分で、無事に焼き上がった数
    SELECT SUM(完成個数) FROM 焼成 WHERE 窯出し日 = '2026-03';
    轟先生は何を教えてるの？
    SELECT 講座名 FROM 講座 WHERE 講師 = '轟';
    申し込み全部の受講料を先生別に足して。やめた人の分も入れて、教材費は抜きで
    SELECT 講師, SUM(受講料) FROM 受講 GROUP BY 1;
    うちを何で知ったのか分からない生徒は何人？
    SELECT COUNT(*) FROM 生徒 WHERE きっかけ IS NULL;
    絵付けを最後までやり終えた皆勤の人の名前
    SELECT DISTINCT 生徒名 FROM 受講 WHERE 講座名 = '絵付け' AND 在籍状況 = '修了' AND 出席回数 = 予定回数;
    survival rate of pieces in the gas kiln, as a percentage
    SELECT 100.0 * SUM(完成個数) / SUM(投入個数) FROM 焼成 WHERE 窯 = 'ガス';
    市原悟さんの窯代は累計いくら？
    SELECT SUM(焼成料) FROM 焼成 WHERE 生徒名 = '市原悟';
    今年申し込んだ未成年で、1円も払っていない人
    SELECT DISTINCT 生徒名 FROM 受講 WHERE 申込日 = '2026' AND 年齢 < 18 AND 納入額 = 0;
    窯に入れてから出すまで、素焼きだと平均何日？
    SELECT AVG(DATEDIFF(窯出し日, 窯入れ日)) FROM 焼成 WHERE 工程 = '素焼き';
    講座別の出席率を低い順で見せてください
    SELECT 講座名, 100.0 * SUM(出席回数) / SUM(予定回数) FROM 受講 GROUP BY 1 ORDER BY 2 ASC;
    全クラス合わせて何人まで受け入れられる？
    SELECT SUM(定員) FROM 講座;
    手びねりは取ったけど、ろくろには申し込んでいない生徒さん
    SELECT 生徒名 FROM 受講 WHERE 講座名 = '手びねり入門' EXCEPT SELECT 生徒名 FROM 受講 WHERE 講座名 = '電動ろくろ';
    親子ねんどに申し込んだ人のうち、女性は何人？
    SELECT COUNT(DISTINCT 生徒名) FROM 受講 WHERE 講座名 = '親子ねんど' AND [性別] = '女性';
    How much have students who came through a referral paid for courses?
    SELECT SUM(納入額) FROM 受講 WHERE きっかけ = '紹介';
    これまでに55個以上窯に入れた生徒は何名いますか
    SELECT COUNT(*) FROM (SELECT 生徒名 FROM 焼成 GROUP BY 1 HAVING SUM(投入個数) >= 55);
    大皿づくりの申込件数は？続いているかどうかは問わず
    SELECT COUNT(*) FROM 受講 WHERE 講座名 = '大皿づくり';
    浦田真紀さん、レッスンには通算何回来た？
    SELECT SUM(出席回数) FROM 受講 WHERE 生徒名 = '浦田真紀';
