CREATE TABLE agency (Id int PRIMARY KEY, Agency text, LegalName text, Base text, CommissionPct real);
CREATE TABLE photographer (Uid int PRIMARY KEY, Name text, Agency int REFERENCES agency(Id), Speciality text, Freelance int, Since int);
CREATE TABLE photo (Ref int PRIMARY KEY, Caption text, Creator int REFERENCES photographer(Uid), Taken text, Mpx real, Views int);
CREATE TABLE client (Acct int PRIMARY KEY, Name text, Sector text);
CREATE TABLE licence (Id int PRIMARY KEY, Image int REFERENCES photo(Ref), Buyer int REFERENCES client(Acct), Usage text, Fee real, Months int);
CREATE TABLE keyword (Image int REFERENCES photo(Ref), Keyword text);
INSERT INTO agency VALUES (1,'Northlight','Northlight Pictures Ltd','Calder',35),(2,'Snapwire','Snapwire Media Co','Rosport',50);
INSERT INTO photographer VALUES (1,'Ines Calloway',1,'Wildlife',1,2009),(2,'Teo Marsh',2,'Sport',0,2017),(3,'Bea Lindqvist',1,'Portrait',1,2020);
INSERT INTO photo VALUES (1,'Otter at dusk',1,'2021-10-04',45,9100),(2,'Final whistle',2,'2023-05-28',24,30500),(3,'Frozen lake',1,'2022-01-15',61,1200);
INSERT INTO client VALUES (1,'Fernleaf Travel','Tourism'),(2,'Daily Anvil','Press');
INSERT INTO licence VALUES (1,1,1,'Print',600,12),(2,2,2,'Web',90,1),(3,1,2,'Web',150,6);
INSERT INTO keyword VALUES (1,'river'),(1,'animal'),(3,'winter');

-- ? What is the total fee of licences for photos by photographers of the agency Northlight?
-- ? How much have buyers paid altogether for pictures from "Northlight"?
SELECT sum(T1.Fee) FROM licence AS T1 JOIN photo AS T2 ON T1.Image = T2.Ref JOIN photographer AS T3 ON T2.Creator = T3.Uid JOIN agency AS T4 ON T3.Agency = T4.Id WHERE T4.Agency = 'Northlight';

-- ? For each agency, show the legal name, the id and the number of photographers.
-- ? List the registered names and ids of the agencies, with how many people shoot for each.
SELECT T1.LegalName, T1.Id, count(*) FROM agency AS T1 JOIN photographer AS T2 ON T1.Id = T2.Agency GROUP BY T1.Id;

-- ? Which photo has the most views? Give its caption and date taken.
-- ? What is the caption of the most looked at picture, and when was it shot?
SELECT Caption, Taken FROM photo ORDER BY Views DESC LIMIT 1;

-- ? Which photo has the most licences? Give its caption and date taken.
-- ? What is the caption of the picture licensed most often, and when was it shot?
SELECT T1.Caption, T1.Taken FROM photo AS T1 JOIN licence AS T2 ON T1.Ref = T2.Image GROUP BY T1.Ref ORDER BY count(*) DESC LIMIT 1;

-- ? Find the captions of photos that have both the keyword river and the keyword animal.
-- ? Which pictures are tagged "river" as well as "animal"?
SELECT T1.Caption FROM photo AS T1 JOIN keyword AS T2 ON T1.Ref = T2.Image WHERE T2.Keyword = 'river' INTERSECT SELECT T1.Caption FROM photo AS T1 JOIN keyword AS T2 ON T1.Ref = T2.Image WHERE T2.Keyword = 'animal';

-- ? List the distinct names of clients who bought a licence for a photo by Ines Calloway.
-- ? Which different customers have paid for Ines Calloway's pictures?
SELECT DISTINCT T1.Name FROM client AS T1 JOIN licence AS T2 ON T1.Acct = T2.Buyer JOIN photo AS T3 ON T2.Image = T3.Ref JOIN photographer AS T4 ON T3.Creator = T4.Uid WHERE T4.Name = 'Ines Calloway';

-- ? What are the names and specialities of photographers with no photo?
-- ? Who has not supplied any picture, and what do they specialise in?
SELECT Name, Speciality FROM photographer WHERE Uid NOT IN (SELECT Creator FROM photo);

-- ? What is the average megapixels of the photos by freelance photographers?
-- ? Find the mean resolution of pictures that freelancers took.
SELECT avg(T1.Mpx) FROM photo AS T1 JOIN photographer AS T2 ON T1.Creator = T2.Uid WHERE T2.Freelance = 1;

-- ? Show the buyer ids and their total fees for Web usage.
-- ? For each client account number, how much was spent on web licences?
SELECT Buyer, sum(Fee) FROM licence WHERE Usage = 'Web' GROUP BY Buyer;

-- ? Give the client name and the fee divided by the months for every Print licence.
-- ? For licences to print, who is the customer and what is the cost per month?
SELECT T1.Name, T2.Fee / T2.Months FROM client AS T1 JOIN licence AS T2 ON T1.Acct = T2.Buyer WHERE T2.Usage = 'Print';

-- ? How many photos have never been licensed to a client in the Press sector?
-- ? Count the pictures that no press customer has bought.
SELECT count(*) FROM photo WHERE Ref NOT IN (SELECT T1.Image FROM licence AS T1 JOIN client AS T2 ON T1.Buyer = T2.Acct WHERE T2.Sector = 'Press');

-- ? Who is the photographer of the photo with the highest licence fee?
-- ? Name the person who shot the picture that got the biggest single payment.
SELECT T1.Name FROM photographer AS T1 JOIN photo AS T2 ON T1.Uid = T2.Creator JOIN licence AS T3 ON T2.Ref = T3.Image ORDER BY T3.Fee DESC LIMIT 1;

-- ? List the keywords of the photo "Otter at dusk" in alphabetical order.
-- ? How is Otter at dusk tagged? Sort the tags from A to Z.
SELECT T1.Keyword FROM keyword AS T1 JOIN photo AS T2 ON T1.Image = T2.Ref WHERE T2.Caption = 'Otter at dusk' ORDER BY T1.Keyword;

-- ? Which clients have a Web licence but no Print licence? Show the name and sector.
-- ? Give the name and industry of customers who bought for the web and never for print.
SELECT T1.Name, T1.Sector FROM client AS T1 JOIN licence AS T2 ON T1.Acct = T2.Buyer WHERE T2.Usage = 'Web' EXCEPT SELECT T1.Name, T1.Sector FROM client AS T1 JOIN licence AS T2 ON T1.Acct = T2.Buyer WHERE T2.Usage = 'Print';

-- ? What are the ids and names of photographers whose photos have more than 10000 views in total?
-- ? Whose pictures were seen over 10000 times all together? List id and name.
SELECT T1.Uid, T1.Name FROM photographer AS T1 JOIN photo AS T2 ON T1.Uid = T2.Creator GROUP BY T1.Uid HAVING sum(T2.Views) > 10000;

-- ? Show the names of the photographers at the agency with the lowest commission.
-- ? Who works with the agency that takes the smallest cut?
SELECT Name FROM photographer WHERE Agency = (SELECT Id FROM agency ORDER BY CommissionPct LIMIT 1);

-- ? How many keywords are used on at least 5 images?
-- ? Count the tags attached to five or more pictures.
SELECT count(*) FROM (SELECT Keyword FROM keyword GROUP BY Keyword HAVING count(*) >= 5);

-- ? What are the legal name and base of the agency of Teo Marsh?
-- ? Under what registered name does Teo Marsh's agency trade, and where is it located?
SELECT T1.LegalName, T1.Base FROM agency AS T1 JOIN photographer AS T2 ON T1.Id = T2.Agency WHERE T2.Name = 'Teo Marsh';

-- ? List the captions and views of photos with fewer views than the average of photos over 30 megapixels.
-- ? Which pictures were seen less than the average picture above 30 Mpx? Give caption and view count.
SELECT Caption, Views FROM photo WHERE Views < (SELECT avg(Views) FROM photo WHERE Mpx > 30);

-- ? For each sector, give the number of licences and the average fee.
-- ? Show every customer industry, how many licences it bought and what it paid on average.
SELECT T1.Sector, count(*), avg(T2.Fee) FROM client AS T1 JOIN licence AS T2 ON T1.Acct = T2.Buyer GROUP BY T1.Sector;

-- ? Which agencies have no Sport photographer? List their names.
-- ? Name the agencies where nobody specialises in sport.
SELECT Agency FROM agency WHERE Id NOT IN (SELECT Agency FROM photographer WHERE Speciality = 'Sport');

-- ? What is the caption of the earliest taken photo by a Wildlife photographer?
-- ? Which picture from a wildlife specialist is the oldest?
SELECT T1.Caption FROM photo AS T1 JOIN photographer AS T2 ON T1.Creator = T2.Uid WHERE T2.Speciality = 'Wildlife' ORDER BY T1.Taken LIMIT 1;

-- ? Find the refs of photos with more than 20000 views or more than one licence.
-- ? Which pictures were either seen over 20000 times or licensed more than 1 time? Give the references.
SELECT Ref FROM photo WHERE Views > 20000 UNION SELECT Image FROM licence GROUP BY Image HAVING count(*) > 1;

-- ? Show the caption, client name and fee of licences lasting between 3 and 12 months.
-- ? For deals that run from 3 to 12 months, list the picture, who bought it and the amount.
SELECT T1.Caption, T3.Name, T2.Fee FROM photo AS T1 JOIN licence AS T2 ON T1.Ref = T2.Image JOIN client AS T3 ON T2.Buyer = T3.Acct WHERE T2.Months BETWEEN 3 AND 12;

-- ? What is the most common keyword on photos by Ines Calloway?
-- ? Which tag appears most often on the pictures that Ines Calloway shot?
SELECT T1.Keyword FROM keyword AS T1 JOIN photo AS T2 ON T1.Image = T2.Ref JOIN photographer AS T3 ON T2.Creator = T3.Uid WHERE T3.Name = 'Ines Calloway' GROUP BY T1.Keyword ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of freelance photographers whose speciality is Wildlife or Portrait.
-- ? Which freelancers shoot either wildlife or portraits?
SELECT Name FROM photographer WHERE Freelance = 1 AND (Speciality = 'Wildlife' OR Speciality = 'Portrait');

-- ? How many photos come from agencies based in Rosport?
-- ? Count the pictures whose creator is with a Rosport agency.
SELECT count(*) FROM photo AS T1 JOIN photographer AS T2 ON T1.Creator = T2.Uid JOIN agency AS T3 ON T2.Agency = T3.Id WHERE T3.Base = 'Rosport';

-- ? Give the names of the two clients with the highest total fees.
-- ? Who are the two biggest spenders among the customers?
SELECT T1.Name FROM client AS T1 JOIN licence AS T2 ON T1.Acct = T2.Buyer GROUP BY T1.Acct ORDER BY sum(T2.Fee) DESC LIMIT 2;

-- ? Show the photographer names and captions where the caption contains "lake".
-- ? Who took the pictures that mention a lake in their caption, and what does the caption say?
SELECT T1.Name, T2.Caption FROM photographer AS T1 JOIN photo AS T2 ON T1.Uid = T2.Creator WHERE T2.Caption LIKE '%lake%';

-- ? What are the minimum and maximum fees of licences for photos with the keyword animal?
-- ? For pictures tagged 'animal', what were the lowest and the highest amounts paid?
SELECT min(T1.Fee), max(T1.Fee) FROM licence AS T1 JOIN photo AS T2 ON T1.Image = T2.Ref JOIN keyword AS T3 ON T2.Ref = T3.Image WHERE T3.Keyword = 'animal';

-- ? Which agencies have at least 2 photographers with a since year of 2015 or later? Give the legal names.
-- ? List the registered names of agencies that took on two or more photographers in or after 2015.
SELECT T1.LegalName FROM agency AS T1 JOIN photographer AS T2 ON T1.Id = T2.Agency WHERE T2.Since >= 2015 GROUP BY T1.Id HAVING count(*) >= 2;

-- ? List the captions of the photos that have a licence.
-- ? Which pictures have been licensed?
SELECT T1.Caption FROM photo AS T1 JOIN licence AS T2 ON T1.Ref = T2.Image;
