CREATE TABLE angler (id int PRIMARY KEY, name text, age int, hometown text, resident text);
CREATE TABLE water (code text PRIMARY KEY, water text, type text, depth real);
CREATE TABLE permit (serial int PRIMARY KEY, holder int REFERENCES angler(id), water text REFERENCES water(code), type text, price real, rods int, year int);
CREATE TABLE species (id int PRIMARY KEY, common_name text, latin_name text, bag_limit int);
CREATE TABLE landing (id int PRIMARY KEY, permit int REFERENCES permit(serial), fish int REFERENCES species(id), kg real, cm real, bait text);
INSERT INTO angler VALUES (1,'Arlo Venn',61,'Selby','Y'),(2,'Mina Roke',28,'Farrow','N'),(3,'Gus Tarn',44,'Selby','Y'),(4,'Ivy Lund',19,'Farrow','N');
INSERT INTO water VALUES ('W1','Black Mere','Lake',22),('W2','Ember Beck','River',3);
INSERT INTO permit VALUES (1,1,'W1','Season',120,2,2022),(2,2,'W2','Weekend',15,1,2023);
INSERT INTO species VALUES (1,'Pike','Esox lucius',1),(2,'Trout','Salmo trutta',4);
INSERT INTO landing VALUES (1,1,1,6.5,92,'Spinner'),(2,2,2,0.8,38,'Worm');

-- ? Who landed the heaviest fish? Give the name and the kg.
-- ? What is the name of the angler with the catch of greatest weight, and what did it weigh?
SELECT T1.name, T3.kg FROM angler AS T1 JOIN permit AS T2 ON T1.id = T2.holder JOIN landing AS T3 ON T2.serial = T3.permit ORDER BY T3.kg DESC LIMIT 1;

-- ? How many permits are for waters of the type Lake?
-- ? Count the licences issued for fishing on a lake.
SELECT count(*) FROM permit AS T1 JOIN water AS T2 ON T1.water = T2.code WHERE T2.type = 'Lake';

-- ? List the names of resident anglers who hold a Season permit.
-- ? Which residents have a licence of the type "Season"?
SELECT T1.name FROM angler AS T1 JOIN permit AS T2 ON T1.id = T2.holder WHERE T1.resident = 'Y' AND T2.type = 'Season';

-- ? What are the common names of species landed at Black Mere?
-- ? Which fish were caught in 'Black Mere'? Give their everyday names.
SELECT T1.common_name FROM species AS T1 JOIN landing AS T2 ON T1.id = T2.fish JOIN permit AS T3 ON T2.permit = T3.serial JOIN water AS T4 ON T3.water = T4.code WHERE T4.water = 'Black Mere';

-- ? Find the names and hometowns of anglers with no permit for 2023.
-- ? Who does not hold a 2023 licence, and where are they from?
SELECT name, hometown FROM angler WHERE id NOT IN (SELECT holder FROM permit WHERE year = 2023);

-- ? Show the code and name of the water with the most permits.
-- ? For which water were the most licences sold? List its code and name.
SELECT T1.code, T1.water FROM water AS T1 JOIN permit AS T2 ON T1.code = T2.water GROUP BY T1.code ORDER BY count(*) DESC LIMIT 1;

-- ? What are the name and type of the shallowest water?
-- ? Which water has the least depth, and what kind is it?
SELECT water, type FROM water ORDER BY depth LIMIT 1;

-- ? For each species, give the common name, the average kg and the maximum cm.
-- ? List each fish's common name with its mean weight and greatest length landed.
SELECT T1.common_name, avg(T2.kg), max(T2.cm) FROM species AS T1 JOIN landing AS T2 ON T1.id = T2.fish GROUP BY T1.id;

-- ? Which baits have landed both Pike and Trout?
-- ? Show the baits that caught a pike and also caught a trout.
SELECT T1.bait FROM landing AS T1 JOIN species AS T2 ON T1.fish = T2.id WHERE T2.common_name = 'Pike' INTERSECT SELECT T1.bait FROM landing AS T1 JOIN species AS T2 ON T1.fish = T2.id WHERE T2.common_name = 'Trout';

-- ? What is the total price of permits held by non-resident anglers?
-- ? How much did people who are not residents pay for licences in all?
SELECT sum(T1.price) FROM permit AS T1 JOIN angler AS T2 ON T1.holder = T2.id WHERE T2.resident = 'N';

-- ? Give the serials of permits with more than 10 kg landed in total.
-- ? Under which permit serial numbers do the catches sum to over 10 kilograms?
SELECT permit FROM landing GROUP BY permit HAVING sum(kg) > 10;

-- ? Find the latin names of species never landed with Worm bait.
-- ? Which fish have not been caught on a worm? Give the scientific names.
SELECT latin_name FROM species WHERE id NOT IN (SELECT fish FROM landing WHERE bait = 'Worm');

-- ? How many anglers hold at least two permits?
-- ? Count the holders who have 2 or more licences.
SELECT count(*) FROM (SELECT holder FROM permit GROUP BY holder HAVING count(*) >= 2);

-- ? Show the water name, permit type and price for the permits of Mina Roke.
-- ? Where may Mina Roke fish, on what kind of licence and at what cost?
SELECT T1.water, T2.type, T2.price FROM water AS T1 JOIN permit AS T2 ON T1.code = T2.water JOIN angler AS T3 ON T2.holder = T3.id WHERE T3.name = 'Mina Roke';

-- ? List the names of anglers older than the average angler from Selby.
-- ? Whose age is above the mean for the hometown Selby?
SELECT name FROM angler WHERE age > (SELECT avg(age) FROM angler WHERE hometown = 'Selby');

-- ? What are the bait and kg of the longest Trout?
-- ? For the trout with the most centimetres, what was it caught on and how heavy was it?
SELECT T1.bait, T1.kg FROM landing AS T1 JOIN species AS T2 ON T1.fish = T2.id WHERE T2.common_name = 'Trout' ORDER BY T1.cm DESC LIMIT 1;

-- ? Find the names of anglers with a Weekend permit but no Season permit.
-- ? Who bought a weekend licence and never a season one?
SELECT T1.name FROM angler AS T1 JOIN permit AS T2 ON T1.id = T2.holder WHERE T2.type = 'Weekend' EXCEPT SELECT T1.name FROM angler AS T1 JOIN permit AS T2 ON T1.id = T2.holder WHERE T2.type = 'Season';

-- ? For each water type, how many landings are there?
-- ? Show each kind of water and the number of fish caught in it.
SELECT T1.type, count(*) FROM water AS T1 JOIN permit AS T2 ON T1.code = T2.water JOIN landing AS T3 ON T2.serial = T3.permit GROUP BY T1.type;

-- ? What is the average price of permits with no landing?
-- ? How much on average did the licences on which nothing was caught cost?
SELECT avg(price) FROM permit WHERE serial NOT IN (SELECT permit FROM landing);

-- ? List the names of waters that are deeper than 20 or have more than 100 permits.
-- ? Which waters have a depth over 20, or else over 100 licences?
SELECT water FROM water WHERE depth > 20 UNION SELECT T1.water FROM water AS T1 JOIN permit AS T2 ON T1.code = T2.water GROUP BY T1.code HAVING count(*) > 100;

-- ? Show the serial and the price divided by rods for permits of 2022 or 2023.
-- ? For licences from either 2022 or 2023, what are the serial number and the cost per rod?
SELECT serial, price / rods FROM permit WHERE year = 2022 OR year = 2023;

-- ? What is the average age of holders of permits for Ember Beck?
-- ? How old on average are the people licensed to fish "Ember Beck"?
SELECT avg(T1.age) FROM angler AS T1 JOIN permit AS T2 ON T1.id = T2.holder JOIN water AS T3 ON T2.water = T3.code WHERE T3.water = 'Ember Beck';

-- ? Which species is landed most often with a Spinner? Give the common name and bag limit.
-- ? What are the common name and bag limit of the fish that spinner bait catches most?
SELECT T1.common_name, T1.bag_limit FROM species AS T1 JOIN landing AS T2 ON T1.id = T2.fish WHERE T2.bait = 'Spinner' GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Give the id, name and total permit price of each angler who holds a permit.
-- ? For every licence holder, list the id, the name and how much they paid altogether.
SELECT T1.id, T1.name, sum(T2.price) FROM angler AS T1 JOIN permit AS T2 ON T1.id = T2.holder GROUP BY T1.id;

-- ? How many different species has Arlo Venn landed?
-- ? Count the distinct kinds of fish caught by Arlo Venn.
SELECT count(DISTINCT T1.fish) FROM landing AS T1 JOIN permit AS T2 ON T1.permit = T2.serial JOIN angler AS T3 ON T2.holder = T3.id WHERE T3.name = 'Arlo Venn';

-- ? List the kg and cm of landings of species whose latin name contains "Salmo".
-- ? How heavy and how long were the catches with Salmo in the scientific name?
SELECT T1.kg, T1.cm FROM landing AS T1 JOIN species AS T2 ON T1.fish = T2.id WHERE T2.latin_name LIKE '%Salmo%';

-- ? Find the names of waters for which no angler from Farrow holds a permit.
-- ? Which waters have no licence holder whose hometown is Farrow?
SELECT water FROM water WHERE code NOT IN (SELECT T1.water FROM permit AS T1 JOIN angler AS T2 ON T1.holder = T2.id WHERE T2.hometown = 'Farrow');

-- ? Show the names and ages of anglers whose permit allows at least 2 rods, youngest first.
-- ? Who is licensed for two or more rods? Give name and age in ascending age.
SELECT T1.name, T1.age FROM angler AS T1 JOIN permit AS T2 ON T1.id = T2.holder WHERE T2.rods >= 2 ORDER BY T1.age;

-- ? Which bait has the highest average kg?
-- ? What bait catches the heaviest fish on average?
SELECT bait FROM landing GROUP BY bait ORDER BY avg(kg) DESC LIMIT 1;

-- ? What are the names of waters whose average permit price is under 50?
-- ? On which waters does a licence cost less than 50 on average?
SELECT T1.water FROM water AS T1 JOIN permit AS T2 ON T1.code = T2.water GROUP BY T1.code HAVING avg(T2.price) < 50;

-- ? Which anglers held permits in both 2022 and 2023? Show name and hometown.
-- ? Give the names and home towns of people licensed in 2022 and again in 2023.
SELECT T1.name, T1.hometown FROM angler AS T1 JOIN permit AS T2 ON T1.id = T2.holder WHERE T2.year = 2022 INTERSECT SELECT T1.name, T1.hometown FROM angler AS T1 JOIN permit AS T2 ON T1.id = T2.holder WHERE T2.year = 2023;

-- ? Return the permit years and baits for landings between 30 and 60 cm.
-- ? For fish from 30 to 60 centimetres long, what year was the licence and what bait was used?
SELECT T1.year, T2.bait FROM permit AS T1 JOIN landing AS T2 ON T1.serial = T2.permit WHERE T2.cm BETWEEN 30 AND 60;
