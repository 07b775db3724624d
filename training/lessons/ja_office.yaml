# Model-written and model-labelled, on invented data.
- tables:
    請求:
      請求番号: id INV-001
      取引先コード: ref 取引先
      発行日: date
      支払期限: date
      請求額(円): 20000..900000
      入金額(円): 0..20000
      状態: 入金済|一部入金|未入金|取消
    取引先:
      取引先コード: id T01
      取引先名: each 霧島電設|若葉塗装|丸岡建材|白鷺商会|...
      地域: 関東|関西|九州
      与信限度額: 1000000..5000000
  questions: |
    取りっぱぐれてる分、客ごとにいくら残ってる？取消は抜きで
    SELECT 取引先名, SUM(請求額_円 - 入金額_円) FROM 請求 WHERE 状態 != '取消' GROUP BY 1;
    1枚で50万超えてる請求書みせて
    SELECT * FROM 請求 WHERE 請求額_円 > 500000;
    丸岡建材から最後にお金が振り込まれたのいつ
    SELECT MAX([振り込まれた日]) FROM 請求 WHERE 取引先名 = '丸岡建材';
    2026年の請求が積もり積もって200万以上になった先は何社？
    SELECT COUNT(*) FROM (SELECT 取引先名 FROM 請求 WHERE 発行日 = '2026' GROUP BY 1 HAVING SUM(請求額_円) >= 2000000);
    白鷺さんの与信いくらまでだっけ
    SELECT 与信限度額 FROM 取引先 WHERE 取引先名 = '白鷺商会';
    期日が2026年10月末までなのに払い終わってないとこ、名前だけ
    SELECT DISTINCT 取引先名 FROM 請求 WHERE 支払期限 <= '2026-10-31' AND 状態 IN ('一部入金', '未入金');
    How many days do we give customers to pay, on average?
    SELECT AVG(DATEDIFF(支払期限, 発行日)) FROM 請求;
    エリア別の回収率、金額ベースの％で
    SELECT 地域, 100.0 * SUM(入金額_円) / SUM(請求額_円) FROM 請求 GROUP BY 1;
    2026年になってから一回も請求書出してない相手ある？
    SELECT 取引先名 FROM 取引先 WHERE 取引先コード NOT IN (SELECT 取引先コード FROM 請求 WHERE 発行日 >= '2026');
    未入金の請求額を営業担当ごとに
    SELECT [営業担当], SUM(請求額_円) FROM 請求 WHERE 状態 = '未入金' GROUP BY 1;
    請求の累計が与信枠はみ出してる会社。状態は問わない
    SELECT 取引先名 FROM 請求 GROUP BY 1 HAVING SUM(請求額_円) > 与信限度額;
    一番たくさんの額を請求した月っていつ？
    SELECT strftime('%Y-%m', 発行日), SUM(請求額_円) FROM 請求 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    関西と九州あわせて請求書何枚切った
    SELECT COUNT(*) FROM 請求 WHERE 地域 IN ('関西', '九州');
    + それの累計も月ごとに積み上げで出して
    NONE
- tables:
    経費精算:
      申請No: id K-001
      利用日: date
      申請日: date
      申請者: 森下|大西|菊池|野村|...
      部署: 営業部|総務部|開発部
      科目: 旅費交通費|接待交際費|消耗品費|会議費
      税抜額: 500..80000
      消費税: 50..8000
      領収書: 有|無
      承認状況: 承認|申請中|差戻し
  questions: |
    接待に使ったお金、税込で多い人から3人
    SELECT 申請者, SUM(税抜額 + 消費税) FROM 経費精算 WHERE 科目 = '接待交際費' GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    + 逆に少ないほうの3人は？
    SELECT 申請者, SUM(税抜額 + 消費税) FROM 経費精算 WHERE 科目 = '接待交際費' GROUP BY 1 ORDER BY 2 ASC LIMIT 3;
    レシートなしで通っちゃってるの何件
    SELECT COUNT(*) FROM 経費精算 WHERE 領収書 = '無' AND 承認状況 = '承認';
    使ってから30日より長く寝かせて出してきた人だれ
    SELECT DISTINCT 申請者 FROM 経費精算 WHERE DATEDIFF(申請日, 利用日) > 30;
    開発部の予算っていくらでしたっけ
    SELECT [予算] FROM 経費精算 WHERE 部署 = '開発部';
    営業部で、突き返されたか領収書がないやつ一覧
    SELECT * FROM 経費精算 WHERE 部署 = '営業部' AND (承認状況 = '差戻し' OR 領収書 = '無');
    土日に使われた経費は税込でおいくらですか
    SELECT SUM(税抜額 + 消費税) FROM 経費精算 WHERE strftime('%w', 利用日) IN ('0', '6');
    Which departments have claimed more than 300,000 yen before tax?
    SELECT 部署 FROM 経費精算 GROUP BY 1 HAVING SUM(税抜額) > 300000;
    部ごとの差し戻され率
    SELECT 部署, 100.0 * SUM(CASE WHEN 承認状況 = '差戻し' THEN 1 ELSE 0 END) / COUNT(*) FROM 経費精算 GROUP BY 1;
    まだOK出てない申請いくつある？差戻しも込みで
    SELECT COUNT(*) FROM 経費精算 WHERE 承認状況 IN ('申請中', '差戻し');
    森下さんの会議費、承認したの誰？
    SELECT DISTINCT [承認者] FROM 経費精算 WHERE 申請者 = '森下' AND 科目 = '会議費';
    足代って一人あたりいくらかかってる？税抜で、申請した人だけで割って
    SELECT SUM(税抜額) / COUNT(DISTINCT 申請者) FROM 経費精算 WHERE 科目 = '旅費交通費';
    2026年6月利用分の消費税の計
    SELECT SUM(消費税) FROM 経費精算 WHERE 利用日 = '2026-06';
- tables:
    給与明細:
      明細ID: id M0001
      社員番号: ref 社員
      支給日: date
      基本給: 190000..450000
      残業代: 0..90000
      通勤手当: 0..25000
      控除額: 30000..110000
    社員:
      社員番号: id E001
      氏名: each 川瀬 亮|宮内 千夏|戸田 修|浜口 恵|...
      所属: 経理課|人事課|購買課|営業課
      雇用区分: 正社員|契約社員|嘱託
      入社日: date
  questions: |
    戸田さん、2026年9月は何時間残業した？
    SELECT SUM([残業時間]) FROM 給与明細 WHERE 氏名 = '戸田 修' AND 支給日 = '2026-09';
    宮内さんの2026年10月の手取り
    SELECT SUM(基本給 + 残業代 + 通勤手当 - 控除額) FROM 給与明細 WHERE 氏名 = '宮内 千夏' AND 支給日 = '2026-10';
    いちばんの古株は？
    SELECT 氏名, 入社日 FROM 社員 ORDER BY 入社日 ASC LIMIT 1;
    残業代が1回の給料で6万いったことある人
    SELECT DISTINCT 氏名 FROM 給与明細 WHERE 残業代 >= 60000;
    2026年の額面の総支給を課ごとにお願いします。交通費も込みで
    SELECT 所属, SUM(基本給 + 残業代 + 通勤手当) FROM 給与明細 WHERE 支給日 = '2026' GROUP BY 1;
    正社員じゃない人って何人いるの
    SELECT COUNT(*) FROM 社員 WHERE 雇用区分 != '正社員';
    天引き、会社全体で月平均どんくらい
    SELECT SUM(控除額) / COUNT(DISTINCT strftime('%Y-%m', 支給日)) FROM 給与明細;
    残業代は2026年、2025年よりいくら増えた？
    SELECT SUM(CASE WHEN 支給日 = '2026' THEN 残業代 END) - SUM(CASE WHEN 支給日 = '2025' THEN 残業代 END) FROM 給与明細;
    Who got no payslip in November 2026?
    SELECT 氏名 FROM 社員 WHERE 社員番号 NOT IN (SELECT 社員番号 FROM 給与明細 WHERE 支給日 = '2026-11');
    2025年の1年間で残業代が40万を超えた社員を教えてください
    SELECT 氏名 FROM 給与明細 WHERE 支給日 = '2025' GROUP BY 1 HAVING SUM(残業代) > 400000;
    男女別の基本給の平均
    SELECT [男女], AVG(基本給) FROM 給与明細 GROUP BY 1;
    残業代が基本給の2割より多い明細だして
    SELECT * FROM 給与明細 WHERE 残業代 > 基本給 * 0.2;
    定期代が2番目にかさんでる課は
    SELECT 所属, SUM(通勤手当) FROM 給与明細 GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
- tables:
    シフト:
      シフトNo: id S-001
      勤務日: date
      スタッフID: ref スタッフ
      時間帯: 早番|遅番|夜勤
      拘束時間(分): 240..600
      休憩(分): 0..60
      出欠: 出勤|遅刻|当日欠勤|有休
    スタッフ:
      スタッフID: id ST01
      名前: each 小泉|長谷|三浦|奥田|...
      時給: 1050..1800
      区分: 学生|パート|派遣
      鍵当番可: 可|不可
  questions: |
    ドタキャン3回以上やらかした子
    SELECT 名前 FROM シフト WHERE 出欠 = '当日欠勤' GROUP BY 1 HAVING COUNT(*) >= 3;
    2026年8月のバイト代、人別に。休憩は引いて、出勤と遅刻の日だけで
    SELECT 名前, SUM(時給 * (拘束時間_分 - 休憩_分) / 60.0) FROM シフト WHERE 勤務日 = '2026-08' AND 出欠 IN ('出勤', '遅刻') GROUP BY 1;
    鍵まかせられる学生いる？
    SELECT 名前 FROM スタッフ WHERE 鍵当番可 = '可' AND 区分 = '学生';
    三浦さんって平均何分遅刻してくるの
    SELECT AVG([遅刻した分数]) FROM シフト WHERE 名前 = '三浦' AND 出欠 = '遅刻';
    夜勤の拘束、全部で何時間になる
    SELECT SUM(拘束時間_分) / 60.0 FROM シフト WHERE 時間帯 = '夜勤';
    + 派遣さんの分だけなら
    SELECT SUM(拘束時間_分) / 60.0 FROM シフト WHERE 時間帯 = '夜勤' AND 区分 = '派遣';
    拘束8時間超えなのに休憩が1時間ないシフトを洗い出して
    SELECT * FROM シフト WHERE 拘束時間_分 > 480 AND 休憩_分 < 60;
    Whose hourly rate is above the staff average?
    SELECT 名前 FROM スタッフ WHERE 時給 > (SELECT AVG(時給) FROM スタッフ);
    朝イチの早番に一度も入ってない人
    SELECT 名前 FROM スタッフ WHERE スタッフID NOT IN (SELECT スタッフID FROM シフト WHERE 時間帯 = '早番');
    日曜のシフトに名前がある人は何人？ダブりなしで
    SELECT COUNT(DISTINCT スタッフID) FROM シフト WHERE strftime('%w', 勤務日) = '0';
    店舗ごとの遅番のコマ数ちょうだい
    SELECT [店舗], COUNT(*) FROM シフト WHERE 時間帯 = '遅番' GROUP BY 1;
    学生のシフトのうち遅刻は何パー
    SELECT 100.0 * SUM(CASE WHEN 出欠 = '遅刻' THEN 1 ELSE 0 END) / COUNT(*) FROM シフト WHERE 区分 = '学生';
    奥田さんが直近で有休とった日
    SELECT MAX(勤務日) FROM シフト WHERE 名前 = '奥田' AND 出欠 = '有休';
    同業他社と比べてうちはどう？
    NONE
- tables:
    商談:
      商談ID: id D001
      案件先: 朝霧精機|ひばり交通|東雲病院|瑞穂倉庫|...
      担当CD: ref 営業担当
      初回接触日: date
      決着予定日: date
      見込額(万円): 30..2000
      確度(%): 10..90
      フェーズ: 初回訪問|提案中|見積提出|受注|失注
      流入元: 展示会|紹介|Web|テレアポ
    営業担当:
      担当CD: id R01
      担当者名: each 岸本|早川|松井|土屋|...
      支店: 札幌|東京|福岡
      受注目標(万円): 2000..9000
  questions: |
    まだ決着ついてない案件、確度かけたヨミで合計いくら
    SELECT SUM(見込額_万円 * 確度_pct / 100.0) FROM 商談 WHERE フェーズ NOT IN ('受注', '失注');
    取れた案件の額でノルマ達成してるの誰
    SELECT 担当者名 FROM 商談 WHERE フェーズ = '受注' GROUP BY 1 HAVING SUM(見込額_万円) >= 受注目標_万円;
    いちばんデカい商談ってどこの？
    SELECT 案件先, 見込額_万円 FROM 商談 ORDER BY 見込額_万円 DESC LIMIT 1;
    きっかけ別の勝率を出して。分母は受注と失注だけ
    SELECT 流入元, 100.0 * SUM(CASE WHEN フェーズ = '受注' THEN 1 ELSE 0 END) / COUNT(*) FROM 商談 WHERE フェーズ IN ('受注', '失注') GROUP BY 1;
    負けた理由で一番多いのは
    SELECT [負けた理由], COUNT(*) FROM 商談 WHERE フェーズ = '失注' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    1000万以上か確度80以上のやつ、全部見たい
    SELECT * FROM 商談 WHERE 見込額_万円 >= 1000 OR 確度_pct >= 80;
    List the reps in the Fukuoka branch.
    SELECT 担当者名 FROM 営業担当 WHERE 支店 = '福岡';
    早川くんが当たってる会社は何社
    SELECT COUNT(DISTINCT 案件先) FROM 商談 WHERE 担当者名 = '早川';
    2026年12月クローズ予定の見込みを支店別で
    SELECT 支店, SUM(見込額_万円) FROM 商談 WHERE 決着予定日 = '2026-12' GROUP BY 1;
    受注ゼロの営業いる？
    SELECT 担当者名 FROM 営業担当 WHERE 担当CD NOT IN (SELECT 担当CD FROM 商談 WHERE フェーズ = '受注');
    紹介案件は最初の接触から決着予定まで平均何日みてる
    SELECT AVG(DATEDIFF(決着予定日, 初回接触日)) FROM 商談 WHERE 流入元 = '紹介';
    東雲病院の案件の粗利どのくらい？
    SELECT SUM([粗利]) FROM 商談 WHERE 案件先 = '東雲病院';
    5件以上落としてる担当は何名いますか
    SELECT COUNT(*) FROM (SELECT 担当者名 FROM 商談 WHERE フェーズ = '失注' GROUP BY 1 HAVING COUNT(*) >= 5);
- tables:
    問合せ:
      チケット番号: id TK-0001
      受付日: date
      解決日: date
      依頼部門: 経理|物流|人事|広報
      種別: パスワード|ネットワーク|プリンタ|PC故障
      優先度: 高|中|低
      対応者: 平井|内藤|江口|...
      初動_分: 1..180
      作業_分: 5..480
      ステータス: 新規|対応中|保留|完了
      再オープン: あり|なし
  questions: |
    片付いてないチケット、誰が何件かかえてる
    SELECT 対応者, COUNT(*) FROM 問合せ WHERE ステータス != '完了' GROUP BY 1;
    + 優先度高にしぼって
    SELECT 対応者, COUNT(*) FROM 問合せ WHERE ステータス != '完了' AND 優先度 = '高' GROUP BY 1;
    江口さんの対応、利用者の評価は平均何点？
    SELECT AVG([利用者の評価]) FROM 問合せ WHERE 対応者 = '江口';
    最初の反応まで1時間より長く待たせた件数
    SELECT COUNT(*) FROM 問合せ WHERE 初動_分 > 60;
    うちの作業時間を延べ20時間超食ってる部門どこ
    SELECT 依頼部門 FROM 問合せ GROUP BY 1 HAVING SUM(作業_分) > 1200;
    Which type of problem takes the most days to resolve on average?
    SELECT 種別, AVG(DATEDIFF(解決日, 受付日)) FROM 問合せ GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    ぶり返した率を種類ごとに、小数1桁の％で
    SELECT 種別, ROUND(100.0 * SUM(CASE WHEN 再オープン = 'あり' THEN 1 ELSE 0 END) / COUNT(*), 1) FROM 問合せ GROUP BY 1;
    その日のうちに解決したのいくつ
    SELECT COUNT(*) FROM 問合せ WHERE DATEDIFF(解決日, 受付日) = 0;
    TK-0012って今どうなってる
    SELECT ステータス FROM 問合せ WHERE チケット番号 = 'TK-0012';
    問い合わせが15件超来た月を挙げてください
    SELECT strftime('%Y-%m', 受付日) FROM 問合せ GROUP BY 1 HAVING COUNT(*) > 15;
    プリンタのトラブル、メーカー別だと何件ずつ
    SELECT [メーカー], COUNT(*) FROM 問合せ WHERE 種別 = 'プリンタ' GROUP BY 1;
    経理からのやつで、止まってる（保留）か再オープンしたものを一覧で
    SELECT * FROM 問合せ WHERE 依頼部門 = '経理' AND (ステータス = '保留' OR 再オープン = 'あり');
    平井と内藤、こなした完了件数の差は？平井ひく内藤で
    SELECT SUM(CASE WHEN 対応者 = '平井' THEN 1 ELSE 0 END) - SUM(CASE WHEN 対応者 = '内藤' THEN 1 ELSE 0 END) FROM 問合せ WHERE ステータス = '完了';
- tables:
    配信実績:
      配信日: date
      CP番号: ref キャンペーン
      媒体: 検索|SNS|動画|バナー
      表示回数: 2000..90000
      クリック数: 50..1500
      CV数: 0..40
      クリック単価: 20..300
    キャンペーン:
      CP番号: id CP01
      キャンペーン名: each 春の新生活|夏ボーナス|秋の感謝祭|歳末セール|...
      広告主: つばめ家具|星見眼鏡|こはる化粧品|...
      予算: 300000..3000000
      目的: 認知|獲得
  questions: |
    媒体ごとのCTR、％で
    SELECT 媒体, 100.0 * SUM(クリック数) / SUM(表示回数) FROM 配信実績 GROUP BY 1;
    予算オーバーしちゃったキャンペーンある？
    SELECT キャンペーン名 FROM 配信実績 GROUP BY 1 HAVING SUM(金額) > 予算;
    2026年7月、SNSにいくら溶かした
    SELECT SUM(金額) FROM 配信実績 WHERE 配信日 = '2026-07' AND 媒体 = 'SNS';
    1件獲得するのに一番安く済んでる媒体は
    SELECT 媒体, SUM(金額) / SUM(CV数) FROM 配信実績 GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    歳末セール経由の売上っていくら立った？
    SELECT SUM([売上]) FROM 配信実績 WHERE キャンペーン名 = '歳末セール';
    500クリック以上あったのに成果ゼロの行
    SELECT * FROM 配信実績 WHERE クリック数 >= 500 AND CV数 = 0;
    つばめ家具さんからお預かりしている予算の総額をお願いします
    SELECT SUM(予算) FROM キャンペーン WHERE 広告主 = 'つばめ家具';
    広告費のクライアント別構成比
    SELECT 広告主, 100.0 * SUM(金額) / SUM(SUM(金額)) OVER () FROM 配信実績 GROUP BY 1;
    動画を一度も流してないキャンペーン名
    SELECT キャンペーン名 FROM キャンペーン WHERE CP番号 NOT IN (SELECT CP番号 FROM 配信実績 WHERE 媒体 = '動画');
    When did 春の新生活 first run?
    SELECT MIN(配信日) FROM 配信実績 WHERE キャンペーン名 = '春の新生活';
    バナーのクリックのうちスマホからのは何回
    SELECT SUM(クリック数) FROM 配信実績 WHERE 媒体 = 'バナー' AND [端末] = 'スマホ';
    インプ累計100万いったキャンペーン何本
    SELECT COUNT(*) FROM (SELECT キャンペーン名 FROM 配信実績 GROUP BY 1 HAVING SUM(表示回数) >= 1000000);
    2026年1〜3月のコンバージョン、月ごと
    SELECT strftime('%Y-%m', 配信日), SUM(CV数) FROM 配信実績 WHERE 配信日 BETWEEN '2026-01' AND '2026-03' GROUP BY 1;
- tables:
    集金:
      集金番号: id C001
      児童番号: ref 児童
      費目: 給食費|教材費|遠足代|PTA会費
      納期限: date
      納入日: date?
      徴収額: 3000..9000
      納入額: 0..3000
      方法: 口座振替|現金|振込
    児童:
      児童番号: id J001
      児童名: each 青木 陽菜|西田 蓮|堀 結衣|今井 湊|...
      学年: 1..6
      組: A組|B組|C組
      就学援助: 対象|対象外
  questions: |
    給食のお金、払いきれてない子の名前
    SELECT DISTINCT 児童名 FROM 集金 WHERE 費目 = '給食費' AND 納入額 < 徴収額;
    6年B組は何人？
    SELECT COUNT(*) FROM 児童 WHERE 学年 = 6 AND 組 = 'B組';
    締切すぎてから納められたのは何件ありますか
    SELECT COUNT(*) FROM 集金 WHERE 納入日 > 納期限;
    西田蓮くんの保護者の電話番号
    SELECT [保護者の電話番号] FROM 児童 WHERE 児童名 = '西田 蓮';
    未納が全部で1万円を超えてる子は？
    SELECT 児童名 FROM 集金 GROUP BY 1 HAVING SUM(徴収額 - 納入額) > 10000;
    + 就学援助の子は外して
    SELECT 児童名 FROM 集金 WHERE 就学援助 != '対象' GROUP BY 1 HAVING SUM(徴収額 - 納入額) > 10000;
    集まったお金のうち引き落としは何％
    SELECT 100.0 * SUM(CASE WHEN 方法 = '口座振替' THEN 納入額 END) / SUM(納入額) FROM 集金;
    How much have we collected for the school trip, by grade?
    SELECT 学年, SUM(納入額) FROM 集金 WHERE 費目 = '遠足代' GROUP BY 1;
    納入日が空っぽの行だして
    SELECT * FROM 集金 WHERE 納入日 IS NULL;
    1〜3年生の教材費、請求ベースでいくら
    SELECT SUM(徴収額) FROM 集金 WHERE 学年 BETWEEN 1 AND 3 AND 費目 = '教材費';
    いちばん取り残しが大きい費目どれ
    SELECT 費目, SUM(徴収額 - 納入額) FROM 集金 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    督促状を2回以上送った児童を知りたい
    SELECT DISTINCT 児童名 FROM 集金 WHERE [督促状の回数] >= 2;
    現金で持ってきたことのある子、実人数で
    SELECT COUNT(DISTINCT 児童番号) FROM 集金 WHERE 方法 = '現金';
- tables:
    証明書交付:
      受付番号: id U-0001
      交付日: date
      証明コード: ref 証明書
      窓口: 本庁|北出張所|南出張所|コンビニ
      通数: 1..6
      待ち時間(分): 0..70
      申請者区分: 本人|家族|代理人
      減免: あり|なし
    証明書:
      証明コード: id S1
      証明書名: each 住民票|印鑑証明|戸籍謄本|課税証明|納税証明
      手数料: 200..750
      所管課: 市民課|税務課
  questions: |
    2026年4月に住民票は何枚出た
    SELECT SUM(通数) FROM 証明書交付 WHERE 証明書名 = '住民票' AND 交付日 = '2026-04';
    手数料の上がりを窓口別に。減免のは入れないで
    SELECT 窓口, SUM(手数料 * 通数) FROM 証明書交付 WHERE 減免 = 'なし' GROUP BY 1;
    戸籍って1通なんぼ
    SELECT 手数料 FROM 証明書 WHERE 証明書名 = '戸籍謄本';
    平均で20分より待たせてる窓口はどこですか
    SELECT 窓口 FROM 証明書交付 GROUP BY 1 HAVING AVG(待ち時間_分) > 20;
    65歳以上の人のコンビニ交付って何件
    SELECT COUNT(*) FROM 証明書交付 WHERE 窓口 = 'コンビニ' AND [年齢] >= 65;
    本人以外が取りに来た印鑑証明の受付件数
    SELECT COUNT(*) FROM 証明書交付 WHERE 申請者区分 != '本人' AND 証明書名 = '印鑑証明';
    受付が一番混んだ日は？件数で
    SELECT 交付日, COUNT(*) FROM 証明書交付 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    What share of all copies were issued at convenience stores in 2026?
    SELECT 100.0 * SUM(CASE WHEN 窓口 = 'コンビニ' THEN 通数 END) / SUM(通数) FROM 証明書交付 WHERE 交付日 = '2026';
    減免でタダにした分、本来ならいくらだった
    SELECT SUM(手数料 * 通数) FROM 証明書交付 WHERE 減免 = 'あり';
    出張所ふたつで、5通以上まとめて取ったか45分以上待った受付を見せて
    SELECT * FROM 証明書交付 WHERE 窓口 IN ('北出張所', '南出張所') AND (通数 >= 5 OR 待ち時間_分 >= 45);
    出る枚数が少ない証明、下から2つ
    SELECT 証明書名, SUM(通数) FROM 証明書交付 GROUP BY 1 ORDER BY 2 ASC LIMIT 2;
    課税証明の使いみち別の件数がほしいです
    SELECT [使いみち], COUNT(*) FROM 証明書交付 WHERE 証明書名 = '課税証明' GROUP BY 1;
    月曜の本庁、だいたい何分待ち？
    SELECT AVG(待ち時間_分) FROM 証明書交付 WHERE strftime('%w', 交付日) = '1' AND 窓口 = '本庁';
    + ありがとう！
    NONE
- tables:
    会費納入:
      納入ID: id N001
      会員No: ref 会員
      納付日: date
      納付額: 3000..30000
      寄付額: 0..10000
      納付手段: 郵便振替|カード|手渡し
    会員:
      会員No: id A001
      会員名: each 津田 正|片山 和子|望月 学|久保 由美|...
      会員種別: 正会員|賛助会員|学生会員
      支部: 東北|中部|四国
      入会日: date
      年会費: 5000..30000
      会報送付: 要|不要
  questions: |
    2026年に一回も納めてない会員さん
    SELECT 会員名 FROM 会員 WHERE 会員No NOT IN (SELECT 会員No FROM 会費納入 WHERE 納付日 = '2026');
    + 四国支部では？
    SELECT 会員名 FROM 会員 WHERE 支部 = '四国' AND 会員No NOT IN (SELECT 会員No FROM 会費納入 WHERE 納付日 = '2026');
    会費と寄付ひっくるめた入金、年ごとに
    SELECT strftime('%Y', 納付日), SUM(納付額 + 寄付額) FROM 会費納入 GROUP BY 1;
    会報は何部送ればいい？要る人に1部ずつ
    SELECT COUNT(*) FROM 会員 WHERE 会報送付 = '要';
    2025年にやめた人は何人でしたか
    SELECT COUNT(*) FROM 会員 WHERE [退会日] = '2025';
    カンパを通算2万円以上くださった方のお名前
    SELECT 会員名 FROM 会費納入 GROUP BY 1 HAVING SUM(寄付額) >= 20000;
    全員ちゃんと払ったら1年で会費いくら入る計算？
    SELECT SUM(年会費) FROM 会員;
    2026年に払いはしたけど、合計が年会費に届いてない人
    SELECT 会員名 FROM 会費納入 WHERE 納付日 = '2026' GROUP BY 1 HAVING SUM(納付額) < 年会費;
    Who are our three newest members?
    SELECT 会員名, 入会日 FROM 会員 ORDER BY 入会日 DESC LIMIT 3;
    総会に出席した正会員の数
    SELECT COUNT(*) FROM 会員 WHERE 会員種別 = '正会員' AND [総会] = '出席';
    クレカ払いの比率を支部別に、件数ベース
    SELECT 支部, 100.0 * SUM(CASE WHEN 納付手段 = 'カード' THEN 1 ELSE 0 END) / COUNT(*) FROM 会費納入 GROUP BY 1;
    会費より寄付のほうが多かった入金ある？
    SELECT * FROM 会費納入 WHERE 寄付額 > 納付額;
    望月さん、前回の支払いいつやったっけ
    SELECT MAX(納付日) FROM 会費納入 WHERE 会員名 = '望月 学';
- tables:
    支出:
      伝票番号: id V001
      起票日: date
      支払日: date
      事業コード: ref 事業
      節: 委託料|需用費|工事請負費|報償費
      支出額(千円): 10..5000
      契約方法: 一般競争|指名競争|随意契約
    事業:
      事業コード: id B01
      事業名: each 道路補修|子育て支援|防災無線更新|観光PR|...
      課コード: ref 課
      当初予算(千円): 5000..40000
      補正額(千円): 0..6000
    課:
      課コード: id K1
      課名: each 建設課|福祉課|危機管理課|商工課
      職員数: 5..40
  questions: |
    補正込みの予算、課ごとにいくら
    SELECT 課名, SUM(当初予算_千円 + 補正額_千円) FROM 事業 GROUP BY 1;
    随契で1本100万円超えてる伝票
    SELECT * FROM 支出 WHERE 契約方法 = '随意契約' AND 支出額_千円 > 1000;
    当初の枠を使い切って足が出てる事業は？
    SELECT 事業名 FROM 支出 GROUP BY 1 HAVING SUM(支出額_千円) > 当初予算_千円;
    委託料の支払先、上位5社
    SELECT [支払先], SUM(支出額_千円) FROM 支出 WHERE 節 = '委託料' GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    伝票起こしてから払うまでが一番遅い課は。平均日数で
    SELECT 課名, AVG(DATEDIFF(支払日, 起票日)) FROM 支出 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    2025年4月から2026年3月までに払った工事代
    SELECT SUM(支出額_千円) FROM 支出 WHERE 節 = '工事請負費' AND 支払日 BETWEEN '2025-04' AND '2026-03';
    まだ1円も執行してない事業ありますか
    SELECT 事業名 FROM 事業 WHERE 事業コード NOT IN (SELECT 事業コード FROM 支出);
    How many staff does 福祉課 have?
    SELECT 職員数 FROM 課 WHERE 課名 = '福祉課';
    建設課の支出額に占める随意契約の割合をご教示ください
    SELECT 100.0 * SUM(CASE WHEN 契約方法 = '随意契約' THEN 支出額_千円 END) / SUM(支出額_千円) FROM 支出 WHERE 課名 = '建設課';
    観光PRと子育て支援、使った額どんだけ違う？絶対値で
    SELECT ABS(SUM(CASE WHEN 事業名 = '観光PR' THEN 支出額_千円 END) - SUM(CASE WHEN 事業名 = '子育て支援' THEN 支出額_千円 END)) FROM 支出;
    防災無線更新に国の補助金はいくら入ってる
    SELECT [国の補助金] FROM 事業 WHERE 事業名 = '防災無線更新';
    支払いが2000万円を上回った月は何回あった
    SELECT COUNT(*) FROM (SELECT strftime('%Y-%m', 支払日) FROM 支出 GROUP BY 1 HAVING SUM(支出額_千円) > 20000);
    補正の積み増しが大きい事業ベスト3
    SELECT 事業名, 補正額_千円 FROM 事業 ORDER BY 補正額_千円 DESC LIMIT 3;
- tables:
    発注:
      発注No: id PO-001
      発注日: date
      納品日: date
      品目CD: ref 備品
      仕入先CD: ref 仕入先
      発注数: 1..100
      値引率(%): 0..20
      送料: 0..1500
    備品:
      品目CD: id I01
      品目名: each コピー用紙|トナー|封筒|ボールペン|...
      単価: 80..12000
      在庫数: 0..200
      発注点: 10..60
    仕入先:
      仕入先CD: id V1
      仕入先名: each 文栄堂|オフィス柏|みどり事務機|...
      支払条件: 月末締め|都度払い
  questions: |
    そろそろ頼まなきゃいけない物は？在庫が発注点以下のやつ
    SELECT 品目名 FROM 備品 WHERE 在庫数 <= 発注点;
    文栄堂に払う額、値引き後で送料も足して
    SELECT SUM(金額 * (1 - 値引率_pct / 100.0) + 送料) FROM 発注 WHERE 仕入先名 = '文栄堂';
    トナー2026年に何本頼んだ
    SELECT SUM(発注数) FROM 発注 WHERE 品目名 = 'トナー' AND 発注日 = '2026';
    + 回数でいうと？
    SELECT COUNT(*) FROM 発注 WHERE 品目名 = 'トナー' AND 発注日 = '2026';
    コピー用紙を一番頼んでる部署どこよ
    SELECT [部署], SUM(発注数) FROM 発注 WHERE 品目名 = 'コピー用紙' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    棚に眠ってる備品、お金にするといくら分
    SELECT SUM(単価 * 在庫数) FROM 備品;
    Which supplier has given us the most in discounts, in yen?
    SELECT 仕入先名, SUM(金額 * 値引率_pct / 100.0) FROM 発注 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    届くまで1週間よりかかった注文
    SELECT * FROM 発注 WHERE DATEDIFF(納品日, 発注日) > 7;
    3種類以上の品を買ってる業者さん
    SELECT 仕入先名 FROM 発注 GROUP BY 1 HAVING COUNT(DISTINCT 品目CD) >= 3;
    送料タダだった注文は何件
    SELECT COUNT(*) FROM 発注 WHERE 送料 = 0;
    2026年6月以降ごぶさたの仕入先
    SELECT 仕入先名 FROM 仕入先 WHERE 仕入先CD NOT IN (SELECT 仕入先CD FROM 発注 WHERE 発注日 >= '2026-06');
    オフィス柏から来た不良品の数を教えて
    SELECT SUM([不良品の数]) FROM 発注 WHERE 仕入先名 = 'オフィス柏';
    値引き前で5万以上の買い物を一度にした品目
    SELECT DISTINCT 品目名 FROM 発注 WHERE 金額 >= 50000;
- tables:
    出張:
      出張番号: id BT01
      出張者: 藤原|石黒|高田|柳|...
      行先: 大阪|仙台|広島|台北|シンガポール
      用件: 商談|監査|学会|現地調査
      出発日: date
      帰着日: date
      交通費: 8000..150000
      泊数: 0..7
      1泊料金: 7000..22000
      仮払金: 0..150000
      精算: 済|未
  questions: |
    足代と宿代あわせて、行き先ごとにいくら
    SELECT 行先, SUM(交通費 + 金額) FROM 出張 GROUP BY 1;
    日帰り何回あった？
    SELECT COUNT(*) FROM 出張 WHERE 泊数 = 0;
    前渡しが交通費とホテル代の合計より多くて、精算もまだの出張
    SELECT * FROM 出張 WHERE 仮払金 > 交通費 + 金額 AND 精算 = '未';
    海外に行った人、名前だけ
    SELECT DISTINCT 出張者 FROM 出張 WHERE 行先 IN ('台北', 'シンガポール');
    石黒さんの日当の合計
    SELECT SUM([日当]) FROM 出張 WHERE 出張者 = '石黒';
    2026年出発分で延べ20泊以上してる人いる？
    SELECT 出張者 FROM 出張 WHERE 出発日 = '2026' GROUP BY 1 HAVING SUM(泊数) >= 20;
    Show trips where the nightly rate was higher than average.
    SELECT * FROM 出張 WHERE _1泊料金 > (SELECT AVG(_1泊料金) FROM 出張);
    ホテル代が一番高くついた1回は誰の
    SELECT 出張者, 金額 FROM 出張 ORDER BY 金額 DESC LIMIT 1;
    大阪行きで飛行機使ったの何件
    SELECT COUNT(*) FROM 出張 WHERE 行先 = '大阪' AND [交通手段] = '飛行機';
    学会以外の出張、1回あたりの交通費は？
    SELECT AVG(交通費) FROM 出張 WHERE 用件 != '学会';
    精算ためてる人ごとに仮払いの合計、多い順で
    SELECT 出張者, SUM(仮払金) FROM 出張 WHERE 精算 = '未' GROUP BY 1 ORDER BY 2 DESC;
    仙台にも広島にも行ったことがあるのは誰でしょう
    SELECT 出張者 FROM 出張 WHERE 行先 = '仙台' INTERSECT SELECT 出張者 FROM 出張 WHERE 行先 = '広島';
    戻りが週末になった出張の数
    SELECT COUNT(*) FROM 出張 WHERE strftime('%w', 帰着日) IN ('0', '6');
- tables:
    施設予約:
      予約番号: id Y001
      使用日: date
      室番号: ref 部屋
      団体番号: ref 団体
      使用時間: 1..8
      参加人数: 3..90
      予約状態: 利用済|予約中|事前取消|無断不使用
    部屋:
      室番号: id H1
      室名: each 大ホール|和室|調理室|音楽室|会議室
      時間単価: 300..2500
      定員: 15..120
    団体:
      団体番号: id G01
      団体名: each すみれ合唱団|囲碁同好会|手話の会|若竹子ども会|...
      所在: 町内|町外
  questions: |
    すっぽかしが2回以上ある団体
    SELECT 団体名 FROM 施設予約 WHERE 予約状態 = '無断不使用' GROUP BY 1 HAVING COUNT(*) >= 2;
    50人入れる部屋どれ
    SELECT 室名 FROM 部屋 WHERE 定員 >= 50;
    実際に使われた分の部屋代、部屋ごとに
    SELECT 室名, SUM(金額) FROM 施設予約 WHERE 予約状態 = '利用済' GROUP BY 1;
    + よその町の団体に限ると
    SELECT 室名, SUM(金額) FROM 施設予約 WHERE 予約状態 = '利用済' AND 所在 = '町外' GROUP BY 1;
    すみれ合唱団の代表者ってどなた？
    SELECT [代表者] FROM 団体 WHERE 団体名 = 'すみれ合唱団';
    人数が部屋のキャパ超えてる予約ない？
    SELECT * FROM 施設予約 WHERE 参加人数 > 定員;
    Which room is the second most booked, by hours?
    SELECT 室名, SUM(使用時間) FROM 施設予約 GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    2026年10月の延べ人数。取消と無断のは除いてね
    SELECT SUM(参加人数) FROM 施設予約 WHERE 使用日 = '2026-10' AND 予約状態 NOT IN ('事前取消', '無断不使用');
    調理室を押さえたことある団体はいくつ
    SELECT COUNT(DISTINCT 団体番号) FROM 施設予約 WHERE 室名 = '調理室';
    2026年5月3日に予約がひとつも入ってない部屋
    SELECT 室名 FROM 部屋 WHERE 室番号 NOT IN (SELECT 室番号 FROM 施設予約 WHERE 使用日 = '2026-05-03');
    大ホールを3時間借りたらいくらになりますか
    SELECT 時間単価 * 3 FROM 部屋 WHERE 室名 = '大ホール';
    和室で18時以降スタートの予約は何件
    SELECT COUNT(*) FROM 施設予約 WHERE 室名 = '和室' AND [開始時刻] >= 18;
    囲碁の人たち、毎回平均何時間とってる
    SELECT AVG(使用時間) FROM 施設予約 WHERE 団体名 = '囲碁同好会';
- tables:
    補助金申請:
      整理番号: id H-001
      申請事業者: 山吹工房|喫茶こもれび|三笠理容|北斗電器|...
      制度ID: ref 制度
      受理日: date
      決定日: date
      対象経費: 600000..4000000
      申請額: 200000..600000
      交付額: 0..200000
      審査結果: 採択|不採択|審査中|取下げ
    制度:
      制度ID: id P1
      制度名: each 創業支援|省エネ改修|空き店舗活用|販路開拓
      予算枠: 2000000..9000000
      補助率(%): 30..75
      財源: 国|県|市単独
  questions: |
    通った率を制度別で。取下げは分母から抜いて
    SELECT 制度名, 100.0 * SUM(CASE WHEN 審査結果 = '採択' THEN 1 ELSE 0 END) / COUNT(*) FROM 補助金申請 WHERE 審査結果 != '取下げ' GROUP BY 1;
    従業員5人以下の事業者からの申請は何件ですか
    SELECT COUNT(*) FROM 補助金申請 WHERE [従業員数] <= 5;
    採択されたけど満額出なかったとこ
    SELECT DISTINCT 申請事業者 FROM 補助金申請 WHERE 審査結果 = '採択' AND 交付額 < 申請額;
    希望額を全部足すと枠に収まらない制度は
    SELECT 制度名 FROM 補助金申請 GROUP BY 1 HAVING SUM(申請額) > 予算枠;
    結果待ちで一番古いのはいつ受け付けたやつ
    SELECT MIN(受理日) FROM 補助金申請 WHERE 審査結果 = '審査中';
    山吹工房の対象経費に補助率かけたら合計いくら
    SELECT SUM(対象経費 * 補助率_pct / 100.0) FROM 補助金申請 WHERE 申請事業者 = '山吹工房';
    国か県のお金でやってる制度
    SELECT 制度名 FROM 制度 WHERE 財源 IN ('国', '県');
    How many businesses have applied more than once?
    SELECT COUNT(*) FROM (SELECT 申請事業者 FROM 補助金申請 GROUP BY 1 HAVING COUNT(*) > 1);
    受理から決定まで最長で何日かかった
    SELECT MAX(DATEDIFF(決定日, 受理日)) FROM 補助金申請;
    2026年に決定した交付額を財源ごとにまとめてください
    SELECT 財源, SUM(交付額) FROM 補助金申請 WHERE 決定日 = '2026' GROUP BY 1;
    申請額30万〜50万で落ちた案件みたい
    SELECT * FROM 補助金申請 WHERE 申請額 BETWEEN 300000 AND 500000 AND 審査結果 = '不採択';
    省エネ改修の募集っていつまで？
    SELECT [募集締切] FROM 制度 WHERE 制度名 = '省エネ改修';
    採択された事業者1社あたり、いくら渡してる
    SELECT SUM(交付額) / COUNT(DISTINCT 申請事業者) FROM 補助金申請 WHERE 審査結果 = '採択';
    えーと
    NONE
- tables:
    試験結果:
      学籍番号: ref 生徒
      科目ID: ref 科目
      実施日: date
      中間点: 10..100
      期末点: 10..100
      欠課時数: 0..15
      課題提出: 提出|未提出
    生徒:
      学籍番号: id 2601
      生徒氏名: each 相沢 翼|井川 美月|上原 航|遠山 葵|...
      コース: 普通|理数|国際
      部活動: 野球|吹奏楽|美術|無所属
    科目:
      科目ID: id KM1
      科目名: each 国語|数学|英語|化学|日本史
      単位数: 2..5
      担当教員: 桑原|島崎|根本|...
  questions: |
    数学で中間か期末どっちかでも30点切った生徒
    SELECT DISTINCT 生徒氏名 FROM 試験結果 WHERE 科目名 = '数学' AND (中間点 < 30 OR 期末点 < 30);
    中間から期末で平均して一番伸びた教科は
    SELECT 科目名, AVG(期末点 - 中間点) FROM 試験結果 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    国際コースの子って何人
    SELECT COUNT(*) FROM 生徒 WHERE コース = '国際';
    授業の休みが全科目あわせて20時間以上の子
    SELECT 生徒氏名 FROM 試験結果 GROUP BY 1 HAVING SUM(欠課時数) >= 20;
    井川さんの英語の模試の点は？
    SELECT [模試の点] FROM 試験結果 WHERE 生徒氏名 = '井川 美月' AND 科目名 = '英語';
    化学の期末、コース別の平均点
    SELECT コース, AVG(期末点) FROM 試験結果 WHERE 科目名 = '化学' GROUP BY 1;
    + 中間のほうも同じように
    SELECT コース, AVG(中間点) FROM 試験結果 WHERE 科目名 = '化学' GROUP BY 1;
    桑原先生の授業で宿題出してない生徒は何人
    SELECT COUNT(DISTINCT 学籍番号) FROM 試験結果 WHERE 担当教員 = '桑原' AND 課題提出 = '未提出';
    Who teaches Japanese history?
    SELECT 担当教員 FROM 科目 WHERE 科目名 = '日本史';
    国語の期末の中央値
    SELECT MEDIAN(期末点) FROM 試験結果 WHERE 科目名 = '国語';
    相沢くんが期末で60点以上とれた教科どれ
    SELECT DISTINCT 科目名 FROM 試験結果 WHERE 期末点 >= 60 AND 生徒氏名 = '相沢 翼';
    理数コースで塾に通ってる子の名前
    SELECT 生徒氏名 FROM 生徒 WHERE コース = '理数' AND [通塾] = 'あり';
    英語の試験結果が1件も入ってない生徒がいないか確認したいです
    SELECT 生徒氏名 FROM 生徒 WHERE 学籍番号 NOT IN (SELECT 学籍番号 FROM 試験結果 WHERE 科目名 = '英語');
- tables:
    寄附受付:
      受付ID: id F0001
      寄附日: date
      寄附者: 岩本 徹|坂井 直美|中西 豪|...
      都道府県: 東京都|神奈川県|愛知県|大阪府|...
      返礼品番号: ref 返礼品
      寄附金額: 10000..100000
      サイト手数料率(%): 5..12
      使い道: 教育|医療|自然保護|指定なし
      発送状況: 発送済|準備中|入荷待ち
    返礼品:
      返礼品番号: id G1
      返礼品名: each 漆の椀|藍染ストール|地酒セット|木の積み木|...
      調達費: 2500..9000
      配送料: 600..1800
  questions: |
    お礼の品代と送料とサイトの取り分ひいて、町に残るのいくら
    SELECT SUM(寄附金額 * (1 - サイト手数料率_pct / 100.0) - 調達費 - 配送料) FROM 寄附受付;
    まだ送れてないの品物ごとに何件
    SELECT 返礼品名, COUNT(*) FROM 寄附受付 WHERE 発送状況 != '発送済' GROUP BY 1;
    3割ルール違反、調達費が寄附額の30%を超えてる受付
    SELECT * FROM 寄附受付 WHERE 調達費 > 寄附金額 * 0.3;
    リピーターさん何人いる？2回以上の人
    SELECT COUNT(*) FROM (SELECT 寄附者 FROM 寄附受付 GROUP BY 1 HAVING COUNT(*) >= 2);
    Top three prefectures by money donated in 2025
    SELECT 都道府県, SUM(寄附金額) FROM 寄附受付 WHERE 寄附日 = '2025' GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    漆の椀、在庫あと何個ある
    SELECT [在庫] FROM 返礼品 WHERE 返礼品名 = '漆の椀';
    2025年の寄附額のうち12月の駆け込みが何％
    SELECT 100.0 * SUM(CASE WHEN 寄附日 = '2025-12' THEN 寄附金額 END) / SUM(寄附金額) FROM 寄附受付 WHERE 寄附日 = '2025';
    誰にも選ばれてないお礼の品
    SELECT 返礼品名 FROM 返礼品 WHERE 返礼品番号 NOT IN (SELECT 返礼品番号 FROM 寄附受付);
    一口で8万以上ぽんと出してくれた方
    SELECT DISTINCT 寄附者 FROM 寄附受付 WHERE 寄附金額 >= 80000;
    ポータルに持ってかれた手数料、2026年の月別
    SELECT strftime('%Y-%m', 寄附日), SUM(寄附金額 * サイト手数料率_pct / 100.0) FROM 寄附受付 WHERE 寄附日 = '2026' GROUP BY 1;
    どのポータルサイト経由の寄附が一番多い？
    SELECT [ポータルサイト], COUNT(*) FROM 寄附受付 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    送料込みで一番安上がりな返礼品
    SELECT 返礼品名, 調達費 + 配送料 FROM 返礼品 ORDER BY 2 ASC LIMIT 1;
    教育に使ってって言われてるお金の総額
    SELECT SUM(寄附金額) FROM 寄附受付 WHERE 使い道 = '教育';
- tables:
    架電日報:
      業務日: date
      オペレーター: 秋山|児玉|須藤|永井|...
      チーム: 第一|第二|第三
      商材: 光回線|電力|保険
      架電数: 80..200
      接続数: 20..80
      アポ数: 0..12
      通話時間_分: 60..360
      アポ報酬単価: 500..2000
      勤務形態: 在宅|出社
  questions: |
    児玉さんの2026年9月の歩合いくら
    SELECT SUM(アポ数 * アポ報酬単価) FROM 架電日報 WHERE オペレーター = '児玉' AND 業務日 = '2026-09';
    かけてつながる率、商材別に％で
    SELECT 商材, 100.0 * SUM(接続数) / SUM(架電数) FROM 架電日報 GROUP BY 1;
    保険のアポから契約までいったの何件？
    SELECT SUM([契約数]) FROM 架電日報 WHERE 商材 = '保険';
    ボウズ（アポ0）の日報が4回以上ある人
    SELECT オペレーター FROM 架電日報 WHERE アポ数 = 0 GROUP BY 1 HAVING COUNT(*) >= 4;
    つながった電話1本あたり何分しゃべってる
    SELECT SUM(通話時間_分) / SUM(接続数) FROM 架電日報;
    空振りコールの総数。つながらなかった分ね
    SELECT SUM(架電数 - 接続数) FROM 架電日報;
    Total talk time in hours for each team, remote work only
    SELECT チーム, SUM(通話時間_分) / 60.0 FROM 架電日報 WHERE 勤務形態 = '在宅' GROUP BY 1;
    2026年のアポ王は誰
    SELECT オペレーター, SUM(アポ数) FROM 架電日報 WHERE 業務日 = '2026' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    + 2位は
    SELECT オペレーター, SUM(アポ数) FROM 架電日報 WHERE 業務日 = '2026' GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    100本かけてないか、通話が2時間未満の日報を抜き出してください
    SELECT * FROM 架電日報 WHERE 架電数 < 100 OR 通話時間_分 < 120;
    第二チームの顔ぶれ
    SELECT DISTINCT オペレーター FROM 架電日報 WHERE チーム = '第二';
    須藤さんクレーム何回もらってる
    SELECT SUM([クレーム数]) FROM 架電日報 WHERE オペレーター = '須藤';
    出社組は在宅組よりアポ何件多く取ってる？
    SELECT SUM(CASE WHEN 勤務形態 = '出社' THEN アポ数 END) - SUM(CASE WHEN 勤務形態 = '在宅' THEN アポ数 END) FROM 架電日報;
- tables:
    検針:
      検針番号: id W001
      水栓番号: ref 使用者
      検針日: date
      前回指針: 1000..1400
      今回指針: 1400..1600
      漏水疑い: 有|無
      収納状況: 収納済|未納|督促中
    使用者:
      水栓番号: id SU01
      使用者名: each 梅田 清|松の湯|かえで保育園|瀬川 典子|...
      用途: 家庭用|営業用|公共用
      地区: 本町|川西|山手
      基本料金: 900..4000
      従量単価: 110..260
  questions: |
    水いちばん使ってるとこ上から5軒
    SELECT 使用者名, SUM(今回指針 - 前回指針) FROM 検針 GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    松の湯の2026年の水道代。基本料金も込みで
    SELECT SUM(基本料金 + (今回指針 - 前回指針) * 従量単価) FROM 検針 WHERE 使用者名 = '松の湯' AND 検針日 = '2026';
    川西で水漏れしてそうなお宅
    SELECT DISTINCT 使用者名 FROM 検針 WHERE 地区 = '川西' AND 漏水疑い = '有';
    まだ払ってもらえてない検針分は何件？
    SELECT COUNT(*) FROM 検針 WHERE 収納状況 IN ('未納', '督促中');
    かえで保育園のメーター、前に交換したのいつ
    SELECT [メーター交換日] FROM 使用者 WHERE 使用者名 = 'かえで保育園';
    How many accounts are there in each district?
    SELECT 地区, COUNT(*) FROM 使用者 GROUP BY 1;
    メーターが全然動いてない検針ある？
    SELECT * FROM 検針 WHERE 今回指針 = 前回指針;
    2026年10月と11月、どっちも検針に行けてない先
    SELECT 使用者名 FROM 使用者 WHERE 水栓番号 NOT IN (SELECT 水栓番号 FROM 検針 WHERE 検針日 BETWEEN '2026-10' AND '2026-11');
    一般家庭で1回の使用量が400を超えた回数
    SELECT COUNT(*) FROM 検針 WHERE 用途 = '家庭用' AND 今回指針 - 前回指針 > 400;
    使用量の内訳を用途別のパーセントでいただけますか
    SELECT 用途, 100.0 * SUM(今回指針 - 前回指針) / SUM(SUM(今回指針 - 前回指針)) OVER () FROM 検針 GROUP BY 1;
    山手を回った検針員ごとの件数
    SELECT [検針員], COUNT(*) FROM 検針 WHERE 地区 = '山手' GROUP BY 1;
    督促中を3つ以上ためてる常連
    SELECT 使用者名 FROM 検針 WHERE 収納状況 = '督促中' GROUP BY 1 HAVING COUNT(*) >= 3;
    梅田さんちの基本料
    SELECT 基本料金 FROM 使用者 WHERE 使用者名 = '梅田 清';
- tables:
    外注支払:
      支払番号: id GP001
      外注先ID: ref 外注先
      検収日: date
      振込予定日: date
      業務内容: 翻訳|校正|イラスト|撮影
      見積額: 20000..200000
      確定報酬: 20000..220000
      源泉税: 2000..20000
      振込手数料: 0..660
      処理: 振込済|承認待ち|請求書待ち
    外注先:
      外注先ID: id F01
      屋号: each ことのは舎|スタジオ凪|アトリエ灯|...
      形態: 個人|法人
      インボイス登録: 登録済|未登録
  questions: |
    これから払う分、源泉引いたあとの額でいくら
    SELECT SUM(確定報酬 - 源泉税) FROM 外注支払 WHERE 処理 != '振込済';
    + 2026年12月に振込予定のだけ
    SELECT SUM(確定報酬 - 源泉税) FROM 外注支払 WHERE 処理 != '振込済' AND 振込予定日 = '2026-12';
    インボイス番号持ってないフリーランス（個人）の屋号
    SELECT 屋号 FROM 外注先 WHERE インボイス登録 = '未登録' AND 形態 = '個人';
    見積もりより高くついた仕事、種類別に何件
    SELECT 業務内容, COUNT(*) FROM 外注支払 WHERE 確定報酬 > 見積額 GROUP BY 1;
    ことのは舎の翻訳って全部で何文字やってもらった？
    SELECT SUM([文字数]) FROM 外注支払 WHERE 屋号 = 'ことのは舎' AND 業務内容 = '翻訳';
    2026年検収分のギャラが5万超の外注さん。支払調書つくるので年間合計で
    SELECT 屋号 FROM 外注支払 WHERE 検収日 = '2026' GROUP BY 1 HAVING SUM(確定報酬) > 50000;
    検収から振込予定まで60日超えてるの、まずいので一覧ください
    SELECT * FROM 外注支払 WHERE DATEDIFF(振込予定日, 検収日) > 60;
    What is the average final fee for a photo shoot?
    SELECT AVG(確定報酬) FROM 外注支払 WHERE 業務内容 = '撮影';
    請求書よこしてこないの誰
    SELECT DISTINCT 屋号 FROM 外注支払 WHERE 処理 = '請求書待ち';
    報酬全体のうちインボイス未登録の先が占める割合
    SELECT 100.0 * SUM(CASE WHEN インボイス登録 = '未登録' THEN 確定報酬 END) / SUM(確定報酬) FROM 外注支払;
    見積からの上振れが累計で最大の外注先
    SELECT 屋号, SUM(確定報酬 - 見積額) FROM 外注支払 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    スタジオ凪の振込先の銀行どこだっけ
    SELECT [振込先の銀行] FROM 外注先 WHERE 屋号 = 'スタジオ凪';
    振込済みの分で銀行に取られた手数料の計
    SELECT SUM(振込手数料) FROM 外注支払 WHERE 処理 = '振込済';
- tables:
    休暇届:
      届出番号: id L001
      職員コード: ref 職員
      届出日: date
      取得開始日: date
      休暇種類: 年休|病気休暇|慶弔|介護|育児
      日数: 0.5..5.0
      決裁: 決裁済|未決|却下
    職員:
      職員コード: id S001
      職員名: each 荒木|福永|吉岡|田辺|...
      係: 庶務係|会計係|企画係
      役職: 係長|主任|主事
      年休付与日数: 10..20
      繰越日数: 0..20
  questions: |
    2026年に有給とった人で、合計5日に届いてないのは？決裁済だけ数えて
    SELECT 職員名 FROM 休暇届 WHERE 取得開始日 = '2026' AND 休暇種類 = '年休' AND 決裁 = '決裁済' GROUP BY 1 HAVING SUM(日数) < 5;
    ハンコ待ちの届、何件たまってる
    SELECT COUNT(*) FROM 休暇届 WHERE 決裁 = '未決';
    福永さんの持ち日数、繰越も足すと何日
    SELECT 年休付与日数 + 繰越日数 FROM 職員 WHERE 職員名 = '福永';
    休みに入ってから後出しで届けた人
    SELECT DISTINCT 職員名 FROM 休暇届 WHERE 届出日 > 取得開始日;
    病休のうち診断書が出てないものを見せてください
    SELECT * FROM 休暇届 WHERE 休暇種類 = '病気休暇' AND [診断書] = 'なし';
    介護か育児の休み、係ごとに延べ何日
    SELECT 係, SUM(日数) FROM 休暇届 WHERE 休暇種類 IN ('介護', '育児') GROUP BY 1;
    Which section chiefs (係長) have never filed for leave?
    SELECT 職員名 FROM 職員 WHERE 役職 = '係長' AND 職員コード NOT IN (SELECT 職員コード FROM 休暇届);
    半休の届って全体の何％
    SELECT 100.0 * SUM(CASE WHEN 日数 = 0.5 THEN 1 ELSE 0 END) / COUNT(*) FROM 休暇届;
    金曜から休むパターンが一番多い職員
    SELECT 職員名, COUNT(*) FROM 休暇届 WHERE strftime('%w', 取得開始日) = '5' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    2026年の年休の申請日数が付与日数を上回っちゃってる人。却下は除く
    SELECT 職員名 FROM 休暇届 WHERE 取得開始日 = '2026' AND 休暇種類 = '年休' AND 決裁 != '却下' GROUP BY 1 HAVING SUM(日数) > 年休付与日数;
    勤続10年以上の主任は誰
    SELECT 職員名 FROM 職員 WHERE 役職 = '主任' AND [勤続年数] >= 10;
    みんな平均何日前に届け出してる？
    SELECT AVG(DATEDIFF(取得開始日, 届出日)) FROM 休暇届;
    持ち越しが平均より多い職員
    SELECT 職員名 FROM 職員 WHERE 繰越日数 > (SELECT AVG(繰越日数) FROM 職員);
- tables:
    広告掲載:
      掲載No: id AD001
      申込日: date
      掲載日: date
      枠コード: ref 広告枠
      広告主名: さくら葬祭|松風不動産|ハル美容室|大和田整骨院|...
      業種: 冠婚葬祭|住宅|美容|医療
      枠数: 1..4
      割引(%): 0..30
      制作費: 0..30000
      原稿: 校了|校正中|未入稿
    広告枠:
      枠コード: id W1
      枠名: each 表紙裏|裏表紙|記事下|名刺広告
      定価: 10000..200000
      色: カラー|モノクロ
  questions: |
    裏表紙って定価おいくら
    SELECT 定価 FROM 広告枠 WHERE 枠名 = '裏表紙';
    値引き後の掲載料に制作費のせた売上、業種別で
    SELECT 業種, SUM(金額 * (1 - 割引_pct / 100.0) + 制作費) FROM 広告掲載 GROUP BY 1;
    2026年12月に載せる分で原稿が仕上がってないスポンサー
    SELECT DISTINCT 広告主名 FROM 広告掲載 WHERE 掲載日 = '2026-12' AND 原稿 != '校了';
    ハル美容室の広告、読者からの反響は何件あった
    SELECT SUM([反響数]) FROM 広告掲載 WHERE 広告主名 = 'ハル美容室';
    おまけした額ってトータルいくらになってる
    SELECT SUM(金額 * 割引_pct / 100.0) FROM 広告掲載;
    + 白黒の枠だと？
    SELECT SUM(金額 * 割引_pct / 100.0) FROM 広告掲載 WHERE 色 = 'モノクロ';
    通算10枠以上買ってくれてるお得意さん
    SELECT 広告主名 FROM 広告掲載 GROUP BY 1 HAVING SUM(枠数) >= 10;
    2025年は載せてたのに2026年は載せてない広告主を知りたい
    SELECT 広告主名 FROM 広告掲載 WHERE 掲載日 = '2025' EXCEPT SELECT 広告主名 FROM 広告掲載 WHERE 掲載日 = '2026';
    How many ads were sold with no discount at all?
    SELECT COUNT(*) FROM 広告掲載 WHERE 割引_pct = 0;
    カラーで、2割以上まけたか制作費タダにしたやつ
    SELECT * FROM 広告掲載 WHERE 色 = 'カラー' AND (割引_pct >= 20 OR 制作費 = 0);
    申し込みが一番少なかった月、件数で
    SELECT strftime('%Y-%m', 申込日), COUNT(*) FROM 広告掲載 GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    掲載料が未入金の広告主は？
    SELECT DISTINCT 広告主名 FROM 広告掲載 WHERE [入金状況] = '未入金';
    松風不動産の初めての申し込みはいつでしたか
    SELECT MIN(申込日) FROM 広告掲載 WHERE 広告主名 = '松風不動産';
- tables:
    回収記録:
      回収日: date
      自治会ID: ref 自治会
      品目: 新聞|段ボール|アルミ缶|古着
      重量(kg): 20..900
      奨励金単価(円/kg): 3..9
      立会人数: 1..8
      天候: 晴|曇|雨
    自治会:
      自治会ID: id JC1
      自治会名: each 桜台|緑ヶ丘|港町|東新田|...
      学区: 第一小|第二小|中央小
      世帯数: 200..600
      加入世帯数: 80..200
      会長名: 黒田|小池|杉本|...
  questions: |
    各町内会に渡す奨励金、2026年上半期（1〜6月）分
    SELECT 自治会名, SUM(重量_kg * 奨励金単価_円_kg) FROM 回収記録 WHERE 回収日 BETWEEN '2026-01' AND '2026-06' GROUP BY 1;
    加入率ワースト3
    SELECT 自治会名, 100.0 * 加入世帯数 / 世帯数 FROM 自治会 ORDER BY 2 ASC LIMIT 3;
    港町の会長さん誰
    SELECT 会長名 FROM 自治会 WHERE 自治会名 = '港町';
    紙類（新聞と段ボール）ぜんぶで何トン
    SELECT SUM(重量_kg) / 1000.0 FROM 回収記録 WHERE 品目 IN ('新聞', '段ボール');
    アルミ缶は業者にいくらで売れた？
    SELECT SUM([売却額]) FROM 回収記録 WHERE 品目 = 'アルミ缶';
    2トン以上集めた自治会の数
    SELECT COUNT(*) FROM (SELECT 自治会名 FROM 回収記録 GROUP BY 1 HAVING SUM(重量_kg) >= 2000);
    Average weight per collection on rainy days
    SELECT AVG(重量_kg) FROM 回収記録 WHERE 天候 = '雨';
    古着を出したことがない町内会は
    SELECT 自治会名 FROM 自治会 WHERE 自治会ID NOT IN (SELECT 自治会ID FROM 回収記録 WHERE 品目 = '古着');
    自治会に入ってない家、学区ごとに何軒
    SELECT 学区, SUM(世帯数 - 加入世帯数) FROM 自治会 GROUP BY 1;
    ひとりで立ち会って500キロ超さばいた記録
    SELECT * FROM 回収記録 WHERE 立会人数 = 1 AND 重量_kg > 500;
    桜台が回収やった日は何日ある
    SELECT COUNT(DISTINCT 回収日) FROM 回収記録 WHERE 自治会名 = '桜台';
    緑ヶ丘の高齢者世帯の数をお願いします
    SELECT [高齢者世帯数] FROM 自治会 WHERE 自治会名 = '緑ヶ丘';
    新聞の量、2025年から2026年でどれだけ減った
    SELECT SUM(CASE WHEN 回収日 = '2025' THEN 重量_kg END) - SUM(CASE WHEN 回収日 = '2026' THEN 重量_kg END) FROM 回収記録 WHERE 品目 = '新聞';
    + じゃあどうすれば改善できる？
    NONE
- tables:
    返品対応:
      case_no: id RC001
      受電日: date
      完了日: date
      お客様名: 沢田様|宇野様|本間様|...
      製品: 加湿器|電気ケトル|扇風機|ドライヤー
      理由: 初期不良|配送破損|誤配送|お客様都合
      窓口CH: 電話|メール|チャット
      購入額: 4000..25000
      返金額: 0..4000
      返送料: 0..1200
      満足度: 1..5
      上長対応: あり|なし
  questions: |
    返したお金と返送料で、製品ごとにいくら持ち出し？
    SELECT 製品, SUM(返金額 + 返送料) FROM 返品対応 GROUP BY 1;
    + お客さん都合のは抜いて
    SELECT 製品, SUM(返金額 + 返送料) FROM 返品対応 WHERE 理由 != 'お客様都合' GROUP BY 1;
    加湿器の初期不良、どのロットに多い
    SELECT [ロット], COUNT(*) FROM 返品対応 WHERE 製品 = '加湿器' AND 理由 = '初期不良' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    上司が出てったか、評価2以下だったケース
    SELECT * FROM 返品対応 WHERE 上長対応 = 'あり' OR 満足度 <= 2;
    お客さんの点数が平均3を割ってる受付チャネル
    SELECT 窓口CH FROM 返品対応 GROUP BY 1 HAVING AVG(満足度) < 3;
    全額返金になったの何件
    SELECT COUNT(*) FROM 返品対応 WHERE 返金額 = 購入額;
    What's the most common reason kettles come back?
    SELECT 理由, COUNT(*) FROM 返品対応 WHERE 製品 = '電気ケトル' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    何度も返品してくる人いるよね、3回以上の人だれ
    SELECT お客様名 FROM 返品対応 GROUP BY 1 HAVING COUNT(*) >= 3;
    届いたら壊れてた件、連絡もらってから片付くまで平均何日
    SELECT AVG(DATEDIFF(完了日, 受電日)) FROM 返品対応 WHERE 理由 = '配送破損';
    電話で受けたうちエスカレした割合は
    SELECT 100.0 * SUM(CASE WHEN 上長対応 = 'あり' THEN 1 ELSE 0 END) / COUNT(*) FROM 返品対応 WHERE 窓口CH = '電話';
    RC015の返金額
    SELECT 返金額 FROM 返品対応 WHERE case_no = 'RC015';
    2026年3月に購入されたドライヤーの返品は何件でしょうか
    SELECT COUNT(*) FROM 返品対応 WHERE 製品 = 'ドライヤー' AND [購入日] = '2026-03';
    ひと月あたり何件ペースで来てる？
    SELECT COUNT(*) / COUNT(DISTINCT strftime('%Y-%m', 受電日)) FROM 返品対応;
    消費税の仕組みを説明して
    NONE
- tables:
    貸出:
      貸出番号: id LN001
      資料番号: ref 蔵書
      利用者番号: ref 利用者
      貸出日: date
      返却期限: date
      返却日: date?
      延長回数: 0..2
      貸出館: 中央館|駅前分館|移動図書館
    蔵書:
      資料番号: id BK001
      書名: each 月夜の郵便屋|はじめての簿記|海辺の地図|こぐまの傘|...
      分類: 小説|実用|絵本|郷土資料
      購入価格: 700..5000
      所蔵冊数: 1..6
    利用者:
      利用者番号: id U001
      利用者名: each 安西 光|古川 泉|筒井 誠|...
      年齢: 6..88
      資格: 在住|在勤|在学
  questions: |
    2026年の人気本トップ5
    SELECT 書名, COUNT(*) FROM 貸出 WHERE 貸出日 = '2026' GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    借りっぱなしで返却日が入ってない人
    SELECT DISTINCT 利用者名 FROM 貸出 WHERE 返却日 IS NULL;
    「海辺の地図」書いたの誰
    SELECT [著者] FROM 蔵書 WHERE 書名 = '海辺の地図';
    絵本そろえるのにかかったお金。複本も込みで
    SELECT SUM(購入価格 * 所蔵冊数) FROM 蔵書 WHERE 分類 = '絵本';
    遅れて返したことが3回以上ある利用者さんは何名ですか
    SELECT COUNT(*) FROM (SELECT 利用者番号 FROM 貸出 WHERE 返却日 > 返却期限 GROUP BY 1 HAVING COUNT(*) >= 3);
    Which books have never been borrowed?
    SELECT 書名 FROM 蔵書 WHERE 資料番号 NOT IN (SELECT 資料番号 FROM 貸出);
    10代がよく借りるジャンル、多い順に
    SELECT 分類, COUNT(*) FROM 貸出 WHERE 年齢 BETWEEN 10 AND 19 GROUP BY 1 ORDER BY 2 DESC;
    移動図書館で借りた人、ひとり平均何回借りてる
    SELECT COUNT(*) / COUNT(DISTINCT 利用者番号) FROM 貸出 WHERE 貸出館 = '移動図書館';
    登録してる中で最高齢は？
    SELECT 利用者名, 年齢 FROM 利用者 ORDER BY 年齢 DESC LIMIT 1;
    延長された貸出の割合を館別に
    SELECT 貸出館, 100.0 * SUM(CASE WHEN 延長回数 > 0 THEN 1 ELSE 0 END) / COUNT(*) FROM 貸出 GROUP BY 1;
    小説って借りてから返すまで何日くらい
    SELECT AVG(DATEDIFF(返却日, 貸出日)) FROM 貸出 WHERE 分類 = '小説';
    こぐまの傘、予約待ち何人
    SELECT [予約待ち人数] FROM 蔵書 WHERE 書名 = 'こぐまの傘';
    タイトルに「簿記」がつく本ある？
    SELECT 書名 FROM 蔵書 WHERE 書名 LIKE '%簿記%';
- tables:
    入札結果:
      案件番号: id NY01
      件名: 庁舎屋上防水|通学路舗装|排水路改修|体育館照明更新|...
      工種: 土木|建築|電気|管
      公告日: date
      開札日: date
      予定価格(万円): 3000..5000
      落札額(万円): 2200..3000
      応札者数: 1..12
      落札業者: 大峰組|清流建設|光陽電工|南部設備|...
      市内業者: はい|いいえ
      進捗: 着工前|施工中|完成
  questions: |
    入札で浮いたお金、工種ごとに
    SELECT 工種, SUM(予定価格_万円 - 落札額_万円) FROM 入札結果 GROUP BY 1;
    1社しか手を挙げなかった案件の件名
    SELECT 件名 FROM 入札結果 WHERE 応札者数 = 1;
    落札率95%以上のやつ全部出して
    SELECT * FROM 入札結果 WHERE 100.0 * 落札額_万円 / 予定価格_万円 >= 95;
    あわせて1億超とってる業者は
    SELECT 落札業者 FROM 入札結果 GROUP BY 1 HAVING SUM(落札額_万円) > 10000;
    + 2026年の開札分だけで見たら？
    SELECT 落札業者 FROM 入札結果 WHERE 開札日 = '2026' GROUP BY 1 HAVING SUM(落札額_万円) > 10000;
    通学路舗装の工期っていつまで
    SELECT [工期] FROM 入札結果 WHERE 件名 = '通学路舗装';
    地元に落ちた金額は全体の何％ですか
    SELECT 100.0 * SUM(CASE WHEN 市内業者 = 'はい' THEN 落札額_万円 END) / SUM(落札額_万円) FROM 入札結果;
    大峰組の手持ち工事、終わってないの何本
    SELECT COUNT(*) FROM 入札結果 WHERE 落札業者 = '大峰組' AND 進捗 != '完成';
    Which single job drew the most bidders?
    SELECT 件名, 応札者数 FROM 入札結果 ORDER BY 応札者数 DESC LIMIT 1;
    公告から開札まで10日なかった案件の数
    SELECT COUNT(*) FROM 入札結果 WHERE DATEDIFF(開札日, 公告日) < 10;
    電気工事で最低制限価格が2500万以上だったのはどれ
    SELECT 件名 FROM 入札結果 WHERE 工種 = '電気' AND [最低制限価格] >= 2500;
    土木と建築以外で、予定価格の平均は
    SELECT AVG(予定価格_万円) FROM 入札結果 WHERE 工種 NOT IN ('土木', '建築');
    市外の会社で落札したことあるのは何社
    SELECT COUNT(DISTINCT 落札業者) FROM 入札結果 WHERE 市内業者 = 'いいえ';
