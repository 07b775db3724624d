# Model-written and model-labelled, on invented data.
- tables:
    来店記録:
      伝票No: id V-0001
      来店日: date
      顧客ID: ref 顧客
      メニューCD: ref メニュー
      担当: 白石|桐谷|日高|真鍋
      指名: あり|なし
      割引率(%): 0..30
      店販額: 0..8000
    顧客:
      顧客ID: id K001
      お名前: each 森下彩|川端由美|野口健|大西里奈|...
      性別: 女性|男性
    メニュー:
      メニューCD: id M01
      メニュー名: each カット|カラー|パーマ|縮毛矯正|ヘッドスパ
      料金(円): 3000..16000
      所要時間(分): 30..180
  questions: |
    値引き後の施術代、スタイリストごとに合計して。物販は入れないで
    SELECT 担当, SUM(料金_円 * (1 - 割引率_pct / 100.0)) FROM 来店記録 GROUP BY 1;
    縮毛矯正って何分かかるんだっけ
    SELECT 所要時間_分 FROM メニュー WHERE メニュー名 = '縮毛矯正';
    2026年に5回以上来てくれた常連さんは何人いる？
    SELECT COUNT(*) FROM (SELECT お名前 FROM 来店記録 WHERE 来店日 = '2026' GROUP BY 1 HAVING COUNT(*) >= 5);
    カラーの薬剤費は全部でいくらかかってる？
    SELECT SUM([薬剤費]) FROM 来店記録 WHERE メニュー名 = 'カラー';
    What percentage of 桐谷's appointments were by request?
    SELECT 100.0 * SUM(CASE WHEN 指名 = 'あり' THEN 1 ELSE 0 END) / COUNT(*) FROM 来店記録 WHERE 担当 = '桐谷';
    2026年6月以降一度も顔を見せてない人を出して。名前だけでいいです
    SELECT お名前 FROM 顧客 WHERE 顧客ID NOT IN (SELECT 顧客ID FROM 来店記録 WHERE 来店日 >= '2026-06');
    メンズに一番出てるメニューは？
    SELECT メニュー名, COUNT(*) FROM 来店記録 WHERE 性別 = '男性' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    1回の会計で物販を5000円以上買った方、どなた？
    SELECT DISTINCT お名前 FROM 来店記録 WHERE 店販額 >= 5000;
    川端由美さんが最後にパーマかけたのいつ
    SELECT MAX(来店日) FROM 来店記録 WHERE お名前 = '川端由美' AND メニュー名 = 'パーマ';
    年代別の来店数が知りたいです
    SELECT [年代], COUNT(*) FROM 来店記録 GROUP BY 1;
    hours of treatment each stylist did in October 2026
    SELECT 担当, SUM(所要時間_分) / 60 FROM 来店記録 WHERE 来店日 = '2026-10' GROUP BY 1;
    日高の伝票のうち、指名が入ったか2割以上値引きしたものを一覧で
    SELECT * FROM 来店記録 WHERE 担当 = '日高' AND (指名 = 'あり' OR 割引率_pct >= 20);
    土日の来店は延べ何件でした？
    SELECT COUNT(*) FROM 来店記録 WHERE strftime('%w', 来店日) IN ('0', '6');
- tables:
    クリーニング受付:
      タグ番号: id T-1001
      預り日: date
      仕上予定日: date
      引渡日: date
      お客様: 芦田|宇野|小柳|瀬戸|...
      品目: ワイシャツ|スーツ|コート|布団|着物
      点数: 1..10
      単価: 250..9000
      しみ抜き代: 0..2000
      状態: 洗浄中|仕上済|引渡済
      取扱店: 駅前店|本町店|桜台店
  questions: |
    まだお客さんに返してない品物、全部で何点ある？
    SELECT SUM(点数) FROM クリーニング受付 WHERE 状態 IN ('洗浄中', '仕上済');
    カシミヤ素材のコートは何点預かった？
    SELECT SUM(点数) FROM クリーニング受付 WHERE 品目 = 'コート' AND [素材] = 'カシミヤ';
    しみ抜きの分も込みで、店ごとの売上を教えてください
    SELECT 取扱店, SUM(金額 + しみ抜き代) FROM クリーニング受付 GROUP BY 1;
    + 2026年4月だけにすると？
    SELECT 取扱店, SUM(金額 + しみ抜き代) FROM クリーニング受付 WHERE 預り日 = '2026-04' GROUP BY 1;
    仕上がり予定から30日より後になって引き取られた受付を見たい
    SELECT * FROM クリーニング受付 WHERE DATEDIFF(引渡日, 仕上予定日) > 30;
    How many different customers have brought in a futon or a kimono?
    SELECT COUNT(DISTINCT お客様) FROM クリーニング受付 WHERE 品目 IN ('布団', '着物');
    Yシャツを累計50枚以上出してる人
    SELECT お客様 FROM クリーニング受付 WHERE 品目 = 'ワイシャツ' GROUP BY 1 HAVING SUM(点数) >= 50;
    駅前と本町で、預かった点数はどれだけ違う？駅前から引いて
    SELECT SUM(CASE WHEN 取扱店 = '駅前店' THEN 点数 END) - SUM(CASE WHEN 取扱店 = '本町店' THEN 点数 END) FROM クリーニング受付;
    2026年で持ち込み件数がいちばん少なかった月はいつでしょう
    SELECT strftime('%Y-%m', 預り日), COUNT(*) FROM クリーニング受付 WHERE 預り日 = '2026' GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    total compensation paid for damaged suits
    SELECT SUM([compensation]) FROM クリーニング受付 WHERE 品目 = 'スーツ';
    T-1042はいつ仕上がる予定？
    SELECT 仕上予定日 FROM クリーニング受付 WHERE タグ番号 = 'T-1042';
    受け取ってから渡すまで平均何日か、品目別に
    SELECT 品目, AVG(DATEDIFF(引渡日, 預り日)) FROM クリーニング受付 GROUP BY 1;
    桜台でシミ取りが付いた受付は何％くらい？
    SELECT 100.0 * SUM(CASE WHEN しみ抜き代 > 0 THEN 1 ELSE 0 END) / COUNT(*) FROM クリーニング受付 WHERE 取扱店 = '桜台店';
- tables:
    レッスン実績:
      記録番号: id L0001
      実施日: date
      生徒番号: ref 生徒
      講師番号: ref 講師
      レッスン分数: 30..90
      出欠: 出席|事前欠席|無断欠席|振替
    生徒:
      生徒番号: id S001
      生徒氏名: each 相沢ひな|久保蓮|寺田美羽|成瀬湊|市川咲良|宮下陽|堀江和子|内海悠|筒井澪|長谷部実|...
      楽器: ピアノ|バイオリン|フルート|ドラム
      年齢: 4..75
      月謝: 6000..18000
      入会日: date
    講師:
      講師番号: id T01
      講師名: each 柏木|鳴海|水谷|若林|...
      時給: 1800..4000
  questions: |
    連絡なしで休んだのが3回以上の子は誰？
    SELECT 生徒氏名 FROM レッスン実績 WHERE 出欠 = '無断欠席' GROUP BY 1 HAVING COUNT(*) >= 3;
    2026年11月の先生ごとの給料を時間給で計算して。出席のレッスンだけで
    SELECT 講師名, SUM(時給 * レッスン分数 / 60) FROM レッスン実績 WHERE 実施日 = '2026-11' AND 出欠 = '出席' GROUP BY 1;
    Which instrument brings in the most in monthly fees?
    SELECT 楽器, SUM(月謝) FROM 生徒 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    今年入った生徒さんは何名ですか
    SELECT COUNT(*) FROM 生徒 WHERE 入会日 = '2026';
    2026年に退会したピアノの生徒を教えて
    SELECT 生徒氏名 FROM 生徒 WHERE 楽器 = 'ピアノ' AND [退会日] = '2026';
    鳴海先生が見たことのある生徒は実人数で何人？
    SELECT COUNT(DISTINCT 生徒番号) FROM レッスン実績 WHERE 講師名 = '鳴海';
    時給が平均より高い先生は？
    SELECT 講師名 FROM 講師 WHERE 時給 > (SELECT AVG(時給) FROM 講師);
    6歳から12歳でバイオリンかフルートを習ってる子の名前
    SELECT 生徒氏名 FROM 生徒 WHERE 年齢 BETWEEN 6 AND 12 AND 楽器 IN ('バイオリン', 'フルート');
    楽器ごとに、お休みの率を％で。事前連絡ありも無断も両方入れて
    SELECT 楽器, 100.0 * SUM(CASE WHEN 出欠 IN ('事前欠席', '無断欠席') THEN 1 ELSE 0 END) / COUNT(*) FROM レッスン実績 GROUP BY 1;
    who joined us earliest, and when?
    SELECT 生徒氏名, 入会日 FROM 生徒 ORDER BY 入会日 ASC LIMIT 1;
    柏木先生の指導歴は何年？
    SELECT [指導歴] FROM 講師 WHERE 講師名 = '柏木';
    担当したレッスンが2番目に多い講師を知りたい
    SELECT 講師名, COUNT(*) FROM レッスン実績 GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    ドラムのレッスン時間、月ごとに何時間か出してもらえる？出欠は問わず
    SELECT strftime('%Y-%m', 実施日), SUM(レッスン分数) / 60 FROM レッスン実績 WHERE 楽器 = 'ドラム' GROUP BY 1;
- tables:
    ツアー申込:
      申込番号: id A-001
      申込日: date
      出発日: date
      代表者: 井口誠|梅田恵|笠原進|辻本愛|...
      コース番号: ref ツアー
      参加人数: 1..8
      入金済額: 0..150000
      申込経路: Web|電話|店頭
      予約状況: 仮予約|確定|取消
    ツアー:
      コース番号: id C01
      ツアー名: each 紅葉めぐり|いちご狩り|雪見温泉|離島クルーズ|...
      方面: 東北|信州|北陸|瀬戸内
      旅行代金(1名): 8000..60000
      原価(1名): 5000..45000
  questions: |
    もうけの大きいツアー上位3つ。キャンセルは抜きで
    SELECT ツアー名, SUM((旅行代金_1名 - 原価_1名) * 参加人数) FROM ツアー申込 WHERE 予約状況 != '取消' GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    確定した予約で、まだもらえてない残金は合計いくら？
    SELECT SUM(旅行代金_1名 * 参加人数 - 入金済額) FROM ツアー申込 WHERE 予約状況 = '確定';
    添乗員ごとの案内人数をお願いします
    SELECT [添乗員], SUM(参加人数) FROM ツアー申込 GROUP BY 1;
    On average, how many days ahead of departure do online customers book?
    SELECT AVG(DATEDIFF(出発日, 申込日)) FROM ツアー申込 WHERE 申込経路 = 'Web';
    2026年10月に出発する分は何名？状況は問いません
    SELECT SUM(参加人数) FROM ツアー申込 WHERE 出発日 = '2026-10';
    + 方面別に分けて
    SELECT 方面, SUM(参加人数) FROM ツアー申込 WHERE 出発日 = '2026-10' GROUP BY 1;
    ひとり2万円以下で行けるコースある？
    SELECT ツアー名 FROM ツアー WHERE 旅行代金_1名 <= 20000;
    紅葉めぐりの原価、確定の人数分で総額いくらになる
    SELECT SUM(金額) FROM ツアー申込 WHERE ツアー名 = '紅葉めぐり' AND 予約状況 = '確定';
    電話からは1件も申し込みがないツアーはどれ
    SELECT ツアー名 FROM ツアー WHERE コース番号 NOT IN (SELECT コース番号 FROM ツアー申込 WHERE 申込経路 = '電話');
    離島クルーズの最少催行人数は？
    SELECT [最少催行人数] FROM ツアー WHERE ツアー名 = '離島クルーズ';
    cancellation rate by booking channel, in percent
    SELECT 申込経路, 100.0 * SUM(CASE WHEN 予約状況 = '取消' THEN 1 ELSE 0 END) / COUNT(*) FROM ツアー申込 GROUP BY 1;
    仮押さえのままか、1円も入金がない申込を全部見せて
    SELECT * FROM ツアー申込 WHERE 予約状況 = '仮予約' OR 入金済額 = 0;
    申込人数がのべ100人を超えた方面は？
    SELECT 方面 FROM ツアー申込 GROUP BY 1 HAVING SUM(参加人数) > 100;
    来月の見込みを予測してほしい
    NONE
- tables:
    修理台帳:
      受付No: id R-001
      受付日: date
      完了日: date
      依頼者: 北見|沢村|戸田|浜野|...
      機器区分: スマホ|タブレット|ノートPC|ゲーム機
      故障内容: 画面割れ|電池劣化|水没|起動不良
      見積額: 3000..50000
      部品代: 0..30000
      技術料: 2000..15000
      保証内: はい|いいえ
      進捗: 診断中|部品待ち|作業中|完了
  questions: |
    メーカー別だと画面割れはどこが多い？
    SELECT [メーカー], COUNT(*) FROM 修理台帳 WHERE 故障内容 = '画面割れ' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    パーツ代と工賃を足したら見積もりをオーバーしてる案件は何件？
    SELECT COUNT(*) FROM 修理台帳 WHERE 部品代 + 技術料 > 見積額;
    まだ直ってないスマホの一覧ください
    SELECT * FROM 修理台帳 WHERE 機器区分 = 'スマホ' AND 進捗 != '完了';
    直すのに日数がかかってる症状はどれ？平均でいちばん長いもの
    SELECT 故障内容, AVG(DATEDIFF(完了日, 受付日)) FROM 修理台帳 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    labour charges on out-of-warranty jobs, by device type
    SELECT 機器区分, SUM(技術料) FROM 修理台帳 WHERE 保証内 = 'いいえ' GROUP BY 1;
    最高額の見積もりを出したのは誰の修理で、いくら？
    SELECT 依頼者, 見積額 FROM 修理台帳 ORDER BY 見積額 DESC LIMIT 1;
    パーツ代が30万を超えた月を挙げて。受付ベースで
    SELECT strftime('%Y-%m', 受付日) FROM 修理台帳 GROUP BY 1 HAVING SUM(部品代) > 300000;
    パーツの入荷待ちは今いくつ
    SELECT COUNT(*) FROM 修理台帳 WHERE 進捗 = '部品待ち';
    Who has brought in at least two different kinds of device?
    SELECT 依頼者 FROM 修理台帳 GROUP BY 1 HAVING COUNT(DISTINCT 機器区分) >= 2;
    水濡れの持ち込み、2026年は2025年より何件増えた？
    SELECT SUM(CASE WHEN 受付日 = '2026' THEN 1 ELSE 0 END) - SUM(CASE WHEN 受付日 = '2025' THEN 1 ELSE 0 END) FROM 修理台帳 WHERE 故障内容 = '水没';
    ノートPCの修理で代替機を貸したのは何件ありますか
    SELECT COUNT(*) FROM 修理台帳 WHERE 機器区分 = 'ノートPC' AND [代替機] = 'はい';
    バッテリー関係の見積もりって平均いくら？円未満は四捨五入で
    SELECT ROUND(AVG(見積額), 0) FROM 修理台帳 WHERE 故障内容 = '電池劣化';
    工賃全体に占める機器ごとの構成比を％で
    SELECT 機器区分, 100.0 * SUM(技術料) / SUM(SUM(技術料)) OVER () FROM 修理台帳 GROUP BY 1;
- tables:
    訪問実績:
      実績ID: id H0001
      訪問日: date
      利用者ID: ref 利用者
      ヘルパーID: ref ヘルパー
      サービス種別: 身体介護|生活援助|通院介助
      予定_分: 20..120
      実績_分: 15..150
      利用料: 2000..9000
    利用者:
      利用者ID: id U01
      利用者名: each 石黒トメ|岡部茂|菊池ハル|田島勇|...
      要介護度: 1..5
      独居: はい|いいえ
      月限度額: 50000..300000
    ヘルパー:
      ヘルパーID: id P01
      ヘルパー名: each 飯塚|熊谷|篠原|沼田|...
      雇用形態: 常勤|パート|登録
  questions: |
    2026年10月に上限を超えて使っちゃった利用者さんは？
    SELECT 利用者名 FROM 訪問実績 WHERE 訪問日 = '2026-10' GROUP BY 1 HAVING SUM(利用料) > 月限度額;
    一人暮らしで要介護3以上の方は何人いらっしゃいますか
    SELECT COUNT(*) FROM 利用者 WHERE 独居 = 'はい' AND 要介護度 >= 3;
    予定より15分以上長引いた訪問の回数、ヘルパー別で
    SELECT ヘルパー名, COUNT(*) FROM 訪問実績 WHERE 実績_分 - 予定_分 >= 15 GROUP BY 1;
    + パートさんだけに絞って
    SELECT ヘルパー名, COUNT(*) FROM 訪問実績 WHERE 実績_分 - 予定_分 >= 15 AND 雇用形態 = 'パート' GROUP BY 1;
    What was 熊谷's total travel time in November 2026?
    SELECT SUM([travel time]) FROM 訪問実績 WHERE ヘルパー名 = '熊谷' AND 訪問日 = '2026-11';
    菊池ハルさんのお宅に入ったことがあるのは誰と誰？
    SELECT DISTINCT ヘルパー名 FROM 訪問実績 WHERE 利用者名 = '菊池ハル';
    実働が通算100時間に届いてないスタッフ
    SELECT ヘルパー名 FROM 訪問実績 GROUP BY 1 HAVING SUM(実績_分) / 60 < 100;
    病院の付き添いを一度も使っていない人を教えてください
    SELECT 利用者名 FROM 利用者 WHERE 利用者ID NOT IN (SELECT 利用者ID FROM 訪問実績 WHERE サービス種別 = '通院介助');
    2026年9月、おひとりあたりの利用料は平均いくらだった？
    SELECT SUM(利用料) / COUNT(DISTINCT 利用者ID) FROM 訪問実績 WHERE 訪問日 = '2026-09';
    岡部茂さんのケアマネって誰だっけ
    SELECT [ケアマネ] FROM 利用者 WHERE 利用者名 = '岡部茂';
    how many helpers aren't full-time?
    SELECT COUNT(*) FROM ヘルパー WHERE 雇用形態 != '常勤';
    実際にかかった時間のうち、身体介護は何パーセント？
    SELECT 100.0 * SUM(CASE WHEN サービス種別 = '身体介護' THEN 実績_分 END) / SUM(実績_分) FROM 訪問実績;
    日曜の訪問をサービスごとに数えて
    SELECT サービス種別, COUNT(*) FROM 訪問実績 WHERE strftime('%w', 訪問日) = '0' GROUP BY 1;
    + どうしてそうなったんだと思う？
    NONE
- tables:
    着物貸出:
      貸出番号: id K-001
      貸出日: date
      返却期限: date
      返却日: date?
      客名: 綾部|片桐|志村|富永|...
      衣装番号: ref 衣装
      用途: 成人式|卒業式|七五三|観光
      着付料: 0..8000
      汚損: 有|無
    衣装:
      衣装番号: id I01
      衣装名: each 紅梅|藤波|青海|花筏|朝霧|若竹|夕凪|白菊|茜雲|山吹|...
      種類: 振袖|袴|訪問着|浴衣
      レンタル料: 3000..90000
      購入価格: 20000..400000
  questions: |
    レンタル代の累計が買った値段を上回った、元が取れた衣装は？
    SELECT 衣装名 FROM 着物貸出 GROUP BY 1 HAVING SUM(レンタル料) > 購入価格;
    Which customers returned their outfit late?
    SELECT DISTINCT 客名 FROM 着物貸出 WHERE 返却日 > 返却期限;
    2026年1月の成人式の売上、着付け代も合わせていくら
    SELECT SUM(レンタル料 + 着付料) FROM 着物貸出 WHERE 用途 = '成人式' AND 貸出日 = '2026-01';
    Lサイズの袴は何着ある？
    SELECT COUNT(*) FROM 衣装 WHERE 種類 = '袴' AND [サイズ] = 'L';
    今年まだ出番のない振袖ってある？
    SELECT 衣装名 FROM 衣装 WHERE 種類 = '振袖' AND 衣装番号 NOT IN (SELECT 衣装番号 FROM 着物貸出 WHERE 貸出日 = '2026');
    汚れて戻ってくる割合がいちばん高い用途は何？％も
    SELECT 用途, 100.0 * SUM(CASE WHEN 汚損 = '有' THEN 1 ELSE 0 END) / COUNT(*) FROM 着物貸出 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    安く借りられる順に5着、名前と料金を
    SELECT 衣装名, レンタル料 FROM 衣装 ORDER BY レンタル料 ASC LIMIT 5;
    返却日が空欄の貸出を出して
    SELECT * FROM 着物貸出 WHERE 返却日 IS NULL;
    浴衣以外で、ひと月あたり平均何件貸してますか
    SELECT COUNT(*) / COUNT(DISTINCT strftime('%Y-%m', 貸出日)) FROM 着物貸出 WHERE 種類 != '浴衣';
    汚損のあった貸出のクリーニング代を合計してほしい
    SELECT SUM([クリーニング代]) FROM 着物貸出 WHERE 汚損 = '有';
    花筏のデビューはいつ？初めて貸した日ね
    SELECT MIN(貸出日) FROM 着物貸出 WHERE 衣装名 = '花筏';
    what did we spend buying the collection, per type of garment
    SELECT 種類, SUM(購入価格) FROM 衣装 GROUP BY 1;
    卒業式にも成人式にも使ってくれたお客さま、いますか
    SELECT 客名 FROM 着物貸出 WHERE 用途 = '卒業式' INTERSECT SELECT 客名 FROM 着物貸出 WHERE 用途 = '成人式';
- tables:
    キャンプ予約:
      予約ID: id CP001
      IN日: date
      OUT日: date
      予約者: 秋吉|江藤|黒沢|須藤|...
      区画ID: ref 区画
      泊数: 1..5
      大人: 1..6
      子供: 0..4
      ペット同伴: あり|なし
      ステータス: 予約中|利用済|キャンセル|無断不泊
    区画:
      区画ID: id Z01
      区画名: each せせらぎ|こもれび|星見台|どんぐり|...
      1泊料金: 2500..9000
      電源: あり|なし
      広さ(㎡): 40..160
  questions: |
    2026年8月チェックインで実際に泊まった人は、大人と子ども合わせて何人？
    SELECT SUM(大人 + 子供) FROM キャンプ予約 WHERE IN日 = '2026-08' AND ステータス = '利用済';
    コンセントが使えて100平米以上のサイトはどこ
    SELECT 区画名 FROM 区画 WHERE 電源 = 'あり' AND 広さ_m2 >= 100;
    連絡なしで来なかった予約でいくら取りっぱぐれた？
    SELECT SUM(金額) FROM キャンプ予約 WHERE ステータス = '無断不泊';
    薪は2026年に何束売れましたか
    SELECT SUM([薪の束数]) FROM キャンプ予約 WHERE IN日 = '2026';
    Top 3 pitches by revenue, completed stays only
    SELECT 区画名, SUM(金額) FROM キャンプ予約 WHERE ステータス = '利用済' GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    + 逆に下から3つは？
    SELECT 区画名, SUM(金額) FROM キャンプ予約 WHERE ステータス = '利用済' GROUP BY 1 ORDER BY 2 ASC LIMIT 3;
    3連泊以上の予約を入れたことがある人
    SELECT DISTINCT 予約者 FROM キャンプ予約 WHERE 泊数 >= 3;
    全部合わせて10泊以上になる予約者は何名？キャンセルも込みで
    SELECT COUNT(*) FROM (SELECT 予約者 FROM キャンプ予約 GROUP BY 1 HAVING SUM(泊数) >= 10);
    星見台の予約で、子連れかペット連れのものは何組？
    SELECT COUNT(*) FROM キャンプ予約 WHERE 区画名 = '星見台' AND (子供 > 0 OR ペット同伴 = 'あり');
    面積あたりの1泊の値段が一番お得な区画は？
    SELECT 区画名, _1泊料金 / 広さ_m2 FROM 区画 ORDER BY 2 ASC LIMIT 1;
    list the bookings checking out on 2026-05-06
    SELECT * FROM キャンプ予約 WHERE OUT日 = '2026-05-06';
    キャンセルの理由ごとに件数をまとめて
    SELECT [キャンセル理由], COUNT(*) FROM キャンプ予約 WHERE ステータス = 'キャンセル' GROUP BY 1;
    子どものほうが大人より多いグループの平均泊数
    SELECT AVG(泊数) FROM キャンプ予約 WHERE 子供 > 大人;
- tables:
    月謝請求:
      請求No: id B0001
      請求日: date
      支払期日: date
      塾生CD: ref 塾生
      費目: 授業料|教材費|夏期講習|模試代
      請求額: 2000..80000
      入金額: 0..80000
      納付方法: 口座振替|振込|現金
    塾生:
      塾生CD: id J001
      塾生名: each 安西陸|神田結衣|佐久間樹|西尾杏|早川颯|村井芽衣|吉岡律|谷口紬|島村奏|福永光希|...
      学年: 小6|中1|中2|中3|高1
      校舎: 緑町校|城北校|港校
      兄弟割: 対象|対象外
  questions: |
    滞納が5万円を超えてる子と、その額
    SELECT 塾生名, SUM(請求額 - 入金額) FROM 月謝請求 GROUP BY 1 HAVING SUM(請求額 - 入金額) > 50000;
    中学生は校舎ごとに何人いる？
    SELECT 校舎, COUNT(*) FROM 塾生 WHERE 学年 IN ('中1', '中2', '中3') GROUP BY 1;
    中3の模試の偏差値、平均は？
    SELECT AVG([偏差値]) FROM 塾生 WHERE 学年 = '中3';
    2026年11月が期限で、全額は入っていない請求をリストにしてください
    SELECT * FROM 月謝請求 WHERE 支払期日 = '2026-11' AND 入金額 < 請求額;
    Collection rate for each campus (paid over billed, %)
    SELECT 校舎, 100.0 * SUM(入金額) / SUM(請求額) FROM 月謝請求 GROUP BY 1;
    夏期講習の請求、2026年は前の年からいくら伸びた？
    SELECT SUM(CASE WHEN 請求日 = '2026' THEN 請求額 END) - SUM(CASE WHEN 請求日 = '2025' THEN 請求額 END) FROM 月謝請求 WHERE 費目 = '夏期講習';
    引き落とし以外で払ってる塾生の名前だけ
    SELECT DISTINCT 塾生名 FROM 月謝請求 WHERE 納付方法 != '口座振替';
    港校でテキスト代をまだ一度も請求してない子はいる？
    SELECT 塾生名 FROM 塾生 WHERE 校舎 = '港校' AND 塾生CD NOT IN (SELECT 塾生CD FROM 月謝請求 WHERE 費目 = '教材費');
    神田結衣さんはどこの教室の何年生？
    SELECT 校舎, 学年 FROM 塾生 WHERE 塾生名 = '神田結衣';
    how much have we received from sibling-discount students?
    SELECT SUM(入金額) FROM 月謝請求 WHERE 兄弟割 = '対象';
    安西陸くんに最後に督促した日は？
    SELECT MAX([督促日]) FROM 月謝請求 WHERE 塾生名 = '安西陸';
    一人あたりの請求総額を学年で比べたい
    SELECT 学年, SUM(請求額) / COUNT(DISTINCT 塾生CD) FROM 月謝請求 GROUP BY 1;
    2026年4〜9月に請求した分で、いちばん金額が大きい費目
    SELECT 費目, SUM(請求額) FROM 月謝請求 WHERE 請求日 BETWEEN '2026-04' AND '2026-09' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    + この結果をもとに上司へのメールを書いて
    NONE
- tables:
    撮影記録:
      撮影番号: id PH001
      撮影日: date
      納品日: date
      ご家族名: 浅井家|小出家|高瀬家|保坂家|...
      撮影種別: お宮参り|七五三|入学|マタニティ|還暦
      カメラマン: 有村|倉田|名取
      撮影カット数: 30..300
      購入カット数: 1..40
      カット単価: 800..3000
      基本料: 3000..15000
      掲載許可: 可|不可
  questions: |
    When was the 高瀬家 family's most recent shoot?
    SELECT MAX(撮影日) FROM 撮影記録 WHERE ご家族名 = '高瀬家';
    基本料と写真代を合わせた売上、撮影の種類ごとに多い順で
    SELECT 撮影種別, SUM(基本料 + 購入カット数 * カット単価) FROM 撮影記録 GROUP BY 1 ORDER BY 2 DESC;
    撮った枚数のうち何％買ってもらえてるか、カメラマン別に見たい
    SELECT カメラマン, 100.0 * SUM(購入カット数) / SUM(撮影カット数) FROM 撮影記録 GROUP BY 1;
    名取さんのレタッチ時間は平均どれくらい？
    SELECT AVG([レタッチ時間]) FROM 撮影記録 WHERE カメラマン = '名取';
    お渡しまで3週間を超えた撮影は何件ありましたか
    SELECT COUNT(*) FROM 撮影記録 WHERE DATEDIFF(納品日, 撮影日) > 21;
    + 七五三に限ると？
    SELECT COUNT(*) FROM 撮影記録 WHERE DATEDIFF(納品日, 撮影日) > 21 AND 撮影種別 = '七五三';
    ホームページに載せてOKなお宮参りの記録を出して
    SELECT * FROM 撮影記録 WHERE 掲載許可 = '可' AND 撮影種別 = 'お宮参り';
    2回以上撮りに来てるリピーターは何家族？
    SELECT COUNT(*) FROM (SELECT ご家族名 FROM 撮影記録 GROUP BY 1 HAVING COUNT(*) >= 2);
    1回で最もたくさん写真を買ったご家族はどちら？
    SELECT ご家族名, 購入カット数 FROM 撮影記録 ORDER BY 購入カット数 DESC LIMIT 1;
    トータルの購入枚数だとどのお宅がトップ？
    SELECT ご家族名, SUM(購入カット数) FROM 撮影記録 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    which months had fewer than 10 shoots
    SELECT strftime('%Y-%m', 撮影日) FROM 撮影記録 GROUP BY 1 HAVING COUNT(*) < 10;
    シャッター数が平均を下回った撮影の番号は
    SELECT 撮影番号 FROM 撮影記録 WHERE 撮影カット数 < (SELECT AVG(撮影カット数) FROM 撮影記録);
    マタニティの件数を撮影場所ごとに
    SELECT [撮影場所], COUNT(*) FROM 撮影記録 WHERE 撮影種別 = 'マタニティ' GROUP BY 1;
- tables:
    施術履歴:
      施術ID: id E0001
      開始日時: datetime
      会員No: ref 会員
      セラピスト: 泉|香坂|立花|布施
      コース: もみほぐし|足つぼ|アロマ|骨盤調整
      施術分: 30..120
      コース料金: 3000..12000
      指名料: 0..1000
      歩合率(%): 35..60
      満足度: 1..5
    会員:
      会員No: id M001
      会員名: each 今泉香|奥村修|坂東舞|三浦徹|...
      ランク: 一般|シルバー|ゴールド
      誕生日: date
      DM希望: する|しない
  questions: |
    コース料金に歩合をかけた取り分、2026年10月分をスタッフ別に
    SELECT セラピスト, SUM(コース料金 * 歩合率_pct / 100.0) FROM 施術履歴 WHERE 開始日時 = '2026-10' GROUP BY 1;
    評判が平均4を切ってるコースはありますか
    SELECT コース FROM 施術履歴 GROUP BY 1 HAVING AVG(満足度) < 4;
    ゴールド会員のポイント残高、合計で
    SELECT SUM([ポイント残高]) FROM 会員 WHERE ランク = 'ゴールド';
    案内ハガキを送っていいシルバーとゴールドの人、名前をください
    SELECT 会員名 FROM 会員 WHERE DM希望 = 'する' AND ランク IN ('シルバー', 'ゴールド');
    Who are our five biggest spenders, nomination fees included?
    SELECT 会員名, SUM(コース料金 + 指名料) FROM 施術履歴 GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    1時間あたりのコース料金をコースごとに出すと？総額÷総時間で
    SELECT コース, SUM(コース料金) / (SUM(施術分) / 60) FROM 施術履歴 GROUP BY 1;
    立花さん、2026年11月は何日施術に入ってた？
    SELECT COUNT(DISTINCT strftime('%Y-%m-%d', 開始日時)) FROM 施術履歴 WHERE セラピスト = '立花' AND 開始日時 = '2026-11';
    アロマ未体験の会員って何人いるの
    SELECT COUNT(*) FROM 会員 WHERE 会員No NOT IN (SELECT 会員No FROM 施術履歴 WHERE コース = 'アロマ');
    星2以下がついた施術を確認したいです
    SELECT * FROM 施術履歴 WHERE 満足度 <= 2;
    which treatment room is used most for 足つぼ?
    SELECT [treatment room], COUNT(*) FROM 施術履歴 WHERE コース = '足つぼ' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    最年長の会員さんは？
    SELECT 会員名, 誕生日 FROM 会員 ORDER BY 誕生日 ASC LIMIT 1;
    最終来店が2026年より前で止まってるお客さん
    SELECT 会員名 FROM 施術履歴 GROUP BY 1 HAVING MAX(開始日時) < '2026';
    泉と香坂、それぞれ何人の会員さんを担当したことがある？同じ人は1人で
    SELECT セラピスト, COUNT(DISTINCT 会員No) FROM 施術履歴 WHERE セラピスト IN ('泉', '香坂') GROUP BY 1;
    あなたは誰？
    NONE
- tables:
    清掃作業:
      作業No: id W001
      作業日: date
      依頼主コード: ref 依頼主
      箇所コード: ref 料金表
      箇所数: 1..5
      出張費: 0..3000
      作業班: A班|B班|C班
      作業時間(h): 0.5..6.5
      手直し: 発生|なし
    依頼主:
      依頼主コード: id C001
      依頼主名: each 磯部|金井|塩見|長尾|...
      住居: 戸建|マンション|アパート
      エリア: 市内|北部|南部
    料金表:
      箇所コード: id S1
      清掃箇所: each エアコン|浴室|レンジフード|トイレ|ベランダ
      定価: 6000..20000
      材料費: 300..2500
  questions: |
    2026年の夏、6月から8月でエアコンは何台洗った？
    SELECT SUM(箇所数) FROM 清掃作業 WHERE 清掃箇所 = 'エアコン' AND 作業日 BETWEEN '2026-06' AND '2026-08';
    + 去年の同じ時期は？
    SELECT SUM(箇所数) FROM 清掃作業 WHERE 清掃箇所 = 'エアコン' AND 作業日 BETWEEN '2025-06' AND '2025-08';
    出張代も入れて10万円以上使ってくれてるお宅を教えて
    SELECT 依頼主名 FROM 清掃作業 GROUP BY 1 HAVING SUM(金額 + 出張費) >= 100000;
    定価から材料代を引いた粗利、掃除場所別の合計は？
    SELECT 清掃箇所, SUM((定価 - 材料費) * 箇所数) FROM 清掃作業 GROUP BY 1;
    Which crew has had to redo the most jobs?
    SELECT 作業班, COUNT(*) FROM 清掃作業 WHERE 手直し = '発生' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    築20年以上の一軒家は何軒ある？
    SELECT COUNT(*) FROM 依頼主 WHERE 住居 = '戸建' AND [築年数] >= 20;
    お風呂掃除っておいくら？
    SELECT 定価 FROM 料金表 WHERE 清掃箇所 = '浴室';
    1か所あたり何時間かかってるか班ごとに。小数1桁で
    SELECT 作業班, ROUND(SUM(作業時間_h) / SUM(箇所数), 1) FROM 清掃作業 GROUP BY 1;
    北部の現場で、5時間を超えたものかやり直しになったもの
    SELECT * FROM 清掃作業 WHERE エリア = '北部' AND (作業時間_h > 5 OR 手直し = '発生');
    出張費抜きの売上のうち、マンションのお客さんが占めるのは何％ですか
    SELECT 100.0 * SUM(CASE WHEN 住居 = 'マンション' THEN 金額 END) / SUM(金額) FROM 清掃作業;
    B班が払った駐車場代を知りたい
    SELECT SUM([駐車場代]) FROM 清掃作業 WHERE 作業班 = 'B班';
    clients with no job at all in 2026, names only
    SELECT 依頼主名 FROM 依頼主 WHERE 依頼主コード NOT IN (SELECT 依頼主コード FROM 清掃作業 WHERE 作業日 = '2026');
    出張費をタダにした回数は？
    SELECT COUNT(*) FROM 清掃作業 WHERE 出張費 = 0;
    + お疲れさまでした
    NONE
- tables:
    貸自転車ログ:
      ログID: id G00001
      貸出日時: datetime
      利用者名: 荒川|柴崎|土屋|平賀|...
      借りた場所: 駅東口|港公園|城跡|市役所前
      返した場所: 駅東口|港公園|城跡|市役所前
      車種: 電動|シティ|クロス|子供用
      利用分: 10..480
      走行km: 0.5..45.5
      利用料金: 150..3000
      決済: カード|QR|交通系IC|現金
  questions: |
    借りたところと違う場所に返された、乗り捨ては全体の何％？
    SELECT 100.0 * SUM(CASE WHEN 借りた場所 != 返した場所 THEN 1 ELSE 0 END) / COUNT(*) FROM 貸自転車ログ;
    キャッシュレスの売上を月別にお願いします
    SELECT strftime('%Y-%m', 貸出日時), SUM(利用料金) FROM 貸自転車ログ WHERE 決済 != '現金' GROUP BY 1;
    average battery level of the e-bikes on return
    SELECT AVG([battery level]) FROM 貸自転車ログ WHERE 車種 = '電動';
    城跡で借りたか城跡に返したか、どちらかに当たる利用は何回？
    SELECT COUNT(*) FROM 貸自転車ログ WHERE 借りた場所 = '城跡' OR 返した場所 = '城跡';
    のべ200キロ以上走ってる人いる？
    SELECT 利用者名 FROM 貸自転車ログ GROUP BY 1 HAVING SUM(走行km) >= 200;
    2時間から4時間のあいだの貸出、自転車のタイプ別に件数
    SELECT 車種, COUNT(*) FROM 貸自転車ログ WHERE 利用分 BETWEEN 120 AND 240 GROUP BY 1;
    返却先として2番人気のポートは
    SELECT 返した場所, COUNT(*) FROM 貸自転車ログ GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    雨の日の利用料金はいくらだった？
    SELECT SUM(利用料金) FROM 貸自転車ログ WHERE [天気] = '雨';
    クロスバイクの最長走行距離
    SELECT MAX(走行km) FROM 貸自転車ログ WHERE 車種 = 'クロス';
    How many people rode with us on weekends in 2026? Count each once.
    SELECT COUNT(DISTINCT 利用者名) FROM 貸自転車ログ WHERE 貸出日時 = '2026' AND strftime('%w', 貸出日時) IN ('0', '6');
    駅東口は、出ていった台数から戻ってきた台数を引くといくつ？
    SELECT SUM(CASE WHEN 借りた場所 = '駅東口' THEN 1 ELSE 0 END) - SUM(CASE WHEN 返した場所 = '駅東口' THEN 1 ELSE 0 END) FROM 貸自転車ログ;
    2026年5月3日に港公園から出た分のログ
    SELECT * FROM 貸自転車ログ WHERE 貸出日時 = '2026-05-03' AND 借りた場所 = '港公園';
    1キロあたりいくら稼いでる計算になる？車種ごとに
    SELECT 車種, SUM(利用料金) / SUM(走行km) FROM 貸自転車ログ GROUP BY 1;
- tables:
    講座:
      講座コード: id K01
      講座名: each 基本の和食|スパイスカレー|手打ちそば|おせち|...
      ジャンル: 和|洋|中|エスニック
      受講料: 3000..9000
      食材費: 800..3500
      定員: 6..20
      開催日: date
    受講申込:
      受付番号: id N001
      受付日: date
      講座コード: ref 講座
      受講者: 上原梓|木戸隆|関根桃|八木聡|...
      席数: 1..3
      支払: 済|未
      きっかけ: SNS|チラシ|紹介|検索
  questions: |
    申込が定員オーバーになってるクラスはない？
    SELECT 講座名 FROM 受講申込 GROUP BY 1 HAVING SUM(席数) > 定員;
    おせちの回は何日にやるの
    SELECT 開催日 FROM 講座 WHERE 講座名 = 'おせち';
    手打ちそばを教える先生はどなたですか
    SELECT [先生] FROM 講座 WHERE 講座名 = '手打ちそば';
    まだ払ってない人ごとに、受講料がいくら残ってるか出して
    SELECT 受講者, SUM(受講料 * 席数) FROM 受講申込 WHERE 支払 = '未' GROUP BY 1;
    + 1万円以上の人だけでいいや
    SELECT 受講者, SUM(受講料 * 席数) FROM 受講申込 WHERE 支払 = '未' GROUP BY 1 HAVING SUM(受講料 * 席数) >= 10000;
    Which cuisine earns us the most after ingredient costs?
    SELECT ジャンル, SUM((受講料 - 食材費) * 席数) FROM 受講申込 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    誰も申し込んでない講座を挙げてください
    SELECT 講座名 FROM 講座 WHERE 講座コード NOT IN (SELECT 講座コード FROM 受講申込);
    材料代が受講料の4割を超える講座
    SELECT 講座名 FROM 講座 WHERE 食材費 > 受講料 * 0.4;
    何で知って来てくれたかの内訳、申込件数の％で
    SELECT きっかけ, 100.0 * COUNT(*) / SUM(COUNT(*)) OVER () FROM 受講申込 GROUP BY 1;
    本番の3日前以降に駆け込みで来た申込は何件？
    SELECT COUNT(*) FROM 受講申込 WHERE DATEDIFF(開催日, 受付日) <= 3;
    チラシにかけた広告費はトータルでいくら
    SELECT SUM([広告費]) FROM 受講申込 WHERE きっかけ = 'チラシ';
    seats booked for classes held in December 2026
    SELECT SUM(席数) FROM 受講申込 WHERE 開催日 = '2026-12';
    3ジャンル以上に申し込んでる熱心な方は何人？
    SELECT COUNT(*) FROM (SELECT 受講者 FROM 受講申込 GROUP BY 1 HAVING COUNT(DISTINCT ジャンル) >= 3);
    + なるほどね
    NONE
- tables:
    一時預かり:
      預かりNo: id Y0001
      利用日: date
      園児No: ref 園児
      保育時間(h): 1..9
      延長(分): 0..90
      保育料: 600..6000
      給食代: 0..500
      理由: 就労|通院|リフレッシュ|冠婚葬祭
      お迎え: 母|父|祖父母
    園児:
      園児No: id C01
      園児名: each あおい|そうた|めい|りく|...
      クラス: ひよこ|うさぎ|ぞう
      アレルギー: なし|卵|乳|小麦
      登録日: date
  questions: |
    食物アレルギーのある子の名前と組を教えて
    SELECT 園児名, クラス FROM 園児 WHERE アレルギー != 'なし';
    そうたくんの2026年11月分、お昼代も入れていくらになりますか
    SELECT SUM(保育料 + 給食代) FROM 一時預かり WHERE 園児名 = 'そうた' AND 利用日 = '2026-11';
    Which children have run up more than two hours of overtime in total?
    SELECT 園児名 FROM 一時預かり GROUP BY 1 HAVING SUM(延長_分) > 120;
    ひよこ組のお昼寝時間って平均どのくらい
    SELECT AVG([お昼寝時間]) FROM 一時預かり WHERE クラス = 'ひよこ';
    登録だけして1回も預けに来てない子は？
    SELECT 園児名 FROM 園児 WHERE 園児No NOT IN (SELECT 園児No FROM 一時預かり);
    いちばん混んだ日はいつ？預かり件数で
    SELECT 利用日, COUNT(*) FROM 一時預かり GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    お仕事での利用のうち、パパが迎えに来たのは何パーセント？
    SELECT 100.0 * SUM(CASE WHEN お迎え = '父' THEN 1 ELSE 0 END) / COUNT(*) FROM 一時預かり WHERE 理由 = '就労';
    延長分も時間に直して足した預かり時間を、クラス別に合計
    SELECT クラス, SUM(保育時間_h + 延長_分 / 60) FROM 一時預かり GROUP BY 1;
    めいちゃんが初めて来た日
    SELECT MIN(利用日) FROM 一時預かり WHERE 園児名 = 'めい';
    体温が37.5度以上あった日の記録を見せてください
    SELECT * FROM 一時預かり WHERE [体温] >= 37.5;
    8時間以上預かったか、延長が1時間以上ついた利用は何件？
    SELECT COUNT(*) FROM 一時預かり WHERE 保育時間_h >= 8 OR 延長_分 >= 60;
    new registrations per month in 2026
    SELECT strftime('%Y-%m', 登録日), COUNT(*) FROM 園児 WHERE 登録日 = '2026' GROUP BY 1;
    仕事と病院以外の用事で使ってる子は何人いる？
    SELECT COUNT(DISTINCT 園児No) FROM 一時預かり WHERE 理由 NOT IN ('就労', '通院');
- tables:
    ラウンド:
      スタートNo: id RD001
      プレー日: date
      会員番号: ref メンバー
      コース: 松|竹|梅
      組人数: 1..4
      プレー単価: 7000..20000
      飲食代: 0..18000
      キャディ: 付き|セルフ
      スコア: 70..130
      天候: 晴|曇|雨
    メンバー:
      会員番号: id G001
      氏名: each 大河内清|郷田学|真田洋子|本郷昭|...
      会員種別: 正会員|平日会員|家族会員
      年会費: 20000..80000
      ハンデ: 0..36
  questions: |
    レストラン分も合わせて、2026年に一番お金を落としてくれたメンバーは？年会費は別で
    SELECT 氏名, SUM(金額 + 飲食代) FROM ラウンド WHERE プレー日 = '2026' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    郷田学さんのベストスコアは？
    SELECT MIN(スコア) FROM ラウンド WHERE 氏名 = '郷田学';
    竹コースの平均パット数
    SELECT AVG([パット数]) FROM ラウンド WHERE コース = '竹';
    平日会員なのに土日に回ってる人、います？
    SELECT DISTINCT 氏名 FROM ラウンド WHERE 会員種別 = '平日会員' AND strftime('%w', プレー日) IN ('0', '6');
    annual dues by membership type, summed
    SELECT 会員種別, SUM(年会費) FROM メンバー GROUP BY 1;
    ハンデを引いたネットが72以下だったラウンドの数
    SELECT COUNT(*) FROM ラウンド WHERE スコア - ハンデ <= 72;
    雨だと晴れの日より平均で何打多く叩いてる？
    SELECT AVG(CASE WHEN 天候 = '雨' THEN スコア END) - AVG(CASE WHEN 天候 = '晴' THEN スコア END) FROM ラウンド;
    来場者数を月ごとに。同伴者も含めた人数で
    SELECT strftime('%Y-%m', プレー日), SUM(組人数) FROM ラウンド GROUP BY 1;
    + キャディなしの組だけなら？
    SELECT strftime('%Y-%m', プレー日), SUM(組人数) FROM ラウンド WHERE キャディ = 'セルフ' GROUP BY 1;
    会員権の譲渡価格が一番高かったのは誰
    SELECT 氏名, [譲渡価格] FROM メンバー ORDER BY 2 DESC LIMIT 1;
    How many members have a below-average handicap?
    SELECT COUNT(*) FROM メンバー WHERE ハンデ < (SELECT AVG(ハンデ) FROM メンバー);
    プレーヤー1人あたりの食事代をコース別に知りたいです
    SELECT コース, SUM(飲食代) / SUM(組人数) FROM ラウンド GROUP BY 1;
    100切りを3回以上達成している方のお名前
    SELECT 氏名 FROM ラウンド WHERE スコア < 100 GROUP BY 1 HAVING COUNT(*) >= 3;
- tables:
    教習記録:
      教習ID: id D0001
      教習日: date
      教習生No: ref 教習生
      指導員: 岩城|鬼頭|堂本|馬場
      区分: 学科|場内|路上|高速
      時限数: 1..3
      判定: 良好|復習|中止
      追加料金: 0..6000
    教習生:
      教習生No: id S001
      教習生名: each 青柳翔|加納萌|新谷駿|藤森葵|横井拓|栗原結|望月健太|宮内楓|浜口蒼|大竹玲|...
      免許種: 普通AT|普通MT|二輪
      入校日: date
      教習期限: date
      規定時限: 30..62
      在籍状況: 第一段階|第二段階|卒業|退校
  questions: |
    まだ通ってる人で、期限が2026年12月に切れるのは誰？
    SELECT 教習生名 FROM 教習生 WHERE 在籍状況 IN ('第一段階', '第二段階') AND 教習期限 = '2026-12';
    中止の回を除いても規定のコマ数を超えてしまっている教習生
    SELECT 教習生名 FROM 教習記録 WHERE 判定 != '中止' GROUP BY 1 HAVING SUM(時限数) > 規定時限;
    教官ごとに、復習をつけた率を％で並べて。厳しい順に
    SELECT 指導員, 100.0 * SUM(CASE WHEN 判定 = '復習' THEN 1 ELSE 0 END) / COUNT(*) FROM 教習記録 GROUP BY 1 ORDER BY 2 DESC;
    仮免の学科試験、平均点は何点？
    SELECT AVG([学科試験の点数]) FROM 教習生;
    How many students dropped out?
    SELECT COUNT(*) FROM 教習生 WHERE 在籍状況 = '退校';
    第二段階で高速にまだ乗ってない人を出してください
    SELECT 教習生名 FROM 教習生 WHERE 在籍状況 = '第二段階' AND 教習生No NOT IN (SELECT 教習生No FROM 教習記録 WHERE 区分 = '高速');
    座学以外で鬼頭さんが2026年3月に受け持ったコマ数
    SELECT SUM(時限数) FROM 教習記録 WHERE 指導員 = '鬼頭' AND 区分 != '学科' AND 教習日 = '2026-03';
    追加で払ったお金が多い人ワースト3
    SELECT 教習生名, SUM(追加料金) FROM 教習記録 GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    オートマの入校者はマニュアルより何人多いですか
    SELECT SUM(CASE WHEN 免許種 = '普通AT' THEN 1 ELSE 0 END) - SUM(CASE WHEN 免許種 = '普通MT' THEN 1 ELSE 0 END) FROM 教習生;
    on what date did 加納萌 graduate?
    SELECT [graduation date] FROM 教習生 WHERE 教習生名 = '加納萌';
    バイクの生徒、年ごとの入校数は
    SELECT strftime('%Y', 入校日), COUNT(*) FROM 教習生 WHERE 免許種 = '二輪' GROUP BY 1;
    新谷駿さんの路上の記録を新しい順に
    SELECT * FROM 教習記録 WHERE 教習生名 = '新谷駿' AND 区分 = '路上' ORDER BY 教習日 DESC;
    20人以上の生徒を教えた指導員は何名いる？
    SELECT COUNT(*) FROM (SELECT 指導員 FROM 教習記録 GROUP BY 1 HAVING COUNT(DISTINCT 教習生No) >= 20);
- tables:
    スキー用品貸出:
      伝票: id SR001
      利用開始日: date
      借主: 五十嵐|河合|杉浦|丹羽|...
      用品CD: ref 用品
      貸出数: 1..6
      日数: 1..5
      補償加入: 加入|未加入
      返却状況: 貸出中|返却済|延滞|紛失
    用品:
      用品CD: id Y1
      用品名: each カービング板|スノーボード|ブーツ|ウェア上下|ヘルメット|そり
      対象: 大人用|子供用|兼用
      日額: 500..5000
      保有数: 10..200
      仕入値: 2000..60000
  questions: |
    2026年2月のレンタル収入、アイテム別で
    SELECT 用品名, SUM(日額 * 貸出数 * 日数) FROM スキー用品貸出 WHERE 利用開始日 = '2026-02' GROUP BY 1;
    + いちばん稼いだやつだけ教えて
    SELECT 用品名, SUM(日額 * 貸出数 * 日数) FROM スキー用品貸出 WHERE 利用開始日 = '2026-02' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    ヘルメットはうちに全部で何個あるの？
    SELECT 保有数 FROM 用品 WHERE 用品名 = 'ヘルメット';
    なくされた道具の損害は仕入れ値ベースでいくら
    SELECT SUM(仕入値 * 貸出数) FROM スキー用品貸出 WHERE 返却状況 = '紛失';
    サイズ26のブーツが出た回数を教えてください
    SELECT COUNT(*) FROM スキー用品貸出 WHERE 用品名 = 'ブーツ' AND [サイズ] = 26;
    Who has overdue or lost gear and didn't take the insurance?
    SELECT DISTINCT 借主 FROM スキー用品貸出 WHERE 返却状況 IN ('延滞', '紛失') AND 補償加入 = '未加入';
    スノボを借りる人の保険の加入率は？伝票ベースの％で
    SELECT 100.0 * SUM(CASE WHEN 補償加入 = '加入' THEN 1 ELSE 0 END) / COUNT(*) FROM スキー用品貸出 WHERE 用品名 = 'スノーボード';
    貸した数の累計が手持ちの数にも届いてない用品はどれ？
    SELECT 用品名 FROM スキー用品貸出 GROUP BY 1 HAVING SUM(貸出数) < 保有数;
    手持ちの道具を仕入れ値で評価すると総額いくらですか
    SELECT SUM(保有数 * 仕入値) FROM 用品;
    1日だけの貸出で、4点以上まとめて出た伝票
    SELECT * FROM スキー用品貸出 WHERE 日数 = 1 AND 貸出数 >= 4;
    カービング板に最後にワックスをかけた日は
    SELECT [ワックス日] FROM 用品 WHERE 用品名 = 'カービング板';
    typical rental length for kids' gear, as a median
    SELECT MEDIAN(日数) FROM スキー用品貸出 WHERE 対象 = '子供用';
    そりは何名のお客さんに貸した？重複なしで
    SELECT COUNT(DISTINCT 借主) FROM スキー用品貸出 WHERE 用品名 = 'そり';
- tables:
    カラオケ利用:
      レシート番号: id KA0001
      入室日時: datetime
      店舗: 中央店|学園前店|湾岸店
      部屋タイプ: 標準|キッズ|パーティー
      プラン: 時間制|フリータイム|飲み放題
      人数: 1..15
      滞在(分): 30..480
      室料: 500..20000
      フード売上: 0..15000
      クーポン値引: 0..2000
      学割: 有|無
  questions: |
    部屋代と食べ物を足してクーポンを引いた実売上、お店ごとに
    SELECT 店舗, SUM(室料 + フード売上 - クーポン値引) FROM カラオケ利用 GROUP BY 1;
    ヒトカラの平均滞在は何時間？
    SELECT AVG(滞在_分) / 60 FROM カラオケ利用 WHERE 人数 = 1;
    キッズルームで一番歌われた曲は？
    SELECT [曲], COUNT(*) FROM カラオケ利用 WHERE 部屋タイプ = 'キッズ' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    How many groups spent more on food than on the room?
    SELECT COUNT(*) FROM カラオケ利用 WHERE フード売上 > 室料;
    客数が500人に届かなかった月は何か月ある？
    SELECT COUNT(*) FROM (SELECT strftime('%Y-%m', 入室日時) FROM カラオケ利用 GROUP BY 1 HAVING SUM(人数) < 500);
    学園前で学割かクーポンを使った会計を抜き出して
    SELECT * FROM カラオケ利用 WHERE 店舗 = '学園前店' AND (学割 = '有' OR クーポン値引 > 0);
    金曜の飲みホ、2026年は何組入りました？
    SELECT COUNT(*) FROM カラオケ利用 WHERE プラン = '飲み放題' AND strftime('%w', 入室日時) = '5' AND 入室日時 = '2026';
    お客さん1人あたりのフード代が最も低いプランはどれでしょうか
    SELECT プラン, SUM(フード売上) / SUM(人数) FROM カラオケ利用 GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    湾岸店の2026年10月の人件費
    SELECT SUM([人件費]) FROM カラオケ利用 WHERE 店舗 = '湾岸店' AND 入室日時 = '2026-10';
    中央店の部屋代って月平均でどのくらい入ってる
    SELECT SUM(室料) / COUNT(DISTINCT strftime('%Y-%m', 入室日時)) FROM カラオケ利用 WHERE 店舗 = '中央店';
    show the three longest sessions
    SELECT * FROM カラオケ利用 ORDER BY 滞在_分 DESC LIMIT 3;
    パーティールームなのに4人以下で使われたのは何回？
    SELECT COUNT(*) FROM カラオケ利用 WHERE 部屋タイプ = 'パーティー' AND 人数 <= 4;
    クーポンでまけた額、2026年11月は10月と比べていくら増えた
    SELECT SUM(CASE WHEN 入室日時 = '2026-11' THEN クーポン値引 END) - SUM(CASE WHEN 入室日時 = '2026-10' THEN クーポン値引 END) FROM カラオケ利用;
- tables:
    時計修理:
      預り証No: id WR01
      お預り日: date
      お約束日: date
      お渡し日: date
      持主: 阿久津|国分|曽根|日比野|...
      駆動方式: クオーツ|自動巻|手巻
      作業: 電池交換|分解掃除|ガラス交換|ベルト調整
      工房ID: ref 工房
      お客様価格: 1000..70000
      外注費: 500..45000
      再修理: Yes|No
    工房:
      工房ID: id F1
      工房名: each 時の森工房|歯車舎|みずほ精機|...
      所在県: 長野|東京|岩手
      年間発注枠: 200000..2000000
  questions: |
    赤字になっちゃった修理を一覧で
    SELECT * FROM 時計修理 WHERE 外注費 > お客様価格;
    2026年預かり分の支払いが年間の枠をはみ出している工房はありますか
    SELECT 工房名 FROM 時計修理 WHERE お預り日 = '2026' GROUP BY 1 HAVING SUM(外注費) > 年間発注枠;
    average repair price by watch brand
    SELECT [watch brand], AVG(お客様価格) FROM 時計修理 GROUP BY 1;
    約束の日に間に合わなかった件数、出し先ごとに
    SELECT 工房名, COUNT(*) FROM 時計修理 WHERE お渡し日 > お約束日 GROUP BY 1;
    オーバーホール1本でうちに残るのは平均いくら？
    SELECT AVG(お客様価格 - 外注費) FROM 時計修理 WHERE 作業 = '分解掃除';
    + 手巻きの場合は？
    SELECT AVG(お客様価格 - 外注費) FROM 時計修理 WHERE 作業 = '分解掃除' AND 駆動方式 = '手巻';
    歯車舎って何県？
    SELECT 所在県 FROM 工房 WHERE 工房名 = '歯車舎';
    機械式、つまり自動巻と手巻は預かり全体の何％になりますか
    SELECT 100.0 * SUM(CASE WHEN 駆動方式 IN ('自動巻', '手巻') THEN 1 ELSE 0 END) / COUNT(*) FROM 時計修理;
    Which workshops have never had a job come back for rework?
    SELECT 工房名 FROM 工房 WHERE 工房ID NOT IN (SELECT 工房ID FROM 時計修理 WHERE 再修理 = 'Yes');
    預かってから返すまで最長で何日かかった？
    SELECT MAX(DATEDIFF(お渡し日, お預り日)) FROM 時計修理;
    岩手の工房に送ったときの送料を合計して
    SELECT SUM([送料]) FROM 時計修理 WHERE 所在県 = '岩手';
    1件5万円以上の修理を頼んだことのあるお客様のお名前
    SELECT DISTINCT 持主 FROM 時計修理 WHERE お客様価格 >= 50000;
    作業別の利益率を％で、小数第1位まで
    SELECT 作業, ROUND(100.0 * SUM(お客様価格 - 外注費) / SUM(お客様価格), 1) FROM 時計修理 GROUP BY 1;
- tables:
    乗船記録:
      乗船ID: id F001
      出船日: date
      釣り客: 魚住|海老原|島袋|波多野|...
      船ID: ref 船
      狙い: アジ|マダイ|タチウオ|イカ
      便: 午前|午後|夜
      乗船料: 6000..14000
      貸竿本数: 0..3
      貸竿単価: 500..1500
      釣果(匹): 0..60
    船:
      船ID: id B1
      船名: each 朝凪丸|海風丸|第二福丸|...
      船長: 磯崎|浦野|灘
      最大定員: 8..24
  questions: |
    1匹も釣れなかったボウズの率、ターゲット別に％で
    SELECT 狙い, 100.0 * SUM(CASE WHEN 釣果_匹 = 0 THEN 1 ELSE 0 END) / COUNT(*) FROM 乗船記録 GROUP BY 1;
    竿のレンタルだけで2026年はいくらになった？
    SELECT SUM(金額) FROM 乗船記録 WHERE 出船日 = '2026';
    マダイの最大サイズは何センチ？
    SELECT MAX([サイズ]) FROM 乗船記録 WHERE 狙い = 'マダイ';
    Takings per skipper, fares plus rod hire
    SELECT 船長, SUM(乗船料 + 金額) FROM 乗船記録 GROUP BY 1;
    一番たくさん乗せられる船はどれ
    SELECT 船名, 最大定員 FROM 船 ORDER BY 最大定員 DESC LIMIT 1;
    アジを通算で300匹以上上げてるお客さんを教えて
    SELECT 釣り客 FROM 乗船記録 WHERE 狙い = 'アジ' GROUP BY 1 HAVING SUM(釣果_匹) >= 300;
    海風丸が2026年7月に沖に出た日数は？
    SELECT COUNT(DISTINCT 出船日) FROM 乗船記録 WHERE 船名 = '海風丸' AND 出船日 = '2026-07';
    夜の便に使ったことがない船ってあったっけ
    SELECT 船名 FROM 船 WHERE 船ID NOT IN (SELECT 船ID FROM 乗船記録 WHERE 便 = '夜');
    波が2メートル以上だったときの平均釣果を知りたい
    SELECT AVG(釣果_匹) FROM 乗船記録 WHERE [波の高さ] >= 2;
    who caught the most squid on a single trip?
    SELECT 釣り客, 釣果_匹 FROM 乗船記録 WHERE 狙い = 'イカ' ORDER BY 釣果_匹 DESC LIMIT 1;
    竿を借りずに乗った人は何人？同じ人は1回だけ数えて
    SELECT COUNT(DISTINCT 釣り客) FROM 乗船記録 WHERE 貸竿本数 = 0;
    島袋さんの初乗船と直近の乗船、日付を
    SELECT MIN(出船日), MAX(出船日) FROM 乗船記録 WHERE 釣り客 = '島袋';
    タチウオは午前と午後、それぞれ平均何匹釣れてる？
    SELECT 便, AVG(釣果_匹) FROM 乗船記録 WHERE 狙い = 'タチウオ' AND 便 IN ('午前', '午後') GROUP BY 1;
- tables:
    会費納入:
      納入ID: id N0001
      納入日: date
      友の会番号: ref 友の会
      納入額: 2000..30000
      寄付額: 0..50000
      手続: 新規|更新|再入会
    入館履歴:
      入館ID: id E0001
      入館日: date
      友の会番号: ref 友の会
      展示: 常設展|浮世絵展|現代陶芸展|絵本原画展
      同伴者数: 0..4
    友の会:
      友の会番号: id T001
      会員氏名: each 綾瀬文|小暮淳|白鳥薫|萩原律|鶴田静|野々村巧|深沢紀子|松浦聡|椎名環|江口正|...
      種別: 学生|個人|ファミリー|賛助
      有効期限: date
      会報: 郵送|メール|不要
  questions: |
    浮世絵展に来た人数、お連れさまと会員本人を合わせて延べ何人？
    SELECT SUM(同伴者数 + 1) FROM 入館履歴 WHERE 展示 = '浮世絵展';
    2026年に会費を納めていない会員さんをリストアップしてください。氏名だけで
    SELECT 会員氏名 FROM 友の会 WHERE 友の会番号 NOT IN (SELECT 友の会番号 FROM 会費納入 WHERE 納入日 = '2026');
    + その中で賛助会員は？
    SELECT 会員氏名 FROM 友の会 WHERE 種別 = '賛助' AND 友の会番号 NOT IN (SELECT 友の会番号 FROM 会費納入 WHERE 納入日 = '2026');
    感謝状の対象を探してます。ご寄付が10万円に達した方
    SELECT 会員氏名 FROM 会費納入 GROUP BY 1 HAVING SUM(寄付額) >= 100000;
    ファミリー会員のミュージアムショップでの買い物額は？
    SELECT SUM([買い物額]) FROM 入館履歴 WHERE 種別 = 'ファミリー';
    How many newsletters do we have to send by post?
    SELECT COUNT(*) FROM 友の会 WHERE 会報 = '郵送';
    常設以外で、足を運んだ会員の実数がいちばん多かった展覧会
    SELECT 展示, COUNT(DISTINCT 友の会番号) FROM 入館履歴 WHERE 展示 != '常設展' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    会費と寄付を合算した収入の年別推移
    SELECT strftime('%Y', 納入日), SUM(納入額 + 寄付額) FROM 会費納入 GROUP BY 1;
    2026年10月末までに期限が切れた学生会員は誰？
    SELECT 会員氏名 FROM 友の会 WHERE 有効期限 <= '2026-10' AND 種別 = '学生';
    来館した会員は1人平均何回来てる？種別ごとに
    SELECT 種別, COUNT(*) / COUNT(DISTINCT 友の会番号) FROM 入館履歴 GROUP BY 1;
    how long do members stay at the 絵本原画展 on average
    SELECT AVG([length of stay]) FROM 入館履歴 WHERE 展示 = '絵本原画展';
    会費より多い額を寄付してくださった回の明細
    SELECT * FROM 会費納入 WHERE 寄付額 > 納入額;
    いったん辞めて戻ってきた人は何名いますか
    SELECT COUNT(DISTINCT 友の会番号) FROM 会費納入 WHERE 手続 = '再入会';
- tables:
    トリミング:
      カルテNo: id TR001
      来店_日付: date
      ペット_ID: ref ペット
      施術_内容: シャンプー|全身カット|爪切り|炭酸泉
      トリマー: 小鳥遊|根岸|柳
      基本_料金: 800..12000
      毛玉_加算: 0..3000
      送迎: 要|不要
    ペット:
      ペット_ID: id P001
      ペット名: each モカ|こむぎ|レオ|あずき|...
      動物: 犬|猫|うさぎ
      体重_kg: 1.5..32.5
      飼主_ID: ref 飼主
    飼主:
      飼主_ID: id O01
      飼主名: each 稲葉|小松原|滝沢|牧野|...
      町名: 若葉町|泉町|栄町
  questions: |
    トイプードルのカットは何件やった？
    SELECT COUNT(*) FROM トリミング WHERE [犬種] = 'トイプードル' AND 施術_内容 = '全身カット';
    2匹以上飼ってるおうちはどこ？
    SELECT 飼主名 FROM ペット GROUP BY 1 HAVING COUNT(*) >= 2;
    毛玉の追加分込みで、根岸さんの2026年9月の売上
    SELECT SUM(基本_料金 + 毛玉_加算) FROM トリミング WHERE トリマー = '根岸' AND 来店_日付 = '2026-09';
    Which neighbourhood needs the most pick-ups?
    SELECT 町名, COUNT(*) FROM トリミング WHERE 送迎 = '要' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    10キロ以上25キロ未満のワンちゃんの名前
    SELECT ペット名 FROM ペット WHERE 動物 = '犬' AND 体重_kg >= 10 AND 体重_kg < 25;
    猫ちゃんで爪切りをしたことがない子は？
    SELECT ペット名 FROM ペット WHERE 動物 = '猫' AND ペット_ID NOT IN (SELECT ペット_ID FROM トリミング WHERE 施術_内容 = '爪切り');
    こむぎの飼い主さんって誰でしたっけ
    SELECT 飼主名 FROM ペット WHERE ペット名 = 'こむぎ';
    毛玉料金を3回以上いただいた子は何匹いますか
    SELECT COUNT(*) FROM (SELECT ペット名 FROM トリミング WHERE 毛玉_加算 > 0 GROUP BY 1 HAVING COUNT(*) >= 3);
    レオの次回予約はいつ入ってる？
    SELECT [次回予約] FROM トリミング WHERE ペット名 = 'レオ';
    加算も含めた支払総額で3番目のオーナーさんは
    SELECT 飼主名, SUM(基本_料金 + 毛玉_加算) FROM トリミング GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 2;
    last visit date for each rabbit
    SELECT ペット名, MAX(来店_日付) FROM トリミング WHERE 動物 = 'うさぎ' GROUP BY 1;
    柳さんのカルテから、猫か体重20キロ超の子のぶんだけ見せて
    SELECT * FROM トリミング WHERE トリマー = '柳' AND (動物 = '猫' OR 体重_kg > 20);
    犬以外の来店って全体の何パーセント
    SELECT 100.0 * SUM(CASE WHEN 動物 != '犬' THEN 1 ELSE 0 END) / COUNT(*) FROM トリミング;
- tables:
    オンライン授業:
      授業ID: id OL0001
      予約日: date
      受講日: date
      受講生: 朝倉唯|桑原航|仙道恵|峰岸亮|...
      先生ID: ref 先生
      教材: 日常会話|試験対策|発音|旅行会話
      コマ数: 1..4
      結果: 実施|生徒都合休|講師都合休|回線不良
      評価(5点): 1..5
    先生:
      先生ID: id TC01
      先生名: each エマ|ルイス|ミンジ|メイリン|...
      言語: 英語|韓国語|中国語|スペイン語
      コマ料金: 1000..3000
      コマ報酬: 500..1800
      日本語対応: 可|不可
  questions: |
    2026年11月に実施した授業について、先生それぞれへの支払額を
    SELECT 先生名, SUM(コマ報酬 * コマ数) FROM オンライン授業 WHERE 受講日 = '2026-11' AND 結果 = '実施' GROUP BY 1;
    日本語が通じる韓国語の先生は？
    SELECT 先生名 FROM 先生 WHERE 言語 = '韓国語' AND 日本語対応 = '可';
    できなかった授業は何コマ分？理由は何でも
    SELECT SUM(コマ数) FROM オンライン授業 WHERE 結果 != '実施';
    + 先生側の休みだけだと
    SELECT SUM(コマ数) FROM オンライン授業 WHERE 結果 = '講師都合休';
    ルイス先生の出身国はどこですか
    SELECT [出身国] FROM 先生 WHERE 先生名 = 'ルイス';
    Teachers with at least 20 bookings and an average rating of 4.5 or better
    SELECT 先生名 FROM オンライン授業 GROUP BY 1 HAVING COUNT(*) >= 20 AND AVG(評価_5点) >= 4.5;
    当日に予約してその日に受ける枠って何件あった？結果は問わない
    SELECT COUNT(*) FROM オンライン授業 WHERE 予約日 = 受講日;
    講師代を引いた後の利益を言語別に。実施分のみでお願いします
    SELECT 言語, SUM((コマ料金 - コマ報酬) * コマ数) FROM オンライン授業 WHERE 結果 = '実施' GROUP BY 1;
    自分の都合で休む回数がいちばん多い受講生
    SELECT 受講生, COUNT(*) FROM オンライン授業 WHERE 結果 = '生徒都合休' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    試験対策を取ってる人のレベル別の人数は？
    SELECT [レベル], COUNT(DISTINCT 受講生) FROM オンライン授業 WHERE 教材 = '試験対策' GROUP BY 1;
    two lowest-rated course materials on average
    SELECT 教材, AVG(評価_5点) FROM オンライン授業 GROUP BY 1 ORDER BY 2 ASC LIMIT 2;
    2026年12月に授業が1本も入ってない先生いる？
    SELECT 先生名 FROM 先生 WHERE 先生ID NOT IN (SELECT 先生ID FROM オンライン授業 WHERE 受講日 = '2026-12');
    複数の言語をかけもちしてる生徒さんの名前
    SELECT 受講生 FROM オンライン授業 GROUP BY 1 HAVING COUNT(DISTINCT 言語) >= 2;
    3日連続で記録があるのはいつ？
    NONE
- tables:
    宅配収納:
      箱ID: id BX0001
      契約者: 安藤咲|梶原悟|末永光|古川凛|...
      入庫日: date
      取出日: date
      中身: 衣類|本|季節家電|思い出の品
      箱サイズ: S|M|L
      重さ(kg): 1.5..24.5
      月額保管料: 250..900
      課金月数: 1..23
      取出送料: 800..1600
      保管状況: 保管中|取出依頼中|返送済|処分済
  questions: |
    これまでの保管料の累計、契約者ごとに多いほうから10人
    SELECT 契約者, SUM(月額保管料 * 課金月数) FROM 宅配収納 GROUP BY 1 ORDER BY 2 DESC LIMIT 10;
    まだ倉庫にある箱の総重量は？取り出し依頼が来てる分も入れて
    SELECT SUM(重さ_kg) FROM 宅配収納 WHERE 保管状況 IN ('保管中', '取出依頼中');
    Which shelf is box BX0031 on?
    SELECT [shelf] FROM 宅配収納 WHERE 箱ID = 'BX0031';
    20キロを超える箱を預けた人は誰？
    SELECT DISTINCT 契約者 FROM 宅配収納 WHERE 重さ_kg > 20;
    預けた荷物が合わせて100キロを超える人を知りたい。状態は関係なく
    SELECT 契約者 FROM 宅配収納 GROUP BY 1 HAVING SUM(重さ_kg) > 100;
    送り返した箱は、入ってから出るまで平均何日だった？中身別で
    SELECT 中身, AVG(DATEDIFF(取出日, 入庫日)) FROM 宅配収納 WHERE 保管状況 = '返送済' GROUP BY 1;
    取り出しの送料のほうが保管料の累計より高い箱はいくつ
    SELECT COUNT(*) FROM 宅配収納 WHERE 取出送料 > 月額保管料 * 課金月数;
    2025年に入ってきて今も保管中の洋服の箱を見たいです
    SELECT * FROM 宅配収納 WHERE 入庫日 = '2025' AND 保管状況 = '保管中' AND 中身 = '衣類';
    箱の大きさごとの個数の比率、％で
    SELECT 箱サイズ, 100.0 * COUNT(*) / SUM(COUNT(*)) OVER () FROM 宅配収納 GROUP BY 1;
    季節家電の申告価格はぜんぶでいくら？
    SELECT SUM([申告価格]) FROM 宅配収納 WHERE 中身 = '季節家電';
    how many boxes does a customer send us on average?
    SELECT COUNT(*) / COUNT(DISTINCT 契約者) FROM 宅配収納;
    捨てた箱の数
    SELECT COUNT(*) FROM 宅配収納 WHERE 保管状況 = '処分済';
    本は預けてるけど衣類は預けたことがない契約者
    SELECT 契約者 FROM 宅配収納 WHERE 中身 = '本' EXCEPT SELECT 契約者 FROM 宅配収納 WHERE 中身 = '衣類';
- tables:
    体験予約:
      予約No: id TK001
      体験日: date
      グループ名: ひまわり子供会|青空サークル|南野様|星川様|...
      プログラムID: ref プログラム
      予約人数: 1..25
      実人数: 0..25
      団体割引(%): 0..20
      窓口: 自社サイト|予約サイト|観光案内所
      作品発送: 乾燥中|焼成中|発送待ち|発送済
    プログラム:
      プログラムID: id PG1
      プログラム名: each 電動ろくろ|手びねり|絵付け|箸置き作り
      体験料: 1500..6000
      標準時間(分): 30..120
      対象年齢(歳以上): 3..12
  questions: |
    5歳の子でもできる体験はどれですか？
    SELECT プログラム名 FROM プログラム WHERE 対象年齢_歳以上 <= 5;
    実際に来た人数で、団体割引後の売上を受付ルート別に出して
    SELECT 窓口, SUM(体験料 * 実人数 * (1 - 団体割引_pct / 100.0)) FROM 体験予約 GROUP BY 1;
    焼いてる途中で割れた作品は何個あった？
    SELECT SUM([割れた作品数]) FROM 体験予約;
    作品をまだ送れていないグループの名前
    SELECT DISTINCT グループ名 FROM 体験予約 WHERE 作品発送 != '発送済';
    + 2026年9月以前に体験したところだけ
    SELECT DISTINCT グループ名 FROM 体験予約 WHERE 作品発送 != '発送済' AND 体験日 <= '2026-09';
    Booked minus actual headcount, totalled for each programme
    SELECT プログラム名, SUM(予約人数 - 実人数) FROM 体験予約 GROUP BY 1;
    誰も来なかった予約は何件？
    SELECT COUNT(*) FROM 体験予約 WHERE 実人数 = 0;
    ろくろの参加者が50人を超えた月はいつ？来た人数で
    SELECT strftime('%Y-%m', 体験日) FROM 体験予約 WHERE プログラム名 = '電動ろくろ' GROUP BY 1 HAVING SUM(実人数) > 50;
    予約サイトに払った手数料、2026年分を教えてください
    SELECT SUM([手数料]) FROM 体験予約 WHERE 窓口 = '予約サイト' AND 体験日 = '2026';
    1時間以内で終わるか、2000円以下のメニュー
    SELECT プログラム名 FROM プログラム WHERE 標準時間_分 <= 60 OR 体験料 <= 2000;
    list the bookings where more people turned up than were booked
    SELECT * FROM 体験予約 WHERE 実人数 > 予約人数;
    予約人数のうち土日の分は何％を占める？
    SELECT 100.0 * SUM(CASE WHEN strftime('%w', 体験日) IN ('0', '6') THEN 予約人数 END) / SUM(予約人数) FROM 体験予約;
    ひまわり子供会には割引で合計いくらおまけした？来た人数で計算して
    SELECT SUM(体験料 * 実人数 * 団体割引_pct / 100.0) FROM 体験予約 WHERE グループ名 = 'ひまわり子供会';
    最近落ち込んでる原因は何でしょう
    NONE
