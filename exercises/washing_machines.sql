CREATE TABLE laundrette (Laundrette_ID int PRIMARY KEY, Name text, Street text, Manager text, Open_Year int);
CREATE TABLE washer (Asset_No int PRIMARY KEY, Site int REFERENCES laundrette(Laundrette_ID), Brand text, Model text, Load_Kg real, Spin_RPM int, Loading text, Age int, Cost real, Has_Dryer int);
CREATE TABLE programme (Code text PRIMARY KEY, Name text, Temp_C int, Duration int, Water_L int);
CREATE TABLE wash (Wash_ID int PRIMARY KEY, Machine int REFERENCES washer(Asset_No), Programme text REFERENCES programme(Code), Fee real, Wash_Date text);
CREATE TABLE breakdown (Machine int REFERENCES washer(Asset_No), Symptom text, Parts_Cost real, Labour_Cost real);
INSERT INTO laundrette VALUES (1,'Suds Corner','Vine Street','Edda Lorne',2005),(2,'Bubble Yard','Mill Road','Kip Sandor',2016);
INSERT INTO washer VALUES (1,1,'Lavex','Aqua Nine',9,1400,'Front',4,720,1),(2,2,'Torrin','Tumbler Pro',14,1000,'Top',9,1100,0);
INSERT INTO programme VALUES ('P1','Cotton',60,120,55),('P2','Wool',30,45,40);
INSERT INTO wash VALUES (1,1,'P1',5.5,'2023-03-02'),(2,2,'P2',4,'2023-03-04');
INSERT INTO breakdown VALUES (1,'door leak',20,45),(2,'noisy drum',90,120);

-- ? List the models of the washers with a breakdown whose symptom includes the word leak.
-- ? Which machine models have had a fault described with 'leak'?
SELECT T1.Model FROM washer AS T1 JOIN breakdown AS T2 ON T1.Asset_No = T2.Machine WHERE T2.Symptom LIKE '%leak%';

-- ? What is the total fee of all washes at Suds Corner?
-- ? How much money did the laundrette "Suds Corner" take from washes?
SELECT sum(T1.Fee) FROM wash AS T1 JOIN washer AS T2 ON T1.Machine = T2.Asset_No JOIN laundrette AS T3 ON T2.Site = T3.Laundrette_ID WHERE T3.Name = 'Suds Corner';

-- ? Show the name and temperature of the programme used in the fewest washes.
-- ? Which cycle is chosen least often? Give its name and how hot it is.
SELECT T1.Name, T1.Temp_C FROM programme AS T1 JOIN wash AS T2 ON T1.Code = T2.Programme GROUP BY T1.Code ORDER BY count(*) LIMIT 1;

-- ? Find the brand and model of the front loading washer with the highest spin RPM.
-- ? Of the machines loaded from the front, which spins fastest? Show make and model.
SELECT Brand, Model FROM washer WHERE Loading = 'Front' ORDER BY Spin_RPM DESC LIMIT 1;

-- ? What is the average age of washers that have no breakdown?
-- ? How old on average are the machines which never broke down?
SELECT avg(Age) FROM washer WHERE Asset_No NOT IN (SELECT Machine FROM breakdown);

-- ? Which laundrettes have both Lavex and Torrin washers? List the name and street.
-- ? Give the names and streets of the shops with a machine made by Lavex and also one made by Torrin.
SELECT T1.Name, T1.Street FROM laundrette AS T1 JOIN washer AS T2 ON T1.Laundrette_ID = T2.Site WHERE T2.Brand = 'Lavex' INTERSECT SELECT T1.Name, T1.Street FROM laundrette AS T1 JOIN washer AS T2 ON T1.Laundrette_ID = T2.Site WHERE T2.Brand = 'Torrin';

-- ? Which laundrettes have Lavex or Torrin washers? List the different managers.
-- ? Who are the distinct managers of shops with a machine made by either Lavex or Torrin?
SELECT DISTINCT T1.Manager FROM laundrette AS T1 JOIN washer AS T2 ON T1.Laundrette_ID = T2.Site WHERE T2.Brand = 'Lavex' OR T2.Brand = 'Torrin';

-- ? For each breakdown, show the washer model, the symptom and the parts cost plus labour cost.
-- ? List the machine model, what went wrong and the cost of parts and labour together for all faults.
SELECT T1.Model, T2.Symptom, T2.Parts_Cost + T2.Labour_Cost FROM washer AS T1 JOIN breakdown AS T2 ON T1.Asset_No = T2.Machine;

-- ? Give the name of each laundrette and the number of its washers that have a dryer.
-- ? For every shop, what is its name and how many machines with a dryer does it have?
SELECT T1.Name, count(*) FROM laundrette AS T1 JOIN washer AS T2 ON T1.Laundrette_ID = T2.Site WHERE T2.Has_Dryer = 1 GROUP BY T1.Laundrette_ID;

-- ? What are the names of the programmes never used on a top loading washer?
-- ? Which cycles has nobody run on a machine that loads from the top?
SELECT Name FROM programme WHERE Code NOT IN (SELECT T1.Programme FROM wash AS T1 JOIN washer AS T2 ON T1.Machine = T2.Asset_No WHERE T2.Loading = 'Top');

-- ? How many washes used the Wool programme on a Torrin washer?
-- ? Count the times that a Torrin machine ran the wool cycle.
SELECT count(*) FROM wash AS T1 JOIN programme AS T2 ON T1.Programme = T2.Code JOIN washer AS T3 ON T1.Machine = T3.Asset_No WHERE T2.Name = 'Wool' AND T3.Brand = 'Torrin';

-- ? Who is the manager of the laundrette with the oldest washer?
-- ? Find the person in charge of the shop where the machine of greatest age stands.
SELECT T1.Manager FROM laundrette AS T1 JOIN washer AS T2 ON T1.Laundrette_ID = T2.Site ORDER BY T2.Age DESC LIMIT 1;

-- ? Show the asset numbers of washers with between 2 and 4 breakdowns.
-- ? Which machines broke down from 2 to 4 times? Just give their numbers.
SELECT Machine FROM breakdown GROUP BY Machine HAVING count(*) BETWEEN 2 AND 4;

-- ? Which brand has the highest total labour cost of breakdowns?
-- ? On which make of machine was the most spent for repair labour overall?
SELECT T1.Brand FROM washer AS T1 JOIN breakdown AS T2 ON T1.Asset_No = T2.Machine GROUP BY T1.Brand ORDER BY sum(T2.Labour_Cost) DESC LIMIT 1;

-- ? List the models and costs of washers with a load greater than the average load of Lavex washers.
-- ? Which machines hold more kilos than the average Lavex does? Show model and price.
SELECT Model, Cost FROM washer WHERE Load_Kg > (SELECT avg(Load_Kg) FROM washer WHERE Brand = 'Lavex');

-- ? Find the distinct names of the laundrettes where a programme with temperature of at least 60 was used.
-- ? In which different shops has a wash been done at 60 degrees or hotter?
SELECT DISTINCT T1.Name FROM laundrette AS T1 JOIN washer AS T2 ON T1.Laundrette_ID = T2.Site JOIN wash AS T3 ON T2.Asset_No = T3.Machine JOIN programme AS T4 ON T3.Programme = T4.Code WHERE T4.Temp_C >= 60;

-- ? List the name, water litres and duration of the programmes by temperature descending and then name.
-- ? Show each cycle's name, water use and length, hottest first, with ties in alphabetical order.
SELECT Name, Water_L, Duration FROM programme ORDER BY Temp_C DESC, Name;

-- ? Give the asset number, model and number of washes for the three most used washers.
-- ? Which three machines did the most washes? List their numbers, models and the counts.
SELECT T1.Asset_No, T1.Model, count(*) FROM washer AS T1 JOIN wash AS T2 ON T1.Asset_No = T2.Machine GROUP BY T1.Asset_No ORDER BY count(*) DESC LIMIT 3;

-- ? What are the brands found in laundrettes opened before 2010 but not in those opened after 2015?
-- ? Find the makes that shops dating from before 2010 use, except those used by shops that started after 2015.
SELECT T2.Brand FROM laundrette AS T1 JOIN washer AS T2 ON T1.Laundrette_ID = T2.Site WHERE T1.Open_Year < 2010 EXCEPT SELECT T2.Brand FROM laundrette AS T1 JOIN washer AS T2 ON T1.Laundrette_ID = T2.Site WHERE T1.Open_Year > 2015;

-- ? Show the symptoms of the breakdowns in the laundrette managed by Kip Sandor.
-- ? What went wrong with the machines at Kip Sandor's shop?
SELECT T1.Symptom FROM breakdown AS T1 JOIN washer AS T2 ON T1.Machine = T2.Asset_No JOIN laundrette AS T3 ON T2.Site = T3.Laundrette_ID WHERE T3.Manager = 'Kip Sandor';

-- ? How many laundrettes have washers with a total cost above 1000?
-- ? Count the shops whose machines together cost more than 1000.
SELECT count(*) FROM (SELECT Site FROM washer GROUP BY Site HAVING sum(Cost) > 1000);

-- ? What is the average fee for each programme name?
-- ? Give the mean price paid for a wash and the cycle's name, for each cycle.
SELECT avg(T2.Fee), T1.Name FROM programme AS T1 JOIN wash AS T2 ON T1.Code = T2.Programme GROUP BY T1.Code;

-- ? Find the models of washers with an age over 8 or a breakdown with parts cost over 50.
-- ? Which machine models are older than 8 years or once needed parts costing more than 50?
SELECT Model FROM washer WHERE Age > 8 UNION SELECT T1.Model FROM washer AS T1 JOIN breakdown AS T2 ON T1.Asset_No = T2.Machine WHERE T2.Parts_Cost > 50;

-- ? What are the date and programme name of the latest wash on the Aqua Nine?
-- ? When was the model "Aqua Nine" last used, and with which cycle?
SELECT T1.Wash_Date, T2.Name FROM wash AS T1 JOIN programme AS T2 ON T1.Programme = T2.Code JOIN washer AS T3 ON T1.Machine = T3.Asset_No WHERE T3.Model = 'Aqua Nine' ORDER BY T1.Wash_Date DESC LIMIT 1;

-- ? Show the names and managers of laundrettes that have no washer with a dryer.
-- ? In which shops does no machine have a dryer? Give the shop and who runs it.
SELECT Name, Manager FROM laundrette WHERE Laundrette_ID NOT IN (SELECT Site FROM washer WHERE Has_Dryer = 1);

-- ? What are the maximum load and the average spin RPM of washers on Mill Road?
-- ? For the machines in shops at Mill Road, find the biggest capacity and the mean spin speed.
SELECT max(T1.Load_Kg), avg(T1.Spin_RPM) FROM washer AS T1 JOIN laundrette AS T2 ON T1.Site = T2.Laundrette_ID WHERE T2.Street = 'Mill Road';

-- ? Which laundrettes have at least 3 washers older than 5? Give id and name.
-- ? List the ids and names of the shops with 3 or more machines whose age exceeds 5.
SELECT T1.Laundrette_ID, T1.Name FROM laundrette AS T1 JOIN washer AS T2 ON T1.Laundrette_ID = T2.Site WHERE T2.Age > 5 GROUP BY T1.Laundrette_ID HAVING count(*) >= 3;

-- ? Find the total water litres of all the washes by Lavex washers.
-- ? How much water have the Lavex machines used over all their washes?
SELECT sum(T2.Water_L) FROM wash AS T1 JOIN programme AS T2 ON T1.Programme = T2.Code JOIN washer AS T3 ON T1.Machine = T3.Asset_No WHERE T3.Brand = 'Lavex';

-- ? How many different brands have washers with no dryer and a cost of at most 1200?
-- ? Count the distinct makes of dryerless machines priced at no more than 1200.
SELECT count(DISTINCT Brand) FROM washer WHERE Has_Dryer = 0 AND Cost <= 1200;

-- ? Show the model and laundrette name of washers whose brand is not Lavex.
-- ? For machines from makers other than Lavex, what is the model and in which shop is it?
SELECT T1.Model, T2.Name FROM washer AS T1 JOIN laundrette AS T2 ON T1.Site = T2.Laundrette_ID WHERE T1.Brand != 'Lavex';

-- ? How many washes used the programme with the longest duration?
-- ? Count the washes done with the cycle that takes the most time.
SELECT count(*) FROM wash WHERE Programme = (SELECT Code FROM programme ORDER BY Duration DESC LIMIT 1);

-- ? Which laundrette has the most breakdowns? Show its name and open year.
-- ? Give the name and the year of opening of the shop whose machines failed most often.
SELECT T1.Name, T1.Open_Year FROM laundrette AS T1 JOIN washer AS T2 ON T1.Laundrette_ID = T2.Site JOIN breakdown AS T3 ON T2.Asset_No = T3.Machine GROUP BY T1.Laundrette_ID ORDER BY count(*) DESC LIMIT 1;
