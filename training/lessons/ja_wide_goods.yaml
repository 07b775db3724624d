# Model-written and model-labelled, on invented data.
- tables:
    銘柄:
      銘柄CD: id M01
      銘柄名: each 雪灯り|峰の雫|宵桜|白鷺川|月渡り|朝凪
      種別: 純米|吟醸|本醸造
      精米歩合(%): 40..70
      蔵出し値: 1200..3800
      1本あたり製造費: 500..1100
    仕込:
      仕込番号: id S-001
      銘柄CD: ref 銘柄
      仕込日: date
      上槽日: date
      白米(kg): 300..1500
      製成量(L): 600..3200
      酒粕(kg): 80..290
    出荷:
      伝票番号: id D-0001
      出荷日: date
      銘柄CD: ref 銘柄
      酒販店: 柏木酒店|酒の丸福|リカー森下|...
      出荷本: 6..240
      運賃: 600..5000
      入金状況: 入金済|請求済|未請求
    資材:
      資材名: each 一升瓶|四合瓶|王冠|化粧箱|首掛け札|段ボール
      現在庫: 0..3000
      発注点: 200..900
      仕入値: 5..180
  questions: |
    もうけが大きかったお酒を上から3つ。運賃は考えなくていいです
    SELECT 銘柄名, SUM((蔵出し値 - _1本あたり製造費) * 出荷本) FROM 出荷 GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    うちの吟醸って何種類あったっけ
    SELECT COUNT(*) FROM 銘柄 WHERE 種別 = '吟醸';
    そろそろ頼まないとまずい資材は？
    SELECT 資材名 FROM 資材 WHERE 現在庫 <= 発注点;
    粕歩合を銘柄別に％で見たい
    SELECT 銘柄名, 100.0 * SUM(酒粕_kg) / SUM(白米_kg) FROM 仕込 GROUP BY 1;
    杜氏ごとに何リットル造った？
    SELECT [杜氏], SUM(製成量_L) FROM 仕込 GROUP BY 1;
    柏木酒店からまだもらってないお金、送料込みでいくら
    SELECT SUM(蔵出し値 * 出荷本 + 運賃) FROM 出荷 WHERE 酒販店 = '柏木酒店' AND 入金状況 != '入金済';
    How many days does 宵桜 take from brewing to pressing, on average?
    SELECT AVG(DATEDIFF(上槽日, 仕込日)) FROM 仕込 WHERE 銘柄名 = '宵桜';
    2026年に入って一度も造っていない酒はありますか
    SELECT 銘柄名 FROM 銘柄 WHERE 銘柄CD NOT IN (SELECT 銘柄CD FROM 仕込 WHERE 仕込日 = '2026');
    瓶とか箱とか、手元の資材は全部でいくら分？
    SELECT SUM(現在庫 * 仕入値) FROM 資材;
    去年1000本以上取ってくれた酒屋さんは何軒
    SELECT COUNT(*) FROM (SELECT 酒販店 FROM 出荷 WHERE 出荷日 = '2025' GROUP BY 1 HAVING SUM(出荷本) >= 1000);
    一番お米を磨いてるのはどれ？名前だけ
    SELECT 銘柄名 FROM 銘柄 ORDER BY 精米歩合_pct ASC LIMIT 1;
    雪灯りの蔵内在庫は残り何本ですか
    SELECT [蔵内在庫] FROM 銘柄 WHERE 銘柄名 = '雪灯り';
    1回で200本以上送ったか、送料が4000円を超えた伝票を出して
    SELECT * FROM 出荷 WHERE 出荷本 >= 200 OR 運賃 > 4000;
    monthly takings for 2026, freight left out
    SELECT strftime('%Y-%m', 出荷日), SUM(蔵出し値 * 出荷本) FROM 出荷 WHERE 出荷日 = '2026' GROUP BY 1;
    最後に搾ったのはいつだった？
    SELECT MAX(上槽日) FROM 仕込;
    出た本数のうち純米は何パーセント
    SELECT 100.0 * SUM(CASE WHEN 種別 = '純米' THEN 出荷本 END) / SUM(出荷本) FROM 出荷;
    峰の雫は1本売るといくら残る？
    SELECT 蔵出し値 - _1本あたり製造費 FROM 銘柄 WHERE 銘柄名 = '峰の雫';
- tables:
    職人:
      職人ID: id K1
      氏名: each 柿沼|鳥居|早瀬|大庭|室井|志村
      専門: 椅子|箱物|塗装
      時間給: 1400..3200
      入社日: date
    注文:
      注文No: id J-001
      施主: 笹川様|喫茶こもれび|野々村様|...
      品目: 食卓|本棚|椅子|食器棚
      受注日: date
      約束納期: date
      納品日: date
      請負額: 80000..700000
      受領済額: 0..80000
      見積工数(h): 10..90
    作業日報:
      日報No: id N-0001
      作業日: date
      注文No: ref 注文
      職人ID: ref 職人
      工程: 木取り|組立|研磨|塗装
      作業(分): 30..480
      手直し: あり|なし
    板材:
      樹種: each ナラ|クルミ|サクラ|タモ|クリ|ケヤキ
      残枚: 0..60
      1枚の値段: 4000..40000
      乾燥: 済|途中
  questions: |
    残金をお客さんごとにまとめてください
    SELECT 施主, SUM(請負額 - 受領済額) FROM 注文 GROUP BY 1;
    鳥居さんの2026年10月の手間賃はいくらになる？
    SELECT SUM(作業_分 / 60.0 * 時間給) FROM 作業日報 WHERE 氏名 = '鳥居' AND 作業日 = '2026-10';
    + やり直しの分だけなら？
    SELECT SUM(作業_分 / 60.0 * 時間給) FROM 作業日報 WHERE 氏名 = '鳥居' AND 作業日 = '2026-10' AND 手直し = 'あり';
    ナラの板の含水率を教えて
    SELECT [含水率] FROM 板材 WHERE 樹種 = 'ナラ';
    見込みより時間を食ってしまった注文の番号
    SELECT 注文No FROM 作業日報 GROUP BY 1 HAVING SUM(作業_分) / 60.0 > 見積工数_h;
    Who has been with us the longest?
    SELECT 氏名 FROM 職人 ORDER BY 入社日 ASC LIMIT 1;
    お届けが約束に間に合わなかったのは何件
    SELECT COUNT(*) FROM 注文 WHERE 納品日 > 約束納期;
    まだ乾いてない板、金額にするとどのくらい寝てる？
    SELECT SUM(残枚 * _1枚の値段) FROM 板材 WHERE 乾燥 = '途中';
    塗りが本職の人は何人いますか
    SELECT COUNT(*) FROM 職人 WHERE 専門 = '塗装';
    食卓づくりに使った時間を工程別に、時間単位で
    SELECT 工程, SUM(作業_分) / 60.0 FROM 作業日報 WHERE 品目 = '食卓' GROUP BY 1;
    今までで2番目に大きい仕事は誰からで、いくら？
    SELECT 施主, 請負額 FROM 注文 ORDER BY 請負額 DESC LIMIT 1 OFFSET 1;
    土日に出てくれたことがある人
    SELECT DISTINCT 氏名 FROM 作業日報 WHERE strftime('%w', 作業日) IN ('0', '6');
    total delivery charges on bookshelf orders
    SELECT SUM([delivery charges]) FROM 注文 WHERE 品目 = '本棚';
    まだ誰も手を付けてない注文を一覧で
    SELECT * FROM 注文 WHERE 注文No NOT IN (SELECT 注文No FROM 作業日報);
    時給が平均より高いのは誰かな
    SELECT 氏名 FROM 職人 WHERE 時間給 > (SELECT AVG(時間給) FROM 職人);
    椅子って頼まれてから納めるまで平均何日？
    SELECT AVG(DATEDIFF(納品日, 受注日)) FROM 注文 WHERE 品目 = '椅子';
    笹川様の仕事には何人が関わった？
    SELECT COUNT(DISTINCT 職人ID) FROM 作業日報 WHERE 施主 = '笹川様';
- tables:
    営業所:
      営業所CD: id E1
      営業所名: each 港南|城北|川端|駅西|緑町|本町
      家賃(月): 90000..350000
      人員: 3..18
    配達:
      配達番号: id H-0001
      営業所CD: ref 営業所
      集荷日: date
      荷主: アオイ設計|光洋薬品|つばめ商会|...
      便種: 通常|特急|定期
      距離(km): 1..40
      キロあたり料金: 120..300
      基本料: 500..1500
      予定(分): 15..90
      実績(分): 10..130
      状態: 完了|持戻り|配達中|取消
    事故報告:
      報告番号: id C-001
      配達番号: ref 配達
      申出日: date
      内容: 破損|誤配|水濡れ|紛失
      要求額: 10000..80000
      賠償済額: 0..10000
      保険適用: はい|いいえ
  questions: |
    全拠点あわせて毎月の賃料はいくら
    SELECT SUM(家賃_月) FROM 営業所;
    ライダー別の走行距離がほしい
    SELECT [ライダー], SUM(距離_km) FROM 配達 GROUP BY 1;
    届け終わった分の運賃収入を拠点ごとに。基本料も込みで
    SELECT 営業所名, SUM(距離_km * キロあたり料金 + 基本料) FROM 配達 WHERE 状態 = '完了' GROUP BY 1;
    弁償しきれていない額はあといくら残ってる？
    SELECT SUM(要求額 - 賠償済額) FROM 事故報告;
    特急で20分以上押した便を見せて
    SELECT * FROM 配達 WHERE 便種 = '特急' AND 実績_分 - 予定_分 >= 20;
    Which branch has the most mishaps reported?
    SELECT 営業所名, COUNT(*) FROM 事故報告 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    城北と駅西で合わせて何人働いてる
    SELECT SUM(人員) FROM 営業所 WHERE 営業所名 IN ('城北', '駅西');
    届けられず持って帰った率、便の種類ごとに何％？
    SELECT 便種, 100.0 * SUM(CASE WHEN 状態 = '持戻り' THEN 1 ELSE 0 END) / COUNT(*) FROM 配達 GROUP BY 1;
    壊したか濡らしたかで、保険がきかなかった件数
    SELECT COUNT(*) FROM 事故報告 WHERE 内容 IN ('破損', '水濡れ') AND 保険適用 = 'いいえ';
    2026年11月に5回以上使ってくれた会社は？キャンセルは抜きで
    SELECT 荷主 FROM 配達 WHERE 集荷日 = '2026-11' AND 状態 != '取消' GROUP BY 1 HAVING COUNT(*) >= 5;
    今年トラブルの申し出がゼロの拠点はどこでしょう
    SELECT 営業所名 FROM 営業所 WHERE 営業所CD NOT IN (SELECT 営業所CD FROM 事故報告 WHERE 申出日 = '2026');
    光洋薬品の荷物の重さ、平均でどれくらい
    SELECT AVG([重さ]) FROM 配達 WHERE 荷主 = '光洋薬品';
    頭数で割った家賃が一番高いとこ
    SELECT 営業所名, 家賃_月 / 人員 FROM 営業所 ORDER BY 2 DESC LIMIT 1;
    how many different clients has 川端 served
    SELECT COUNT(DISTINCT 荷主) FROM 配達 WHERE 営業所名 = '川端';
    港南は本町より何キロ多く走ってますか
    SELECT SUM(CASE WHEN 営業所名 = '港南' THEN 距離_km END) - SUM(CASE WHEN 営業所名 = '本町' THEN 距離_km END) FROM 配達;
    荷物を預かってから苦情が来るまで、最長で何日あいた？
    SELECT MAX(DATEDIFF(申出日, 集荷日)) FROM 事故報告;
    H-0012は何分かかった
    SELECT 実績_分 FROM 配達 WHERE 配達番号 = 'H-0012';
    Excelでピボットテーブルを作る方法は？
    NONE
- tables:
    委託者:
      会員番号: id I-001
      委託者名: each 相田ゆり|堀内誠|真鍋あき|久我亮|小峰さえ|戸田航|...
      店の取り分(%): 20..50
      登録日: date
      居住区: 中央区|北区|南区
    預かり品:
      タグ番号: id T-0001
      会員番号: ref 委託者
      預り日: date
      アイテム: コート|ワンピース|デニム|バッグ|靴
      ランク: A|B|C
      当初値札: 6000..30000
      所在: 店頭|バックヤード|売約|返却
    販売:
      レシート番号: id R-0001
      タグ番号: ref 預かり品
      販売日: date
      実売額: 2000..25000
      販路: 店舗|ネット|催事
      精算: 済|未
    経費:
      経費番号: id X-001
      支払日: date
      費目: クリーニング|広告|梱包材|光熱
      支払額: 1000..60000
  questions: |
    いま売り場に出てるコートは何着？
    SELECT COUNT(*) FROM 預かり品 WHERE 所在 = '店頭' AND アイテム = 'コート';
    持ち主さんにこれから渡すお金を人ごとに出して。店の分は引いてね
    SELECT 委託者名, SUM(実売額 * (1 - 店の取り分_pct / 100.0)) FROM 販売 WHERE 精算 = '未' GROUP BY 1;
    2026年9月、うちに入る手数料はいくらでしたか
    SELECT SUM(実売額 * 店の取り分_pct / 100.0) FROM 販売 WHERE 販売日 = '2026-09';
    + ネットは除いて
    SELECT SUM(実売額 * 店の取り分_pct / 100.0) FROM 販売 WHERE 販売日 = '2026-09' AND 販路 != 'ネット';
    What did we spend on cleaning last year?
    SELECT SUM(支払額) FROM 経費 WHERE 費目 = 'クリーニング' AND 支払日 = '2025';
    バッグで一番売れてるブランドは
    SELECT [ブランド], COUNT(*) FROM 販売 WHERE アイテム = 'バッグ' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    最初の値段の半分以下で手放したものを全部見たい
    SELECT * FROM 販売 WHERE 実売額 <= 当初値札 / 2;
    今年入会した人の数
    SELECT COUNT(*) FROM 委託者 WHERE 登録日 = '2026';
    足が速い品目はどれ？預かってから売れるまでの平均日数で
    SELECT アイテム, AVG(DATEDIFF(販売日, 預り日)) FROM 販売 GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    登録だけして何も持ってきてない人いる？
    SELECT 委託者名 FROM 委託者 WHERE 会員番号 NOT IN (SELECT 会員番号 FROM 預かり品);
    出費が10万円を超えちゃった月
    SELECT strftime('%Y-%m', 支払日) FROM 経費 GROUP BY 1 HAVING SUM(支払額) > 100000;
    売り先ルート別の売上構成比をお願いします
    SELECT 販路, 100.0 * SUM(実売額) / SUM(SUM(実売額)) OVER () FROM 販売 GROUP BY 1;
    top 3 people by number of pieces brought in
    SELECT 委託者名, COUNT(*) FROM 預かり品 GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    去年までに預かって、まだ店か裏に残ってる品のタグ番号
    SELECT タグ番号 FROM 預かり品 WHERE 預り日 < '2026' AND 所在 IN ('店頭', 'バックヤード');
    北区の委託者さんの平均年齢は？
    SELECT AVG([年齢]) FROM 委託者 WHERE 居住区 = '北区';
    堀内誠さんとは何パーの約束だっけ、うちの分
    SELECT 店の取り分_pct FROM 委託者 WHERE 委託者名 = '堀内誠';
    Cランクで一番大きく値下げして売ったときは、いくら下げた？
    SELECT MAX(当初値札 - 実売額) FROM 販売 WHERE ランク = 'C';
- tables:
    樹種台帳:
      樹種コード: id B01
      樹種名: each 黒松|五葉松|真柏|もみじ|長寿梅|さつき
      分類: 松柏|雑木|花もの
      1鉢の売値: 3000..25000
      棚の鉢数: 5..200
      樹高(cm): 10..60
    挿し木:
      ロット: id L-001
      樹種コード: ref 樹種台帳
      挿した日: date
      ハウス: 1号|2号|3号
      挿し本数: 100..400
      活着本数: 20..100
      担当: 宇野|梶原|瀬戸
      用土代: 500..6000
    売上帳:
      売上No: id U-001
      樹種コード: ref 樹種台帳
      売上日: date
      客先: 翠松園|花処いぶき|苔むす堂|...
      販売鉢: 1..30
      値引率(%): 0..25
      送料: 0..3000
      輸出: はい|いいえ
  questions: |
    根付きがいちばん悪いハウスはどこ？率で
    SELECT ハウス, 100.0 * SUM(活着本数) / SUM(挿し本数) FROM 挿し木 GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    棚にあるのが全部売れたらいくらになる
    SELECT SUM(_1鉢の売値 * 棚の鉢数) FROM 樹種台帳;
    海外向けの2026年の売上、値引き後で。送料は入れないで
    SELECT SUM(_1鉢の売値 * 販売鉢 * (1 - 値引率_pct / 100.0)) FROM 売上帳 WHERE 輸出 = 'はい' AND 売上日 = '2026';
    How many of 梶原's cuttings failed to root?
    SELECT SUM(挿し本数 - 活着本数) FROM 挿し木 WHERE 担当 = '梶原';
    輸出先の国別に鉢数を集計して
    SELECT [輸出先の国], SUM(販売鉢) FROM 売上帳 WHERE 輸出 = 'はい' GROUP BY 1;
    背丈が20から35センチの木はどれですか
    SELECT 樹種名 FROM 樹種台帳 WHERE 樹高_cm BETWEEN 20 AND 35;
    翠松園さんには今まで総額いくらおまけしてる？
    SELECT SUM(_1鉢の売値 * 販売鉢 * 値引率_pct / 100.0) FROM 売上帳 WHERE 客先 = '翠松園';
    根付いた苗1本につき土代がいくらか、木の種類ごとに
    SELECT 樹種名, SUM(用土代) / SUM(活着本数) FROM 挿し木 GROUP BY 1;
    先月ひと鉢も出なかった木
    SELECT 樹種名 FROM 樹種台帳 WHERE 樹種コード NOT IN (SELECT 樹種コード FROM 売上帳 WHERE 売上日 = '2026-11');
    花ものは今何鉢置いてある？
    SELECT SUM(棚の鉢数) FROM 樹種台帳 WHERE 分類 = '花もの';
    黒松と真柏、両方買ってるお客さんを知りたい
    SELECT 客先 FROM 売上帳 WHERE 樹種名 = '黒松' INTERSECT SELECT 客先 FROM 売上帳 WHERE 樹種名 = '真柏';
    半分も根付かなかったロットを並べて
    SELECT * FROM 挿し木 WHERE 活着本数 < 挿し本数 / 2;
    五葉松に最後に肥料をやった日は
    SELECT MAX([肥料をやった日]) FROM 樹種台帳 WHERE 樹種名 = '五葉松';
    ならすと月に何鉢さばけてるんだろう
    SELECT SUM(販売鉢) / COUNT(DISTINCT strftime('%Y-%m', 売上日)) FROM 売上帳;
    buyers who have taken fewer than 20 pots altogether
    SELECT 客先 FROM 売上帳 GROUP BY 1 HAVING SUM(販売鉢) < 20;
    2026年3月から5月に挿し木をしたのは誰？
    SELECT DISTINCT 担当 FROM 挿し木 WHERE 挿した日 BETWEEN '2026-03' AND '2026-05';
    国内向けで、2割以上まけたか送料ゼロだった取引は何件ある
    SELECT COUNT(*) FROM 売上帳 WHERE 輸出 = 'いいえ' AND (値引率_pct >= 20 OR 送料 = 0);
- tables:
    器:
      型番: id Y01
      器名: each 飯碗|湯呑|大皿|片口|花入|豆皿
      釉薬: 粉引|織部|天目
      上代: 2000..9000
      下代: 900..1900
      重さ(g): 80..1400
    窯:
      窯ID: id K1
      窯名: each 東窯|西窯|登り窯|小窯|新窯|試験窯
      熱源: ガス|電気|薪
      収容数: 200..500
    焼成:
      焼成No: id F-001
      窯ID: ref 窯
      型番: ref 器
      火入れ日: date
      窯詰め数: 60..200
      割れ数: 0..25
      燃料代: 3000..40000
    陶器市:
      記録No: id Z-001
      型番: ref 器
      開催日: date
      会場: 川辺公園|駅前広場|神社境内
      持込数: 40..100
      売れた数: 0..40
  questions: |
    薪で焚く窯は何基？
    SELECT COUNT(*) FROM 窯 WHERE 熱源 = '薪';
    市から持ち帰った数が多い器ワースト3
    SELECT 器名, SUM(持込数 - 売れた数) FROM 陶器市 GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    窯ごとの歩留まりを％で出してもらえますか
    SELECT 窯名, 100.0 * SUM(窯詰め数 - 割れ数) / SUM(窯詰め数) FROM 焼成 GROUP BY 1;
    + 大皿に限ると？
    SELECT 窯名, 100.0 * SUM(窯詰め数 - 割れ数) / SUM(窯詰め数) FROM 焼成 WHERE 器名 = '大皿' GROUP BY 1;
    What's the wholesale price of 片口?
    SELECT 下代 FROM 器 WHERE 器名 = '片口';
    登り窯の焼成温度って最高で何度まで行った？
    SELECT MAX([焼成温度]) FROM 焼成 WHERE 窯名 = '登り窯';
    神社でやった市の売上、小売値で計算して
    SELECT SUM(上代 * 売れた数) FROM 陶器市 WHERE 会場 = '神社境内';
    窯が半分も埋まらないまま焚いた回数
    SELECT COUNT(*) FROM 焼成 WHERE 窯詰め数 < 収容数 / 2;
    2026年に焼いて駄目にした分は卸値でいくらの損？
    SELECT SUM(割れ数 * 下代) FROM 焼成 WHERE 火入れ日 = '2026';
    掛け率が5割を切ってる器を教えて
    SELECT 器名 FROM 器 WHERE 下代 / 上代 < 0.5;
    完売したことのある品は？名前だけでOK
    SELECT DISTINCT 器名 FROM 陶器市 WHERE 売れた数 = 持込数;
    ガス窯を全部いっぱいにしたら一度に何個入る
    SELECT SUM(収容数) FROM 窯 WHERE 熱源 = 'ガス';
    雨の日の陶器市では何個売れた？
    SELECT SUM(売れた数) FROM 陶器市 WHERE [天気] = '雨';
    how much more did fuel cost us in 2026 than in 2025
    SELECT SUM(CASE WHEN 火入れ日 = '2026' THEN 燃料代 END) - SUM(CASE WHEN 火入れ日 = '2025' THEN 燃料代 END) FROM 焼成;
    2026年7月以降ずっと火を入れてない窯
    SELECT 窯名 FROM 窯 WHERE 窯ID NOT IN (SELECT 窯ID FROM 焼成 WHERE 火入れ日 >= '2026-07');
    2026年11月3日の市に運んだ器は全部で何キロ？
    SELECT SUM(持込数 * 重さ_g) / 1000.0 FROM 陶器市 WHERE 開催日 = '2026-11-03';
    織部を初めて焼いた日
    SELECT MIN(火入れ日) FROM 焼成 WHERE 釉薬 = '織部';
- tables:
    外注先:
      外注CD: id G01
      工場名: each 糸川縫製|マルミ被服|千鳥ソーイング|若草工房|東雲繊維|アトリエ凛
      県: 岐阜|岡山|秋田
      ミシン台数: 4..40
      月間予算: 300000..1500000
    加工依頼:
      依頼No: id P-001
      外注CD: ref 外注先
      品名: シャツ|スカート|エプロン|作務衣
      依頼日: date
      仕上り日: date
      依頼枚: 200..500
      上がり枚: 100..200
      工賃/枚: 300..1800
      進捗: 裁断待ち|縫製中|完納|中止
    検品:
      検品No: id Q-001
      依頼No: ref 加工依頼
      検品日: date
      検査枚: 40..100
      B品枚: 0..15
      検品者: 浅利|古賀|三雲
    生地:
      生地名: each 綿ブロード|リネン|帆布|ガーゼ|ツイル|ちりめん
      入荷(m): 300..900
      使用(m): 0..300
      m当り価格: 400..2600
  questions: |
    まだ上がってきてない枚数を工場別に。取りやめた分は除く
    SELECT 工場名, SUM(依頼枚 - 上がり枚) FROM 加工依頼 WHERE 進捗 != '中止' GROUP BY 1;
    リネンあと何メートルある？
    SELECT 入荷_m - 使用_m FROM 生地 WHERE 生地名 = 'リネン';
    Which factory has the worst defect rate?
    SELECT 工場名, 100.0 * SUM(B品枚) / SUM(検査枚) FROM 検品 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    岡山の協力工場にミシンは合計何台ありますか
    SELECT SUM(ミシン台数) FROM 外注先 WHERE 県 = '岡山';
    2026年10月に頼んだ分の縫い賃が、依頼枚数ベースで予算オーバーの工場
    SELECT 工場名 FROM 加工依頼 WHERE 依頼日 = '2026-10' GROUP BY 1 HAVING SUM(依頼枚 * 工賃_枚) > 月間予算;
    シャツの依頼枚数、サイズ別だとどうなる
    SELECT [サイズ], SUM(依頼枚) FROM 加工依頼 WHERE 品名 = 'シャツ' GROUP BY 1;
    古賀さんが見て合格にしたのは何枚
    SELECT SUM(検査枚 - B品枚) FROM 検品 WHERE 検品者 = '古賀';
    余ってる布の評価額を知りたいです
    SELECT SUM((入荷_m - 使用_m) * m当り価格) FROM 生地;
    全部納まったのに一度も検品してない依頼は？
    SELECT * FROM 加工依頼 WHERE 進捗 = '完納' AND 依頼No NOT IN (SELECT 依頼No FROM 検品);
    エプロンの縫い賃、平均で一番安いのはどこ
    SELECT 工場名, AVG(工賃_枚) FROM 加工依頼 WHERE 品名 = 'エプロン' GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    number of subcontractors in each prefecture
    SELECT 県, COUNT(*) FROM 外注先 GROUP BY 1;
    8割以上使っちゃった布はどれ
    SELECT 生地名 FROM 生地 WHERE 使用_m / 入荷_m >= 0.8;
    出してから仕上がるまで30日より長くかかったのは何件ですか
    SELECT COUNT(*) FROM 加工依頼 WHERE DATEDIFF(仕上り日, 依頼日) > 30;
    一回の検品で10枚以上はねたことがある品物
    SELECT DISTINCT 品名 FROM 検品 WHERE B品枚 >= 10;
    若草工房の縫い子さんは何人？
    SELECT [縫い子の人数] FROM 外注先 WHERE 工場名 = '若草工房';
    糸川縫製の出来高は金額でいくら？
    SELECT SUM(上がり枚 * 工賃_枚) FROM 加工依頼 WHERE 工場名 = '糸川縫製';
    3品目以上を任せてる先は何社ある
    SELECT COUNT(*) FROM (SELECT 工場名 FROM 加工依頼 GROUP BY 1 HAVING COUNT(DISTINCT 品名) >= 3);
- tables:
    荷主:
      荷主コード: id N01
      荷主名: each 星見玩具|カモメ文具|丸太寝具|青嶺スポーツ|日和化粧品|鈴音楽器
      契約坪: 10..200
      坪あたり月額: 3000..6500
      温度帯: 常温|定温
      契約満了日: date
    入出庫:
      作業番号: id W-0001
      荷主コード: ref 荷主
      作業日: date
      入庫ケース: 0..400
      出庫ケース: 0..350
      荷役料/ケース: 20..80
      所要分: 10..240
      班: 早番|遅番|夜勤
    請求:
      請求番号: id V-001
      荷主コード: ref 荷主
      発行日: date
      支払期限: date
      入金日: date
      請求額: 200000..900000
      入金額: 0..200000
      送付方法: 郵送|メール
  questions: |
    保管料って毎月全部でいくら入る契約になってる？
    SELECT SUM(契約坪 * 坪あたり月額) FROM 荷主;
    星見玩具の荷物、差し引きで何箱残ってる
    SELECT SUM(入庫ケース - 出庫ケース) FROM 入出庫 WHERE 荷主名 = '星見玩具';
    フォークリフトごとの作業時間を出して
    SELECT [フォークリフト], SUM(所要分) FROM 入出庫 GROUP BY 1;
    売掛の残りが50万を超えてる会社
    SELECT 荷主名 FROM 請求 GROUP BY 1 HAVING SUM(請求額 - 入金額) > 500000;
    + 今年出した請求書だけで見ると？
    SELECT 荷主名 FROM 請求 WHERE 発行日 = '2026' GROUP BY 1 HAVING SUM(請求額 - 入金額) > 500000;
    Whose contracts run out in December 2026?
    SELECT 荷主名 FROM 荷主 WHERE 契約満了日 = '2026-12';
    シフト別に、入りと出を合わせて1時間に何箱さばいてる？
    SELECT 班, SUM(入庫ケース + 出庫ケース) / (SUM(所要分) / 60.0) FROM 入出庫 GROUP BY 1;
    振込が期日を過ぎた回数、多い順に会社を並べて
    SELECT 荷主名, COUNT(*) FROM 請求 WHERE 入金日 > 支払期限 GROUP BY 1 ORDER BY 2 DESC;
    定温で貸してる広さは合計何坪ですか
    SELECT SUM(契約坪) FROM 荷主 WHERE 温度帯 = '定温';
    2026年8月の積み下ろしの稼ぎ、入庫も出庫も込みで
    SELECT SUM((入庫ケース + 出庫ケース) * 荷役料_ケース) FROM 入出庫 WHERE 作業日 = '2026-08';
    紙で送った請求書は何通
    SELECT COUNT(*) FROM 請求 WHERE 送付方法 = '郵送';
    2026年11月の請求書を出し忘れてる先はない？
    SELECT 荷主名 FROM 荷主 WHERE 荷主コード NOT IN (SELECT 荷主コード FROM 請求 WHERE 発行日 = '2026-11');
    what percent of billings have we actually collected
    SELECT 100.0 * SUM(入金額) / SUM(請求額) FROM 請求;
    荷物が一番たくさん出ていった日はいつ？一日の合計で
    SELECT 作業日, SUM(出庫ケース) FROM 入出庫 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    丸太寝具さんの契約開始日を確認したい
    SELECT [契約開始日] FROM 荷主 WHERE 荷主名 = '丸太寝具';
    夜のシフトで3時間を超えた作業の明細
    SELECT * FROM 入出庫 WHERE 班 = '夜勤' AND 所要分 > 180;
    いちばん狭く借りてる2社は
    SELECT 荷主名, 契約坪 FROM 荷主 ORDER BY 契約坪 ASC LIMIT 2;
- tables:
    顧客:
      客番: id C001
      お名前: each 岩瀬家|民谷家|そば処かじか|桑名家|白樺保育園|梅木家|...
      集落: 上沢|下沢|峠下|湖畔
      タンク容量(L): 200..490
      定期配送: 有|無
    給油:
      納品書No: id K-0001
      客番: ref 顧客
      給油日: date
      油種: 灯油|軽油|重油
      給油量(L): 18..200
      リッター売価: 105..150
      配達料: 0..600
      集金: 集金済|未集金|督促中
      配達員: 熊谷|根本|八木
    機器修理:
      受付No: id S-001
      客番: ref 顧客
      受付日: date
      完了日: date?
      機器: ストーブ|ボイラー|給湯器
      部品代: 0..30000
      技術料: 3000..15000
    仕入:
      仕入No: id P-01
      仕入日: date
      元売: 北辰石油|みさき燃料|大洋油販
      受入(L): 2000..8000
      支払総額: 200000..800000
  questions: |
    油のツケはどの地区にいくらある？配達料も足して
    SELECT 集落, SUM(給油量_L * リッター売価 + 配達料) FROM 給油 WHERE 集金 != '集金済' GROUP BY 1;
    峠下のお得意さんは何軒だっけ
    SELECT COUNT(*) FROM 顧客 WHERE 集落 = '峠下';
    リッターあたりで一番安く入れてくれてる業者
    SELECT 元売, SUM(支払総額) / SUM(受入_L) FROM 仕入 GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    ボイラーを直すと1件だいたいいくらかかってる？
    SELECT AVG(部品代 + 技術料) FROM 機器修理 WHERE 機器 = 'ボイラー';
    When did we last top up 桑名家?
    SELECT MAX(給油日) FROM 給油 WHERE お名前 = '桑名家';
    ストーブ修理の件数をメーカー別で
    SELECT [メーカー], COUNT(*) FROM 機器修理 WHERE 機器 = 'ストーブ' GROUP BY 1;
    定期のお宅で、先月一回も入れに行ってないところ
    SELECT お名前 FROM 顧客 WHERE 定期配送 = '有' AND 客番 NOT IN (SELECT 客番 FROM 給油 WHERE 給油日 = '2026-11');
    まだ直し終わってないものを見せてください
    SELECT * FROM 機器修理 WHERE 完了日 IS NULL;
    一度にタンクの半分より多く入ったお宅は？
    SELECT DISTINCT お名前 FROM 給油 WHERE 給油量_L > タンク容量_L / 2;
    2026年1月に八木くんが回ったのは何軒？同じ家は1軒で
    SELECT COUNT(DISTINCT 客番) FROM 給油 WHERE 配達員 = '八木' AND 給油日 = '2026-01';
    北辰石油に払ったお金、年ごとに
    SELECT strftime('%Y', 仕入日), SUM(支払総額) FROM 仕入 WHERE 元売 = '北辰石油' GROUP BY 1;
    湖畔でタンクの残量が50リットルを切ってる家
    SELECT お名前 FROM 顧客 WHERE 集落 = '湖畔' AND [残量] < 50;
    customers who've needed more than one repair
    SELECT お名前 FROM 機器修理 GROUP BY 1 HAVING COUNT(*) > 1;
    灯油を5000リットル以上売った月はいくつありましたか
    SELECT COUNT(*) FROM (SELECT strftime('%Y-%m', 給油日) FROM 給油 WHERE 油種 = '灯油' GROUP BY 1 HAVING SUM(給油量_L) >= 5000);
    上沢のタンクを全部空から満タンにしたら何リットル要る
    SELECT SUM(タンク容量_L) FROM 顧客 WHERE 集落 = '上沢';
    修理代に占める手間賃の割合は何％
    SELECT 100.0 * SUM(技術料) / SUM(部品代 + 技術料) FROM 機器修理;
    これまでで量が最大の仕入れ、日付と量を
    SELECT 仕入日, 受入_L FROM 仕入 ORDER BY 受入_L DESC LIMIT 1;
- tables:
    製品:
      sku: id SP01
      製品名: each ゆず石けん|炭石けん|米ぬか石けん|椿バーム|蜜ろうリップ|よもぎ入浴剤
      シリーズ: 洗顔|ボディ|ギフト
      売価_税抜: 700..2400
      材料費_1個: 120..600
      廃番: はい|いいえ
    製造:
      バッチ: id B-001
      sku: ref 製品
      製造日: date
      計画個: 100..300
      完成個: 70..300
      作業_分: 60..360
      作り手: 望月|有馬|津田
    通販:
      注文id: id O-0001
      sku: ref 製品
      注文日: date
      発送日: date
      購入者: 藤枝まり|江口徹|日高れい|...
      購入個: 1..12
      クーポン_円: 0..500
      モール: 自社|てしごと市|そらモール
      対応: 入金待ち|梱包中|発送済|キャンセル
  questions: |
    炭石けんのレビューの星、平均いくつ？
    SELECT AVG([レビューの星]) FROM 通販 WHERE 製品名 = '炭石けん';
    これから送らなきゃいけない注文は何件？支払い待ちも込みで
    SELECT COUNT(*) FROM 通販 WHERE 対応 IN ('入金待ち', '梱包中');
    粗利率がいい商品ベスト3
    SELECT 製品名, 100.0 * (売価_税抜 - 材料費_1個) / 売価_税抜 FROM 製品 ORDER BY 2 DESC LIMIT 3;
    予定の数に届かなかった回は、合わせて何個足りなかった？
    SELECT SUM(計画個 - 完成個) FROM 製造 WHERE 完成個 < 計画個;
    クーポンを引いた売上をサイト別に。取り消しは抜いて
    SELECT モール, SUM(売価_税抜 * 購入個 - クーポン_円) FROM 通販 WHERE 対応 != 'キャンセル' GROUP BY 1;
    + ギフトものだけでもう一回
    SELECT モール, SUM(売価_税抜 * 購入個 - クーポン_円) FROM 通販 WHERE 対応 != 'キャンセル' AND シリーズ = 'ギフト' GROUP BY 1;
    Which products have we discontinued?
    SELECT 製品名 FROM 製品 WHERE 廃番 = 'はい';
    1個作るのに何分かかってるか、人別で比べたい
    SELECT 作り手, SUM(作業_分) / SUM(完成個) FROM 製造 GROUP BY 1;
    リピーターさんは何人いますか
    SELECT COUNT(*) FROM (SELECT 購入者 FROM 通販 GROUP BY 1 HAVING COUNT(*) >= 2);
    2026年6月にできあがった分の原料代
    SELECT SUM(完成個 * 材料費_1個) FROM 製造 WHERE 製造日 = '2026-06';
    送るまで5日以上お待たせしたお客さまは？
    SELECT DISTINCT 購入者 FROM 通販 WHERE DATEDIFF(発送日, 注文日) >= 5;
    使用期限が2026年12月のバッチを出して
    SELECT * FROM 製造 WHERE [使用期限] = '2026-12';
    現行品で千円しないのは何種類
    SELECT COUNT(*) FROM 製品 WHERE 廃番 = 'いいえ' AND 売価_税抜 < 1000;
    second best seller by units, whatever the status
    SELECT 製品名, SUM(購入個) FROM 通販 GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    有馬さんがまだ作ったことのない商品ってある？
    SELECT 製品名 FROM 製品 WHERE sku NOT IN (SELECT sku FROM 製造 WHERE 作り手 = '有馬');
    椿バームの計画達成率、％で小数1桁に丸めて
    SELECT ROUND(100.0 * SUM(完成個) / SUM(計画個), 1) FROM 製造 WHERE 製品名 = '椿バーム';
    割引券を使った注文は全体の何％ですか
    SELECT 100.0 * SUM(CASE WHEN クーポン_円 > 0 THEN 1 ELSE 0 END) / COUNT(*) FROM 通販;
- tables:
    設置先:
      設置先ID: id L01
      設置場所: each 市民病院|中央図書館|第二工業団地|海浜公園|北高校|バス待合所
      屋内外: 屋内|屋外
      場所代/月: 2000..20000
      歩合(%): 5..25
    自販機:
      機番: id V-01
      設置先ID: ref 設置先
      機種: 缶ペット|紙コップ|アイス
      設置日: date
      購入価格: 300000..900000
      電子決済: 対応|非対応
    巡回:
      巡回No: id J-0001
      機番: ref 自販機
      巡回日: date
      補充本数: 20..300
      廃棄本数: 0..15
      カウンタ売上: 5000..60000
      回収現金: 4500..59000
      巡回者: 塩田|成瀬|赤井
    故障:
      故障No: id F-001
      機番: ref 自販機
      発生日: date
      復旧日: date
      症状: 釣銭詰まり|冷えない|商品詰まり|電源
      修理費: 0..50000
  questions: |
    現金しか使えない機械は何台残ってる？
    SELECT COUNT(*) FROM 自販機 WHERE 電子決済 = '非対応';
    2026年10月の売上に対して置き場所に払うマージン、場所ごとに。固定分は別で
    SELECT 設置場所, SUM(カウンタ売上 * 歩合_pct / 100.0) FROM 巡回 WHERE 巡回日 = '2026-10' GROUP BY 1;
    固定の地代は1年でいくらになる
    SELECT SUM(場所代_月) * 12 FROM 設置先;
    止まってた日数が通算で最も長い機械
    SELECT 機番, SUM(DATEDIFF(復旧日, 発生日)) FROM 故障 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    electricity cost of the ice cream machines
    SELECT SUM([electricity cost]) FROM 自販機 WHERE 機種 = 'アイス';
    メーターと集めたお金のズレを担当者別に合計して
    SELECT 巡回者, SUM(カウンタ売上 - 回収現金) FROM 巡回 GROUP BY 1;
    売上の累計が本体の値段を超えた機械はどれ？
    SELECT 機番 FROM 巡回 GROUP BY 1 HAVING SUM(カウンタ売上) > 購入価格;
    外に置いてる場所は何か所ありますか
    SELECT COUNT(*) FROM 設置先 WHERE 屋内外 = '屋外';
    一度も壊れてない機械の番号ちょうだい
    SELECT 機番 FROM 自販機 WHERE 機番 NOT IN (SELECT 機番 FROM 故障);
    詰まり系のトラブルで今年いくら飛んだ？
    SELECT SUM(修理費) FROM 故障 WHERE 症状 IN ('釣銭詰まり', '商品詰まり') AND 発生日 = '2026';
    北高校でよく売れてる飲み物の銘柄は？
    SELECT [銘柄], SUM(カウンタ売上) FROM 巡回 WHERE 設置場所 = '北高校' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    入れた本数に対して捨てた割合、タイプ別に％で
    SELECT 機種, 100.0 * SUM(廃棄本数) / SUM(補充本数) FROM 巡回 GROUP BY 1;
    How much did we pay for the machines at the hospital?
    SELECT SUM(購入価格) FROM 自販機 WHERE 設置場所 = '市民病院';
    3台以上置かせてもらってる所
    SELECT 設置場所 FROM 自販機 GROUP BY 1 HAVING COUNT(*) >= 3;
    公園は1台あたりいくら売ってる？全期間で
    SELECT SUM(カウンタ売上) / COUNT(DISTINCT 機番) FROM 巡回 WHERE 設置場所 = '海浜公園';
    据え付けから90日以内に起きた不具合を一覧に
    SELECT * FROM 故障 WHERE DATEDIFF(発生日, 設置日) <= 90;
    地代が月1万5千円以上か、歩合が2割以上の場所を挙げて
    SELECT 設置場所 FROM 設置先 WHERE 場所代_月 >= 15000 OR 歩合_pct >= 20;
    おすすめのランチ教えて
    NONE
- tables:
    山林:
      山林番号: id Y1
      山の名: each 鷹ノ巣山|奥谷|笹尾根|水無沢|天狗平|栃窪
      所有者: 町有|組合|個人
      面積(ha): 3..80
      伐採上限(m3): 200..1500
    原木入荷:
      椪番号: id G-001
      山林番号: ref 山林
      入荷日: date
      樹種: 杉|桧|唐松
      原木材積(m3): 30..90
      立米買値: 9000..24000
      運搬費: 15000..70000
    挽き立て:
      製材No: id S-001
      椪番号: ref 原木入荷
      製材日: date
      投入(m3): 10..25
      製品(m3): 4..10
      稼働(分): 200..460
      停止(分): 0..90
    材木販売:
      売上番号: id U-001
      販売日: date
      工務店: 匠和建築|木の葉ホーム|棟方工務店|...
      部材: 柱|梁|土台|羽目板
      売上額: 100000..900000
      回収額: 0..100000
  questions: |
    丸太がどれだけ製品になってるか、木の種類別に％で
    SELECT 樹種, 100.0 * SUM(製品_m3) / SUM(投入_m3) FROM 挽き立て GROUP BY 1;
    奥谷の丸太にかかったお金、運び賃込みで
    SELECT SUM(原木材積_m3 * 立米買値 + 運搬費) FROM 原木入荷 WHERE 山の名 = '奥谷';
    + 桧だけだといくら
    SELECT SUM(原木材積_m3 * 立米買値 + 運搬費) FROM 原木入荷 WHERE 山の名 = '奥谷' AND 樹種 = '桧';
    Which builder owes us the most?
    SELECT 工務店, SUM(売上額 - 回収額) FROM 材木販売 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    町の山は全部で何ヘクタール？
    SELECT SUM(面積_ha) FROM 山林 WHERE 所有者 = '町有';
    枠を超えて木を出しちゃってる山はありますか
    SELECT 山の名 FROM 原木入荷 GROUP BY 1 HAVING SUM(原木材積_m3) > 伐採上限_m3;
    羽目板の利益はどのくらい出てる
    SELECT SUM([利益]) FROM 材木販売 WHERE 部材 = '羽目板';
    2026年のラインの稼働率を月ごとに
    SELECT strftime('%Y-%m', 製材日), 100.0 * SUM(稼働_分) / SUM(稼働_分 + 停止_分) FROM 挽き立て WHERE 製材日 = '2026' GROUP BY 1;
    届いたまま全然挽いてない椪はいくつ
    SELECT COUNT(*) FROM 原木入荷 WHERE 椪番号 NOT IN (SELECT 椪番号 FROM 挽き立て);
    柱と梁で売上はどれだけ違う？柱から引いて
    SELECT SUM(CASE WHEN 部材 = '柱' THEN 売上額 END) - SUM(CASE WHEN 部材 = '梁' THEN 売上額 END) FROM 材木販売;
    天狗平は誰の持ち山？
    SELECT 所有者 FROM 山林 WHERE 山の名 = '天狗平';
    杉を挽いて端材やおが粉になった量は何立米
    SELECT SUM(投入_m3 - 製品_m3) FROM 挽き立て WHERE 樹種 = '杉';
    average log diameter from 笹尾根
    SELECT AVG([log diameter]) FROM 原木入荷 WHERE 山の名 = '笹尾根';
    機械が一日合計で1時間より長く止まった日
    SELECT 製材日 FROM 挽き立て GROUP BY 1 HAVING SUM(停止_分) > 60;
    平均より広い山を教えてください
    SELECT 山の名 FROM 山林 WHERE 面積_ha > (SELECT AVG(面積_ha) FROM 山林);
    去年は買ってくれたのに今年は取引がない大工さん
    SELECT 工務店 FROM 材木販売 WHERE 販売日 = '2025' EXCEPT SELECT 工務店 FROM 材木販売 WHERE 販売日 = '2026';
    唐松の運び賃、1立米にすると何円？
    SELECT SUM(運搬費) / SUM(原木材積_m3) FROM 原木入荷 WHERE 樹種 = '唐松';
- tables:
    仕入先:
      Sup_CD: id S01
      仕入先名: each ノルドヘム|カーサルナ|ロータス工芸|アトラス商会|ベルボア|サイゴン籐器
      国: 北欧|モロッコ|ベトナム|ポルトガル
      年間買付枠(円): 1000000..6000000
      独占契約: あり|なし
    輸入便:
      INV番号: id IV-001
      Sup_CD: ref 仕入先
      船積日: date
      到着予定日: date
      到着日: date
      外貨額: 1000..15000
      為替レート: 140..170
      関税(円): 5000..150000
      運送費(円): 30000..250000
      輸送: 船|航空
      通関: 許可|審査中|未申告
    クレーム:
      件番: id CL-01
      INV番号: ref 輸入便
      連絡日: date
      理由: 欠け|色違い|数不足|カビ
      求償額: 20000..120000
      返金済: 0..20000
    店舗:
      店名: each 本店|港店|丘の上店|駅ビル店|古町店|空港店
      売場坪: 8..45
      月賃料: 120000..700000
      スタッフ数: 2..9
      月商: 900000..6000000
  questions: |
    坪効率トップのお店は？
    SELECT 店名, 月商 / 売場坪 FROM 店舗 ORDER BY 2 DESC LIMIT 1;
    税金も送料も入れた円での仕入れ総額を国別にお願い
    SELECT 国, SUM(外貨額 * 為替レート + 関税_円 + 運送費_円) FROM 輸入便 GROUP BY 1;
    税関をまだ通ってない荷物を見たい
    SELECT * FROM 輸入便 WHERE 通関 != '許可';
    ロータス工芸から返してもらえてないお金はいくら
    SELECT SUM(求償額 - 返金済) FROM クレーム WHERE 仕入先名 = 'ロータス工芸';
    total headcount across our shops
    SELECT SUM(スタッフ数) FROM 店舗;
    港店の来店客数ってどれくらい？
    SELECT [来店客数] FROM 店舗 WHERE 店名 = '港店';
    2026年積みの商品代だけで、円にすると年間の枠をはみ出す取引先
    SELECT 仕入先名 FROM 輸入便 WHERE 船積日 = '2026' GROUP BY 1 HAVING SUM(外貨額 * 為替レート) > 年間買付枠_円;
    遅れて着いた船便は、平均で何日遅れでしたか
    SELECT AVG(DATEDIFF(到着日, 到着予定日)) FROM 輸入便 WHERE 輸送 = '船' AND 到着日 > 到着予定日;
    うちだけが扱えるメーカーは何社
    SELECT COUNT(*) FROM 仕入先 WHERE 独占契約 = 'あり';
    家賃が売上の15%を上回ってる店
    SELECT 店名 FROM 店舗 WHERE 月賃料 > 月商 * 0.15;
    モロッコものの不具合、どんな内容が何件ずつ？
    SELECT 理由, COUNT(*) FROM クレーム WHERE 国 = 'モロッコ' GROUP BY 1;
    Any suppliers we've never had to complain to?
    SELECT 仕入先名 FROM 仕入先 WHERE Sup_CD NOT IN (SELECT Sup_CD FROM クレーム);
    飛行機で運んだ分にかけた保険料の合計
    SELECT SUM([保険料]) FROM 輸入便 WHERE 輸送 = '航空';
    いちばん円安のときに買った便の番号とレート
    SELECT INV番号, 為替レート FROM 輸入便 ORDER BY 為替レート DESC LIMIT 1;
    ベトナム向けに取ってある買付の予算は合わせていくらですか
    SELECT SUM(年間買付枠_円) FROM 仕入先 WHERE 国 = 'ベトナム';
    カビが出た便は何便あった？重複なしで
    SELECT COUNT(DISTINCT INV番号) FROM クレーム WHERE 理由 = 'カビ';
    今月届くはずの荷物はどこからの？
    SELECT DISTINCT 仕入先名 FROM 輸入便 WHERE 到着予定日 = '2026-12';
