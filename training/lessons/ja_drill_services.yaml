# Model-written and model-labelled, on invented data.
- tables:
    外来:
      受付No: id U-001
      受診日: date
      患者ID: ref 患者
      担当医: 宮下|黒田|早瀬|堀井
      受付者: 小川|西|三好
      診療科: 内科|皮膚科|整形外科
      待ち(分): 0..120
      請求額: 500..18000
      入金額: 0..15000
      状態: 診察済|予約中|取消|無断欠席
    患者:
      患者ID: id P001
      氏名: each 相沢恵|大森進|神谷涼|瀬戸文子|浜口徹|...
      年齢: 3..94
      保険: 国保|社保|自費
    薬品:
      薬品名: each 解熱剤|湿布|胃薬|軟膏|抗生剤
      在庫数: 0..400
      発注点: 20..120
      仕入先: 青嶺薬品|丸伸メディカル|トキワ医販
      製造元: 白鷺製薬|北辰化学
      使用期限: date
  questions: |
    先生別の件数をざっと出して
    SELECT 担当医, COUNT(*) FROM 外来 GROUP BY 1;
    先生別に、実際に診た件数をお願い
    SELECT 担当医, COUNT(*) FROM 外来 WHERE 状態 = '診察済' GROUP BY 1;
    そろそろ補充をかけないといけないお薬ってどれ？
    SELECT 薬品名 FROM 薬品 WHERE 在庫数 < 発注点;
    今日中に督促の電話をしたいので、ツケが合わせて3500円を超えてる方を教えて
    SELECT 氏名 FROM 外来 GROUP BY 1 HAVING SUM(請求額 - 入金額) > 3500;
    1回のお会計で3500円より多く払い残しがある分を一覧に
    SELECT * FROM 外来 WHERE 請求額 - 入金額 > 3500;
    うちの患者さんで最高齢はどなた？
    SELECT 氏名, 年齢 FROM 患者 ORDER BY 2 DESC LIMIT 1;
    すっぽかしも含めたキャンセル、2026年9月は何件あった
    SELECT COUNT(*) FROM 外来 WHERE 状態 IN ('取消', '無断欠席') AND 受診日 = '2026-09';
    診察が終わった分のうち、初診は何パーセント？
    SELECT 100.0 * SUM(CASE WHEN [初診] = 'はい' THEN 1 ELSE 0 END) / COUNT(*) FROM 外来 WHERE 状態 = '診察済';
    卸ごとに何品目入れてもらってる？
    SELECT 仕入先, COUNT(*) FROM 薬品 GROUP BY 1;
    整形で、75歳以上か、50分以上お待たせしたケースを見たい
    SELECT * FROM 外来 WHERE 診療科 = '整形外科' AND (年齢 >= 75 OR 待ち_分 >= 50);
    Shortest and longest wait in dermatology?
    SELECT MIN(待ち_分), MAX(待ち_分) FROM 外来 WHERE 診療科 = '皮膚科';
    科×保険の種類で、窓口に入ったお金をまとめて
    SELECT 診療科, 保険, SUM(入金額) FROM 外来 GROUP BY 1, 2;
    黒田先生と早瀬先生、それぞれ平均でどのくらい待たせてる？
    SELECT 担当医, AVG(待ち_分) FROM 外来 WHERE 担当医 IN ('黒田', '早瀬') GROUP BY 1;
    いちばん先に切れちゃう薬と、その日付
    SELECT 薬品名, 使用期限 FROM 薬品 ORDER BY 2 ASC LIMIT 1;
    保険がきかない患者さんは何人登録されてますか
    SELECT COUNT(*) FROM 患者 WHERE 保険 = '自費';
    湿布って棚にあといくつある？
    SELECT 在庫数 FROM 薬品 WHERE 薬品名 = '湿布';
    棚の薬をメーカー別に金額で出すといくら
    SELECT 製造元, SUM(在庫数 * [単価]) FROM 薬品 GROUP BY 1;
    Which months had more than 17 no-shows?
    SELECT strftime('%Y-%m', 受診日) FROM 外来 WHERE 状態 = '無断欠席' GROUP BY 1 HAVING COUNT(*) > 17;
    2026年に内科で受診を済ませた人、ダブりなしで何人？
    SELECT COUNT(DISTINCT 患者ID) FROM 外来 WHERE 受診日 = '2026' AND 診療科 = '内科' AND 状態 = '診察済';
    窓口スタッフで一番たくさんさばいたのは誰
    SELECT 受付者, COUNT(*) FROM 外来 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
- tables:
    生徒:
      生徒番号: id S001
      生徒名: each 井口陽菜|江藤蓮|片山結|須田湊|野村葵|...
      学年: 中1|中2|中3
      校舎: 駅前校|緑町校|川西校
      在籍区分: 在籍|休会|退会
      月謝: 9000..42000
      入塾日: date
    授業:
      授業ID: id J-001
      実施日: date
      生徒番号: ref 生徒
      講師: 有馬|久保|杉浦
      科目: 英語|数学|国語|理科
      時間(分): 45..120
      出欠: 出席|遅刻|欠席
    模試:
      答案No: id M-001
      受験日: date
      生徒番号: ref 生徒
      得点: 120..490
      目標点: 200..480
  questions: |
    いま通ってる子は教室ごとに何人？
    SELECT 校舎, COUNT(*) FROM 生徒 WHERE 在籍区分 = '在籍' GROUP BY 1;
    名簿の人数を学年別に数えて
    SELECT 学年, COUNT(*) FROM 生徒 GROUP BY 1;
    先生ごとの持ちコマ、2026年10月は何時間ぶんだった？
    SELECT 講師, SUM(時間_分) / 60 FROM 授業 WHERE 実施日 = '2026-10' GROUP BY 1;
    + コマ数でいうと？
    SELECT 講師, COUNT(*) FROM 授業 WHERE 実施日 = '2026-10' GROUP BY 1;
    テストで歴代トップの点を叩き出したのは誰
    SELECT 生徒名, 得点 FROM 模試 ORDER BY 2 DESC LIMIT 1;
    狙ってた点に届かなかったことが3回以上ある子
    SELECT 生徒名 FROM 模試 WHERE 得点 < 目標点 GROUP BY 1 HAVING COUNT(*) >= 3;
    明日の保護者会で使います。教科ごとの休み率を％でください
    SELECT 科目, 100.0 * SUM(CASE WHEN 出欠 = '欠席' THEN 1 ELSE 0 END) / COUNT(*) FROM 授業 GROUP BY 1;
    辞めちゃった子たちの毎月の授業料、足すといくらだったの
    SELECT SUM(月謝) FROM 生徒 WHERE 在籍区分 = '退会';
    宿題を忘れてきた回数、須田くんは何回？
    SELECT COUNT(*) FROM 授業 WHERE 生徒名 = '須田湊' AND [宿題] = '忘れ';
    一番の古株の生徒は？
    SELECT 生徒名, 入塾日 FROM 生徒 ORDER BY 2 ASC LIMIT 1;
    How many hours of maths has 久保 taught?
    SELECT SUM(時間_分) / 60 FROM 授業 WHERE 科目 = '数学' AND 講師 = '久保';
    現役の塾生に占める中3の割合は
    SELECT 100.0 * SUM(CASE WHEN 学年 = '中3' THEN 1 ELSE 0 END) / COUNT(*) FROM 生徒 WHERE 在籍区分 = '在籍';
    駅前の生徒で、お休み中か、月々の支払いが13500円を切る子の名前
    SELECT 生徒名 FROM 生徒 WHERE 校舎 = '駅前校' AND (在籍区分 = '休会' OR 月謝 < 13500);
    95分を超える授業を受けたことのある子は？
    SELECT DISTINCT 生徒名 FROM 授業 WHERE 時間_分 > 95;
    英語が延べ35時間を超えた子は？
    SELECT 生徒名 FROM 授業 WHERE 科目 = '英語' GROUP BY 1 HAVING SUM(時間_分) / 60 > 35;
    テストの平均、教室と学年のクロスで見せて
    SELECT 校舎, 学年, AVG(得点) FROM 模試 GROUP BY 1, 2;
    遅れて来たのと来なかったのを合わせると、片山さんは何回になる？
    SELECT COUNT(*) FROM 授業 WHERE 出欠 IN ('遅刻', '欠席') AND 生徒名 = '片山結';
    current students who haven't sat a mock exam in 2026
    SELECT 生徒名 FROM 生徒 WHERE 在籍区分 = '在籍' AND 生徒番号 NOT IN (SELECT 生徒番号 FROM 模試 WHERE 受験日 = '2026');
    江藤くんの成績、一番悪いときと一番いいときで何点？
    SELECT MIN(得点), MAX(得点) FROM 模試 WHERE 生徒名 = '江藤蓮';
    志望校別に、受けたテストの平均を知りたい
    SELECT [志望校], AVG(得点) FROM 模試 GROUP BY 1;
- tables:
    貸出:
      伝票: id K-001
      着用日: date
      衣装CD: ref 衣装
      顧客名: 安西|市村|笠原|志賀|長尾|...
      着付担当: 千代田|古川|水野
      用途: 成人式|卒業式|婚礼|観光
      貸出料: 4000..150000
      割引率(%): 0..30
      進捗: 予約|貸出中|返却済|取消
    衣装:
      衣装CD: id I01
      衣装名: each 紅梅|藤波|若竹|月白|金彩|...
      種別: 振袖|袴|訪問着|浴衣
      購入価格: 15000..600000
      購入日: date
    手入れ:
      依頼No: id T-001
      依頼日: date
      衣装CD: ref 衣装
      外注先: 京洗堂|みやこ悉皆|丸藤
      内容: 丸洗い|しみ抜き|補修
      費用: 1500..28000
  questions: |
    業者ごとにメンテ代いくら払ってる？
    SELECT 外注先, SUM(費用) FROM 手入れ GROUP BY 1;
    業者ごとに何回出してる？
    SELECT 外注先, COUNT(*) FROM 手入れ GROUP BY 1;
    お値引き後の売上をシーン別で
    SELECT 用途, SUM(貸出料 * (1 - 割引率_pct / 100.0)) FROM 貸出 GROUP BY 1;
    いまお客さまの手元に出ている着物の名前は
    SELECT DISTINCT 衣装名 FROM 貸出 WHERE 進捗 = '貸出中';
    Which kimono cost us the most to buy?
    SELECT 衣装名, 購入価格 FROM 衣装 ORDER BY 2 DESC LIMIT 1;
    結婚式向けで、もう戻ってきてる2026年の分は何件ですか
    SELECT COUNT(*) FROM 貸出 WHERE 用途 = '婚礼' AND 進捗 = '返却済' AND 着用日 = '2026';
    戻ってきた中で、小物が足りなかったのは何件？
    SELECT COUNT(*) FROM 貸出 WHERE 進捗 = '返却済' AND [小物の不足] = 'あり';
    お手入れ代がかさんで、買った値段を上回ってしまった着物ある？
    SELECT 衣装名 FROM 手入れ GROUP BY 1 HAVING SUM(費用) > 購入価格;
    おまけしてあげた金額、トータルでどれくらいになるかな
    SELECT SUM(貸出料 * 割引率_pct / 100.0) FROM 貸出;
    うちの手持ち、タイプ別に何着ずつ？
    SELECT 種別, COUNT(*) FROM 衣装 GROUP BY 1;
    振袖の伝票で、キャンセルになったか25%以上引いたもの
    SELECT * FROM 貸出 WHERE 種別 = '振袖' AND (進捗 = '取消' OR 割引率_pct >= 25);
    着せた人ごとの件数、多い順に並べて。10時の朝礼で発表するから
    SELECT 着付担当, COUNT(*) FROM 貸出 GROUP BY 1 ORDER BY 2 DESC;
    お直しに1回で8500円以上かかったのを全部見せて
    SELECT * FROM 手入れ WHERE 内容 = '補修' AND 費用 >= 8500;
    お直し代が8500円以上になった月は？
    SELECT strftime('%Y-%m', 依頼日) FROM 手入れ WHERE 内容 = '補修' GROUP BY 1 HAVING SUM(費用) >= 8500;
    はかまと浴衣、仕入れにそれぞれいくらつぎ込んだ？
    SELECT 種別, SUM(購入価格) FROM 衣装 WHERE 種別 IN ('袴', '浴衣') GROUP BY 1;
    メンテ代の構成比を作業の中身別に
    SELECT 内容, 100.0 * SUM(費用) / SUM(SUM(費用)) OVER () FROM 手入れ GROUP BY 1;
    2026年に一度も出番のないタンスの肥やしはどれ
    SELECT 衣装名 FROM 衣装 WHERE 衣装CD NOT IN (SELECT 衣装CD FROM 貸出 WHERE 着用日 = '2026');
    customers with 4 or more bookings, not counting cancelled ones
    SELECT 顧客名 FROM 貸出 WHERE 進捗 != '取消' GROUP BY 1 HAVING COUNT(*) >= 4;
    新しく入れた順に3着教えて
    SELECT 衣装名, 購入日 FROM 衣装 ORDER BY 2 DESC LIMIT 3;
    月白を最後にメンテに出したのいつだっけ
    SELECT MAX(依頼日) FROM 手入れ WHERE 衣装名 = '月白';
- tables:
    訪問記録:
      記録No: id H-001
      訪問日: date
      利用者ID: ref 利用者
      職員ID: ref 職員
      区分: 身体介護|生活援助|通院介助
      時間帯: 早朝|日中|夜間
      予定(分): 30..120
      実績(分): 0..150
      結果: 完了|不在|中止
    利用者:
      利用者ID: id R01
      利用者名: each 赤木トメ|石倉茂|金井ハル|園田勇|...
      年齢: 66..102
      要介護度: 1..5
      ケアマネ: 内海|柴田|福永
    職員:
      職員ID: id W01
      職員名: each 上野|木下|高瀬|中園|松井|...
      雇用形態: 常勤|パート|登録
      資格: 介護福祉士|実務者|初任者
      給与: 70000..320000
  questions: |
    人件費って全部でいくら？
    SELECT SUM(給与) FROM 職員;
    + 働き方別に分けて
    SELECT 雇用形態, SUM(給与) FROM 職員 GROUP BY 1;
    ヘルパーさんごとの実働、2026年11月は何時間？
    SELECT 職員名, SUM(実績_分) / 60 FROM 訪問記録 WHERE 訪問日 = '2026-11' GROUP BY 1;
    伺ったらお留守だったことが2回以上あるお宅はどなた
    SELECT 利用者名 FROM 訪問記録 WHERE 結果 = '不在' GROUP BY 1 HAVING COUNT(*) >= 2;
    サービスの種類ごとに何件ある？
    SELECT 区分, COUNT(*) FROM 訪問記録 GROUP BY 1;
    ちゃんと済んだ訪問のうち、夜の分が占める割合を教えてください
    SELECT 100.0 * SUM(CASE WHEN 時間帯 = '夜間' THEN 1 ELSE 0 END) / COUNT(*) FROM 訪問記録 WHERE 結果 = '完了';
    一人暮らしのご利用者は何名いらっしゃる？
    SELECT COUNT(*) FROM 利用者 WHERE [世帯] = '一人暮らし';
    ご長寿トップ3を出して、来週の敬老カード用
    SELECT 利用者名, 年齢 FROM 利用者 ORDER BY 2 DESC LIMIT 3;
    計画より長引いた回が7回を超えるスタッフは？
    SELECT 職員名 FROM 訪問記録 WHERE 実績_分 > 予定_分 GROUP BY 1 HAVING COUNT(*) > 7;
    計画より25分以上押した訪問のリスト
    SELECT * FROM 訪問記録 WHERE 実績_分 - 予定_分 >= 25;
    柴田さんが受け持ってる方で、88歳以上か介護度4以上の人
    SELECT 利用者名 FROM 利用者 WHERE ケアマネ = '柴田' AND (年齢 >= 88 OR 要介護度 >= 4);
    How many full-time carers do we have?
    SELECT COUNT(*) FROM 職員 WHERE 雇用形態 = '常勤';
    病院の付き添い、金井さんは何回やり終えてる？
    SELECT COUNT(*) FROM 訪問記録 WHERE 区分 = '通院介助' AND 利用者名 = '金井ハル' AND 結果 = '完了';
    お給料の下限と上限、パートさんだとどうなってる
    SELECT MIN(給与), MAX(給与) FROM 職員 WHERE 雇用形態 = 'パート';
    スタッフ別・時間帯別の回数表がほしい
    SELECT 職員名, 時間帯, COUNT(*) FROM 訪問記録 GROUP BY 1, 2;
    留守や取りやめで流れた分、もともと何時間入るはずだった？
    SELECT SUM(予定_分) / 60 FROM 訪問記録 WHERE 結果 IN ('不在', '中止');
    average age of the people we look after, per care manager
    SELECT ケアマネ, AVG(年齢) FROM 利用者 GROUP BY 1;
    上野さんの2026年10月の移動時間を合計して
    SELECT SUM([移動時間]) FROM 訪問記録 WHERE 職員名 = '上野' AND 訪問日 = '2026-10';
    1回の滞在がいちばん長かったのはいつ？
    SELECT 訪問日, 実績_分 FROM 訪問記録 ORDER BY 2 DESC LIMIT 1;
    石倉さんのところには何人のヘルパーが入ったことある？
    SELECT COUNT(DISTINCT 職員ID) FROM 訪問記録 WHERE 利用者名 = '石倉茂';
- tables:
    運行:
      便ID: id B-001
      運行日: date
      出発地: 東京|名古屋|大阪|仙台|金沢
      到着地: 東京|名古屋|大阪|仙台|金沢
      乗務員CD: ref 乗務員
      便種: 昼行|夜行
      座席数: 28..50
      乗客数: 0..28
      運賃: 2500..11000
      遅延(分): 0..140
      運行状況: 運行済|予定|運休
    乗務員:
      乗務員CD: id D01
      乗務員名: each 秋吉|梶原|関根|土屋|樋口|...
      営業所: 江東|港北|尾張
      勤続年数: 1..33
    遺失物:
      管理No: id L-001
      拾得日: date
      品目: 傘|財布|携帯電話|上着
      保管場所: 本社|ターミナル|車庫
      処理: 保管中|返還済|警察届出|廃棄
  questions: |
    金沢発着の便は何本？
    SELECT COUNT(*) FROM 運行 WHERE 出発地 = '金沢' OR 到着地 = '金沢';
    金沢行きで実際に走ったのは何本？
    SELECT COUNT(*) FROM 運行 WHERE 到着地 = '金沢' AND 運行状況 = '運行済';
    運転手ごとの水揚げを出してください
    SELECT 乗務員名, SUM(乗客数 * 運賃) FROM 運行 GROUP BY 1;
    運転手ごとに何人運んだか
    SELECT 乗務員名, SUM(乗客数) FROM 運行 GROUP BY 1;
    まだ預かったままのスマホ、いくつある
    SELECT COUNT(*) FROM 遺失物 WHERE 処理 = '保管中' AND 品目 = '携帯電話';
    忘れ物って何が多いの？多い順で
    SELECT 品目, COUNT(*) FROM 遺失物 GROUP BY 1 ORDER BY 2 DESC;
    空席率を昼の便と夜の便で比べたい、％で
    SELECT 便種, 100.0 * SUM(座席数 - 乗客数) / SUM(座席数) FROM 運行 GROUP BY 1;
    Who is our longest-serving driver?
    SELECT 乗務員名, 勤続年数 FROM 乗務員 ORDER BY 2 DESC LIMIT 1;
    雪のせいで止めた便は2026年に何本あった？
    SELECT COUNT(*) FROM 運行 WHERE 運行状況 = '運休' AND [運休理由] = '雪' AND 運行日 = '2026';
    欠便になったか、45分以上遅れた夜行バスを洗い出して
    SELECT * FROM 運行 WHERE 便種 = '夜行' AND (運行状況 = '運休' OR 遅延_分 >= 45);
    どこからどこへ、の組み合わせごとの利用者数
    SELECT 出発地, 到着地, SUM(乗客数) FROM 運行 GROUP BY 1, 2;
    お客さんが1250人に届かなかった月を教えて
    SELECT strftime('%Y-%m', 運行日) FROM 運行 GROUP BY 1 HAVING SUM(乗客数) < 1250;
    お客さんが9人に届かなかった便を教えて
    SELECT * FROM 運行 WHERE 乗客数 < 9;
    売れ残ったシートを全部売れてたとしたら、あといくら入ってた？
    SELECT SUM((座席数 - 乗客数) * 運賃) FROM 運行;
    拠点ごとのドライバーの頭数
    SELECT 営業所, COUNT(*) FROM 乗務員 GROUP BY 1;
    落とし物の財布で、持ち主に戻ったのは何％？
    SELECT 100.0 * SUM(CASE WHEN 処理 = '返還済' THEN 1 ELSE 0 END) / COUNT(*) FROM 遺失物 WHERE 品目 = '財布';
    過去最悪の遅れを出したときのドライバーは誰だった
    SELECT 乗務員名, 遅延_分 FROM 運行 ORDER BY 2 DESC LIMIT 1;
    overnight trips to or from Sendai in August 2026
    SELECT * FROM 運行 WHERE 便種 = '夜行' AND (出発地 = '仙台' OR 到着地 = '仙台') AND 運行日 = '2026-08';
    3時から部長と打ち合わせなんだけど、東京発と大阪発の稼ぎをそれぞれ出せる？
    SELECT 出発地, SUM(乗客数 * 運賃) FROM 運行 WHERE 出発地 IN ('東京', '大阪') GROUP BY 1;
    落とし物が13件より多く出た月ってあった？
    SELECT strftime('%Y-%m', 拾得日) FROM 遺失物 GROUP BY 1 HAVING COUNT(*) > 13;
- tables:
    timesheets:
      sheet_id: id T-001
      work_date: date
      temp_id: ref temps
      client_id: ref clients
      shift: day|evening|night
      hours: 3..12
      bill_rate: 1900..3800
      pay_rate: 1150..1850
      approval: approved|pending|rejected
    temps:
      temp_id: id W01
      temp_name: each 阿久津|岡部|串田|白石|成瀬|...
      skill: clerical|warehouse|reception
      age: 19..64
      status: active|on_leave|left
    clients:
      client_id: id C01
      client_name: each 光洋物流|さつき商事|東雲電装|日向保険|...
      area: Tokyo|Chiba|Saitama
      sales_rep: 大西|桑田|森脇
      credit_limit: 200000..3000000
  questions: |
    派遣先ごとの粗利を見たい
    SELECT client_name, SUM(hours * (bill_rate - pay_rate)) FROM timesheets GROUP BY 1;
    + 承認が下りた分だけにして
    SELECT client_name, SUM(hours * (bill_rate - pay_rate)) FROM timesheets WHERE approval = 'approved' GROUP BY 1;
    夜勤は2026年7月に延べ何時間あった？
    SELECT SUM(hours) FROM timesheets WHERE shift = 'night' AND work_date = '2026-07';
    夜勤でスタッフに払う賃金、2026年7月ぶんはいくら？
    SELECT SUM(hours * pay_rate) FROM timesheets WHERE shift = 'night' AND work_date = '2026-07';
    稼働中のスタッフで一番若いのは？
    SELECT temp_name, age FROM temps WHERE status = 'active' ORDER BY 2 ASC LIMIT 1;
    職種別の登録人数ちょうだい
    SELECT skill, COUNT(*) FROM temps GROUP BY 1;
    請求の累計が与信枠をはみ出してる取引先はどこ
    SELECT client_name FROM timesheets GROUP BY 1 HAVING SUM(hours * bill_rate) > credit_limit;
    営業は一人何社ずつ持ってるの？名前ごとに
    SELECT sales_rep, COUNT(*) FROM clients GROUP BY 1;
    社会保険に入ってる人は、現役スタッフの何％？
    SELECT 100.0 * SUM(CASE WHEN [社会保険] = '加入' THEN 1 ELSE 0 END) / COUNT(*) FROM temps WHERE status = 'active';
    2026年10月に135時間より多く働いた人
    SELECT temp_name FROM timesheets WHERE work_date = '2026-10' GROUP BY 1 HAVING SUM(hours) > 135;
    2026年10月に、1回の勤務が9.5時間を超えたことのある人
    SELECT DISTINCT temp_name FROM timesheets WHERE work_date = '2026-10' AND hours > 9.5;
    今日が締めなので急ぎで。ハンコ待ちの勤務表は何枚残ってる？
    SELECT COUNT(*) FROM timesheets WHERE approval = 'pending';
    Hours split across area and shift, please
    SELECT area, shift, SUM(hours) FROM timesheets GROUP BY 1, 2;
    倉庫作業の人で、休職中または58歳以上なのは誰ですか
    SELECT temp_name FROM temps WHERE skill = 'warehouse' AND (status = 'on_leave' OR age >= 58);
    千葉と埼玉のお客さん、各何社？
    SELECT area, COUNT(*) FROM clients WHERE area IN ('Chiba', 'Saitama') GROUP BY 1;
    事務の時給って、払ってる側で最低いくら最高いくら？
    SELECT MIN(pay_rate), MAX(pay_rate) FROM timesheets WHERE skill = 'clerical';
    マージン率を営業担当ごとにパーセントで
    SELECT sales_rep, 100.0 * SUM(hours * (bill_rate - pay_rate)) / SUM(hours * bill_rate) FROM timesheets GROUP BY 1;
    光洋さんの勤怠で差し戻しになったやつ、見せて
    SELECT * FROM timesheets WHERE client_name = '光洋物流' AND approval = 'rejected';
    which clients have had nobody from us since September 2026?
    SELECT client_name FROM clients WHERE client_id NOT IN (SELECT client_id FROM timesheets WHERE work_date >= '2026-09');
    成瀬さんの交通費、2026年はいくらになってる
    SELECT SUM([交通費]) FROM timesheets WHERE temp_name = '成瀬' AND work_date = '2026';
- tables:
    入院:
      入院No: id N-001
      患者名: 芦田|今泉|菊池|下村|根岸|...
      病棟CD: ref 病棟
      主治医: 遠山|平賀|真鍋
      入院日: date
      退院日: date
      室料(日額): 0..22000
      経路: 救急|紹介|外来
      転帰: 治癒|軽快|転院
    病棟:
      病棟CD: id W1
      病棟名: each 東2階|西3階|南4階|北5階
      機能: 急性期|回復期|療養
      病床数: 24..60
      看護師数: 12..38
      師長: 井原|河合|新藤|矢野
    給食:
      給食No: id F-001
      提供日: date
      病棟CD: ref 病棟
      食事: 朝|昼|夕
      調理数: 30..60
      喫食数: 10..30
      材料単価: 210..480
  questions: |
    ベッドは院内に全部でいくつ？
    SELECT SUM(病床数) FROM 病棟;
    ドクター別に、患者さんが平均何泊してるか
    SELECT 主治医, AVG(DATEDIFF(退院日, 入院日)) FROM 入院 GROUP BY 1;
    お部屋代の収入を泊数ベースで、病棟ごとに計算して
    SELECT 病棟名, SUM(DATEDIFF(退院日, 入院日) * 室料_日額) FROM 入院 GROUP BY 1;
    手つかずで捨てた食事は2026年6月に何食？
    SELECT SUM(調理数 - 喫食数) FROM 給食 WHERE 提供日 = '2026-06';
    2026年6月の食事のロス、お金に直すといくら？
    SELECT SUM((調理数 - 喫食数) * 材料単価) FROM 給食 WHERE 提供日 = '2026-06';
    ナースが一番手薄なのはどこ？単純に人数で
    SELECT 病棟名, 看護師数 FROM 病棟 ORDER BY 2 ASC LIMIT 1;
    よその病院に移った人のうち、救急で入ってきたのは何％
    SELECT 100.0 * SUM(CASE WHEN 経路 = '救急' THEN 1 ELSE 0 END) / COUNT(*) FROM 入院 WHERE 転帰 = '転院';
    手術を受けた入院は平賀先生のところで何件？
    SELECT COUNT(*) FROM 入院 WHERE [手術] = 'あり' AND 主治医 = '平賀';
    Who had the single longest stay?
    SELECT 患者名, DATEDIFF(退院日, 入院日) FROM 入院 ORDER BY 2 DESC LIMIT 1;
    入退院を通算して65泊を超える患者さん
    SELECT 患者名 FROM 入院 GROUP BY 1 HAVING SUM(DATEDIFF(退院日, 入院日)) > 65;
    朝昼晩それぞれの廃棄率、何％？
    SELECT 食事, 100.0 * SUM(調理数 - 喫食数) / SUM(調理数) FROM 給食 GROUP BY 1;
    どこ経由で入ってきたか、件数の内訳を％で。あさっての運営会議に出します
    SELECT 経路, 100.0 * COUNT(*) / SUM(COUNT(*)) OVER () FROM 入院 GROUP BY 1;
    西3階で、救急から来たか21泊以上した入院を抜き出して
    SELECT * FROM 入院 WHERE 病棟名 = '西3階' AND (経路 = '救急' OR DATEDIFF(退院日, 入院日) >= 21);
    南4階の看護のトップって誰でしたっけ
    SELECT 師長 FROM 病棟 WHERE 病棟名 = '南4階';
    すっかり治った人と良くなった人、合わせて何件？
    SELECT COUNT(*) FROM 入院 WHERE 転帰 IN ('治癒', '軽快');
    作った分の食材費が87万円を上回った月
    SELECT strftime('%Y-%m', 提供日) FROM 給食 GROUP BY 1 HAVING SUM(調理数 * 材料単価) > 870000;
    nursing headcount by type of ward
    SELECT 機能, SUM(看護師数) FROM 病棟 GROUP BY 1;
    2026年3月に入ったか出たかした入院の件数は
    SELECT COUNT(*) FROM 入院 WHERE 入院日 = '2026-03' OR 退院日 = '2026-03';
    晩ごはんの塩分、平均どれくらい？
    SELECT AVG([塩分]) FROM 給食 WHERE 食事 = '夕';
    先生×入院ルートで受け入れ件数を出してもらえますか
    SELECT 主治医, 経路, COUNT(*) FROM 入院 GROUP BY 1, 2;
- tables:
    園児:
      園児No: id E01
      園児名: each あおい|そうた|ひまり|りく|めい|...
      組: ひよこ|うさぎ|きりん
      月齢: 6..72
      アレルギー: なし|卵|乳|小麦
      籍: 在園|卒園|退園
    登園記録:
      記録ID: id T-001
      日付: date
      園児No: ref 園児
      体温: 35.8..39.2
      延長(分): 0..120
      送り: 母|父|祖父母
      迎え: 母|父|祖父母
    集金:
      集金No: id S-001
      納期限: date
      園児No: ref 園児
      費目: 保育料|給食費|教材費|遠足代
      請求額: 800..48000
      納付額: 0..40000
      方法: 口座振替|現金|振込
  questions: |
    いま預かってる子の中で、いちばん幼いのは？
    SELECT 園児名, 月齢 FROM 園児 WHERE 籍 = '在園' ORDER BY 2 ASC LIMIT 1;
    クラス別の人数を教えて
    SELECT 組, COUNT(*) FROM 園児 GROUP BY 1;
    行きか帰りにおじいちゃんおばあちゃんが来たのは何回？
    SELECT COUNT(*) FROM 登園記録 WHERE 送り = '祖父母' OR 迎え = '祖父母';
    + りくくんだけだと？
    SELECT COUNT(*) FROM 登園記録 WHERE (送り = '祖父母' OR 迎え = '祖父母') AND 園児名 = 'りく';
    一番高いお熱が出たのは誰で、いつ？
    SELECT 園児名, 日付, 体温 FROM 登園記録 ORDER BY 3 DESC LIMIT 1;
    滞納が積もって17500円以上になってる子
    SELECT 園児名 FROM 集金 GROUP BY 1 HAVING SUM(請求額 - 納付額) >= 17500;
    満額もらえてない集金が3件以上ある子は？今夜お手紙を書くので
    SELECT 園児名 FROM 集金 WHERE 納付額 < 請求額 GROUP BY 1 HAVING COUNT(*) >= 3;
    居残り保育、2026年9月はクラスごとに何時間だった
    SELECT 組, SUM(延長_分) / 60 FROM 登園記録 WHERE 日付 = '2026-09' GROUP BY 1;
    予防接種が済んでない子をリストにして
    SELECT 園児名 FROM 園児 WHERE [予防接種] != '済';
    牛乳がダメな子で、今も通ってるうさぎさんクラスの子は誰？
    SELECT 園児名 FROM 園児 WHERE アレルギー = '乳' AND 籍 = '在園' AND 組 = 'うさぎ';
    How much came in by direct debit?
    SELECT SUM(納付額) FROM 集金 WHERE 方法 = '口座振替';
    名目ごとの回収率は何％になってますか
    SELECT 費目, 100.0 * SUM(納付額) / SUM(請求額) FROM 集金 GROUP BY 1;
    もう園にいない子、巣立った子も途中でやめた子も込みで何人？
    SELECT COUNT(*) FROM 園児 WHERE 籍 IN ('卒園', '退園');
    ひよこ組で37.5度以上あったか、55分より長く残った日の記録
    SELECT * FROM 登園記録 WHERE 組 = 'ひよこ' AND (体温 >= 37.5 OR 延長_分 > 55);
    パパがお迎えに来る割合ってどのくらい
    SELECT 100.0 * SUM(CASE WHEN 迎え = '父' THEN 1 ELSE 0 END) / COUNT(*) FROM 登園記録;
    3歳以上の子は名簿に何人いる？
    SELECT COUNT(*) FROM 園児 WHERE 月齢 >= 36;
    ごはん代と遠足のお金、未収はそれぞれいくら
    SELECT 費目, SUM(請求額 - 納付額) FROM 集金 WHERE 費目 IN ('給食費', '遠足代') GROUP BY 1;
    ひまりちゃんのお昼寝は平均何分？
    SELECT AVG([お昼寝時間]) FROM 登園記録 WHERE 園児名 = 'ひまり';
    lowest and highest temperature recorded for めい
    SELECT MIN(体温), MAX(体温) FROM 登園記録 WHERE 園児名 = 'めい';
    入ったお金を、名目と払い方の掛け合わせで集計
    SELECT 費目, 方法, SUM(納付額) FROM 集金 GROUP BY 1, 2;
- tables:
    jobs:
      job_no: id J-001
      client: 葵特許|コスモ医機|大和出版|ミナト観光|...
      translator_id: ref translators
      coordinator: 飯島|佐久間|戸川
      source_lang: Japanese|English|Chinese|German
      target_lang: Japanese|English|Chinese|German
      field: legal|medical|marketing
      words: 200..30000
      yen_per_word: 9..32
      due_date: date
      delivered_date: date
    translators:
      translator_id: id T01
      translator_name: each 宇野|加納|篠原|津田|深見|...
      contract: in_house|freelance
      years_experience: 1..28
    quotes:
      quote_no: id Q-001
      sent_date: date
      prospect: 若草製薬|南洋貿易|彩文社|...
      channel: web|phone|referral
      quoted_yen: 12000..950000
      outcome: won|lost|open
  questions: |
    ドイツ語がらみの案件、訳す元でも先でもいいので何本ある？
    SELECT COUNT(*) FROM jobs WHERE source_lang = 'German' OR target_lang = 'German';
    和文英訳の売上はいくら
    SELECT SUM(words * yen_per_word) FROM jobs WHERE source_lang = 'Japanese' AND target_lang = 'English';
    訳者ごとのこなした分量
    SELECT translator_name, SUM(words) FROM jobs GROUP BY 1;
    締切を落としたことが2回以上ある訳者さんは？
    SELECT translator_name FROM jobs WHERE delivered_date > due_date GROUP BY 1 HAVING COUNT(*) >= 2;
    見積の総額を問い合わせ経路別に
    SELECT channel, SUM(quoted_yen) FROM quotes GROUP BY 1;
    取れた見積の総額を問い合わせ経路別に
    SELECT channel, SUM(quoted_yen) FROM quotes WHERE outcome = 'won' GROUP BY 1;
    外部の訳者でいちばんのベテランは誰？
    SELECT translator_name, years_experience FROM translators WHERE contract = 'freelance' ORDER BY 2 DESC LIMIT 1;
    相見積もりだった案件の件数を知りたい
    SELECT COUNT(*) FROM quotes WHERE [相見積もり] = 'あり';
    返事待ちの見積、高いほうから5つ。月曜に追いかけます
    SELECT * FROM quotes WHERE outcome = 'open' ORDER BY quoted_yen DESC LIMIT 5;
    Which clients have given us more than 47500 words of legal work?
    SELECT client FROM jobs WHERE field = 'legal' GROUP BY 1 HAVING SUM(words) > 47500;
    1本で17500ワードを超える大物をくれたお客さんは
    SELECT DISTINCT client FROM jobs WHERE words > 17500;
    言語ペアごとの本数をください
    SELECT source_lang, target_lang, COUNT(*) FROM jobs GROUP BY 1, 2;
    決着がついた見積の中での勝率は何％？
    SELECT 100.0 * SUM(CASE WHEN outcome = 'won' THEN 1 ELSE 0 END) / COUNT(*) FROM quotes WHERE outcome IN ('won', 'lost');
    佐久間さんが窓口の仕事で、医療系かワード27円以上のもの
    SELECT * FROM jobs WHERE coordinator = '佐久間' AND (field = 'medical' OR yen_per_word >= 27);
    ジャンルごとの売上シェアってどんな感じ
    SELECT field, 100.0 * SUM(words * yen_per_word) / SUM(SUM(words * yen_per_word)) OVER () FROM jobs GROUP BY 1;
    社内の翻訳者は何名？
    SELECT COUNT(*) FROM translators WHERE contract = 'in_house';
    遅れて納めた案件は、平均で何日オーバーしてる？
    SELECT AVG(DATEDIFF(delivered_date, due_date)) FROM jobs WHERE delivered_date > due_date;
    smallest and largest quote we sent in 2026
    SELECT MIN(quoted_yen), MAX(quoted_yen) FROM quotes WHERE sent_date = '2026';
    失注額が125万円を超えた月はいつ？
    SELECT strftime('%Y-%m', sent_date) FROM quotes WHERE outcome = 'lost' GROUP BY 1 HAVING SUM(quoted_yen) > 1250000;
    津田さんに払った翻訳料は合計いくら？
    SELECT SUM([支払翻訳料]) FROM jobs WHERE translator_name = '津田';
- tables:
    予約:
      予約No: id Y-001
      プレー日: date
      会員No: ref 会員
      コース: 松|竹|梅
      キャディ: 浅井|栗原|沼田
      人数: 1..4
      プレー料(1人): 6500..21000
      来場区分: 来場|予約中|事前取消|無断取消
    会員:
      会員No: id M001
      会員名: each 荒木|榎本|郷田|仙波|藤堂|...
      種別: 正会員|平日会員|法人
      ハンディ: 1..36
      年会費: 22000..88000
      入会日: date
    散水:
      日誌No: id S-001
      作業日: date
      場所: グリーン|フェアウェイ|ティー
      作業者: 川又|野瀬|村井
      水量(L): 300..9000
      水道代: 100..4000
      気温: 2..38
  questions: |
    2026年5月に実際にラウンドしたお客さんは延べ何人？
    SELECT SUM(人数) FROM 予約 WHERE プレー日 = '2026-05' AND 来場区分 = '来場';
    + 組数だと？
    SELECT COUNT(*) FROM 予約 WHERE プレー日 = '2026-05' AND 来場区分 = '来場';
    コースごとの予約本数は？
    SELECT コース, COUNT(*) FROM 予約 GROUP BY 1;
    キャンセルで逃した売上、連絡なしのも入れていくら
    SELECT SUM(人数 * プレー料_1人) FROM 予約 WHERE 来場区分 IN ('事前取消', '無断取消');
    グリーンにはどれだけの量の水をまいた？
    SELECT SUM(水量_L) FROM 散水 WHERE 場所 = 'グリーン';
    グリーンの水まき、いくらかかった？
    SELECT SUM(水道代) FROM 散水 WHERE 場所 = 'グリーン';
    一番暑かったのは何月何日？
    SELECT 作業日, 気温 FROM 散水 ORDER BY 2 DESC LIMIT 1;
    ハンデが少ない上手なメンバー、上から5人
    SELECT 会員名, ハンディ FROM 会員 ORDER BY 2 ASC LIMIT 5;
    来てくれた組のうち、カートを使ったのは何％？
    SELECT 100.0 * SUM(CASE WHEN [カート] = 'あり' THEN 1 ELSE 0 END) / COUNT(*) FROM 予約 WHERE 来場区分 = '来場';
    水やりの回数を人ごとに
    SELECT 作業者, COUNT(*) FROM 散水 GROUP BY 1;
    Annual dues by membership type, for the 4pm board meeting
    SELECT 種別, SUM(年会費) FROM 会員 GROUP BY 1;
    水を85キロリットルより多く使った月を挙げて
    SELECT strftime('%Y-%m', 作業日) FROM 散水 GROUP BY 1 HAVING SUM(水量_L) / 1000 > 85;
    バックレの常習、3回以上のメンバーは誰？
    SELECT 会員名 FROM 予約 WHERE 来場区分 = '無断取消' GROUP BY 1 HAVING COUNT(*) >= 3;
    松の予約で、会社名義の会員か、おひとり18500円以上のものを出して
    SELECT * FROM 予約 WHERE コース = '松' AND (種別 = '法人' OR プレー料_1人 >= 18500);
    栗原さんと沼田さんがついた組は各いくつ？
    SELECT キャディ, COUNT(*) FROM 予約 WHERE キャディ IN ('栗原', '沼田') GROUP BY 1;
    1組あたりのお会計は平均いくらぐらい
    SELECT AVG(人数 * プレー料_1人) FROM 予約;
    お一人あたり、全予約ならして客単価いくら？
    SELECT SUM(人数 * プレー料_1人) / SUM(人数) FROM 予約;
    Who joined the club most recently?
    SELECT 会員名, 入会日 FROM 会員 ORDER BY 2 DESC LIMIT 1;
    藤堂さんのベストスコアは？
    SELECT MIN([スコア]) FROM 予約 WHERE 会員名 = '藤堂';
    まいたリットル数を、月とエリアの2軸で見たいです
    SELECT strftime('%Y-%m', 作業日), 場所, SUM(水量_L) FROM 散水 GROUP BY 1, 2;
- tables:
    配送:
      送り状No: id H-001
      集荷日: date
      荷主CD: ref 荷主
      配達員CD: ref 配達員
      集荷区: 港|新宿|品川|渋谷|中央
      届け区: 港|新宿|品川|渋谷|中央
      重量(g): 50..15000
      距離(km): 0.8..29.5
      基本料: 900..6500
      割増料: 0..2500
      状況: 配達完了|配送中|持戻り|取消
    荷主:
      荷主CD: id N01
      荷主名: each 暁デザイン|霞法務|汐見検査|巴広告|...
      業種: 広告|法律|医療
      支払方法: 掛売|現金|カード
    配達員:
      配達員CD: id R01
      配達員名: each 猪瀬|風間|駒田|速水|...
      車両: バイク|自転車
      日当: 8500..16000
      採用日: date
  questions: |
    ライダーごとに運んだ荷物は何キロ？重さのほうね
    SELECT 配達員名, SUM(重量_g) / 1000 FROM 配送 GROUP BY 1;
    ライダーごとに何キロ走った？
    SELECT 配達員名, SUM(距離_km) FROM 配送 GROUP BY 1;
    品川で拾ったか品川に持っていった仕事、2026年11月は何本
    SELECT COUNT(*) FROM 配送 WHERE (集荷区 = '品川' OR 届け区 = '品川') AND 集荷日 = '2026-11';
    いちばん重たい荷物を出してきたお客さんはどこ？
    SELECT 荷主名, 重量_g FROM 配送 ORDER BY 2 DESC LIMIT 1;
    いちばんお金を落としてくれてるお客さんは？上乗せ分も込みで
    SELECT 荷主名, SUM(基本料 + 割増料) FROM 配送 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    無事に届いた便のうち、チャリで運んだのは何パー？
    SELECT 100.0 * SUM(CASE WHEN 車両 = '自転車' THEN 1 ELSE 0 END) / COUNT(*) FROM 配送 WHERE 状況 = '配達完了';
    受領サインをもらえてない配達はある？
    SELECT * FROM 配送 WHERE [受領サイン] = 'なし';
    全員出勤させたら1日の人件費はいくらになる
    SELECT SUM(日当) FROM 配達員;
    ツケ払いの取引先の名前をお願いします
    SELECT 荷主名 FROM 荷主 WHERE 支払方法 = '掛売';
    How many parcels weighed over 7.5 kg?
    SELECT COUNT(*) FROM 配送 WHERE 重量_g > 7500;
    2026年10月の走行が385kmを超えた人
    SELECT 配達員名 FROM 配送 WHERE 集荷日 = '2026-10' GROUP BY 1 HAVING SUM(距離_km) > 385;
    風間くんの担当分で、渡せずに持って帰ってきたか、23km以上あったやつ
    SELECT * FROM 配送 WHERE 配達員名 = '風間' AND (状況 = '持戻り' OR 距離_km >= 23);
    行き先ごとの本数ちょうだい。昨日頼まれてたの忘れてた
    SELECT 届け区, COUNT(*) FROM 配送 GROUP BY 1;
    同じ区の中だけで済む仕事を11回以上くれた会社は？
    SELECT 荷主名 FROM 配送 WHERE 集荷区 = 届け区 GROUP BY 1 HAVING COUNT(*) >= 11;
    一番の新入りって誰
    SELECT 配達員名, 採用日 FROM 配達員 ORDER BY 2 DESC LIMIT 1;
    お客さんの業界と乗り物の別で、追加料金がいくらついたか
    SELECT 業種, 車両, SUM(割増料) FROM 配送 GROUP BY 1, 2;
    Which riders are out on a delivery right now?
    SELECT DISTINCT 配達員名 FROM 配送 WHERE 状況 = '配送中';
    霞さんの依頼、最短と最長の道のりは？
    SELECT MIN(距離_km), MAX(距離_km) FROM 配送 WHERE 荷主名 = '霞法務';
    取引先は業界ごとに何社ありますか
    SELECT 業種, COUNT(*) FROM 荷主 GROUP BY 1;
    渋谷宛てで届け終わった、2kg未満の小物は何個？
    SELECT COUNT(*) FROM 配送 WHERE 届け区 = '渋谷' AND 状況 = '配達完了' AND 重量_g < 2000;
- tables:
    rentals:
      rental_id: id R-001
      gear_id: ref gear
      customer: 青柳|小野寺|工藤|立花|星野|...
      clerk: 江口|坂井|横尾
      branch: Ueno|Nakano|Yokohama
      out_date: date
      in_date: date
      deposit: 0..50000
      return_condition: good|scratched|broken
    gear:
      gear_id: id G01
      gear_name: each 望遠ズーム|広角レンズ|フルサイズ機|カーボン三脚|LEDパネル|...
      category: body|lens|tripod|lighting
      daily_rate: 600..12000
      weight_g: 250..4800
      units_owned: 1..14
    repairs:
      repair_id: id F-001
      gear_id: ref gear
      sent_date: date
      vendor: 光機サービス|テクノ精工|山手工房
      estimate_yen: 3000..70000
      actual_yen: 3000..90000
      stage: waiting|in_progress|done
  questions: |
    お店ごとのレンタル収入、泊数×1日の料金で出して
    SELECT branch, SUM(DATEDIFF(in_date, out_date) * daily_rate) FROM rentals GROUP BY 1;
    お店ごとの預かり金はいくら？
    SELECT branch, SUM(deposit) FROM rentals GROUP BY 1;
    うちのレンズって全部で何本持ってる？
    SELECT SUM(units_owned) FROM gear WHERE category = 'lens';
    + 種類の数でいうと？
    SELECT COUNT(*) FROM gear WHERE category = 'lens';
    いちばん軽い三脚はどれですか
    SELECT gear_name, weight_g FROM gear WHERE category = 'tripod' ORDER BY 2 ASC LIMIT 1;
    傷ありでも故障でも、無事じゃない状態で返してきたのが2回以上のお客さん
    SELECT customer FROM rentals WHERE return_condition IN ('scratched', 'broken') GROUP BY 1 HAVING COUNT(*) >= 2;
    直し終わった分の修理代を修理屋さん別に
    SELECT vendor, SUM(actual_yen) FROM repairs WHERE stage = 'done' GROUP BY 1;
    修理屋さん別の依頼数は
    SELECT vendor, COUNT(*) FROM repairs GROUP BY 1;
    見積より高くついたことが4回以上ある業者はどこ？
    SELECT vendor FROM repairs WHERE actual_yen > estimate_yen GROUP BY 1 HAVING COUNT(*) >= 4;
    保証で直せた修理は何％くらい？
    SELECT 100.0 * SUM(CASE WHEN [保証] = 'あり' THEN 1 ELSE 0 END) / COUNT(*) FROM repairs;
    Total weight of all the lighting we own, in kg?
    SELECT SUM(weight_g * units_owned) / 1000 FROM gear WHERE category = 'lighting';
    上野の貸出で、壊れて戻ったか12泊を超えたもの
    SELECT * FROM rentals WHERE branch = 'Ueno' AND (return_condition = 'broken' OR DATEDIFF(in_date, out_date) > 12);
    のべ95泊以上借りられてる売れっ子機材は？
    SELECT gear_name FROM rentals GROUP BY 1 HAVING SUM(DATEDIFF(in_date, out_date)) >= 95;
    接客した店員ごとの件数比率を出しといて、明後日の面談で使う
    SELECT clerk, 100.0 * COUNT(*) / SUM(COUNT(*)) OVER () FROM rentals GROUP BY 1;
    まだ直ってない機材の名前
    SELECT DISTINCT gear_name FROM repairs WHERE stage IN ('waiting', 'in_progress');
    カメラ本体は1日いくらからいくらまで？
    SELECT MIN(daily_rate), MAX(daily_rate) FROM gear WHERE category = 'body';
    返す約束の日を過ぎて戻ってきた貸出は何件？
    SELECT COUNT(*) FROM rentals WHERE in_date > [返却予定日];
    中野と横浜、借りた人はそれぞれ何人？同じ人は1人と数えて
    SELECT branch, COUNT(DISTINCT customer) FROM rentals WHERE branch IN ('Nakano', 'Yokohama') GROUP BY 1;
    what was the priciest single repair, and on which item?
    SELECT gear_name, actual_yen FROM repairs ORDER BY 2 DESC LIMIT 1;
    手持ちが3台未満の機材を、料金の高い順に並べて
    SELECT gear_name, daily_rate FROM gear WHERE units_owned < 3 ORDER BY 2 DESC;
- tables:
    申込:
      申込No: id A-001
      申込日: date
      ツアーCD: ref ツアー
      代表者: 天野|奥村|岸本|曽根|広瀬|...
      販売員: 稲垣|塩見|本間
      店舗: 本店|駅ビル店|ウェブ
      大人: 1..6
      小人: 0..4
      旅行代金: 30000..980000
      受領額: 0..600000
      手配状況: 確定|仮押え|取消
    ツアー:
      ツアーCD: id T01
      ツアー名: each 流氷クルーズ|屋久島縦走|台北食べ歩き|北欧オーロラ|...
      方面: 国内|アジア|欧州
      出発日: date
      帰着日: date
      定員: 12..45
    広告:
      出稿No: id K-001
      掲載日: date
      媒体: 新聞|SNS|折込|ラジオ
      出稿費: 20000..700000
      反響数: 1..260
  questions: |
    ツアーごとの申込人数、お子さんも入れて
    SELECT ツアー名, SUM(大人 + 小人) FROM 申込 GROUP BY 1;
    本決まりの分だけで、もう枠をオーバーしちゃってるツアーは？
    SELECT ツアー名 FROM 申込 WHERE 手配状況 = '確定' GROUP BY 1 HAVING SUM(大人 + 小人) > 定員;
    カウンターの担当者別に取扱高を見せて
    SELECT 販売員, SUM(旅行代金) FROM 申込 GROUP BY 1;
    残金がいくらあるかお客さま別に。キャンセルは抜きで
    SELECT 代表者, SUM(旅行代金 - 受領額) FROM 申込 WHERE 手配状況 != '取消' GROUP BY 1;
    北欧のやつって何泊？
    SELECT DATEDIFF(帰着日, 出発日) FROM ツアー WHERE ツアー名 = '北欧オーロラ';
    宣伝にいくら使った？2026年で
    SELECT SUM(出稿費) FROM 広告 WHERE 掲載日 = '2026';
    問い合わせ1件とるのにかかったコストをメディア別に
    SELECT 媒体, SUM(出稿費) / SUM(反響数) FROM 広告 GROUP BY 1;
    パスポートの確認が済んでないヨーロッパ行きの申込は？
    SELECT * FROM 申込 WHERE [パスポート確認] != '済' AND 方面 = '欧州';
    How many overseas tours do we offer?
    SELECT COUNT(*) FROM ツアー WHERE 方面 IN ('アジア', '欧州');
    ネット経由で、子連れか、43万円以上のお申込を一覧に
    SELECT * FROM 申込 WHERE 店舗 = 'ウェブ' AND (小人 > 0 OR 旅行代金 >= 430000);
    チラシで一番手応えがあったのはいつの回？
    SELECT 掲載日, 反響数 FROM 広告 WHERE 媒体 = '折込' ORDER BY 2 DESC LIMIT 1;
    宣伝費が55万を超えちゃった月
    SELECT strftime('%Y-%m', 掲載日) FROM 広告 GROUP BY 1 HAVING SUM(出稿費) > 550000;
    1本で55万を超えた宣伝
    SELECT * FROM 広告 WHERE 出稿費 > 550000;
    お店×行き先エリアの件数、今日の5時までにほしいです
    SELECT 店舗, 方面, COUNT(*) FROM 申込 GROUP BY 1, 2;
    とりあえずキープしてるだけの申込、塩見さんの台北分は何件ある？
    SELECT COUNT(*) FROM 申込 WHERE 手配状況 = '仮押え' AND 販売員 = '塩見' AND ツアー名 = '台北食べ歩き';
    新聞とラジオ、反応はそれぞれ何件来た
    SELECT 媒体, SUM(反響数) FROM 広告 WHERE 媒体 IN ('新聞', 'ラジオ') GROUP BY 1;
    Who booked the largest party?
    SELECT 代表者, 大人 + 小人 FROM 申込 ORDER BY 2 DESC LIMIT 1;
    みなさん出発の何日前くらいに申し込んでる？平均で
    SELECT AVG(DATEDIFF(出発日, 申込日)) FROM 申込;
    屋久島の添乗員は誰？
    SELECT [添乗員] FROM ツアー WHERE ツアー名 = '屋久島縦走';
    国内の商品、キャパを全部足すと何席ぶん
    SELECT SUM(定員) FROM ツアー WHERE 方面 = '国内';
- tables:
    教習生:
      教習生No: id K001
      氏名: each 朝倉翔|岩田美咲|小泉陸|竹内凛|...
      免許種: 普通AT|普通MT|二輪
      通学形態: 通学|合宿
      年齢: 18..67
      入校日: date
      状態: 教習中|卒業|退校
      教習料: 110000..360000
      支払済額: 0..300000
    技能教習:
      教習ID: id G-001
      教習日: date
      教習生No: ref 教習生
      指導員: 鬼頭|笹川|丹羽
      場所: 場内|路上|高速
      時限数: 1..3
    検定:
      検定ID: id T-001
      検定日: date
      教習生No: ref 教習生
      検定員: 大庭|島崎|堀内
      点数: 35..100
      合否: 合格|不合格
  questions: |
    教官ごとに何コマ乗った？
    SELECT 指導員, SUM(時限数) FROM 技能教習 GROUP BY 1;
    + 公道に出た分、高速も含めてだと？
    SELECT 指導員, SUM(時限数) FROM 技能教習 WHERE 場所 IN ('路上', '高速') GROUP BY 1;
    試験官別の受かる率をパーセントで
    SELECT 検定員, 100.0 * SUM(CASE WHEN 合否 = '合格' THEN 1 ELSE 0 END) / COUNT(*) FROM 検定 GROUP BY 1;
    試験官別の平均点は？
    SELECT 検定員, AVG(点数) FROM 検定 GROUP BY 1;
    まだ習ってる途中の生徒さんから、あといくらもらう予定？
    SELECT SUM(教習料 - 支払済額) FROM 教習生 WHERE 状態 = '教習中';
    2回以上落ちてる人を教えて。あす補習の案内を出すので
    SELECT 氏名 FROM 検定 WHERE 合否 = '不合格' GROUP BY 1 HAVING COUNT(*) >= 2;
    バイクの生徒で最年長は？
    SELECT 氏名, 年齢 FROM 教習生 WHERE 免許種 = '二輪' ORDER BY 2 DESC LIMIT 1;
    卒業した人の中で、メガネが要る条件つきは何％？
    SELECT 100.0 * SUM(CASE WHEN [メガネ条件] = 'あり' THEN 1 ELSE 0 END) / COUNT(*) FROM 教習生 WHERE 状態 = '卒業';
    最後まで終えた人のうち、泊まり込みだったのは何％？
    SELECT 100.0 * SUM(CASE WHEN 通学形態 = '合宿' THEN 1 ELSE 0 END) / COUNT(*) FROM 教習生 WHERE 状態 = '卒業';
    Number of learners by licence type and attendance style
    SELECT 免許種, 通学形態, COUNT(*) FROM 教習生 GROUP BY 1, 2;
    乗ったコマが34を超えてる生徒は誰かな
    SELECT 氏名 FROM 技能教習 GROUP BY 1 HAVING SUM(時限数) > 34;
    ぶっ続けで1回に3コマ乗ったことのある生徒は？
    SELECT DISTINCT 氏名 FROM 技能教習 WHERE 時限数 = 3;
    お代を払い切ってない人の名前だけ
    SELECT 氏名 FROM 教習生 WHERE 支払済額 < 教習料;
    マニュアルの人で、途中でやめたか、入金が65000円に満たない人
    SELECT 氏名 FROM 教習生 WHERE 免許種 = '普通MT' AND (状態 = '退校' OR 支払済額 < 65000);
    受かった中でいちばんギリギリの点だったのは誰？
    SELECT 氏名, 点数 FROM 検定 WHERE 合否 = '合格' ORDER BY 2 ASC LIMIT 1;
    新規の入校が19人以上あった月
    SELECT strftime('%Y-%m', 入校日) FROM 教習生 GROUP BY 1 HAVING COUNT(*) >= 19;
    When were 竹内凛's first and latest driving lessons?
    SELECT MIN(教習日), MAX(教習日) FROM 技能教習 WHERE 氏名 = '竹内凛';
    取る免許ごとに、料金ベースで全体の何％を占めてる？
    SELECT 免許種, 100.0 * SUM(教習料) / SUM(SUM(教習料)) OVER () FROM 教習生 GROUP BY 1;
    今いるオートマの生徒で、はたち未満は何人
    SELECT COUNT(*) FROM 教習生 WHERE 状態 = '教習中' AND 免許種 = '普通AT' AND 年齢 < 20;
    試験をまだ一度も受けてない人っている？
    SELECT 氏名 FROM 教習生 WHERE 教習生No NOT IN (SELECT 教習生No FROM 検定);
- tables:
    受診:
      受診No: id J-001
      健診日: date
      団体CD: ref 契約団体
      受診者名: 新井|海老原|北見|佐野|寺島|...
      性別: 男|女
      コース: 定期健診|生活習慣病|人間ドック
      体重(kg): 39.5..118.5
      収縮期血圧: 88..192
      判定: 異常なし|経過観察|要再検|要治療
      料金: 8000..62000
    契約団体:
      団体CD: id D01
      団体名: each 旭野工業|桂川信金|星見市役所|つばめ運輸|...
      業種: 製造|金融|官公庁|運輸
      従業員数: 15..1400
      健診予算: 200000..9000000
    検査機器:
      機器名: each 胃カメラ|超音波装置|心電計|眼底カメラ|CT
      導入日: date
      保守委託先: 医研テック|三晃メンテ
      メーカー: 瑞穂光学|アルテ医器|信濃電子
      保守料(月): 8000..380000
      稼働状況: 稼働|点検中|故障
  questions: |
    契約先の社員さん、業界ごとに合わせて何人になる？
    SELECT 業種, SUM(従業員数) FROM 契約団体 GROUP BY 1;
    契約先は業界ごとに何か所？
    SELECT 業種, COUNT(*) FROM 契約団体 GROUP BY 1;
    再検査や治療が必要と出た人、2026年は何件でしたか
    SELECT COUNT(*) FROM 受診 WHERE 判定 IN ('要再検', '要治療') AND 健診日 = '2026';
    上の血圧がいちばん高かった方はどなた？
    SELECT 受診者名, 収縮期血圧 FROM 受診 ORDER BY 2 DESC LIMIT 1;
    下の血圧の平均を男女別で
    SELECT 性別, AVG([下の血圧]) FROM 受診 GROUP BY 1;
    一番年季の入った機械はどれ
    SELECT 機器名, 導入日 FROM 検査機器 ORDER BY 2 ASC LIMIT 1;
    機械の維持費、1年ぶんにするといくら？
    SELECT SUM(保守料_月) * 12 FROM 検査機器;
    メンテ業者ごとの月々の支払い、ちゃんと動いてる機械の分だけで
    SELECT 保守委託先, SUM(保守料_月) FROM 検査機器 WHERE 稼働状況 = '稼働' GROUP BY 1;
    Which organisations went over their budget in 2026?
    SELECT 団体名 FROM 受診 WHERE 健診日 = '2026' GROUP BY 1 HAVING SUM(料金) > 健診予算;
    男性で、上が155以上か、92キロ以上ある人の記録
    SELECT * FROM 受診 WHERE 性別 = '男' AND (収縮期血圧 >= 155 OR 体重_kg >= 92);
    ドックを受けた中で、どこも問題なかったのは何％？
    SELECT 100.0 * SUM(CASE WHEN 判定 = '異常なし' THEN 1 ELSE 0 END) / COUNT(*) FROM 受診 WHERE コース = '人間ドック';
    メニュー別の売上を頼みます、1月の理事会に持っていく資料です
    SELECT コース, SUM(料金) FROM 受診 GROUP BY 1;
    いま使えない装置は？壊れてるのも点検に入ってるのも
    SELECT 機器名 FROM 検査機器 WHERE 稼働状況 IN ('点検中', '故障');
    様子見になった件数が27を超える会社
    SELECT 団体名 FROM 受診 WHERE 判定 = '経過観察' GROUP BY 1 HAVING COUNT(*) > 27;
    社員が270人を超える会社
    SELECT 団体名 FROM 契約団体 WHERE 従業員数 > 270;
    結果の分布を男女で分けて件数にして
    SELECT 判定, 性別, COUNT(*) FROM 受診 GROUP BY 1, 2;
    タバコを吸う人はつばめさんのところに何人いる？
    SELECT COUNT(DISTINCT 受診者名) FROM 受診 WHERE [喫煙] = 'あり' AND 団体名 = 'つばめ運輸';
    lightest and heaviest weight among the women
    SELECT MIN(体重_kg), MAX(体重_kg) FROM 受診 WHERE 性別 = '女';
    信金さんと市役所さん、それぞれいくらの売上になってる？
    SELECT 団体名, SUM(料金) FROM 受診 WHERE 団体名 IN ('桂川信金', '星見市役所') GROUP BY 1;
    社員ひとりあたりの予算が手厚いところ、上位3つ
    SELECT 団体名, 健診予算 / 従業員数 FROM 契約団体 ORDER BY 2 DESC LIMIT 3;
- tables:
    上映:
      上映ID: id J-001
      上映日: date
      作品CD: ref 作品
      スクリーン: 大ホール|中ホール|小ホール
      回: 朝|昼|夕|レイト
      席数: 120..320
      入場者数: 3..120
      興行収入: 4000..230000
    作品:
      作品CD: id F01
      題名: each 海辺の約束|鋼の迷宮|こぐまの旅|真夜中の足音|春待ち列車|赤い追跡|星くず探偵団|井戸の底|...
      ジャンル: 恋愛|アクション|アニメ|ホラー
      配給元: 銀河映画|つむぎ配給|東光フィルム
      本編(分): 68..185
      公開状況: 公開前|上映中|終了
    売店:
      日計No: id B-001
      営業日: date
      品名: ポップコーン|ホットドッグ|チュロス|ナチョス
      仕込数: 80..200
      販売数: 10..80
      売価: 380..750
      原価: 70..260
  questions: |
    タイトルごとの動員を多い順に
    SELECT 題名, SUM(入場者数) FROM 上映 GROUP BY 1 ORDER BY 2 DESC;
    + チケットの売上のほうでもお願い
    SELECT 題名, SUM(興行収入) FROM 上映 GROUP BY 1 ORDER BY 2 DESC;
    いまかかってる映画でいちばん尺が長いのは？
    SELECT 題名, 本編_分 FROM 作品 WHERE 公開状況 = '上映中' ORDER BY 2 DESC LIMIT 1;
    映画会社ごとに何タイトル扱ってる？
    SELECT 配給元, COUNT(*) FROM 作品 GROUP BY 1;
    チュロスの売れ残り、2026年8月は何本出た
    SELECT SUM(仕込数 - 販売数) FROM 売店 WHERE 品名 = 'チュロス' AND 営業日 = '2026-08';
    余らせたフードで損した材料代をメニュー別に
    SELECT 品名, SUM((仕込数 - 販売数) * 原価) FROM 売店 GROUP BY 1;
    売れたフードのもうけは全部でいくら？廃棄は考えなくていい
    SELECT SUM(販売数 * (売価 - 原価)) FROM 売店;
    ハコごとの埋まり具合、何％？
    SELECT スクリーン, 100.0 * SUM(入場者数) / SUM(席数) FROM 上映 GROUP BY 1;
    吹き替えの回には何人入った？
    SELECT SUM(入場者数) FROM 上映 WHERE [字幕・吹き替え] = '吹き替え';
    Which films run longer than two and a half hours?
    SELECT 題名 FROM 作品 WHERE 本編_分 > 150;
    お客さんが14人以下のガラガラの回は何回あった？
    SELECT COUNT(*) FROM 上映 WHERE 入場者数 <= 14;
    客入りが1450人以下で止まってる映画は？
    SELECT 題名 FROM 上映 GROUP BY 1 HAVING SUM(入場者数) <= 1450;
    怖い系の上映で、レイトショーか、85人以上入った回
    SELECT * FROM 上映 WHERE ジャンル = 'ホラー' AND (回 = 'レイト' OR 入場者数 >= 85);
    これから封切りになるラブストーリーある？今週末チラシを刷るんだけど
    SELECT 題名 FROM 作品 WHERE 公開状況 = '公開前' AND ジャンル = '恋愛';
    ポップコーンとナチョス、何個ずつ出た？
    SELECT 品名, SUM(販売数) FROM 売店 WHERE 品名 IN ('ポップコーン', 'ナチョス') GROUP BY 1;
    each distributor's share of box office
    SELECT 配給元, 100.0 * SUM(興行収入) / SUM(SUM(興行収入)) OVER () FROM 上映 GROUP BY 1;
    1回の上映で最高の入りを記録したのは何の映画？
    SELECT 題名, 入場者数 FROM 上映 ORDER BY 2 DESC LIMIT 1;
    フードの売上が73万円に届いた月はどれ
    SELECT strftime('%Y-%m', 営業日) FROM 売店 GROUP BY 1 HAVING SUM(販売数 * 売価) >= 730000;
    時間帯とジャンルの組み合わせで、平均の客数を見たいな
    SELECT 回, ジャンル, AVG(入場者数) FROM 上映 GROUP BY 1, 2;
    How many of the finished films were rated R15?
    SELECT COUNT(*) FROM 作品 WHERE 公開状況 = '終了' AND [rating] = 'R15';
