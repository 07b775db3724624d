# Model-written and model-labelled, on invented data.
- tables:
    請求:
      請求No: id S-0001
      請求日: date
      支払期限: date
      完済日: date?
      取引先CD: ref 取引先
      社員No: ref 営業
      本体額(円): 120000..480000
      設置料(円): 0..30000
      値引額(円): 0..9000
      入金額(円): 0..400000
    取引先:
      取引先CD: id T01
      社名: each 朝霧工業|白樺会計|みのり病院|東雲学園|大瀬戸運輸|若草法律事務所|丸菱精機|...
      業種: 製造|士業|医療|教育|運輸
      所在地: 東京都|神奈川県|埼玉県|千葉県
      与信枠(円): 500000..4000000
    営業:
      社員No: id E01
      氏名: each 片桐|真鍋|宇野|柴崎|野々村|久保寺
      所属: 一課|二課|三課
      月間目標(円): 300000..900000
    訪問:
      訪問No: id V-001
      訪問日: date
      取引先CD: ref 取引先
      用件: 新規提案|定期点検|苦情対応|集金
      面談(分): 10..120
      移動(分): 5..90
  questions: |
    設置代も入れて値引きを引いた売上、2026年9月はいくらになった？
    SELECT SUM(本体額_円 + 設置料_円 - 値引額_円) FROM 請求 WHERE 請求日 = '2026-09';
    うちのお客さんって業界別に何社ずつ？
    SELECT 業種, COUNT(*) FROM 取引先 GROUP BY 1;
    払い終わってない請求のうち、期日が2026年10月末までのものを一覧で
    SELECT * FROM 請求 WHERE 完済日 IS NULL AND 支払期限 <= '2026-10-31';
    一番おまけしてる営業マンは誰？金額の合計で
    SELECT 氏名, SUM(値引額_円) FROM 請求 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    みのり病院には行き帰りも含めてトータル何時間使ってる？
    SELECT SUM(面談_分 + 移動_分) / 60 FROM 訪問 WHERE 社名 = 'みのり病院';
    二課の粗利を月ごとに見たい
    SELECT strftime('%Y-%m', 請求日), SUM([粗利]) FROM 請求 WHERE 所属 = '二課' GROUP BY 1;
    都内の学校関係に今年出した請求書は何枚？
    SELECT COUNT(*) FROM 請求 WHERE 所在地 = '東京都' AND 業種 = '教育' AND 請求日 = '2026';
    真鍋さんのノルマ、1年分にするといくら
    SELECT 月間目標_円 * 12 FROM 営業 WHERE 氏名 = '真鍋';
    朝霧工業からあといくら回収すればいい？設置も値引きも反映した残りで
    SELECT SUM(本体額_円 + 設置料_円 - 値引額_円 - 入金額_円) FROM 請求 WHERE 社名 = '朝霧工業';
    クレームで2回以上足を運んだ先は何社ある？
    SELECT COUNT(*) FROM (SELECT 社名 FROM 訪問 WHERE 用件 = '苦情対応' GROUP BY 1 HAVING COUNT(*) >= 2);
    期日を過ぎてから払い終えたことのある会社、名前だけください
    SELECT DISTINCT 社名 FROM 請求 WHERE 完済日 > 支払期限;
    課ごとの本体の売上。設置代や値引きは考えなくていいです
    SELECT 所属, SUM(本体額_円) FROM 請求 GROUP BY 1;
    2026年7月以降、一度も顔を出していないお客さんは？
    SELECT 社名 FROM 取引先 WHERE 取引先CD NOT IN (SELECT 取引先CD FROM 訪問 WHERE 訪問日 >= '2026-07');
    請求書を出してから払い終わるまで、メーカーさんは平均何日かかってる？
    SELECT AVG(DATEDIFF(完済日, 請求日)) FROM 請求 WHERE 業種 = '製造';
    + 運送屋さんだと？
    SELECT AVG(DATEDIFF(完済日, 請求日)) FROM 請求 WHERE 業種 = '運輸';
    与信の大きい順に3社
    SELECT 社名, 与信枠_円 FROM 取引先 ORDER BY 2 DESC LIMIT 3;
    2026年5月、本体の売上だけで月のノルマを超えた人
    SELECT 氏名 FROM 請求 WHERE 請求日 = '2026-05' GROUP BY 1 HAVING SUM(本体額_円) > 月間目標_円;
    柴崎さんの案件で、値引きが入ったのは件数で何％？
    SELECT 100.0 * SUM(CASE WHEN 値引額_円 > 0 THEN 1 ELSE 0 END) / COUNT(*) FROM 請求 WHERE 氏名 = '柴崎';
    白樺会計へ最後に伺ったのはいつでしたっけ
    SELECT MAX(訪問日) FROM 訪問 WHERE 社名 = '白樺会計';
    売り込みには行ったけど、まだ請求が一件も立ってない会社ってある？
    SELECT 社名 FROM 訪問 WHERE 用件 = '新規提案' EXCEPT SELECT 社名 FROM 請求;
    アポなしで行った訪問は何件？
    SELECT COUNT(*) FROM 訪問 WHERE [アポ] = 'なし';
    これまでに入ったお金を都県別に。完済かどうかは問いません
    SELECT 所在地, SUM(入金額_円) FROM 請求 GROUP BY 1;
    宇野さんが売った中で、取り付けをタダにした神奈川の案件を見せて
    SELECT * FROM 請求 WHERE 氏名 = '宇野' AND 設置料_円 = 0 AND 所在地 = '神奈川県';
    お客さんと話してる時間の平均を目的別に
    SELECT 用件, AVG(面談_分) FROM 訪問 GROUP BY 1;
    支払いの締切が今月に来る請求は何本ありますか
    SELECT COUNT(*) FROM 請求 WHERE 支払期限 = '2026-12';
    三課のメンバー教えて
    SELECT 氏名 FROM 営業 WHERE 所属 = '三課';
- tables:
    給与明細:
      明細番号: id K0001
      支給日: date
      従業員番号: ref 従業員
      基本給: 180000..420000
      残業手当: 0..85000
      通勤手当: 0..24000
      社会保険料: 25000..65000
      所得税: 3000..21000
      住民税: 6000..28000
      残業時間: 0..60
    従業員:
      従業員番号: id J001
      名前: each 相原 恵|磯部 誠|梅津 彩|江口 徹|奥寺 舞|笠井 亮|岸本 葵|...
      部門コード: ref 部門
      雇用区分: 正社員|契約社員|嘱託
      入社日: date
      退職日: date?
      扶養人数: 0..4
    部門:
      部門コード: id B1
      部門名: each 総務部|経理部|営業部|開発部|製造部|物流部
      拠点: 大阪本社|名古屋支社|福岡支社
      定員: 3..25
    休暇届:
      届番号: id Y001
      従業員番号: ref 従業員
      提出日: date
      休暇開始日: date
      種別: 年次有給|慶弔|病気|育児|介護
      日数: 1..10
      承認者: 浜田|森下|矢吹?
  questions: |
    いま在籍してる人は部署ごとに何人？
    SELECT 部門名, COUNT(*) FROM 従業員 WHERE 退職日 IS NULL GROUP BY 1;
    磯部さんの2026年10月の手取りを教えてください
    SELECT 基本給 + 残業手当 + 通勤手当 - 社会保険料 - 所得税 - 住民税 FROM 給与明細 WHERE 名前 = '磯部 誠' AND 支給日 = '2026-10';
    定期代って2025年に会社全体でいくら出した？
    SELECT SUM(通勤手当) FROM 給与明細 WHERE 支給日 = '2025';
    まだ誰のハンコももらえてない休みの申請を出して
    SELECT * FROM 休暇届 WHERE 承認者 IS NULL;
    今年の額面の総額を事業所別に
    SELECT 拠点, SUM(基本給 + 残業手当 + 通勤手当) FROM 給与明細 WHERE 支給日 = '2026' GROUP BY 1;
    ひと月の残業が45時間を超えたことがあるのは誰
    SELECT DISTINCT 名前 FROM 給与明細 WHERE 残業時間 > 45;
    2026年の残業が年間で360時間を超えちゃってる人は？
    SELECT 名前 FROM 給与明細 WHERE 支給日 = '2026' GROUP BY 1 HAVING SUM(残業時間) > 360;
    梅津さんの有休、あと何日残ってる？
    SELECT [有休残] FROM 従業員 WHERE 名前 = '梅津 彩';
    給料から引いた税金、2026年6月支給分の合計は
    SELECT SUM(所得税 + 住民税) FROM 給与明細 WHERE 支給日 = '2026-06';
    名古屋の正社員で、養っている家族がいる人の名前
    SELECT 名前 FROM 従業員 WHERE 拠点 = '名古屋支社' AND 雇用区分 = '正社員' AND 扶養人数 > 0;
    2026年8月に休みに入った届、種類別の延べ日数で。承認待ちも数えていいよ
    SELECT 種別, SUM(日数) FROM 休暇届 WHERE 休暇開始日 = '2026-08' GROUP BY 1;
    去年採った人は何人？もう辞めた人も込みで
    SELECT COUNT(*) FROM 従業員 WHERE 入社日 = '2025';
    辞めた人を除いた人数が枠に届いていない部署はどこ
    SELECT 部門名 FROM 従業員 WHERE 退職日 IS NULL GROUP BY 1 HAVING COUNT(*) < 定員;
    開発の残業代は1時間あたりにならすといくら？
    SELECT SUM(残業手当) / SUM(残業時間) FROM 給与明細 WHERE 部門名 = '開発部';
    休み始めてから届を出した、いわゆる事後申請は何件ありますか
    SELECT COUNT(*) FROM 休暇届 WHERE 提出日 > 休暇開始日;
    雇用形態別の基本給の平均
    SELECT 雇用区分, AVG(基本給) FROM 給与明細 GROUP BY 1;
    今年取る有休の届が一度も出ていない人、洗い出したい
    SELECT 名前 FROM 従業員 WHERE 従業員番号 NOT IN (SELECT 従業員番号 FROM 休暇届 WHERE 種別 = '年次有給' AND 休暇開始日 = '2026');
    天引きが全部で9万5千円を上回った明細の番号
    SELECT 明細番号 FROM 給与明細 WHERE 社会保険料 + 所得税 + 住民税 > 95000;
    福岡にはどの部署があるんだっけ
    SELECT 部門名 FROM 部門 WHERE 拠点 = '福岡支社';
    管理職に払った残業代の合計
    SELECT SUM(残業手当) FROM 給与明細 WHERE [管理職] = 'はい';
    子育てと親の介護、両方で休みを申請したことがある社員は？
    SELECT 名前 FROM 休暇届 WHERE 種別 = '育児' INTERSECT SELECT 名前 FROM 休暇届 WHERE 種別 = '介護';
    現役の中で一番の古株は？入った日も
    SELECT 名前, 入社日 FROM 従業員 WHERE 退職日 IS NULL ORDER BY 2 ASC LIMIT 1;
    交通費抜きの支給額が多い人トップ5、2026年の累計で
    SELECT 名前, SUM(基本給 + 残業手当) FROM 給与明細 WHERE 支給日 = '2026' GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    森下さんがOKを出した休みは何件
    SELECT COUNT(*) FROM 休暇届 WHERE 承認者 = '森下';
    製造部の社保、月ごとの推移をお願いします
    SELECT strftime('%Y-%m', 支給日), SUM(社会保険料) FROM 給与明細 WHERE 部門名 = '製造部' GROUP BY 1;
    辞めた人たちは平均で何日勤めてた？
    SELECT AVG(DATEDIFF(退職日, 入社日)) FROM 従業員;
- tables:
    成績:
      成績ID: id G0001
      学籍番号: ref 学生
      科目番号: ref 科目
      試験日: date
      筆記点: 10..50
      実技点: 5..30
      課題点: 0..20
      出席回数: 5..15
      判定: 合格|不合格|保留
    学生:
      学籍番号: id 25A001
      学生氏名: each 青柳 凛|五十嵐 湊|上杉 芽衣|遠藤 蓮|小野寺 結|加賀 悠|...
      学科: 調理|製菓|栄養
      学年: 1..2
      学籍状態: 在学|休学|退学|卒業
      奨学金: 給付型|貸与型?
    科目:
      科目番号: id C01
      科目名: each 日本料理|西洋料理|中国料理|食品衛生|栄養学|洋菓子|和菓子
      担当教員: 桑原|神谷|瀬戸|滝沢
      授業回数: 15..20
      単位数: 1..4
      必修: はい|いいえ
    学費:
      納付番号: id F001
      学籍番号: ref 学生
      納期限: date
      納付日: date?
      授業料(円): 250000..450000
      実習費(円): 40000..120000
      減免率(%): 0..50
  questions: |
    西洋料理の総合点、上から3人
    SELECT 学生氏名, 筆記点 + 実技点 + 課題点 FROM 成績 WHERE 科目名 = '西洋料理' ORDER BY 2 DESC LIMIT 3;
    神谷先生は何の授業を持ってますか
    SELECT 科目名 FROM 科目 WHERE 担当教員 = '神谷';
    遠藤くんは日本料理の授業を何回休んだ？
    SELECT 授業回数 - 出席回数 FROM 成績 WHERE 学生氏名 = '遠藤 蓮' AND 科目名 = '日本料理';
    学費をまだ納めてない2年生は誰？
    SELECT DISTINCT 学生氏名 FROM 学費 WHERE 納付日 IS NULL AND 学年 = 2;
    ペーパーテストの平均を科目ごとに
    SELECT 科目名, AVG(筆記点) FROM 成績 GROUP BY 1;
    今年の試験で必修を落とした製菓の子を教えて
    SELECT DISTINCT 学生氏名 FROM 成績 WHERE 試験日 = '2026' AND 必修 = 'はい' AND 判定 = '不合格' AND 学科 = '製菓';
    減免したあとの授業料、学科別の合計は？実習費は入れないで
    SELECT 学科, SUM(授業料_円 * (1 - 減免率_pct / 100.0)) FROM 学費 GROUP BY 1;
    食品衛生で遅刻が多かった学生ワースト3
    SELECT 学生氏名, SUM([遅刻]) FROM 成績 WHERE 科目名 = '食品衛生' GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    いま通っている学生のうち、奨学金をもらってるのは何パーセント
    SELECT 100.0 * SUM(CASE WHEN 奨学金 IS NOT NULL THEN 1 ELSE 0 END) / COUNT(*) FROM 学生 WHERE 学籍状態 = '在学';
    上杉さんがこれまでに単位を取れた科目はどれ？
    SELECT DISTINCT 科目名 FROM 成績 WHERE 学生氏名 = '上杉 芽衣' AND 判定 = '合格';
    滝沢先生の授業で出席率が7割を切った学生と、その科目を見たいです
    SELECT 学生氏名, 科目名 FROM 成績 WHERE 担当教員 = '滝沢' AND 出席回数 / 授業回数 < 0.7;
    筆記・実技・課題のどれかひとつでも12点に届かなかった成績を全部
    SELECT * FROM 成績 WHERE 筆記点 < 12 OR 実技点 < 12 OR 課題点 < 12;
    学科と学年で人数を分けて。休学中や辞めた子もそのまま数えて
    SELECT 学科, 学年, COUNT(*) FROM 学生 GROUP BY 1, 2;
    2026年4月に実際に振り込まれた学費は何件？
    SELECT COUNT(*) FROM 学費 WHERE 納付日 = '2026-04';
    + その月が締切だったほうは？
    SELECT COUNT(*) FROM 学費 WHERE 納期限 = '2026-04';
    不合格が3つ以上ついてる学生は何人いる
    SELECT COUNT(*) FROM (SELECT 学生氏名 FROM 成績 WHERE 判定 = '不合格' GROUP BY 1 HAVING COUNT(*) >= 3);
    選択科目を全部取ると何単位になる？
    SELECT SUM(単位数) FROM 科目 WHERE 必修 = 'いいえ';
    洋菓子は受かったのに和菓子はまだ受かってない人
    SELECT 学生氏名 FROM 成績 WHERE 科目名 = '洋菓子' AND 判定 = '合格' EXCEPT SELECT 学生氏名 FROM 成績 WHERE 科目名 = '和菓子' AND 判定 = '合格';
    加賀さんの学費、減免前だと実習の分と合わせて総額いくらですか
    SELECT SUM(授業料_円 + 実習費_円) FROM 学費 WHERE 学生氏名 = '加賀 悠';
    中華の実技の最高点と最低点
    SELECT MAX(実技点), MIN(実技点) FROM 成績 WHERE 科目名 = '中国料理';
    皆勤だった科目がある1年生の名前がほしい
    SELECT DISTINCT 学生氏名 FROM 成績 WHERE 出席回数 = 授業回数 AND 学年 = 1;
    調理の学生で就職が内定してるのは何人？
    SELECT COUNT(*) FROM 学生 WHERE 学科 = '調理' AND [内定] = 'あり';
    納めるのが一番遅れたのは誰で、何日遅れ？
    SELECT 学生氏名, DATEDIFF(納付日, 納期限) FROM 学費 ORDER BY 2 DESC LIMIT 1;
    栄養学のテストは直近いつやった？
    SELECT MAX(試験日) FROM 成績 WHERE 科目名 = '栄養学';
    返さなくていい奨学金の学生をリストにして
    SELECT 学生氏名 FROM 学生 WHERE 奨学金 = '給付型';
    職員会議用に、判定ごとの件数を
    SELECT 判定, COUNT(*) FROM 成績 GROUP BY 1;
- tables:
    外来:
      受付番号: id U00001
      受診日: date
      診察券番号: ref 患者
      医師コード: ref 医師
      区分: 初診|再診
      来院状況: 診察済|事前取消|無断欠席
      診察点数: 70..300
      検査点数: 0..900
      待ち時間(分): 0..95
      紹介先: 県立中央病院|湖北医療センター|桜台大学病院?
    患者:
      診察券番号: id P0001
      患者名: each 北見 正|国枝 和子|小暮 勇|佐伯 直美|志村 陸|須藤 千代|...
      性別: 男|女
      年齢: 3..92
      保険: 国保|社保|後期高齢
      アレルギー: 卵|ペニシリン|ラテックス?
    医師:
      医師コード: id D1
      医師名: each 高遠|千葉|津村|寺島|戸川|永瀬
      診療科: 内科|小児科|皮膚科|耳鼻咽喉科
      勤務形態: 常勤|非常勤
    薬品在庫:
      薬品名: each 解熱錠A|整腸錠B|咳止め錠C|抗菌錠D|胃薬E|鼻炎錠F|...
      箱数: 0..40
      入数(錠): 20..200
      箱あたり仕入値: 600..9000
      発注点(箱): 3..12
      使用期限: date
  questions: |
    先生ごとの総点数、2026年11月分
    SELECT 医師名, SUM(診察点数 + 検査点数) FROM 外来 WHERE 受診日 = '2026-11' GROUP BY 1;
    整腸錠Bは全部で何錠ある？
    SELECT 箱数 * 入数_錠 FROM 薬品在庫 WHERE 薬品名 = '整腸錠B';
    胃薬Eはあと何箱？
    SELECT 箱数 FROM 薬品在庫 WHERE 薬品名 = '胃薬E';
    今年、皮膚科に実際に来た新患さんは何件でしたか
    SELECT COUNT(*) FROM 外来 WHERE 受診日 = '2026' AND 診療科 = '皮膚科' AND 来院状況 = '診察済' AND 区分 = '初診';
    よその病院に回したケースを科別に数えて
    SELECT 診療科, COUNT(*) FROM 外来 WHERE 紹介先 IS NOT NULL GROUP BY 1;
    一番お年を召した患者さんはどなた？
    SELECT 患者名, 年齢 FROM 患者 ORDER BY 2 DESC LIMIT 1;
    1回の診察にかかってる時間、津村先生は平均何分？
    SELECT AVG([診察時間]) FROM 外来 WHERE 医師名 = '津村';
    薬棚の在庫を金額にするといくらになりますか
    SELECT SUM(箱数 * 箱あたり仕入値) FROM 薬品在庫;
    連絡なしのすっぽかしが2回以上ある人
    SELECT 患者名 FROM 外来 WHERE 来院状況 = '無断欠席' GROUP BY 1 HAVING COUNT(*) >= 2;
    診察した中で1時間以上お待たせした割合は？
    SELECT 100.0 * SUM(CASE WHEN 待ち時間_分 >= 60 THEN 1 ELSE 0 END) / COUNT(*) FROM 外来 WHERE 来院状況 = '診察済';
    何かアレルギーを持ってる15歳未満の男の子
    SELECT 患者名 FROM 患者 WHERE アレルギー IS NOT NULL AND 年齢 < 15 AND 性別 = '男';
    受付の件数を月別で。来なかった分も入れてOK
    SELECT strftime('%Y-%m', 受診日), COUNT(*) FROM 外来 GROUP BY 1;
    発注ラインを割ってるか、年内に期限が切れる薬は？
    SELECT 薬品名 FROM 薬品在庫 WHERE 箱数 < 発注点_箱 OR 使用期限 <= '2026-12-31';
    1点10円として、国保の人の2026年上半期（1〜6月）の医療費はいくら
    SELECT SUM(診察点数 + 検査点数) * 10 FROM 外来 WHERE 保険 = '国保' AND 受診日 BETWEEN '2026-01' AND '2026-06';
    バイトの先生って誰と誰？
    SELECT 医師名 FROM 医師 WHERE 勤務形態 = '非常勤';
    耳鼻科の待ちは平均どのくらい
    SELECT AVG(待ち時間_分) FROM 外来 WHERE 診療科 = '耳鼻咽喉科';
    高遠先生の再診で、検査もあったものは何件？
    SELECT COUNT(*) FROM 外来 WHERE 医師名 = '高遠' AND 区分 = '再診' AND 検査点数 > 0;
    1錠あたりがいちばん高くつく薬
    SELECT 薬品名, 箱あたり仕入値 / 入数_錠 FROM 薬品在庫 ORDER BY 2 DESC LIMIT 1;
    2025年は診たのに2026年は一度も診ていない患者さんを知りたい
    SELECT 患者名 FROM 外来 WHERE 受診日 = '2025' AND 来院状況 = '診察済' EXCEPT SELECT 患者名 FROM 外来 WHERE 受診日 = '2026' AND 来院状況 = '診察済';
    保険の種類ごとの登録者数
    SELECT 保険, COUNT(*) FROM 患者 GROUP BY 1;
    ジェネリックの薬は何種類置いてる？
    SELECT COUNT(*) FROM 薬品在庫 WHERE [ジェネリック] = 'はい';
    検査の点数だけで見て2番目に多い科はどこ
    SELECT 診療科, SUM(検査点数) FROM 外来 GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    小児科の予約で、結局来なかったのは土曜だと何件？キャンセルも無断も
    SELECT COUNT(*) FROM 外来 WHERE 診療科 = '小児科' AND 来院状況 IN ('事前取消', '無断欠席') AND strftime('%w', 受診日) = '6';
    大学病院へ紹介状を書いた先生は？
    SELECT DISTINCT 医師名 FROM 外来 WHERE 紹介先 = '桜台大学病院';
    国枝さんの記録を新しい順に並べて
    SELECT * FROM 外来 WHERE 患者名 = '国枝 和子' ORDER BY 受診日 DESC;
    永瀬先生が診た患者さんは実人数で何人
    SELECT COUNT(DISTINCT 診察券番号) FROM 外来 WHERE 医師名 = '永瀬' AND 来院状況 = '診察済';
- tables:
    貸出:
      伝票番号: id R0001
      申込日: date
      着用日: date
      返却日: date?
      顧客番号: ref 顧客
      衣装番号: ref 衣装
      着付け代: 0..12000
      ヘアセット代: 0..7000
      割引(%): 0..30
      返却時の問題: シミ|ほつれ|小物紛失?
    衣装:
      衣装番号: id I01
      衣装名: each 紅梅|藤波|金扇|若竹|雪輪|御所車|花筏|...
      種類: 振袖|訪問着|留袖|袴|浴衣
      素材: 正絹|ポリエステル|綿
      貸出料: 5000..90000
      購入価格: 40000..600000
    顧客:
      顧客番号: id C001
      お名前: each 西園 香|沼田 里奈|根岸 桃|野上 静|萩原 碧|日高 泉|...
      住所: 京都府|大阪府|滋賀県|奈良県
      DM: 可|不可
    手入れ:
      手入れ番号: id M001
      衣装番号: ref 衣装
      依頼日: date
      仕上り日: date
      内容: 丸洗い|染み抜き|仕立て直し
      工賃: 3000..25000
      材料代: 0..6000
      送料: 0..1800
  questions: |
    まだ戻ってきてない振袖の伝票を出して
    SELECT * FROM 貸出 WHERE 返却日 IS NULL AND 種類 = '振袖';
    2026年1月に着た分のお支度代、着付けと髪を合わせていくら？
    SELECT SUM(着付け代 + ヘアセット代) FROM 貸出 WHERE 着用日 = '2026-01';
    金扇は1回いくらで貸してる？
    SELECT 貸出料 FROM 衣装 WHERE 衣装名 = '金扇';
    メンテにかかったお金を着物ごとに、高い順で
    SELECT 衣装名, SUM(工賃 + 材料代 + 送料) FROM 手入れ GROUP BY 1 ORDER BY 2 DESC;
    + 送料は抜きにして
    SELECT 衣装名, SUM(工賃 + 材料代) FROM 手入れ GROUP BY 1 ORDER BY 2 DESC;
    案内ハガキを送っていい京都のお客様は？
    SELECT お名前 FROM 顧客 WHERE DM = '可' AND 住所 = '京都府';
    袴の衣装代、割引後だと今年の着用分で合計いくらですか
    SELECT SUM(貸出料 * (1 - 割引_pct / 100.0)) FROM 貸出 WHERE 種類 = '袴' AND 着用日 = '2026';
    予約が一番たくさん入った月はいつ？受け付けた日ベースで
    SELECT strftime('%Y-%m', 申込日), COUNT(*) FROM 貸出 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    シルクの着物の貸出で、返ってきた時にトラブルがあったのは何件
    SELECT COUNT(*) FROM 貸出 WHERE 素材 = '正絹' AND 返却時の問題 IS NOT NULL;
    定価の貸出料を積み上げて、もう買値を超えた着物はどれ？
    SELECT 衣装名 FROM 貸出 GROUP BY 1 HAVING SUM(貸出料) > 購入価格;
    Lサイズの訪問着って何着ある？
    SELECT COUNT(*) FROM 衣装 WHERE 種類 = '訪問着' AND [サイズ] = 'L';
    成人式の準備の参考に。振袖は着る日の平均何日前に申し込まれてる？
    SELECT AVG(DATEDIFF(着用日, 申込日)) FROM 貸出 WHERE 種類 = '振袖';
    手持ちの衣装を種類別に数えて
    SELECT 種類, COUNT(*) FROM 衣装 GROUP BY 1;
    浴衣を借りた大阪の方で、髪もうちでやった人の名前
    SELECT DISTINCT お名前 FROM 貸出 WHERE 種類 = '浴衣' AND 住所 = '大阪府' AND ヘアセット代 > 0;
    シミ取りに出してから上がってくるまで、最長で何日かかった？
    SELECT MAX(DATEDIFF(仕上り日, 依頼日)) FROM 手入れ WHERE 内容 = '染み抜き';
    3回以上ご利用のリピーターさんは何名？
    SELECT COUNT(*) FROM (SELECT お名前 FROM 貸出 GROUP BY 1 HAVING COUNT(*) >= 3);
    貸したことはあるのに一度もクリーニング（丸洗い）してない着物
    SELECT 衣装名 FROM 貸出 EXCEPT SELECT 衣装名 FROM 手入れ WHERE 内容 = '丸洗い';
    人気ベスト3を回数で。返却済みかどうかは関係なく
    SELECT 衣装名, COUNT(*) FROM 貸出 GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    御所車は何回貸せば元が取れる計算？
    SELECT 購入価格 / 貸出料 FROM 衣装 WHERE 衣装名 = '御所車';
    留袖のうち、定価のまま貸した件数の割合を知りたいです
    SELECT 100.0 * SUM(CASE WHEN 割引_pct = 0 THEN 1 ELSE 0 END) / COUNT(*) FROM 貸出 WHERE 種類 = '留袖';
    先月お直しやお手入れから上がってきた衣装は？
    SELECT DISTINCT 衣装名 FROM 手入れ WHERE 仕上り日 = '2026-11';
    根岸様は何をお召しになった？日付も一緒に
    SELECT 衣装名, 着用日 FROM 貸出 WHERE お名前 = '根岸 桃';
    着付け師さん別の担当件数をください
    SELECT [着付け師], COUNT(*) FROM 貸出 GROUP BY 1;
    割引でレンタル料をいくら削ったことになる？府県別に
    SELECT 住所, SUM(貸出料 * 割引_pct / 100.0) FROM 貸出 GROUP BY 1;
    着付けの料金は平均するとどれくらい
    SELECT AVG(着付け代) FROM 貸出;
    35万円以上で買った着物の名前と素材
    SELECT 衣装名, 素材 FROM 衣装 WHERE 購入価格 >= 350000;
- tables:
    入館:
      入館番号: id N00001
      入館日: date
      会員番号: ref 会員?
      展示コード: ref 企画展
      大人人数: 1..6
      子供人数: 0..4
      購入経路: 窓口|ウェブ|コンビニ
      満足度: 1..5?
    会員:
      会員番号: id M001
      会員名: each 深沢 学|別府 幸|星野 航|牧 園子|三浦 岳|武藤 花|...
      会員種別: 個人|家族|学生|賛助
      月会費: 300..3000
      入会日: date
      状態: 有効|休会|退会
    企画展:
      展示コード: id X1
      展示名: each 深海の世界|恐竜の足あと|星と暦|昆虫大図鑑|鉱物の色|からくり人形
      会場: 本館|別館
      大人料金: 800..2000
      子供料金: 200..700
      目標人数: 100..900
    寄付:
      寄付番号: id D001
      会員番号: ref 会員
      受領日: date
      寄付額: 1000..100000
      使途: 標本収集|教育普及|施設修繕
      礼状: 送付済|未送付
  questions: |
    恐竜展のチケット収入は全部でいくら？
    SELECT SUM(大人人数 * 大人料金 + 子供人数 * 子供料金) FROM 入館 WHERE 展示名 = '恐竜の足あと';
    2026年8月の来館者は何人でしたか
    SELECT SUM(大人人数 + 子供人数) FROM 入館 WHERE 入館日 = '2026-08';
    いま続いている会員さんの会費、年間にするといくら入る？
    SELECT SUM(月会費 * 12) FROM 会員 WHERE 状態 = '有効';
    お礼の手紙をまだ出してない3万円以上の寄付
    SELECT * FROM 寄付 WHERE 礼状 = '未送付' AND 寄付額 >= 30000;
    アンケートの点がいい順に展示を並べて、平均で
    SELECT 展示名, AVG(満足度) FROM 入館 GROUP BY 1 ORDER BY 2 DESC;
    会員じゃない子連れのお客さんで、ネットで買ったのは何組？
    SELECT COUNT(*) FROM 入館 WHERE 会員番号 IS NULL AND 子供人数 > 0 AND 購入経路 = 'ウェブ';
    星と暦、子どもはいくらで入れる？
    SELECT 子供料金 FROM 企画展 WHERE 展示名 = '星と暦';
    動員が目標に達した展示を教えて
    SELECT 展示名 FROM 入館 GROUP BY 1 HAVING SUM(大人人数 + 子供人数) >= 目標人数;
    雨の日の入館は何組あった？
    SELECT COUNT(*) FROM 入館 WHERE [天気] = '雨';
    いただいたご寄付を使いみち別に集計してください
    SELECT 使途, SUM(寄付額) FROM 寄付 GROUP BY 1;
    別館の来場者に占める子どもの比率は何％
    SELECT 100.0 * SUM(子供人数) / SUM(大人人数 + 子供人数) FROM 入館 WHERE 会場 = '別館';
    寄付はしてくれてるのに、展示には来たことがない方は？
    SELECT 会員名 FROM 寄付 EXCEPT SELECT 会員名 FROM 入館;
    友の会に入った人数を年ごとに。その後どうなったかは気にしないで
    SELECT strftime('%Y', 入会日), COUNT(*) FROM 会員 GROUP BY 1;
    土日に来た大人は延べ何人
    SELECT SUM(大人人数) FROM 入館 WHERE strftime('%w', 入館日) IN ('0', '6');
    今年あわせて12万円を超える支援をくださった方は何名ですか
    SELECT COUNT(*) FROM (SELECT 会員名 FROM 寄付 WHERE 受領日 = '2026' GROUP BY 1 HAVING SUM(寄付額) > 120000);
    大人2人と子ども3人で深海展を見たら、おいくら？
    SELECT 大人料金 * 2 + 子供料金 * 3 FROM 企画展 WHERE 展示名 = '深海の世界';
    お休み中のファミリー会員の名前
    SELECT 会員名 FROM 会員 WHERE 状態 = '休会' AND 会員種別 = '家族';
    買い方ごとの件数を見せて
    SELECT 購入経路, COUNT(*) FROM 入館 GROUP BY 1;
    2025年に入会した人からの寄付は合計いくら？
    SELECT SUM(寄付額) FROM 寄付 WHERE 入会日 = '2025';
    昆虫展のグッズの売上はどうだった
    SELECT SUM([グッズの売上]) FROM 入館 WHERE 展示名 = '昆虫大図鑑';
    7人以上の団体さんの入館記録、2026年の分
    SELECT * FROM 入館 WHERE 大人人数 + 子供人数 >= 7 AND 入館日 = '2026';
    1回の額として最高の寄付は、どなたのいくら？
    SELECT 会員名, 寄付額 FROM 寄付 ORDER BY 2 DESC LIMIT 1;
    からくり人形で満足度を答えてくれた組の割合
    SELECT 100.0 * SUM(CASE WHEN 満足度 IS NOT NULL THEN 1 ELSE 0 END) / COUNT(*) FROM 入館 WHERE 展示名 = 'からくり人形';
    星野さんは毎月いくら払ってるの
    SELECT 月会費 FROM 会員 WHERE 会員名 = '星野 航';
    子ども料金ぶんの売上だけ、会場別にお願い
    SELECT 会場, SUM(子供人数 * 子供料金) FROM 入館 GROUP BY 1;
    三浦さんが初めて見に来た日は？
    SELECT MIN(入館日) FROM 入館 WHERE 会員名 = '三浦 岳';
- tables:
    検針:
      検針番号: id K00001
      お客様番号: ref 契約者
      検針日: date
      前回指針(m3): 100..140
      今回指針(m3): 141..190
      請求額(円): 6000..28000
      収納額(円): 0..18000
      検針員: 目黒|望月|八木|湯浅
      異常: 微量漏れ|メーター故障|ホース劣化?
    契約者:
      お客様番号: id G001
      契約者名: each 横井 進|吉永 文|和久井 豊|食堂まるや|理容ツバメ|安西 光|...
      地区: 川北|川南|山手|駅前
      プランCD: ref 料金プラン
      支払方法: 口座振替|クレジット|払込票
      開栓日: date
      閉栓日: date?
    料金プラン:
      プランCD: id P1
      プラン名: each 標準|暖房割|給湯割|業務用小口|業務用大口|シニア
      月額基本料(円): 1200..3500
      従量単価(円): 350..720
    修理:
      修理番号: id S001
      お客様番号: ref 契約者
      受付日: date
      作業日: date
      機器: 給湯器|コンロ|ファンヒーター|警報器
      部品代: 0..35000
      技術料: 2000..15000
      出張費: 0..3000
      保証: 保証内|保証外
  questions: |
    食堂まるやは2026年に何立方使った？
    SELECT SUM(今回指針_m3 - 前回指針_m3) FROM 検針 WHERE 契約者名 = '食堂まるや' AND 検針日 = '2026';
    もらえてないガス代、エリア別にいくら残ってる？
    SELECT 地区, SUM(請求額_円 - 収納額_円) FROM 検針 GROUP BY 1;
    シニア向けの基本料金って月いくらでしたっけ
    SELECT 月額基本料_円 FROM 料金プラン WHERE プラン名 = 'シニア';
    保証で対応した湯沸かし器の修理、費用は全部でいくら？
    SELECT SUM(部品代 + 技術料 + 出張費) FROM 修理 WHERE 保証 = '保証内' AND 機器 = '給湯器';
    山手で今も供給中の、引き落としのお宅は何軒
    SELECT COUNT(*) FROM 契約者 WHERE 地区 = '山手' AND 閉栓日 IS NULL AND 支払方法 = '口座振替';
    メーターを見に行った件数、先月は誰が何件？
    SELECT 検針員, COUNT(*) FROM 検針 WHERE 検針日 = '2026-11' GROUP BY 1;
    + 何か不具合を見つけた分に絞ると？
    SELECT 検針員, COUNT(*) FROM 検針 WHERE 検針日 = '2026-11' AND 異常 IS NOT NULL GROUP BY 1;
    電話をもらったその日のうちに作業できた修理は何％？
    SELECT 100.0 * SUM(CASE WHEN 作業日 = 受付日 THEN 1 ELSE 0 END) / COUNT(*) FROM 修理;
    標準プランで月に18立方使うと料金はいくらになる？
    SELECT 月額基本料_円 + 従量単価_円 * 18 FROM 料金プラン WHERE プラン名 = '標準';
    集合住宅のお客さんへの請求は合計いくら
    SELECT SUM(請求額_円) FROM 検針 WHERE [集合住宅] = 'はい';
    今年のガスの請求を月別に。もらえたかどうかは別として
    SELECT strftime('%Y-%m', 検針日), SUM(請求額_円) FROM 検針 WHERE 検針日 = '2026' GROUP BY 1;
    ガス代を1円も払ってもらえてない回が2回以上あるお客さんは？
    SELECT 契約者名 FROM 検針 WHERE 収納額_円 = 0 GROUP BY 1 HAVING COUNT(*) >= 2;
    2026年3月にガスを止めたお宅を教えてください
    SELECT 契約者名 FROM 契約者 WHERE 閉栓日 = '2026-03';
    よく壊れる器具はどれ？一番多いのだけ
    SELECT 機器, COUNT(*) FROM 修理 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    商売用のプランは大小あわせて何契約？解約済みも数に入れて
    SELECT COUNT(*) FROM 契約者 WHERE プラン名 IN ('業務用小口', '業務用大口');
    部品を使わずに済んだコンロの修理、駅前では何件あった
    SELECT COUNT(*) FROM 修理 WHERE 部品代 = 0 AND 機器 = 'コンロ' AND 地区 = '駅前';
    カード払いの人のガス代の回収率
    SELECT 100.0 * SUM(収納額_円) / SUM(請求額_円) FROM 検針 WHERE 支払方法 = 'クレジット';
    ガス漏れが見つかったのに、修理の記録が一件もないお客さんはいる？
    SELECT 契約者名 FROM 検針 WHERE 異常 = '微量漏れ' EXCEPT SELECT 契約者名 FROM 修理;
    1回の検針で65立方を超えて使ってたのはどこの家？
    SELECT DISTINCT 契約者名 FROM 検針 WHERE 今回指針_m3 - 前回指針_m3 > 65;
    有償修理の代金を器具別に平均して。出張費は含めずに
    SELECT 機器, AVG(部品代 + 技術料) FROM 修理 WHERE 保証 = '保証外' GROUP BY 1;
    吉永さんのところは何のプラン？
    SELECT プラン名 FROM 契約者 WHERE 契約者名 = '吉永 文';
    給湯器の修理をメーカー別に数えたい
    SELECT [メーカー], COUNT(*) FROM 修理 WHERE 機器 = '給湯器' GROUP BY 1;
    2026年10月に依頼が来た修理を全部見せて
    SELECT * FROM 修理 WHERE 受付日 = '2026-10';
    1立方あたりの値段が安いプランから順に
    SELECT プラン名, 従量単価_円 FROM 料金プラン ORDER BY 2 ASC;
    川北と川南、入ってきたガス代は川北のほうがいくら多い？
    SELECT SUM(CASE WHEN 地区 = '川北' THEN 収納額_円 END) - SUM(CASE WHEN 地区 = '川南' THEN 収納額_円 END) FROM 検針;
    依頼から1週間より長く待たせたか、総額4万円超えの修理の番号
    SELECT 修理番号 FROM 修理 WHERE DATEDIFF(作業日, 受付日) > 7 OR 部品代 + 技術料 + 出張費 > 40000;
- tables:
    教習:
      教習番号: id L00001
      教習日: date
      生徒番号: ref 教習生
      指導員番号: ref 指導員
      課程: 場内|路上|高速|学科
      時限数: 1..3
      結果: 修了|やり直し|当日取消|無断欠席
      追加料金: 0..6000
    教習生:
      生徒番号: id S001
      生徒名: each 井手 翔|臼井 楓|榎本 颯|大串 杏|門脇 樹|菊川 澪|...
      免許種別: 普通AT|普通MT|普通二輪|大型二輪
      通い方: 通学|合宿
      入校日: date
      卒業日: date?
      契約額: 180000..340000
      支払済額: 50000..180000
    指導員:
      指導員番号: id T01
      指導員名: each 草野|剣持|越智|笹本|塩見|諏訪
      経験年数: 1..30
      検定員資格: 有|無
    検定:
      検定番号: id E001
      生徒番号: ref 教習生
      検定日: date
      検定種類: 仮免|卒検
      運転減点: 0..30
      確認減点: 0..25
      合否: 合格|不合格
      受検料: 4000..8000
  questions: |
    教習料金の残りが多い生徒を5人、残額つきで
    SELECT 生徒名, 契約額 - 支払済額 FROM 教習生 ORDER BY 2 DESC LIMIT 5;
    一番のベテラン教官は？
    SELECT 指導員名, 経験年数 FROM 指導員 ORDER BY 2 DESC LIMIT 1;
    バイクの生徒で、まだ卒業してない合宿の人は何人？
    SELECT COUNT(*) FROM 教習生 WHERE 免許種別 IN ('普通二輪', '大型二輪') AND 卒業日 IS NULL AND 通い方 = '合宿';
    卒業検定の合格率、オートマの人だとどのくらい
    SELECT 100.0 * SUM(CASE WHEN 合否 = '合格' THEN 1 ELSE 0 END) / COUNT(*) FROM 検定 WHERE 検定種類 = '卒検' AND 免許種別 = '普通AT';
    100点からの減点方式で、臼井さんの仮免は何点だった？
    SELECT 100 - 運転減点 - 確認減点 FROM 検定 WHERE 生徒名 = '臼井 楓' AND 検定種類 = '仮免';
    2026年9月のコマ数を教官別に。キャンセルになった枠も含めて
    SELECT 指導員名, SUM(時限数) FROM 教習 WHERE 教習日 = '2026-09' GROUP BY 1;
    送迎バスを使ってる通いの生徒は何人いますか
    SELECT COUNT(*) FROM 教習生 WHERE 通い方 = '通学' AND [送迎バス] = '利用';
    入校から卒業までの平均日数を、通いと合宿で比べたい
    SELECT 通い方, AVG(DATEDIFF(卒業日, 入校日)) FROM 教習生 GROUP BY 1;
    1コマ50分として、榎本くんがクリアした路上は何時間ぶん？
    SELECT SUM(時限数) * 50 / 60 FROM 教習 WHERE 生徒名 = '榎本 颯' AND 結果 = '修了' AND 課程 = '路上';
    去年の試験代の収入はいくら
    SELECT SUM(受検料) FROM 検定 WHERE 検定日 = '2025';
    仮免は通ったけど卒検はまだ通ってない人をお願いします
    SELECT 生徒名 FROM 検定 WHERE 検定種類 = '仮免' AND 合否 = '合格' EXCEPT SELECT 生徒名 FROM 検定 WHERE 検定種類 = '卒検' AND 合否 = '合格';
    ドタキャンや無断の休みで、お金を余分にいただいたのは今年何件？
    SELECT COUNT(*) FROM 教習 WHERE 結果 IN ('当日取消', '無断欠席') AND 追加料金 > 0 AND 教習日 = '2026';
    試験官ができる先生の名前
    SELECT 指導員名 FROM 指導員 WHERE 検定員資格 = '有';
    引かれた点が全部で35点以上になった検定を一覧に
    SELECT * FROM 検定 WHERE 運転減点 + 確認減点 >= 35;
    2026年2月に入った生徒さんの契約は総額いくらですか
    SELECT SUM(契約額) FROM 教習生 WHERE 入校日 = '2026-02';
    検定に2回以上落ちた生徒って何人くらいいる？
    SELECT COUNT(*) FROM (SELECT 生徒名 FROM 検定 WHERE 合否 = '不合格' GROUP BY 1 HAVING COUNT(*) >= 2);
    諏訪先生が受け持ったことのある生徒
    SELECT DISTINCT 生徒名 FROM 教習 WHERE 指導員名 = '諏訪';
    卒業したのに料金を払いきってない人がいたら教えて
    SELECT 生徒名 FROM 教習生 WHERE 卒業日 IS NOT NULL AND 支払済額 < 契約額;
    安全確認での減点は、免許の種類別だと平均何点？
    SELECT 免許種別, AVG(確認減点) FROM 検定 GROUP BY 1;
    やり直しを一番多く出してる教官は誰？マニュアル車の教習で
    SELECT 指導員名, COUNT(*) FROM 教習 WHERE 結果 = 'やり直し' AND 免許種別 = '普通MT' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    女性の指導員がやった高速教習の件数
    SELECT COUNT(*) FROM 教習 WHERE [性別] = '女性' AND 課程 = '高速';
    門脇さんが最後に試験を受けたのは何日？
    SELECT MAX(検定日) FROM 検定 WHERE 生徒名 = '門脇 樹';
    オーバー分の料金が積もって1万3千円を超えた生徒は
    SELECT 生徒名 FROM 教習 GROUP BY 1 HAVING SUM(追加料金) > 13000;
    月ごとの入校者数。卒業した人もまだの人も全員
    SELECT strftime('%Y-%m', 入校日), COUNT(*) FROM 教習生 GROUP BY 1;
    ノーミスで受かった人、いる？
    SELECT DISTINCT 生徒名 FROM 検定 WHERE 運転減点 + 確認減点 = 0 AND 合否 = '合格';
    菊川さんからは今までにいくら受け取ってる？契約分のうちで
    SELECT 支払済額 FROM 教習生 WHERE 生徒名 = '菊川 澪';
- tables:
    rentals:
      rental_no: id R-0001
      customer_id: ref customers
      gear_id: ref gear
      out_on: date
      due_on: date
      returned_on: date?
      days_billed: 1..14
      coupon_yen: 0..1500
      shipping_yen: 0..2200
      pickup: counter|delivery|locker
      damage: scratch|dent|water?
    customers:
      customer_id: id C001
      customer_name: each Studio Kumo|Aoi Films|Rin Sawada|Kaito Mori|Hinata Media|Yui Tachibana|...
      segment: corporate|freelance|student|hobbyist
      city: tokyo|yokohama|sendai|sapporo
      id_verified: yes|no
    gear:
      gear_id: id G01
      gear_name: each Falcon X|Lumo 50|Skylark|Steady Pro|Echo Mini|Halo 300|...
      category: camera|lens|drone|tripod|microphone|lighting
      daily_yen: 1600..14000
      purchase_yen: 20000..600000
      weight_g: 150..5200
      min_units: 4..20
    stock:
      stock_id: id S01
      gear_id: ref gear
      branch: shinjuku|ueno|shibuya
      ready_units: 0..8
      repair_units: 0..3
      counted_on: date
  questions: |
    ドローンのレンタル売上、クーポンを引いた額で。送料は入れないでね
    SELECT SUM(days_billed * daily_yen - coupon_yen) FROM rentals WHERE category = 'drone';
    返却予定が2026年11月中だったのに、まだ返してくれてないお客さんは？
    SELECT DISTINCT customer_name FROM rentals WHERE due_on = '2026-11' AND returned_on IS NULL;
    Steady Proって何キロある？
    SELECT weight_g / 1000 FROM gear WHERE gear_name = 'Steady Pro';
    すぐ貸せる台数が、全店あわせても最低ラインを下回ってる機材
    SELECT gear_name FROM stock GROUP BY 1 HAVING SUM(ready_units) < min_units;
    横浜の法人さんで本人確認が済んでいないところ
    SELECT customer_name FROM customers WHERE city = 'yokohama' AND segment = 'corporate' AND id_verified = 'no';
    受け取り方法ごとの利用件数を出してください
    SELECT pickup, COUNT(*) FROM rentals GROUP BY 1;
    上野店には修理中のも含めてレンズが何本ある？
    SELECT SUM(ready_units + repair_units) FROM stock WHERE branch = 'ueno' AND category = 'lens';
    + そのうち修理中のは？
    SELECT SUM(repair_units) FROM stock WHERE branch = 'ueno' AND category = 'lens';
    学生さんに貸した分のうち、何かしら傷んで戻ってきたのは何％？
    SELECT 100.0 * SUM(CASE WHEN damage IS NOT NULL THEN 1 ELSE 0 END) / COUNT(*) FROM rentals WHERE segment = 'student';
    Skylarkの修理代、これまでいくらかかった？
    SELECT SUM([修理代]) FROM stock WHERE gear_name = 'Skylark';
    遅れて返ってきた貸出は、平均で何日オーバー？
    SELECT AVG(DATEDIFF(returned_on, due_on)) FROM rentals WHERE returned_on > due_on;
    1日の料金がいちばん安いマイクは
    SELECT gear_name, daily_yen FROM gear WHERE category = 'microphone' ORDER BY 2 ASC LIMIT 1;
    店ごとの機材の資産額を買値ベースで。修理に出してる分も数えて
    SELECT branch, SUM((ready_units + repair_units) * purchase_yen) FROM stock GROUP BY 1;
    2026年7月に貸し出した宅配の注文で、クーポンが使われたのは何件
    SELECT COUNT(*) FROM rentals WHERE out_on = '2026-07' AND pickup = 'delivery' AND coupon_yen > 0;
    カメラも三脚も借りたことがある人
    SELECT customer_name FROM rentals WHERE category = 'camera' INTERSECT SELECT customer_name FROM rentals WHERE category = 'tripod';
    Aoi Filmsさんのお支払い総額は？クーポンを引いて送料も足したもの
    SELECT SUM(days_billed * daily_yen - coupon_yen + shipping_yen) FROM rentals WHERE customer_name = 'Aoi Films';
    渋谷で最後に棚卸ししたのはいつ
    SELECT MAX(counted_on) FROM stock WHERE branch = 'shibuya';
    今年は一度も出番がなかった機材を知りたい
    SELECT gear_name FROM gear WHERE gear_id NOT IN (SELECT gear_id FROM rentals WHERE out_on = '2026');
    札幌のお客さんからもらった配送料の合計
    SELECT SUM(shipping_yen) FROM rentals WHERE city = 'sapporo';
    補償プランに入ってたフリーランスの貸出は何件？
    SELECT COUNT(*) FROM rentals WHERE segment = 'freelance' AND [補償プラン] = 'yes';
    料金をいただいた日数が通算45日以上の機材はいくつある？
    SELECT COUNT(*) FROM (SELECT gear_name FROM rentals GROUP BY 1 HAVING SUM(days_billed) >= 45);
    新宿で貸せる在庫が切れてるレンズはどれ
    SELECT gear_name FROM stock WHERE branch = 'shinjuku' AND ready_units = 0 AND category = 'lens';
    Falcon Xを5日借りるといくらですか
    SELECT daily_yen * 5 FROM gear WHERE gear_name = 'Falcon X';
    先月戻ってきた分で、水濡れかへこみがあったものを見せて
    SELECT * FROM rentals WHERE returned_on = '2026-11' AND damage IN ('water', 'dent');
    趣味で借りる人は1回平均何日分の料金を払ってる？返却前のも入れて
    SELECT AVG(days_billed) FROM rentals WHERE segment = 'hobbyist';
    登録してるお客さんの数、街ごとに
    SELECT city, COUNT(*) FROM customers GROUP BY 1;
- tables:
    enrolments:
      enrolment_no: id E0001
      member_no: ref members
      course_code: ref courses
      applied_on: date
      status: confirmed|waitlisted|cancelled|completed
      sessions_attended: 0..8
      paid_cash: 0..5000
      paid_card: 0..7000
      rating: 1..5?
    members:
      member_no: id M001
      full_name: each Emi Hoshi|Taro Iwase|Nao Kurata|Jun Seki|Mika Toda|Ken Uehara|...
      age: 18..88
      tier: regular|gold|senior
      joined_on: date
      left_on: date?
    courses:
      course_code: id K01
      title: each calligraphy|pottery|tea_ceremony|watercolour|haiku|chorus|flower_arranging
      teacher: Asano|Fujii|Kondo|Nishi
      sessions: 8..12
      tuition: 12000..30000
      materials_fee: 0..6000
      capacity: 6..24
    room_bookings:
      booking_no: id B001
      member_no: ref members?
      used_on: date
      room: hall|tatami_room|kitchen|music_room
      minutes: 30..240
      hourly_charge: 600..3000
      people: 2..40
  questions: |
    陶芸は材料込みでいくらかかりますか
    SELECT tuition + materials_fee FROM courses WHERE title = 'pottery';
    講座ごとに、これまで受け取ったお金を出して
    SELECT title, SUM(paid_cash + paid_card) FROM enrolments GROUP BY 1;
    キャンセル待ちが一番多い教室はどれ？
    SELECT title, COUNT(*) FROM enrolments WHERE status = 'waitlisted' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    和室の貸し出しで2026年はいくら稼いだ？
    SELECT SUM(minutes * hourly_charge / 60) FROM room_bookings WHERE room = 'tatami_room' AND used_on = '2026';
    今も籍のあるゴールド会員で、65歳以上の方
    SELECT full_name FROM members WHERE left_on IS NULL AND tier = 'gold' AND age >= 65;
    藤井先生の評判は？星の平均で
    SELECT AVG(rating) FROM enrolments WHERE teacher = 'Fujii';
    確定した申込だけで満席になってる講座
    SELECT title FROM enrolments WHERE status = 'confirmed' GROUP BY 1 HAVING COUNT(*) >= capacity;
    夜の時間帯にやってる講座を教えて
    SELECT title FROM courses WHERE [時間帯] = '夜';
    最後まで終えた人の欠席は、書道だと平均何回？
    SELECT AVG(sessions - sessions_attended) FROM enrolments WHERE status = 'completed' AND title = 'calligraphy';
    会員以外の方がホールを使ったのは何回ですか
    SELECT COUNT(*) FROM room_bookings WHERE member_no IS NULL AND room = 'hall';
    2026年4月の申し込みは何件来た？取り消しになったのも込みで
    SELECT COUNT(*) FROM enrolments WHERE applied_on = '2026-04';
    Nao Kurataさん、受講料と材料費であといくら未払い？キャンセルした講座は除いて
    SELECT SUM(tuition + materials_fee - paid_cash - paid_card) FROM enrolments WHERE full_name = 'Nao Kurata' AND status != 'cancelled';
    1回あたりの受講料がお得な講座を3つ
    SELECT title, tuition / sessions FROM courses ORDER BY 2 ASC LIMIT 3;
    部屋別の利用時間、何時間ずつ？
    SELECT room, SUM(minutes) / 60 FROM room_bookings GROUP BY 1;
    お茶の講座の入金のうち、カードは金額で何パーセント？
    SELECT 100.0 * SUM(paid_card) / SUM(paid_cash + paid_card) FROM enrolments WHERE title = 'tea_ceremony';
    会員ランクごとの平均年齢
    SELECT tier, AVG(age) FROM members GROUP BY 1;
    俳句は申し込んだけど水彩は申し込んでいない人は誰？
    SELECT full_name FROM enrolments WHERE title = 'haiku' EXCEPT SELECT full_name FROM enrolments WHERE title = 'watercolour';
    今年やめちゃった会員は何人
    SELECT COUNT(*) FROM members WHERE left_on = '2026';
    現金とカードを併用して払った生け花の申込を見たい
    SELECT * FROM enrolments WHERE paid_cash > 0 AND paid_card > 0 AND title = 'flower_arranging';
    近藤先生に払った謝礼の合計は？
    SELECT SUM([謝礼]) FROM courses WHERE teacher = 'Kondo';
    調理室には延べ何名が入った？先月の分
    SELECT SUM(people) FROM room_bookings WHERE room = 'kitchen' AND used_on = '2026-11';
    違う講座を3つ以上修了した会員さんの人数
    SELECT COUNT(*) FROM (SELECT full_name FROM enrolments WHERE status = 'completed' GROUP BY 1 HAVING COUNT(DISTINCT title) >= 3);
    合唱は何人まで入れる？
    SELECT capacity FROM courses WHERE title = 'chorus';
    西先生の講座を修了したのに評価をつけてくれてない人
    SELECT DISTINCT full_name FROM enrolments WHERE teacher = 'Nishi' AND status = 'completed' AND rating IS NULL;
    2025年に入会した人が音楽室を借りた記録、ありますか
    SELECT * FROM room_bookings WHERE joined_on = '2025' AND room = 'music_room';
    全講座が満員になったら受講料はいくら入る？材料費は別で
    SELECT SUM(tuition * capacity) FROM courses;
