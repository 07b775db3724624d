# Model-written and model-labelled, on invented data.
- tables:
    choir:
      choir_id: id 1
      name: each Larkfield Voices|Harbour Chorus|Vesper Eight|...
      town: Aldmere|Brockwell|Corby Sands|...
      year: 1950..2020
    singer:
      singer_id: id 1
      name: each Nora Pell|Ivo Marsh|Tess Okoro|Abel Finn|Rosa Quill|Wim Sato|...
      sex: M|F
      age: 16..78
      voice: soprano|alto|tenor|bass
      choir_id: ref choir
    piece:
      piece_id: id 1
      title: each Winter Lantern|Ode to Rain|Night Ferry|Salt Psalm|The Orchard|...
      language: Latin|English|German
      minutes: 2..25
    solo:
      singer_id: ref singer
      piece_id: ref piece
      sung_on: date
  questions: |
    What are the average, youngest and oldest ages of the female singers?
    SELECT AVG(age), MIN(age), MAX(age) FROM singer WHERE sex = 'F';
    Which singers have sung solos in both Latin and German?
    SELECT singer_name FROM solo WHERE language = 'Latin' INTERSECT SELECT singer_name FROM solo WHERE language = 'German';
    How many choirs are there?
    SELECT COUNT(*) FROM choir;
    List each choir's name, town and year, starting with the earliest year.
    SELECT choir_name, town, year FROM choir ORDER BY year ASC;
    Give the titles of the pieces that nobody has performed as a solo.
    SELECT title FROM piece WHERE piece_id NOT IN (SELECT piece_id FROM solo);
    What is the most common voice type?
    SELECT voice FROM singer GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
    Who conducts Harbour Chorus?
    SELECT [conductor] FROM choir WHERE choir_name = 'Harbour Chorus';
    Find the title and length of every piece with the word Night in its title.
    SELECT title, minutes FROM piece WHERE title LIKE '%Night%';
    男性の歌い手は合唱団ごとに何人いますか？
    SELECT choir_name, COUNT(*) FROM singer WHERE sex = 'M' GROUP BY 1;
    Show the names and ages of singers who are older than every tenor.
    SELECT singer_name, age FROM singer WHERE age > (SELECT MAX(age) FROM singer WHERE voice = 'tenor');
    Which choirs have an alto but no bass?
    SELECT choir_name FROM singer WHERE voice = 'alto' EXCEPT SELECT choir_name FROM singer WHERE voice = 'bass';
    For each language, report the number of pieces and their average running time.
    SELECT language, COUNT(*), AVG(minutes) FROM piece GROUP BY 1;
    Name the singers who had at least three solos in 2026.
    SELECT singer_name FROM solo WHERE sung_on = '2026' GROUP BY 1 HAVING COUNT(*) >= 3;
- tables:
    Observatory:
      Observatory_ID: id 1
      Name: each Mount Tarn|Dry Mesa|Cape Ulla|...
      Country: Chile|Spain|Namibia|...
      Altitude: 400..5000
    Telescope:
      Telescope_ID: id 1
      Name: each Big Iris|Heron|Longsight|Pale Dish|Kestrel|...
      Type: optical|radio|infrared
      Aperture: 0.5..12.5
      Year: 1965..2024
      Observatory_ID: ref Observatory
    Astronomer:
      Astronomer_ID: id 1
      Name: each Lena Voss|Raj Amari|Piet Holm|Sofia Brane|Emil Tark|...
      Gender: M|F
      Country: Chile|Spain|India|...
    Observation:
      Observation_ID: id 1
      Telescope_ID: ref Telescope
      Astronomer_ID: ref Astronomer
      Target: comet|nebula|galaxy|pulsar
      Hours: 1..11
  questions: |
    Return the name and country of the highest observatory.
    SELECT Observatory_Name, Observatory_Country FROM Observatory ORDER BY Altitude DESC LIMIT 1;
    Count the telescopes of each type.
    SELECT Type, COUNT(*) FROM Telescope GROUP BY 1;
    + Only those from after 2000, please.
    SELECT Type, COUNT(*) FROM Telescope WHERE Year > 2000 GROUP BY 1;
    Which observatories house a radio telescope as well as an optical one?
    SELECT Observatory_Name FROM Telescope WHERE Type = 'radio' INTERSECT SELECT Observatory_Name FROM Telescope WHERE Type = 'optical';
    一度も観測に使われていない望遠鏡の名前を教えて
    SELECT Telescope_Name FROM Telescope WHERE Telescope_ID NOT IN (SELECT Telescope_ID FROM Observation);
    Which country do most of the astronomers come from?
    SELECT Astronomer_Country FROM Astronomer GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
    List the telescopes whose aperture is larger than Heron's, with their apertures.
    SELECT Telescope_Name, Aperture FROM Telescope WHERE Aperture > (SELECT MAX(Aperture) FROM Telescope WHERE Telescope_Name = 'Heron');
    For every astronomer who has observed, show the number of observations and the total hours, most hours first.
    SELECT Astronomer_Name, COUNT(*), SUM(Hours) FROM Observation GROUP BY 1 ORDER BY 3 DESC;
    Who has observed comets but never a pulsar?
    SELECT Astronomer_Name FROM Observation WHERE Target = 'comet' EXCEPT SELECT Astronomer_Name FROM Observation WHERE Target = 'pulsar';
    How many women astronomers are from Spain or India?
    SELECT COUNT(*) FROM Astronomer WHERE Gender = 'F' AND Astronomer_Country IN ('Spain', 'India');
    What are the names and altitudes of observatories whose name begins with Mount?
    SELECT Observatory_Name, Altitude FROM Observatory WHERE Observatory_Name LIKE 'Mount%';
    What did the infrared telescopes cost to build on average?
    SELECT AVG([build cost]) FROM Telescope WHERE Type = 'infrared';
    Give the largest and the mean aperture among telescopes located in Chile.
    SELECT MAX(Aperture), AVG(Aperture) FROM Telescope WHERE Observatory_Country = 'Chile';
- tables:
    players:
      id: id 1
      username: each mossking|zed_77|quillfox|bramble9|oxo_nova|...
      country: Canada|Brazil|Poland|...
      level: 1..80
      is_banned: Y|N
    items:
      id: id 1
      name: each Ember Sword|Frost Shield|Moon Tonic|Ash Bow|Tide Helm|...
      type: weapon|armor|potion
      rarity: common|rare|epic
      value: 5..900
    guilds:
      id: id 1
      name: each Iron Owls|Night Tide|Red Bramble|...
      region: EU|NA|ASIA
    inventory:
      player_id: ref players
      item_id: ref items
      quantity: 1..20
    guild_members:
      guild_id: ref guilds
      player_id: ref players
      role: leader|officer|recruit
  questions: |
    Find the usernames of players who do not belong to any guild.
    SELECT username FROM players WHERE player_id NOT IN (SELECT player_id FROM guild_members);
    Show the name, rarity and value of all weapons from most to least valuable.
    SELECT item_name, rarity, value FROM items WHERE type = 'weapon' ORDER BY value DESC;
    What is the total play time of the Canadian players?
    SELECT SUM([play time]) FROM players WHERE country = 'Canada';
    How many accounts have been banned?
    SELECT COUNT(*) FROM players WHERE is_banned = 'Y';
    Who owns both the Ember Sword and the Frost Shield?
    SELECT username FROM inventory WHERE item_name = 'Ember Sword' INTERSECT SELECT username FROM inventory WHERE item_name = 'Frost Shield';
    Which guild has the most members, and how many does it have?
    SELECT guild_name, COUNT(*) FROM guild_members GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Which usernames contain "fox"? Include their country and level.
    SELECT username, country, level FROM players WHERE username LIKE '%fox%';
    Count the players whose level is below the overall average.
    SELECT COUNT(*) FROM players WHERE level < (SELECT AVG(level) FROM players);
    What are the lowest and highest item values for each rarity?
    SELECT rarity, MIN(value), MAX(value) FROM items GROUP BY 1;
    List players holding an epic item who have no potions.
    SELECT username FROM inventory WHERE rarity = 'epic' EXCEPT SELECT username FROM inventory WHERE type = 'potion';
    What is everything in mossking's inventory worth altogether?
    SELECT SUM(quantity * value) FROM inventory WHERE username = 'mossking';
    プレイヤーの出身国は何か国ありますか
    SELECT COUNT(DISTINCT country) FROM players;
    Give the name of each EU guild together with its leader's username.
    SELECT guild_name, username FROM guild_members WHERE region = 'EU' AND role = 'leader';
- tables:
    recipe:
      recipe_id: id 1
      name: each Lemon Dal|Miso Stew|Plum Salad|Bean Tacos|Feta Bake|...
      cuisine: Indian|Japanese|Greek|Mexican
      prep_minutes: 5..60
      cook_minutes: 0..120
      vegan: Y|N
      author_id: ref author
    author:
      author_id: id 1
      name: each Mina Roth|Carl Adeyi|Jo Fenwick|...
      country: Ireland|Ghana|Peru|...
    ingredient:
      ingredient_id: id 1
      name: each garlic|ginger|butter|tofu|leek|cumin|...
      type: spice|dairy|vegetable|protein
      calories: 10..720
    recipe_ingredient:
      recipe_id: ref recipe
      ingredient_id: ref ingredient
      grams: 2..500
  questions: |
    Which recipes use garlic but not butter?
    SELECT recipe_name FROM recipe_ingredient WHERE ingredient_name = 'garlic' EXCEPT SELECT recipe_name FROM recipe_ingredient WHERE ingredient_name = 'butter';
    Tell me the number of ingredients on file.
    SELECT COUNT(*) FROM ingredient;
    下ごしらえと加熱を合わせて30分以内でできるレシピ名は？
    SELECT recipe_name FROM recipe WHERE prep_minutes + cook_minutes <= 30;
    Find the authors who have written a Greek recipe and also a Mexican recipe.
    SELECT author_name FROM recipe WHERE cuisine = 'Greek' INTERSECT SELECT author_name FROM recipe WHERE cuisine = 'Mexican';
    What are the average preparation time and the average cooking time for each cuisine?
    SELECT cuisine, AVG(prep_minutes), AVG(cook_minutes) FROM recipe GROUP BY 1;
    Which ingredient appears in the greatest number of recipes?
    SELECT ingredient_name FROM recipe_ingredient GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
    + And among the vegan ones?
    SELECT ingredient_name FROM recipe_ingredient WHERE vegan = 'Y' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
    List all authors and their countries in alphabetical order of name.
    SELECT author_name, country FROM author ORDER BY author_name ASC;
    Show the name and cuisine of recipes whose name ends in Salad.
    SELECT recipe_name, cuisine FROM recipe WHERE recipe_name LIKE '%Salad';
    How many authors have not contributed a single recipe?
    SELECT COUNT(*) FROM author WHERE author_id NOT IN (SELECT author_id FROM recipe);
    Which ingredients have more calories than the average dairy ingredient?
    SELECT ingredient_name FROM ingredient WHERE calories > (SELECT AVG(calories) FROM ingredient WHERE type = 'dairy');
    What goes into Miso Stew, and how many grams of each? Largest amount first.
    SELECT ingredient_name, grams FROM recipe_ingredient WHERE recipe_name = 'Miso Stew' ORDER BY grams DESC;
    How many people does Lemon Dal serve?
    SELECT [servings] FROM recipe WHERE recipe_name = 'Lemon Dal';
- tables:
    Hut:
      HutID: id 1
      Name: each Eagle Rest|Larch Bothy|Stone Gate|...
      Beds: 4..60
      Staffed: Y|N
      ParkID: ref Park
    Park:
      ParkID: id 1
      Name: each Greywater|High Fells|Otter Vale|...
      Province: Northmark|Eastfold|Westmoor
      Area: 40..3000
      Year: 1920..2015
    Trail:
      TrailID: id 1
      Name: each Fern Loop|Raven Ridge|Old Mill Way|Scree Path|Lake Round|...
      Difficulty: easy|moderate|hard
      Length: 1.5..42.5
      Ascent: 20..1900
      ParkID: ref Park
  questions: |
    What is the number of parks and their combined area in each province?
    SELECT Province, COUNT(*), SUM(Area) FROM Park GROUP BY 1;
    Which huts have drinking water?
    SELECT Hut_Name FROM Hut WHERE [drinking water] = 'Y';
    Name the parks without any huts.
    SELECT Park_Name FROM Park WHERE ParkID NOT IN (SELECT ParkID FROM Hut);
    Give the name, length and park of the three longest trails.
    SELECT Trail_Name, Length, Park_Name FROM Trail ORDER BY Length DESC LIMIT 3;
    Which parks offer both an easy trail and a staffed hut?
    SELECT Park_Name FROM Trail WHERE Difficulty = 'easy' INTERSECT SELECT Park_Name FROM Hut WHERE Staffed = 'Y';
    How many trails have Loop in the name?
    SELECT COUNT(*) FROM Trail WHERE Trail_Name LIKE '%Loop%';
    Find the moderate trails that climb more than the hard trail with the least climbing.
    SELECT Trail_Name FROM Trail WHERE Difficulty = 'moderate' AND Ascent > (SELECT MIN(Ascent) FROM Trail WHERE Difficulty = 'hard');
    Report the total and the average number of beds in unstaffed huts.
    SELECT SUM(Beds), AVG(Beds) FROM Hut WHERE Staffed = 'N';
    Which difficulty rating is the least common?
    SELECT Difficulty FROM Trail GROUP BY 1 ORDER BY COUNT(*) ASC LIMIT 1;
    公園の名前と面積を、広い順に並べてください。
    SELECT Park_Name, Area FROM Park ORDER BY Area DESC;
    Show the provinces that have a park dating from before 1950 and a park dating from after 2000.
    SELECT Province FROM Park WHERE Year < 1950 INTERSECT SELECT Province FROM Park WHERE Year > 2000;
    I need the names of the parks that have no hard trails, including parks with no trails at all.
    SELECT Park_Name FROM Park WHERE ParkID NOT IN (SELECT ParkID FROM Trail WHERE Difficulty = 'hard');
    In how many parks do the trails add up to a length of more than 100?
    SELECT COUNT(*) FROM (SELECT Park_Name FROM Trail GROUP BY 1 HAVING SUM(Length) > 100);
- tables:
    inventor:
      inventor_id: id 1
      first_name: Ada|Bruno|Chen|Dalia|...
      last_name: each Kessler|Moyo|Tarrant|Ilves|Darrow|...
      sex: M|F
      birth_year: 1945..1999
    firm:
      firm_id: id 1
      name: each Voltwick|Nimbus Labs|Orrin Optics|...
      country: Sweden|Korea|Italy|...
      employees: 12..9000
    patent:
      patent_id: id 1
      title: each Folding Antenna|Quiet Valve|Solar Tile|Soft Splint|Twin Lens|...
      field: energy|optics|telecom|medical
      year: 2005..2026
      claims: 1..45
      status: granted|pending|expired
      firm_id: ref firm
    patent_inventor:
      patent_id: ref patent
      inventor_id: ref inventor
      is_lead: Y|N
  questions: |
    List the first and last names of the male inventors from oldest to youngest.
    SELECT first_name, last_name FROM inventor WHERE sex = 'M' ORDER BY birth_year ASC;
    Which firms hold patents in energy and in telecom too?
    SELECT name FROM patent WHERE field = 'energy' INTERSECT SELECT name FROM patent WHERE field = 'telecom';
    特許の件数がいちばん多い分野はどれ？
    SELECT field FROM patent GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
    How many firms are based in Korea, and how many people do they employ in total?
    SELECT COUNT(*), SUM(employees) FROM firm WHERE country = 'Korea';
    Show the title, year and status of any patent that mentions Valve in its title.
    SELECT title, year, status FROM patent WHERE title LIKE '%Valve%';
    What is the most cited patent at Voltwick?
    SELECT title FROM patent WHERE name = 'Voltwick' ORDER BY [citations] DESC LIMIT 1;
    Find the surnames of inventors who are named on a patent but have never been the lead.
    SELECT last_name FROM patent_inventor EXCEPT SELECT last_name FROM patent_inventor WHERE is_lead = 'Y';
    What are the name and country of each company with no patents?
    SELECT name, country FROM firm WHERE firm_id NOT IN (SELECT firm_id FROM patent);
    Which patents have more than two inventors?
    SELECT title FROM patent_inventor GROUP BY 1 HAVING COUNT(*) > 2;
    + Restrict that to the ones still pending.
    SELECT title FROM patent_inventor WHERE status = 'pending' GROUP BY 1 HAVING COUNT(*) > 2;
    Count the companies with a smaller workforce than Nimbus Labs.
    SELECT COUNT(*) FROM firm WHERE employees < (SELECT MIN(employees) FROM firm WHERE name = 'Nimbus Labs');
    By year, give the number of patents and the maximum number of claims, in chronological order.
    SELECT year, COUNT(*), MAX(claims) FROM patent GROUP BY 1 ORDER BY 1 ASC;
    What percentage of the inventors are women?
    SELECT 100.0 * SUM(CASE WHEN sex = 'F' THEN 1 ELSE 0 END) / COUNT(*) FROM inventor;
- tables:
    podcast:
      id: id 1
      name: each Slow Science|Kitchen Table|Cold Trail|Odd Empires|Late Laughs|...
      category: science|comedy|crime|history
      language: English|French|Spanish
      followers: 200..90000
    episode:
      id: id 1
      podcast_id: ref podcast
      title: each The Long Winter|Why Bees Dance|Lost Keys|...
      duration: 12..140
      downloads: 50..40000
      explicit: Y|N
      released: date
    guest:
      id: id 1
      name: each Omar Lind|Bea Castell|Hugh Nakai|Alma Reyne|Ted Voller|...
      occupation: writer|chemist|actor|lawyer
      age: 22..80
    appearance:
      episode_id: ref episode
      guest_id: ref guest
  questions: |
    How many podcasts are not in English?
    SELECT COUNT(*) FROM podcast WHERE language != 'English';
    Return the titles and downloads of episodes that were downloaded more than average, highest first.
    SELECT title, downloads FROM episode WHERE downloads > (SELECT AVG(downloads) FROM episode) ORDER BY downloads DESC;
    Which guests have been on Slow Science but not on Cold Trail?
    SELECT guest_name FROM appearance WHERE podcast_name = 'Slow Science' EXCEPT SELECT guest_name FROM appearance WHERE podcast_name = 'Cold Trail';
    What occupation do the most guests have, and how many have it?
    SELECT occupation, COUNT(*) FROM guest GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    For each show, give the shortest, longest and average episode length.
    SELECT podcast_name, MIN(duration), MAX(duration), AVG(duration) FROM episode GROUP BY 1;
    List the episodes that had no guest.
    SELECT title FROM episode WHERE episode_id NOT IN (SELECT episode_id FROM appearance);
    タイトルが「Why」で始まる回の、タイトルと公開日を出して
    SELECT title, released FROM episode WHERE title LIKE 'Why%';
    Which shows put out episodes in both 2025 and 2026?
    SELECT podcast_name FROM episode WHERE released = '2025' INTERSECT SELECT podcast_name FROM episode WHERE released = '2026';
    What are the name, category and language of the podcast with the fewest followers?
    SELECT podcast_name, category, language FROM podcast ORDER BY followers ASC LIMIT 1;
    Break down the number of guests by nationality.
    SELECT [nationality], COUNT(*) FROM guest GROUP BY 1;
    How many different people have appeared on comedy shows?
    SELECT COUNT(DISTINCT guest_id) FROM appearance WHERE category = 'comedy';
    Find the name and age of guests who are either lawyers or under 30.
    SELECT guest_name, age FROM guest WHERE occupation = 'lawyer' OR age < 30;
    Which podcasts have never released an explicit episode?
    SELECT podcast_name FROM podcast WHERE podcast_id NOT IN (SELECT podcast_id FROM episode WHERE explicit = 'Y');
- tables:
    Sites:
      site_id: id 1
      name: each Barrow Hill|Salt Gate|Kiln Field|Crow Mound|Reed Harbour|...
      type: burial|fort|village|temple
      region: Uplands|Delta|Coast
    Archaeologists:
      archaeologist_id: id 1
      name: each Edda Finch|Tomas Reel|Yara Sould|...
      gender: M|F
      years_experience: 1..38
    Finds:
      find_id: id 1
      description: bronze pin|painted bowl|silver ring|bone comb|...
      type: jewellery|vessel|tool|coin
      weight: 2..4000
      depth: 0.2..6.5
      intact: Y|N
      year: 2010..2026
      site_id: ref Sites
      archaeologist_id: ref Archaeologists
  questions: |
    At which sites were both coins and tools found?
    SELECT Site_name FROM Finds WHERE Find_type = 'coin' INTERSECT SELECT Site_name FROM Finds WHERE Find_type = 'tool';
    What is the most frequent type of site?
    SELECT Site_type FROM Sites GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
    List the description, weight and depth of all bronze objects.
    SELECT description, weight, depth FROM Finds WHERE description LIKE '%bronze%';
    + Sort them from deepest to shallowest.
    SELECT description, weight, depth FROM Finds WHERE description LIKE '%bronze%' ORDER BY depth DESC;
    What is the insured value of the jewellery from Salt Gate?
    SELECT SUM([insured value]) FROM Finds WHERE Find_type = 'jewellery' AND Site_name = 'Salt Gate';
    Show the head count and mean years of experience of the archaeologists for each gender.
    SELECT gender, COUNT(*), AVG(years_experience) FROM Archaeologists GROUP BY 1;
    Give the name and region of sites where nothing has been found.
    SELECT Site_name, region FROM Sites WHERE site_id NOT IN (SELECT site_id FROM Finds);
    Who is more experienced than Tomas Reel?
    SELECT Archaeologist_name FROM Archaeologists WHERE years_experience > (SELECT MAX(years_experience) FROM Archaeologists WHERE Archaeologist_name = 'Tomas Reel');
    Which archaeologists made finds in the Delta and none on the Coast?
    SELECT Archaeologist_name FROM Finds WHERE region = 'Delta' EXCEPT SELECT Archaeologist_name FROM Finds WHERE region = 'Coast';
    How many forts are in the Uplands?
    SELECT COUNT(*) FROM Sites WHERE Site_type = 'fort' AND region = 'Uplands';
    Describe the heaviest unbroken find, and say who found it and at which site.
    SELECT description, Archaeologist_name, Site_name FROM Finds WHERE intact = 'Y' ORDER BY weight DESC LIMIT 1;
    2020年以降の出土品が5点以上ある遺跡はどこですか
    SELECT Site_name FROM Finds WHERE year >= 2020 GROUP BY 1 HAVING COUNT(*) >= 5;
    What are the first and the last year in which something turned up at Barrow Hill?
    SELECT MIN(year), MAX(year) FROM Finds WHERE Site_name = 'Barrow Hill';
- tables:
    translator:
      translator_id: id 1
      name: each Ines Barlow|Kofi Strand|Mai Dunne|...
      city: Lisbon|Oslo|Quito|...
      rate: 20..95
      certified: Y|N
    language:
      language_id: id 1
      name: each Finnish|Arabic|Tamil|Dutch|...
      script: Latin|Abjad|Brahmic
    speaks:
      translator_id: ref translator
      language_id: ref language
      level: B2|C1|C2
    document:
      document_id: id 1
      title: each Lease Contract|Pump Manual|Birth Record|Trial Summary|Safety Sheet|...
      type: legal|technical|medical
      pages: 1..300
      translator_id: ref translator
  questions: |
    翻訳者は全部で何人登録されていますか？
    SELECT COUNT(*) FROM translator;
    Find the name and city of translators who speak both Finnish and Arabic.
    SELECT translator_name, city FROM speaks WHERE language_name = 'Finnish' INTERSECT SELECT translator_name, city FROM speaks WHERE language_name = 'Arabic';
    Are there languages that none of our translators speak? List them.
    SELECT language_name FROM language WHERE language_id NOT IN (SELECT language_id FROM speaks);
    Show the certified translators with their rates, cheapest first.
    SELECT translator_name, rate FROM translator WHERE certified = 'Y' ORDER BY rate ASC;
    Per document type, what are the count, the total pages and the largest page count?
    SELECT type, COUNT(*), SUM(pages), MAX(pages) FROM document GROUP BY 1;
    Who has worked on legal documents without ever doing a medical one?
    SELECT translator_name FROM document WHERE type = 'legal' EXCEPT SELECT translator_name FROM document WHERE type = 'medical';
    Which city is home to the largest number of translators?
    SELECT city FROM translator GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
    Give the title and the translator of each document that has Manual somewhere in the title.
    SELECT title, translator_name FROM document WHERE title LIKE '%Manual%';
    Which translators charge less than anyone in Oslo does?
    SELECT translator_name FROM translator WHERE rate < (SELECT MIN(rate) FROM translator WHERE city = 'Oslo');
    List the people who know three or more languages, along with how many they know.
    SELECT translator_name, COUNT(*) FROM speaks GROUP BY 1 HAVING COUNT(*) >= 3;
    Which technical documents are due in December 2026?
    SELECT title FROM document WHERE type = 'technical' AND [due date] = '2026-12';
    What are the different scripts, in alphabetical order?
    SELECT DISTINCT script FROM language ORDER BY script ASC;
    What is the average rate of translators who have no documents assigned?
    SELECT AVG(rate) FROM translator WHERE translator_id NOT IN (SELECT translator_id FROM document);
- tables:
    ROBOT:
      ROBOT_ID: id 1
      NAME: each Tin Badger|Sparkplug|Mega Moth|Rivet|Clank Junior|...
      TYPE: wheeled|tracked|walker
      WEIGHT: 2..110
      AUTONOMOUS: T|F
      CLUB_ID: ref CLUB
    CLUB:
      CLUB_ID: id 1
      NAME: each Gear Heads|Bolt Union|Servo Society|...
      CITY: Denholm|Port Avery|Sillow|...
      MEMBERS: 4..70
    CONTEST:
      CONTEST_ID: id 1
      NAME: each Maze Dash|Sumo Open|Rescue Cup|...
      YEAR: 2019..2026
      PRIZE: 200..15000
    ENTRY:
      ROBOT_ID: ref ROBOT
      CONTEST_ID: ref CONTEST
      POINTS: 0..100
      RESULT: W|L|D
  questions: |
    Show every robot's name, type and club, ordered by club name and then by robot name.
    SELECT ROBOT_NAME, TYPE, CLUB_NAME FROM ROBOT ORDER BY CLUB_NAME ASC, ROBOT_NAME ASC;
    Which robots have won at least once and never lost?
    SELECT ROBOT_NAME FROM ENTRY WHERE RESULT = 'W' EXCEPT SELECT ROBOT_NAME FROM ENTRY WHERE RESULT = 'L';
    What is the top speed of Tin Badger?
    SELECT [top speed] FROM ROBOT WHERE ROBOT_NAME = 'Tin Badger';
    How many contests were held in 2024, and what was their total prize money?
    SELECT COUNT(*), SUM(PRIZE) FROM CONTEST WHERE YEAR = 2024;
    Find the clubs that took part in Maze Dash as well as Sumo Open.
    SELECT CLUB_NAME FROM ENTRY WHERE CONTEST_NAME = 'Maze Dash' INTERSECT SELECT CLUB_NAME FROM ENTRY WHERE CONTEST_NAME = 'Sumo Open';
    平均より重いロボットの名前と重さを知りたい
    SELECT ROBOT_NAME, WEIGHT FROM ROBOT WHERE WEIGHT > (SELECT AVG(WEIGHT) FROM ROBOT);
    Count the robots that have not entered any contest.
    SELECT COUNT(*) FROM ROBOT WHERE ROBOT_ID NOT IN (SELECT ROBOT_ID FROM ENTRY);
    + What are they called?
    SELECT ROBOT_NAME FROM ROBOT WHERE ROBOT_ID NOT IN (SELECT ROBOT_ID FROM ENTRY);
    Among autonomous robots, which type is the most popular?
    SELECT TYPE FROM ROBOT WHERE AUTONOMOUS = 'T' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
    Return the name, year and prize of contests with Cup in their name.
    SELECT CONTEST_NAME, YEAR, PRIZE FROM CONTEST WHERE CONTEST_NAME LIKE '%Cup%';
    Which cities have more than one club?
    SELECT CITY FROM CLUB GROUP BY 1 HAVING COUNT(*) > 1;
    Give the best and worst score recorded in each contest.
    SELECT CONTEST_NAME, MAX(POINTS), MIN(POINTS) FROM ENTRY GROUP BY 1;
    What are the name and city of the second biggest club by membership?
    SELECT CLUB_NAME, CITY FROM CLUB ORDER BY MEMBERS DESC LIMIT 1 OFFSET 1;
- tables:
    server:
      server_id: id 1
      name: each web-01|db-02|cache-03|db-04|mail-05|...
      os: Linux|BSD|Windows
      cores: 2..128
      ram_gb: 4..1024
      virtual: Y|N
      datacenter_id: ref datacenter
    datacenter:
      datacenter_id: id 1
      name: each North Hall|Riverside|The Vault|...
      city: Tallinn|Porto|Osaka|...
      tier: 1..4
    application:
      application_id: id 1
      name: each Payroll|Wiki|Mailroom|Helpdesk|Ledger|...
      type: internal|public|batch
      owner: Finance|HR|Support
    deployment:
      server_id: ref server
      application_id: ref application
      environment: prod|test|dev
      deployed_on: date
  questions: |
    For each data center, show the number of servers, the total cores and the total memory.
    SELECT datacenter_name, COUNT(*), SUM(cores), SUM(ram_gb) FROM server GROUP BY 1;
    List the name and operating system of the machines whose names start with db.
    SELECT server_name, os FROM server WHERE server_name LIKE 'db%';
    Which applications are deployed to test but not to production?
    SELECT application_name FROM deployment WHERE environment = 'test' EXCEPT SELECT application_name FROM deployment WHERE environment = 'prod';
    How many applications does Finance own?
    SELECT COUNT(*) FROM application WHERE owner = 'Finance';
    Find the idle servers, meaning those with nothing deployed on them. Give name and cores.
    SELECT server_name, cores FROM server WHERE server_id NOT IN (SELECT server_id FROM deployment);
    What operating system do physical servers most often run?
    SELECT os FROM server WHERE virtual = 'N' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
    Which servers host Payroll and Wiki together?
    SELECT server_name FROM deployment WHERE application_name = 'Payroll' INTERSECT SELECT server_name FROM deployment WHERE application_name = 'Wiki';
    Show the application, server and date of the five most recent deployments.
    SELECT application_name, server_name, deployed_on FROM deployment ORDER BY deployed_on DESC LIMIT 5;
    Linuxサーバーのディスク容量は合計どれくらい？
    SELECT SUM([ディスク容量]) FROM server WHERE os = 'Linux';
    Name all the servers that share the maximum amount of memory.
    SELECT server_name FROM server WHERE ram_gb = (SELECT MAX(ram_gb) FROM server);
    Give the names and cities of data centers of tier 3 or above, in reverse alphabetical order of name.
    SELECT datacenter_name, city FROM datacenter WHERE tier >= 3 ORDER BY datacenter_name DESC;
    Which applications run in at least two different cities?
    SELECT application_name FROM deployment GROUP BY 1 HAVING COUNT(DISTINCT city) >= 2;
    How many Windows servers have fewer than 8 cores or less than 16 GB of RAM?
    SELECT COUNT(*) FROM server WHERE os = 'Windows' AND (cores < 8 OR ram_gb < 16);
- tables:
    Volunteer:
      Vol_ID: id 1
      Fname: Amy|Ben|Cleo|Dev|...
      Lname: each Hartley|Osei|Brandt|Hobb|Nunes|Pike|...
      Sex: M|F
      Age: 17..82
      Has_Car: Y|N
    Charity:
      Charity_ID: id 1
      Name: each Warm Doors|River Watch|Read Together|Green Verge|Safe Porch|...
      Type: housing|environment|education
      Year: 1960..2022
    Project:
      Project_ID: id 1
      Name: each Beach Sweep|Night Shelter|Story Hour|Tree Count|Phone Friends|...
      Type: outdoor|indoor|remote
      Budget: 500..40000
      Charity_ID: ref Charity
    Helps_With:
      Vol_ID: ref Volunteer
      Project_ID: ref Project
      Hours: 1..120
  questions: |
    What are the full names and ages of the women who have a car?
    SELECT Fname, Lname, Age FROM Volunteer WHERE Sex = 'F' AND Has_Car = 'Y';
    + And the men?
    SELECT Fname, Lname, Age FROM Volunteer WHERE Sex = 'M' AND Has_Car = 'Y';
    Which projects have no volunteers yet?
    SELECT Project_Name FROM Project WHERE Project_ID NOT IN (SELECT Project_ID FROM Helps_With);
    Give the first and last names of volunteers who help with both outdoor and remote projects.
    SELECT Fname, Lname FROM Helps_With WHERE Project_Type = 'outdoor' INTERSECT SELECT Fname, Lname FROM Helps_With WHERE Project_Type = 'remote';
    Show the number of charities of each type, from most to fewest.
    SELECT Charity_Type, COUNT(*) FROM Charity GROUP BY 1 ORDER BY 2 DESC;
    Find the projects whose budget is above that of Story Hour, and the charity running each.
    SELECT Project_Name, Charity_Name FROM Project WHERE Budget > (SELECT MAX(Budget) FROM Project WHERE Project_Name = 'Story Hour');
    How much did River Watch receive in donations?
    SELECT SUM([donations]) FROM Charity WHERE Charity_Name = 'River Watch';
    What first name occurs most often among the volunteers?
    SELECT Fname FROM Volunteer GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
    プロジェクト予算の合計・平均・最大をまとめて出してください
    SELECT SUM(Budget), AVG(Budget), MAX(Budget) FROM Project;
    How many volunteers have a surname starting with H?
    SELECT COUNT(*) FROM Volunteer WHERE Lname LIKE 'H%';
    List the charities that run indoor projects but nothing outdoors.
    SELECT Charity_Name FROM Project WHERE Project_Type = 'indoor' EXCEPT SELECT Charity_Name FROM Project WHERE Project_Type = 'outdoor';
    Which two charities were given the most volunteer time, and how many hours each?
    SELECT Charity_Name, SUM(Hours) FROM Helps_With GROUP BY 1 ORDER BY 2 DESC LIMIT 2;
    Report how many people help with Night Shelter and their average age.
    SELECT COUNT(*), AVG(Age) FROM Helps_With WHERE Project_Name = 'Night Shelter';
- tables:
    bird:
      bird_id: id 1
      name: each Marsh Owl|Grey Heron|Reed Warbler|Sand Tern|Pine Owl|Dusk Heron|...
      family: owls|herons|warblers|terns
      wingspan: 15..190
      migratory: Y|N
      status: LC|NT|VU|EN
    watcher:
      watcher_id: id 1
      name: each Pia Lomax|Gus Arden|Sunil Wray|...
      email: each pia@fenmail.example|gus@post.example|sunil@birds.example|...
      year_joined: 1998..2026
    location:
      location_id: id 1
      name: each Mill Pond|Gull Point|Ash Wood|Long Marsh|Shell Bay|...
      type: wetland|coast|forest
    sighting:
      sighting_id: id 1
      bird_id: ref bird
      watcher_id: ref watcher
      location_id: ref location
      seen_on: date
      flock_size: 1..60
  questions: |
    How many of the listed bird species migrate?
    SELECT COUNT(*) FROM bird WHERE migratory = 'Y';
    Which birds have been seen in a wetland and also in a forest?
    SELECT bird_name FROM sighting WHERE type = 'wetland' INTERSECT SELECT bird_name FROM sighting WHERE type = 'forest';
    Find the names and emails of watchers whose email contains fenmail.
    SELECT watcher_name, email FROM watcher WHERE email LIKE '%fenmail%';
    List the name, family and wingspan of birds with status VU or EN, smallest wingspan first.
    SELECT bird_name, family, wingspan FROM bird WHERE status IN ('VU', 'EN') ORDER BY wingspan ASC;
    Who reported no sightings in 2026?
    SELECT watcher_name FROM watcher WHERE watcher_id NOT IN (SELECT watcher_id FROM sighting WHERE seen_on = '2026');
    For each place, give the number of sightings and the number of distinct species seen.
    SELECT location_name, COUNT(*), COUNT(DISTINCT bird_id) FROM sighting GROUP BY 1;
    In which year did the most watchers join?
    SELECT year_joined FROM watcher GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
    Mill Pondでは見られたのに、Gull Pointでは見られていない鳥は？
    SELECT bird_name FROM sighting WHERE location_name = 'Mill Pond' EXCEPT SELECT bird_name FROM sighting WHERE location_name = 'Gull Point';
    Which species have a wider wingspan than all of the owls?
    SELECT bird_name FROM bird WHERE wingspan > (SELECT MAX(wingspan) FROM bird WHERE family = 'owls');
    When, where and by whom was the Sand Tern last spotted?
    SELECT seen_on, location_name, watcher_name FROM sighting WHERE bird_name = 'Sand Tern' ORDER BY seen_on DESC LIMIT 1;
    Show the families whose average wingspan exceeds 80.
    SELECT family FROM bird GROUP BY 1 HAVING AVG(wingspan) > 80;
    What is the average weight of the herons?
    SELECT AVG([weight]) FROM bird WHERE family = 'herons';
    Give the largest and the average flock size recorded by Gus Arden.
    SELECT MAX(flock_size), AVG(flock_size) FROM sighting WHERE watcher_name = 'Gus Arden';
- tables:
    councillor:
      councillor_id: id 1
      name: each Ruth Calder|Imran Teal|Ola Birch|Petra Goss|Colm Avery|...
      party: Civic|Meadow|Reform Now|Independent
      gender: M|F
      year_elected: 2002..2026
      ward_id: ref ward
    ward:
      ward_id: id 1
      name: each Old Quay|St Brannock|Hillside|...
      population: 2000..24000
      area: 1.5..38.5
    motion:
      motion_id: id 1
      title: each Cycle Lanes|Library Hours|Parking Levy|Market Rebuild|Bus Shelters|...
      topic: transport|culture|finance|planning
      year: 2021..2026
      passed: Y|N
    vote:
      councillor_id: ref councillor
      motion_id: ref motion
      choice: for|against|abstain
  questions: |
    Which party has the most councillors?
    SELECT party FROM councillor GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
    Who proposed the Parking Levy motion?
    SELECT [proposer] FROM motion WHERE title = 'Parking Levy';
    Name the councillors who voted for Cycle Lanes and against Parking Levy.
    SELECT councillor_name FROM vote WHERE title = 'Cycle Lanes' AND choice = 'for' INTERSECT SELECT councillor_name FROM vote WHERE title = 'Parking Levy' AND choice = 'against';
    List the wards with their population density, densest first.
    SELECT ward_name, population / area FROM ward ORDER BY 2 DESC;
    How many motions failed in each year?
    SELECT year, COUNT(*) FROM motion WHERE passed = 'N' GROUP BY 1;
    + Just the finance ones.
    SELECT year, COUNT(*) FROM motion WHERE passed = 'N' AND topic = 'finance' GROUP BY 1;
    Find the name and party of everyone who has never abstained.
    SELECT councillor_name, party FROM councillor WHERE councillor_id NOT IN (SELECT councillor_id FROM vote WHERE choice = 'abstain');
    What are the total population and the total area of all the wards?
    SELECT SUM(population), SUM(area) FROM ward;
    Which wards are represented by a man but not by a woman?
    SELECT ward_name FROM councillor WHERE gender = 'M' EXCEPT SELECT ward_name FROM councillor WHERE gender = 'F';
    Show the title, topic and year of motions whose title includes the word Library.
    SELECT title, topic, year FROM motion WHERE title LIKE '%Library%';
    反対票がいちばん多かった議案と、その票数は？
    SELECT title, COUNT(*) FROM vote WHERE choice = 'against' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
    Which councillors were elected earlier than Imran Teal, and which wards do they represent?
    SELECT councillor_name, ward_name FROM councillor WHERE year_elected < (SELECT MIN(year_elected) FROM councillor WHERE councillor_name = 'Imran Teal');
    Count the wards that have no Civic councillor.
    SELECT COUNT(*) FROM ward WHERE ward_id NOT IN (SELECT ward_id FROM councillor WHERE party = 'Civic');
- tables:
    brands:
      brand_id: id 1
      name: each Maison Orle|Tindra|Juniper Row|...
      country: France|Italy|Oman|...
      founded: 1880..2020
    perfumes:
      perfume_id: id 1
      brand_id: ref brands
      name: each Blue Hour|Velvet Smoke|Rose Noire|Dry Fig|Sea Linen|...
      gender: M|F|U
      year: 1970..2026
      price: 25..380
      rating: 1.5..4.9
    notes:
      note_id: id 1
      name: each vanilla|cedar|bergamot|jasmine|amber|lime|...
      type: sweet|woody|citrus|floral
    perfume_notes:
      perfume_id: ref perfumes
      note_id: ref notes
      layer: top|heart|base
  questions: |
    Give the name, brand and price of the women's perfumes, most expensive first.
    SELECT perfume_name, brand_name, price FROM perfumes WHERE gender = 'F' ORDER BY price DESC;
    vanillaとcedarの両方が入っている香水を教えてください
    SELECT perfume_name FROM perfume_notes WHERE note_name = 'vanilla' INTERSECT SELECT perfume_name FROM perfume_notes WHERE note_name = 'cedar';
    What is the number of French brands?
    SELECT COUNT(*) FROM brands WHERE country = 'France';
    Which notes are not used in any fragrance?
    SELECT note_name FROM notes WHERE note_id NOT IN (SELECT note_id FROM perfume_notes);
    Show each brand's average price and highest rating.
    SELECT brand_name, AVG(price), MAX(rating) FROM perfumes GROUP BY 1;
    Find perfumes that are cheaper than average but rated above 4.
    SELECT perfume_name FROM perfumes WHERE price < (SELECT AVG(price) FROM perfumes) AND rating > 4;
    How many bottles of Blue Hour have been sold?
    SELECT SUM([bottles sold]) FROM perfumes WHERE perfume_name = 'Blue Hour';
    What is the most widely used base note?
    SELECT note_name FROM perfume_notes WHERE layer = 'base' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
    List the fragrances that have a citrus note and no sweet note.
    SELECT perfume_name FROM perfume_notes WHERE type = 'citrus' EXCEPT SELECT perfume_name FROM perfume_notes WHERE type = 'sweet';
    Which perfumes have Rose or Smoke in their name? Show the year too.
    SELECT perfume_name, year FROM perfumes WHERE perfume_name LIKE '%Rose%' OR perfume_name LIKE '%Smoke%';
    What is the oldest brand called, and where is it from?
    SELECT brand_name, country FROM brands ORDER BY founded ASC LIMIT 1;
    Which houses make scents for men and scents for women?
    SELECT brand_name FROM perfumes WHERE gender = 'M' INTERSECT SELECT brand_name FROM perfumes WHERE gender = 'F';
    Count the unisex perfumes launched between 2010 and 2020.
    SELECT COUNT(*) FROM perfumes WHERE gender = 'U' AND year BETWEEN 2010 AND 2020;
- tables:
    Bridge:
      BridgeId: id 1
      Name: each Kings Crossing|Tanner Viaduct|Willow Span|Monks Bridge|Ferry Gate|...
      Type: arch|beam|suspension|truss
      Year: 1870..2022
      Length: 12..1800
      Lanes: 1..8
      Toll: Y|N
      RiverId: ref River
    River:
      RiverId: id 1
      Name: each Arle|Dunwater|Senn|...
      Length: 30..900
    Engineer:
      EngineerId: id 1
      Name: each Vera Stroud|Neil Abara|Kit Lorne|...
      Sex: M|F
      Salary: 38000..110000
    Inspection:
      InspectionId: id 1
      BridgeId: ref Bridge
      EngineerId: ref Engineer
      InspectedOn: date
      Grade: A|B|C|D
      Defects: 0..25
  questions: |
    Which bridges have never been inspected? Give their names and years.
    SELECT Bridge_Name, Year FROM Bridge WHERE BridgeId NOT IN (SELECT BridgeId FROM Inspection);
    List the rivers and their lengths from longest to shortest.
    SELECT River_Name, River_Length FROM River ORDER BY River_Length DESC;
    Find the number of bridges of each type, with their average length and the most lanes.
    SELECT Type, COUNT(*), AVG(Bridge_Length), MAX(Lanes) FROM Bridge GROUP BY 1;
    Which rivers are crossed by both an arch bridge and a suspension bridge?
    SELECT River_Name FROM Bridge WHERE Type = 'arch' INTERSECT SELECT River_Name FROM Bridge WHERE Type = 'suspension';
    通行料のかからない橋はいくつありますか？
    SELECT COUNT(*) FROM Bridge WHERE Toll = 'N';
    Show the name and salary of female engineers who earn more than the average male engineer.
    SELECT Engineer_Name, Salary FROM Engineer WHERE Sex = 'F' AND Salary > (SELECT AVG(Salary) FROM Engineer WHERE Sex = 'M');
    What grade is given most frequently?
    SELECT Grade FROM Inspection GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
    + By Vera Stroud in particular?
    SELECT Grade FROM Inspection WHERE Engineer_Name = 'Vera Stroud' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
    Name the bridges that were checked in 2025 but not in 2026.
    SELECT Bridge_Name FROM Inspection WHERE InspectedOn = '2025' EXCEPT SELECT Bridge_Name FROM Inspection WHERE InspectedOn = '2026';
    Which is the tallest bridge over the Arle?
    SELECT Bridge_Name FROM Bridge WHERE River_Name = 'Arle' ORDER BY [height] DESC LIMIT 1;
    Return the name, type and river of the bridges that do not have Viaduct in their name.
    SELECT Bridge_Name, Type, River_Name FROM Bridge WHERE Bridge_Name NOT LIKE '%Viaduct%';
    Which engineers have logged more than 50 defects overall, and how many inspections did each carry out?
    SELECT Engineer_Name, COUNT(*) FROM Inspection GROUP BY 1 HAVING SUM(Defects) > 50;
    What is the gap between the highest and the lowest salary?
    SELECT MAX(Salary) - MIN(Salary) FROM Engineer;
