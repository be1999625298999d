CREATE TABLE stud (code text PRIMARY KEY, stud text, county text, stables int);
CREATE TABLE owner (uid int PRIMARY KEY, name text, email text);
CREATE TABLE horse (regno int PRIMARY KEY, name text, colour text, hands real, foaled int, winnings int, owner int REFERENCES owner(uid), standsat text REFERENCES stud(code));
CREATE TABLE covering (id int PRIMARY KEY, stallion int REFERENCES horse(regno), mare int REFERENCES horse(regno), year int, fee int, outcome text);
INSERT INTO stud VALUES ('AG','Ashgrove','Kilmarra',40),('RV','Rivermead','Dunshire',18);
INSERT INTO owner VALUES (1,'Fay Lorimer','fay@example.com'),(2,'Omar Deane','omar@example.org');
INSERT INTO horse VALUES (1,'Night Ferry','Bay',16.2,2010,410000,1,'AG'),(2,'Silk Purse','Grey',15.3,2014,52000,2,'AG'),(3,'Amber Lass','Chestnut',15.1,2016,0,2,'RV');
INSERT INTO covering VALUES (1,1,2,2020,9000,'Colt'),(2,1,3,2021,12000,'Filly'),(3,1,2,2022,12000,'Barren');

-- ? Give the names of the mares covered by the stallion Night Ferry in 2021.
-- ? Which mares were sent to "Night Ferry" in 2021?
SELECT T2.name FROM covering AS T1 JOIN horse AS T2 ON T1.mare = T2.regno JOIN horse AS T3 ON T1.stallion = T3.regno WHERE T3.name = 'Night Ferry' AND T1.year = 2021;

-- ? What is the total fee of the coverings by stallions whose owner is Fay Lorimer?
-- ? How much have Fay Lorimer's stallions earned in covering fees?
SELECT sum(T1.fee) FROM covering AS T1 JOIN horse AS T2 ON T1.stallion = T2.regno JOIN owner AS T3 ON T2.owner = T3.uid WHERE T3.name = 'Fay Lorimer';

-- ? List the distinct names and emails of the owners with a horse at Ashgrove.
-- ? Which different people keep a horse at the stud 'Ashgrove', and what are their email addresses?
SELECT DISTINCT T1.name, T1.email FROM owner AS T1 JOIN horse AS T2 ON T1.uid = T2.owner JOIN stud AS T3 ON T2.standsat = T3.code WHERE T3.stud = 'Ashgrove';

-- ? Which stallion has the most coverings? Show its registration number, name and the count.
-- ? Give the registration and name of the busiest stallion, and how many coverings he did.
SELECT T1.regno, T1.name, count(*) FROM horse AS T1 JOIN covering AS T2 ON T1.regno = T2.stallion GROUP BY T1.regno ORDER BY count(*) DESC LIMIT 1;

-- ? What are the name and foaling year of the grey horse with the most hands?
-- ? Which Grey is the tallest, and when was it born?
SELECT name, foaled FROM horse WHERE colour = 'Grey' ORDER BY hands DESC LIMIT 1;

-- ? Find the names of the mares that had both a colt and a filly.
-- ? Which mares have one covering with the outcome Colt and another with Filly?
SELECT T1.name FROM horse AS T1 JOIN covering AS T2 ON T1.regno = T2.mare WHERE T2.outcome = 'Colt' INTERSECT SELECT T1.name FROM horse AS T1 JOIN covering AS T2 ON T1.regno = T2.mare WHERE T2.outcome = 'Filly';

-- ? Show the names of the mares that were covered and never had a barren outcome.
-- ? Which covered mares have not once come back "Barren"?
SELECT T1.name FROM horse AS T1 JOIN covering AS T2 ON T1.regno = T2.mare EXCEPT SELECT T1.name FROM horse AS T1 JOIN covering AS T2 ON T1.regno = T2.mare WHERE T2.outcome = 'Barren';

-- ? For each stud, list its name, its stables and the number of horses.
-- ? Show every stud with how many stables it has and how many horses stand there.
SELECT T1.stud, T1.stables, count(*) FROM stud AS T1 JOIN horse AS T2 ON T1.code = T2.standsat GROUP BY T1.code;

-- ? Who is the owner whose horses have the highest total winnings?
-- ? Name the person whose horses won the most prize money altogether.
SELECT T1.name FROM owner AS T1 JOIN horse AS T2 ON T1.uid = T2.owner GROUP BY T1.uid ORDER BY sum(T2.winnings) DESC LIMIT 1;

-- ? What is the email of the owner of the horse with the highest winnings?
-- ? At which email address can I reach whoever owns the top earning horse?
SELECT T1.email FROM owner AS T1 JOIN horse AS T2 ON T1.uid = T2.owner ORDER BY T2.winnings DESC LIMIT 1;

-- ? How many owners do not have a bay horse?
-- ? Count the people none of whose horses is Bay.
SELECT count(*) FROM owner WHERE uid NOT IN (SELECT owner FROM horse WHERE colour = 'Bay');

-- ? List the horse names and owner names for horses whose colour is not bay.
-- ? Which horses are some colour other than Bay, and whose are they?
SELECT T1.name, T2.name FROM horse AS T1 JOIN owner AS T2 ON T1.owner = T2.uid WHERE T1.colour != 'Bay';

-- ? Give the stallion name, mare name and fee of the coverings in 2022.
-- ? For 2022, which stallion covered which mare, and at what price?
SELECT T2.name, T3.name, T1.fee FROM covering AS T1 JOIN horse AS T2 ON T1.stallion = T2.regno JOIN horse AS T3 ON T1.mare = T3.regno WHERE T1.year = 2022;

-- ? What are the registration numbers of the mares with at least 2 coverings?
-- ? Which mares were covered two or more times? Only registrations are needed.
SELECT mare FROM covering GROUP BY mare HAVING count(*) >= 2;

-- ? Find the names and winnings of horses that won more than the average of those foaled after 2012.
-- ? Which horses out-earned the mean of horses born later than 2012, and how much did they win?
SELECT name, winnings FROM horse WHERE winnings > (SELECT avg(winnings) FROM horse WHERE foaled > 2012);

-- ? What is the average fee of the stallions standing in the county Kilmarra?
-- ? How much does a covering by a stallion from a Kilmarra stud cost on average?
SELECT avg(T1.fee) FROM covering AS T1 JOIN horse AS T2 ON T1.stallion = T2.regno JOIN stud AS T3 ON T2.standsat = T3.code WHERE T3.county = 'Kilmarra';

-- ? Show each covering's id and its year minus the mare's foaling year.
-- ? For all coverings, give the id and how old the mare was that year.
SELECT T1.id, T1.year - T2.foaled FROM covering AS T1 JOIN horse AS T2 ON T1.mare = T2.regno;

-- ? How many stallions have total fees above 20000?
-- ? Find the number of stallions that brought in more than 20000 in fees overall.
SELECT count(*) FROM (SELECT stallion FROM covering GROUP BY stallion HAVING sum(fee) > 20000);

-- ? List the names of studs with more than 30 stables or with a chestnut horse.
-- ? Which studs either have over 30 stables or house a Chestnut?
SELECT stud FROM stud WHERE stables > 30 UNION SELECT T1.stud FROM stud AS T1 JOIN horse AS T2 ON T1.code = T2.standsat WHERE T2.colour = 'Chestnut';

-- ? What are the names and counties of the studs with no horses?
-- ? Which studs stand empty, and where are they?
SELECT stud, county FROM stud WHERE code NOT IN (SELECT standsat FROM horse);

-- ? Give the name and colour of the youngest horse at Rivermead.
-- ? Which horse of the "Rivermead" stud was foaled last, and what is its coat?
SELECT T1.name, T1.colour FROM horse AS T1 JOIN stud AS T2 ON T1.standsat = T2.code WHERE T2.stud = 'Rivermead' ORDER BY T1.foaled DESC LIMIT 1;

-- ? Show the highest fee in each year, along with the year.
-- ? What did the dearest covering cost per year? Give the fee before the year.
SELECT max(fee), year FROM covering GROUP BY year;

-- ? Which owner's mares had the most fillies?
-- ? Name the person whose mares have the greatest number of coverings resulting in a Filly.
SELECT T1.name FROM owner AS T1 JOIN horse AS T2 ON T1.uid = T2.owner JOIN covering AS T3 ON T2.regno = T3.mare WHERE T3.outcome = 'Filly' GROUP BY T1.uid ORDER BY count(*) DESC LIMIT 1;

-- ? List the years and outcomes of the coverings of the mare Silk Purse, by year.
-- ? When was 'Silk Purse' covered and with what result? Earliest first.
SELECT T1.year, T1.outcome FROM covering AS T1 JOIN horse AS T2 ON T1.mare = T2.regno WHERE T2.name = 'Silk Purse' ORDER BY T1.year;

-- ? Find the names of the horses with the same owner as Amber Lass.
-- ? Which horses belong to the person who owns Amber Lass?
SELECT name FROM horse WHERE owner = (SELECT owner FROM horse WHERE name = 'Amber Lass');

-- ? What are the names of the stallions whose average fee is between 8000 and 12000?
-- ? Which stallions cost from 8000 to 12000 per covering on average?
SELECT T1.name FROM horse AS T1 JOIN covering AS T2 ON T1.regno = T2.stallion GROUP BY T1.regno HAVING avg(T2.fee) BETWEEN 8000 AND 12000;

-- ? How many different mares has Night Ferry covered?
-- ? Count the distinct mares served by the stallion Night Ferry.
SELECT count(DISTINCT T1.mare) FROM covering AS T1 JOIN horse AS T2 ON T1.stallion = T2.regno WHERE T2.name = 'Night Ferry';

-- ? Give the names of the owners who have no horse in Dunshire.
-- ? Who keeps no horse at any stud of the county "Dunshire"?
SELECT name FROM owner WHERE uid NOT IN (SELECT T1.owner FROM horse AS T1 JOIN stud AS T2 ON T1.standsat = T2.code WHERE T2.county = 'Dunshire');

-- ? Show the horse names and stud names for horses with Lass in their name.
-- ? Which horses have a name containing "Lass", and at which stud are they?
SELECT T1.name, T2.stud FROM horse AS T1 JOIN stud AS T2 ON T1.standsat = T2.code WHERE T1.name LIKE '%Lass%';

-- ? What are the minimum and average hands of the horses owned by Omar Deane?
-- ? How tall is Omar Deane's smallest horse, and how tall are his horses on average?
SELECT min(T1.hands), avg(T1.hands) FROM horse AS T1 JOIN owner AS T2 ON T1.owner = T2.uid WHERE T2.name = 'Omar Deane';

-- ? List the ids and names of owners with exactly two horses.
-- ? Who owns just 2 horses? Give the id and the name.
SELECT T1.uid, T1.name FROM owner AS T1 JOIN horse AS T2 ON T1.uid = T2.owner GROUP BY T1.uid HAVING count(*) = 2;

-- ? How many coverings of grey or chestnut mares were there?
-- ? Count the times a mare that is Grey or Chestnut was covered.
SELECT count(*) FROM covering AS T1 JOIN horse AS T2 ON T1.mare = T2.regno WHERE T2.colour = 'Grey' OR T2.colour = 'Chestnut';
