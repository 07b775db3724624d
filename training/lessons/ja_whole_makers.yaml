# Model-written and model-labelled, on invented data.
- tables:
    焼成記録:
      ロット番号: id L-001
      窯入れ日: date
      窯出し日: date?
      型番: ref 器
      職人番号: ref 職人
      窯: ガス窯|電気窯|登り窯
      窯入れ数: 40..300
      良品数: 10..40
      不良原因: ひび|釉はげ|ゆがみ?
    器:
      型番: id U01
      器名: each 粉引飯碗|青磁湯呑|黒釉大皿|染付小鉢|灰釉花瓶|刷毛目マグ|...
      卸値(円): 900..6000
      原価(円): 200..850
      重さ(g): 120..1500
      食洗機: 可|不可
    職人:
      職人番号: id S1
      職人名: each 土屋|釜田|皿井|真壁|小柴|瀬川|...
      身分: 親方|正職人|見習い
      月給: 160000..420000
      入門日: date
    陶器市売上:
      売上番号: id T-01
      出店日: date
      会場: 駅前広場|神社境内|河川敷
      現金: 20000..180000
      カード: 0..90000
      QR決済: 0..60000
      出店料: 3000..15000
  questions: |
    2026年の陶器市、全部でいくら売れた？
    SELECT SUM(現金 + カード + QR決済) FROM 陶器市売上 WHERE 出店日 = '2026';
    焼いてダメになった数が多い器、ワースト3を教えて
    SELECT 器名, SUM(窯入れ数 - 良品数) FROM 焼成記録 GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    青磁湯呑って1個いくらで卸してたっけ
    SELECT 卸値_円 FROM 器 WHERE 器名 = '青磁湯呑';
    まだ窯から出してないロットの番号ちょうだい
    SELECT ロット番号 FROM 焼成記録 WHERE 窯出し日 IS NULL;
    歩留まりを窯ごとに％で比べたい
    SELECT 窯, 100.0 * SUM(良品数) / SUM(窯入れ数) FROM 焼成記録 GROUP BY 1;
    How many batches went into the electric kiln in May 2026?
    SELECT COUNT(*) FROM 焼成記録 WHERE 窯 = '電気窯' AND 窯入れ日 = '2026-05';
    修業中の子たちの給料、1年分だと合わせていくらになる？
    SELECT SUM(月給 * 12) FROM 職人 WHERE 身分 = '見習い';
    登り窯の焼成温度は平均どのくらい？
    SELECT AVG([焼成温度]) FROM 焼成記録 WHERE 窯 = '登り窯';
    場所代を引いた手残りがいちばん多かった会場はどこ？累計で
    SELECT 会場, SUM(現金 + カード + QR決済 - 出店料) FROM 陶器市売上 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    うちでいちばんの古株は誰
    SELECT 職人名 FROM 職人 ORDER BY 入門日 ASC LIMIT 1;
    釜田さんがガス窯で焼いた食洗機OKの器、ちゃんと取れたのは何個？
    SELECT SUM(良品数) FROM 焼成記録 WHERE 職人名 = '釜田' AND 窯 = 'ガス窯' AND 食洗機 = '可';
    神社のときのカード払いはトータルいくらでした？
    SELECT SUM(カード) FROM 陶器市売上 WHERE 会場 = '神社境内';
    器それぞれの粗利率を出してください
    SELECT 器名, 100.0 * (卸値_円 - 原価_円) / 卸値_円 FROM 器;
    黒釉大皿は焼いたことがあるけど灰釉花瓶はまだ、という人いる？
    SELECT 職人名 FROM 焼成記録 WHERE 器名 = '黒釉大皿' EXCEPT SELECT 職人名 FROM 焼成記録 WHERE 器名 = '灰釉花瓶';
    2026年3月に窯から上がったのは何ロット？
    SELECT COUNT(*) FROM 焼成記録 WHERE 窯出し日 = '2026-03';
    cashless takings at the pottery fairs, by venue
    SELECT 会場, SUM(カード + QR決済) FROM 陶器市売上 GROUP BY 1;
    出来の良し悪しは問わず、皿井さんが窯に詰めた個数を知りたい
    SELECT SUM(窯入れ数) FROM 焼成記録 WHERE 職人名 = '皿井';
    売り物にならなかった分の損、原価で見ると2025年の窯入れ分でいくら？
    SELECT SUM((窯入れ数 - 良品数) * 原価_円) FROM 焼成記録 WHERE 窯入れ日 = '2025';
    陶器市で粉引飯碗は何個売れたの
    SELECT SUM([売れた個数]) FROM 陶器市売上 WHERE [陶器市で売れた器] = '粉引飯碗';
    1キロを超える器はどれですか
    SELECT 器名 FROM 器 WHERE 重さ_g > 1000;
    良品を通算350個以上出してる作り手は何人？
    SELECT COUNT(*) FROM (SELECT 職人名 FROM 焼成記録 GROUP BY 1 HAVING SUM(良品数) >= 350);
    親方のロットのうち、ひびが出たのは何％？
    SELECT 100.0 * SUM(CASE WHEN 不良原因 = 'ひび' THEN 1 ELSE 0 END) / COUNT(*) FROM 焼成記録 WHERE 身分 = '親方';
    入れてから出すまで平均何日かかってる？窯別で
    SELECT 窯, AVG(DATEDIFF(窯出し日, 窯入れ日)) FROM 焼成記録 GROUP BY 1;
    What is Makabe's monthly pay?
    SELECT 月給 FROM 職人 WHERE 職人名 = '真壁';
    現金・カード・QRのどれかひとつでも5万5千円を超えた出店日を挙げて
    SELECT 出店日 FROM 陶器市売上 WHERE 現金 > 55000 OR カード > 55000 OR QR決済 > 55000;
    河川敷に最後に店を出したのはいつだった？
    SELECT MAX(出店日) FROM 陶器市売上 WHERE 会場 = '河川敷';
- tables:
    売上伝票:
      伝票No: id D-0001
      受注日: date
      出荷日: date?
      得意先CD: ref 得意先
      商品CD: ref タオル
      枚数: 20..900
      値引額: 0..3000
      送料: 0..1800
      名入れ: 有|無
    得意先:
      得意先CD: id K01
      得意先名: each しおさい商会|サロン凪|ひだまり苑|雑貨こまち|ヘアー楓|若竹ホーム|...
      業種: 理美容|介護施設|小売
      所在県: 大阪府|兵庫県|愛媛県|京都府
      与信限度額: 300000..3000000
    タオル:
      商品CD: id T01
      商品名: each 白フェイス|厚手バス|ガーゼハンカチ|おしぼり|スポーツマフラー|ワッフルマット|...
      卸単価: 300..1400
      仕入単価: 60..280
      産地: 国産|ベトナム|中国
      発注点: 200..1500
    倉庫在庫:
      棚番: id Z-01
      商品CD: ref タオル
      倉庫: 本社|南港|第二
      在庫枚数: 0..900
      棚卸日: date
  questions: |
    倉庫ぜんぶ合わせても発注点に届いてないタオルは？
    SELECT 商品名 FROM 倉庫在庫 GROUP BY 1 HAVING SUM(在庫枚数) < 発注点;
    値引き後の売上を取引先別に。送料は入れないで
    SELECT 得意先名, SUM(売上伝票_金額 - 値引額) FROM 売上伝票 GROUP BY 1;
    + 床屋さん・美容室だけにして
    SELECT 得意先名, SUM(売上伝票_金額 - 値引額) FROM 売上伝票 WHERE 業種 = '理美容' GROUP BY 1;
    おしぼりは南港に何枚ある？
    SELECT SUM(在庫枚数) FROM 倉庫在庫 WHERE 商品名 = 'おしぼり' AND 倉庫 = '南港';
    How many customers do we have in Hyogo?
    SELECT COUNT(*) FROM 得意先 WHERE 所在県 = '兵庫県';
    輸入物の在庫、仕入れ値ベースでいくら寝てる？
    SELECT SUM(倉庫在庫_原価額) FROM 倉庫在庫 WHERE 産地 != '国産';
    色別の売れた枚数が見たいです
    SELECT [色], SUM(枚数) FROM 売上伝票 GROUP BY 1;
    ネーム入りの注文で、まだ送ってないものを一覧で
    SELECT * FROM 売上伝票 WHERE 名入れ = '有' AND 出荷日 IS NULL;
    ひだまり苑さんには今までいくらまけてあげた？
    SELECT SUM(値引額) FROM 売上伝票 WHERE 得意先名 = 'ひだまり苑';
    2026年8月に発送した枚数
    SELECT SUM(枚数) FROM 売上伝票 WHERE 出荷日 = '2026-08';
    1枚売ったときの利幅がいちばん大きいのはどの商品？
    SELECT 商品名, 卸単価 - 仕入単価 FROM タオル ORDER BY 2 DESC LIMIT 1;
    厚手バスと白フェイス、どっちも買ってくれてるところは？
    SELECT 得意先名 FROM 売上伝票 WHERE 商品名 = '厚手バス' INTERSECT SELECT 得意先名 FROM 売上伝票 WHERE 商品名 = '白フェイス';
    送料無料にした伝票って全体の何パーセント？
    SELECT 100.0 * SUM(CASE WHEN 送料 = 0 THEN 1 ELSE 0 END) / COUNT(*) FROM 売上伝票;
    Towels ordered by care homes in Osaka, total pieces please, shipped or not
    SELECT SUM(枚数) FROM 売上伝票 WHERE 業種 = '介護施設' AND 所在県 = '大阪府';
    サロン凪への請求、値引きを引いて送料を乗せたら総額いくら？
    SELECT SUM(売上伝票_金額 - 値引額 + 送料) FROM 売上伝票 WHERE 得意先名 = 'サロン凪';
    与信枠の大きい順に3社
    SELECT 得意先名, 与信限度額 FROM 得意先 ORDER BY 2 DESC LIMIT 3;
    第二倉庫で直近に数を数えたのはいつ？
    SELECT MAX(棚卸日) FROM 倉庫在庫 WHERE 倉庫 = '第二';
    注文をもらってから出すまで10日より長くかかったのは何件ありますか
    SELECT COUNT(*) FROM 売上伝票 WHERE DATEDIFF(出荷日, 受注日) > 10;
    雑貨こまちの伝票で入金がまだのものは何件？
    SELECT COUNT(*) FROM 売上伝票 WHERE 得意先名 = '雑貨こまち' AND [入金] IS NULL;
    日本製のタオルの名前を並べて
    SELECT 商品名 FROM タオル WHERE 産地 = '国産';
    2026年に入って一度も注文をくれてないお客さん
    SELECT 得意先名 FROM 得意先 WHERE 得意先CD NOT IN (SELECT 得意先CD FROM 売上伝票 WHERE 受注日 = '2026');
    値引きまで差し引いた粗利、産地ごとだとどうなる？送料は無視で
    SELECT 産地, SUM(売上伝票_金額 - 売上伝票_原価額 - 値引額) FROM 売上伝票 GROUP BY 1;
    一回で750枚以上頼まれた伝票の番号は？
    SELECT 伝票No FROM 売上伝票 WHERE 枚数 >= 750;
    累計4500枚を超えて売れた商品は何種類ある？
    SELECT COUNT(*) FROM (SELECT 商品名 FROM 売上伝票 GROUP BY 1 HAVING SUM(枚数) > 4500);
    average shipping charge per prefecture
    SELECT 所在県, AVG(送料) FROM 売上伝票 GROUP BY 1;
    京都の小売店から来た無地（名入れなし）の注文、件数だけ教えて
    SELECT COUNT(*) FROM 売上伝票 WHERE 所在県 = '京都府' AND 業種 = '小売' AND 名入れ = '無';
- tables:
    塗装工事:
      工事番号: id P-001
      施主ID: ref 施主
      班ID: ref 班
      契約日: date
      完工予定日: date
      完工日: date?
      箇所: 外壁|屋根|ベランダ防水|雨どい
      足場代: 80000..250000
      塗料代: 60000..400000
      手間賃: 100000..600000
      入金額: 0..240000
    施主:
      施主ID: id C01
      施主名: each 朝倉|井波|宇野|江藤|奥寺|香月|...
      市: 川越市|所沢市|狭山市
      築年数: 5..48
      きっかけ: チラシ|紹介|ホームページ|訪問
    班:
      班ID: id H1
      班名: each 赤井班|青柳班|黒木班|白石班|緑川班|紺野班
      人数: 2..7
      所属: 自社|協力会社
    アフター訪問:
      訪問番号: id A-01
      施主ID: ref 施主
      訪問日: date
      症状: はがれ|色あせ|雨漏り|ふくれ?
      保証: 保証内|保証外
      作業時間(分): 20..240
  questions: |
    屋根の工事って1件あたり総額いくらぐらい？
    SELECT AVG(足場代 + 塗料代 + 手間賃) FROM 塗装工事 WHERE 箇所 = '屋根';
    職人は外注も入れて全部で何人いる？
    SELECT SUM(人数) FROM 班;
    もらい残しが多いお客さん上位5人
    SELECT 施主名, SUM(足場代 + 塗料代 + 手間賃 - 入金額) FROM 塗装工事 GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    2026年、保証で伺った雨漏りは何回？
    SELECT COUNT(*) FROM アフター訪問 WHERE 訪問日 = '2026' AND 保証 = '保証内' AND 症状 = '雨漏り';
    予定より遅れて終わった工事の件数を班ごとに
    SELECT 班名, COUNT(*) FROM 塗装工事 WHERE 完工日 > 完工予定日 GROUP BY 1;
    Which homeowners found us through the website?
    SELECT 施主名 FROM 施主 WHERE きっかけ = 'ホームページ';
    足場にかかったお金、2025年契約分でいくら？
    SELECT SUM(足場代) FROM 塗装工事 WHERE 契約日 = '2025';
    外壁でシリコン塗料を使ったのは何件だっけ
    SELECT COUNT(*) FROM 塗装工事 WHERE 箇所 = '外壁' AND [塗料の種類] = 'シリコン';
    外注の班に任せてる所沢の現場で、終わってないのはどれ？工事番号で
    SELECT 工事番号 FROM 塗装工事 WHERE 所属 = '協力会社' AND 市 = '所沢市' AND 完工日 IS NULL;
    アフターに取られた時間は月ごとに何時間？保証の内外どちらも込みで
    SELECT strftime('%Y-%m', 訪問日), SUM(作業時間_分) / 60 FROM アフター訪問 GROUP BY 1;
    いちばん古い家にお住まいなのはどなた？
    SELECT 施主名 FROM 施主 ORDER BY 築年数 DESC LIMIT 1;
    足場抜きの工事代を箇所別に集計して
    SELECT 箇所, SUM(塗料代 + 手間賃) FROM 塗装工事 GROUP BY 1;
    江藤様からはこれまでいくら頂いてますか
    SELECT SUM(入金額) FROM 塗装工事 WHERE 施主名 = '江藤';
    Total value of the jobs we finished in June 2026
    SELECT SUM(足場代 + 塗料代 + 手間賃) FROM 塗装工事 WHERE 完工日 = '2026-06';
    見に行って何か不具合が見つかった回数、市ごとに
    SELECT 市, COUNT(*) FROM アフター訪問 WHERE 症状 IS NOT NULL GROUP BY 1;
    2026年12月に仕上がる予定の工事を見せて
    SELECT * FROM 塗装工事 WHERE 完工予定日 = '2026-12';
    終わった工事のうち、予定日までに間に合った割合は？
    SELECT 100.0 * SUM(CASE WHEN 完工日 <= 完工予定日 THEN 1 ELSE 0 END) / COUNT(*) FROM 塗装工事 WHERE 完工日 IS NOT NULL;
    黒木班の受け持ちは何件？終わったのも途中のも全部
    SELECT COUNT(*) FROM 塗装工事 WHERE 班名 = '黒木班';
    アフターで4回以上お邪魔してるお宅は何軒ある
    SELECT COUNT(*) FROM (SELECT 施主名 FROM アフター訪問 GROUP BY 1 HAVING COUNT(*) >= 4);
    ペンキ代が手間賃より高くついた工事の番号
    SELECT 工事番号 FROM 塗装工事 WHERE 塗料代 > 手間賃;
    施主さんの年齢の平均を市別に出せる？
    SELECT 市, AVG([年齢]) FROM 施主 GROUP BY 1;
    紹介のお客さんの工事代金、回収率は何％まで来てる？
    SELECT 100.0 * SUM(入金額) / SUM(足場代 + 塗料代 + 手間賃) FROM 塗装工事 WHERE きっかけ = '紹介';
    まだ一度もアフターに行ってない施主を教えてください
    SELECT 施主名 FROM 施主 WHERE 施主ID NOT IN (SELECT 施主ID FROM アフター訪問);
    number of gutter jobs per crew
    SELECT 班名, COUNT(*) FROM 塗装工事 WHERE 箇所 = '雨どい' GROUP BY 1;
    青柳班の工期遅れ、最大で何日？
    SELECT MAX(DATEDIFF(完工日, 完工予定日)) FROM 塗装工事 WHERE 班名 = '青柳班';
    川越で、築30年以上かチラシで来た人の名前
    SELECT 施主名 FROM 施主 WHERE 市 = '川越市' AND (築年数 >= 30 OR きっかけ = 'チラシ');
- tables:
    乗船予約:
      予約番号: id Y-0001
      申込日: date
      乗船日: date
      航路コード: ref 航路
      代表者: 浜口|磯部|波多野|島袋|汐見|...
      大人人数: 1..8
      小人人数: 0..4
      島民番号: 1000..1999?
      状態: 乗船済|予約中|取消|不乗
    航路:
      航路コード: id R1
      航路名: each 鷗島線|亀島線|姫小島線|沖ノ瀬線|夕凪島線|湾内周遊
      大人運賃: 800..3200
      小人運賃: 400..790
      距離(km): 4..60
    船舶:
      船番: id F1
      船名: each はやかぜ|しらなみ|あけぼの|うみねこ|第三福丸|いさりび
      船種: フェリー|高速船
      定員: 120..300
      建造年: 1992..2024
    運航日報:
      便番号: id B-001
      運航日: date
      航路コード: ref 航路
      船番: ref 船舶
      乗客数: 5..120
      予定所要(分): 20..60
      実所要(分): 20..95
      給油量(L): 40..600
      遅延理由: 濃霧|高波|機関故障|荷役?
  questions: |
    予約のうち実際に乗った分の運賃収入を航路別にお願いします
    SELECT 航路名, SUM(大人人数 * 大人運賃 + 小人人数 * 小人運賃) FROM 乗船予約 WHERE 状態 = '乗船済' GROUP BY 1;
    うみねこは何人乗り？
    SELECT 定員 FROM 船舶 WHERE 船名 = 'うみねこ';
    2026年8月に乗る亀島線の予約で、子連れは何組？
    SELECT COUNT(*) FROM 乗船予約 WHERE 乗船日 = '2026-08' AND 航路名 = '亀島線' AND 小人人数 > 0;
    船ごとの乗船率
    SELECT 船名, 100.0 * SUM(乗客数) / SUM(定員) FROM 運航日報 GROUP BY 1;
    + 土日に限ると？
    SELECT 船名, 100.0 * SUM(乗客数) / SUM(定員) FROM 運航日報 WHERE strftime('%w', 運航日) IN ('0', '6') GROUP BY 1;
    How many sailings were delayed by fog or high waves?
    SELECT COUNT(*) FROM 運航日報 WHERE 遅延理由 IN ('濃霧', '高波');
    島の人じゃないお客さんの予約は何件ありますか
    SELECT COUNT(*) FROM 乗船予約 WHERE 島民番号 IS NULL;
    はやかぜの燃料代、2026年はいくらかかった？
    SELECT SUM([燃料代]) FROM 運航日報 WHERE 船名 = 'はやかぜ' AND 運航日 = '2026';
    しらなみに入れた油は2025年で何リットル？
    SELECT SUM(給油量_L) FROM 運航日報 WHERE 船名 = 'しらなみ' AND 運航日 = '2025';
    9名以上の団体予約を一覧にして。キャンセルになったのも含めていいです
    SELECT * FROM 乗船予約 WHERE 大人人数 + 小人人数 >= 9;
    予定より25分以上余計にかかった便の番号は
    SELECT 便番号 FROM 運航日報 WHERE 実所要_分 - 予定所要_分 >= 25;
    大人2人と子ども3人で姫小島線に乗ったらいくら？
    SELECT 大人運賃 * 2 + 小人運賃 * 3 FROM 航路 WHERE 航路名 = '姫小島線';
    2026年4月中に受け付けた予約の数
    SELECT COUNT(*) FROM 乗船予約 WHERE 申込日 = '2026-04';
    島民の予約のうち、当日来なかったのは何％？
    SELECT 100.0 * SUM(CASE WHEN 状態 = '不乗' THEN 1 ELSE 0 END) / COUNT(*) FROM 乗船予約 WHERE 島民番号 IS NOT NULL;
    which is our oldest boat
    SELECT 船名 FROM 船舶 ORDER BY 建造年 ASC LIMIT 1;
    湾内周遊の予約、子どもは延べ何人？状態は問いません
    SELECT SUM(小人人数) FROM 乗船予約 WHERE 航路名 = '湾内周遊';
    キャンセルで取り損ねた運賃はどれくらいになる？不乗は別でいい
    SELECT SUM(大人人数 * 大人運賃 + 小人人数 * 小人運賃) FROM 乗船予約 WHERE 状態 = '取消';
    1便あたりのお客さんが最も少ない航路は？
    SELECT 航路名, AVG(乗客数) FROM 運航日報 GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    みんな平均で何日前に予約してくるの？
    SELECT AVG(DATEDIFF(乗船日, 申込日)) FROM 乗船予約;
    車を載せる予約は夕凪島線で何件？
    SELECT COUNT(*) FROM 乗船予約 WHERE 航路名 = '夕凪島線' AND [車を載せる] = 'あり';
    People booked under Isobe, adults and kids together, any status
    SELECT SUM(大人人数 + 小人人数) FROM 乗船予約 WHERE 代表者 = '磯部';
    沖ノ瀬線には入ったけど鷗島線は走ったことがない船
    SELECT 船名 FROM 運航日報 WHERE 航路名 = '沖ノ瀬線' EXCEPT SELECT 船名 FROM 運航日報 WHERE 航路名 = '鷗島線';
    運んだお客さんが650人に届かなかった月はどれ？日報ベースで
    SELECT strftime('%Y-%m', 運航日) FROM 運航日報 GROUP BY 1 HAVING SUM(乗客数) < 650;
    高速船は何隻持ってる？
    SELECT COUNT(*) FROM 船舶 WHERE 船種 = '高速船';
    エンジントラブルで遅れたのは最近だといつ？
    SELECT MAX(運航日) FROM 運航日報 WHERE 遅延理由 = '機関故障';
- tables:
    出荷:
      出荷番号: id S-001
      注文日: date
      出荷日: date
      入金日: date?
      販売店コード: ref 販売店
      製品コード: ref 製品
      本数: 6..240
      割引率(%): 0..25
      区分: 通常|見本|交換
    製品:
      製品コード: id P01
      製品名: each ゆず台所せっけん|泡ハンドソープ|おしゃれ着洗い|ひのきシャンプー|お風呂クリーナー|ベビー全身ソープ|...
      容量(ml): 200..2000
      定価: 700..2600
      製造原価: 150..600
      香料: あり|なし
    販売店:
      販売店コード: id D01
      店名: each くらしの森|こもれび薬局|雑貨ソラ|まるみ生協|みどり堂|ナチュレ北浜|...
      業態: ドラッグストア|雑貨店|通販
      地方: 関東|関西|九州|東北
      取引状況: 継続|休止|終了
    仕込み:
      仕込番号: id K-01
      仕込日: date
      製品コード: ref 製品
      原料費: 20000..120000
      容器代: 5000..40000
      労務費: 10000..50000
      pH: 6.5..10.5
      判定: 合格|再検査|廃棄
  questions: |
    ひのきシャンプー、2026年は何リットル出荷した？
    SELECT SUM(本数 * 容量_ml) / 1000 FROM 出荷 WHERE 製品名 = 'ひのきシャンプー' AND 出荷日 = '2026';
    今もお付き合いのある関西のお店は？
    SELECT 店名 FROM 販売店 WHERE 取引状況 = '継続' AND 地方 = '関西';
    未回収の売掛を店ごとに、割引後の額で
    SELECT 店名, SUM(金額 * (1 - 割引率_pct / 100.0)) FROM 出荷 WHERE 入金日 IS NULL GROUP BY 1;
    仕込み1回にかかる費用は製品別で平均いくら？
    SELECT 製品名, AVG(原料費 + 容器代 + 労務費) FROM 仕込み GROUP BY 1;
    サンプルで配ったのは合計何本ですか
    SELECT SUM(本数) FROM 出荷 WHERE 区分 = '見本';
    List our unscented products
    SELECT 製品名 FROM 製品 WHERE 香料 = 'なし';
    泡ハンドソープの在庫は残り何本？
    SELECT [在庫] FROM 製品 WHERE 製品名 = '泡ハンドソープ';
    こもれび薬局に割り引いてあげた額は円にするとどのくらい？
    SELECT SUM(金額 * 割引率_pct / 100.0) FROM 出荷 WHERE 店名 = 'こもれび薬局';
    割引率の平均を業態別に
    SELECT 業態, AVG(割引率_pct) FROM 出荷 GROUP BY 1;
    捨てることになった仕込みで、ぜんぶでいくら無駄にした？
    SELECT SUM(原料費 + 容器代 + 労務費) FROM 仕込み WHERE 判定 = '廃棄';
    1リットル以上の大きいボトル、九州の雑貨屋さんに何本出てる？
    SELECT SUM(本数) FROM 出荷 WHERE 容量_ml >= 1000 AND 地方 = '九州' AND 業態 = '雑貨店';
    100mlあたりの値段がいちばん安いのはどれ
    SELECT 製品名, 定価 / 容量_ml * 100 FROM 製品 ORDER BY 2 ASC LIMIT 1;
    2026年10月に振り込まれた代金は？割引は反映して
    SELECT SUM(金額 * (1 - 割引率_pct / 100.0)) FROM 出荷 WHERE 入金日 = '2026-10';
    Top 3 shops by bottles, samples and replacements count too
    SELECT 店名, SUM(本数) FROM 出荷 GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    ボトル代だけの月別推移を見せて
    SELECT strftime('%Y-%m', 仕込日), SUM(容器代) FROM 仕込み GROUP BY 1;
    pHが9.8を超えたか再検査になった仕込みの番号
    SELECT 仕込番号 FROM 仕込み WHERE pH > 9.8 OR 判定 = '再検査';
    通販向けに出した本数のうち、香りつきは何％？
    SELECT 100.0 * SUM(CASE WHEN 香料 = 'あり' THEN 本数 END) / SUM(本数) FROM 出荷 WHERE 業態 = '通販';
    品物を送ってからお金が入るまでが平均していちばん長い店は？
    SELECT 店名, AVG(DATEDIFF(入金日, 出荷日)) FROM 出荷 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    定価ベースの売上を地方ごとに。割引は考えなくていいよ
    SELECT 地方, SUM(金額) FROM 出荷 GROUP BY 1;
    みどり堂から初めてオーダーが来た日
    SELECT MIN(注文日) FROM 出荷 WHERE 店名 = 'みどり堂';
    原価率が35％を超えちゃってる製品ある？
    SELECT 製品名 FROM 製品 WHERE 100.0 * 製造原価 / 定価 > 35;
    誰が仕込んだときに廃棄が多いのか、担当者別の件数で
    SELECT [担当者], COUNT(*) FROM 仕込み WHERE 判定 = '廃棄' GROUP BY 1;
    how many batches did we make in 2025, whatever the test result?
    SELECT COUNT(*) FROM 仕込み WHERE 仕込日 = '2025';
    うちの製品を5種類以上仕入れてくれた店は何店？
    SELECT COUNT(*) FROM (SELECT 店名 FROM 出荷 GROUP BY 1 HAVING COUNT(DISTINCT 製品名) >= 5);
    おしゃれ着洗いは1本作るのにいくらかかる
    SELECT 製造原価 FROM 製品 WHERE 製品名 = 'おしゃれ着洗い';
    通常の出荷だけで、割引後のもうけを製品ごとに出してほしい
    SELECT 製品名, SUM(金額 * (1 - 割引率_pct / 100.0) - 原価額) FROM 出荷 WHERE 区分 = '通常' GROUP BY 1;
- tables:
    運搬伝票:
      伝票番号: id U-0001
      運搬日: date
      運転手コード: ref 運転手
      荷主コード: ref 荷主
      積荷: 砕石|山砂|残土|アスガラ
      積地: 北山採石場|臨海ヤード|中央処分場|西インター現場
      卸地: 北山採石場|臨海ヤード|中央処分場|西インター現場
      総重量(kg): 13000..21000
      空車重量(kg): 9000..11000
      運賃: 12000..48000
      高速代: 0..5200
    運転手:
      運転手コード: id D01
      氏名: each 岩城剛|石黒誠|砂川美紀|轟大介|峰岸徹平|坂巻優|...
      年齢: 23..68
      けん引免許: 有|無
      退職日: date?
    荷主:
      荷主コード: id N01
      荷主名: each 大峰土木|丸岩建材|東雲道路|若潮組|県土整備事務所|栄和開発|...
      官民: 官公庁|民間
      支払サイト(日): 30..120
    勤怠:
      勤怠番号: id W-001
      勤務日: date
      運転手コード: ref 運転手
      運転(分): 180..540
      荷役(分): 20..150
      待機(分): 0..180
      点呼方法: 対面|電話
  questions: |
    砕石は2026年に正味何トン運んだ？
    SELECT SUM(総重量_kg - 空車重量_kg) / 1000 FROM 運搬伝票 WHERE 積荷 = '砕石' AND 運搬日 = '2026';
    今いるドライバーの平均年齢
    SELECT AVG(年齢) FROM 運転手 WHERE 退職日 IS NULL;
    運転も積み下ろしも待ちも全部入れた労働時間、人ごとに何時間？
    SELECT 氏名, SUM(運転_分 + 荷役_分 + 待機_分) / 60 FROM 勤怠 GROUP BY 1;
    + 2026年9月の分だけ見たい
    SELECT 氏名, SUM(運転_分 + 荷役_分 + 待機_分) / 60 FROM 勤怠 WHERE 勤務日 = '2026-09' GROUP BY 1;
    臨海ヤード発着の便は何本あった？
    SELECT COUNT(*) FROM 運搬伝票 WHERE 積地 = '臨海ヤード' OR 卸地 = '臨海ヤード';
    Freight revenue per client, leave out the tolls
    SELECT 荷主名, SUM(運賃) FROM 運搬伝票 GROUP BY 1;
    大峰土木さんへの請求は高速込みでいくらになりますか
    SELECT SUM(運賃 + 高速代) FROM 運搬伝票 WHERE 荷主名 = '大峰土木';
    轟さんの走行距離、2026年7月は何キロ？
    SELECT SUM([走行距離]) FROM 運搬伝票 WHERE 氏名 = '轟大介' AND 運搬日 = '2026-07';
    役所の仕事で残土を運んで、高速に乗ったのは何回？
    SELECT COUNT(*) FROM 運搬伝票 WHERE 官民 = '官公庁' AND 積荷 = '残土' AND 高速代 > 0;
    トレーラーを引ける人の名前
    SELECT 氏名 FROM 運転手 WHERE けん引免許 = '有';
    車ごと量って20トンを超えた伝票はどれ？番号だけ
    SELECT 伝票番号 FROM 運搬伝票 WHERE 総重量_kg > 20000;
    待たされた時間の合計がいちばん長いのは誰？分でいいです
    SELECT 氏名, SUM(待機_分) FROM 勤怠 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    積んだ荷1トンあたりの運賃を品目別に比べて
    SELECT 積荷, 1000 * SUM(運賃) / SUM(総重量_kg - 空車重量_kg) FROM 運搬伝票 GROUP BY 1;
    支払いまで90日以上待たされる取引先は？
    SELECT 荷主名 FROM 荷主 WHERE 支払サイト_日 >= 90;
    Who left the company in 2026?
    SELECT 氏名 FROM 運転手 WHERE 退職日 = '2026';
    60歳以上の人の勤務で、点呼を電話で済ませた割合
    SELECT 100.0 * SUM(CASE WHEN 点呼方法 = '電話' THEN 1 ELSE 0 END) / COUNT(*) FROM 勤怠 WHERE 年齢 >= 60;
    運転・荷役・待機を足して1日12時間を超えた勤務を洗い出して
    SELECT * FROM 勤怠 WHERE 運転_分 + 荷役_分 + 待機_分 > 720;
    水揚げが通算85万円を超えてる運転手は何人？辞めた人も数えて
    SELECT COUNT(*) FROM (SELECT 氏名 FROM 運搬伝票 GROUP BY 1 HAVING SUM(運賃) > 850000);
    砂川さんはどこの会社の荷物を運んだことがある？
    SELECT DISTINCT 荷主名 FROM 運搬伝票 WHERE 氏名 = '砂川美紀';
    点呼でアルコールが検出されたのは何件
    SELECT COUNT(*) FROM 勤怠 WHERE [アルコール検出] = 'あり';
    2025年は頼んでくれたのに2026年はさっぱりの荷主
    SELECT 荷主名 FROM 運搬伝票 WHERE 運搬日 = '2025' EXCEPT SELECT 荷主名 FROM 運搬伝票 WHERE 運搬日 = '2026';
    荷を下ろした回数がいちばん多い場所ってどこ
    SELECT 卸地, COUNT(*) FROM 運搬伝票 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    average fare for a load of sand
    SELECT AVG(運賃) FROM 運搬伝票 WHERE 積荷 = '山砂';
    石黒さんがハンドルを握ってた時間、2026年5月は何時間でした？
    SELECT SUM(運転_分) / 60 FROM 勤怠 WHERE 氏名 = '石黒誠' AND 勤務日 = '2026-05';
    いちばん重い荷を積んだ一回、伝票番号と正味のキロ数を
    SELECT 伝票番号, 総重量_kg - 空車重量_kg FROM 運搬伝票 ORDER BY 2 DESC LIMIT 1;
    明日の朝礼で使うので、ETC代を月ごとにまとめて
    SELECT strftime('%Y-%m', 運搬日), SUM(高速代) FROM 運搬伝票 GROUP BY 1;
- tables:
    張替注文:
      注文No: id J-001
      顧客No: ref 顧客
      畳表No: ref 畳表
      引取日: date
      約束日: date
      納品日: date?
      作業: 表替え|新調|縁交換
      畳数: 3..24
      処分料: 0..9000
      進捗: 採寸済|製作中|納品済|中止
      満足度: 1..5?
    顧客:
      顧客No: id C01
      顧客名: each 蓮光院|松風荘|藤代家|茶房いおり|梅沢家|妙泉寺|...
      種別: 個人|寺社|店舗|集合住宅
      町名: 本町|柳町|寺町|港町
    畳表:
      畳表No: id O1
      銘柄: each 特選い草|並い草|和紙若草|和紙灰桜|樹脂モカ|七島い|...
      一畳あたり価格: 6000..22000
      一畳あたり原価: 2000..5500
      耐用年数: 4..15
    資材購入:
      購入No: id M-01
      購入日: date
      購入先: 八重商店|肥後表装|丸糸産業|...
      資材: 畳床|畳縁|縫い糸|防虫紙
      請求額: 30000..250000
      支払済額: 0..30000
      支払期限: date
  questions: |
    材料屋さんにまだ払ってない残りは、どこにいくら？
    SELECT 購入先, SUM(請求額 - 支払済額) FROM 資材購入 GROUP BY 1;
    お寺や神社の仕事は延べ何枚？中止になったのも入れて
    SELECT SUM(畳数) FROM 張替注文 WHERE 種別 = '寺社';
    約束の日を過ぎて納めた注文の番号と、何日遅れたか
    SELECT 注文No, DATEDIFF(納品日, 約束日) FROM 張替注文 WHERE 納品日 > 約束日;
    和紙若草で六畳間をやると畳代はいくら？
    SELECT 一畳あたり価格 * 6 FROM 畳表 WHERE 銘柄 = '和紙若草';
    Which tatami covering lasts the longest?
    SELECT 銘柄 FROM 畳表 ORDER BY 耐用年数 DESC LIMIT 1;
    古畳の処分も込みで、蓮光院さんのお代は合計いくら
    SELECT SUM(金額 + 処分料) FROM 張替注文 WHERE 顧客名 = '蓮光院';
    いま作ってる最中の注文、何件ある？
    SELECT COUNT(*) FROM 張替注文 WHERE 進捗 = '製作中';
    縁の柄で人気があるのはどれ？
    SELECT [縁の柄], COUNT(*) FROM 張替注文 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    お客さんの評価、作業の種類ごとの平均は
    SELECT 作業, AVG(満足度) FROM 張替注文 GROUP BY 1;
    柳町の一般家庭の表替えで、処分代をいただいたのは何件？
    SELECT COUNT(*) FROM 張替注文 WHERE 町名 = '柳町' AND 種別 = '個人' AND 作業 = '表替え' AND 処分料 > 0;
    銘柄別のもうけを多い順に。処分料は数えないで、流れた注文も抜きで
    SELECT 銘柄, SUM(金額 - 原価額) FROM 張替注文 WHERE 進捗 != '中止' GROUP BY 1 ORDER BY 2 DESC;
    2026年2月にお預かりした畳の枚数を知りたい
    SELECT SUM(畳数) FROM 張替注文 WHERE 引取日 = '2026-02';
    how much have we paid 八重商店 so far?
    SELECT SUM(支払済額) FROM 資材購入 WHERE 購入先 = '八重商店';
    2026年11月が期限の仕入れ、あといくら払えばいい？
    SELECT SUM(請求額 - 支払済額) FROM 資材購入 WHERE 支払期限 = '2026-11';
    アパート・マンションのお客さんはどこどこ？
    SELECT 顧客名 FROM 顧客 WHERE 種別 = '集合住宅';
    点数をつけてくれた注文のなかで、4点以上は何パーセント？
    SELECT 100.0 * SUM(CASE WHEN 満足度 >= 4 THEN 1 ELSE 0 END) / COUNT(*) FROM 張替注文 WHERE 満足度 IS NOT NULL;
    一畳の値段を持つ年数で割って、1年あたりが安い順に並べて
    SELECT 銘柄, 一畳あたり価格 / 耐用年数 FROM 畳表 ORDER BY 2 ASC;
    糸の仕入れは2025年に何円分あった？払ったかどうかは関係なく
    SELECT SUM(請求額) FROM 資材購入 WHERE 資材 = '縫い糸' AND 購入日 = '2025';
    新調も縁交換も頼んでくれたことのあるお得意さん
    SELECT 顧客名 FROM 張替注文 WHERE 作業 = '新調' INTERSECT SELECT 顧客名 FROM 張替注文 WHERE 作業 = '縁交換';
    畳床は全部で何枚仕入れたっけ
    SELECT SUM([仕入れた枚数]) FROM 資材購入 WHERE 資材 = '畳床';
    預かってから納めるまで、ふつう何日？平均で
    SELECT AVG(DATEDIFF(納品日, 引取日)) FROM 張替注文;
    Orders per neighbourhood, whatever happened to them
    SELECT 町名, COUNT(*) FROM 張替注文 GROUP BY 1;
    のべ135畳以上注文してくれてる方を教えて
    SELECT 顧客名 FROM 張替注文 GROUP BY 1 HAVING SUM(畳数) >= 135;
    七島いの一畳の仕入れ値は？
    SELECT 一畳あたり原価 FROM 畳表 WHERE 銘柄 = '七島い';
    和紙の表を使った注文の畳代、お届けが2026年のものを合計して
    SELECT SUM(金額) FROM 張替注文 WHERE 銘柄 IN ('和紙若草', '和紙灰桜') AND 納品日 = '2026';
    松風荘の注文、ぜんぶ見せてください
    SELECT * FROM 張替注文 WHERE 顧客名 = '松風荘';
- tables:
    作業日報:
      日報ID: id N-0001
      作業日: date
      現場ID: ref 現場
      監督ID: ref 監督
      時間帯: 昼間|夜間
      施工延長(m): 10..180
      幅員(m): 2.5..9.5
      合材(t): 5..120
      自社人数: 2..8
      応援人数: 0..5
      ヒヤリハット: 重機接近|転倒|一般車進入|熱中症?
    現場:
      現場ID: id G01
      現場名: each 県道桜坂線|市道八幡線|港南駐車場|第二工業団地|駅西ロータリー|緑ヶ丘歩道|...
      請負形態: 元請|下請
      請負金額: 5000000..30000000
      経費予算: 400000..3000000
      着工日: date
      引渡日: date?
    監督:
      監督ID: id K1
      監督名: each 道上|辻本|橋爪|角田|路川|坂東|...
      施工管理資格: 1級|2級|なし
      経験年数: 1..35
    現場経費:
      経費ID: id E-001
      現場ID: ref 現場
      発生日: date
      支払日: date?
      科目: 重機賃借料|交通誘導費|燃料費|産廃処理費|接待交際費
      支出額: 5000..400000
  questions: |
    舗装した面積は現場ごとに何平米？
    SELECT 現場名, SUM(施工延長_m * 幅員_m) FROM 作業日報 GROUP BY 1;
    経費が予算をオーバーしてる現場はある？
    SELECT 現場名 FROM 現場経費 GROUP BY 1 HAVING SUM(支出額) > 経費予算;
    ガードマン代、2026年に発生した分はいくら
    SELECT SUM(支出額) FROM 現場経費 WHERE 科目 = '交通誘導費' AND 発生日 = '2026';
    + そのうち払いが済んでないのは？
    SELECT SUM(支出額) FROM 現場経費 WHERE 科目 = '交通誘導費' AND 発生日 = '2026' AND 支払日 IS NULL;
    港南駐車場には延べ何人工かかった？
    SELECT SUM(自社人数 + 応援人数) FROM 作業日報 WHERE 現場名 = '港南駐車場';
    Which supervisors have 15 or more years of experience?
    SELECT 監督名 FROM 監督 WHERE 経験年数 >= 15;
    まだ引き渡してない工事の契約額、合わせていくらですか
    SELECT SUM(請負金額) FROM 現場 WHERE 引渡日 IS NULL;
    雨の日に作業した日報は何件あった？
    SELECT COUNT(*) FROM 作業日報 WHERE [天候] = '雨';
    夜の作業で危ない場面の報告があった率は何％？
    SELECT 100.0 * SUM(CASE WHEN ヒヤリハット IS NOT NULL THEN 1 ELSE 0 END) / COUNT(*) FROM 作業日報 WHERE 時間帯 = '夜間';
    県道桜坂線は何メートル進んだ？
    SELECT SUM(施工延長_m) FROM 作業日報 WHERE 現場名 = '県道桜坂線';
    辻本さんの昼の作業で、助っ人を呼んだのは何回
    SELECT COUNT(*) FROM 作業日報 WHERE 監督名 = '辻本' AND 時間帯 = '昼間' AND 応援人数 > 0;
    アスファルトの使用量を月別に、トンで
    SELECT strftime('%Y-%m', 作業日), SUM(合材_t) FROM 作業日報 GROUP BY 1;
    entertainment spending by site, paid or not
    SELECT 現場名, SUM(支出額) FROM 現場経費 WHERE 科目 = '接待交際費' GROUP BY 1;
    資格持ちの監督は何人いますか
    SELECT COUNT(*) FROM 監督 WHERE 施工管理資格 != 'なし';
    2026年3月に実際に出ていったお金を費目ごとに
    SELECT 科目, SUM(支出額) FROM 現場経費 WHERE 支払日 = '2026-03' GROUP BY 1;
    工期がいちばん長かった現場と日数
    SELECT 現場名, DATEDIFF(引渡日, 着工日) FROM 現場 ORDER BY 2 DESC LIMIT 1;
    うちが直で請けた工事の名前を金額つきで
    SELECT 現場名, 請負金額 FROM 現場 WHERE 請負形態 = '元請';
    1平米あたり合材を何キロ使ってる？市道八幡線で
    SELECT 1000 * SUM(合材_t) / SUM(施工延長_m * 幅員_m) FROM 作業日報 WHERE 現場名 = '市道八幡線';
    重機のリース代をリース会社別に分けて
    SELECT [リース会社], SUM(支出額) FROM 現場経費 WHERE 科目 = '重機賃借料' GROUP BY 1;
    総勢11人以上で入った日の日報を出して
    SELECT * FROM 作業日報 WHERE 自社人数 + 応援人数 >= 11;
    夜勤を一度もやってない監督は誰？
    SELECT 監督名 FROM 監督 WHERE 監督ID NOT IN (SELECT 監督ID FROM 作業日報 WHERE 時間帯 = '夜間');
    When did we break ground at 駅西ロータリー?
    SELECT 着工日 FROM 現場 WHERE 現場名 = '駅西ロータリー';
    うちの社員だけだと1回の作業に平均何人出てる？
    SELECT AVG(自社人数) FROM 作業日報;
    経費予算の残りを現場別に知りたい
    SELECT 現場名, 経費予算 - SUM(支出額) FROM 現場経費 GROUP BY 1;
    一発で37万円を超えた経費は何件
    SELECT COUNT(*) FROM 現場経費 WHERE 支出額 > 370000;
    Heatstroke or fall incidents in 2026, count per supervisor
    SELECT 監督名, COUNT(*) FROM 作業日報 WHERE ヒヤリハット IN ('熱中症', '転倒') AND 作業日 = '2026' GROUP BY 1;
- tables:
    レンズ受注:
      受注ID: id O-0001
      受付日: date
      発送日: date?
      小売店ID: ref 小売店
      レンズID: ref レンズ
      組数: 1..20
      加工料: 0..6000
      便: 通常|特急
      返品理由: 度数違い|キズ|コート不良?
    小売店:
      小売店ID: id S01
      屋号: each メガネの明星|眼鏡舎ルーチェ|ひとみ堂|オプト風見|めがね工房灯|アイショップ丘|...
      県: 福井県|石川県|富山県|岐阜県
      形態: チェーン|個人店
      月会費: 0..12000
      年間目標組数: 50..600
    レンズ:
      レンズID: id L01
      レンズ名: each クリア160|うすがた174|ワイド遠近|サンシフト|PCガード|キッズタフ|...
      タイプ: 単焦点|累進|調光
      一組卸価: 4000..18000
      一組仕入値: 900..3800
      手持組数: 0..90
    商談:
      商談ID: id V-01
      商談日: date
      小売店ID: ref 小売店
      営業担当: 目黒|鏡味|光岡|玉井|...
      方法: 訪問|オンライン|電話
      電車賃: 0..9000
      宿代: 0..11000
      結果: 成約|検討中|見送り
  questions: |
    加工代まで入れた売上、お店別のベスト3は？
    SELECT 屋号, SUM(組数 * 一組卸価 + 加工料) FROM レンズ受注 GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    会費収入は年間でいくらになる計算？
    SELECT SUM(月会費 * 12) FROM 小売店;
    品切れしてるレンズはどれ
    SELECT レンズ名 FROM レンズ WHERE 手持組数 = 0;
    出張にかかったお金を営業ごとに、2026年分
    SELECT 営業担当, SUM(電車賃 + 宿代) FROM 商談 WHERE 商談日 = '2026' GROUP BY 1;
    How many pairs did shops in Toyama order in total?
    SELECT SUM(組数) FROM レンズ受注 WHERE 県 = '富山県';
    2026年の注文が目標に届いてない店を教えて
    SELECT 屋号 FROM レンズ受注 WHERE 受付日 = '2026' GROUP BY 1 HAVING SUM(組数) < 年間目標組数;
    急ぎの注文で戻ってきちゃったのは、ひとみ堂だと何件？
    SELECT COUNT(*) FROM レンズ受注 WHERE 便 = '特急' AND 返品理由 IS NOT NULL AND 屋号 = 'ひとみ堂';
    うすがた174の注文で乱視入りは何件ありましたか
    SELECT COUNT(*) FROM レンズ受注 WHERE レンズ名 = 'うすがた174' AND [乱視] = 'あり';
    手元のレンズ、仕入れ値で評価すると総額いくら？
    SELECT SUM(一組仕入値 * 手持組数) FROM レンズ;
    足を運んだ商談のうち、決まったのは何％？
    SELECT 100.0 * SUM(CASE WHEN 結果 = '成約' THEN 1 ELSE 0 END) / COUNT(*) FROM 商談 WHERE 方法 = '訪問';
    サンシフトは今何組残ってる
    SELECT 手持組数 FROM レンズ WHERE レンズ名 = 'サンシフト';
    2026年1月に送り出したレンズ、1組2枚として何枚？
    SELECT SUM(組数 * 2) FROM レンズ受注 WHERE 発送日 = '2026-01';
    目黒さんの泊まりがけの商談は何回だった？
    SELECT COUNT(*) FROM 商談 WHERE 営業担当 = '目黒' AND 宿代 > 0;
    gross profit on progressive lenses, not counting the processing fee
    SELECT SUM(組数 * (一組卸価 - 一組仕入値)) FROM レンズ受注 WHERE タイプ = '累進';
    オプト風見の会費は月いくらでしたっけ
    SELECT 月会費 FROM 小売店 WHERE 屋号 = 'オプト風見';
    注文は受けたのに出せてない分、レンズごとに何組？
    SELECT レンズ名, SUM(組数) FROM レンズ受注 WHERE 発送日 IS NULL GROUP BY 1;
    商談の数を県別で。結果はどうでもいいです
    SELECT 県, COUNT(*) FROM 商談 GROUP BY 1;
    クリア160は取ってるのにPCガードは取ってないお店、営業かけたいので
    SELECT 屋号 FROM レンズ受注 WHERE レンズ名 = 'クリア160' EXCEPT SELECT 屋号 FROM レンズ受注 WHERE レンズ名 = 'PCガード';
    チェーン店からいただいた加工賃だけの合計は？
    SELECT SUM(加工料) FROM レンズ受注 WHERE 形態 = 'チェーン';
    玉井さんの商談って1回平均何分くらい？
    SELECT AVG([商談時間]) FROM 商談 WHERE 営業担当 = '玉井';
    通常と特急で、受けてから送るまでの平均日数をそれぞれ
    SELECT 便, AVG(DATEDIFF(発送日, 受付日)) FROM レンズ受注 GROUP BY 1;
    Independent shops in Fukui, names only
    SELECT 屋号 FROM 小売店 WHERE 形態 = '個人店' AND 県 = '福井県';
    返事待ちの商談を2件以上抱えてる営業は何人？
    SELECT COUNT(*) FROM (SELECT 営業担当 FROM 商談 WHERE 結果 = '検討中' GROUP BY 1 HAVING COUNT(*) >= 2);
    利益率が7割を切るレンズを挙げて
    SELECT レンズ名 FROM レンズ WHERE (一組卸価 - 一組仕入値) / 一組卸価 < 0.7;
    キズで返されたレンズの代金はいくら分？加工料は除く
    SELECT SUM(組数 * 一組卸価) FROM レンズ受注 WHERE 返品理由 = 'キズ';
    めがね工房灯と最後に商談したのはいつですか
    SELECT MAX(商談日) FROM 商談 WHERE 屋号 = 'めがね工房灯';
- tables:
    縫製実績:
      実績番号: id H-0001
      縫製日: date
      縫い手番号: ref 縫い手
      品番: ref かばん
      予定数: 30..60
      仕上数: 20..70
      手直し数: 0..8
      作業分: 90..480
      検品日: date?
    縫い手:
      縫い手番号: id N01
      名前: each 針谷|糸井|布施|綾部|絹川|服部|...
      雇用区分: 社員|パート|内職
      在籍: 在籍|休職|退職
      実技1回目: 40..100
      実技2回目: 40..100
      実技3回目: 40..100
    かばん:
      品番: id B01
      品名: each 帆布トート|通学リュック|サコッシュ|道具袋|旅ボストン|がま口ポーチ|...
      上代: 2800..19000
      一個あたり工賃: 200..1500
      用尺(cm): 25..180
      防水: ○|×
    直販:
      販売番号: id C-001
      販売日: date
      品番: ref かばん
      個数: 1..5
      クーポン額: 0..1000
      会員番号: 100..999?
      販路: 工房店頭|ネット|催事
  questions: |
    内職さんに払う工賃、2026年10月に縫った分を人別に
    SELECT 名前, SUM(仕上数 * 一個あたり工賃) FROM 縫製実績 WHERE 雇用区分 = '内職' AND 縫製日 = '2026-10' GROUP BY 1;
    実技テストの合計点がトップなのは誰？一人だけでいい
    SELECT 名前, 実技1回目 + 実技2回目 + 実技3回目 FROM 縫い手 ORDER BY 2 DESC LIMIT 1;
    クーポンを引いたあとの売上を売り場別に出して
    SELECT 販路, SUM(個数 * 上代 - クーポン額) FROM 直販 GROUP BY 1;
    + 会員じゃない人の分だけだと？
    SELECT 販路, SUM(個数 * 上代 - クーポン額) FROM 直販 WHERE 会員番号 IS NULL GROUP BY 1;
    通学リュックに使った生地は通算何メートル？仕上がった数で計算して
    SELECT SUM(仕上数 * 用尺_cm) / 100 FROM 縫製実績 WHERE 品名 = '通学リュック';
    How many part-timers are currently working for us? Not the ones on leave
    SELECT COUNT(*) FROM 縫い手 WHERE 雇用区分 = 'パート' AND 在籍 = '在籍';
    サコッシュ、いくつ売れた？
    SELECT SUM(個数) FROM 直販 WHERE 品名 = 'サコッシュ';
    帆布トートは何個できあがってる？検品前のも数に入れて
    SELECT SUM(仕上数) FROM 縫製実績 WHERE 品名 = '帆布トート';
    3回の実技で一度でも55点を下回った人
    SELECT 名前 FROM 縫い手 WHERE 実技1回目 < 55 OR 実技2回目 < 55 OR 実技3回目 < 55;
    ネットで女性のお客さんが買った個数は？
    SELECT SUM(個数) FROM 直販 WHERE 販路 = 'ネット' AND [性別] = '女性';
    1時間あたり何個縫えてるか、速い人から順に
    SELECT 名前, 60 * SUM(仕上数) / SUM(作業分) FROM 縫製実績 GROUP BY 1 ORDER BY 2 DESC;
    雨に強いかばんで1万円以下のものはありますか
    SELECT 品名 FROM かばん WHERE 防水 = '○' AND 上代 <= 10000;
    糸井さんがノルマに届かなかったのは何回？
    SELECT COUNT(*) FROM 縫製実績 WHERE 名前 = '糸井' AND 仕上数 < 予定数;
    Rework rate for each bag, as a percent of pieces finished
    SELECT 品名, 100.0 * SUM(手直し数) / SUM(仕上数) FROM 縫製実績 GROUP BY 1;
    2026年のイベント販売で、クーポンが使われたのは何件？
    SELECT COUNT(*) FROM 直販 WHERE 販売日 = '2026' AND 販路 = '催事' AND クーポン額 > 0;
    布施さんの2回目の点数
    SELECT 実技2回目 FROM 縫い手 WHERE 名前 = '布施';
    チェック待ちで止まってるかばんは合計何個？
    SELECT SUM(仕上数) FROM 縫製実績 WHERE 検品日 IS NULL;
    旅ボストンを1個縫うと縫い賃はいくらもらえるの
    SELECT 一個あたり工賃 FROM かばん WHERE 品名 = '旅ボストン';
    初回より3回目で何点伸びたか、全員分
    SELECT 名前, 実技3回目 - 実技1回目 FROM 縫い手;
    ミシンごとの手直しの数を比べたい
    SELECT [ミシン], SUM(手直し数) FROM 縫製実績 GROUP BY 1;
    会員さんのお買い物のうち、通販は件数で何％を占める？
    SELECT 100.0 * SUM(CASE WHEN 販路 = 'ネット' THEN 1 ELSE 0 END) / COUNT(*) FROM 直販 WHERE 会員番号 IS NOT NULL;
    which bags had no sales in November 2026?
    SELECT 品名 FROM かばん WHERE 品番 NOT IN (SELECT 品番 FROM 直販 WHERE 販売日 = '2026-11');
    2026年の作業が45時間を超えた人は何名？辞めた方も含めてください
    SELECT COUNT(*) FROM (SELECT 名前 FROM 縫製実績 WHERE 縫製日 = '2026' GROUP BY 1 HAVING SUM(作業分) / 60 > 45);
    2026年6月に検品した実績の番号を並べて
    SELECT 実績番号 FROM 縫製実績 WHERE 検品日 = '2026-06';
    がま口ポーチは値札どおりだと何円分売れたことになる？クーポンは気にしないで
    SELECT SUM(個数 * 上代) FROM 直販 WHERE 品名 = 'がま口ポーチ';
    計画に対する達成率を雇用形態ごとに見せて
    SELECT 雇用区分, 100.0 * SUM(仕上数) / SUM(予定数) FROM 縫製実績 GROUP BY 1;
