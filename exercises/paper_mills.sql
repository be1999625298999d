CREATE TABLE Mill (RegNo int PRIMARY KEY, Mill text, Province text, Workforce int, Opened int);
CREATE TABLE Machine (Id int PRIMARY KEY, Nickname text, Mill int REFERENCES Mill(RegNo), WidthM real, SpeedMpm int);
CREATE TABLE Pulp (Id int PRIMARY KEY, Fibre text, Bleached int);
CREATE TABLE Grade (Code text PRIMARY KEY, Grade text, Pulp int REFERENCES Pulp(Id), GSM int, Brightness int, PricePerTonne real);
CREATE TABLE Reel (ReelNo int PRIMARY KEY, Machine int REFERENCES Machine(Id), Grade text REFERENCES Grade(Code), Tonnes real, Breaks int, MadeOn text);
CREATE TABLE Client (Id int PRIMARY KEY, Name text, Sector text);
CREATE TABLE Delivery (Reel int REFERENCES Reel(ReelNo), Recipient int REFERENCES Client(Id), Transport text, Km int);
INSERT INTO Mill VALUES (1,'Aspenford','Norland',320,1908),(2,'Riverbend','Estmark',140,1975);
INSERT INTO Machine VALUES (1,'Big Greta',1,8.5,1600),(2,'Whisper',2,4.2,900);
INSERT INTO Pulp VALUES (1,'Spruce',1),(2,'Bamboo',0);
INSERT INTO Grade VALUES ('NP','Newsprint',1,45,60,520),('KR','Kraft',2,120,25,700);
INSERT INTO Reel VALUES (1,1,'NP',32,2,'2023-01-10'),(2,2,'KR',18,0,'2023-01-14');
INSERT INTO Client VALUES (1,'Daily Lantern','Publishing'),(2,'Boxwell','Packaging');
INSERT INTO Delivery VALUES (1,1,'Rail',410),(2,2,'Truck',75);

-- ? What is the total tonnes of reels made at the mill Aspenford?
-- ? How much paper by weight has "Aspenford" produced?
SELECT sum(T1.Tonnes) FROM Reel AS T1 JOIN Machine AS T2 ON T1.Machine = T2.Id JOIN Mill AS T3 ON T2.Mill = T3.RegNo WHERE T3.Mill = 'Aspenford';

-- ? Find the mill name and province of the machine with the highest speed.
-- ? Which mill has the fastest machine, and in what province is it?
SELECT T1.Mill, T1.Province FROM Mill AS T1 JOIN Machine AS T2 ON T1.RegNo = T2.Mill ORDER BY T2.SpeedMpm DESC LIMIT 1;

-- ? List the names of clients that were the recipient of a Kraft reel.
-- ? Which customers have been sent kraft paper?
SELECT T1.Name FROM Client AS T1 JOIN Delivery AS T2 ON T1.Id = T2.Recipient JOIN Reel AS T3 ON T2.Reel = T3.ReelNo JOIN Grade AS T4 ON T3.Grade = T4.Code WHERE T4.Grade = 'Kraft';

-- ? Show the names and GSM of the grades that use bleached pulp.
-- ? Which kinds of paper are made from pulp that is bleached, and what is their weight per square metre?
SELECT T1.Grade, T1.GSM FROM Grade AS T1 JOIN Pulp AS T2 ON T1.Pulp = T2.Id WHERE T2.Bleached = 1;

-- ? Which reel has the most breaks? Give its number and date made.
-- ? Show the id and production date of the roll that tore the greatest number of times.
SELECT ReelNo, MadeOn FROM Reel ORDER BY Breaks DESC LIMIT 1;

-- ? Which machine has the highest total of breaks? Give its id and nickname.
-- ? Over all its rolls, on which machine did the paper tear most? Show its id and name.
SELECT T1.Id, T1.Nickname FROM Machine AS T1 JOIN Reel AS T2 ON T1.Id = T2.Machine GROUP BY T1.Id ORDER BY sum(T2.Breaks) DESC LIMIT 1;

-- ? What are the nicknames of machines that never made a Newsprint reel?
-- ? Which machines have not produced any newsprint?
SELECT Nickname FROM Machine WHERE Id NOT IN (SELECT T1.Machine FROM Reel AS T1 JOIN Grade AS T2 ON T1.Grade = T2.Code WHERE T2.Grade = 'Newsprint');

-- ? Give the names and sectors of clients with deliveries by both rail and truck.
-- ? Which customers got paper by rail and also by truck, and what business are they in?
SELECT T1.Name, T1.Sector FROM Client AS T1 JOIN Delivery AS T2 ON T1.Id = T2.Recipient WHERE T2.Transport = 'Rail' INTERSECT SELECT T1.Name, T1.Sector FROM Client AS T1 JOIN Delivery AS T2 ON T1.Id = T2.Recipient WHERE T2.Transport = 'Truck';

-- ? For each reel, show its number and the tonnes times the price per tonne.
-- ? List every roll's id and its weight multiplied by what a tonne of its paper costs.
SELECT T1.ReelNo, T1.Tonnes * T2.PricePerTonne FROM Reel AS T1 JOIN Grade AS T2 ON T1.Grade = T2.Code;

-- ? How many machines does each mill have? Show the mill name and the count.
-- ? List the names of the mills together with their number of paper machines.
SELECT T1.Mill, count(*) FROM Mill AS T1 JOIN Machine AS T2 ON T1.RegNo = T2.Mill GROUP BY T1.RegNo;

-- ? Find the total tonnes of reels without a delivery.
-- ? What is the combined weight of the rolls that were not shipped to anyone?
SELECT sum(Tonnes) FROM Reel WHERE ReelNo NOT IN (SELECT Reel FROM Delivery);

-- ? Which grades have more than 5 reels with 0 breaks?
-- ? Name the kinds of paper of which over 5 rolls were made with 0 tears.
SELECT T1.Grade FROM Grade AS T1 JOIN Reel AS T2 ON T1.Code = T2.Grade WHERE T2.Breaks = 0 GROUP BY T1.Code HAVING count(*) > 5;

-- ? What are the distinct fibres used in the reels of Big Greta?
-- ? From which different plant fibres has the machine "Big Greta" made paper?
SELECT DISTINCT T1.Fibre FROM Pulp AS T1 JOIN Grade AS T2 ON T1.Id = T2.Pulp JOIN Reel AS T3 ON T2.Code = T3.Grade JOIN Machine AS T4 ON T3.Machine = T4.Id WHERE T4.Nickname = 'Big Greta';

-- ? Show the mills with a workforce larger than every mill in Estmark.
-- ? Which mills employ more people than all those of the province Estmark do? Give names.
SELECT Mill FROM Mill WHERE Workforce > (SELECT max(Workforce) FROM Mill WHERE Province = 'Estmark');

-- ? What is the average km of truck deliveries to the Packaging sector?
-- ? How far does a truck go on average when it delivers to a packaging customer?
SELECT avg(T1.Km) FROM Delivery AS T1 JOIN Client AS T2 ON T1.Recipient = T2.Id WHERE T1.Transport = 'Truck' AND T2.Sector = 'Packaging';

-- ? List the grade name, brightness and price per tonne for grades with GSM between 40 and 90.
-- ? For papers weighing 40 to 90 grams a square metre, give the name, how bright they are and the price.
SELECT Grade, Brightness, PricePerTonne FROM Grade WHERE GSM BETWEEN 40 AND 90;

-- ? Give the names of mills opened before 1920 or having a machine wider than 8.
-- ? Which mills started earlier than 1920 or own a machine with a width above 8 metres?
SELECT Mill FROM Mill WHERE Opened < 1920 UNION SELECT T1.Mill FROM Mill AS T1 JOIN Machine AS T2 ON T1.RegNo = T2.Mill WHERE T2.WidthM > 8;

-- ? Which client received the most tonnes in total?
-- ? Name the customer whose delivered rolls add up to the greatest weight.
SELECT T1.Name FROM Client AS T1 JOIN Delivery AS T2 ON T1.Id = T2.Recipient JOIN Reel AS T3 ON T2.Reel = T3.ReelNo GROUP BY T1.Id ORDER BY sum(T3.Tonnes) DESC LIMIT 1;

-- ? How many machines have made more than one different grade?
-- ? Count the machines that produced more than one distinct kind of paper.
SELECT count(*) FROM (SELECT Machine FROM Reel GROUP BY Machine HAVING count(DISTINCT Grade) > 1);

-- ? Find the name of the Spruce grade with the lowest price per tonne.
-- ? What is the cheapest paper made of spruce fibre?
SELECT T1.Grade FROM Grade AS T1 JOIN Pulp AS T2 ON T1.Pulp = T2.Id WHERE T2.Fibre = 'Spruce' ORDER BY T1.PricePerTonne LIMIT 1;

-- ? What are the codes of the grades that have no reels?
-- ? Give the code of each kind of paper of which no roll was produced.
SELECT Code FROM Grade EXCEPT SELECT Grade FROM Reel;

-- ? Show the machine nickname, grade name and tonnes of all reels, ordered by date made descending.
-- ? Starting from the newest roll, list the machine that made it, the kind of paper and the weight.
SELECT T2.Nickname, T3.Grade, T1.Tonnes FROM Reel AS T1 JOIN Machine AS T2 ON T1.Machine = T2.Id JOIN Grade AS T3 ON T1.Grade = T3.Code ORDER BY T1.MadeOn DESC;

-- ? For each province, what are the average width and maximum speed of machines?
-- ? List the provinces with how wide their machines are on average and how fast the quickest runs.
SELECT T1.Province, avg(T2.WidthM), max(T2.SpeedMpm) FROM Mill AS T1 JOIN Machine AS T2 ON T1.RegNo = T2.Mill GROUP BY T1.Province;

-- ? What is the most common transport among deliveries over 100 km?
-- ? For shipments going further than 100 km, which means of carriage is used most?
SELECT Transport FROM Delivery WHERE Km > 100 GROUP BY Transport ORDER BY count(*) DESC LIMIT 1;

-- ? List the transport and km of deliveries to clients whose name contains 'Daily'.
-- ? How and how far were rolls carried to customers with Daily in their name?
SELECT T1.Transport, T1.Km FROM Delivery AS T1 JOIN Client AS T2 ON T1.Recipient = T2.Id WHERE T2.Name LIKE '%Daily%';

-- ? How many reels of Kraft or Newsprint weigh more than 20 tonnes?
-- ? Count the rolls heavier than 20 whose paper is either kraft or newsprint.
SELECT count(*) FROM Reel AS T1 JOIN Grade AS T2 ON T1.Grade = T2.Code WHERE T1.Tonnes > 20 AND (T2.Grade = 'Kraft' OR T2.Grade = 'Newsprint');

-- ? Show the registration numbers of mills with at least two machines.
-- ? Which mills run two or more machines? I only need their ids.
SELECT Mill FROM Machine GROUP BY Mill HAVING count(*) >= 2;

-- ? What are the nicknames and widths of machines in mills not in Norland?
-- ? For mills outside the province of Norland, give the names of their machines and how wide they are.
SELECT T1.Nickname, T1.WidthM FROM Machine AS T1 JOIN Mill AS T2 ON T1.Mill = T2.RegNo WHERE T2.Province != 'Norland';

-- ? Which clients have no rail delivery?
-- ? Name the customers who never received anything by "Rail".
SELECT Name FROM Client WHERE Id NOT IN (SELECT Recipient FROM Delivery WHERE Transport = 'Rail');

-- ? Find the fibres whose grades have an average brightness over 50.
-- ? Which fibres give papers that are brighter than 50 on average?
SELECT T1.Fibre FROM Pulp AS T1 JOIN Grade AS T2 ON T1.Id = T2.Pulp GROUP BY T1.Fibre HAVING avg(T2.Brightness) > 50;

-- ? What are the workforce and name of the two earliest opened mills?
-- ? For the two oldest mills, how many people work there and what are they called?
SELECT Workforce, Mill FROM Mill ORDER BY Opened LIMIT 2;

-- ? Give the different grade names of reels with tonnes above the average.
-- ? Which distinct kinds of paper come in rolls that are heavier than average?
SELECT DISTINCT T1.Grade FROM Grade AS T1 JOIN Reel AS T2 ON T1.Code = T2.Grade WHERE T2.Tonnes > (SELECT avg(Tonnes) FROM Reel);
