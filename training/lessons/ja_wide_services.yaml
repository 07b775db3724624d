# Model-written and model-labelled, on invented data.
- tables:
    契約先:
      物件CD: id B01
      ビル名: each 桜橋ビル|港南タワー|若葉会館|錦町センター|東雲プラザ|柏木ビル|...
      区域: 北|中央|南
      床面積(㎡): 200..5000
      月額契約料: 50000..600000
    清掃日報:
      日報No: id N-001
      作業日: date
      物件CD: ref 契約先
      班長: 岩瀬|小暮|戸田
      人数: 1..6
      予定(分): 60..240
      実績(分): 50..300
    請求:
      請求No: id S-001
      物件CD: ref 契約先
      発行日: date
      支払期限: date
      請求額: 50000..700000
      入金額: 0..500000
    資材:
      資材名: each ワックス|剥離剤|中性洗剤|モップ糸|ゴミ袋|パッド
      残数: 0..80
      発注点: 5..30
      仕入値: 200..9000
  questions: |
    もらえてないお金、ビルごとにいくら残ってる？
    SELECT ビル名, SUM(請求額 - 入金額) FROM 請求 GROUP BY 1;
    うちが請けてる建物って全部で何棟
    SELECT COUNT(*) FROM 契約先;
    そろそろ頼まないとまずい消耗品は？発注ラインを割ってるもの
    SELECT 資材名 FROM 資材 WHERE 残数 < 発注点;
    2026年10月、実際にかかった延べ人時を出して
    SELECT SUM(人数 * 実績_分) / 60 FROM 清掃日報 WHERE 作業日 = '2026-10';
    港南タワーのワックスがけは何回やった？
    SELECT COUNT(*) FROM 清掃日報 WHERE ビル名 = '港南タワー' AND [作業内容] = 'ワックスがけ';
    Which crew leader has run over schedule the most in total minutes?
    SELECT 班長, SUM(実績_分 - 予定_分) FROM 清掃日報 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    平米あたりで見て割安すぎる物件、下から3つ
    SELECT ビル名, 月額契約料 / 床面積_m2 FROM 契約先 ORDER BY 2 ASC LIMIT 3;
    倉庫に眠ってる分をお金にするといくら
    SELECT SUM(残数 * 仕入値) FROM 資材;
    期日が2026年10月までなのに払い切ってもらえてない請求を一覧で
    SELECT * FROM 請求 WHERE 支払期限 <= '2026-10' AND 入金額 < 請求額;
    土日に入った現場はどこ？名前だけ
    SELECT DISTINCT ビル名 FROM 清掃日報 WHERE strftime('%w', 作業日) IN ('0', '6');
    南エリアから毎月入る固定収入は
    SELECT SUM(月額契約料) FROM 契約先 WHERE 区域 = '南';
    2026年11月分、請求書を出し忘れてるビルない？
    SELECT ビル名 FROM 契約先 WHERE 物件CD NOT IN (SELECT 物件CD FROM 請求 WHERE 発行日 = '2026-11');
    柏木ビルから最後に振り込みがあった日
    SELECT MAX([振込日]) FROM 請求 WHERE ビル名 = '柏木ビル';
    collection rate by district, as a percentage
    SELECT 区域, 100.0 * SUM(入金額) / SUM(請求額) FROM 請求 GROUP BY 1;
    30分以上押したことが3回以上ある建物はいくつありますか
    SELECT COUNT(*) FROM (SELECT ビル名 FROM 清掃日報 WHERE 実績_分 - 予定_分 >= 30 GROUP BY 1 HAVING COUNT(*) >= 3);
    剥離剤あと何個
    SELECT 残数 FROM 資材 WHERE 資材名 = '剥離剤';
    戸田さんの班で、ひとり作業か4時間超えになった日報を見せて
    SELECT * FROM 清掃日報 WHERE 班長 = '戸田' AND (人数 = 1 OR 実績_分 > 240);
- tables:
    翻訳者:
      訳者ID: id T01
      氏名: each 水城葵|梶原徹|音羽恵|真田律|深町光|柚木誠|...
      言語: 英語|中国語|独語
      字あたり報酬: 4..9
      登録日: date
      稼働: 受付中|休止中
    案件:
      案件ID: id J-001
      訳者ID: ref 翻訳者
      依頼元: 光洋精機|ミナモ製薬|星見出版|...
      分野: 特許|医薬|法務|一般
      原文字数: 500..40000
      字あたり売値: 10..22
      締切: date
      納品日: date
      特急加算: 0..20000
    指摘:
      指摘ID: id Q-001
      案件ID: ref 案件
      連絡日: date
      種別: 誤訳|訳抜け|体裁
      手直し(分): 10..240
      返金額: 0..30000
      対応: 未着手|修正中|完了
  questions: |
    特急料金も込みで、2026年納品分の売上はいくら？
    SELECT SUM(原文字数 * 字あたり売値 + 特急加算) FROM 案件 WHERE 納品日 = '2026';
    + 医薬だけなら？
    SELECT SUM(原文字数 * 字あたり売値 + 特急加算) FROM 案件 WHERE 納品日 = '2026' AND 分野 = '医薬';
    中国語で今すぐ頼める人は何人いる
    SELECT COUNT(*) FROM 翻訳者 WHERE 言語 = '中国語' AND 稼働 = '受付中';
    片付いてないクレームを全部出してください
    SELECT * FROM 指摘 WHERE 対応 IN ('未着手', '修正中');
    水城葵さんへのギャラ、トータルでどれだけになる？
    SELECT SUM(原文字数 * 字あたり報酬) FROM 案件 WHERE 氏名 = '水城葵';
    校正者別の誤訳の数
    SELECT [校正者], COUNT(*) FROM 指摘 WHERE 種別 = '誤訳' GROUP BY 1;
    ジャンルごとの利ざやが見たい。特急分と返金は考えなくていい
    SELECT 分野, SUM((字あたり売値 - 字あたり報酬) * 原文字数) FROM 案件 GROUP BY 1;
    Who has missed a deadline at least twice?
    SELECT 氏名 FROM 案件 WHERE 納品日 > 締切 GROUP BY 1 HAVING COUNT(*) >= 2;
    やり直しで何時間つぶれたか、お客さん別に
    SELECT 依頼元, SUM(手直し_分) / 60 FROM 指摘 GROUP BY 1;
    いちばん古株の訳者さんは
    SELECT 氏名, 登録日 FROM 翻訳者 ORDER BY 2 ASC LIMIT 1;
    一度もケチがついてない仕事は何本？
    SELECT COUNT(*) FROM 案件 WHERE 案件ID NOT IN (SELECT 案件ID FROM 指摘);
    特許ものって、受注してから納めるまで平均何日
    SELECT AVG(DATEDIFF(納品日, [受注日])) FROM 案件 WHERE 分野 = '特許';
    期日に間に合った割合は何パーセントでしょう
    SELECT 100.0 * SUM(CASE WHEN 納品日 <= 締切 THEN 1 ELSE 0 END) / COUNT(*) FROM 案件;
    how much did we give back to ミナモ製薬
    SELECT SUM(返金額) FROM 指摘 WHERE 依頼元 = 'ミナモ製薬';
    レートが登録者の平均より高い人
    SELECT 氏名 FROM 翻訳者 WHERE 字あたり報酬 > (SELECT AVG(字あたり報酬) FROM 翻訳者);
    ボリュームの累計で2番手のクライアントは？
    SELECT 依頼元, SUM(原文字数) FROM 案件 GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
    一本で3万字を超える仕事をくれた会社
    SELECT DISTINCT 依頼元 FROM 案件 WHERE 原文字数 > 30000;
- tables:
    職人:
      職人番号: id W1
      職人名: each 源田|植村|松永|笹井|梅沢|楠本
      日当: 12000..24000
      経験年数: 1..35
      技能士: 有|無
    現場:
      現場番号: id G-01
      現場名: each 高瀬邸|蓮光寺|緑風荘|宮下邸|ひばり保育園|栗原邸|...
      工種: 剪定|伐採|作庭
      請負額: 80000..1500000
      材料予算: 10000..400000
      進捗: 着工前|施工中|引渡済
    出面:
      出面番号: id D-001
      出勤日: date
      職人番号: ref 職人
      現場番号: ref 現場
      人工: 0.5..1.5
      交通費: 0..3000
    材料購入:
      伝票: id Z-001
      購入日: date
      現場番号: ref 現場
      品目: 砂利|芝|苗木|竹垣材
      支払額: 3000..150000
  questions: |
    蓮光寺にかかった手間賃は？足代は別で
    SELECT SUM(人工 * 日当) FROM 出面 WHERE 現場名 = '蓮光寺';
    材料を買いすぎて枠をはみ出した現場
    SELECT 現場名 FROM 材料購入 GROUP BY 1 HAVING SUM(支払額) > 材料予算;
    まだ終わってない仕事、受注額にしていくら抱えてる
    SELECT SUM(請負額) FROM 現場 WHERE 進捗 IN ('着工前', '施工中');
    苗木は今年何本買ったっけ
    SELECT SUM([本数]) FROM 材料購入 WHERE 品目 = '苗木' AND 購入日 = '2026';
    2026年11月に各自へ払う額、交通費込みでお願いします
    SELECT 職人名, SUM(人工 * 日当 + 交通費) FROM 出面 WHERE 出勤日 = '2026-11' GROUP BY 1;
    資格持ちか、この道20年以上の人
    SELECT 職人名 FROM 職人 WHERE 技能士 = '有' OR 経験年数 >= 20;
    How many different people have worked at 高瀬邸?
    SELECT COUNT(DISTINCT 職人名) FROM 出面 WHERE 現場名 = '高瀬邸';
    全員を1日出したら日当だけでいくら飛ぶ？
    SELECT SUM(日当) FROM 職人;
    緑風荘、材料にあといくら使える
    SELECT 材料予算 - SUM(支払額) FROM 材料購入 WHERE 現場名 = '緑風荘';
    誰もまだ入ってないお宅や施設ある？
    SELECT 現場名 FROM 現場 WHERE 現場番号 NOT IN (SELECT 現場番号 FROM 出面);
    砂利代と芝代の差はどのくらい
    SELECT SUM(CASE WHEN 品目 = '砂利' THEN 支払額 END) - SUM(CASE WHEN 品目 = '芝' THEN 支払額 END) FROM 材料購入;
    雨の日に出てくれた職人
    SELECT DISTINCT 職人名 FROM 出面 WHERE [天気] = '雨';
    庭づくりの仕事は1件だいたいいくらで請けてる？平均で
    SELECT AVG(請負額) FROM 現場 WHERE 工種 = '作庭';
    months when we spent over 300000 on materials
    SELECT strftime('%Y-%m', 購入日) FROM 材料購入 GROUP BY 1 HAVING SUM(支払額) > 300000;
    源田さんが宮下邸に初めて行った日は
    SELECT MIN(出勤日) FROM 出面 WHERE 職人名 = '源田' AND 現場名 = '宮下邸';
    手間を食ってる現場ワースト3、人工で
    SELECT 現場名, SUM(人工) FROM 出面 GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    一回の買い物で一番高かったのは何だった？
    SELECT 品目, 支払額 FROM 材料購入 ORDER BY 2 DESC LIMIT 1;
- tables:
    店舗:
      店CD: id S1
      店名: each 駅前店|本町店|川端店|旭丘店|西口店|学園店
      家賃: 80000..300000
      スタッフ数: 2..9
      形態: 直営|取次
    預り:
      タグNo: id A-001
      店CD: ref 店舗
      受付日: date
      引渡日: date
      衣類: ワイシャツ|スーツ|コート|着物
      点数: 1..10
      1点あたり: 250..6000
      割引(%): 0..30
      状態: 洗浄中|仕上済|引渡済
    事故:
      事故No: id K-01
      店CD: ref 店舗
      発生日: date
      内容: 縮み|色落ち|紛失
      賠償額: 5000..80000
      保険補填: 0..5000
    チラシ:
      配布No: id C-01
      店CD: ref 店舗
      配布日: date
      配布枚数: 1000..8000
      回収枚数: 5..200
      費用: 8000..60000
  questions: |
    直営のテナント代、合わせて月いくら
    SELECT SUM(家賃) FROM 店舗 WHERE 形態 = '直営';
    値引きしたあとの水揚げを店別に
    SELECT 店名, SUM(点数 * _1点あたり * (1 - 割引_pct / 100.0)) FROM 預り GROUP BY 1;
    弁償のうち自腹になった分はいくらですか
    SELECT SUM(賠償額 - 保険補填) FROM 事故;
    + なくした件に限ると
    SELECT SUM(賠償額 - 保険補填) FROM 事故 WHERE 内容 = '紛失';
    ビラの戻りが率で一番いいお店はどこ、％で
    SELECT 店名, 100.0 * SUM(回収枚数) / SUM(配布枚数) FROM チラシ GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    お客さんの手元に戻ってないコートは何着？
    SELECT SUM(点数) FROM 預り WHERE 衣類 = 'コート' AND 状態 != '引渡済';
    What's our total headcount across the shops?
    SELECT SUM(スタッフ数) FROM 店舗;
    色落ちは素材でいうと何が多いの
    SELECT [素材], COUNT(*) FROM 事故 WHERE 内容 = '色落ち' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    着物は預かってからお返しまで平均何日かかってる
    SELECT AVG(DATEDIFF(引渡日, 受付日)) FROM 預り WHERE 衣類 = '着物';
    2026年ノートラブルの店
    SELECT 店名 FROM 店舗 WHERE 店CD NOT IN (SELECT 店CD FROM 事故 WHERE 発生日 = '2026');
    駅前店、ビラ1枚まくのに何円かかってる計算？
    SELECT SUM(費用) / SUM(配布枚数) FROM チラシ WHERE 店名 = '駅前店';
    2026年4月から6月におまけしてあげた総額
    SELECT SUM(点数 * _1点あたり * 割引_pct / 100.0) FROM 預り WHERE 受付日 BETWEEN '2026-04' AND '2026-06';
    How many customers used 本町店 this year?
    SELECT COUNT(DISTINCT [customer]) FROM 預り WHERE 店名 = '本町店' AND 受付日 = '2026';
    弁償が積もって10万円を超えた店は何軒
    SELECT COUNT(*) FROM (SELECT 店名 FROM 事故 GROUP BY 1 HAVING SUM(賠償額) > 100000);
    品物の種類ごとの構成比を点数ベースで
    SELECT 衣類, 100.0 * SUM(点数) / SUM(SUM(点数)) OVER () FROM 預り GROUP BY 1;
    学園店で直近にビラをまいたのいつだっけ
    SELECT MAX(配布日) FROM チラシ WHERE 店名 = '学園店';
    3人以下で回してる店を教えて
    SELECT 店名 FROM 店舗 WHERE スタッフ数 <= 3;
- tables:
    隊:
      隊コード: id U1
      隊名: each 第一隊|第二隊|第三隊|湾岸隊|臨時隊|山手隊
      隊員数: 5..30
      拠点: 本社|東営業所|西営業所
      月間目標: 800000..5000000
    配置:
      配置番号: id H-001
      隊コード: ref 隊
      警備日: date
      発注者: 大峰建設|丸星モール|汐見道路|...
      業務: 交通誘導|施設|雑踏
      要請人数: 4..12
      出動人数: 2..12
      一人あたり請求: 16000..25000
      一人あたり給与: 9000..15000
      夜勤: はい|いいえ
    苦情:
      苦情番号: id K-001
      配置番号: ref 配置
      受理日: date
      解決日: date
      理由: 遅刻|態度|誘導ミス
      重大度: 軽|中|重
    装備:
      装備名: each 誘導灯|無線機|ヘルメット|反射ベスト|雨具|警笛
      保有数: 40..120
      貸出中: 0..40
      購入価格: 500..30000
  questions: |
    頼まれた頭数に足りなかった分、得意先ごとに延べ何人？足りなかった日だけで
    SELECT 発注者, SUM(要請人数 - 出動人数) FROM 配置 WHERE 出動人数 < 要請人数 GROUP BY 1;
    無線機、いま何台空いてる
    SELECT 保有数 - 貸出中 FROM 装備 WHERE 装備名 = '無線機';
    本社所属のガードマンは総勢何名ですか
    SELECT SUM(隊員数) FROM 隊 WHERE 拠点 = '本社';
    人件費を引いて一番もうかってる仕事の種類は
    SELECT 業務, SUM((一人あたり請求 - 一人あたり給与) * 出動人数) FROM 配置 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    2026年9月に売上ノルマを達成したチーム
    SELECT 隊名 FROM 配置 WHERE 警備日 = '2026-09' GROUP BY 1 HAVING SUM(出動人数 * 一人あたり請求) >= 月間目標;
    average days to close a complaint, by severity
    SELECT 重大度, AVG(DATEDIFF(解決日, 受理日)) FROM 苦情 GROUP BY 1;
    湾岸隊に女性は何人いる？
    SELECT [女性人数] FROM 隊 WHERE 隊名 = '湾岸隊';
    夜の現場で来たクレームのうち、遅刻か重いやつを見たい
    SELECT * FROM 苦情 WHERE 夜勤 = 'はい' AND (理由 = '遅刻' OR 重大度 = '重');
    8割以上が出払ってる備品
    SELECT 装備名 FROM 装備 WHERE 貸出中 / 保有数 >= 0.8;
    大峰建設さんへの充足率は何％
    SELECT 100.0 * SUM(出動人数) / SUM(要請人数) FROM 配置 WHERE 発注者 = '大峰建設';
    手持ちの備品、買値で総額いくらぶん？
    SELECT SUM(金額) FROM 装備;
    お叱りの多いチーム上位2つ
    SELECT 隊名, COUNT(*) FROM 苦情 GROUP BY 1 ORDER BY 2 DESC LIMIT 2;
    交通誘導の残業時間を月ごとに
    SELECT strftime('%Y-%m', 警備日), SUM([残業時間]) FROM 配置 WHERE 業務 = '交通誘導' GROUP BY 1;
    週末の出動で払った賃金、2026年分
    SELECT SUM(出動人数 * 一人あたり給与) FROM 配置 WHERE strftime('%w', 警備日) IN ('0', '6') AND 警備日 = '2026';
    Which squads have never done a night shift?
    SELECT 隊名 FROM 隊 WHERE 隊コード NOT IN (SELECT 隊コード FROM 配置 WHERE 夜勤 = 'はい');
    ひとり頭のノルマが一番きつい隊は？
    SELECT 隊名, 月間目標 / 隊員数 FROM 隊 ORDER BY 2 DESC LIMIT 1;
    文句を言ってきた得意先は何社あるの
    SELECT COUNT(DISTINCT 発注者) FROM 苦情;
- tables:
    カメラマン:
      photographer_id: id P1
      名前: each 朝倉|日向|影山|月岡|星川|霧島
      雇用: 社員|外注
      歩合率(%): 10..50
    撮影:
      撮影id: id S-001
      photographer_id: ref カメラマン
      撮影日: date
      お客様: 今井家|長瀬家|堀口家|...
      プラン: 七五三|成人式|婚礼|お宮参り
      撮影料: 15000..150000
      衣装代: 0..50000
      内金: 0..15000
      総カット: 100..600
      採用カット: 10..90
    アルバム:
      注文id: id A-001
      撮影id: ref 撮影
      注文日: date
      判型: A4|六切|ミニ
      冊数: 1..5
      売価: 9000..40000
      製本原価: 3000..8000
      工程: 編集中|製本中|発送済
  questions: |
    衣装込みで、手付を引いた残金をご家族ごとに
    SELECT お客様, SUM(撮影料 + 衣装代 - 内金) FROM 撮影 GROUP BY 1;
    まだ送ってないアルバムは何冊？
    SELECT SUM(冊数) FROM アルバム WHERE 工程 != '発送済';
    フリーの人は何名お願いしてる？外注の人ね
    SELECT COUNT(*) FROM カメラマン WHERE 雇用 = '外注';
    ボツ写真の枚数が累計で最多なのは誰
    SELECT 名前, SUM(総カット - 採用カット) FROM 撮影 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    album profit by size
    SELECT 判型, SUM(金額 - 原価額) FROM アルバム GROUP BY 1;
    ロケで撮った七五三は何件
    SELECT COUNT(*) FROM 撮影 WHERE プラン = '七五三' AND [撮影場所] = 'ロケ';
    2026年11月の朝倉さんの取り分は？撮影料にだけかかります
    SELECT SUM(撮影料 * 歩合率_pct / 100.0) FROM 撮影 WHERE 名前 = '朝倉' AND 撮影日 = '2026-11';
    + 日向さんのほうは
    SELECT SUM(撮影料 * 歩合率_pct / 100.0) FROM 撮影 WHERE 名前 = '日向' AND 撮影日 = '2026-11';
    結婚式を撮ったのにアルバムにつながらなかった分を一覧に
    SELECT * FROM 撮影 WHERE プラン = '婚礼' AND 撮影id NOT IN (SELECT 撮影id FROM アルバム);
    撮ってから本の申し込みまで、ならすと何日？
    SELECT AVG(DATEDIFF(注文日, 撮影日)) FROM アルバム;
    リピーターのお宅は何軒ありますか
    SELECT COUNT(*) FROM (SELECT お客様 FROM 撮影 GROUP BY 1 HAVING COUNT(*) >= 2);
    Whose commission rate is the lowest?
    SELECT 名前, 歩合率_pct FROM カメラマン ORDER BY 2 ASC LIMIT 1;
    プラン別に、撮った写真の何％が使われてるか
    SELECT プラン, 100.0 * SUM(採用カット) / SUM(総カット) FROM 撮影 GROUP BY 1;
    今井家のアルバム、発送したのは何日？
    SELECT [発送日] FROM アルバム WHERE お客様 = '今井家';
    アルバムに合計8万円以上使ってくださったお客様
    SELECT お客様 FROM アルバム GROUP BY 1 HAVING SUM(金額) >= 80000;
    貸衣装の収入、2026年は2025年よりいくら増えた
    SELECT SUM(CASE WHEN 撮影日 = '2026' THEN 衣装代 END) - SUM(CASE WHEN 撮影日 = '2025' THEN 衣装代 END) FROM 撮影;
    手付なしで受けちゃった撮影って何件ある
    SELECT COUNT(*) FROM 撮影 WHERE 内金 = 0;
- tables:
    顧問先:
      顧問先No: id C01
      社名: each 葵工務店|浜風水産|トキワ薬局|北斗運輸|こまち食品|若竹電設|...
      業態: 法人|個人
      顧問料(月): 20000..120000
      従業員数: 1..90
      契約開始: date
    業務記録:
      記録No: id G-001
      顧問先No: ref 顧問先
      実施日: date
      担当者: 江波|古賀|志村
      作業: 記帳|決算|給与計算|調査立会
      所要分: 15..480
      時間あたり報酬: 4000..15000
    立替:
      立替No: id T-001
      顧問先No: ref 顧問先
      立替日: date
      費目: 印紙|郵送|証明書
      立替額: 3000..60000
      回収額: 0..3000
    申告:
      申告No: id S-001
      顧問先No: ref 顧問先
      税目: 法人税|消費税|所得税
      期限: date
      提出日: date
      状況: 資料待ち|作成中|提出済
  questions: |
    顧問料だけで年間いくら入る計算？
    SELECT SUM(顧問料_月) * 12 FROM 顧問先;
    うちがかぶったままの実費が多い先、上から5社
    SELECT 社名, SUM(立替額 - 回収額) FROM 立替 GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
    年内、2026年12月が締めでまだ出してない申告
    SELECT * FROM 申告 WHERE 期限 = '2026-12' AND 状況 != '提出済';
    タイムチャージに直すと、スタッフそれぞれいくら稼いでる？
    SELECT 担当者, SUM(所要分 / 60 * 時間あたり報酬) FROM 業務記録 GROUP BY 1;
    浜風水産の消費税、納税額はいくらだった
    SELECT [納税額] FROM 申告 WHERE 社名 = '浜風水産' AND 税目 = '消費税';
    Which clients had a return filed late?
    SELECT DISTINCT 社名 FROM 申告 WHERE 提出日 > 期限;
    2026年10月に10時間より多く手がかかったお客さんは
    SELECT 社名 FROM 業務記録 WHERE 実施日 = '2026-10' GROUP BY 1 HAVING SUM(所要分) > 600;
    今年から付き合い始めた個人事業主は何件
    SELECT COUNT(*) FROM 顧問先 WHERE 契約開始 = '2026' AND 業態 = '個人';
    印紙代は何％返してもらえてる？
    SELECT 100.0 * SUM(回収額) / SUM(立替額) FROM 立替 WHERE 費目 = '印紙';
    税務調査に付き添ったことがあるのは誰ですか
    SELECT DISTINCT 担当者 FROM 業務記録 WHERE 作業 = '調査立会';
    提出済みのもの、平均で何日前倒しできてるか税目別に
    SELECT 税目, AVG(DATEDIFF(期限, 提出日)) FROM 申告 WHERE 状況 = '提出済' GROUP BY 1;
    年商1億円超えの顧問先を出して
    SELECT 社名 FROM 顧問先 WHERE [年商] > 100000000;
    2026年9月以降ほったらかしで何も作業してない先
    SELECT 社名 FROM 顧問先 WHERE 顧問先No NOT IN (SELECT 顧問先No FROM 業務記録 WHERE 実施日 >= '2026-09');
    what share of 古賀's time goes on bookkeeping?
    SELECT 100.0 * SUM(CASE WHEN 作業 = '記帳' THEN 所要分 END) / SUM(所要分) FROM 業務記録 WHERE 担当者 = '古賀';
    30人以上の規模なのに月5万未満でやってる会社ある？
    SELECT 社名 FROM 顧問先 WHERE 従業員数 >= 30 AND 顧問料_月 < 50000;
    書類が届かなくて止まってる申告の数
    SELECT COUNT(*) FROM 申告 WHERE 状況 = '資料待ち';
    北斗運輸の代わりに払った実費、切手など郵送は除いて合計を
    SELECT SUM(立替額) FROM 立替 WHERE 社名 = '北斗運輸' AND 費目 != '郵送';
    月ごとの件数を、1月からの累計で並べて
    NONE
- tables:
    利用者:
      利用者番号: id R01
      利用者名: each 相沢トミ|井関茂|宇野ハル|江田勇|小野寺静|加瀬清|...
      要介護度: 1..5
      自己負担(%): 10..30
      独居: はい|いいえ
    ヘルパー:
      職員番号: id H1
      職員名: each 木戸|久米|小森|佐久間|篠田|須藤
      時給: 1200..1900
      資格: 初任者|実務者|介護福祉士
    訪問:
      訪問番号: id V-001
      訪問日: date
      利用者番号: ref 利用者
      職員番号: ref ヘルパー
      区分: 身体|生活|通院
      提供(分): 30..120
      移動(分): 5..40
      サービス費: 2000..8000
    配食:
      配食番号: id M-001
      利用者番号: ref 利用者
      配達日: date
      献立: 普通|刻み|減塩
      食数: 1..4
      一食あたり: 500..900
  questions: |
    2026年11月の訪問で、ご本人に払ってもらう額をお一人ずつ
    SELECT 利用者名, SUM(サービス費 * 自己負担_pct / 100.0) FROM 訪問 WHERE 訪問日 = '2026-11' GROUP BY 1;
    ひとり暮らしで介護度3以上の方は何名？
    SELECT COUNT(*) FROM 利用者 WHERE 独居 = 'はい' AND 要介護度 >= 3;
    お弁当の売上を月別で
    SELECT strftime('%Y-%m', 配達日), SUM(食数 * 一食あたり) FROM 配食 GROUP BY 1;
    + 塩分控えめのだけにして
    SELECT strftime('%Y-%m', 配達日), SUM(食数 * 一食あたり) FROM 配食 WHERE 献立 = '減塩' GROUP BY 1;
    木戸さんのお給料、行き帰りの時間も含めて2026年10月はいくら
    SELECT SUM((提供_分 + 移動_分) / 60 * 時給) FROM 訪問 WHERE 職員名 = '木戸' AND 訪問日 = '2026-10';
    ケアマネごとの利用者数をください
    SELECT [ケアマネ], COUNT(*) FROM 利用者 GROUP BY 1;
    average hourly pay for each qualification
    SELECT 資格, AVG(時給) FROM ヘルパー GROUP BY 1;
    お弁当を一度も取ってない方
    SELECT 利用者名 FROM 利用者 WHERE 利用者番号 NOT IN (SELECT 利用者番号 FROM 配食);
    訪問のうち保険のほうから出る分は総額どれくらい
    SELECT SUM(サービス費 * (1 - 自己負担_pct / 100.0)) FROM 訪問;
    4人以上のお年寄りを受け持ったスタッフは？
    SELECT 職員名 FROM 訪問 GROUP BY 1 HAVING COUNT(DISTINCT 利用者名) >= 4;
    Who last visited 宇野ハル, and when?
    SELECT 職員名, 訪問日 FROM 訪問 WHERE 利用者名 = '宇野ハル' ORDER BY 2 DESC LIMIT 1;
    ケアより行き帰りのほうが長かった訪問を出して
    SELECT * FROM 訪問 WHERE 移動_分 > 提供_分;
    刻み食は配達のある日で1日平均何食出てる
    SELECT SUM(食数) / COUNT(DISTINCT 配達日) FROM 配食 WHERE 献立 = '刻み';
    久米さんが移動した距離の合計は
    SELECT SUM([距離]) FROM 訪問 WHERE 職員名 = '久米';
    病院の付き添い、今年は何時間になりましたか
    SELECT SUM(提供_分) / 60 FROM 訪問 WHERE 区分 = '通院' AND 訪問日 = '2026';
    初任者以外のスタッフの名前
    SELECT 職員名 FROM ヘルパー WHERE 資格 != '初任者';
    お弁当を一番たくさん食べてくれてるのはどなた
    SELECT 利用者名, SUM(食数) FROM 配食 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    このデータから何が言える？
    NONE
- tables:
    媒体:
      媒体CD: id M1
      媒体名: each まち便り|駅ナカ看板|くらしナビ|朝どりラジオ|バス車内|子育て通信
      種類: 紙|屋外|Web|音声
      手数料率(%): 10..30
    広告主:
      広告主CD: id K1
      広告主名: each 花菱呉服|ソラ住宅|つばめ塾|銀河眼鏡|麦の穂珈琲|大和墓苑|...
      年間予算: 500000..8000000
      営業担当: 成瀬|布施|保科
    出稿:
      出稿No: id A-001
      媒体CD: ref 媒体
      広告主CD: ref 広告主
      掲載開始: date
      掲載終了: date
      媒体費: 30000..900000
      反響数: 5..300
      成約数: 0..5
    制作:
      制作No: id D-001
      広告主CD: ref 広告主
      納品日: date
      制作物: バナー|ポスター|動画
      制作料: 80000..500000
      外注費: 0..80000
      修正回数: 0..8
  questions: |
    枠を売ってうちに落ちるマージン、メディア別に
    SELECT 媒体名, SUM(媒体費 * 手数料率_pct / 100.0) FROM 出稿 GROUP BY 1;
    動画づくりで手元に残ったのはいくら？
    SELECT SUM(制作料 - 外注費) FROM 制作 WHERE 制作物 = '動画';
    成瀬さんが持ってるクライアントの予算規模、合計で
    SELECT SUM(年間予算) FROM 広告主 WHERE 営業担当 = '成瀬';
    くらしナビのクリック数はどのくらい
    SELECT SUM([クリック数]) FROM 出稿 WHERE 媒体名 = 'くらしナビ';
    問い合わせ1件取るのに一番安くつくメディアは
    SELECT 媒体名, SUM(媒体費) / SUM(反響数) FROM 出稿 GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    Which advertisers blew their annual budget on media alone, for ads starting in 2026?
    SELECT 広告主名 FROM 出稿 WHERE 掲載開始 = '2026' GROUP BY 1 HAVING SUM(媒体費) > 年間予算;
    直しが5回以上か、外に5万円より多く払ったポスター案件
    SELECT * FROM 制作 WHERE 制作物 = 'ポスター' AND (修正回数 >= 5 OR 外注費 > 50000);
    紙もので扱ってるのは何誌？
    SELECT COUNT(*) FROM 媒体 WHERE 種類 = '紙';
    つばめ塾は問い合わせの何％が契約までいってる
    SELECT 100.0 * SUM(成約数) / SUM(反響数) FROM 出稿 WHERE 広告主名 = 'つばめ塾';
    クリエイティブを任せてもらったことがない客先
    SELECT 広告主名 FROM 広告主 WHERE 広告主CD NOT IN (SELECT 広告主CD FROM 制作);
    一件も契約が取れなかった広告に、全部でいくら使われた？
    SELECT SUM(媒体費) FROM 出稿 WHERE 成約数 = 0;
    デザイナー別に直しの平均回数を見たい
    SELECT [デザイナー], AVG(修正回数) FROM 制作 GROUP BY 1;
    バス車内って何％もらえるんでしたっけ
    SELECT 手数料率_pct FROM 媒体 WHERE 媒体名 = 'バス車内';
    list the placements that came down in August 2026
    SELECT * FROM 出稿 WHERE 掲載終了 = '2026-08';
    メディアを3つ以上使い分けてるお客さんは何社
    SELECT COUNT(*) FROM (SELECT 広告主名 FROM 出稿 GROUP BY 1 HAVING COUNT(DISTINCT 媒体名) >= 3);
    制作の粗利率を営業ごとに％で
    SELECT 営業担当, 100.0 * SUM(制作料 - 外注費) / SUM(制作料) FROM 制作 GROUP BY 1;
    懐が2番目に大きいクライアント、予算で見て
    SELECT 広告主名, 年間予算 FROM 広告主 ORDER BY 2 DESC LIMIT 1 OFFSET 1;
- tables:
    技術者:
      Tech ID: id E1
      技術者名: each 赤羽|石動|浦部|榎戸|大迫|海江田
      所属: 本店|南支店
      基本給: 220000..380000
    修理:
      受付No: id R-001
      Tech ID: ref 技術者
      受付日: date
      完了日: date
      機器: エアコン|給湯器|冷蔵庫|洗濯機
      技術料: 4000..30000
      部品代: 0..50000
      出張費: 0..5000
      保証: 保証内|有償
      再訪: あり|なし
    点検巡回:
      巡回No: id T-001
      Tech ID: ref 技術者
      巡回日: date
      予定台数: 15..30
      点検台数: 8..30
      不良台数: 0..6
    部品棚:
      部品名: each 基板|ファンモーター|温度センサー|排水ポンプ|パッキン|点火装置
      入庫累計: 50..200
      出庫累計: 0..50
      1個の原価: 200..18000
      仕入先: 東邦パーツ|三葉電材
  questions: |
    基板って棚にあと何枚ある？
    SELECT 入庫累計 - 出庫累計 FROM 部品棚 WHERE 部品名 = '基板';
    お金をいただく修理の売上、工賃もパーツも足代も全部込みで
    SELECT SUM(技術料 + 部品代 + 出張費) FROM 修理 WHERE 保証 = '有償';
    + それを機器ごとに分けて
    SELECT 機器, SUM(技術料 + 部品代 + 出張費) FROM 修理 WHERE 保証 = '有償' GROUP BY 1;
    見回りの消化率、人ごとに何％？
    SELECT 技術者名, 100.0 * SUM(点検台数) / SUM(予定台数) FROM 点検巡回 GROUP BY 1;
    南支店の固定給は合わせていくらですか
    SELECT SUM(基本給) FROM 技術者 WHERE 所属 = '南支店';
    Which brand of washing machine do we repair most?
    SELECT [brand], COUNT(*) FROM 修理 WHERE 機器 = '洗濯機' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    一発で直せた割合がトップのサービスマン
    SELECT 技術者名, 100.0 * SUM(CASE WHEN 再訪 = 'なし' THEN 1 ELSE 0 END) / COUNT(*) FROM 修理 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    いま残ってるパーツの評価額を業者別に
    SELECT 仕入先, SUM((入庫累計 - 出庫累計) * _1個の原価) FROM 部品棚 GROUP BY 1;
    給湯器で1週間より長くお待たせしたのは何件
    SELECT COUNT(*) FROM 修理 WHERE 機器 = '給湯器' AND DATEDIFF(完了日, 受付日) > 7;
    2026年10月の点検で異常なしだったのは何台
    SELECT SUM(点検台数 - 不良台数) FROM 点検巡回 WHERE 巡回日 = '2026-10';
    エアコンを一度も直したことない人いる？
    SELECT 技術者名 FROM 技術者 WHERE Tech_ID NOT IN (SELECT Tech_ID FROM 修理 WHERE 機器 = 'エアコン');
    パッキンを最後に仕入れた日
    SELECT MAX([仕入日]) FROM 部品棚 WHERE 部品名 = 'パッキン';
    busiest month for repair calls in 2026
    SELECT strftime('%Y-%m', 受付日), COUNT(*) FROM 修理 WHERE 受付日 = '2026' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    工賃よりパーツのほうが高くついた修理を並べて
    SELECT * FROM 修理 WHERE 部品代 > 技術料;
    不具合を通算20台以上見つけた人
    SELECT 技術者名 FROM 点検巡回 GROUP BY 1 HAVING SUM(不良台数) >= 20;
    拠点ごとの人数
    SELECT 所属, COUNT(*) FROM 技術者 GROUP BY 1;
    動きの悪いパーツ、使った数の少ない順に3つ
    SELECT 部品名, 出庫累計 FROM 部品棚 ORDER BY 2 ASC LIMIT 3;
- tables:
    教室:
      教室ID: id K1
      教室名: each 青山台校|泉校|上野原校|駅南校|大手校|霞校
      座席数: 20..80
      賃料: 100000..400000
      開校日: date
    講習:
      講習ID: id L-01
      教室ID: ref 教室
      開講日: date
      科目: 数学|英語|国語|理科
      対象: 小学生|中学生|高校生
      定員: 20..40
      申込者: 5..40
      一人分の受講料: 8000..40000
      講師謝礼: 30000..150000
    体験会:
      体験ID: id T-01
      教室ID: ref 教室
      開催日: date
      予約組: 15..30
      来場組: 6..15
      入塾組: 0..6
    教材:
      教材名: each 計算ドリル|英単語帳|漢字演習|入試過去問|理科図解|長文読解
      作成部数: 200..500
      販売部数: 10..200
      頒価: 600..2500
  questions: |
    売れ残ってるテキストは全部で何冊？
    SELECT SUM(作成部数 - 販売部数) FROM 教材;
    先生への支払いを引くと赤字になる講座
    SELECT * FROM 講習 WHERE 申込者 * 一人分の受講料 < 講師謝礼;
    体験のすっぽかし、校舎別に何組あった
    SELECT 教室名, SUM(予約組 - 来場組) FROM 体験会 GROUP BY 1;
    全校あわせて何席あるんだっけ
    SELECT SUM(座席数) FROM 教室;
    How full are the courses in each subject, in percent?
    SELECT 科目, 100.0 * SUM(申込者) / SUM(定員) FROM 講習 GROUP BY 1;
    英単語帳のもうけはいくら出てる
    SELECT 販売部数 * (頒価 - [原価]) FROM 教材 WHERE 教材名 = '英単語帳';
    来てくれた家庭が入会につながる率、いちばん低い校舎は？％で
    SELECT 教室名, 100.0 * SUM(入塾組) / SUM(来場組) FROM 体験会 GROUP BY 1 ORDER BY 2 ASC LIMIT 1;
    2026年7〜8月スタートの講座で集まったお金
    SELECT SUM(申込者 * 一人分の受講料) FROM 講習 WHERE 開講日 BETWEEN '2026-07' AND '2026-08';
    1席あたりの家賃を校舎ごとに出してもらえますか
    SELECT 教室名, 賃料 / 座席数 FROM 教室;
    テキストの稼ぎ頭はどれ、売上で
    SELECT 教材名, 販売部数 * 頒価 FROM 教材 ORDER BY 2 DESC LIMIT 1;
    高校生向けをやってない校舎
    SELECT 教室名 FROM 教室 WHERE 教室ID NOT IN (SELECT 教室ID FROM 講習 WHERE 対象 = '高校生');
    泉校の数学、満席の講座は何本？
    SELECT COUNT(*) FROM 講習 WHERE 教室名 = '泉校' AND 科目 = '数学' AND 申込者 >= 定員;
    中学生の講習の出席率を教えて
    SELECT AVG([出席率]) FROM 講習 WHERE 対象 = '中学生';
    Which is our newest school?
    SELECT 教室名, 開校日 FROM 教室 ORDER BY 2 DESC LIMIT 1;
    刷った半分もはけてない本
    SELECT 教材名 FROM 教材 WHERE 販売部数 < 作成部数 / 2;
    今年、体験から10組以上入ってくれた教室は
    SELECT 教室名 FROM 体験会 WHERE 開催日 = '2026' GROUP BY 1 HAVING SUM(入塾組) >= 10;
    霞校が先生方に払った額、理科は抜きで
    SELECT SUM(講師謝礼) FROM 講習 WHERE 教室名 = '霞校' AND 科目 != '理科';
- tables:
    式場:
      式場コード: id H1
      式場名: each 白菊会館|蓮華ホール|やすらぎ苑|清流斎場|月光庵|松風殿
      収容人数: 30..200
      維持費(月): 150000..800000
      駐車台数: 5..60
    葬儀:
      施行番号: id S-001
      式場コード: ref 式場
      施行日: date
      喪家: 秋月家|磯貝家|宇佐美家|...
      形式: 家族葬|一般葬|一日葬
      参列者: 5..180
      見積額: 400000..2000000
      確定額: 500000..2400000
      受領額: 0..500000
      会員: 会員|一般
    返礼品:
      明細番号: id R-001
      施行番号: ref 葬儀
      品名: 煎茶|海苔|タオル|菓子
      用意数: 40..200
      戻り数: 0..40
      1個の値段: 500..3000
    事前相談:
      相談番号: id C-001
      式場コード: ref 式場
      相談日: date
      きっかけ: 紹介|折込|ネット
      結果: 入会|検討中|見送り
  questions: |
    お支払いが残っているご葬家と、その残額を
    SELECT 喪家, SUM(確定額 - 受領額) FROM 葬儀 WHERE 確定額 > 受領額 GROUP BY 1;
    お返しの品、実際にお渡しした分の代金を品物別に
    SELECT 品名, SUM((用意数 - 戻り数) * _1個の値段) FROM 返礼品 GROUP BY 1;
    ホールを全部持ち続けるのに年いくらかかる？
    SELECT SUM(維持費_月) * 12 FROM 式場;
    家族葬は最初の提示から平均いくら上ぶれしてる
    SELECT AVG(確定額 - 見積額) FROM 葬儀 WHERE 形式 = '家族葬';
    + 会員さんだけで見たら？
    SELECT AVG(確定額 - 見積額) FROM 葬儀 WHERE 形式 = '家族葬' AND 会員 = '会員';
    sign-up rate of consultations by how they heard of us
    SELECT きっかけ, 100.0 * SUM(CASE WHEN 結果 = '入会' THEN 1 ELSE 0 END) / COUNT(*) FROM 事前相談 GROUP BY 1;
    宗派ごとの施行件数はわかりますか
    SELECT [宗派], COUNT(*) FROM 葬儀 GROUP BY 1;
    人が入りきらなかったお式
    SELECT * FROM 葬儀 WHERE 参列者 > 収容人数;
    100人以上入れて車も30台以上とめられるところ
    SELECT 式場名 FROM 式場 WHERE 収容人数 >= 100 AND 駐車台数 >= 30;
    海苔は準備したうち何％が余って返ってくる？
    SELECT 100.0 * SUM(戻り数) / SUM(用意数) FROM 返礼品 WHERE 品名 = '海苔';
    月光庵で、まだ迷ってらっしゃる相談は何件
    SELECT COUNT(*) FROM 事前相談 WHERE 式場名 = '月光庵' AND 結果 = '検討中';
    Which halls held no funerals in October 2026?
    SELECT 式場名 FROM 式場 WHERE 式場コード NOT IN (SELECT 式場コード FROM 葬儀 WHERE 施行日 = '2026-10');
    2026年の月商は平均どれくらい
    SELECT SUM(確定額) / COUNT(DISTINCT strftime('%Y-%m', 施行日)) FROM 葬儀 WHERE 施行日 = '2026';
    秋月家のお式、お花代はいくらでした？
    SELECT SUM([お花代]) FROM 葬儀 WHERE 喪家 = '秋月家';
    生前のご相談が5件に届かなかった月
    SELECT strftime('%Y-%m', 相談日) FROM 事前相談 GROUP BY 1 HAVING COUNT(*) < 5;
    これまでで一番大勢いらしたのはどちらのお宅のお式？
    SELECT 喪家, 参列者 FROM 葬儀 ORDER BY 2 DESC LIMIT 1;
    磯貝家にはお茶とタオルを合わせて何個準備した
    SELECT SUM(用意数) FROM 返礼品 WHERE 喪家 = '磯貝家' AND 品名 IN ('煎茶', 'タオル');
- tables:
    取引先:
      取引先CD: id C1
      会社名: each あおぞら通販|いろは保険|うみねこ電力|エニシ旅行|オリベ化粧品|カナデ楽器|...
      月額基本料: 30000..300000
      契約席数: 1..15
      契約状態: 継続|休止|解約
    受電日計:
      受電ID: id I-001
      取引先CD: ref 取引先
      受電日: date
      時間帯: 日中|夜間
      着信数: 80..300
      応答数: 40..80
      通話(分): 100..900
      1応答の料金: 150..400
    架電:
      架電ID: id O-001
      取引先CD: ref 取引先
      架電日: date
      オペレーター: 瀬戸|千葉|津村|寺西
      発信数: 60..200
      接続数: 15..60
      アポ数: 0..12
      成功報酬(1件): 3000..15000
    採用:
      求人ID: id J-01
      掲載日: date
      求人媒体: 求人誌|Web|紹介
      掲載費: 20000..200000
      応募者: 5..40
      採用者: 1..5
  questions: |
    取りこぼした電話が多いクライアント、トップ3
    SELECT 会社名, SUM(着信数 - 応答数) FROM 受電日計 GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
    ひとり雇うのにいくらかかってるか、募集ルート別で
    SELECT 求人媒体, SUM(掲載費) / SUM(採用者) FROM 採用 GROUP BY 1;
    今も続いてる契約の固定収入は月いくら
    SELECT SUM(月額基本料) FROM 取引先 WHERE 契約状態 = '継続';
    瀬戸さんがアポで稼いだ金額、2026年11月
    SELECT SUM(アポ数 * 成功報酬_1件) FROM 架電 WHERE オペレーター = '瀬戸' AND 架電日 = '2026-11';
    夜は電話1本に平均何分話してる？
    SELECT SUM(通話_分) / SUM(応答数) FROM 受電日計 WHERE 時間帯 = '夜間';
    いろは保険の電話、出るまでの待ち時間は平均どのくらい
    SELECT AVG([待ち時間]) FROM 受電日計 WHERE 会社名 = 'いろは保険';
    How many outbound calls didn't get through, per operator?
    SELECT オペレーター, SUM(発信数 - 接続数) FROM 架電 GROUP BY 1;
    電話を取れた率が通算で5割を切ってる会社
    SELECT 会社名 FROM 受電日計 GROUP BY 1 HAVING SUM(応答数) / SUM(着信数) < 0.5;
    お休み中かやめちゃったお客さんを教えて
    SELECT 会社名 FROM 取引先 WHERE 契約状態 IN ('休止', '解約');
    2026年に出した募集で、応募したけど採用にならなかった人は何人
    SELECT SUM(応募者 - 採用者) FROM 採用 WHERE 掲載日 = '2026';
    あおぞら通販さんの受電の従量分、2026年10月はいくらになりますか
    SELECT SUM(応答数 * _1応答の料金) FROM 受電日計 WHERE 会社名 = 'あおぞら通販' AND 受電日 = '2026-10';
    100本以上かけてアポがゼロだった記録
    SELECT * FROM 架電 WHERE 発信数 >= 100 AND アポ数 = 0;
    Webから採った人のうち何人辞めた？
    SELECT SUM([退職者数]) FROM 採用 WHERE 求人媒体 = 'Web';
    clients we've never made outbound calls for
    SELECT 会社名 FROM 取引先 WHERE 取引先CD NOT IN (SELECT 取引先CD FROM 架電);
    つながった電話を約束に持ち込むのが一番うまいのは誰？率は％で
    SELECT オペレーター, 100.0 * SUM(アポ数) / SUM(接続数) FROM 架電 GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    昼にかかってくる電話は夜より何本多い
    SELECT SUM(CASE WHEN 時間帯 = '日中' THEN 着信数 END) - SUM(CASE WHEN 時間帯 = '夜間' THEN 着信数 END) FROM 受電日計;
    ブースを平均より多く押さえてる会社はどこ
    SELECT 会社名 FROM 取引先 WHERE 契約席数 > (SELECT AVG(契約席数) FROM 取引先);
    毎月の件数の前月比をずらっと出して
    NONE
