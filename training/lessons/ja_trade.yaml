# Model-written and model-labelled, on invented data.
- tables:
    卓伝票:
      伝票No: id D-0001
      営業日: date
      店舗: 駅前店|川端店|本町店
      席種: カウンター|テーブル|個室
      人数: 1..12
      料理代: 1500..30000
      ドリンク代: 800..24000
      お通し単価: 300..500
      滞在(分): 30..240
      飲み放題: あり|なし
      支払方法: 現金|カード|QR決済
  questions: |
    駅前店の2026年10月の売上、お通しも込みでいくらだった？
    SELECT SUM(料理代 + ドリンク代 + 金額) FROM 卓伝票 WHERE 店舗 = '駅前店' AND 営業日 = '2026-10';
    食べた分より飲んだ分のほうが高くついた卓って何組ある？
    SELECT COUNT(*) FROM 卓伝票 WHERE ドリンク代 > 料理代;
    生ビールは本町店で何杯出てますか
    SELECT SUM([生ビール杯数]) FROM 卓伝票 WHERE 店舗 = '本町店';
    店ごとの客単価を出して。料理とドリンクだけでいい、お通しは抜きで
    SELECT 店舗, SUM(料理代 + ドリンク代) / SUM(人数) FROM 卓伝票 GROUP BY 1;
    how many guests did we have on Saturdays and Sundays in 2026?
    SELECT SUM(人数) FROM 卓伝票 WHERE strftime('%w', 営業日) IN ('0', '6') AND 営業日 = '2026';
    3時間を超えて長居した伝票を見せて
    SELECT * FROM 卓伝票 WHERE 滞在_分 > 180;
    キャッシュレスの会計は件数で全体の何%？
    SELECT 100.0 * SUM(CASE WHEN 支払方法 IN ('カード', 'QR決済') THEN 1 ELSE 0 END) / COUNT(*) FROM 卓伝票;
    川端店で、個室か8名以上のどちらかに当てはまる組数
    SELECT COUNT(*) FROM 卓伝票 WHERE 店舗 = '川端店' AND (席種 = '個室' OR 人数 >= 8);
    のべ100人を超えるお客さんが入った月はどれ？
    SELECT strftime('%Y-%m', 営業日) FROM 卓伝票 GROUP BY 1 HAVING SUM(人数) > 100;
    ホール担当ごとにドリンク代を合計してほしい
    SELECT [ホール担当], SUM(ドリンク代) FROM 卓伝票 GROUP BY 1;
    Average stay in hours for all-you-can-drink tables
    SELECT AVG(滞在_分) / 60 FROM 卓伝票 WHERE 飲み放題 = 'あり';
    1組での料理代の最高記録は？
    SELECT MAX(料理代) FROM 卓伝票;
    おひとりさまが一番よく来る店
    SELECT 店舗, COUNT(*) FROM 卓伝票 WHERE 人数 = 1 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
- tables:
    納品明細:
      明細番号: id N-0001
      注文日: date
      納品日: date
      取引先CD: ref 取引先
      商品CD: ref 文具
      数量: 1..200
      値引率(%): 0..25
      進捗: 受付|手配中|納品済|取消
    取引先:
      取引先CD: id T01
      取引先名: each 霧島設計|若菜学園|東雲運輸|つばめ保険|...
      業種: 建設|教育|物流|金融
      与信限度額: 200000..3000000
    文具:
      商品CD: id B01
      商品名: each コピー用紙|付箋|ボールペン|クリアファイル|封筒|...
      売価: 200..2400
      原価: 80..1500
  questions: |
    値引き後の売上で得意先ベスト3。キャンセルは抜いてね
    SELECT 取引先名, SUM(金額 * (1 - 値引率_pct / 100.0)) FROM 納品明細 WHERE 進捗 != '取消' GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    + 2026年に注文があった分に絞ると？
    SELECT 取引先名, SUM(金額 * (1 - 値引率_pct / 100.0)) FROM 納品明細 WHERE 進捗 != '取消' AND 注文日 = '2026' GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    これから届けなきゃいけないコピー用紙、全部でいくつ？
    SELECT SUM(数量) FROM 納品明細 WHERE 商品名 = 'コピー用紙' AND 進捗 IN ('受付', '手配中');
    Which customers have ordered more in total than their credit limit? Before discounts, any status.
    SELECT 取引先名 FROM 納品明細 GROUP BY 1 HAVING SUM(金額) > 与信限度額;
    付箋っていくらで仕入れてる？
    SELECT 原価 FROM 文具 WHERE 商品名 = '付箋';
    倉庫の残りが50を切ってる文具を教えて
    SELECT 商品名 FROM 文具 WHERE [倉庫の残り] < 50;
    値引きは考えずに、品物別のもうけを並べてください
    SELECT 商品名, SUM(金額 - 原価額) FROM 納品明細 GROUP BY 1;
    頼まれてから納めるまで平均何日かかってるかな、若菜学園の場合
    SELECT AVG(DATEDIFF(納品日, 注文日)) FROM 納品明細 WHERE 取引先名 = '若菜学園';
    2026年11月に一度も注文をくれなかった会社
    SELECT 取引先名 FROM 取引先 WHERE 取引先CD NOT IN (SELECT 取引先CD FROM 納品明細 WHERE 注文日 = '2026-11');
    ボールペンを1回で100以上頼んだことがあるのはどこ？名前だけ
    SELECT DISTINCT 取引先名 FROM 納品明細 WHERE 商品名 = 'ボールペン' AND 数量 >= 100;
    東雲運輸からの入金は合計おいくらですか
    SELECT SUM([入金]) FROM 納品明細 WHERE 取引先名 = '東雲運輸';
    number of clients in each industry
    SELECT 業種, COUNT(*) FROM 取引先 GROUP BY 1;
    封筒を累計300以上注文している先は何社？
    SELECT COUNT(*) FROM (SELECT 取引先名 FROM 納品明細 WHERE 商品名 = '封筒' GROUP BY 1 HAVING SUM(数量) >= 300);
- tables:
    通販注文:
      注文ID: id EC-0001
      注文日時: datetime
      会員番号: ref 会員
      アイテム: ワンピース|パーカー|デニム|ブラウス|コート|...
      サイズ: S|M|L|XL
      点数: 1..5
      税込単価: 2500..22000
      送料: 0..900
      クーポン額: 0..1500
      発送状況: 入金待ち|梱包中|発送済|返品
    会員:
      会員番号: id M001
      会員氏名: each 早川 美緒|戸田 里奈|岸本 葵|宮下 航|...
      都道府県: 東京都|大阪府|福岡県|北海道|愛知県
      ランク: 一般|シルバー|ゴールド
      メルマガ: 受信|停止
      入会日: date
  questions: |
    パーカーは何色がいちばん売れてる？
    SELECT [色], SUM(点数) FROM 通販注文 WHERE アイテム = 'パーカー' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    送料を足してクーポンを引いた請求ベースで、2026年9月の合計を
    SELECT SUM(金額 + 送料 - クーポン額) FROM 通販注文 WHERE 注文日時 = '2026-09';
    まだ送ってない注文の一覧ください
    SELECT * FROM 通販注文 WHERE 発送状況 IN ('入金待ち', '梱包中');
    サイズ別の返品率が知りたい（件数ベース、%で）
    SELECT サイズ, 100.0 * SUM(CASE WHEN 発送状況 = '返品' THEN 1 ELSE 0 END) / COUNT(*) FROM 通販注文 GROUP BY 1;
    How many different members bought a coat?
    SELECT COUNT(DISTINCT 会員番号) FROM 通販注文 WHERE アイテム = 'コート';
    2回以上買ってくれてるリピーターさんは何人いますか
    SELECT COUNT(*) FROM (SELECT 会員番号 FROM 通販注文 GROUP BY 1 HAVING COUNT(*) >= 2);
    登録だけして何も買ってない人、誰？
    SELECT 会員氏名 FROM 会員 WHERE 会員番号 NOT IN (SELECT 会員番号 FROM 通販注文);
    ゴールドなのにメルマガを止めてる会員の名前
    SELECT 会員氏名 FROM 会員 WHERE ランク = 'ゴールド' AND メルマガ = '停止';
    枚数で2番手の売れ筋アイテムは
    SELECT アイテム, SUM(点数) FROM 通販注文 GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    average age of our members in Osaka
    SELECT AVG([age]) FROM 会員 WHERE 都道府県 = '大阪府';
    岸本 葵さんが最後にお買い物したのっていつでしたっけ
    SELECT MAX(注文日時) FROM 通販注文 WHERE 会員氏名 = '岸本 葵';
    買ってくれた人1人あたりの商品代金はどれくらい？送料やクーポンは無視で
    SELECT SUM(金額) / COUNT(DISTINCT 会員番号) FROM 通販注文;
    送料無料だったか、クーポンを1000円以上使ったか、そういう注文は何件
    SELECT COUNT(*) FROM 通販注文 WHERE 送料 = 0 OR クーポン額 >= 1000;
- tables:
    発注:
      発注No: id PO-001
      発注日: date
      希望納期: date
      入荷日: date?
      仕入先コード: ref 仕入先
      資材名: 段ボール|緩衝材|OPPテープ|ストレッチフィルム|紙袋|...
      発注数: 100..2000
      入荷数: 0..2000
      仕入単価(円): 15..600
      運賃(円): 0..8000
    仕入先:
      仕入先コード: id S01
      仕入先名: each 丸嶺包装|はやぶさ紙業|三葉化成|大沼パック|...
      所在地: 埼玉|静岡|岐阜|兵庫
      支払サイト(日): 30..90
  questions: |
    納期に遅れた回数を業者別に、多い順で
    SELECT 仕入先名, COUNT(*) FROM 発注 WHERE 入荷日 > 希望納期 GROUP BY 1 ORDER BY 2 DESC;
    丸嶺包装に頼んだ数と実際に届いた数、トータルでどれだけ差がある？
    SELECT SUM(発注数 - 入荷数) FROM 発注 WHERE 仕入先名 = '丸嶺包装';
    Which supplier gives us the longest payment terms?
    SELECT 仕入先名, 支払サイト_日 FROM 仕入先 ORDER BY 2 DESC LIMIT 1;
    届いた段ボールのうち不良品はいくつあった？
    SELECT SUM([不良品数]) FROM 発注 WHERE 資材名 = '段ボール';
    2026年の発注金額を月別に。運賃込みでお願いします
    SELECT strftime('%Y-%m', 発注日), SUM(発注数 * 仕入単価_円 + 運賃_円) FROM 発注 WHERE 発注日 = '2026' GROUP BY 1;
    + 運賃抜きでも見たい
    SELECT strftime('%Y-%m', 発注日), SUM(発注数 * 仕入単価_円) FROM 発注 WHERE 発注日 = '2026' GROUP BY 1;
    緩衝材を平均して一番安く入れてくれてるところはどこ
    SELECT 仕入先名, AVG(仕入単価_円) FROM 発注 WHERE 資材名 = '緩衝材' GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    入荷日が空欄のままの発注を出して
    SELECT * FROM 発注 WHERE 入荷日 IS NULL;
    送料が積もり積もって5万円を超えた仕入先ってある？
    SELECT 仕入先名 FROM 発注 GROUP BY 1 HAVING SUM(運賃_円) > 50000;
    三葉化成への支払日が2026年10月の発注は何件ですか
    SELECT COUNT(*) FROM 発注 WHERE 仕入先名 = '三葉化成' AND [支払日] = '2026-10';
    how many paper bags actually arrived between April and June 2026
    SELECT SUM(入荷数) FROM 発注 WHERE 資材名 = '紙袋' AND 入荷日 BETWEEN '2026-04' AND '2026-06';
    3種類以上の資材を頼んでいる先を挙げて
    SELECT 仕入先名 FROM 発注 GROUP BY 1 HAVING COUNT(DISTINCT 資材名) >= 3;
    静岡と岐阜以外の業者には何回注文を出した？
    SELECT COUNT(*) FROM 発注 WHERE 所在地 NOT IN ('静岡', '岐阜');
- tables:
    在庫表:
      SKU: id K-0001
      品名: each フライパン|土鍋|まな板|菜箸|保存容器|水筒|ざる|...
      ブランド: こもれび|ノルデ|匠庵
      保管倉庫: 第一倉庫|第二倉庫|外部倉庫
      帳簿数: 0..400
      実棚数: 0..400
      発注点: 10..100
      評価単価: 120..5000
      重量(kg): 0.1..3.5
      最終出庫日: date
      取扱区分: 定番|季節|廃番
  questions: |
    棚卸で数が合わなかった品の名前
    SELECT 品名 FROM 在庫表 WHERE 帳簿数 != 実棚数;
    実際に数えた数で、倉庫ごとの在庫金額を計算して
    SELECT 保管倉庫, SUM(実棚数 * 評価単価) FROM 在庫表 GROUP BY 1;
    実棚が発注点を割ってるものはどれ？廃番はもう頼まないから除いて
    SELECT 品名 FROM 在庫表 WHERE 実棚数 < 発注点 AND 取扱区分 != '廃番';
    what does one 土鍋 weigh?
    SELECT 重量_kg FROM 在庫表 WHERE 品名 = '土鍋';
    水筒が最後に入荷したのはいつ？
    SELECT [最終入荷日] FROM 在庫表 WHERE 品名 = '水筒';
    2026年になってから一度も出ていってない死に筋を一覧で
    SELECT * FROM 在庫表 WHERE 最終出庫日 < '2026';
    外部倉庫に預けてる荷物、帳簿上は全部で何キロになる
    SELECT SUM(帳簿数 * 重量_kg) FROM 在庫表 WHERE 保管倉庫 = '外部倉庫';
    帳簿より現物が足りない分の損失、金額の大きい順に5品
    SELECT 品名, (帳簿数 - 実棚数) * 評価単価 FROM 在庫表 WHERE 帳簿数 > 実棚数 ORDER BY 2 DESC LIMIT 5;
    Items valued above the average unit value, names only
    SELECT 品名 FROM 在庫表 WHERE 評価単価 > (SELECT AVG(評価単価) FROM 在庫表);
    ブランド別の構成比を実棚数でお願い
    SELECT ブランド, 100.0 * SUM(実棚数) / SUM(SUM(実棚数)) OVER () FROM 在庫表 GROUP BY 1;
    匠庵の商品って定価は平均いくらで売ってるの
    SELECT AVG([定価]) FROM 在庫表 WHERE ブランド = '匠庵';
    第一倉庫は第二倉庫より現物が何個多い？
    SELECT SUM(CASE WHEN 保管倉庫 = '第一倉庫' THEN 実棚数 END) - SUM(CASE WHEN 保管倉庫 = '第二倉庫' THEN 実棚数 END) FROM 在庫表;
    季節ものは何アイテムありますか
    SELECT COUNT(*) FROM 在庫表 WHERE 取扱区分 = '季節';
- tables:
    book_sales:
      sale_id: id S-0001
      sold_on: date
      book_id: ref books
      copies: 1..15
      channel: 店頭|ネット|外商
      points_used: 0..500
    books:
      book_id: id BK01
      title: each 月夜の図書室|やさしい簿記|猫と坂道|週末の煮込み|...
      genre: 小説|実用|絵本|コミック
      publisher: 星霜社|あおい書房|灯台出版
      cover_price: 600..3200
      on_hand: 0..60
      released_on: date
  questions: |
    著者別の販売冊数ランキングを作って
    SELECT [著者], SUM(copies) FROM book_sales GROUP BY 1 ORDER BY 2 DESC;
    「猫と坂道」あと何冊残ってる？
    SELECT on_hand FROM books WHERE title = '猫と坂道';
    先月いちばん冊数が出た本は？
    SELECT title, SUM(copies) FROM book_sales WHERE sold_on = '2026-11' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    + ネットだけなら？
    SELECT title, SUM(copies) FROM book_sales WHERE sold_on = '2026-11' AND channel = 'ネット' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    版元ごとの売上高、ポイント利用分は差し引いてください
    SELECT publisher, SUM(cover_price * copies - points_used) FROM book_sales GROUP BY 1;
    What is the stock on our shelves worth at cover price?
    SELECT SUM(cover_price * on_hand) FROM books;
    今年出た新刊のうち、1500円以下のタイトル
    SELECT title FROM books WHERE released_on = '2026' AND cover_price <= 1500;
    売れた冊数のうち実用書が占める割合は
    SELECT 100.0 * SUM(CASE WHEN genre = '実用' THEN copies END) / SUM(copies) FROM book_sales;
    外商で一度も売れたことのない本を知りたいです
    SELECT title FROM books WHERE book_id NOT IN (SELECT book_id FROM book_sales WHERE channel = '外商');
    星霜社に返本した冊数は全部で？
    SELECT SUM([返本冊数]) FROM book_sales WHERE publisher = '星霜社';
    10冊以上のまとめ買いは何回あった
    SELECT COUNT(*) FROM book_sales WHERE copies >= 10;
    titles that sold fewer than 20 copies over 2025
    SELECT title FROM book_sales WHERE sold_on = '2025' GROUP BY 1 HAVING SUM(copies) < 20;
    絵本は月平均で何冊くらい動いてる？
    SELECT SUM(copies) / COUNT(DISTINCT strftime('%Y-%m', sold_on)) FROM book_sales WHERE genre = '絵本';
    + 来年はどうなりそう？
    NONE
- tables:
    請求:
      請求書番号: id INV-001
      顧客コード: ref 顧客
      発行日: date
      支払期限: date
      入金日: date
      請求額: 50000..1500000
      入金額: 0..1200000
      回収状況: 未入金|一部入金|完済
      督促回数: 0..4
    顧客:
      顧客コード: id C01
      社名: each 朝凪電設|久遠工務店|みどり住建|白樺設備|...
      営業担当: 柴田|野口|長谷部|...
      締め日: 15日|20日|月末
      売掛上限: 500000..5000000
  questions: |
    久遠工務店、請求から入金を引いてあといくら残ってる？
    SELECT SUM(請求額 - 入金額) FROM 請求 WHERE 社名 = '久遠工務店';
    期限が2026年11月末かそれ以前なのに、まだ払い終わってない請求書を全部見たい
    SELECT * FROM 請求 WHERE 支払期限 < '2026-12' AND 回収状況 != '完済';
    collection rate per sales rep, cash received as a percent of billed
    SELECT 営業担当, 100.0 * SUM(入金額) / SUM(請求額) FROM 請求 GROUP BY 1;
    未回収の残高が売掛の枠をはみ出している会社はありますか
    SELECT 社名 FROM 請求 GROUP BY 1 HAVING SUM(請求額 - 入金額) > 売掛上限;
    手形で払ってきた分の総額
    SELECT SUM(入金額) FROM 請求 WHERE [支払方法] = '手形';
    2026年8月に振り込まれたお金の合計は？
    SELECT SUM(入金額) FROM 請求 WHERE 入金日 = '2026-08';
    月末締めのお客さんを列挙して
    SELECT 社名 FROM 顧客 WHERE 締め日 = '月末';
    期日を過ぎてからの入金が3回以上ある常習の先
    SELECT 社名 FROM 請求 WHERE 入金日 > 支払期限 GROUP BY 1 HAVING COUNT(*) >= 3;
    一枚でいちばん高額だった請求書はどこ宛てでいくら？
    SELECT 社名, 請求額 FROM 請求 ORDER BY 2 DESC LIMIT 1;
    野口さんの担当分で、1円も入ってないか催促を2回以上したものは何件でしょう
    SELECT COUNT(*) FROM 請求 WHERE 営業担当 = '野口' AND (回収状況 = '未入金' OR 督促回数 >= 2);
    朝凪電設に最後に督促した日を教えて
    SELECT MAX([督促した日]) FROM 請求 WHERE 社名 = '朝凪電設';
    How much more did we bill in 2026 than in 2025?
    SELECT SUM(CASE WHEN 発行日 = '2026' THEN 請求額 END) - SUM(CASE WHEN 発行日 = '2025' THEN 請求額 END) FROM 請求;
    請求書を出してからお金が入るまでの平均日数、会社別に小数1桁で
    SELECT 社名, ROUND(AVG(DATEDIFF(入金日, 発行日)), 1) FROM 請求 GROUP BY 1;
- tables:
    食券:
      券番号: id F-0001
      発券日時: datetime
      メニューID: ref お品書き
      店番: ref 店
      杯数: 1..6
      大盛: はい|いいえ
      トッピング代: 0..600
    お品書き:
      メニューID: id R01
      メニュー名: each 醤油ラーメン|味噌ラーメン|塩ラーメン|つけ麺|担々麺|...
      価格: 750..1300
      材料費: 200..480
      麺量(g): 120..300
    店:
      店番: id 1A01
      店名: each 港口店|学園通り店|国道店|北口店
      席数: 8..40
      運営形態: 直営|FC
  questions: |
    トッピングも入れた売上が一番低い店はどこ？
    SELECT 店名, SUM(金額 + トッピング代) FROM 食券 GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    1杯あたりのもうけが大きい順にメニューを並べて
    SELECT メニュー名, 価格 - 材料費 FROM お品書き ORDER BY 2 DESC;
    how long do people queue on average at 港口店?
    SELECT AVG([queue time]) FROM 食券 WHERE 店名 = '港口店';
    国道店で2026年7月に使った麺は何kg？大盛の増量分は気にしなくていい
    SELECT SUM(麺量_g * 杯数) / 1000 FROM 食券 WHERE 店名 = '国道店' AND 発券日時 = '2026-07';
    フランチャイズの店は何軒？
    SELECT COUNT(*) FROM 店 WHERE 運営形態 = 'FC';
    味噌と塩、合わせて何杯出た？
    SELECT SUM(杯数) FROM 食券 WHERE メニュー名 IN ('味噌ラーメン', '塩ラーメン');
    + 店別に分けて
    SELECT 店名, SUM(杯数) FROM 食券 WHERE メニュー名 IN ('味噌ラーメン', '塩ラーメン') GROUP BY 1;
    つけ麺の食券のうち大盛は何パーセントですか
    SELECT 100.0 * SUM(CASE WHEN 大盛 = 'はい' THEN 1 ELSE 0 END) / COUNT(*) FROM 食券 WHERE メニュー名 = 'つけ麺';
    原価率が35%を超えちゃってるメニューある？
    SELECT メニュー名 FROM お品書き WHERE 100.0 * 材料費 / 価格 > 35;
    味玉は学園通り店で何個売れた
    SELECT SUM([味玉の個数]) FROM 食券 WHERE 店名 = '学園通り店';
    Shops that have never sold 担々麺
    SELECT 店名 FROM 店 WHERE 店番 NOT IN (SELECT 店番 FROM 食券 WHERE メニュー名 = '担々麺');
    直営店の粗利を年ごとに。トッピングは含めないで
    SELECT strftime('%Y', 発券日時), SUM((価格 - 材料費) * 杯数) FROM 食券 WHERE 運営形態 = '直営' GROUP BY 1;
    日曜だけで通算50杯以上出ているメニュー
    SELECT メニュー名 FROM 食券 WHERE strftime('%w', 発券日時) = '0' GROUP BY 1 HAVING SUM(杯数) >= 50;
- tables:
    商談:
      案件No: id A-001
      案件先: 水無月物産|高嶺製薬|ひばり信販|銀嶺通信|...
      社員番号: ref 営業部員
      商材: デスク|チェア|パーティション|書庫
      初回訪問日: date
      決着日: date
      見積額(万円): 20..900
      確度(%): 10..100
      フェーズ: 提案中|見積提出|受注|失注
      訪問回数: 1..12
    営業部員:
      社員番号: id E01
      氏名: each 堀内 誠|三浦 彩|小野寺 健|菅原 梓|...
      所属課: 一課|二課|三課
      受注目標(万円): 1000..6000
  questions: |
    まだ決着してない案件のヨミ、見積に確度を掛けた合計で出して
    SELECT SUM(見積額_万円 * 確度_pct / 100.0) FROM 商談 WHERE フェーズ IN ('提案中', '見積提出');
    取れた案件の合計がノルマに届いてる人は誰？
    SELECT 氏名 FROM 商談 WHERE フェーズ = '受注' GROUP BY 1 HAVING SUM(見積額_万円) >= 受注目標_万円;
    二課の目標って全員分足すといくら
    SELECT SUM(受注目標_万円) FROM 営業部員 WHERE 所属課 = '二課';
    失注した案件を競合他社別に数えてください
    SELECT [競合他社], COUNT(*) FROM 商談 WHERE フェーズ = '失注' GROUP BY 1;
    Win rate by product, counting only deals that were won or lost
    SELECT 商材, 100.0 * SUM(CASE WHEN フェーズ = '受注' THEN 1 ELSE 0 END) / COUNT(*) FROM 商談 WHERE フェーズ IN ('受注', '失注') GROUP BY 1;
    5回以上も通ったのに落とした商談の一覧
    SELECT * FROM 商談 WHERE 訪問回数 >= 5 AND フェーズ = '失注';
    見積が300万から500万の案件は何本ある？フェーズ問わず
    SELECT COUNT(*) FROM 商談 WHERE 見積額_万円 BETWEEN 300 AND 500;
    三浦 彩さんは何社と商談してる？
    SELECT COUNT(DISTINCT 案件先) FROM 商談 WHERE 氏名 = '三浦 彩';
    いちばん足で稼いでる営業、訪問の合計で
    SELECT 氏名, SUM(訪問回数) FROM 商談 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    when did we first call on 高嶺製薬
    SELECT MIN(初回訪問日) FROM 商談 WHERE 案件先 = '高嶺製薬';
    2026年の7〜9月に1件も契約を決められなかった営業は？
    SELECT 氏名 FROM 営業部員 WHERE 社員番号 NOT IN (SELECT 社員番号 FROM 商談 WHERE フェーズ = '受注' AND 決着日 BETWEEN '2026-07' AND '2026-09');
    最初の訪問から受注まで90日より長くかかった相手先を教えてください
    SELECT DISTINCT 案件先 FROM 商談 WHERE フェーズ = '受注' AND DATEDIFF(決着日, 初回訪問日) > 90;
    勤続3年未満の営業部員は誰と誰？
    SELECT 氏名 FROM 営業部員 WHERE [勤続年数] < 3;
- tables:
    花束予約:
      受付番号: id H-001
      受付日: date
      お渡し日: date
      依頼主: 相沢様|桐山様|日高様|真鍋様|...
      用途: 誕生日|開店祝い|お供え|送別
      花材: バラ|ユリ|ガーベラ|カーネーション|...
      本数: 3..50
      1本あたり(円): 150..800
      ラッピング料: 0..800
      前金: 0..3000
      受渡方法: 店頭|配達
      状態: 予約中|制作済|お渡し済|キャンセル
  questions: |
    2026年12月5日に渡す分を見せて
    SELECT * FROM 花束予約 WHERE お渡し日 = '2026-12-05';
    これから作る花束に必要な本数を花の種類ごとに
    SELECT 花材, SUM(本数) FROM 花束予約 WHERE 状態 = '予約中' GROUP BY 1;
    桐山様のまだお渡ししてない分、花代と包装代から前金を引くと残りいくら？
    SELECT SUM(本数 * _1本あたり_円 + ラッピング料 - 前金) FROM 花束予約 WHERE 依頼主 = '桐山様' AND 状態 IN ('予約中', '制作済');
    白いユリの予約は何件入ってる？
    SELECT COUNT(*) FROM 花束予約 WHERE 花材 = 'ユリ' AND [色] = '白';
    Which occasion gets cancelled most often?
    SELECT 用途, COUNT(*) FROM 花束予約 WHERE 状態 = 'キャンセル' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    当日受付・当日お渡しの飛び込みってどのくらいの件数ある？
    SELECT COUNT(*) FROM 花束予約 WHERE 受付日 = お渡し日;
    花代だけで1万円を超える花束を頼んだことのある方
    SELECT DISTINCT 依頼主 FROM 花束予約 WHERE 本数 * _1本あたり_円 > 10000;
    + 1束じゃなくて通算で5万円超えの方は？
    SELECT 依頼主 FROM 花束予約 GROUP BY 1 HAVING SUM(本数 * _1本あたり_円) > 50000;
    バースデー用はだいたい平均何本で作ってますか
    SELECT AVG(本数) FROM 花束予約 WHERE 用途 = '誕生日';
    total delivery charges we took on shop-opening flowers
    SELECT SUM([delivery charges]) FROM 花束予約 WHERE 用途 = '開店祝い';
    配達のうち、前金をもらってないか30本以上の予約を洗い出して
    SELECT * FROM 花束予約 WHERE 受渡方法 = '配達' AND (前金 = 0 OR 本数 >= 30);
    予約の受付がいちばん集中した月はいつ
    SELECT strftime('%Y-%m', 受付日), COUNT(*) FROM 花束予約 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    バラもユリも両方頼んだことがあるお客さん
    SELECT 依頼主 FROM 花束予約 WHERE 花材 = 'バラ' INTERSECT SELECT 依頼主 FROM 花束予約 WHERE 花材 = 'ユリ';
- tables:
    買取:
      買取番号: id KT-001
      買取日: date
      販売日: date
      品目: 腕時計|バッグ|カメラ|ギター|ゲーム機|...
      程度: 美品|並品|難あり
      査定員ID: ref 査定員
      買取額: 1000..80000
      修理費: 0..9000
      値札額: 5000..150000
      実売額: 4000..140000
      現況: 整備中|陳列中|売却済
    査定員:
      査定員ID: id V01
      査定員名: each 神谷|富永|梶原|鳥居|...
      勤務店: 本店|南店|モール店
      買取枠: 300000..2000000
  questions: |
    売れた品の利益を品目別に。直し代も引いてね
    SELECT 品目, SUM(実売額 - 買取額 - 修理費) FROM 買取 WHERE 現況 = '売却済' GROUP BY 1;
    腕時計のブランドごとの平均買取額は？
    SELECT [ブランド], AVG(買取額) FROM 買取 WHERE 品目 = '腕時計' GROUP BY 1;
    まだ売れてない品に寝てるお金、買い取った値段でいくらになる
    SELECT SUM(買取額) FROM 買取 WHERE 現況 != '売却済';
    How many sold items went for less than the tag price?
    SELECT COUNT(*) FROM 買取 WHERE 現況 = '売却済' AND 実売額 < 値札額;
    2026年の買取で自分の枠をオーバーした査定員
    SELECT 査定員名 FROM 買取 WHERE 買取日 = '2026' GROUP BY 1 HAVING SUM(買取額) > 買取枠;
    梶原さんはどの店の人？
    SELECT 勤務店 FROM 査定員 WHERE 査定員名 = '梶原';
    買い取ってから売れるまでが平均で一番早いジャンルは何ですか
    SELECT 品目, AVG(DATEDIFF(販売日, 買取日)) FROM 買取 WHERE 現況 = '売却済' GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    いま売り場に並んでるギター、値札の安い順で
    SELECT * FROM 買取 WHERE 品目 = 'ギター' AND 現況 = '陳列中' ORDER BY 値札額 ASC;
    ワケあり品、つまり難ありか修理に5000円以上かかったものは何点？
    SELECT COUNT(*) FROM 買取 WHERE 程度 = '難あり' OR 修理費 >= 5000;
    出張買取で仕入れたカメラの台数
    SELECT COUNT(*) FROM 買取 WHERE 品目 = 'カメラ' AND [買取方法] = '出張';
    median amount we pay for a bag
    SELECT MEDIAN(買取額) FROM 買取 WHERE 品目 = 'バッグ';
    美品を10点以上買い取った査定員は何名いるの
    SELECT COUNT(*) FROM (SELECT 査定員名 FROM 買取 WHERE 程度 = '美品' GROUP BY 1 HAVING COUNT(*) >= 10);
    本店と南店で、買取に使った額はどれだけ違う？本店マイナス南店で
    SELECT SUM(CASE WHEN 勤務店 = '本店' THEN 買取額 END) - SUM(CASE WHEN 勤務店 = '南店' THEN 買取額 END) FROM 買取;
- tables:
    Deliveries:
      Order No: id DL-0001
      Ordered At: datetime
      Shop Code: ref Shops
      Pizza: マルゲリータ|照り焼きチキン|シーフード|クワトロ|...
      Qty: 1..8
      Unit Price (JPY): 1400..3600
      Delivery Fee: 0..500
      Promised Min: 25..60
      Actual Min: 15..85
      Rider: 滝沢|森下|金井|...
      Result: 配達完了|不在|取消
    Shops:
      Shop Code: id PZ1
      Shop Name: each 桜台店|汐見店|緑が丘店|若宮店
      Area: 市内|郊外
  questions: |
    約束の時間をオーバーした配達が最も多いドライバーは？
    SELECT Rider, COUNT(*) FROM Deliveries WHERE Actual_Min > Promised_Min GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    ちゃんと届けられた注文の売上を、配達料込みで店別に
    SELECT Shop_Name, SUM(amount + Delivery_Fee) FROM Deliveries WHERE Result = '配達完了' GROUP BY 1;
    + 郊外の店だけにして
    SELECT Shop_Name, SUM(amount + Delivery_Fee) FROM Deliveries WHERE Result = '配達完了' AND Area = '郊外' GROUP BY 1;
    森下くんが配達にかけた時間は2026年10月で合計何時間？
    SELECT SUM(Actual_Min) / 60 FROM Deliveries WHERE Rider = '森下' AND Ordered_At = '2026-10';
    金井さんの走行距離、のべ何キロ？
    SELECT SUM([走行距離]) FROM Deliveries WHERE Rider = '金井';
    share of orders where nobody was home
    SELECT 100.0 * SUM(CASE WHEN Result = '不在' THEN 1 ELSE 0 END) / COUNT(*) FROM Deliveries;
    2025年のクリスマスイブは何枚注文が入った？
    SELECT SUM(Qty) FROM Deliveries WHERE Ordered_At = '2025-12-24';
    不人気のピザを枚数で下から2つ
    SELECT Pizza, SUM(Qty) FROM Deliveries GROUP BY 1 ORDER BY 2 ASC LIMIT 2;
    市内にあるお店の名前を教えてください
    SELECT Shop_Name FROM Shops WHERE Area = '市内';
    List the 汐見店 orders that ran more than 15 minutes late.
    SELECT * FROM Deliveries WHERE Shop_Name = '汐見店' AND Actual_Min - Promised_Min > 15;
    お届けまで平均45分以上かかっている店舗はどこでしょうか
    SELECT Shop_Name FROM Deliveries GROUP BY 1 HAVING AVG(Actual_Min) >= 45;
    マルゲリータのLサイズって何枚出てる
    SELECT SUM(Qty) FROM Deliveries WHERE Pizza = 'マルゲリータ' AND [サイズ] = 'L';
    ピザ代が全体の平均より高い注文は何件ある？
    SELECT COUNT(*) FROM Deliveries WHERE amount > (SELECT AVG(amount) FROM Deliveries);
    新しい行を1件追加してください
    NONE
- tables:
    入出庫:
      伝票ID: id IO-0001
      処理日: date
      区分: 入庫|出庫|廃棄
      JAN: ref 日用品
      拠点CD: ref 物流拠点
      ケース数: 1..80
      作業時間(分): 5..120
      検品: 済|未
    日用品:
      JAN: id J001
      製品名: each 洗濯洗剤|柔軟剤|ティッシュ|ハンドソープ|ゴミ袋|...
      入数: 6..48
      ケース原価: 1200..9000
    物流拠点:
      拠点CD: id W1
      拠点名: each 関東DC|中部DC|九州DC
      契約形態: 自社|賃借
      床面積(坪): 200..1500
  questions: |
    ティッシュの入りと出の差は何ケース？廃棄は数えなくていい
    SELECT SUM(CASE WHEN 区分 = '入庫' THEN ケース数 END) - SUM(CASE WHEN 区分 = '出庫' THEN ケース数 END) FROM 入出庫 WHERE 製品名 = 'ティッシュ';
    捨てた分の損失額をセンターごとに知りたい
    SELECT 拠点名, SUM(金額) FROM 入出庫 WHERE 区分 = '廃棄' GROUP BY 1;
    Monthly rent for the leased warehouses, in total
    SELECT SUM([monthly rent]) FROM 物流拠点 WHERE 契約形態 = '賃借';
    柔軟剤はバラに直すと何個出荷したことになる？
    SELECT SUM(ケース数 * 入数) FROM 入出庫 WHERE 製品名 = '柔軟剤' AND 区分 = '出庫';
    入ってきたのにチェックが終わってない伝票
    SELECT * FROM 入出庫 WHERE 区分 = '入庫' AND 検品 = '未';
    1ケースさばくのに何分かかっているか、拠点別に比べたい
    SELECT 拠点名, SUM(作業時間_分) / SUM(ケース数) FROM 入出庫 GROUP BY 1;
    ハンドソープ1個あたりの原価は
    SELECT ケース原価 / 入数 FROM 日用品 WHERE 製品名 = 'ハンドソープ';
    二番目に広い倉庫はどこですか
    SELECT 拠点名, 床面積_坪 FROM 物流拠点 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    作業が20時間を超えた月は何か月あった？
    SELECT COUNT(*) FROM (SELECT strftime('%Y-%m', 処理日) FROM 入出庫 GROUP BY 1 HAVING SUM(作業時間_分) / 60 > 20);
    products with no outbound movement since September 2026
    SELECT 製品名 FROM 日用品 WHERE JAN NOT IN (SELECT JAN FROM 入出庫 WHERE 区分 = '出庫' AND 処理日 >= '2026-09');
    廃棄の理由で多いものから順に並べて
    SELECT [理由], COUNT(*) FROM 入出庫 WHERE 区分 = '廃棄' GROUP BY 1 ORDER BY 2 DESC;
    九州DCに直近で荷物が入った日は？
    SELECT MAX(処理日) FROM 入出庫 WHERE 拠点名 = '九州DC' AND 区分 = '入庫';
    関東DCが土日に動いた日は何日ありますか
    SELECT COUNT(DISTINCT 処理日) FROM 入出庫 WHERE 拠点名 = '関東DC' AND strftime('%w', 処理日) IN ('0', '6');
- tables:
    予約台帳:
      予約No: id Y-0001
      申込日: date
      来店日: date
      お客様名: 安西|藤巻|黒川|瀬戸|...
      コースCD: ref コース
      予約人数: 2..16
      来店人数: 0..16
      経路: 電話|自社サイト|グルメサイト
      来店状況: 来店前|来店済|事前取消|当日取消|無断欠席
      個室料: 0..5000
    コース:
      コースCD: id CS1
      コース名: each 松|竹|梅|おまかせ
      一人前料金: 5000..18000
      品数: 5..12
      所要分: 60..150
  questions: |
    ドタキャンとノーショーで飛んだコース代、予約の人数で計算するといくら？
    SELECT SUM(一人前料金 * 予約人数) FROM 予約台帳 WHERE 来店状況 IN ('当日取消', '無断欠席');
    おまかせは何品で、おいくら？
    SELECT 品数, 一人前料金 FROM コース WHERE コース名 = 'おまかせ';
    アレルギーのあるお客様の予約を2026年12月来店分で出して
    SELECT * FROM 予約台帳 WHERE [アレルギー] = 'あり' AND 来店日 = '2026-12';
    実際にお越しになった分の売上を月ごとに。部屋代も込みで
    SELECT strftime('%Y-%m', 来店日), SUM(一人前料金 * 来店人数 + 個室料) FROM 予約台帳 WHERE 来店状況 = '来店済' GROUP BY 1;
    No-show rate for each booking channel
    SELECT 経路, 100.0 * SUM(CASE WHEN 来店状況 = '無断欠席' THEN 1 ELSE 0 END) / COUNT(*) FROM 予約台帳 GROUP BY 1;
    来てはくれたけど予約より人が減ってた組はいくつ？
    SELECT COUNT(*) FROM 予約台帳 WHERE 来店状況 = '来店済' AND 来店人数 < 予約人数;
    みなさん平均で何日前に予約を入れてるんだろう
    SELECT AVG(DATEDIFF(来店日, 申込日)) FROM 予約台帳;
    + ネット経由の予約に限ると？
    SELECT AVG(DATEDIFF(来店日, 申込日)) FROM 予約台帳 WHERE 経路 IN ('自社サイト', 'グルメサイト');
    4回以上足を運んでくださった常連さん
    SELECT お客様名 FROM 予約台帳 WHERE 来店状況 = '来店済' GROUP BY 1 HAVING COUNT(*) >= 4;
    which courses take two hours or less?
    SELECT コース名 FROM コース WHERE 所要分 <= 120;
    グルメサイトに払った手数料の総額を教えて
    SELECT SUM([手数料]) FROM 予約台帳 WHERE 経路 = 'グルメサイト';
    これから来る予約で最大の団体はどなたで何名？
    SELECT お客様名, 予約人数 FROM 予約台帳 WHERE 来店状況 = '来店前' ORDER BY 2 DESC LIMIT 1;
    金曜来店の松コース、予約は何件？取消も含めてでOK
    SELECT COUNT(*) FROM 予約台帳 WHERE strftime('%w', 来店日) = '5' AND コース名 = '松';
- tables:
    定期便出荷:
      出荷番号: id SH-0001
      出荷日: date
      契約No: ref 定期契約
      豆コード: ref コーヒー豆
      袋数: 1..6
      挽き方: 豆のまま|中挽き|細挽き
      決済結果: 成功|エラー|保留
    定期契約:
      契約No: id TK001
      契約者: each 有馬 徹|篠崎 恵|町田 悠|椎名 薫|...
      開始日: date
      契約状態: 継続|休止|解約
      割引率: 0..20
    コーヒー豆:
      豆コード: id CB01
      銘柄: each 朝霧ブレンド|夕凪ブレンド|モカ|マンデリン|...
      焙煎度: 浅煎り|中煎り|深煎り
      袋単価: 900..2200
      内容量(g): 100..500
  questions: |
    深煎りの豆を全部教えて
    SELECT 銘柄 FROM コーヒー豆 WHERE 焙煎度 = '深煎り';
    決済が通っていない出荷は割引後でいくら分ある？
    SELECT SUM(金額 * (1 - 割引率 / 100.0)) FROM 定期便出荷 WHERE 決済結果 != '成功';
    2026年10月に解約した人は何人？
    SELECT COUNT(*) FROM 定期契約 WHERE [解約日] = '2026-10';
    銘柄ごとに何グラム送ったか、2026年の上半期（1〜6月）で
    SELECT 銘柄, SUM(内容量_g * 袋数) FROM 定期便出荷 WHERE 出荷日 BETWEEN '2026-01' AND '2026-06' GROUP BY 1;
    Who is our longest-standing active subscriber?
    SELECT 契約者, 開始日 FROM 定期契約 WHERE 契約状態 = '継続' ORDER BY 2 ASC LIMIT 1;
    粉にして送った袋は全体の袋数の何%にあたる？
    SELECT 100.0 * SUM(CASE WHEN 挽き方 != '豆のまま' THEN 袋数 END) / SUM(袋数) FROM 定期便出荷;
    支払いのエラーを繰り返してる（2回以上）契約者さんは
    SELECT 契約者 FROM 定期便出荷 WHERE 決済結果 = 'エラー' GROUP BY 1 HAVING COUNT(*) >= 2;
    グラム当たりでいちばんお得な豆はどれ
    SELECT 銘柄, 袋単価 / 内容量_g FROM コーヒー豆 ORDER BY 2 ASC LIMIT 1;
    継続中なのに先月なにも発送されてない人がいたら教えてください
    SELECT 契約者 FROM 定期契約 WHERE 契約状態 = '継続' AND 契約No NOT IN (SELECT 契約No FROM 定期便出荷 WHERE 出荷日 = '2026-11');
    新規の申込みが月に何件ずつあったか推移を見たい
    SELECT strftime('%Y-%m', 開始日), COUNT(*) FROM 定期契約 GROUP BY 1;
    how many kinds of coffee has 町田 悠 received
    SELECT COUNT(DISTINCT 銘柄) FROM 定期便出荷 WHERE 契約者 = '町田 悠';
    夕凪ブレンドのレビューの星、平均いくつ？
    SELECT AVG([レビューの星]) FROM 定期便出荷 WHERE 銘柄 = '夕凪ブレンド';
    割引でおまけした額が大きいお客さん上位5名
    SELECT 契約者, SUM(金額 * 割引率 / 100.0) FROM 定期便出荷 GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    件数の3か月移動平均がほしい
    NONE
- tables:
    家電販売:
      売上番号: id U-0001
      売上日: date
      型番: ref 機種
      販売員: 秋山|江藤|古賀|西尾|...
      台数: 1..4
      実売単価: 30000..240000
      設置料: 0..18000
      延長保証: 加入|未加入
      ポイント還元率(%): 1..15
    機種:
      型番: id MD-01
      機種名: each ひえまる400|そよかぜ6|あらいさんDX|クリアビュー55|...
      品種: 冷蔵庫|エアコン|洗濯機|テレビ
      メーカー: 暁電機|ソラリ|北辰電工
      定価: 60000..280000
      仕切価: 25000..160000
      店頭在庫: 0..20
  questions: |
    売値から仕入れ値を引いた粗利で、いちばん稼いだスタッフは？
    SELECT 販売員, SUM((実売単価 - 仕切価) * 台数) FROM 家電販売 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    + その次の人は？
    SELECT 販売員, SUM((実売単価 - 仕切価) * 台数) FROM 家電販売 GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    原価割れで売っちゃった伝票ある？
    SELECT * FROM 家電販売 WHERE 実売単価 < 仕切価;
    延長保証の保証料は全部でいくら入った？
    SELECT SUM([保証料]) FROM 家電販売 WHERE 延長保証 = '加入';
    2026年の6月から8月のエアコン売上、取り付け代も合わせて
    SELECT SUM(金額 + 設置料) FROM 家電販売 WHERE 品種 = 'エアコン' AND 売上日 BETWEEN '2026-06' AND '2026-08';
    models that are out of stock
    SELECT 機種名 FROM 機種 WHERE 店頭在庫 = 0;
    本体代に付けたポイントは円換算でメーカー別にどれくらい？
    SELECT メーカー, SUM(金額 * ポイント還元率_pct / 100.0) FROM 家電販売 GROUP BY 1;
    古賀さんが定価から値引いた総額を確認したいです
    SELECT SUM((定価 - 実売単価) * 台数) FROM 家電販売 WHERE 販売員 = '古賀';
    保証の付帯率を品種ごとに、件数ベースで整数に丸めて
    SELECT 品種, ROUND(100.0 * SUM(CASE WHEN 延長保証 = '加入' THEN 1 ELSE 0 END) / COUNT(*), 0) FROM 家電販売 GROUP BY 1;
    What's the annual power consumption of ひえまる400?
    SELECT [annual power consumption] FROM 機種 WHERE 機種名 = 'ひえまる400';
    冷蔵庫と洗濯機を合わせて30台以上さばいた人
    SELECT 販売員 FROM 家電販売 WHERE 品種 IN ('冷蔵庫', '洗濯機') GROUP BY 1 HAVING SUM(台数) >= 30;
    ソラリ製の在庫は仕入れ値でいくら分抱えてる
    SELECT SUM(仕切価 * 店頭在庫) FROM 機種 WHERE メーカー = 'ソラリ';
    冷蔵庫は何台売れましたか
    SELECT SUM(台数) FROM 家電販売 WHERE 品種 = '冷蔵庫';
- tables:
    店舗日報:
      日報ID: id NP-0001
      日付: date
      店舗名: 栄町店|大橋店|団地前店|空港店|...
      天気: 晴れ|曇り|雨|雪
      売上予算: 300000..800000
      売上実績: 250000..900000
      レジ客数: 300..1200
      廃棄額: 2000..30000
      総労働時間: 30.0..80.0
      平均時給: 1050..1400
      現金過不足: -2000..2000
      チラシ: 有|無
  questions: |
    2026年9月、月トータルで予算に届かなかった店
    SELECT 店舗名 FROM 店舗日報 WHERE 日付 = '2026-09' GROUP BY 1 HAVING SUM(売上実績) < SUM(売上予算);
    大橋店が予算をクリアした日は何日ある？
    SELECT COUNT(DISTINCT 日付) FROM 店舗日報 WHERE 店舗名 = '大橋店' AND 売上実績 >= 売上予算;
    人件費率を店別に%で出してもらえますか
    SELECT 店舗名, 100.0 * SUM(金額) / SUM(売上実績) FROM 店舗日報 GROUP BY 1;
    average footfall by weather
    SELECT 天気, AVG(レジ客数) FROM 店舗日報 GROUP BY 1;
    レジのお金がプラスでもマイナスでも1000円以上ズレた日報
    SELECT * FROM 店舗日報 WHERE ABS(現金過不足) >= 1000;
    気温が30度を超えた日の売上平均は？
    SELECT AVG(売上実績) FROM 店舗日報 WHERE [気温] > 30;
    広告を撒いた日は撒かない日より平均でいくら多く売れてる？
    SELECT AVG(CASE WHEN チラシ = '有' THEN 売上実績 END) - AVG(CASE WHEN チラシ = '無' THEN 売上実績 END) FROM 店舗日報;
    空港店の過去最高の日販、いつでいくら
    SELECT 日付, 売上実績 FROM 店舗日報 WHERE 店舗名 = '空港店' ORDER BY 2 DESC LIMIT 1;
    ロスが20万円を上回った月を挙げて、全店合算で
    SELECT strftime('%Y-%m', 日付) FROM 店舗日報 GROUP BY 1 HAVING SUM(廃棄額) > 200000;
    Top two stores by sales per labour hour
    SELECT 店舗名, SUM(売上実績) / SUM(総労働時間) FROM 店舗日報 GROUP BY 1 ORDER BY 2 DESC LIMIT 2;
    栄町店の残業時間は2026年でどれだけになってる
    SELECT SUM([残業時間]) FROM 店舗日報 WHERE 店舗名 = '栄町店' AND 日付 = '2026';
    雨や雪の日の団地前店、お客さん1人あたりいくら買ってる？
    SELECT SUM(売上実績) / SUM(レジ客数) FROM 店舗日報 WHERE 天気 IN ('雨', '雪') AND 店舗名 = '団地前店';
    きのうの全店の売上は？
    SELECT SUM(売上実績) FROM 店舗日報 WHERE 日付 = '2026-11-30';
- tables:
    購買申請:
      申請番号: id PR-001
      申請日: date
      承認日: date
      部門コード: ref 部門
      業者コード: ref 業者
      購入品: モニター|トナー|作業服|台車|シュレッダー|...
      個数: 1..30
      見積単価: 2000..50000
      決定単価: 1800..48000
      決裁: 申請中|差戻し|承認|却下
      相見積: 有|無
    部門:
      部門コード: id BM1
      部門名: each 総務部|開発部|製造部|営業部|広報部
      購買予算: 800000..6000000
    業者:
      業者コード: id G01
      業者名: each 千鳥商会|オフィス楓|双葉機材|...
      認定区分: 認定|仮認定|未認定
  questions: |
    申請者ごとの差戻し件数をまとめて
    SELECT [申請者], COUNT(*) FROM 購買申請 WHERE 決裁 = '差戻し' GROUP BY 1;
    承認された買い物が決定額ベースで予算を超えてる部署は？
    SELECT 部門名 FROM 購買申請 WHERE 決裁 = '承認' GROUP BY 1 HAVING SUM(個数 * 決定単価) > 購買予算;
    値交渉で見積からいくら浮いた？承認済みの分で
    SELECT SUM((見積単価 - 決定単価) * 個数) FROM 購買申請 WHERE 決裁 = '承認';
    OKもNGもまだ出ていない申請はいくつ残ってますか
    SELECT COUNT(*) FROM 購買申請 WHERE 決裁 IN ('申請中', '差戻し');
    + 開発部の分を一覧で
    SELECT * FROM 購買申請 WHERE 決裁 IN ('申請中', '差戻し') AND 部門名 = '開発部';
    What's the PR department's budget?
    SELECT 購買予算 FROM 部門 WHERE 部門名 = '広報部';
    監査用に、見積総額10万円以上で、アイミツなしか仮認定の業者の申請を抜き出して
    SELECT * FROM 購買申請 WHERE 個数 * 見積単価 >= 100000 AND (相見積 = '無' OR 認定区分 = '仮認定');
    出してからハンコがもらえるまで、最長で何日待たされた？
    SELECT MAX(DATEDIFF(承認日, 申請日)) FROM 購買申請;
    認定してるのに一度も申請に使われてない業者さん
    SELECT 業者名 FROM 業者 WHERE 認定区分 = '認定' AND 業者コード NOT IN (SELECT 業者コード FROM 購買申請);
    トナーを欲しがってる部署はどこどこ？申請の結果は問いません
    SELECT DISTINCT 部門名 FROM 購買申請 WHERE 購入品 = 'トナー';
    each vendor's share of approved spend, at the agreed prices
    SELECT 業者名, 100.0 * SUM(個数 * 決定単価) / SUM(SUM(個数 * 決定単価)) OVER () FROM 購買申請 WHERE 決裁 = '承認' GROUP BY 1;
    総務部のシュレッダー、納品はいつ？
    SELECT [納品日] FROM 購買申請 WHERE 部門名 = '総務部' AND 購入品 = 'シュレッダー';
    突っぱねられた（却下の）回数が最多の部門
    SELECT 部門名, COUNT(*) FROM 購買申請 WHERE 決裁 = '却下' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
- tables:
    返品受付:
      rma_no: id RM-001
      購入_日: date
      返送_日: date
      靴_cd: ref 靴
      足数: 1..4
      理由: サイズ違い|イメージ違い|不良品|誤配送
      対応: 未着手|確認中|返金済|交換済
      返送料: 500..1400
      送料負担: 当店|お客様
      モール: 本店サイト|そらいち|カイモノ広場
    靴:
      靴_cd: id SH01
      モデル名: each 街歩きライト|山道プロ|雨音|通勤クラシック|...
      タイプ: スニーカー|ブーツ|革靴|サンダル
      販売価格: 4000..24000
  questions: |
    うち持ちの返送料、2026年に返送された分でいくらかかってる？
    SELECT SUM(返送料) FROM 返品受付 WHERE 送料負担 = '当店' AND 返送_日 = '2026';
    サイズが合わなくて戻ってくる足数が多いモデル、ワースト3
    SELECT モデル名, SUM(足数) FROM 返品受付 WHERE 理由 = 'サイズ違い' GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    How many returns are still open?
    SELECT COUNT(*) FROM 返品受付 WHERE 対応 IN ('未着手', '確認中');
    山道プロは返品されなかった分も含めて何足売れたの？
    SELECT SUM([販売足数]) FROM 返品受付 WHERE モデル名 = '山道プロ';
    買ってから30日を過ぎて送り返されたものをリストにして
    SELECT * FROM 返品受付 WHERE DATEDIFF(返送_日, 購入_日) > 30;
    お金を返した商品代の合計をモール別でください
    SELECT モール, SUM(金額) FROM 返品受付 WHERE 対応 = '返金済' GROUP BY 1;
    不良や送り間違いなのにお客さんに送料を払わせてしまった件数
    SELECT COUNT(*) FROM 返品受付 WHERE 理由 IN ('不良品', '誤配送') AND 送料負担 = 'お客様';
    返品ゼロの優秀なモデルは？
    SELECT モデル名 FROM 靴 WHERE 靴_cd NOT IN (SELECT 靴_cd FROM 返品受付);
    1万円台の靴ってどれがある
    SELECT モデル名 FROM 靴 WHERE 販売価格 BETWEEN 10000 AND 19999;
    革靴の返品を男女別に数えたい
    SELECT [男女], COUNT(*) FROM 返品受付 WHERE タイプ = '革靴' GROUP BY 1;
    ブーツの返品件数のうち、取り替えで済んだのは何割？パーセントで
    SELECT 100.0 * SUM(CASE WHEN 対応 = '交換済' THEN 1 ELSE 0 END) / COUNT(*) FROM 返品受付 WHERE タイプ = 'ブーツ';
    models with more than five pairs sent back as faulty
    SELECT モデル名 FROM 返品受付 WHERE 理由 = '不良品' GROUP BY 1 HAVING SUM(足数) > 5;
    手つかずのまま放置されてる中で一番古い返送日は
    SELECT MIN(返送_日) FROM 返品受付 WHERE 対応 = '未着手';
- tables:
    委託売上:
      売上ID: id IT-0001
      売れた日: date
      作家No: ref 作家
      作品種別: ピアス|マグカップ|ポーチ|ブローチ|木の匙|...
      売値: 600..9000
      販売個数: 1..6
      ギフト包装: する|しない
      精算: 精算済|未精算
    作家:
      作家No: id SK01
      屋号: each 糸と針|こぐま窯|アトリエ凪|木工ふくろう|...
      手数料率(%): 20..40
      月額棚代: 1000..5000
      出店開始日: date
      拠点: 県内|県外
  questions: |
    作家さんにまだ払ってないお金を、手数料を引いた額で屋号ごとに
    SELECT 屋号, SUM(売値 * 販売個数 * (1 - 手数料率_pct / 100.0)) FROM 委託売上 WHERE 精算 = '未精算' GROUP BY 1;
    棚代は毎月全部でいくら入ってくるんだっけ
    SELECT SUM(月額棚代) FROM 作家;
    How many mugs did こぐま窯 leave with us on consignment?
    SELECT SUM([consigned quantity]) FROM 委託売上 WHERE 屋号 = 'こぐま窯' AND 作品種別 = 'マグカップ';
    2026年5月の販売手数料、お店の取り分はいくらでしたか
    SELECT SUM(売値 * 販売個数 * 手数料率_pct / 100.0) FROM 委託売上 WHERE 売れた日 = '2026-05';
    + 6月は？
    SELECT SUM(売値 * 販売個数 * 手数料率_pct / 100.0) FROM 委託売上 WHERE 売れた日 = '2026-06';
    プレゼント用に包んだ個数がいちばん多い作品の種類
    SELECT 作品種別, SUM(販売個数) FROM 委託売上 WHERE ギフト包装 = 'する' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    今年から参加した県外の作家さんは？
    SELECT 屋号 FROM 作家 WHERE 出店開始日 = '2026' AND 拠点 = '県外';
    売上10万円の大台に乗った作家は何組いる？
    SELECT COUNT(*) FROM (SELECT 屋号 FROM 委託売上 GROUP BY 1 HAVING SUM(売値 * 販売個数) >= 100000);
    ひとつ5000円以上の作品が売れたことのある屋号
    SELECT DISTINCT 屋号 FROM 委託売上 WHERE 売値 >= 5000;
    シルバー素材のピアスはいくつ売れた？
    SELECT SUM(販売個数) FROM 委託売上 WHERE 作品種別 = 'ピアス' AND [素材] = 'シルバー';
    makers paying a higher commission rate than average
    SELECT 屋号 FROM 作家 WHERE 手数料率_pct > (SELECT AVG(手数料率_pct) FROM 作家);
    アトリエ凪さんの初売れはいつだったかな
    SELECT MIN(売れた日) FROM 委託売上 WHERE 屋号 = 'アトリエ凪';
    アクセサリー（ピアスとブローチ）以外の売上を年別にお願いします
    SELECT strftime('%Y', 売れた日), SUM(売値 * 販売個数) FROM 委託売上 WHERE 作品種別 NOT IN ('ピアス', 'ブローチ') GROUP BY 1;
    + それって本当？
    NONE
- tables:
    Quotes:
      Quote Ref: id Q-001
      Issued: date
      Valid Until: date
      Dealer ID: ref Dealers
      Fabric ID: ref Fabrics
      Length (m): 10..600
      Disc %: 0..30
      Cutting Fee: 0..6000
      Stage: 作成中|回答待ち|成約|見送り
    Dealers:
      Dealer ID: id DE01
      Dealer: each 窓辺インテリア|彩美装飾|ルーム小春|椿内装|...
      Region: 東北|関東|関西|九州
    Fabrics:
      Fabric ID: id FB01
      Fabric: each 遮光ツイル|麻ボイル|花柄ジャカード|ミラーレース|...
      Price per m: 800..5200
      Cost per m: 400..2800
      Fireproof: 防炎|非防炎
  questions: |
    決まった見積の総額は？値引きして、裁断代を足した額で
    SELECT SUM(sales_amount * (1 - Disc_pct / 100.0) + Cutting_Fee) FROM Quotes WHERE Stage = '成約';
    返事待ちで、有効期限が2026年12月中に切れるものを確認したい
    SELECT * FROM Quotes WHERE Stage = '回答待ち' AND Valid_Until = '2026-12';
    麻ボイルはメーターいくらで売ってる？
    SELECT Price_per_m FROM Fabrics WHERE Fabric = '麻ボイル';
    遮光ツイルの生地幅は何センチですか
    SELECT [生地幅] FROM Fabrics WHERE Fabric = '遮光ツイル';
    Gross profit on won quotes by region, ignoring discounts and cutting fees
    SELECT Region, SUM(sales_amount - cost_amount) FROM Quotes WHERE Stage = '成約' GROUP BY 1;
    平均で2割より多くまけてあげてる販売店
    SELECT Dealer FROM Quotes GROUP BY 1 HAVING AVG(Disc_pct) > 20;
    燃えにくい生地は合計何メートル見積もった？ボツになった分も込みで
    SELECT SUM(Length_m) FROM Quotes WHERE Fireproof = '防炎';
    見積は出してるのに成約が一度もない店はどこ
    SELECT Dealer FROM Quotes EXCEPT SELECT Dealer FROM Quotes WHERE Stage = '成約';
    値引き後の生地代が原価を下回る見積の番号
    SELECT Quote_Ref FROM Quotes WHERE sales_amount * (1 - Disc_pct / 100.0) < cost_amount;
    who drew up the most quotes for 椿内装?
    SELECT [drawn up by], COUNT(*) FROM Quotes WHERE Dealer = '椿内装' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    2026年4月は3月と比べて見積の発行が何件増えた？
    SELECT SUM(CASE WHEN Issued = '2026-04' THEN 1 ELSE 0 END) - SUM(CASE WHEN Issued = '2026-03' THEN 1 ELSE 0 END) FROM Quotes;
    メーターあたりの利幅がもっとも薄い生地は何でしょう
    SELECT Fabric, Price_per_m - Cost_per_m FROM Fabrics ORDER BY 2 ASC LIMIT 1;
    関西と東北に代理店は何社ある？合わせて
    SELECT COUNT(*) FROM Dealers WHERE Region IN ('関西', '東北');
    古い行を全部削除して
    NONE
- tables:
    弁当販売:
      記録No: id BT-0001
      販売日: date
      売場CD: ref 売場
      弁当CD: ref 弁当
      仕込数: 40..120
      定価販売数: 10..30
      半額販売数: 0..10
      時間帯: 朝|昼|夕
    弁当:
      弁当CD: id L01
      弁当名: each のり弁|唐揚げ弁当|幕の内|鮭弁当|麻婆丼|...
      定価(税込): 450..980
      1食原価: 160..420
      熱量(kcal): 480..1100
    売場:
      売場CD: id UB1
      売場名: each 市役所前|病院内|駅ナカ|工業団地
      責任者: 浜口|稲葉|土屋
  questions: |
    売れ残った個数を弁当別に、多いほうから
    SELECT 弁当名, SUM(仕込数 - 定価販売数 - 半額販売数) FROM 弁当販売 GROUP BY 1 ORDER BY 2 DESC;
    駅ナカの売上、半額シールで売れた分も入れるといくら？
    SELECT SUM(定価_税込 * 定価販売数 + 定価_税込 * 半額販売数 / 2) FROM 弁当販売 WHERE 売場名 = '駅ナカ';
    bentos under 700 kcal
    SELECT 弁当名 FROM 弁当 WHERE 熱量_kcal < 700;
    塩分がいちばん少ないお弁当はどれですか
    SELECT 弁当名, [塩分] FROM 弁当 ORDER BY 2 ASC LIMIT 1;
    作った分の材料コストは2026年8月でどれくらいだった
    SELECT SUM(仕込数 * _1食原価) FROM 弁当販売 WHERE 販売日 = '2026-08';
    作った数のうち値下げせずに売れた率を、時間帯ごとに%で
    SELECT 時間帯, 100.0 * SUM(定価販売数) / SUM(仕込数) FROM 弁当販売 GROUP BY 1;
    病院内の売場って誰が見てる？
    SELECT 責任者 FROM 売場 WHERE 売場名 = '病院内';
    唐揚げ弁当は定価と半額あわせて何食はけた？
    SELECT SUM(定価販売数 + 半額販売数) FROM 弁当販売 WHERE 弁当名 = '唐揚げ弁当';
    + じゃあのり弁は
    SELECT SUM(定価販売数 + 半額販売数) FROM 弁当販売 WHERE 弁当名 = 'のり弁';
    見切りで売った数が通算200個を超える売場を知りたい
    SELECT 売場名 FROM 弁当販売 GROUP BY 1 HAVING SUM(半額販売数) > 200;
    雨の日の市役所前は平均いくつ仕込んでる？
    SELECT AVG(仕込数) FROM 弁当販売 WHERE 売場名 = '市役所前' AND [天気] = '雨';
    Which bentos have never been offered in the morning?
    SELECT 弁当名 FROM 弁当 WHERE 弁当CD NOT IN (SELECT 弁当CD FROM 弁当販売 WHERE 時間帯 = '朝');
    半額にすると赤字になっちゃう弁当ってある？
    SELECT 弁当名 FROM 弁当 WHERE 定価_税込 / 2 < _1食原価;
- tables:
    ギフト配送:
      送り状No: id GF-0001
      承り日: date
      お届け指定日: date
      配達完了日: date?
      贈り主: 梅沢商事|楠木 文子|大槻会計|成瀬 隆|...
      ギフト品: タオルセット|入浴剤詰合せ|漆椀|カタログギフト|...
      のし: お中元|お歳暮|内祝|なし
      箱数: 1..20
      箱単価: 2000..10000
      1箱送料: 400..1200
      届け先地方: 北海道|関東|近畿|四国|沖縄
      運送会社: かもめ急便|こだま運送|いなほ便
  questions: |
    梅沢商事さまのお歳暮、品代と送料あわせたご請求額は？
    SELECT SUM((箱単価 + _1箱送料) * 箱数) FROM ギフト配送 WHERE 贈り主 = '梅沢商事' AND のし = 'お歳暮';
    指定日に間に合わなかった率が高い順に運送屋さんを並べて
    SELECT 運送会社, 100.0 * SUM(CASE WHEN 配達完了日 > お届け指定日 THEN 1 ELSE 0 END) / COUNT(*) FROM ギフト配送 GROUP BY 1 ORDER BY 2 DESC;
    shipments with no delivery date recorded yet
    SELECT * FROM ギフト配送 WHERE 配達完了日 IS NULL;
    輸送中に割れた漆椀は何箱？
    SELECT SUM([割れた箱数]) FROM ギフト配送 WHERE ギフト品 = '漆椀';
    夏と冬のご挨拶では、冬のほうが何箱多い？
    SELECT SUM(CASE WHEN のし = 'お歳暮' THEN 箱数 END) - SUM(CASE WHEN のし = 'お中元' THEN 箱数 END) FROM ギフト配送;
    北海道・沖縄あての送料はしめていくらですか
    SELECT SUM(箱数 * _1箱送料) FROM ギフト配送 WHERE 届け先地方 IN ('北海道', '沖縄');
    2025年は注文があったのに2026年は承っていない贈り主
    SELECT 贈り主 FROM ギフト配送 WHERE 承り日 = '2025' EXCEPT SELECT 贈り主 FROM ギフト配送 WHERE 承り日 = '2026';
    承ってから指定日まで3日以内の急ぎ案件は何件あった？
    SELECT COUNT(*) FROM ギフト配送 WHERE DATEDIFF(お届け指定日, 承り日) <= 3;
    品代が一件でいちばん大きかった送り状の番号と額
    SELECT 送り状No, 箱数 * 箱単価 FROM ギフト配送 ORDER BY 2 DESC LIMIT 1;
    On average, how many boxes has each sender ordered altogether? One figure please.
    SELECT SUM(箱数) / COUNT(DISTINCT 贈り主) FROM ギフト配送;
    午前中指定の荷物はこだま運送で何件ある
    SELECT COUNT(*) FROM ギフト配送 WHERE 運送会社 = 'こだま運送' AND [時間指定] = '午前中';
    内祝で選ばれた品物を重複なしで
    SELECT DISTINCT ギフト品 FROM ギフト配送 WHERE のし = '内祝';
    品代で30万円以上お使いいただいている上得意様をお願いします
    SELECT 贈り主 FROM ギフト配送 GROUP BY 1 HAVING SUM(箱数 * 箱単価) >= 300000;
    + 英語に訳して
    NONE
- tables:
    眼鏡受注:
      加工No: id MG-001
      ご注文日: date
      仕上予定日: date
      仕上日: date
      カルテNo: ref お客様
      レンズ種: 単焦点|遠近両用|調光
      フレーム代: 6000..48000
      レンズ代: 5000..42000
      下取り額: 0..3000
      内金: 0..10000
      工程: レンズ待ち|加工中|引取待ち|引渡済
    お客様:
      カルテNo: id KR001
      お名前: each 望月 静|片桐 亮|浅井 千尋|牧野 修|...
      年齢: 8..88
      性別: 男性|女性
      DM可否: 可|不可
  questions: |
    できあがってるのに取りに来てない人の名前
    SELECT DISTINCT お名前 FROM 眼鏡受注 WHERE 工程 = '引取待ち';
    + その人たちの引取待ちの残金も。下取りと内金を引いた額で
    SELECT お名前, SUM(フレーム代 + レンズ代 - 下取り額 - 内金) FROM 眼鏡受注 WHERE 工程 = '引取待ち' GROUP BY 1;
    片桐 亮さんの度数を確認させて
    SELECT [度数] FROM 眼鏡受注 WHERE お名前 = '片桐 亮';
    ハガキを送っていい60歳以上のお客さんは何人？
    SELECT COUNT(*) FROM お客様 WHERE DM可否 = '可' AND 年齢 >= 60;
    Average price of a complete pair, frame plus lenses, by gender
    SELECT 性別, AVG(フレーム代 + レンズ代) FROM 眼鏡受注 GROUP BY 1;
    予定より早く仕上がったのは何本ありましたか
    SELECT COUNT(*) FROM 眼鏡受注 WHERE 仕上日 < 仕上予定日;
    40代に一番出ているレンズのタイプは？
    SELECT レンズ種, COUNT(*) FROM 眼鏡受注 WHERE 年齢 BETWEEN 40 AND 49 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    まだ完成してない注文を、仕上がり予定の早い順に
    SELECT * FROM 眼鏡受注 WHERE 工程 IN ('レンズ待ち', '加工中') ORDER BY 仕上予定日 ASC;
    古いメガネを下取りに出した注文の比率ってどんなもん？
    SELECT 100.0 * SUM(CASE WHEN 下取り額 > 0 THEN 1 ELSE 0 END) / COUNT(*) FROM 眼鏡受注;
    how many titanium frames did we sell in 2026
    SELECT COUNT(*) FROM 眼鏡受注 WHERE [frame material] = 'titanium' AND ご注文日 = '2026';
    遠近を2本以上作ってくれた方
    SELECT お名前 FROM 眼鏡受注 WHERE レンズ種 = '遠近両用' GROUP BY 1 HAVING COUNT(*) >= 2;
    枠よりレンズのほうが高いか、調光レンズの注文を表示
    SELECT * FROM 眼鏡受注 WHERE レンズ代 > フレーム代 OR レンズ種 = '調光';
    最年長のお客様はどなたで、おいくつ？
    SELECT お名前, 年齢 FROM お客様 ORDER BY 2 DESC LIMIT 1;
- tables:
    自販機売上:
      回収No: id VM-0001
      回収日: date
      機番: ref 自販機
      飲料CD: ref 飲料
      売上本数: 5..200
      補充本数: 0..220
      売切: あり|なし
    自販機:
      機番: id JH01
      設置先: each 中央図書館|市民プール|第三工場|バスターミナル|...
      屋内外: 屋内|屋外
      場所代率(%): 10..25
      月電気代: 1500..4500
      電子マネー: 対応|非対応
    飲料:
      飲料CD: id DR01
      飲料名: each 緑茶|微糖コーヒー|天然水|サイダー|ココア|...
      温冷: ホット|コールド
      小売価格: 110..190
      容量(ml): 185..600
  questions: |
    設置先に払うショバ代を、2026年10月回収分で場所ごとに計算して
    SELECT 設置先, SUM(小売価格 * 売上本数 * 場所代率_pct / 100.0) FROM 自販機売上 WHERE 回収日 = '2026-10' GROUP BY 1;
    現金しか使えない機械はどこに置いてある？
    SELECT 設置先 FROM 自販機 WHERE 電子マネー = '非対応';
    How many litres of mineral water have we sold?
    SELECT SUM(容量_ml * 売上本数) / 1000 FROM 自販機売上 WHERE 飲料名 = '天然水';
    あったかい飲み物は売上金額の何パーセントを占めてる
    SELECT 100.0 * SUM(CASE WHEN 温冷 = 'ホット' THEN 小売価格 * 売上本数 END) / SUM(小売価格 * 売上本数) FROM 自販機売上;
    市民プールの自販機、何回故障した？
    SELECT SUM([故障回数]) FROM 自販機売上 WHERE 設置先 = '市民プール';
    品切れを5回以上起こしてるドリンク
    SELECT 飲料名 FROM 自販機売上 WHERE 売切 = 'あり' GROUP BY 1 HAVING COUNT(*) >= 5;
    外置きの機械の電気代、年間にすると合計いくら？
    SELECT SUM(月電気代) * 12 FROM 自販機 WHERE 屋内外 = '屋外';
    撤去候補を探してます。2026年の稼ぎが少ない設置先を3つ
    SELECT 設置先, SUM(小売価格 * 売上本数) FROM 自販機売上 WHERE 回収日 = '2026' GROUP BY 1 ORDER BY 2 ASC LIMIT 3;
    売れた数より詰めた数が少なかった記録は第三工場で何件？
    SELECT COUNT(*) FROM 自販機売上 WHERE 補充本数 < 売上本数 AND 設置先 = '第三工場';
    latest collection date for each site
    SELECT 設置先, MAX(回収日) FROM 自販機売上 GROUP BY 1;
    サイダー1本売るといくらの利益になるの？
    SELECT [利益] FROM 飲料 WHERE 飲料名 = 'サイダー';
    150円以下か500ml以上の冷たい飲み物を教えて
    SELECT 飲料名 FROM 飲料 WHERE 温冷 = 'コールド' AND (小売価格 <= 150 OR 容量_ml >= 500);
    緑茶は自販機1台あたり何本売れてる計算？緑茶の実績がある台で割って
    SELECT SUM(売上本数) / COUNT(DISTINCT 機番) FROM 自販機売上 WHERE 飲料名 = '緑茶';
    月ごとに、それぞれ上位2件ずつ出して
    NONE
- tables:
    サロン卸:
      伝番: id SO-0001
      計上日: date
      サロンCD: ref サロン
      品CD: ref 美容商材
      担当CD: ref ルート担当
      有償数: 1..60
      サンプル数: 0..10
      掛率(%): 50..80
      受注手段: FAX|Web|訪問
    サロン:
      サロンCD: id SL01
      サロン名: each ヘアー小径|美容室ルピナ|サロン風花|髪工房そら|...
      セット面数: 2..14
    美容商材:
      品CD: id BY01
      商材名: each 艶シャンプー|補修トリートメント|カラー剤|ヘアオイル|...
      上代: 900..6000
    ルート担当:
      担当CD: id RT1
      担当名: each 内海|笹本|桑田|...
      営業所: 仙台|横浜|広島
  questions: |
    掛率をかけた卸値ベースの売上を営業所別にください
    SELECT 営業所, SUM(上代 * 有償数 * 掛率_pct / 100.0) FROM サロン卸 GROUP BY 1;
    タダで配った数がいちばん多い営業は誰？
    SELECT 担当名, SUM(サンプル数) FROM サロン卸 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    スタイリストが5人以上いるサロンを教えて
    SELECT サロン名 FROM サロン WHERE [スタイリスト数] >= 5;
    Which salons still order by fax?
    SELECT DISTINCT サロン名 FROM サロン卸 WHERE 受注手段 = 'FAX';
    ヘアオイルの希望小売価格っていくら
    SELECT 上代 FROM 美容商材 WHERE 商材名 = 'ヘアオイル';
    6掛けを切る条件で出した伝票は何枚ある？
    SELECT COUNT(*) FROM サロン卸 WHERE 掛率_pct < 60;
    + うち笹本さんのは？
    SELECT COUNT(*) FROM サロン卸 WHERE 掛率_pct < 60 AND 担当名 = '笹本';
    カラー剤を一度も取ってくれてない美容室はどこでしょう
    SELECT サロン名 FROM サロン WHERE サロンCD NOT IN (SELECT サロンCD FROM サロン卸 WHERE 商材名 = 'カラー剤');
    サンプルも込みで、サロン風花に2026年は何個出した？
    SELECT SUM(有償数 + サンプル数) FROM サロン卸 WHERE サロン名 = 'サロン風花' AND 計上日 = '2026';
    4軒以上のサロンと取引のある担当者
    SELECT 担当名 FROM サロン卸 GROUP BY 1 HAVING COUNT(DISTINCT サロンCD) >= 4;
    retail value of the free samples we gave away, per product
    SELECT 商材名, SUM(上代 * サンプル数) FROM サロン卸 GROUP BY 1;
    内海さんの今期の売上目標はいくらに設定されてる？
    SELECT [売上目標] FROM ルート担当 WHERE 担当名 = '内海';
    セット面が10以上の大型店は、1回の伝票で平均何個買ってくれる？
    SELECT AVG(有償数) FROM サロン卸 WHERE セット面数 >= 10;
