# Model-written and model-labelled, on invented data.
- tables:
    献立:
      献立CD: id K01
      献立名: each 唐揚げ弁当|のり弁|幕の内|鯖味噌弁当|カツ丼|そぼろ丼
      売価: 420..980
      材料費: 150..400
      熱量(kcal): 480..1100
    日報:
      日付: date
      売場: 駅前|市役所|病院内
      献立CD: ref 献立
      製造数: 40..120
      販売数: 10..40
      天候: 晴|曇|雨|雪
    勤務:
      勤務日: date
      氏名: 沢田|宮下|久保|...
      時間帯: 早朝|日中|夜間
      実働(分): 120..480
      給与: 2400..11000
  questions: |
    どこで何食はけたか、場所ごとに教えて
    SELECT 売場, SUM(販売数) FROM 日報 GROUP BY 1;
    どこでいくら稼いだかも場所ごとに知りたい
    SELECT 売場, SUM(販売数 * 売価) FROM 日報 GROUP BY 1;
    2026年10月の人件費っていくらかかった？
    SELECT SUM(給与) FROM 勤務 WHERE 勤務日 = '2026-10';
    のり弁、これまで何個余らせちゃった？
    SELECT SUM(製造数 - 販売数) FROM 日報 WHERE 献立名 = 'のり弁';
    売れ残りで捨てた分の損を、材料代ベースでメニュー別に
    SELECT 献立名, SUM((製造数 - 販売数) * 材料費) FROM 日報 GROUP BY 1;
    いちばんカロリー控えめなお弁当はどれ
    SELECT 献立名, 熱量_kcal FROM 献立 ORDER BY 2 ASC LIMIT 1;
    明日の朝礼で話すんだけど、空模様ごとのロス率を％で
    SELECT 天候, 100.0 * SUM(製造数 - 販売数) / SUM(製造数) FROM 日報 GROUP BY 1;
    夜勤で合わせて35時間より多く働いてる人いる？
    SELECT 氏名 FROM 勤務 WHERE 時間帯 = '夜間' GROUP BY 1 HAVING SUM(実働_分) / 60 > 35;
    1回のシフトが7時間を超えたことのある人は？
    SELECT DISTINCT 氏名 FROM 勤務 WHERE 実働_分 / 60 > 7;
    卵を使ってないお弁当ってどれですか
    SELECT 献立名 FROM 献立 WHERE [卵] = 'なし';
    駅前の記録で、雪だったか17食未満しか出なかったものを一覧に
    SELECT * FROM 日報 WHERE 売場 = '駅前' AND (天候 = '雪' OR 販売数 < 17);
    How many katsudon did we make for the hospital counter?
    SELECT SUM(製造数) FROM 日報 WHERE 献立名 = 'カツ丼' AND 売場 = '病院内';
    幕の内とそぼろ、それぞれ何個こしらえた？
    SELECT 献立名, SUM(製造数) FROM 日報 WHERE 献立名 IN ('幕の内', 'そぼろ丼') GROUP BY 1;
    うちの弁当、値段は下がいくらで上がいくら？
    SELECT MIN(売価), MAX(売価) FROM 献立;
    バイト代が27万を上回っちゃった月を挙げて
    SELECT strftime('%Y-%m', 勤務日) FROM 勤務 GROUP BY 1 HAVING SUM(給与) > 270000;
    場所×メニューで出た個数をクロス集計
    SELECT 売場, 献立名, SUM(販売数) FROM 日報 GROUP BY 1, 2;
    値引きシールを貼って売ったのは何個？
    SELECT SUM(販売数) FROM 日報 WHERE [値引きシール] = 'あり';
    雨や雪の日って、トータルで何食あまった？
    SELECT SUM(製造数 - 販売数) FROM 日報 WHERE 天候 IN ('雨', '雪');
    average hours per shift for 宮下
    SELECT AVG(実働_分) / 60 FROM 勤務 WHERE 氏名 = '宮下';
    スタッフ1人あたり、今までいくら払った計算になる？
    SELECT SUM(給与) / COUNT(DISTINCT 氏名) FROM 勤務;
- tables:
    工事:
      工事番号: id K-001
      工事名: each 森川邸|西野邸|桜台集会所|若葉保育園|堀内邸|...
      種別: 新築|改修|解体
      現場代理人: 大石|長谷|三浦|...
      請負額: 900000..42000000
      実行予算: 700000..35000000
      着工日: date
      竣工日: date
      進捗: 施工中|引渡済|中断
    外注:
      伝票番号: id G-0001
      工事番号: ref 工事
      協力会社: 丸富建工|青井設備|東和電気|...
      工種: 木工|給排水|電気|左官
      請求日: date
      請求額: 300000..2500000
      支払額: 0..300000
      人工: 1..45
  questions: |
    監督ごとに何件持ってるか数えて
    SELECT 現場代理人, COUNT(*) FROM 工事 GROUP BY 1;
    + いま動いてる現場に絞ると？
    SELECT 現場代理人, COUNT(*) FROM 工事 WHERE 進捗 = '施工中' GROUP BY 1;
    下請けさんへの未払い、会社別にいくら残ってますか
    SELECT 協力会社, SUM(請求額 - 支払額) FROM 外注 GROUP BY 1;
    リフォームの受注高は全部でどのくらい
    SELECT SUM(請負額) FROM 工事 WHERE 種別 = '改修';
    工期がいちばん長い現場ってどこ？
    SELECT 工事名, DATEDIFF(竣工日, 着工日) FROM 工事 ORDER BY 2 DESC LIMIT 1;
    外注さんの請求だけで予算を食いつぶして足が出てる現場は？
    SELECT 工事名 FROM 外注 GROUP BY 1 HAVING SUM(請求額) > 実行予算;
    契約した金額より予算のほうが大きい、はなから赤字の現場を教えて
    SELECT 工事名 FROM 工事 WHERE 実行予算 > 請負額;
    森川邸に大工さんは延べ何人入った？
    SELECT SUM(人工) FROM 外注 WHERE 工事名 = '森川邸' AND 工種 = '木工';
    地鎮祭が済んでる新築は何棟？
    SELECT COUNT(*) FROM 工事 WHERE 種別 = '新築' AND [地鎮祭] = '済';
    お施主さんに渡し終わった物件のうち、新築は件数で何％？
    SELECT 100.0 * SUM(CASE WHEN 種別 = '新築' THEN 1 ELSE 0 END) / COUNT(*) FROM 工事 WHERE 進捗 = '引渡済';
    1枚で185万を超える請求書をよこした業者は
    SELECT DISTINCT 協力会社 FROM 外注 WHERE 請求額 > 1850000;
    積もり積もって請求が740万を超えた業者は
    SELECT 協力会社 FROM 外注 GROUP BY 1 HAVING SUM(請求額) > 7400000;
    Which site manager has the single biggest contract?
    SELECT 現場代理人, 請負額 FROM 工事 ORDER BY 2 DESC LIMIT 1;
    15時に銀行さんが来るので、工事の種類ごとの受注額の構成比をください
    SELECT 種別, 100.0 * SUM(請負額) / SUM(SUM(請負額)) OVER () FROM 工事 GROUP BY 1;
    大石さんの現場で、止まってるものか2500万以上のもの。名前だけ
    SELECT 工事名 FROM 工事 WHERE 現場代理人 = '大石' AND (進捗 = '中断' OR 請負額 >= 25000000);
    水道屋さんの仕事には、もういくら払った？
    SELECT SUM(支払額) FROM 外注 WHERE 工種 = '給排水';
    払いきれてない請求書を3枚以上ためてる相手先ある？
    SELECT 協力会社 FROM 外注 WHERE 支払額 < 請求額 GROUP BY 1 HAVING COUNT(*) >= 3;
    2026年に取りかかって、もう引き渡しまで終えた三浦さんの物件は何件
    SELECT COUNT(*) FROM 工事 WHERE 着工日 = '2026' AND 進捗 = '引渡済' AND 現場代理人 = '三浦';
    jobs we have never subcontracted anything for
    SELECT 工事名 FROM 工事 WHERE 工事番号 NOT IN (SELECT 工事番号 FROM 外注);
    西野邸の延べ床って何坪だっけ
    SELECT [延べ床] FROM 工事 WHERE 工事名 = '西野邸';
- tables:
    得意先:
      得意先CD: id T01
      得意先名: each 光進電設|ミナミ電工|早川電気|北斗通信|...
      地区: 県北|県央|県南
      営業担当: 江藤|村井|島|...
      与信枠: 500000..6000000
      取引区分: 継続|休止|解約
    請求:
      請求番号: id S-0001
      得意先CD: ref 得意先
      発行日: date
      支払期日: date
      入金日: date
      請求額: 90000..900000
      入金額: 0..90000
      決済: 振込|手形|現金
    在庫:
      品名: each VVFケーブル|分電盤|ブレーカー|LED管|コンセント|...
      仕入先: 東雲電線|旭光電機|双葉器具
      現在庫: 0..600
      発注点: 20..200
      仕入値: 120..28000
  questions: |
    今日は督促の電話をかける日なので、売掛の残りをお客さん別に多い順で
    SELECT 得意先名, SUM(請求額 - 入金額) FROM 請求 GROUP BY 1 ORDER BY 2 DESC;
    補充ラインを割り込んでる商品どれ？
    SELECT 品名 FROM 在庫 WHERE 現在庫 < 発注点;
    残りが45を切ってる商品どれ？
    SELECT 品名 FROM 在庫 WHERE 現在庫 < 45;
    エリアごとの客先の軒数
    SELECT 地区, COUNT(*) FROM 得意先 GROUP BY 1;
    今も付き合いが続いてる先は、県北に何軒ありますか
    SELECT COUNT(*) FROM 得意先 WHERE 取引区分 = '継続' AND 地区 = '県北';
    倉庫に寝てる商品、買値でいくら分になるか業者別に
    SELECT 仕入先, SUM(現在庫 * 仕入値) FROM 在庫 GROUP BY 1;
    期限を過ぎてから払ってきたことが4回以上ある常習さんは？
    SELECT 得意先名 FROM 請求 WHERE 入金日 > 支払期日 GROUP BY 1 HAVING COUNT(*) >= 4;
    未回収が限度額をオーバーしてる会社を洗い出して
    SELECT 得意先名 FROM 請求 GROUP BY 1 HAVING SUM(請求額 - 入金額) > 与信枠;
    不渡りになった手形は何件あった？
    SELECT COUNT(*) FROM 請求 WHERE 決済 = '手形' AND [不渡り] = 'あり';
    セールス別の回収率、パーセントで
    SELECT 営業担当, 100.0 * SUM(入金額) / SUM(請求額) FROM 請求 GROUP BY 1;
    請求書を出してからお金が入るまで、ならして何日？
    SELECT AVG(DATEDIFF(入金日, 発行日)) FROM 請求;
    Who supplies our breakers?
    SELECT 仕入先 FROM 在庫 WHERE 品名 = 'ブレーカー';
    村井くんの客で、手形払いか65万超えの請求を見せて
    SELECT * FROM 請求 WHERE 営業担当 = '村井' AND (決済 = '手形' OR 請求額 > 650000);
    キャッシュで受け取ったお金は今年いくら
    SELECT SUM(入金額) FROM 請求 WHERE 決済 = '現金' AND 入金日 = '2026';
    光進さんと北斗さんに、それぞれいくら請求してきた？
    SELECT 得意先名, SUM(請求額) FROM 請求 WHERE 得意先名 IN ('光進電設', '北斗通信') GROUP BY 1;
    掛けの上限がいちばん大きい先は？
    SELECT 得意先名, 与信枠 FROM 得意先 ORDER BY 2 DESC LIMIT 1;
    エリアと払い方の組み合わせで、請求書の枚数を出して
    SELECT 地区, 決済, COUNT(*) FROM 請求 GROUP BY 1, 2;
    months in which we invoiced under 1,250,000 yen
    SELECT strftime('%Y-%m', 発行日) FROM 請求 GROUP BY 1 HAVING SUM(請求額) < 1250000;
    分電盤は頼んでから何日で届くの
    SELECT [納期] FROM 在庫 WHERE 品名 = '分電盤';
    取引がお休み中だったり切れたりした先に、貸しはいくら残ってる？
    SELECT SUM(請求額 - 入金額) FROM 請求 WHERE 取引区分 IN ('休止', '解約');
- tables:
    予約:
      予約番号: id Y-0001
      利用日: date
      代表者: 川島|野口|菊地|...
      コースCD: ref コース
      人数: 2..38
      席: 座敷|テーブル|個室
      経路: 電話|Web|店頭
      状態: 来店済|予約中|取消|無断取消
      滞在(分): 60..240
    コース:
      コースCD: id C1
      コース名: each 炉端|もつ鍋|舟盛り|おでん|特選
      料金: 2800..7500
      飲み放題: 有|無
    従業員:
      氏名: each 小田|平井|矢野|金子|...
      持ち場: 厨房|ホール|洗い場
      年齢: 18..67
      時給: 1050..1650
      入店日: date
      在籍: 在職|休職|退職
  questions: |
    申し込みの入り口ごとに何組ずつ？
    SELECT 経路, COUNT(*) FROM 予約 GROUP BY 1;
    2026年11月、実際に足を運んでくれたお客さんは何名
    SELECT SUM(人数) FROM 予約 WHERE 状態 = '来店済' AND 利用日 = '2026-11';
    + 組数でいうと？
    SELECT COUNT(*) FROM 予約 WHERE 状態 = '来店済' AND 利用日 = '2026-11';
    すっぽかしも含めて、キャンセルで飛んだ売上はいくら？
    SELECT SUM(人数 * 料金) FROM 予約 WHERE 状態 IN ('取消', '無断取消');
    連絡なしで来なかった幹事さんの名前を出して
    SELECT DISTINCT 代表者 FROM 予約 WHERE 状態 = '無断取消';
    うちの子でいま働いてる中で、いちばん若いのは誰
    SELECT 氏名, 年齢 FROM 従業員 WHERE 在籍 = '在職' ORDER BY 2 ASC LIMIT 1;
    ポジション別の平均時給ちょうだい
    SELECT 持ち場, AVG(時給) FROM 従業員 GROUP BY 1;
    ちゃんと来てくれた組のうち、ネット経由は何パーセント？
    SELECT 100.0 * SUM(CASE WHEN 経路 = 'Web' THEN 1 ELSE 0 END) / COUNT(*) FROM 予約 WHERE 状態 = '来店済';
    来てくれた組のうち、カード払いは何パーセント？
    SELECT 100.0 * SUM(CASE WHEN [カード払い] = 'はい' THEN 1 ELSE 0 END) / COUNT(*) FROM 予約 WHERE 状態 = '来店済';
    飲みホ付きで4500円以下のプランある？
    SELECT コース名 FROM コース WHERE 飲み放題 = '有' AND 料金 <= 4500;
    個室のお客さんって平均何時間ねばる？
    SELECT AVG(滞在_分) / 60 FROM 予約 WHERE 席 = '個室';
    23名以上の大口宴会を入れたことがある幹事は
    SELECT DISTINCT 代表者 FROM 予約 WHERE 人数 >= 23;
    延べ90名以上ぶん予約してくれてる幹事は
    SELECT 代表者 FROM 予約 GROUP BY 1 HAVING SUM(人数) >= 90;
    How many people have quit the kitchen?
    SELECT COUNT(*) FROM 従業員 WHERE 持ち場 = '厨房' AND 在籍 = '退職';
    もつ鍋の予約で、お座敷か12名超えのどっちかに当たるのは何件
    SELECT COUNT(*) FROM 予約 WHERE コース名 = 'もつ鍋' AND (席 = '座敷' OR 人数 > 12);
    いちばん大所帯の予約はいつの分？
    SELECT 利用日, 人数 FROM 予約 ORDER BY 2 DESC LIMIT 1;
    17時の開店前にさっと見たい。プランと席タイプ別の頭数
    SELECT コース名, 席, SUM(人数) FROM 予約 GROUP BY 1, 2;
    古株から順にスタッフの名前と入った日を並べて。辞めた人も込みで
    SELECT 氏名, 入店日 FROM 従業員 ORDER BY 2 ASC;
    youngest and oldest age among the floor staff
    SELECT MIN(年齢), MAX(年齢) FROM 従業員 WHERE 持ち場 = 'ホール';
    舟盛りって一人前おいくら？
    SELECT 料金 FROM コース WHERE コース名 = '舟盛り';
- tables:
    縫製実績:
      作業日: date
      作業者CD: ref 作業者
      品目: シャツ|スラックス|ジャケット|スカート
      検品者: 富田|安西|水野
      直: day|night
      投入枚数: 40..220
      合格枚数: 20..40
      所要(分): 90..480
    作業者:
      作業者CD: id W01
      作業者名: each 石黒|浜口|内藤|望月|...
      班: A班|B班|C班
      雇用形態: 正社員|パート|派遣
      年齢: 19..68
      月給: 120000..310000
    生地:
      生地名: each ブロード|ツイル|デニム|フランネル|リネン
      色: 白|紺|黒|生成
      残(m): 5..900
      m単価: 380..2600
  questions: |
    縫い子さんごとに、はねられた枚数を出して
    SELECT 作業者名, SUM(投入枚数 - 合格枚数) FROM 縫製実績 GROUP BY 1;
    チェックした人ごとだと、何枚はねてる？
    SELECT 検品者, SUM(投入枚数 - 合格枚数) FROM 縫製実績 GROUP BY 1;
    夜勤の歩留まりは何％ですか
    SELECT 100.0 * SUM(合格枚数) / SUM(投入枚数) FROM 縫製実績 WHERE 直 = 'night';
    毎月のお給料の総額をチーム別に
    SELECT 班, SUM(月給) FROM 作業者 GROUP BY 1;
    ズボンを縫うのに延べ何時間かけた？
    SELECT SUM(所要_分) / 60 FROM 縫製実績 WHERE 品目 = 'スラックス';
    最年長はどなた？
    SELECT 作業者名, 年齢 FROM 作業者 ORDER BY 2 DESC LIMIT 1;
    月末の棚卸しの下準備です。手持ちの反物は全部でいくら分？
    SELECT SUM(金額) FROM 生地;
    ネイビーの布はあと何メートルある
    SELECT SUM(残_m) FROM 生地 WHERE 色 = '紺';
    ミシン別の不良枚数が見たい
    SELECT [ミシン], SUM(投入枚数 - 合格枚数) FROM 縫製実績 GROUP BY 1;
    良品を通算380枚以上あげた人
    SELECT 作業者名 FROM 縫製実績 GROUP BY 1 HAVING SUM(合格枚数) >= 380;
    1回の作業で良品を38枚以上あげたことのある人
    SELECT DISTINCT 作業者名 FROM 縫製実績 WHERE 合格枚数 >= 38;
    B班で、派遣さんか58歳以上の人を教えて
    SELECT 作業者名 FROM 作業者 WHERE 班 = 'B班' AND (雇用形態 = '派遣' OR 年齢 >= 58);
    What's our priciest fabric per metre?
    SELECT 生地名, m単価 FROM 生地 ORDER BY 2 DESC LIMIT 1;
    アイテム別、昼夜別に、流した枚数をまとめて
    SELECT 品目, 直, SUM(投入枚数) FROM 縫製実績 GROUP BY 1, 2;
    非正規の人って全体の何％を占めてる？
    SELECT 100.0 * SUM(CASE WHEN 雇用形態 IN ('パート', '派遣') THEN 1 ELSE 0 END) / COUNT(*) FROM 作業者;
    ジャケットは良品1着あたり何分かかってる計算？
    SELECT SUM(所要_分) / SUM(合格枚数) FROM 縫製実績 WHERE 品目 = 'ジャケット';
    スカートを一度も縫ったことがないのは誰
    SELECT 作業者名 FROM 作業者 WHERE 作業者CD NOT IN (SELECT 作業者CD FROM 縫製実績 WHERE 品目 = 'スカート');
    育休中の正社員は何人？
    SELECT COUNT(*) FROM 作業者 WHERE 雇用形態 = '正社員' AND [育休中] = 'はい';
    each team's share of the garments that passed
    SELECT 班, 100.0 * SUM(合格枚数) / SUM(SUM(合格枚数)) OVER () FROM 縫製実績 GROUP BY 1;
    NGが650枚を超えた月はいつ？
    SELECT strftime('%Y-%m', 作業日) FROM 縫製実績 GROUP BY 1 HAVING SUM(投入枚数 - 合格枚数) > 650;
- tables:
    orders:
      order_no: id O-0001
      ordered_on: date
      delivered_on: date
      customer: 高梨|福永|岩瀬|...
      sales_rep: 戸田|牧野|相馬
      item_code: ref items
      units: 1..8
      discount_pct: 0..30
      shipping_fee: 0..8800
      status: delivered|pending|cancelled|returned
    items:
      item_code: id F01
      item_name: each 楢ダイニング|革ソファ|桐たんす|学習机|すのこベッド|...
      room: living|dining|bedroom|kids
      list_price: 18000..320000
      cost: 7000..17000
      weight_kg: 4..95
      on_hand: 0..40
      min_stock: 2..10
  questions: |
    販売員ごとの受注点数を見せて
    SELECT sales_rep, SUM(units) FROM orders GROUP BY 1;
    + 点数じゃなくて定価ベースの金額で
    SELECT sales_rep, SUM(amount) FROM orders GROUP BY 1;
    運ぶのがいちばん重たい家具は何？
    SELECT item_name, weight_kg FROM items ORDER BY 2 DESC LIMIT 1;
    お届け待ちのお客さまは何人いらっしゃいますか
    SELECT COUNT(DISTINCT customer) FROM orders WHERE status = 'pending';
    返品されたソファは何台
    SELECT SUM(units) FROM orders WHERE status = 'returned' AND item_name = '革ソファ';
    手持ちが最低ラインを下回ってる品を挙げて
    SELECT item_name FROM items WHERE on_hand < min_stock;
    おまけした額って、2026年の注文で合計いくらになる？
    SELECT SUM(amount * discount_pct / 100.0) FROM orders WHERE ordered_on = '2026';
    組み立てサービス付きの注文は何件？
    SELECT COUNT(*) FROM orders WHERE [組み立てサービス] = 'あり';
    納め終わった分で、注文から届くまで平均何日かかってる
    SELECT AVG(DATEDIFF(delivered_on, ordered_on)) FROM orders WHERE status = 'delivered';
    牧野さんの注文で、キャンセルになったか25％以上引いたものを一覧で
    SELECT * FROM orders WHERE sales_rep = '牧野' AND (status = 'cancelled' OR discount_pct >= 25);
    寝室用と子ども部屋用、在庫はそれぞれ何点？
    SELECT room, SUM(on_hand) FROM items WHERE room IN ('bedroom', 'kids') GROUP BY 1;
    来週の3連休に向けて、定価で売ったときの1台あたりの利幅が大きい品を4つ
    SELECT item_name, list_price - cost FROM items ORDER BY 2 DESC LIMIT 4;
    配送代を累計17000円より多く負担してるお客さん
    SELECT customer FROM orders GROUP BY 1 HAVING SUM(shipping_fee) > 17000;
    送料タダにした注文は何件あった
    SELECT COUNT(*) FROM orders WHERE shipping_fee = 0;
    Which shopper got the steepest discount on one order?
    SELECT customer, discount_pct FROM orders ORDER BY 2 DESC LIMIT 1;
    倉庫の家具、全部あわせると何トン？
    SELECT SUM(weight_kg * on_hand) / 1000 FROM items;
    取り消しと返品をあわせると、注文件数の何％になる？
    SELECT 100.0 * SUM(CASE WHEN status IN ('cancelled', 'returned') THEN 1 ELSE 0 END) / COUNT(*) FROM orders;
    戸田さんが今年受けた学習机の注文で、もう届いてるのは何件
    SELECT COUNT(*) FROM orders WHERE sales_rep = '戸田' AND ordered_on = '2026' AND item_name = '学習机' AND status = 'delivered';
    order count split by room and salesperson
    SELECT room, sales_rep, COUNT(*) FROM orders GROUP BY 1, 2;
    桐たんすの横幅は何センチ？
    SELECT [横幅] FROM items WHERE item_name = '桐たんす';
- tables:
    出荷:
      伝票番号: id N-0001
      出荷日: date
      工場: 臨海|山手|川西
      施工者: 大峰組|共栄土木|杉本建設|...
      現場名: 南橋橋脚|第二倉庫|中央小体育館|...
      配合CD: ref 配合
      出荷量(m3): 4..90
      戻り量(m3): 0..3.5
      外気温: 1..38
      運搬(分): 10..95
    配合:
      配合CD: id H1
      配合名: each 普通21|普通27|早強30|高炉24|高強度45
      立米価格: 14500..27000
      セメント量(kg/m3): 270..480
    材料入荷:
      入荷日: date
      仕入先: 白石砕石|黒瀬興産|三崎セメント
      材料: 砂|砕石|セメント|混和剤
      重量(kg): 500..26000
      代金: 18000..420000
      検収: 合格|保留|返品
  questions: |
    プラントごとに何立米出した？
    SELECT 工場, SUM(出荷量_m3) FROM 出荷 GROUP BY 1;
    ゼネコン別の売上、出した量に値段を掛けたもので
    SELECT 施工者, SUM(出荷量_m3 * 立米価格) FROM 出荷 GROUP BY 1;
    いちばん暑い中で出荷したのはいつ？
    SELECT 出荷日, 外気温 FROM 出荷 ORDER BY 2 DESC LIMIT 1;
    砂は2026年に何トン入ってきた？
    SELECT SUM(重量_kg) / 1000 FROM 材料入荷 WHERE 材料 = '砂' AND 入荷日 = '2026';
    業者ごとの買い付け額をお願いします
    SELECT 仕入先, SUM(代金) FROM 材料入荷 GROUP BY 1;
    黒瀬興産に突き返した分は、いくら相当？
    SELECT SUM(代金) FROM 材料入荷 WHERE 仕入先 = '黒瀬興産' AND 検収 = '返品';
    残コンで帰ってきた率が高い打設先ワースト3、％で
    SELECT 現場名, 100.0 * SUM(戻り量_m3) / SUM(出荷量_m3) FROM 出荷 GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    戻った分を引いて、南橋の橋脚で正味どれだけ使われた？
    SELECT SUM(出荷量_m3 - 戻り量_m3) FROM 出荷 WHERE 現場名 = '南橋橋脚';
    臨海から出した便で、33度以上か、運ぶのに75分超かかったもの
    SELECT * FROM 出荷 WHERE 工場 = '臨海' AND (外気温 >= 33 OR 運搬_分 > 75);
    スランプ試験で落ちた出荷は何件？
    SELECT COUNT(*) FROM 出荷 WHERE [スランプ試験] = '不合格';
    出荷が470立米に届かなかった月
    SELECT strftime('%Y-%m', 出荷日) FROM 出荷 GROUP BY 1 HAVING SUM(出荷量_m3) < 470;
    7立米に届かない小口の伝票は何枚
    SELECT COUNT(*) FROM 出荷 WHERE 出荷量_m3 < 7;
    Which mix is the cheapest?
    SELECT 配合名, 立米価格 FROM 配合 ORDER BY 2 ASC LIMIT 1;
    早強の出荷で使ったセメントは、計算上何キロになる？
    SELECT SUM(出荷量_m3 * セメント量_kg_m3) FROM 出荷 WHERE 配合名 = '早強30';
    木曜のJIS監査で聞かれそう。現場まで最短何分、最長何分？
    SELECT MIN(運搬_分), MAX(運搬_分) FROM 出荷;
    受け入れOKになった原料の代金のうち、セメントは何％
    SELECT 100.0 * SUM(CASE WHEN 材料 = 'セメント' THEN 代金 END) / SUM(代金) FROM 材料入荷 WHERE 検収 = '合格';
    山手と川西、おのおの何便走った？
    SELECT 工場, COUNT(*) FROM 出荷 WHERE 工場 IN ('山手', '川西') GROUP BY 1;
    原料ごとのキロ当たりの値段
    SELECT 材料, SUM(代金) / SUM(重量_kg) FROM 材料入荷 GROUP BY 1;
    通算で820立米より多く取ってくれた建設会社は何社？
    SELECT COUNT(*) FROM (SELECT 施工者 FROM 出荷 GROUP BY 1 HAVING SUM(出荷量_m3) > 820);
    雨の日に出した量は何立米？
    SELECT SUM(出荷量_m3) FROM 出荷 WHERE [天気] = '雨';
- tables:
    買取品:
      管理番号: id B-0001
      品名: トレンチコート|革トート|腕時計|スニーカー|...
      分類: 衣類|鞄|時計|靴
      会員番号: ref 会員
      査定者: 桑原|日高|真鍋
      買取日: date
      販売日: date
      買取額: 300..48000
      販売額: 900..98000
      程度: 未使用|美品|並|難あり
      状況: 陳列中|売却済|補修中|廃棄
    会員:
      会員番号: id M001
      会員名: each 篠原|奥田|梶|柳井|...
      年齢: 18..82
      居住地: 市内|市外|県外
      保有ポイント: 0..9000
      DM: 可|不可
  questions: |
    ジャンル別に何点引き取った？
    SELECT 分類, COUNT(*) FROM 買取品 GROUP BY 1;
    + いま店に並んでるものだけなら？
    SELECT 分類, COUNT(*) FROM 買取品 WHERE 状況 = '陳列中' GROUP BY 1;
    売れた品の利ざやを、値付けしたバイヤーごとに
    SELECT 査定者, SUM(販売額 - 買取額) FROM 買取品 WHERE 状況 = '売却済' GROUP BY 1;
    持ち込んだ人ごとに、うちが払ったお金を出して
    SELECT 会員名, SUM(買取額) FROM 買取品 GROUP BY 1;
    いちばんご高齢のお客さまはどなたですか
    SELECT 会員名, 年齢 FROM 会員 ORDER BY 2 DESC LIMIT 1;
    今夜はがきの宛名を書くので、案内を送っていい市内の人の名前を
    SELECT 会員名 FROM 会員 WHERE DM = '可' AND 居住地 = '市内';
    処分しちゃった品に、仕入れでいくら使ってた？
    SELECT SUM(買取額) FROM 買取品 WHERE 状況 = '廃棄';
    偽物だった時計は何本あった？
    SELECT COUNT(*) FROM 買取品 WHERE 分類 = '時計' AND [偽物] = 'はい';
    バッグで、新品同様の未使用か、引き取り値が27000円以上のもの
    SELECT * FROM 買取品 WHERE 分類 = '鞄' AND (程度 = '未使用' OR 買取額 >= 27000);
    売れた洋服は、入ってから出ていくまで平均何日？
    SELECT AVG(DATEDIFF(販売日, 買取日)) FROM 買取品 WHERE 状況 = '売却済' AND 分類 = '衣類';
    買値より安く手放した品が3点以上あるスタッフは？売れた分だけで
    SELECT 査定者 FROM 買取品 WHERE 状況 = '売却済' AND 販売額 < 買取額 GROUP BY 1 HAVING COUNT(*) >= 3;
    top 5 items by what we paid for them, one row per item
    SELECT 品名, 買取額 FROM 買取品 ORDER BY 2 DESC LIMIT 5;
    1点あたりの引き取り額は平均いくら
    SELECT AVG(買取額) FROM 買取品;
    持ち込み客ひとりあたりだと、平均いくらお支払いしてる？
    SELECT SUM(買取額) / COUNT(DISTINCT 会員番号) FROM 買取品;
    ポイントを3500以上ためこんでる30代は何人
    SELECT COUNT(*) FROM 会員 WHERE 保有ポイント >= 3500 AND 年齢 BETWEEN 30 AND 39;
    買い手がついた品のうち、訳ありコンディションの点数は何％？
    SELECT 100.0 * SUM(CASE WHEN 程度 = '難あり' THEN 1 ELSE 0 END) / COUNT(*) FROM 買取品 WHERE 状況 = '売却済';
    会員の女性比率はどのくらい
    SELECT 100.0 * SUM(CASE WHEN [性別] = '女性' THEN 1 ELSE 0 END) / COUNT(*) FROM 会員;
    How many shoes are being repaired?
    SELECT COUNT(*) FROM 買取品 WHERE 分類 = '靴' AND 状況 = '補修中';
    コンディションとジャンルの掛け合わせで平均の買値
    SELECT 程度, 分類, AVG(買取額) FROM 買取品 GROUP BY 1, 2;
    登録だけして何も持ってきてない人いる？
    SELECT 会員名 FROM 会員 WHERE 会員番号 NOT IN (SELECT 会員番号 FROM 買取品);
- tables:
    生豆:
      豆CD: id B01
      銘柄: each イルガチェフェ|マンデリン|サントス|ウイラ|アンティグア
      原産国: エチオピア|インドネシア|ブラジル|コロンビア|グアテマラ
      キロ相場: 1100..3800
      在庫(kg): 3..240
      標高(m): 800..2200
    焙煎:
      バッチ: id R-001
      焙煎日: date
      豆CD: ref 生豆
      焙煎士: 有馬|瀬戸|古賀
      煎り度: 浅|中|深
      投入(g): 5000..12000
      仕上り(g): 3900..4900
      最高温度: 195..235
    販売:
      販売日: date
      豆CD: ref 生豆
      販路: 店頭|EC|卸
      袋数: 1..40
      内容量(g): 100..500
      代金: 800..52000
  questions: |
    通販で何パック出た？
    SELECT SUM(袋数) FROM 販売 WHERE 販路 = 'EC';
    通販の実入りはいくら？
    SELECT SUM(代金) FROM 販売 WHERE 販路 = 'EC';
    マンデリンは重さにして何キロ売れた？
    SELECT SUM(袋数 * 内容量_g) / 1000 FROM 販売 WHERE 銘柄 = 'マンデリン';
    ローストの深さごとの目減り率を％で
    SELECT 煎り度, 100.0 * SUM(投入_g - 仕上り_g) / SUM(投入_g) FROM 焙煎 GROUP BY 1;
    焼いた人別に、焼き上がりをキロで出して
    SELECT 焙煎士, SUM(仕上り_g) / 1000 FROM 焙煎 GROUP BY 1;
    いちばん高地で採れた豆はどれ？
    SELECT 銘柄, 標高_m FROM 生豆 ORDER BY 2 DESC LIMIT 1;
    オーガニック認証の豆は何種類ある
    SELECT COUNT(*) FROM 生豆 WHERE [オーガニック認証] = 'あり';
    決算前にざっくり知りたい、手元の生豆はお金にするといくら？
    SELECT SUM(キロ相場 * 在庫_kg) FROM 生豆;
    瀬戸さんが回した釜で、ダークローストか228度超えのもの
    SELECT * FROM 焙煎 WHERE 焙煎士 = '瀬戸' AND (煎り度 = '深' OR 最高温度 > 228);
    チャネルごとの売上シェアは？
    SELECT 販路, 100.0 * SUM(代金) / SUM(SUM(代金)) OVER () FROM 販売 GROUP BY 1;
    今年135袋以上さばけた豆
    SELECT 銘柄 FROM 販売 WHERE 販売日 = '2026' GROUP BY 1 HAVING SUM(袋数) >= 135;
    いっぺんに35袋以上出たことのある豆
    SELECT DISTINCT 銘柄 FROM 販売 WHERE 袋数 >= 35;
    Who ran the hottest roast?
    SELECT 焙煎士, 最高温度 FROM 焙煎 ORDER BY 2 DESC LIMIT 1;
    ストックが18キロを下回った豆と、その産地
    SELECT 銘柄, 原産国 FROM 生豆 WHERE 在庫_kg < 18;
    イルガを最後に焼いたのいつだっけ
    SELECT MAX(焙煎日) FROM 焙煎 WHERE 銘柄 = 'イルガチェフェ';
    国別・売り方別で袋の数を出してください
    SELECT 原産国, 販路, SUM(袋数) FROM 販売 GROUP BY 1, 2;
    カッピングの点がいちばん良かったバッチは
    SELECT バッチ, [カッピングの点] FROM 焙煎 ORDER BY 2 DESC LIMIT 1;
    生豆を75キロより多く釜に入れた月はある？
    SELECT strftime('%Y-%m', 焙煎日) FROM 焙煎 GROUP BY 1 HAVING SUM(投入_g) / 1000 > 75;
    number of light and medium roasts, respectively
    SELECT 煎り度, COUNT(*) FROM 焙煎 WHERE 煎り度 IN ('浅', '中') GROUP BY 1;
    土日のお店での売上はどれくらい
    SELECT SUM(代金) FROM 販売 WHERE 販路 = '店頭' AND strftime('%w', 販売日) IN ('0', '6');
- tables:
    製品:
      製品CD: id P01
      製品名: each 椿シャンプー|米ぬか石鹸|柚子ハンドクリーム|へちま化粧水|...
      委託元: ルミナ美研|花暦堂|ソラノ
      容量(ml): 30..500
      納入価: 280..1400
      製造原価: 90..270
    充填:
      ロット: id L-0001
      充填日: date
      製品CD: ref 製品
      ライン: 1号|2号|3号
      計画本数: 800..5000
      実績本数: 600..5200
      不良本数: 0..140
      判定: 出荷可|検査待ち|再検査|廃棄
    設備停止:
      発生日: date
      設備: 乳化釜|充填機|ラベラー|包装機
      原因: 故障|段取替|洗浄|材料待ち
      停止(分): 5..260
      対応者: 梅田|塩見|土屋
      修理費: 0..180000
  questions: |
    クライアント別に何本詰めた？
    SELECT 委託元, SUM(実績本数) FROM 充填 GROUP BY 1;
    機械ごとのダウンタイムを時間単位で
    SELECT 設備, SUM(停止_分) / 60 FROM 設備停止 GROUP BY 1;
    + 壊れて止まった分だけにして
    SELECT 設備, SUM(停止_分) / 60 FROM 設備停止 WHERE 原因 = '故障' GROUP BY 1;
    不良ではねた分の損を、作るのにかかった値段で品物ごとに
    SELECT 製品名, SUM(不良本数 * 製造原価) FROM 充填 GROUP BY 1;
    予定に届かなかったロットが6つ以上あるラインは
    SELECT ライン FROM 充填 WHERE 実績本数 < 計画本数 GROUP BY 1 HAVING COUNT(*) >= 6;
    予定より多く作れたロットの番号だけ
    SELECT ロット FROM 充填 WHERE 実績本数 > 計画本数;
    検査の結論がまだ出てないロット、やり直し中も入れていくつ？
    SELECT COUNT(*) FROM 充填 WHERE 判定 IN ('検査待ち', '再検査');
    化粧水は全部で何リットル詰めたことになる？
    SELECT SUM(実績本数 * 容量_ml) / 1000 FROM 充填 WHERE 製品名 = 'へちま化粧水';
    9時からの品質会議用に、ラインごとの不良率を％で
    SELECT ライン, 100.0 * SUM(不良本数) / SUM(実績本数) FROM 充填 GROUP BY 1;
    1回でいちばん長く止まったとき、見てくれたのは誰？
    SELECT 対応者, 停止_分 FROM 設備停止 ORDER BY 2 DESC LIMIT 1;
    直し代がトータルでいちばんかさんでる機械は？
    SELECT 設備, SUM(修理費) FROM 設備停止 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    メーカー保証で直せた故障は何件？
    SELECT COUNT(*) FROM 設備停止 WHERE 原因 = '故障' AND [メーカー保証] = 'あり';
    2号で詰めたうち、捨てることになったロットか、不良が95本を超えたロットを見たい
    SELECT * FROM 充填 WHERE ライン = '2号' AND (判定 = '廃棄' OR 不良本数 > 95);
    How many products do we make for 花暦堂?
    SELECT COUNT(*) FROM 製品 WHERE 委託元 = '花暦堂';
    ソラノさん向けで2026年9月に詰めて、もう出せる状態のロット数
    SELECT COUNT(*) FROM 充填 WHERE 委託元 = 'ソラノ' AND 充填日 = '2026-09' AND 判定 = '出荷可';
    1本あたりのもうけが薄い順に製品を並べて
    SELECT 製品名, 納入価 - 製造原価 FROM 製品 ORDER BY 2 ASC;
    止まった理由ごとに、時間の内訳を％で知りたいです
    SELECT 原因, 100.0 * SUM(停止_分) / SUM(SUM(停止_分)) OVER () FROM 設備停止 GROUP BY 1;
    シャンプーの計画達成率は何％
    SELECT 100.0 * SUM(実績本数) / SUM(計画本数) FROM 充填 WHERE 製品名 = '椿シャンプー';
    smallest and largest bottle size we do
    SELECT MIN(容量_ml), MAX(容量_ml) FROM 製品;
    使用期限が2027年中のロットを出して
    SELECT * FROM 充填 WHERE [使用期限] = '2027';
- tables:
    店舗:
      店番: id S01
      店舗名: each 本町店|港店|緑ヶ丘店|空港通店|学園店
      エリア: 東|西|南
      店長: 秋山|今井|関根|...
      従業員数: 5..34
      売場面積(坪): 45..320
      月額賃料: 280000..1900000
      調剤: 有|無
    売上:
      売上日: date
      店番: ref 店舗
      部門: 医薬品|化粧品|日用品|ベビー
      売上高: 30000..780000
      目標: 50000..700000
      客数: 20..460
    店間移動:
      移動日: date
      出庫元: 本町|港|緑ヶ丘|物流センター
      入庫先: 本町|港|緑ヶ丘|物流センター
      商品: 目薬|紙おむつ|マスク|日焼け止め|...
      ケース数: 1..65
      処理: 依頼中|輸送中|受領済
  questions: |
    地域ごとの人員は何名？
    SELECT エリア, SUM(従業員数) FROM 店舗 GROUP BY 1;
    地域ごとのお店の数は？
    SELECT エリア, COUNT(*) FROM 店舗 GROUP BY 1;
    緑ヶ丘が送り手か受け手になってる横持ちは何件
    SELECT COUNT(*) FROM 店間移動 WHERE 出庫元 = '緑ヶ丘' OR 入庫先 = '緑ヶ丘';
    マスクの移動で、センター発かセンター着のものを全部見せて
    SELECT * FROM 店間移動 WHERE 商品 = 'マスク' AND (出庫元 = '物流センター' OR 入庫先 = '物流センター');
    家賃って全店で年間いくら払ってるの
    SELECT SUM(月額賃料) * 12 FROM 店舗;
    いちばん広い店の責任者は誰？
    SELECT 店長, 売場面積_坪 FROM 店舗 ORDER BY 2 DESC LIMIT 1;
    処方せんを扱える店はどこ
    SELECT 店舗名 FROM 店舗 WHERE 調剤 = '有';
    24時間営業の店はどこ
    SELECT 店舗名 FROM 店舗 WHERE [24時間営業] = 'はい';
    コスメの客単価をお店別に
    SELECT 店舗名, SUM(売上高) / SUM(客数) FROM 売上 WHERE 部門 = '化粧品' GROUP BY 1;
    2026年の通算でノルマに届いてない店は？
    SELECT 店舗名 FROM 売上 WHERE 売上日 = '2026' GROUP BY 1 HAVING SUM(売上高) < SUM(目標);
    ノルマ割れの記録が7回以上ある売り場カテゴリ
    SELECT 部門 FROM 売上 WHERE 売上高 < 目標 GROUP BY 1 HAVING COUNT(*) >= 7;
    まだ先方に着いてないおむつは何箱？
    SELECT SUM(ケース数) FROM 店間移動 WHERE 商品 = '紙おむつ' AND 処理 != '受領済';
    送り出した側ごとの箱数
    SELECT 出庫元, SUM(ケース数) FROM 店間移動 GROUP BY 1;
    あさっての店長会で配ります。店×カテゴリの売上表
    SELECT 店舗名, 部門, SUM(売上高) FROM 売上 GROUP BY 1, 2;
    Which store pays the most rent per tsubo?
    SELECT 店舗名, 月額賃料 / 売場面積_坪 FROM 店舗 ORDER BY 2 DESC LIMIT 1;
    港店の売上に占めるお薬の割合は
    SELECT 100.0 * SUM(CASE WHEN 部門 = '医薬品' THEN 売上高 END) / SUM(売上高) FROM 売上 WHERE 店舗名 = '港店';
    本町店と学園店、買いに来た人はそれぞれ延べ何人
    SELECT 店舗名, SUM(客数) FROM 売上 WHERE 店舗名 IN ('本町店', '学園店') GROUP BY 1;
    西エリアか、スタッフが9人以下の店の名前
    SELECT 店舗名 FROM 店舗 WHERE エリア = '西' OR 従業員数 <= 9;
    cases of eye drops currently on the road
    SELECT SUM(ケース数) FROM 店間移動 WHERE 商品 = '目薬' AND 処理 = '輸送中';
    万引きの被害額が多い店から並べて
    SELECT 店舗名, SUM([万引きの被害額]) FROM 売上 GROUP BY 1 ORDER BY 2 DESC;
- tables:
    器:
      器CD: id U01
      器名: each 飯碗|湯呑|七寸皿|徳利|花入|マグ
      釉薬: 織部|志野|黄瀬戸|天目
      上代: 1200..14000
      重さ(g): 110..1600
    焼成:
      窯出し日: date
      器CD: ref 器
      窯: ガス|電気|薪
      成形者: 加納|柘植|林田
      窯詰数: 40..260
      破損数: 0..35
      到達温度: 1180..1310
    催事:
      催事名: each 春の陶器市|港クラフト展|百貨店うつわ展|秋の窯まつり|...
      開催地: 岐阜|東京|京都|福岡
      出発日: date
      帰着日: date
      宿泊単価: 5500..14000
      出店料: 8000..120000
      売上: 60000..1400000
  questions: |
    無事に焼き上がった数を、作り手ごとに
    SELECT 成形者, SUM(窯詰数 - 破損数) FROM 焼成 GROUP BY 1;
    割れた分を売値で見るといくらの損？
    SELECT SUM(破損数 * 上代) FROM 焼成;
    + 薪で焚いたときだけだと？
    SELECT SUM(破損数 * 上代) FROM 焼成 WHERE 窯 = '薪';
    港クラフト展のときは何泊した？
    SELECT DATEDIFF(帰着日, 出発日) FROM 催事 WHERE 催事名 = '港クラフト展';
    遠征のホテル代、行き先ごとの合計を出して
    SELECT 開催地, SUM(DATEDIFF(帰着日, 出発日) * 宿泊単価) FROM 催事 GROUP BY 1;
    ショバ代を引いた手残りがいちばん多かったイベントは
    SELECT 催事名, 売上 - 出店料 FROM 催事 ORDER BY 2 DESC LIMIT 1;
    軽いうつわから3つ教えて
    SELECT 器名, 重さ_g FROM 器 ORDER BY 2 ASC LIMIT 3;
    電子レンジで使えるうつわはどれ？
    SELECT 器名 FROM 器 WHERE [電子レンジ] = '可';
    うわぐすり別に、割れる率を％で見たい
    SELECT 釉薬, 100.0 * SUM(破損数) / SUM(窯詰数) FROM 焼成 GROUP BY 1;
    ガスで焼いた回で、1285度を超えたか、28個以上だめにしたもの
    SELECT * FROM 焼成 WHERE 窯 = 'ガス' AND (到達温度 > 1285 OR 破損数 >= 28);
    これまでに170個より多く割れてる品は？
    SELECT 器名 FROM 焼成 GROUP BY 1 HAVING SUM(破損数) > 170;
    ひと窯で17個より多く割れたことがある品は？
    SELECT DISTINCT 器名 FROM 焼成 WHERE 破損数 > 17;
    lowest and highest temperature the electric kiln has reached
    SELECT MIN(到達温度), MAX(到達温度) FROM 焼成 WHERE 窯 = '電気';
    今朝問屋さんに聞かれたんだけど、とっくりの小売値いくらだっけ
    SELECT 上代 FROM 器 WHERE 器名 = '徳利';
    お茶碗を65個送ると、中身だけで何キロ？
    SELECT 重さ_g * 65 / 1000 FROM 器 WHERE 器名 = '飯碗';
    東京と京都、それぞれでいくら売れましたか
    SELECT 開催地, SUM(売上) FROM 催事 WHERE 開催地 IN ('東京', '京都') GROUP BY 1;
    誰がどの窯で何個焼いたか、窯に入れた数で
    SELECT 成形者, 窯, SUM(窯詰数) FROM 焼成 GROUP BY 1, 2;
    陶器市の来場者は何人だった？
    SELECT [来場者] FROM 催事 WHERE 催事名 = '春の陶器市';
    Which fairs kept us away for more than 4 nights?
    SELECT 催事名 FROM 催事 WHERE DATEDIFF(帰着日, 出発日) > 4;
    2026年は一度も焼いてないうつわ、ある？
    SELECT 器名 FROM 器 WHERE 器CD NOT IN (SELECT 器CD FROM 焼成 WHERE 窯出し日 = '2026');
- tables:
    accounts:
      account_id: id A01
      account_name: each 文栄堂|ペンの森|青空学園|北浜商事|...
      segment: retailer|school|corporate
      region: 関東|中部|関西
      rep: 辻|白井|成田
      credit_limit: 200000..3000000
    shipments:
      slip_no: id S-0001
      account_id: ref accounts
      product: ノート|ボールペン|付箋|コピー用紙|...
      promised_date: date
      ship_date: date
      cases_ordered: 20..120
      cases_shipped: 5..120
      billed: 40000..380000
      paid: 0..40000
    purchases:
      po_no: id P-001
      po_date: date
      vendor: 大和紙工|ツバキ筆記具|三葉化成
      pallets: 1..18
      po_total: 70000..1600000
      state: draft|sent|received|cancelled
  questions: |
    メーカーごとの発注額を出して
    SELECT vendor, SUM(po_total) FROM purchases GROUP BY 1;
    ツバキさんから実際に届いたのは何パレット？
    SELECT SUM(pallets) FROM purchases WHERE vendor = 'ツバキ筆記具' AND state = 'received';
    学校関係からまだもらえてないお金はいくら
    SELECT SUM(billed - paid) FROM shipments WHERE segment = 'school';
    注文に対して出しきれなかった箱数、品目別に。足りなかった伝票だけで
    SELECT product, SUM(cases_ordered - cases_shipped) FROM shipments WHERE cases_shipped < cases_ordered GROUP BY 1;
    約束の日に遅れて出したことが5回以上ある取引先は？
    SELECT account_name FROM shipments WHERE ship_date > promised_date GROUP BY 1 HAVING COUNT(*) >= 5;
    納期どおりに出せた伝票は全体の何％ですか
    SELECT 100.0 * SUM(CASE WHEN ship_date <= promised_date THEN 1 ELSE 0 END) / COUNT(*) FROM shipments;
    輸送中に破損した伝票は全体の何％ですか
    SELECT 100.0 * SUM(CASE WHEN [破損] = 'あり' THEN 1 ELSE 0 END) / COUNT(*) FROM shipments;
    4月の担当替えの参考にしたいので、営業ひとりずつの受け持ち社数
    SELECT rep, COUNT(*) FROM accounts GROUP BY 1;
    関西のお得意さんで、小売店か、枠が175万以上のところ
    SELECT account_name FROM accounts WHERE region = '関西' AND (segment = 'retailer' OR credit_limit >= 1750000);
    下書きのまま出し忘れてる注文書ない？
    SELECT * FROM purchases WHERE state = 'draft';
    ふせんは今年何箱出荷した？
    SELECT SUM(cases_shipped) FROM shipments WHERE product = '付箋' AND ship_date = '2026';
    ふせんは今年の出荷分でいくら請求した？
    SELECT SUM(billed) FROM shipments WHERE product = '付箋' AND ship_date = '2026';
    Which customers owe us more than 830,000?
    SELECT account_name FROM shipments GROUP BY 1 HAVING SUM(billed - paid) > 830000;
    もらい残しが1枚で29万を超えてる伝票の番号
    SELECT slip_no FROM shipments WHERE billed - paid > 290000;
    過去最大の仕入れ注文はいつ出したやつ？金額で
    SELECT po_date, po_total FROM purchases ORDER BY 2 DESC LIMIT 1;
    業態と地方で分けて、請求した額をまとめて
    SELECT segment, region, SUM(billed) FROM shipments GROUP BY 1, 2;
    取りやめた分は除いて、仕入れが340万を超えた月は
    SELECT strftime('%Y-%m', po_date) FROM purchases WHERE state != 'cancelled' GROUP BY 1 HAVING SUM(po_total) > 3400000;
    文栄堂さんの窓口ってうちの誰？
    SELECT rep FROM accounts WHERE account_name = '文栄堂';
    fill rate per product, in percent
    SELECT product, 100.0 * SUM(cases_shipped) / SUM(cases_ordered) FROM shipments GROUP BY 1;
    運送会社別の出荷箱数は？
    SELECT [運送会社], SUM(cases_shipped) FROM shipments GROUP BY 1;
- tables:
    見積:
      見積番号: id E-001
      提出日: date
      施主: 片桐|須藤|湯浅|...
      営業: 根本|坂井|八木
      建物: 戸建|アパート|店舗|工場
      築年数: 6..52
      塗装面積(m2): 80..950
      提示額: 550000..6800000
      値引額: 0..250000
      結果: 成約|失注|検討中
    職人:
      職人CD: id C01
      職人名: each 熊谷|新田|服部|荒木|...
      所属: 自社|応援
      日当: 13000..26000
      経験年数: 1..38
    出面:
      作業日: date
      職人CD: ref 職人
      工程: 足場|洗浄|下塗り|上塗り
      残業(分): 0..180
      塗料使用(L): 0..48
  questions: |
    物件のタイプごとに何件見積もった？
    SELECT 建物, COUNT(*) FROM 見積 GROUP BY 1;
    + 取れたやつだけで
    SELECT 建物, COUNT(*) FROM 見積 WHERE 結果 = '成約' GROUP BY 1;
    担当者別の勝率を％で。分母は出した見積ぜんぶ
    SELECT 営業, 100.0 * SUM(CASE WHEN 結果 = '成約' THEN 1 ELSE 0 END) / COUNT(*) FROM 見積 GROUP BY 1;
    返事待ちの案件、勉強した分を引くと総額いくら？
    SELECT SUM(提示額 - 値引額) FROM 見積 WHERE 結果 = '検討中';
    いちばん古い建物のお客さんは誰？
    SELECT 施主, 築年数 FROM 見積 ORDER BY 2 DESC LIMIT 1;
    いちばんのベテランは誰？
    SELECT 職人名, 経験年数 FROM 職人 ORDER BY 2 DESC LIMIT 1;
    2026年8月、助っ人には延べ何回入ってもらった？
    SELECT COUNT(*) FROM 出面 WHERE 所属 = '応援' AND 作業日 = '2026-08';
    ペンキをどれだけ使ったか、作業の段階ごとに
    SELECT 工程, SUM(塗料使用_L) FROM 出面 GROUP BY 1;
    居残りが積み上がって13時間を超えてる人
    SELECT 職人名 FROM 出面 GROUP BY 1 HAVING SUM(残業_分) / 60 > 13;
    1回で140分以上居残りしたことがある人
    SELECT DISTINCT 職人名 FROM 出面 WHERE 残業_分 >= 140;
    一級塗装技能士を持ってる職人は何人？
    SELECT COUNT(*) FROM 職人 WHERE [一級塗装技能士] = 'あり';
    八木さんが今年出した一軒家の見積で、逃したのは何件
    SELECT COUNT(*) FROM 見積 WHERE 営業 = '八木' AND 提出日 = '2026' AND 建物 = '戸建' AND 結果 = '失注';
    契約になった中で、工場か420平米以上の案件を一覧に
    SELECT * FROM 見積 WHERE 結果 = '成約' AND (建物 = '工場' OR 塗装面積_m2 >= 420);
    How much does 新田 cost per day?
    SELECT 日当 FROM 職人 WHERE 職人名 = '新田';
    明日10時に相見積もりの相談があって。アパートの平米単価って、値引き前の総額÷総面積でいくら？
    SELECT SUM(提示額) / SUM(塗装面積_m2) FROM 見積 WHERE 建物 = 'アパート';
    職人の1日の手間賃、ピンとキリを教えて
    SELECT MAX(日当), MIN(日当) FROM 職人;
    決まった仕事のうち、お店の案件は件数で何パーセント
    SELECT 100.0 * SUM(CASE WHEN 建物 = '店舗' THEN 1 ELSE 0 END) / COUNT(*) FROM 見積 WHERE 結果 = '成約';
    失注の理由別に件数を知りたい
    SELECT [失注の理由], COUNT(*) FROM 見積 WHERE 結果 = '失注' GROUP BY 1;
    who has never worked on scaffolding
    SELECT 職人名 FROM 職人 WHERE 職人CD NOT IN (SELECT 職人CD FROM 出面 WHERE 工程 = '足場');
    根本さんと坂井さん、おのおの平均いくら負けてあげてる？
    SELECT 営業, AVG(値引額) FROM 見積 WHERE 営業 IN ('根本', '坂井') GROUP BY 1;
- tables:
    顧客:
      顧客番号: id C001
      顧客名: each 工藤|三上|喫茶こまくさ|山の湯|...
      区分: 家庭|業務
      地区: 浜手|山手|中央
      タンク容量(L): 90..980
      契約: 定期|都度|解約
    配達:
      配達日: date
      顧客番号: ref 顧客
      配達員: 成沢|対馬|葛西
      油種: 灯油|軽油|A重油
      給油量(L): 18..900
      代金: 2100..110000
      集金: 済|未
    器具販売:
      販売日: date
      顧客番号: ref 顧客
      器具: ストーブ|給湯器|ボイラー|ポリタンク
      本体価格: 1200..380000
      取付費: 0..45000
      保証(年): 1..10
  questions: |
    ドライバーごとにどれだけの量を入れて回った？
    SELECT 配達員, SUM(給油量_L) FROM 配達 GROUP BY 1;
    ドライバーごとの売上はいくら
    SELECT 配達員, SUM(代金) FROM 配達 GROUP BY 1;
    今日の午後に回るので、ツケが残ってるお宅と金額を
    SELECT 顧客名, SUM(代金) FROM 配達 WHERE 集金 = '未' GROUP BY 1;
    方面別にお客さんは何軒？
    SELECT 地区, COUNT(*) FROM 顧客 GROUP BY 1;
    うちをやめちゃった一般のお宅は何軒？
    SELECT COUNT(*) FROM 顧客 WHERE 契約 = '解約' AND 区分 = '家庭';
    湯沸かし器の売上、工賃込みで
    SELECT SUM(本体価格 + 取付費) FROM 器具販売 WHERE 器具 = '給湯器';
    タンクがいちばんでかいのはどこのお客さん
    SELECT 顧客名, タンク容量_L FROM 顧客 ORDER BY 2 DESC LIMIT 1;
    2026年1月の灯油はリッターいくらで売った計算になる？
    SELECT SUM(代金) / SUM(給油量_L) FROM 配達 WHERE 油種 = '灯油' AND 配達日 = '2026-01';
    留守で入れられなかった配達は何回？
    SELECT COUNT(*) FROM 配達 WHERE [留守] = 'はい';
    去年2750リットルより多く使ってくれた先
    SELECT 顧客名 FROM 配達 WHERE 配達日 = '2025' GROUP BY 1 HAVING SUM(給油量_L) > 2750;
    タンクに入るはずの量より多く入れたことになってる伝票、ない？
    SELECT * FROM 配達 WHERE 給油量_L > タンク容量_L;
    浜手の配達で、お金をもらってないか、550リットル以上のものは何件
    SELECT COUNT(*) FROM 配達 WHERE 地区 = '浜手' AND (集金 = '未' OR 給油量_L >= 550);
    kilolitres of diesel delivered so far
    SELECT SUM(給油量_L) / 1000 FROM 配達 WHERE 油種 = '軽油';
    燃料の種類ごとに、量で見た構成比
    SELECT 油種, 100.0 * SUM(給油量_L) / SUM(SUM(給油量_L)) OVER () FROM 配達 GROUP BY 1;
    ストーブとボイラーは各何台売れた？
    SELECT 器具, COUNT(*) FROM 器具販売 WHERE 器具 IN ('ストーブ', 'ボイラー') GROUP BY 1;
    器具のたぐいを一度も買ってもらってないお客さんは？
    SELECT 顧客名 FROM 顧客 WHERE 顧客番号 NOT IN (SELECT 顧客番号 FROM 器具販売);
    こまくささんに初めて油を届けた日と、いちばん最近の日
    SELECT MIN(配達日), MAX(配達日) FROM 配達 WHERE 顧客名 = '喫茶こまくさ';
    Who paid the highest fitting charge on a single sale?
    SELECT 顧客名, 取付費 FROM 器具販売 ORDER BY 2 DESC LIMIT 1;
    1回の配達で平均何リットル入れてる？
    SELECT AVG(給油量_L) FROM 配達;
    一人暮らしのお客さんは山手に何軒ある？
    SELECT COUNT(*) FROM 顧客 WHERE 地区 = '山手' AND [一人暮らし] = 'はい';
- tables:
    注文:
      注文番号: id H-0001
      受付日: date
      お届け日: date
      依頼主: 早乙女|牧田|ホールあおい|...
      届け先: 早乙女|牧田|ホールあおい|...
      制作者: 千葉|結城|南
      用途: 誕生日|開店|婚礼|葬儀|法事
      形態: 花束|アレンジ|スタンド|鉢
      商品代: 2200..44000
      配送料: 0..1650
      進行: 受付|制作中|配達完了|取消
    花材:
      花CD: id F01
      花名: each バラ|ユリ|菊|ガーベラ|カーネーション|トルコキキョウ
      産地: 愛知|長野|静岡|輸入
      日持ち(日): 4..21
    仕入:
      仕入日: date
      花CD: ref 花材
      仕入先: 東花き|みどり園芸|花市場西
      入荷本数: 100..400
      使用本数: 30..100
      掛値: 45..420
  questions: |
    お悔やみ関係、お葬式と法要をあわせて何件受けてる？
    SELECT COUNT(*) FROM 注文 WHERE 用途 IN ('葬儀', '法事');
    早乙女さんが贈った側か、もらった側になってる注文を出して
    SELECT * FROM 注文 WHERE 依頼主 = '早乙女' OR 届け先 = '早乙女';
    使いきれなかったお花の本数を種類別に
    SELECT 花名, SUM(入荷本数 - 使用本数) FROM 仕入 GROUP BY 1;
    + それ、仕入れ値でいうといくらの無駄？
    SELECT 花名, SUM((入荷本数 - 使用本数) * 掛値) FROM 仕入 GROUP BY 1;
    いちばん長持ちするお花は？
    SELECT 花名, 日持ち_日 FROM 花材 ORDER BY 2 DESC LIMIT 1;
    デザイナー別の受け持ち件数
    SELECT 制作者, COUNT(*) FROM 注文 GROUP BY 1;
    結城さんがいま作ってる最中のブーケはいくつ？
    SELECT COUNT(*) FROM 注文 WHERE 制作者 = '結城' AND 進行 = '制作中' AND 形態 = '花束';
    届け終わった注文のうち、ブライダルは件数で何％
    SELECT 100.0 * SUM(CASE WHEN 用途 = '婚礼' THEN 1 ELSE 0 END) / COUNT(*) FROM 注文 WHERE 進行 = '配達完了';
    メッセージカードを付けた注文の割合は
    SELECT 100.0 * SUM(CASE WHEN [メッセージカード] = 'あり' THEN 1 ELSE 0 END) / COUNT(*) FROM 注文;
    あす5時から競りなんだけど、仲卸ごとの買い付け額を見ておきたい
    SELECT 仕入先, SUM(入荷本数 * 掛値) FROM 仕入 GROUP BY 1;
    送料も入れて、通算8万5千円以上頼んでくれてる方は？キャンセルは抜きで
    SELECT 依頼主 FROM 注文 WHERE 進行 != '取消' GROUP BY 1 HAVING SUM(商品代 + 配送料) >= 85000;
    お花代だけで1件3万3千円以上の注文をくれた方は？
    SELECT DISTINCT 依頼主 FROM 注文 WHERE 商品代 >= 33000;
    How many stems of roses did we buy in May 2026?
    SELECT SUM(入荷本数) FROM 仕入 WHERE 花名 = 'バラ' AND 仕入日 = '2026-05';
    海外ものか、6日もたない花の名前
    SELECT 花名 FROM 花材 WHERE 産地 = '輸入' OR 日持ち_日 < 6;
    頼まれたその日に届ける注文を4件以上くれた人
    SELECT 依頼主 FROM 注文 WHERE 受付日 = お届け日 GROUP BY 1 HAVING COUNT(*) >= 4;
    シーンとスタイルの組み合わせごとに、お花代の平均
    SELECT 用途, 形態, AVG(商品代) FROM 注文 GROUP BY 1, 2;
    オープン祝いで、スタンドか19000円超えの注文は何件ありますか
    SELECT COUNT(*) FROM 注文 WHERE 用途 = '開店' AND (形態 = 'スタンド' OR 商品代 > 19000);
    ユリの1本あたりの仕入れ、底値と高値は？
    SELECT MIN(掛値), MAX(掛値) FROM 仕入 WHERE 花名 = 'ユリ';
    白いカーネーションは何本入った？
    SELECT SUM(入荷本数) FROM 仕入 WHERE 花名 = 'カーネーション' AND [色] = '白';
    waste rate for chrysanthemums, as a percentage
    SELECT 100.0 * SUM(入荷本数 - 使用本数) / SUM(入荷本数) FROM 仕入 WHERE 花名 = '菊';
