# Model-written and model-labelled, on invented data.
- tables:
    売上明細:
      伝票No: id U-0001
      売上日: date
      得意先: 若竹商事|浜風電機|丸嶺産業|つばめ堂|...
      担当者: 桑原|成田|志村|大貫|...
      支店: 札幌|仙台|横浜|広島
      商品名: デスクライト|書類棚|シュレッダー|回転椅子|...
      数量: 1..60
      単価: 900..38000
      原価単価: 500..26000
      区分: 通常|返品|見本
  questions: |
    支店別の売上は？
    SELECT 支店, SUM(金額) FROM 売上明細 GROUP BY 1;
    書類棚は何台出た？
    SELECT SUM(数量) FROM 売上明細 WHERE 商品名 = '書類棚';
    書類棚はいくら売れた？
    SELECT SUM(金額) FROM 売上明細 WHERE 商品名 = '書類棚';
    明日の朝礼で表彰するんで、2026年11月に粗利をいちばん稼いだ営業を教えて
    SELECT 担当者, SUM(金額 - 原価額) FROM 売上明細 WHERE 売上日 = '2026-11' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    取引先は何社？
    SELECT COUNT(DISTINCT 得意先) FROM 売上明細;
    1回で35万円以上買ってくれたことのあるお客さんってどこ？
    SELECT DISTINCT 得意先 FROM 売上明細 WHERE 金額 >= 350000;
    取引高が35万円以上になるお客さんってどこ？
    SELECT 得意先 FROM 売上明細 GROUP BY 1 HAVING SUM(金額) >= 350000;
    2025年の年商
    SELECT SUM(金額) FROM 売上明細 WHERE 売上日 = '2025';
    サンプルで出した分って、仕入れ値ベースだといくらになる？
    SELECT SUM(原価額) FROM 売上明細 WHERE 区分 = '見本';
    代金をまだ回収できてない伝票は何枚ある？
    SELECT COUNT(*) FROM 売上明細 WHERE [代金回収] = '未';
    仙台と広島、それぞれの販売台数をお願いします
    SELECT 支店, SUM(数量) FROM 売上明細 WHERE 支店 IN ('仙台', '広島') GROUP BY 1;
    月商が175万を割り込んだ月はあった？
    SELECT strftime('%Y-%m', 売上日) FROM 売上明細 GROUP BY 1 HAVING SUM(金額) < 1750000;
    売値の最高と最低は？
    SELECT MAX(単価), MIN(単価) FROM 売上明細;
    横浜の伝票で、返品になったか数が45を超えてるものを見せて
    SELECT * FROM 売上明細 WHERE 支店 = '横浜' AND (区分 = '返品' OR 数量 > 45);
    営業マン×品目で売上高をクロス集計してくれる？
    SELECT 担当者, 商品名, SUM(金額) FROM 売上明細 GROUP BY 1, 2;
    品物ごとの粗利率は何％？
    SELECT 商品名, 100.0 * SUM(金額 - 原価額) / SUM(金額) FROM 売上明細 GROUP BY 1;
    いちばん大口の伝票はどこ宛て？
    SELECT 得意先, 金額 FROM 売上明細 ORDER BY 2 DESC LIMIT 1;
    逆ざやの明細を出して
    SELECT * FROM 売上明細 WHERE 単価 < 原価単価;
    各拠点が全社の売上に占める構成比を知りたいです
    SELECT 支店, 100.0 * SUM(金額) / SUM(SUM(金額)) OVER () FROM 売上明細 GROUP BY 1;
    つばめ堂に最後に売ったのはいつ？
    SELECT MAX(売上日) FROM 売上明細 WHERE 得意先 = 'つばめ堂';
- tables:
    社員名簿:
      社員番号: id E001
      氏名: each 相沢 恵|戸田 亮|西尾 真紀|宮下 健|笠井 悠|栗原 彩|広瀬 誠|真田 葵|...
      所属: 営業部|総務部|経理部|開発部|製造部
      勤務地: 東京|名古屋|福岡
      役職: 一般|主任|課長|部長
      雇用形態: 正社員|契約社員|パート
      性別: 男|女
      年齢: 19..66
      入社日: date
      月給(円): 140000..780000
      状態: 在籍|休職|退職
  questions: |
    部署ごとの人数
    SELECT 所属, COUNT(*) FROM 社員名簿 GROUP BY 1;
    辞めた人は抜きで、部署ごとの頭数を出して
    SELECT 所属, COUNT(*) FROM 社員名簿 WHERE 状態 != '退職' GROUP BY 1;
    最年長は誰？
    SELECT 氏名, 年齢 FROM 社員名簿 ORDER BY 2 DESC LIMIT 1;
    いちばんの古株は？
    SELECT 氏名, 入社日 FROM 社員名簿 ORDER BY 2 ASC LIMIT 1;
    開発の人件費は月いくら？
    SELECT SUM(月給_円) FROM 社員名簿 WHERE 所属 = '開発部';
    在籍中の人のうち、非正規って何パーセントになりますか
    SELECT 100.0 * SUM(CASE WHEN 雇用形態 IN ('契約社員', 'パート') THEN 1 ELSE 0 END) / COUNT(*) FROM 社員名簿 WHERE 状態 = '在籍';
    扶養家族がいる人は何パーセントになりますか
    SELECT 100.0 * SUM(CASE WHEN [扶養家族] = '有' THEN 1 ELSE 0 END) / COUNT(*) FROM 社員名簿;
    戸田さんの肩書きは？
    SELECT 役職 FROM 社員名簿 WHERE 氏名 = '戸田 亮';
    福岡の人で、パートさんか58歳以上の人。名前だけでいいよ
    SELECT 氏名 FROM 社員名簿 WHERE 勤務地 = '福岡' AND (雇用形態 = 'パート' OR 年齢 >= 58);
    男女別の平均給与
    SELECT 性別, AVG(月給_円) FROM 社員名簿 GROUP BY 1;
    給料が47万円を超える人がいる部門はどこ？
    SELECT DISTINCT 所属 FROM 社員名簿 WHERE 月給_円 > 470000;
    毎月の人件費が470万円を超えてる部門はどこ？
    SELECT 所属 FROM 社員名簿 GROUP BY 1 HAVING SUM(月給_円) > 4700000;
    来週の役員会に出すんだけど、事業所別・職位別の人員構成をまとめて
    SELECT 勤務地, 役職, COUNT(*) FROM 社員名簿 GROUP BY 1, 2;
    30代は何人？
    SELECT COUNT(*) FROM 社員名簿 WHERE 年齢 BETWEEN 30 AND 39;
    名古屋で現に働いてる女性の正規社員は何名いますか
    SELECT COUNT(*) FROM 社員名簿 WHERE 勤務地 = '名古屋' AND 状態 = '在籍' AND 性別 = '女' AND 雇用形態 = '正社員';
    2026年に辞めたのは何人？
    SELECT COUNT(*) FROM 社員名簿 WHERE [退職日] = '2026';
    2026年に入ったのは何人？
    SELECT COUNT(*) FROM 社員名簿 WHERE 入社日 = '2026';
    西尾さんのお給料、12か月分に直すといくらになる？
    SELECT 月給_円 * 12 FROM 社員名簿 WHERE 氏名 = '西尾 真紀';
    課長と部長を、若い順に名前と歳で並べてください
    SELECT 氏名, 年齢 FROM 社員名簿 WHERE 役職 IN ('課長', '部長') ORDER BY 2 ASC;
    + 東京勤務に絞ると？
    SELECT 氏名, 年齢 FROM 社員名簿 WHERE 役職 IN ('課長', '部長') AND 勤務地 = '東京' ORDER BY 2 ASC;
- tables:
    stock:
      SKU: id K-001
      Item: each Stapler|Envelope|Scissors|Copy Paper|Mop|Battery|Carton|Bin Liner|...
      Category: Stationery|Cleaning|Electrical|Packaging
      Supplier: Norvale|Pinfold|Ashgate|...
      Warehouse: North|South|Harbour
      On Hand: 0..900
      Reserved: 0..200
      Reorder Point: 10..250
      Unit Cost: 40..6500
      Weight (g): 15..9000
      Last Counted: date
      Status: active|discontinued
  questions: |
    ホチキスは何個ある？
    SELECT SUM(On_Hand) FROM stock WHERE Item = 'Stapler';
    倉庫別の在庫数
    SELECT Warehouse, SUM(On_Hand) FROM stock GROUP BY 1;
    倉庫別の在庫金額
    SELECT Warehouse, SUM(On_Hand * Unit_Cost) FROM stock GROUP BY 1;
    発注点を切ってる品は？
    SELECT Item FROM stock WHERE On_Hand < Reorder_Point;
    今日中に手配しちゃいたいので、現行品で発注点を下回ってるものの品名と業者をください
    SELECT Item, Supplier FROM stock WHERE Status = 'active' AND On_Hand < Reorder_Point;
    封筒って、引当済みの分を除くとあといくつ出せる？
    SELECT SUM(On_Hand - Reserved) FROM stock WHERE Item = 'Envelope';
    一番重い品物は？
    SELECT Item, Weight_g FROM stock ORDER BY 2 DESC LIMIT 1;
    北の倉庫に置いてある在庫、全部で何キロになるかな
    SELECT SUM(On_Hand * Weight_g) / 1000.0 FROM stock WHERE Warehouse = 'North';
    廃番は何品目？
    SELECT COUNT(*) FROM stock WHERE Status = 'discontinued';
    棚卸資産のうち終売品が占める割合を、金額ベースで教えてください
    SELECT 100.0 * SUM(CASE WHEN Status = 'discontinued' THEN On_Hand * Unit_Cost END) / SUM(On_Hand * Unit_Cost) FROM stock;
    破損してる品はどれ？
    SELECT Item FROM stock WHERE [破損] = 'yes';
    うちの手持ち在庫が1250個を超えるジャンルを挙げて
    SELECT Category FROM stock GROUP BY 1 HAVING SUM(On_Hand) > 1250;
    手持ちが625個を超えてる品番を挙げて
    SELECT SKU FROM stock WHERE On_Hand > 625;
    はさみの仕入先は？
    SELECT Supplier FROM stock WHERE Item = 'Scissors';
    文房具の中で、取り扱い終了か残り17個未満のものを一覧にして
    SELECT * FROM stock WHERE Category = 'Stationery' AND (Status = 'discontinued' OR On_Hand < 17);
    2026年に入ってから一度も棚卸ししてない品目、洗い出せる？
    SELECT Item FROM stock WHERE Last_Counted < '2026';
    清掃用品と梱包資材、それぞれ仕入単価の平均はどのくらい？
    SELECT Category, AVG(Unit_Cost) FROM stock WHERE Category IN ('Cleaning', 'Packaging') GROUP BY 1;
    欠品中のものは？
    SELECT Item FROM stock WHERE On_Hand = 0;
    コピー用紙は注文してから何日で届く？
    SELECT [納期日数] FROM stock WHERE Item = 'Copy Paper';
    ベンダーと保管場所の組み合わせごとに、取り置きの数を集計して
    SELECT Supplier, Warehouse, SUM(Reserved) FROM stock GROUP BY 1, 2;
- tables:
    経費精算:
      申請番号: id K-0001
      利用日: date
      申請日: date
      社員ID: ref 社員
      勘定科目: 旅費交通費|接待交際費|消耗品費|会議費|通信費
      支払先: 東雲交通|料亭ささ舟|文具のコバト|...
      申請額: 300..98000
      精算済額: 0..98000
      領収書: 有|無
      承認状況: 承認|保留|却下
    社員:
      社員ID: id S01
      氏名: each 岸本|野々村|早川|久保田|...
      部署: 営業|企画|人事|購買
      経費枠(円): 80000..600000
  questions: |
    費目別の申請額
    SELECT 勘定科目, SUM(申請額) FROM 経費精算 GROUP BY 1;
    決裁が下りた分だけで、費目別の申請額を見たい
    SELECT 勘定科目, SUM(申請額) FROM 経費精算 WHERE 承認状況 = '承認' GROUP BY 1;
    営業は何人いる？
    SELECT COUNT(*) FROM 社員 WHERE 部署 = '営業';
    早川さんが申請した立替金、まだ本人に返してないのはいくら？承認状況は問わず
    SELECT SUM(申請額 - 精算済額) FROM 経費精算 WHERE 氏名 = '早川';
    レシートなしは何件？
    SELECT COUNT(*) FROM 経費精算 WHERE 領収書 = '無';
    申請を積み上げると自分の枠をオーバーしちゃう人はいますか
    SELECT 氏名 FROM 経費精算 GROUP BY 1 HAVING SUM(申請額) > 経費枠_円;
    部署ごとの経費枠の合計
    SELECT 部署, SUM(経費枠_円) FROM 社員 GROUP BY 1;
    接待の申請で、領収書がないか4万5千円を超えるものをチェックしたい
    SELECT * FROM 経費精算 WHERE 勘定科目 = '接待交際費' AND (領収書 = '無' OR 申請額 > 45000);
    最高額の申請は誰の？
    SELECT 氏名, 申請額 FROM 経費精算 ORDER BY 2 DESC LIMIT 1;
    申請総額のトップは誰？
    SELECT 氏名, SUM(申請額) FROM 経費精算 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    25日の締め前に注意しておきたいんだけど、使ってから申請まで35日より長く空けたことがあるのは誰？
    SELECT DISTINCT 氏名 FROM 経費精算 WHERE DATEDIFF(申請日, 利用日) > 35;
    インボイス登録のない店への支払いって、申請額でどれくらいある？
    SELECT SUM(申請額) FROM 経費精算 WHERE [インボイス登録] = '無';
    却下率は？
    SELECT 100.0 * SUM(CASE WHEN 承認状況 = '却下' THEN 1 ELSE 0 END) / COUNT(*) FROM 経費精算;
    2026年10月に一件も申請を上げてこなかった人を教えて
    SELECT 氏名 FROM 社員 WHERE 社員ID NOT IN (SELECT 社員ID FROM 経費精算 WHERE 申請日 = '2026-10');
    足代の申請は全部でいくら？
    SELECT SUM(申請額) FROM 経費精算 WHERE 勘定科目 = '旅費交通費';
    満額を精算しきれてない申請を3件以上抱えてる人は？
    SELECT 氏名 FROM 経費精算 WHERE 精算済額 < 申請額 GROUP BY 1 HAVING COUNT(*) >= 3;
    よく使うお店ベスト3
    SELECT 支払先, COUNT(*) FROM 経費精算 GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    申請した人ひとりあたりだと、平均でいくら申請してる計算？
    SELECT SUM(申請額) / COUNT(DISTINCT 社員ID) FROM 経費精算;
    1件あたりの平均申請額は？
    SELECT AVG(申請額) FROM 経費精算;
    + 部門と科目で分けて出して
    SELECT 部署, 勘定科目, AVG(申請額) FROM 経費精算 GROUP BY 1, 2;
- tables:
    問い合わせ:
      受付番号: id Q-0001
      受付日: date
      完了日: date
      顧客名: 白樺工房|汐見物産|羽根田設計|...
      対応者: 三好|長谷部|小池|新田|...
      経路: 電話|メール|チャット|来店
      種別: 苦情|見積依頼|操作方法|故障|解約
      優先度: 高|中|低
      対応時間(分): 2..190
      満足度: 1..5
      状況: 未着手|対応中|完了
  questions: |
    窓口別の件数
    SELECT 経路, COUNT(*) FROM 問い合わせ GROUP BY 1;
    クレームは何件？
    SELECT COUNT(*) FROM 問い合わせ WHERE 種別 = '苦情';
    まだ片付いてないクレームは何件？
    SELECT COUNT(*) FROM 問い合わせ WHERE 種別 = '苦情' AND 状況 IN ('未着手', '対応中');
    手つかずの案件を見せて
    SELECT * FROM 問い合わせ WHERE 状況 = '未着手';
    小池さんは延べ何時間対応した？
    SELECT SUM(対応時間_分) / 60.0 FROM 問い合わせ WHERE 対応者 = '小池';
    オペレーターごとに、お客様からの評価の平均を高い順で出してもらえますか
    SELECT 対応者, AVG(満足度) FROM 問い合わせ GROUP BY 1 ORDER BY 2 DESC;
    受け付けてからクローズするまで、ならすと何日かかってる？
    SELECT AVG(DATEDIFF(完了日, 受付日)) FROM 問い合わせ;
    上長にエスカレーションした件数は？
    SELECT COUNT(*) FROM 問い合わせ WHERE [エスカレーション] = '有';
    電話で来たもののうち、優先度が高いか95分以上かかったものを抜き出して
    SELECT * FROM 問い合わせ WHERE 経路 = '電話' AND (優先度 = '高' OR 対応時間_分 >= 95);
    対応が一番長引いた1件はどのお客さん？
    SELECT 顧客名, 対応時間_分 FROM 問い合わせ ORDER BY 2 DESC LIMIT 1;
    通算で7時間より多く手を取られてるクライアントはどこ？
    SELECT 顧客名 FROM 問い合わせ GROUP BY 1 HAVING SUM(対応時間_分) > 420;
    解決済みの案件のなかで、満足度4以上がついたのは何％？
    SELECT 100.0 * SUM(CASE WHEN 満足度 >= 4 THEN 1 ELSE 0 END) / COUNT(*) FROM 問い合わせ WHERE 状況 = '完了';
    用件別の構成比
    SELECT 種別, 100.0 * COUNT(*) / SUM(COUNT(*)) OVER () FROM 問い合わせ GROUP BY 1;
    15時のミーティングで聞かれそうなんだけど、メールとチャットはそれぞれ何件来てる？
    SELECT 経路, COUNT(*) FROM 問い合わせ WHERE 経路 IN ('メール', 'チャット') GROUP BY 1;
    入電が23件以上あった月を教えて
    SELECT strftime('%Y-%m', 受付日) FROM 問い合わせ WHERE 経路 = '電話' GROUP BY 1 HAVING COUNT(*) >= 23;
    土日の受付は何件？
    SELECT COUNT(*) FROM 問い合わせ WHERE strftime('%w', 受付日) IN ('0', '6');
    使い方の質問が多い機種はどれ？
    SELECT [機種], COUNT(*) FROM 問い合わせ WHERE 種別 = '操作方法' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    契約をやめたいって言ってきた会社、名前だけ並べて
    SELECT DISTINCT 顧客名 FROM 問い合わせ WHERE 種別 = '解約';
    汐見物産の応対をしたのは誰？
    SELECT DISTINCT 対応者 FROM 問い合わせ WHERE 顧客名 = '汐見物産';
    スタッフ別・緊急度別に受け持った数を表にしてほしい
    SELECT 対応者, 優先度, COUNT(*) FROM 問い合わせ GROUP BY 1, 2;
- tables:
    勤怠:
      記録ID: id T-0001
      勤務日: date
      従業員コード: ref 従業員
      シフト: 早番|遅番|夜勤
      出欠: 出勤|遅刻|有休|欠勤
      実働(分): 0..660
      残業(分): 0..210
      休憩(分): 0..90
    従業員:
      従業員コード: id J01
      従業員名: each 柏木|根本|芦田|富永|...
      職場: 倉庫|売場|事務所
      時給: 1080..2100
      契約: 常勤|アルバイト|派遣
  questions: |
    根本さんの残業は何時間？
    SELECT SUM(残業_分) / 60.0 FROM 勤怠 WHERE 従業員名 = '根本';
    バイトは何人？
    SELECT COUNT(*) FROM 従業員 WHERE 契約 = 'アルバイト';
    深夜シフトに入ったことのあるバイトは何人？
    SELECT COUNT(DISTINCT 従業員コード) FROM 勤怠 WHERE シフト = '夜勤' AND 契約 = 'アルバイト';
    36協定の確認です。2026年10月の時間外が45時間を超えた人を挙げてください
    SELECT 従業員名 FROM 勤怠 WHERE 勤務日 = '2026-10' GROUP BY 1 HAVING SUM(残業_分) > 2700;
    1日で135分を超える時間外をやったことがある人を挙げてください
    SELECT DISTINCT 従業員名 FROM 勤怠 WHERE 残業_分 > 135;
    時給が一番高いのは誰？
    SELECT 従業員名, 時給 FROM 従業員 ORDER BY 2 DESC LIMIT 1;
    芦田さんの先月の賃金、割増は考えずに実働ぶんだけだといくら？
    SELECT SUM(実働_分 * 時給) / 60.0 FROM 勤怠 WHERE 従業員名 = '芦田' AND 勤務日 = '2026-11';
    シフト別の記録件数
    SELECT シフト, COUNT(*) FROM 勤怠 GROUP BY 1;
    遅れて来た日も込みで、実際に出てきた日数を一人ずつ数えて
    SELECT 従業員名, COUNT(*) FROM 勤怠 WHERE 出欠 IN ('出勤', '遅刻') GROUP BY 1;
    柏木さんが年休を取った日は？
    SELECT 勤務日 FROM 勤怠 WHERE 従業員名 = '柏木' AND 出欠 = '有休';
    柏木さんの年休はあと何日？
    SELECT [年休残日数] FROM 従業員 WHERE 従業員名 = '柏木';
    持ち場ごとの欠勤率をパーセントで
    SELECT 職場, 100.0 * SUM(CASE WHEN 出欠 = '欠勤' THEN 1 ELSE 0 END) / COUNT(*) FROM 勤怠 GROUP BY 1;
    遅刻ゼロの人は？
    SELECT 従業員名 FROM 従業員 WHERE 従業員コード NOT IN (SELECT 従業員コード FROM 勤怠 WHERE 出欠 = '遅刻');
    6時間より長く働いたのに休憩が45分に満たない記録、ないか見てくれる？
    SELECT * FROM 勤怠 WHERE 実働_分 > 360 AND 休憩_分 < 45;
    倉庫のメンバーで、派遣さんか時給1350円以上の人って誰だっけ
    SELECT 従業員名 FROM 従業員 WHERE 職場 = '倉庫' AND (契約 = '派遣' OR 時給 >= 1350);
    売場の平均時給
    SELECT AVG(時給) FROM 従業員 WHERE 職場 = '売場';
    雇用形態と勤務帯を掛け合わせて、総労働時間を何時間かで出したい
    SELECT 契約, シフト, SUM(実働_分) / 60.0 FROM 勤怠 GROUP BY 1, 2;
    打刻漏れは何件？
    SELECT COUNT(*) FROM 勤怠 WHERE [打刻漏れ] = '有';
    有休でも欠勤でも、とにかく休んだ回数が多い人を上から5人
    SELECT 従業員名, COUNT(*) FROM 勤怠 WHERE 出欠 IN ('有休', '欠勤') GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    + 2026年だけで
    SELECT 従業員名, COUNT(*) FROM 勤怠 WHERE 出欠 IN ('有休', '欠勤') AND 勤務日 = '2026' GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
- tables:
    測定記録:
      測定No: id M-0001
      測定日: date
      測定場所: 第一倉庫|サーバー室|会議室|作業場|食堂
      測定者: 梶原|堀内|須藤|...
      時間帯: 午前|午後|夜間
      室温(℃): 8.5..37.5
      設定温度(℃): 18..28
      湿度(%): 18..88
      騒音(dB): 30..92
      CO2(ppm): 410..1900
      判定: 適合|要観察|不適合
  questions: |
    一番暑かったのはいつ？
    SELECT 測定日, 室温_C FROM 測定記録 ORDER BY 2 DESC LIMIT 1;
    部屋ごとの平均湿度
    SELECT 測定場所, AVG(湿度_pct) FROM 測定記録 GROUP BY 1;
    いちばんうるさい値が出たのはどこ？
    SELECT 測定場所, 騒音_dB FROM 測定記録 ORDER BY 2 DESC LIMIT 1;
    平均して静かなのはどこ？一か所だけ
    SELECT 測定場所, AVG(騒音_dB) FROM 測定記録 GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    サーバー室の最低温度と最高温度
    SELECT MIN(室温_C), MAX(室温_C) FROM 測定記録 WHERE 測定場所 = 'サーバー室';
    NGは何回？
    SELECT COUNT(*) FROM 測定記録 WHERE 判定 = '不適合';
    エアコンの設定より室温が高かったことが7回以上ある部屋を知りたい
    SELECT 測定場所 FROM 測定記録 WHERE 室温_C > 設定温度_C GROUP BY 1 HAVING COUNT(*) >= 7;
    二酸化炭素が一度でも1150を上回った場所はありますか
    SELECT DISTINCT 測定場所 FROM 測定記録 WHERE CO2_ppm > 1150;
    二酸化炭素の平均が1150を上回ってる場所はありますか
    SELECT 測定場所 FROM 測定記録 GROUP BY 1 HAVING AVG(CO2_ppm) > 1150;
    会議室の明るさは平均どれくらい？
    SELECT AVG([明るさ]) FROM 測定記録 WHERE 測定場所 = '会議室';
    あさっての衛生委員会に持っていくので、作業場で不適合だったか85デシベル以上だった記録をください
    SELECT * FROM 測定記録 WHERE 測定場所 = '作業場' AND (判定 = '不適合' OR 騒音_dB >= 85);
    誰が何回測った？
    SELECT 測定者, COUNT(*) FROM 測定記録 GROUP BY 1;
    夜に測った分のうち、問題なしだったのは何パーセント？
    SELECT 100.0 * SUM(CASE WHEN 判定 = '適合' THEN 1 ELSE 0 END) / COUNT(*) FROM 測定記録 WHERE 時間帯 = '夜間';
    窓を開けた状態で測ったのは何パーセント？
    SELECT 100.0 * SUM(CASE WHEN [窓] = '開' THEN 1 ELSE 0 END) / COUNT(*) FROM 測定記録;
    食堂って、設定温度より平均で何度高くなってる？
    SELECT AVG(室温_C - 設定温度_C) FROM 測定記録 WHERE 測定場所 = '食堂';
    乾燥がひどかった記録ワースト3
    SELECT * FROM 測定記録 ORDER BY 湿度_pct ASC LIMIT 3;
    場所と時間帯の両方で区切って、温度の平均を小数第1位までで
    SELECT 測定場所, 時間帯, ROUND(AVG(室温_C), 1) FROM 測定記録 GROUP BY 1, 2;
    倉庫の直近の測定日は？
    SELECT MAX(測定日) FROM 測定記録 WHERE 測定場所 = '第一倉庫';
    堀内さんが2026年8月に計測して、様子見の判定になったものを見たい
    SELECT * FROM 測定記録 WHERE 測定者 = '堀内' AND 測定日 = '2026-08' AND 判定 = '要観察';
    月別の平均室温
    SELECT strftime('%Y-%m', 測定日), AVG(室温_C) FROM 測定記録 GROUP BY 1;
- tables:
    order_lines:
      line_id: id L-0001
      order_date: date
      ship_date: date
      customer: Brightwell|Oakhurst|Tidemark|...
      sales_rep: Mori|Kaneda|Ellis|...
      channel: web|phone|store
      product_id: ref products
      qty: 1..45
      discount_pct: 0..30
      status: delivered|shipped|pending|cancelled|returned
    products:
      product_id: id P01
      product_name: each Kettle|Umbrella|Towel|Mirror|...
      category: Kitchen|Bath|Outdoor
      price: 600..14000
      cost: 250..9000
  questions: |
    販路別の受注件数
    SELECT channel, COUNT(*) FROM order_lines GROUP BY 1;
    傘の定価は？
    SELECT price FROM products WHERE product_name = 'Umbrella';
    タオルの注文は合計何枚？
    SELECT SUM(qty) FROM order_lines WHERE product_name = 'Towel';
    タオルで、もうお客さんの手元に届いたのは何枚？
    SELECT SUM(qty) FROM order_lines WHERE product_name = 'Towel' AND status = 'delivered';
    取り消しと返品は除いて、値引き後の売上を営業担当ごとに出してください
    SELECT sales_rep, SUM(amount * (1 - discount_pct / 100.0)) FROM order_lines WHERE status NOT IN ('cancelled', 'returned') GROUP BY 1;
    1個あたりの利幅が大きい商品を3つ
    SELECT product_name, price - cost FROM products ORDER BY 2 DESC LIMIT 3;
    台所用品は何種類？
    SELECT COUNT(*) FROM products WHERE category = 'Kitchen';
    ネット通販の返品率って、件数でみると何％くらい？
    SELECT 100.0 * SUM(CASE WHEN status = 'returned' THEN 1 ELSE 0 END) / COUNT(*) FROM order_lines WHERE channel = 'web';
    ギフト包装つきの注文は何件あった？
    SELECT COUNT(*) FROM order_lines WHERE [ギフト包装] = 'yes';
    累計で135個以上注文してくれてる得意先はどちら？
    SELECT customer FROM order_lines GROUP BY 1 HAVING SUM(qty) >= 135;
    いっぺんに35個以上まとめ買いしたことのある得意先はどちら？
    SELECT DISTINCT customer FROM order_lines WHERE qty >= 35;
    最大の値引率は？
    SELECT MAX(discount_pct) FROM order_lines;
    値引きで削った額って、トータルでいくらになるの
    SELECT SUM(amount * discount_pct / 100.0) FROM order_lines;
    森さんの案件で、キャンセルになったか18％より多く割り引いたものを確認させて
    SELECT * FROM order_lines WHERE sales_rep = 'Mori' AND (status = 'cancelled' OR discount_pct > 18);
    出荷待ちの一覧
    SELECT * FROM order_lines WHERE status = 'pending';
    今夜レポートを書くので、受注から発送までの平均リードタイムを商品分類ごとにお願い
    SELECT category, AVG(DATEDIFF(ship_date, order_date)) FROM order_lines GROUP BY 1;
    2026年に一度も注文が入ってない死に筋ってある？
    SELECT product_name FROM products WHERE product_id NOT IN (SELECT product_id FROM order_lines WHERE order_date = '2026');
    一番安い商品は？
    SELECT product_name, price FROM products ORDER BY 2 ASC LIMIT 1;
    電話と店頭、それぞれの受注額は？値引き前でいいです
    SELECT channel, SUM(amount) FROM order_lines WHERE channel IN ('phone', 'store') GROUP BY 1;
    + 個数だと？
    SELECT channel, SUM(qty) FROM order_lines WHERE channel IN ('phone', 'store') GROUP BY 1;
- tables:
    請求一覧:
      請求No: id B-0001
      請求先: 朝凪建材|鶴見野商会|ミドリハ企画|...
      営業担当: 菅野|板倉|米山|...
      エリア: 関東|関西|東海|九州
      発行日: date
      支払期限: date
      入金日: date
      請求額: 12000..1900000
      入金額: 0..1900000
      決済方法: 振込|口座振替|手形|現金
      督促回数: 0..5
  questions: |
    売掛の残高は？
    SELECT SUM(請求額 - 入金額) FROM 請求一覧;
    回収済みの総額は？
    SELECT SUM(入金額) FROM 請求一覧;
    地域別の請求額
    SELECT エリア, SUM(請求額) FROM 請求一覧 GROUP BY 1;
    今日は催促の電話をかけるので、未収の多い相手先を上から7社出して
    SELECT 請求先, SUM(請求額 - 入金額) FROM 請求一覧 GROUP BY 1 ORDER BY 2 DESC LIMIT 7;
    1枚で85万円を超える請求書は何枚？
    SELECT COUNT(*) FROM 請求一覧 WHERE 請求額 > 850000;
    請求が締めて85万円を超える取引先は何社？
    SELECT COUNT(*) FROM (SELECT 請求先 FROM 請求一覧 GROUP BY 1 HAVING SUM(請求額) > 850000);
    期日を過ぎてから払ってきたことが2回以上ある会社を教えてください
    SELECT 請求先 FROM 請求一覧 WHERE 入金日 > 支払期限 GROUP BY 1 HAVING COUNT(*) >= 2;
    引き落としは何件？
    SELECT COUNT(*) FROM 請求一覧 WHERE 決済方法 = '口座振替';
    担当ごとの回収率、金額ベースで何％になってる？
    SELECT 営業担当, 100.0 * SUM(入金額) / SUM(請求額) FROM 請求一覧 GROUP BY 1;
    関西の請求で、手形払いか、催促を3回以上かけたものをリストにして
    SELECT * FROM 請求一覧 WHERE エリア = '関西' AND (決済方法 = '手形' OR 督促回数 >= 3);
    不渡りになった手形は何件？
    SELECT COUNT(*) FROM 請求一覧 WHERE 決済方法 = '手形' AND [不渡り] = '有';
    支払サイトは平均何日？
    SELECT AVG(DATEDIFF(支払期限, 発行日)) FROM 請求一覧;
    朝凪建材には何回催促した？
    SELECT SUM(督促回数) FROM 請求一覧 WHERE 請求先 = '朝凪建材';
    資金繰りを見たいんだけど、2026年12月が期日の分であといくら入ってくる見込み？
    SELECT SUM(請求額 - 入金額) FROM 請求一覧 WHERE 支払期限 = '2026-12';
    過入金の請求はどれ？
    SELECT * FROM 請求一覧 WHERE 入金額 > 請求額;
    入ってきたお金が365万円に届かなかった月はいつですか
    SELECT strftime('%Y-%m', 入金日) FROM 請求一覧 GROUP BY 1 HAVING SUM(入金額) < 3650000;
    一番高額な請求書の宛先は？
    SELECT 請求先, 請求額 FROM 請求一覧 ORDER BY 2 DESC LIMIT 1;
    支払い手段ごとに、請求総額に占めるシェアを出せますか
    SELECT 決済方法, 100.0 * SUM(請求額) / SUM(SUM(請求額)) OVER () FROM 請求一覧 GROUP BY 1;
    振込手数料は合計いくら？
    SELECT SUM([振込手数料]) FROM 請求一覧;
    板倉さんが持ってる九州のお客さんで、まだ払い切ってないところはどこ？
    SELECT DISTINCT 請求先 FROM 請求一覧 WHERE 営業担当 = '板倉' AND エリア = '九州' AND 入金額 < 請求額;
- tables:
    在庫移動:
      移動No: id D-0001
      移動日: date
      品目コード: ref 品目
      移動元: 本社|川崎|堺|鳥栖
      移動先: 本社|川崎|堺|鳥栖
      作業者: 土屋|片桐|日高|...
      個数: 1..320
      進捗: 指示済|輸送中|着荷|中止
    品目:
      品目コード: id H01
      品目名: each 段ボール|緩衝材|養生テープ|台車|...
      仕入先: 笹川包材|北斗化成|ヤマセ資材|...
      現在庫: 0..1500
      安全在庫: 20..400
      仕入値: 60..8800
      単重(g): 40..12000
  questions: |
    段ボールの残りは？
    SELECT 現在庫 FROM 品目 WHERE 品目名 = '段ボール';
    安全在庫割れの品は？
    SELECT 品目名 FROM 品目 WHERE 現在庫 < 安全在庫;
    安全在庫に足りてない品を全部そのラインまで補充したら、いくらかかる？
    SELECT SUM((安全在庫 - 現在庫) * 仕入値) FROM 品目 WHERE 現在庫 < 安全在庫;
    出す側でも受ける側でも、堺が絡む移動は何件ありますか
    SELECT COUNT(*) FROM 在庫移動 WHERE 移動元 = '堺' OR 移動先 = '堺';
    送り先別の個数
    SELECT 移動先, SUM(個数) FROM 在庫移動 GROUP BY 1;
    実際に届いた分に限って、送り先別の個数をください
    SELECT 移動先, SUM(個数) FROM 在庫移動 WHERE 進捗 = '着荷' GROUP BY 1;
    業者ごとの品数
    SELECT 仕入先, COUNT(*) FROM 品目 GROUP BY 1;
    台車は1台何キロ？
    SELECT 単重_g / 1000.0 FROM 品目 WHERE 品目名 = '台車';
    いま運んでる最中の荷物、目方は合わせて何キロ？
    SELECT SUM(個数 * 単重_g) / 1000.0 FROM 在庫移動 WHERE 進捗 = '輸送中';
    川崎あての運賃は合計いくら？
    SELECT SUM([運賃]) FROM 在庫移動 WHERE 移動先 = '川崎';
    一番数をさばいた人は？
    SELECT 作業者, SUM(個数) FROM 在庫移動 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    1回の横持ちでいちばん多く動かしたのは、いつで何個？
    SELECT 移動日, 個数 FROM 在庫移動 ORDER BY 2 DESC LIMIT 1;
    3月の決算に向けて把握しておきたいんだけど、手持ち在庫の評価額は全部でいくら？
    SELECT SUM(現在庫 * 仕入値) FROM 品目;
    緩衝材の移動で、鳥栖発か鳥栖着のものを出して
    SELECT * FROM 在庫移動 WHERE 品目名 = '緩衝材' AND (移動元 = '鳥栖' OR 移動先 = '鳥栖');
    取りやめは何件？
    SELECT COUNT(*) FROM 在庫移動 WHERE 進捗 = '中止';
    一度も動かしてない滞留品を洗い出したい
    SELECT 品目名 FROM 品目 WHERE 品目コード NOT IN (SELECT 品目コード FROM 在庫移動);
    どこからどこへ何回送ったか、ルート別にまとめてもらえる？
    SELECT 移動元, 移動先, COUNT(*) FROM 在庫移動 GROUP BY 1, 2;
    テープはどこから買ってる？
    SELECT 仕入先 FROM 品目 WHERE 品目名 = '養生テープ';
    2026年の払い出しが1750個を超えた拠点はどこ？
    SELECT 移動元 FROM 在庫移動 WHERE 移動日 = '2026' GROUP BY 1 HAVING SUM(個数) > 1750;
    + 中止の分を除いたら？
    SELECT 移動元 FROM 在庫移動 WHERE 移動日 = '2026' AND 進捗 != '中止' GROUP BY 1 HAVING SUM(個数) > 1750;
- tables:
    Attendance:
      Entry: id A-0001
      Work Date: date
      Employee: Okabe|Fraser|Nishida|Lund|...
      Team: Sales|Accounts|Support|Logistics
      Supervisor: Hirano|Baxter|Ueki
      Shift: day|evening|night
      Location: office|home|client site
      Planned Hours: 4..8
      Actual Hours: 0..12.5
      Late (min): 0..75
      Hourly Rate: 1150..3400
      Result: present|sick|holiday|no-show
  questions: |
    チーム別の実働時間
    SELECT Team, SUM(Actual_Hours) FROM Attendance GROUP BY 1;
    夜勤は何回あった？
    SELECT COUNT(*) FROM Attendance WHERE Shift = 'night';
    テレワークしたのは何人？
    SELECT COUNT(DISTINCT Employee) FROM Attendance WHERE Location = 'home';
    ちゃんと勤務した日のうち、在宅だった日の比率はどのくらいですか
    SELECT 100.0 * SUM(CASE WHEN Location = 'home' THEN 1 ELSE 0 END) / COUNT(*) FROM Attendance WHERE Result = 'present';
    経理の労務費、2026年9月は働いた時間ぶんでいくらだった？
    SELECT SUM(Actual_Hours * Hourly_Rate) FROM Attendance WHERE Team = 'Accounts' AND Work_Date = '2026-09';
    岡部さんの上司は？
    SELECT DISTINCT Supervisor FROM Attendance WHERE Employee = 'Okabe';
    予定より長く働いた日が13日以上ある人をピックアップして
    SELECT Employee FROM Attendance WHERE Actual_Hours > Planned_Hours GROUP BY 1 HAVING COUNT(*) >= 13;
    一番の大遅刻は誰で何分？
    SELECT Employee, Late_min FROM Attendance ORDER BY 2 DESC LIMIT 1;
    遅刻が積もり積もって90分を超えてるのは誰？
    SELECT Employee FROM Attendance GROUP BY 1 HAVING SUM(Late_min) > 90;
    電車の遅延証明が出てる遅刻は何件？
    SELECT COUNT(*) FROM Attendance WHERE Late_min > 0 AND [遅延証明] = 'yes';
    病欠した人は？
    SELECT DISTINCT Employee FROM Attendance WHERE Result = 'sick';
    物流チームで、無断欠勤か25分以上の遅刻だった記録を見せてください
    SELECT * FROM Attendance WHERE Team = 'Logistics' AND (Result = 'no-show' OR Late_min >= 25);
    理由はなんであれ勤務しなかった日数を、上長ごとに数えて
    SELECT Supervisor, COUNT(*) FROM Attendance WHERE Result != 'present' GROUP BY 1;
    時給の下限と上限は？
    SELECT MIN(Hourly_Rate), MAX(Hourly_Rate) FROM Attendance;
    10時から面談なんだけど、西田さんの工数は実績が予定をトータルで何時間上回ってる？
    SELECT SUM(Actual_Hours - Planned_Hours) FROM Attendance WHERE Employee = 'Nishida';
    客先での稼働は何時間？
    SELECT SUM(Actual_Hours) FROM Attendance WHERE Location = 'client site';
    部署と働いた場所の2軸で、のべ勤務時間を見たいです
    SELECT Team, Location, SUM(Actual_Hours) FROM Attendance GROUP BY 1, 2;
    営業とサポート、それぞれ休暇の取得は何日？
    SELECT Team, COUNT(*) FROM Attendance WHERE Team IN ('Sales', 'Support') AND Result = 'holiday' GROUP BY 1;
    昼休みは平均何分？
    SELECT AVG([昼休み]) FROM Attendance;
    2026年11月17日の日勤は誰？
    SELECT DISTINCT Employee FROM Attendance WHERE Work_Date = '2026-11-17' AND Shift = 'day';
- tables:
    検査日報:
      ロットNo: id L-0001
      製造日: date
      製品: 石けん|シャンプー|入浴剤|ハンドクリーム
      ライン: A|B|C
      検査員: 真鍋|奥田|篠崎|...
      計画数: 200..2400
      生産数: 150..2500
      不良数: 0..95
      個あたり原価: 45..420
      停止時間(分): 0..140
      合否: 合格|再検査|不合格
  questions: |
    品種別の出来高
    SELECT 製品, SUM(生産数) FROM 検査日報 GROUP BY 1;
    ラインごとの不良率は何％？
    SELECT ライン, 100.0 * SUM(不良数) / SUM(生産数) FROM 検査日報 GROUP BY 1;
    シャンプーの良品は何本？
    SELECT SUM(生産数 - 不良数) FROM 検査日報 WHERE 製品 = 'シャンプー';
    入浴剤の歩留まりをパーセントで教えてもらえますか
    SELECT 100.0 * SUM(生産数 - 不良数) / SUM(生産数) FROM 検査日報 WHERE 製品 = '入浴剤';
    オシャカになった分のロスって、原価にするといくら？
    SELECT SUM(不良数 * 個あたり原価) FROM 検査日報;
    Bラインは何時間止まった？
    SELECT SUM(停止時間_分) / 60.0 FROM 検査日報 WHERE ライン = 'B';
    部品待ちが原因で止まったのは何分？
    SELECT SUM(停止時間_分) FROM 検査日報 WHERE [停止原因] = '部品待ち';
    計画未達のロットは？
    SELECT ロットNo FROM 検査日報 WHERE 生産数 < 計画数;
    検査を通ったロットだけで、Aラインの石けんは何個作った？
    SELECT SUM(生産数) FROM 検査日報 WHERE 合否 = '合格' AND ライン = 'A' AND 製品 = '石けん';
    不良が65個を超えたロットの番号を教えて
    SELECT ロットNo FROM 検査日報 WHERE 不良数 > 65;
    不良が650個を超えた月を教えて
    SELECT strftime('%Y-%m', 製造日) FROM 検査日報 GROUP BY 1 HAVING SUM(不良数) > 650;
    一番多くのロットを見た人は？
    SELECT 検査員, COUNT(*) FROM 検査日報 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    ダウンタイムが最長のロット
    SELECT ロットNo, 停止時間_分 FROM 検査日報 ORDER BY 2 DESC LIMIT 1;
    金曜に監査が入るので、Cラインで検査に落ちたか55分以上止まったロットを一覧にしておいて
    SELECT * FROM 検査日報 WHERE ライン = 'C' AND (合否 = '不合格' OR 停止時間_分 >= 55);
    検査やり直しは何件？
    SELECT COUNT(*) FROM 検査日報 WHERE 合否 = '再検査';
    出荷済みのロットは全体の何％？
    SELECT 100.0 * SUM(CASE WHEN [出荷] = '済' THEN 1 ELSE 0 END) / COUNT(*) FROM 検査日報;
    2026年の生産量は2025年と比べて何個増えましたか
    SELECT SUM(CASE WHEN 製造日 = '2026' THEN 生産数 END) - SUM(CASE WHEN 製造日 = '2025' THEN 生産数 END) FROM 検査日報;
    合否の内訳
    SELECT 合否, COUNT(*) FROM 検査日報 GROUP BY 1;
    予定の数に対してどれだけ作れたか、達成率をアイテムごとに％で見たい
    SELECT 製品, 100.0 * SUM(生産数) / SUM(計画数) FROM 検査日報 GROUP BY 1;
    + さらにラインでも分けて
    SELECT 製品, ライン, 100.0 * SUM(生産数) / SUM(計画数) FROM 検査日報 GROUP BY 1, 2;
- tables:
    人員:
      職員No: id N001
      名前: each 有村 咲|古賀 翔|瀬戸 直美|平井 悟|柳 千尋|矢口 聡|児玉 遥|牧野 陸|...
      拠点名: 盛岡|金沢|松山|熊本
      職種: 営業|事務|技術|配送
      採用区分: 新卒|中途
      勤続年数: 0..34
      基本給: 185000..560000
      手当: 0..85000
      有休付与: 10..20
      有休取得: 0..20
      在職区分: 現職|育休中|退職済
  questions: |
    ベース給は全員でいくら？
    SELECT SUM(基本給) FROM 人員;
    職種別の人数
    SELECT 職種, COUNT(*) FROM 人員 GROUP BY 1;
    営業所は何か所？
    SELECT COUNT(DISTINCT 拠点名) FROM 人員;
    古賀さんの有休残は？
    SELECT 有休付与 - 有休取得 FROM 人員 WHERE 名前 = '古賀 翔';
    事業所ごとの有休消化率を、パーセントの低いほうから並べて
    SELECT 拠点名, 100.0 * SUM(有休取得) / SUM(有休付与) FROM 人員 GROUP BY 1 ORDER BY 2 ASC;
    手当込みでいちばんもらってるのは誰ですか
    SELECT 名前, 基本給 + 手当 FROM 人員 ORDER BY 2 DESC LIMIT 1;
    一番のベテランは？
    SELECT 名前, 勤続年数 FROM 人員 ORDER BY 2 DESC LIMIT 1;
    一番年上は？
    SELECT 名前, [年齢] FROM 人員 ORDER BY 2 DESC LIMIT 1;
    現役で働いてる人のうち、キャリア採用の比率はどれくらい？
    SELECT 100.0 * SUM(CASE WHEN 採用区分 = '中途' THEN 1 ELSE 0 END) / COUNT(*) FROM 人員 WHERE 在職区分 = '現職';
    社歴の平均がもっとも浅いオフィスはどこになりますか
    SELECT 拠点名, AVG(勤続年数) FROM 人員 GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    辞めた人を除いても、14人より多くいる事務所はある？
    SELECT 拠点名 FROM 人員 WHERE 在職区分 != '退職済' GROUP BY 1 HAVING COUNT(*) > 14;
    子育てで休んでるのは誰？
    SELECT 名前 FROM 人員 WHERE 在職区分 = '育休中';
    エンジニアで、新卒入社か勤続17年以上の人の名前をください
    SELECT 名前 FROM 人員 WHERE 職種 = '技術' AND (採用区分 = '新卒' OR 勤続年数 >= 17);
    4月の昇給の下調べです。金沢と熊本それぞれの本給の平均を出してください
    SELECT 拠点名, AVG(基本給) FROM 人員 WHERE 拠点名 IN ('金沢', '熊本') GROUP BY 1;
    手当の支給総額が38万円以上の職種は？
    SELECT 職種 FROM 人員 GROUP BY 1 HAVING SUM(手当) >= 380000;
    手当が3万8千円以上の人は？
    SELECT 名前 FROM 人員 WHERE 手当 >= 38000;
    瀬戸さんはどこ勤務？
    SELECT 拠点名 FROM 人員 WHERE 名前 = '瀬戸 直美';
    健康診断をまだ受けてない事務の人、誰か分かる？
    SELECT 名前 FROM 人員 WHERE 職種 = '事務' AND [健康診断] = '未受診';
    松山で有休を使い切った人は？
    SELECT 名前 FROM 人員 WHERE 拠点名 = '松山' AND 有休取得 >= 有休付与;
    盛岡の配送スタッフで、もう会社を去った人は何名になりますか
    SELECT COUNT(*) FROM 人員 WHERE 拠点名 = '盛岡' AND 職種 = '配送' AND 在職区分 = '退職済';
- tables:
    expenses:
      claim_no: id X-0001
      spent_on: date
      claimant: Sakai|Whitlock|Imai|Perrin|...
      approver: Goto|Marsh|Tsuji
      dept_code: ref departments
      expense_type: train|flight|hotel|meals|postage
      paid_by: cash|company card|bank transfer
      net: 400..88000
      tax: 40..8800
      state: submitted|approved|reimbursed|rejected
    departments:
      dept_code: id D1
      dept_name: each Marketing|Legal|Engineering|Finance|...
      manager: Kondo|Avery|Shibata|...
      headcount: 3..65
      budget: 250000..4200000
  questions: |
    全社で何人？
    SELECT SUM(headcount) FROM departments;
    法務の予算は？
    SELECT budget FROM departments WHERE dept_name = 'Legal';
    宿泊費は税込でいくら？
    SELECT SUM(net + tax) FROM expenses WHERE expense_type = 'hotel';
    消費税の合計
    SELECT SUM(tax) FROM expenses;
    税抜の経費が予算を食い破ってる部署はどこですか
    SELECT dept_name FROM expenses GROUP BY 1 HAVING SUM(net) > budget;
    電車と飛行機をひっくるめた移動のお金、本体価格でいくらかかってる？
    SELECT SUM(net) FROM expenses WHERE expense_type IN ('train', 'flight');
    電車と飛行機、本体価格でそれぞれいくらかかってる？
    SELECT expense_type, SUM(net) FROM expenses WHERE expense_type IN ('train', 'flight') GROUP BY 1;
    決裁者別の件数
    SELECT approver, COUNT(*) FROM expenses GROUP BY 1;
    今井さんに払い戻しが済んだのは、税込でいくら？
    SELECT SUM(net + tax) FROM expenses WHERE claimant = 'Imai' AND state = 'reimbursed';
    一番の大所帯はどの部署？
    SELECT dept_name, headcount FROM departments ORDER BY 2 DESC LIMIT 1;
    予算を頭割りすると1人いくらになるか、部門ごとに見せて
    SELECT dept_name, budget / headcount FROM departments;
    飲食代のうち、現金払いか税抜7500円超えのものを点検したいです
    SELECT * FROM expenses WHERE expense_type = 'meals' AND (paid_by = 'cash' OR net > 7500);
    法人カード払いの割合は？件数で
    SELECT 100.0 * SUM(CASE WHEN paid_by = 'company card' THEN 1 ELSE 0 END) / COUNT(*) FROM expenses;
    領収書が付いてる申請の割合は？
    SELECT 100.0 * SUM(CASE WHEN [領収書] = 'yes' THEN 1 ELSE 0 END) / COUNT(*) FROM expenses;
    申請を3回以上はねられてる人っている？
    SELECT claimant FROM expenses WHERE state = 'rejected' GROUP BY 1 HAVING COUNT(*) >= 3;
    マーケの責任者は誰？
    SELECT manager FROM departments WHERE dept_name = 'Marketing';
    出張先の都市別にホテルの件数を出して
    SELECT [出張先], COUNT(*) FROM expenses WHERE expense_type = 'hotel' GROUP BY 1;
    2026年の7月から9月にかけて、経費をまったく使わなかった部門はありますか
    SELECT dept_name FROM departments WHERE dept_code NOT IN (SELECT dept_code FROM expenses WHERE spent_on BETWEEN '2026-07' AND '2026-09');
    月曜にまとめてハンコもらうから、提出されたきり承認待ちの申請を出しといて
    SELECT * FROM expenses WHERE state = 'submitted';
    + 後藤さんが承認する分だけ
    SELECT * FROM expenses WHERE state = 'submitted' AND approver = 'Goto';
- tables:
    店舗日計:
      No: id Z-0001
      営業日: date
      店舗名: 駅前店|本町店|湾岸店|丘の上店
      責任者: 水谷|安西|高梨|...
      天候: 晴|曇|雨|雪
      来店者数: 40..980
      購入者数: 15..520
      現金売上: 12000..420000
      カード売上: 15000..690000
      目標額: 90000..900000
      レジ締め: 済|未
  questions: |
    お店ごとの売上
    SELECT 店舗名, SUM(現金売上 + カード売上) FROM 店舗日計 GROUP BY 1;
    駅前の客足は延べ何人？
    SELECT SUM(来店者数) FROM 店舗日計 WHERE 店舗名 = '駅前店';
    本町店の客単価は？
    SELECT SUM(現金売上 + カード売上) / SUM(購入者数) FROM 店舗日計 WHERE 店舗名 = '本町店';
    来たのに何も買わずに帰った人の割合を、店別に出してもらえる？
    SELECT 店舗名, 100.0 * SUM(来店者数 - 購入者数) / SUM(来店者数) FROM 店舗日計 GROUP BY 1;
    湾岸店が一番混んだ日は？
    SELECT 営業日, 来店者数 FROM 店舗日計 WHERE 店舗名 = '湾岸店' ORDER BY 2 DESC LIMIT 1;
    天気別の平均来店数
    SELECT 天候, AVG(来店者数) FROM 店舗日計 GROUP BY 1;
    雨や雪みたいな悪天候の日は、クレジットの売上が平均いくらになる？
    SELECT AVG(カード売上) FROM 店舗日計 WHERE 天候 IN ('雨', '雪');
    ノルマに届かなかった日が9回以上ある店長は誰？
    SELECT 責任者 FROM 店舗日計 WHERE 現金売上 + カード売上 < 目標額 GROUP BY 1 HAVING COUNT(*) >= 9;
    日販が78万円を超えたことのある店を教えて
    SELECT DISTINCT 店舗名 FROM 店舗日計 WHERE 現金売上 + カード売上 > 780000;
    2026年10月の売上が780万円を超えた店を教えて
    SELECT 店舗名 FROM 店舗日計 WHERE 営業日 = '2026-10' GROUP BY 1 HAVING SUM(現金売上 + カード売上) > 7800000;
    レジを締めてないのは何件？
    SELECT COUNT(*) FROM 店舗日計 WHERE レジ締め = '未';
    レジの過不足は合計いくら？
    SELECT SUM([過不足]) FROM 店舗日計;
    売上に占めるカード決済の比率
    SELECT 100.0 * SUM(カード売上) / SUM(現金売上 + カード売上) FROM 店舗日計;
    丘の上店で、雪だったか来客が115人を切った日を知りたいです
    SELECT 営業日 FROM 店舗日計 WHERE 店舗名 = '丘の上店' AND (天候 = '雪' OR 来店者数 < 115);
    特売をやった日って、お客さんは平均何人来てる？
    SELECT AVG(来店者数) FROM 店舗日計 WHERE [特売] = '有';
    週末って、お客さんは平均何人来てる？
    SELECT AVG(来店者数) FROM 店舗日計 WHERE strftime('%w', 営業日) IN ('0', '6');
    あす朝イチの店長会議で配るので、レジ通過客数を店別・月別にして
    SELECT 店舗名, strftime('%Y-%m', 営業日), SUM(購入者数) FROM 店舗日計 GROUP BY 1, 2;
    現金売上の最少と最多
    SELECT MIN(現金売上), MAX(現金売上) FROM 店舗日計;
    安西さんが店を預かった日で、締め作業が終わってる分のキャッシュの売上はいくら？
    SELECT SUM(現金売上) FROM 店舗日計 WHERE 責任者 = '安西' AND レジ締め = '済';
    集客2位の店は？
    SELECT 店舗名, SUM(来店者数) FROM 店舗日計 GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
- tables:
    商談:
      商談ID: id G-0001
      引合日: date
      面談日: date
      会社コード: ref 取引先
      自社担当: 榎本|望月|川端|...
      きっかけ: 展示会|紹介|ホームページ|広告
      面談状況: 実施|予定|キャンセル|無断欠席
      見積額: 50000..4800000
      結果: 受注|失注|検討中
    取引先:
      会社コード: id C01
      会社名: each 葵坂工業|コトブキ薬品|星見運輸|七瀬百貨|...
      業種: 製造|小売|物流|医療
      所在地: 東京都|大阪府|愛知県|北海道
      従業員数: 5..2600
      与信限度額: 800000..15000000
  questions: |
    流入経路別の件数
    SELECT きっかけ, COUNT(*) FROM 商談 GROUP BY 1;
    成約は何件？
    SELECT COUNT(*) FROM 商談 WHERE 結果 = '受注';
    実際に会えた商談のうち、契約まで行ったのは何パーセント？
    SELECT 100.0 * SUM(CASE WHEN 結果 = '受注' THEN 1 ELSE 0 END) / COUNT(*) FROM 商談 WHERE 面談状況 = '実施';
    すっぽかしも含めて、アポが流れた回数を営業ごとに数えてください
    SELECT 自社担当, COUNT(*) FROM 商談 WHERE 面談状況 IN ('キャンセル', '無断欠席') GROUP BY 1;
    大阪の取引先は何社？
    SELECT COUNT(*) FROM 取引先 WHERE 所在地 = '大阪府';
    社員が一番多い会社は？
    SELECT 会社名, 従業員数 FROM 取引先 ORDER BY 2 DESC LIMIT 1;
    取り逃がした案件は総額いくら？
    SELECT SUM(見積額) FROM 商談 WHERE 結果 = '失注';
    相見積もりになった案件は総額いくら？
    SELECT SUM(見積額) FROM 商談 WHERE [相見積もり] = '有';
    受注した金額を足し上げると与信枠を超えてしまう先はありますか
    SELECT 会社名 FROM 商談 WHERE 結果 = '受注' GROUP BY 1 HAVING SUM(見積額) > 与信限度額;
    星見運輸の与信枠は？
    SELECT 与信限度額 FROM 取引先 WHERE 会社名 = '星見運輸';
    話が来てから面談の日まで、平均でどのくらい空いてる？
    SELECT AVG(DATEDIFF(面談日, 引合日)) FROM 商談;
    メーカーの取引先で、愛知にあるか従業員350人以上のところを教えて
    SELECT 会社名 FROM 取引先 WHERE 業種 = '製造' AND (所在地 = '愛知県' OR 従業員数 >= 350);
    大型案件トップ5
    SELECT * FROM 商談 ORDER BY 見積額 DESC LIMIT 5;
    1on1の前に見ておきたいんだけど、望月さんのウェブサイト経由の案件で返事待ちのものは？
    SELECT * FROM 商談 WHERE 自社担当 = '望月' AND きっかけ = 'ホームページ' AND 結果 = '検討中';
    2026年に引き合いが一件もない、ご無沙汰の会社はどこ？
    SELECT 会社名 FROM 取引先 WHERE 会社コード NOT IN (SELECT 会社コード FROM 商談 WHERE 引合日 = '2026');
    業界別の社数
    SELECT 業種, COUNT(*) FROM 取引先 GROUP BY 1;
    資本金が一番大きい会社は？
    SELECT 会社名, [資本金] FROM 取引先 ORDER BY 2 DESC LIMIT 1;
    単発で265万円以上の見積もりを出したことがある営業は？
    SELECT DISTINCT 自社担当 FROM 商談 WHERE 見積額 >= 2650000;
    提示した見積もりが合わせて2650万円以上になる営業は？
    SELECT 自社担当 FROM 商談 GROUP BY 1 HAVING SUM(見積額) >= 26500000;
    + 決まった案件だけで数えると？
    SELECT 自社担当 FROM 商談 WHERE 結果 = '受注' GROUP BY 1 HAVING SUM(見積額) >= 26500000;
