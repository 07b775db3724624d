# Model-written and model-labelled without sight of the code, on invented data. Scored once, then used for tuning.
- id: printshop-01
  set: printshop
  language: ja
  question: 納品が済んだ分の売上って全部でいくら？
  sql: SELECT sum(部数*単価) FROM 受注 JOIN 品目 USING (品目コード) JOIN 得意先 USING (得意先コード) WHERE 状況='納品済'
  order_matters: false
  places: 0
  rows:
  - [8777900]
- id: printshop-02
  set: printshop
  language: ja
  question: まだ作っている途中の注文は何件ある？
  sql: SELECT count(*) FROM 受注 WHERE 状況='制作中'
  order_matters: false
  places: 0
  rows:
  - [12]
- id: printshop-03
  set: printshop
  language: ja
  question: キャンセルを除いて、注文金額の合計が大きいお客さん上位3つを、大きい順に名前だけ教えて
  sql: SELECT 得意先名 FROM 受注 JOIN 品目 USING (品目コード) JOIN 得意先 USING (得意先コード) WHERE 状況 <> 'キャンセル' GROUP BY 1 ORDER BY sum(部数*単価) DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - [いしづき塗装]
  - [あおなぎ坂歯科]
  - [ひばり森合唱団]
- id: printshop-04
  set: printshop
  language: ja
  question: 2026年に受けた注文の金額を月ごとに出して。キャンセルは抜きで
  sql: SELECT strftime(受注日,'%Y-%m'), sum(部数*単価) FROM 受注 JOIN 品目 USING (品目コード) JOIN 得意先 USING (得意先コード) WHERE 状況 <> 'キャンセル' AND year(受注日)=2026 GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [2026-01, 361250]
  - [2026-02, 277400]
  - [2026-03, 662600]
- id: printshop-05
  set: printshop
  language: ja
  question: 電話かFAXで入った注文は、キャンセルも含めて合わせて何件？
  sql: SELECT count(*) FROM 受注 WHERE 受付方法 IN ('電話','FAX')
  order_matters: false
  places: 0
  rows:
  - [104]
- id: printshop-06
  set: printshop
  language: ja
  question: 納品済みの仕事の粗利（売上−原価）を分類別に知りたい
  sql: SELECT 分類, sum(部数*(単価-単位原価)) FROM 受注 JOIN 品目 USING (品目コード) JOIN 得意先 USING (得意先コード) WHERE 状況='納品済' GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [シール, 517900]
  - [事務用, 1088200]
  - [冊子, 1088100]
  - [販促物, 1921500]
- id: printshop-07
  set: printshop
  language: ja
  question: チラシって1回の注文で平均何部くらい？キャンセル分は除いて小数1桁で
  sql: SELECT avg(部数) FROM 受注 JOIN 品目 USING (品目コード) JOIN 得意先 USING (得意先コード) WHERE 品名='チラシ' AND 状況 <> 'キャンセル'
  order_matters: false
  places: 1
  rows:
  - [796.9]
- id: printshop-08
  set: printshop
  language: ja
  question: キャンセル以外で28件以上注文をくれているお客さんの名前は？
  sql: SELECT 得意先名 FROM 受注 JOIN 品目 USING (品目コード) JOIN 得意先 USING (得意先コード) WHERE 状況 <> 'キャンセル' GROUP BY 1 HAVING count(*)>=28 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [あおなぎ坂歯科]
  - [いしづき塗装]
  - [ひばり森合唱団]
  - [花屋そらまめ堂]
- id: printshop-09
  set: printshop
  language: ja
  question: 登録はあるのに注文の記録が一件もない取引先の名前を教えて
  sql: SELECT 得意先名 FROM 得意先 WHERE 得意先コード NOT IN (SELECT 得意先コード FROM 受注) ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [とびうお橋設備]
  - [菓子舗ゆめあかり]
- id: printshop-10
  set: printshop
  language: ja
  question: 注文全体のうちキャンセルになったのは件数で何パーセント？小数1桁で
  sql: SELECT 100.0*count(*) FILTER (WHERE 状況='キャンセル')/count(*) FROM 受注
  order_matters: false
  places: 1
  rows:
  - [7.5]
- id: printshop-11
  set: printshop
  language: ja
  question: 営業の人ごとに、納品済みの売上を金額の多い順で並べて
  sql: SELECT 営業担当, sum(部数*単価) FROM 受注 JOIN 品目 USING (品目コード) JOIN 得意先 USING (得意先コード) WHERE 状況='納品済' GROUP BY 1 ORDER BY 2 DESC
  order_matters: true
  places: 0
  rows:
  - [佐藤, 2394200]
  - [鈴木, 2262950]
  - [田中, 2231900]
  - [高橋, 1888850]
- id: printshop-12
  set: printshop
  language: ja
  question: 飲食か小売のお客さんから2025年10月〜12月に受けた注文は合計何円？キャンセルは入れないで
  sql: SELECT sum(部数*単価) FROM 受注 JOIN 品目 USING (品目コード) JOIN 得意先 USING (得意先コード) WHERE 業種 IN ('飲食','小売') AND 受注日 BETWEEN '2025-10-01' AND '2025-12-31' AND 状況 <> 'キャンセル'
  order_matters: false
  places: 0
  rows:
  - [829900]
- {id: printshop-13, set: printshop, language: ja, question: 印刷機ごとの稼働時間を教えて, sql: null, order_matters: false, places: 0, rows: null}
- id: printshop-14
  set: printshop
  language: ja
  question: 特急の注文がいちばん多い品物は何？キャンセルも含めた件数で
  sql: SELECT 品名 FROM 受注 JOIN 品目 USING (品目コード) JOIN 得意先 USING (得意先コード) WHERE 納期区分='特急' GROUP BY 1 ORDER BY count(*) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [チラシ]
- id: printshop-15
  set: printshop
  language: ja
  question: かざはね工務店から最後に注文が入ったのはいつ？キャンセルになったものは除いて
  sql: SELECT max(受注日) FROM 受注 JOIN 品目 USING (品目コード) JOIN 得意先 USING (得意先コード) WHERE 得意先名='かざはね工務店' AND 状況 <> 'キャンセル'
  order_matters: false
  places: 0
  rows:
  - ['2026-03-17']
- id: printshop-16
  set: printshop
  language: ja
  question: 1件で10万円以上になった注文は何件？キャンセルは数えないで
  sql: SELECT count(*) FROM 受注 JOIN 品目 USING (品目コード) JOIN 得意先 USING (得意先コード) WHERE 部数*単価>=100000 AND 状況 <> 'キャンセル'
  order_matters: false
  places: 0
  rows:
  - [6]
- id: printshop-17
  set: printshop
  language: ja
  question: 1部あたりのもうけが100円を超える品物を挙げて
  sql: SELECT 品名 FROM 品目 WHERE 単価-単位原価>100 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [ポスター]
  - [複写伝票]
  - [記念誌]
- id: printshop-18
  set: printshop
  language: ja
  question: お客さんの地区別に、注文1件あたりの平均金額を小数1桁で。キャンセル除く
  sql: SELECT 地区, avg(部数*単価) FROM 受注 JOIN 品目 USING (品目コード) JOIN 得意先 USING (得意先コード) WHERE 状況 <> 'キャンセル' GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 1
  rows:
  - [中央区, 33046.1]
  - [北区, 28466.9]
  - [南区, 28764.7]
  - [西区, 32839.7]
- id: printshop-19
  set: printshop
  language: ja
  question: キャンセル抜きの受注額が100万円を超えた月はどれ？年月だけでいいです
  sql: SELECT strftime(受注日,'%Y-%m') FROM 受注 JOIN 品目 USING (品目コード) JOIN 得意先 USING (得意先コード) WHERE 状況 <> 'キャンセル' GROUP BY 1 HAVING sum(部数*単価)>1000000 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [2025-05]
  - [2025-06]
- id: printshop-20
  set: printshop
  language: ja
  question: 特急扱い、または1000部以上の注文で、納品まで終わっているのは何件？
  sql: SELECT count(*) FROM 受注 WHERE (納期区分='特急' OR 部数>=1000) AND 状況='納品済'
  order_matters: false
  places: 0
  rows:
  - [105]
- id: vetclinic-01
  set: vetclinic
  language: en
  question: How much is still unpaid in total? Don't count what we've written off.
  sql: SELECT sum(quantity*unit_price) FROM visits JOIN services USING (service_code) JOIN pets USING (pet_id) WHERE payment_status='Unpaid'
  order_matters: false
  places: 2
  rows:
  - [6490.25]
- id: vetclinic-02
  set: vetclinic
  language: en
  question: How many times did we see a cat or a rabbit in 2025?
  sql: SELECT count(*) FROM visits JOIN services USING (service_code) JOIN pets USING (pet_id) WHERE species IN ('Cat','Rabbit') AND year(visit_date)=2025
  order_matters: false
  places: 0
  rows:
  - [132]
- id: vetclinic-03
  set: vetclinic
  language: en
  question: Rank the vets by the value of their paid visits, highest first, with the amounts.
  sql: SELECT vet, sum(quantity*unit_price) FROM visits JOIN services USING (service_code) JOIN pets USING (pet_id) WHERE payment_status='Paid' GROUP BY 1 ORDER BY 2 DESC
  order_matters: true
  places: 2
  rows:
  - [Patel, 5453.0]
  - [Garcia, 5104.5]
  - [Brown, 4393.25]
  - [Wilson, 3146.25]
- id: vetclinic-04
  set: vetclinic
  language: en
  question: Show what we billed in each month from July to December 2025, whatever the payment status.
  sql: SELECT strftime(visit_date,'%Y-%m'), sum(quantity*unit_price) FROM visits JOIN services USING (service_code) JOIN pets USING (pet_id) WHERE visit_date BETWEEN '2025-07-01' AND '2025-12-31' GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 2
  rows:
  - [2025-07, 2214.75]
  - [2025-08, 2164.75]
  - [2025-09, 1648.0]
  - [2025-10, 2734.75]
  - [2025-11, 1943.25]
  - [2025-12, 1406.0]
- id: vetclinic-05
  set: vetclinic
  language: en
  question: Which animals have been in 14 times or more? Just their names.
  sql: SELECT pet_name FROM visits JOIN services USING (service_code) JOIN pets USING (pet_id) GROUP BY 1 HAVING count(*)>=14 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [Acorn]
  - [Domino]
  - [Marble]
  - [Noodle]
  - [Toffee]
  - [Widget]
- id: vetclinic-06
  set: vetclinic
  language: en
  question: What's the average bill for a dog's visit, paid or not, to 2 decimals?
  sql: SELECT avg(quantity*unit_price) FROM visits JOIN services USING (service_code) JOIN pets USING (pet_id) WHERE species='Dog'
  order_matters: false
  places: 2
  rows:
  - [89.89]
- id: vetclinic-07
  set: vetclinic
  language: en
  question: Name the three services that brought in the most money, biggest first. Paid visits only.
  sql: SELECT service_name FROM visits JOIN services USING (service_code) JOIN pets USING (pet_id) WHERE payment_status='Paid' GROUP BY 1 ORDER BY sum(quantity*unit_price) DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - [X-ray]
  - [Lump removal]
  - [Blood test]
- id: vetclinic-08
  set: vetclinic
  language: en
  question: What are the names of the pets on our books that have never had a visit?
  sql: SELECT pet_name FROM pets WHERE pet_id NOT IN (SELECT pet_id FROM visits) ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [Button]
  - [Crumpet]
  - [Doodle]
- id: vetclinic-09
  set: vetclinic
  language: en
  question: What percentage of all visits were outside normal hours? One decimal is fine.
  sql: SELECT 100.0*count(*) FILTER (WHERE out_of_hours='Yes')/count(*) FROM visits
  order_matters: false
  places: 1
  rows:
  - [14.3]
- id: vetclinic-10
  set: vetclinic
  language: en
  question: Going by the standard minutes per unit, how many hours of work did Garcia do in 2025? One decimal.
  sql: SELECT sum(quantity*minutes_per_unit)/60.0 FROM visits JOIN services USING (service_code) JOIN pets USING (pet_id) WHERE vet='Garcia' AND year(visit_date)=2025
  order_matters: false
  places: 1
  rows:
  - [32.4]
- id: vetclinic-11
  set: vetclinic
  language: en
  question: Which owners owe us more than 300 in total on unpaid visits (not written-off ones)? Give the owner code and the amount.
  sql: SELECT owner_code, sum(quantity*unit_price) FROM visits JOIN services USING (service_code) JOIN pets USING (pet_id) WHERE payment_status='Unpaid' GROUP BY 1 HAVING sum(quantity*unit_price)>300 ORDER BY 1
  order_matters: false
  places: 2
  rows:
  - [OW01, 606.5]
  - [OW02, 455.0]
  - [OW05, 399.0]
  - [OW06, 1727.5]
  - [OW07, 556.25]
  - [OW08, 348.5]
  - [OW19, 592.5]
  - [OW20, 930.5]
- id: vetclinic-12
  set: vetclinic
  language: en
  question: How many different animals have had surgery or dental work with us?
  sql: SELECT count(DISTINCT pet_id) FROM visits JOIN services USING (service_code) JOIN pets USING (pet_id) WHERE category IN ('Surgery','Dental')
  order_matters: false
  places: 0
  rows:
  - [18]
- id: vetclinic-13
  set: vetclinic
  language: en
  question: When was Pepper last in?
  sql: SELECT max(visit_date) FROM visits JOIN services USING (service_code) JOIN pets USING (pet_id) WHERE pet_name='Pepper'
  order_matters: false
  places: 0
  rows:
  - ['2026-02-19']
- {id: vetclinic-14, set: vetclinic, language: en, question: 'Which dog breed do we see most often?', sql: null, order_matters: false, places: 0, rows: null}
- id: vetclinic-15
  set: vetclinic
  language: en
  question: Break down the amount we wrote off by kind of animal, listing only kinds that had a write-off.
  sql: SELECT species, sum(quantity*unit_price) FROM visits JOIN services USING (service_code) JOIN pets USING (pet_id) WHERE payment_status='Written off' GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 2
  rows:
  - [Cat, 741.5]
  - [Dog, 901.0]
  - [Rabbit, 502.5]
- id: vetclinic-16
  set: vetclinic
  language: en
  question: What's the name of our heaviest dog without insurance?
  sql: SELECT pet_name FROM pets WHERE species='Dog' AND insured='No' ORDER BY weight_kg DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [Marble]
- id: vetclinic-17
  set: vetclinic
  language: en
  question: How many visits were either out of hours or billed at over 200, regardless of payment?
  sql: SELECT count(*) FROM visits JOIN services USING (service_code) JOIN pets USING (pet_id) WHERE out_of_hours='Yes' OR quantity*unit_price>200
  order_matters: false
  places: 0
  rows:
  - [71]
- id: vetclinic-18
  set: vetclinic
  language: en
  question: How many units of flea treatment and worming did we give in 2026, both added together?
  sql: SELECT sum(quantity) FROM visits JOIN services USING (service_code) JOIN pets USING (pet_id) WHERE service_name IN ('Flea treatment','Worming dose') AND year(visit_date)=2026
  order_matters: false
  places: 0
  rows:
  - [48]
- id: vetclinic-19
  set: vetclinic
  language: en
  question: Which month had the highest total billing, counting every visit whether paid or not?
  sql: SELECT strftime(visit_date,'%Y-%m') FROM visits JOIN services USING (service_code) JOIN pets USING (pet_id) GROUP BY 1 ORDER BY sum(quantity*unit_price) DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [2025-10]
- id: vetclinic-20
  set: vetclinic
  language: en
  question: For insured pets, how many visits were there in each category of service?
  sql: SELECT category, count(*) FROM visits JOIN services USING (service_code) JOIN pets USING (pet_id) WHERE insured='Yes' GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [Consultation, 66]
  - [Dental, 5]
  - [Diagnostics, 38]
  - [Preventive, 69]
  - [Surgery, 20]
- id: eventhire-01
  set: eventhire
  language: ja
  question: 取消を除いたレンタル料（日額×数量×日数）は全部でいくら？配送料は入れないで
  sql: SELECT sum(日額*数量*日数) FROM 貸出 JOIN 機材 USING (機材コード) JOIN 顧客 USING (顧客コード) WHERE 状態 <> '取消'
  order_matters: false
  places: 0
  rows:
  - [6055200]
- id: eventhire-02
  set: eventhire
  language: en
  question: How many rentals are marked as still out on hire?
  sql: SELECT count(*) FROM 貸出 WHERE 状態='貸出中'
  order_matters: false
  places: 0
  rows:
  - [4]
- id: eventhire-03
  set: eventhire
  language: ja
  question: 学校か自治会への貸し出しは何件あった？取消は除いて
  sql: SELECT count(*) FROM 貸出 JOIN 機材 USING (機材コード) JOIN 顧客 USING (顧客コード) WHERE 区分 IN ('学校','自治会') AND 状態 <> '取消'
  order_matters: false
  places: 0
  rows:
  - [139]
- id: eventhire-04
  set: eventhire
  language: en
  question: Who are our top 3 customers by hire charges (daily rate x quantity x days, no delivery), leaving out cancellations? Names only, biggest first.
  sql: SELECT 顧客名 FROM 貸出 JOIN 機材 USING (機材コード) JOIN 顧客 USING (顧客コード) WHERE 状態 <> '取消' GROUP BY 1 ORDER BY sum(日額*数量*日数) DESC LIMIT 3
  order_matters: true
  places: 0
  rows:
  - [あさつゆ浜自治会]
  - [こはく台町内会]
  - [まどべ舎]
- id: eventhire-05
  set: eventhire
  language: ja
  question: 2026年の配送料を、貸し出した月ごとに合計して。取消分は抜きで
  sql: SELECT strftime(貸出日,'%Y-%m'), sum(配送料) FROM 貸出 WHERE year(貸出日)=2026 AND 状態 <> '取消' GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [2026-01, 30000]
  - [2026-02, 26000]
  - [2026-03, 46000]
  - [2026-04, 25000]
  - [2026-05, 74000]
  - [2026-06, 31000]
- id: eventhire-06
  set: eventhire
  language: en
  question: On average, how many days is a tent booking for? Skip cancelled ones, one decimal.
  sql: SELECT avg(日数) FROM 貸出 JOIN 機材 USING (機材コード) JOIN 顧客 USING (顧客コード) WHERE 機材名='テント' AND 状態 <> '取消'
  order_matters: false
  places: 1
  rows:
  - [2.9]
- id: eventhire-07
  set: eventhire
  language: ja
  question: 貸し出しの記録がまったくない機材の名前は？
  sql: SELECT 機材名 FROM 機材 WHERE 機材コード NOT IN (SELECT 機材コード FROM 貸出)
  order_matters: false
  places: 0
  rows:
  - [蓄電池]
- id: eventhire-08
  set: eventhire
  language: en
  question: Which equipment has been booked at least 23 times, not counting cancellations? Just the names.
  sql: SELECT 機材名 FROM 貸出 JOIN 機材 USING (機材コード) JOIN 顧客 USING (顧客コード) WHERE 状態 <> '取消' GROUP BY 1 HAVING count(*)>=23 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [スピーカー]
  - [プロジェクター]
- id: eventhire-09
  set: eventhire
  language: ja
  question: 機材の種別ごとのレンタル料（日額×数量×日数）を高い順に出して。取消と配送料は含めない
  sql: SELECT 種別, sum(日額*数量*日数) FROM 貸出 JOIN 機材 USING (機材コード) JOIN 顧客 USING (顧客コード) WHERE 状態 <> '取消' GROUP BY 1 ORDER BY 2 DESC
  order_matters: true
  places: 0
  rows:
  - [会場用品, 1953300]
  - [音響, 1655500]
  - [映像, 1194600]
  - [照明, 710600]
  - [電源, 541200]
- {id: eventhire-10, set: eventhire, language: en, question: 'How much did we spend on repairing equipment in 2025?', sql: null, order_matters: false, places: 0, rows: null}
- id: eventhire-11
  set: eventhire
  language: ja
  question: 取消が3件以上あるお客さんの名前と、その取消件数を教えて
  sql: SELECT 顧客名, count(*) FROM 貸出 JOIN 機材 USING (機材コード) JOIN 顧客 USING (顧客コード) WHERE 状態='取消' GROUP BY 1 HAVING count(*)>=3 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [しらさぎ森高校, 5]
  - [ほたるび広告, 5]
- id: eventhire-12
  set: eventhire
  language: en
  question: What did we charge customers in Tokyo or Kanagawa altogether for delivery? Ignore cancelled bookings.
  sql: SELECT sum(配送料) FROM 貸出 JOIN 機材 USING (機材コード) JOIN 顧客 USING (顧客コード) WHERE 都道府県 IN ('東京都','神奈川県') AND 状態 <> '取消'
  order_matters: false
  places: 0
  rows:
  - [288000]
- id: eventhire-13
  set: eventhire
  language: ja
  question: うちの機材を持っている数だけ全部、1日貸したらいくらになる？配送料なしで
  sql: SELECT sum(日額*保有数) FROM 機材
  order_matters: false
  places: 0
  rows:
  - [619300]
- id: eventhire-14
  set: eventhire
  language: en
  question: What percentage of the bookings from schools got cancelled? One decimal.
  sql: SELECT 100.0*count(*) FILTER (WHERE 状態='取消')/count(*) FROM 貸出 JOIN 機材 USING (機材コード) JOIN 顧客 USING (顧客コード) WHERE 区分='学校'
  order_matters: false
  places: 1
  rows:
  - [10.7]
- id: eventhire-15
  set: eventhire
  language: ja
  question: 日額×数量×日数に配送料を足した請求額がいちばん大きかった貸出の番号は？取消は除く
  sql: SELECT 貸出番号 FROM 貸出 JOIN 機材 USING (機材コード) JOIN 顧客 USING (顧客コード) WHERE 状態 <> '取消' ORDER BY 日額*数量*日数+配送料 DESC LIMIT 1
  order_matters: false
  places: 0
  rows:
  - [R0176]
- id: eventhire-16
  set: eventhire
  language: en
  question: Give me the number of sound equipment bookings for each month of 2025 that had any, by start date, without the cancelled ones.
  sql: SELECT strftime(貸出日,'%Y-%m'), count(*) FROM 貸出 JOIN 機材 USING (機材コード) JOIN 顧客 USING (顧客コード) WHERE 種別='音響' AND year(貸出日)=2025 AND 状態 <> '取消' GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 0
  rows:
  - [2025-07, 9]
  - [2025-08, 8]
  - [2025-09, 5]
  - [2025-10, 4]
  - [2025-11, 6]
  - [2025-12, 7]
- id: eventhire-17
  set: eventhire
  language: ja
  question: にじくも企画に貸した分は、1件あたり平均何日？取消を除いて小数1桁で
  sql: SELECT avg(日数) FROM 貸出 JOIN 機材 USING (機材コード) JOIN 顧客 USING (顧客コード) WHERE 顧客名='にじくも企画' AND 状態 <> '取消'
  order_matters: false
  places: 1
  rows:
  - [2.6]
- id: eventhire-18
  set: eventhire
  language: en
  question: How many returned rentals either ran for 5 days or more or were for at least 20 units?
  sql: SELECT count(*) FROM 貸出 WHERE 状態='返却済' AND (日数>=5 OR 数量>=20)
  order_matters: false
  places: 0
  rows:
  - [41]
- id: eventhire-19
  set: eventhire
  language: ja
  question: 貸出日が2026年1〜3月の分で、プロジェクターかスクリーンを借りたお客さんの数は重複なしでいくつ？取消は数えないで
  sql: SELECT count(DISTINCT 顧客コード) FROM 貸出 JOIN 機材 USING (機材コード) JOIN 顧客 USING (顧客コード) WHERE 機材名 IN ('プロジェクター','スクリーン') AND 貸出日 BETWEEN '2026-01-01' AND '2026-03-31' AND 状態 <> '取消'
  order_matters: false
  places: 0
  rows:
  - [5]
- id: eventhire-20
  set: eventhire
  language: en
  question: What is the average bill per booking for each customer type? Use daily rate x quantity x days plus delivery, leave out cancellations, one decimal.
  sql: SELECT 区分, avg(日額*数量*日数+配送料) FROM 貸出 JOIN 機材 USING (機材コード) JOIN 顧客 USING (顧客コード) WHERE 状態 <> '取消' GROUP BY 1 ORDER BY 1
  order_matters: false
  places: 1
  rows:
  - [企業, 27844.0]
  - [学校, 26735.8]
  - [自治会, 34680.6]
