CREATE TABLE channel (id int PRIMARY KEY, name text, medium text, reach int);
CREATE TABLE coupon (code text PRIMARY KEY, aisle text, pctoff int, minspend int, printed int, validfrom text, validto text, stackable text, ranin int REFERENCES channel(id));
CREATE TABLE household (hhid int PRIMARY KEY, surname text, suburb text, adults int, kids int, income int);
CREATE TABLE redemption (rid int PRIMARY KEY, code text REFERENCES coupon(code), usedby int REFERENCES household(hhid), suburb text, basketamt real, savedamt real, weekday text);
INSERT INTO channel VALUES (1,'Evening Echo','Print',60000),(2,'Clip App','Digital',220000),(3,'Door Drop','Print',35000);
INSERT INTO coupon VALUES ('FRESH10','Produce',10,20,5000,'2024-03-01','2024-03-31','Y',1),('CHILL25','Frozen Food',25,40,12000,'2024-03-15','2024-05-15','N',2),('BAKE15','Bakery',15,10,3000,'2024-04-01','2024-04-14','Y',1);
INSERT INTO household VALUES (1,'Moreau','Elm Park',2,3,54000),(2,'Sato','Riverside',1,0,38000),(3,'Quinn','Elm Park',3,1,71000);
INSERT INTO redemption VALUES (1,'FRESH10',1,'Riverside',64,6.4,'Saturday'),(2,'CHILL25',1,'Elm Park',48,12,'Monday'),(3,'FRESH10',2,'Riverside',22,2.2,'Saturday');

-- ? How many redemptions took place in the suburb Riverside?
-- ? Count the vouchers that families cashed in at Riverside.
SELECT count(*) FROM redemption WHERE suburb = 'Riverside';

-- ? How many redemptions were by households whose suburb is Riverside?
-- ? Count the vouchers cashed in by families living at Riverside.
SELECT count(*) FROM redemption AS T1 JOIN household AS T2 ON T1.usedby = T2.hhid WHERE T2.suburb = 'Riverside';

-- ? How many of FRESH10 were printed?
-- ? How many copies of FRESH10 did we produce?
SELECT printed FROM coupon WHERE code = 'FRESH10';

-- ? How many redemptions does FRESH10 have?
-- ? How many copies of FRESH10 were cashed in?
SELECT count(*) FROM redemption WHERE code = 'FRESH10';

-- ? What is the min spend of FRESH10?
-- ? How much must I buy to qualify for FRESH10?
SELECT minspend FROM coupon WHERE code = 'FRESH10';

-- ? What is the min basket amount among redemptions of FRESH10?
-- ? What's the smallest shop anyone actually used FRESH10 on?
SELECT min(basketamt) FROM redemption WHERE code = 'FRESH10';

-- ? Codes with a valid from date before 2024-04-01.
-- ? Which vouchers started earlier than 2024-04-01?
SELECT code FROM coupon WHERE validfrom < '2024-04-01';

-- ? Codes with a valid to date before 2024-04-01.
-- ? Which vouchers expired earlier than 2024-04-01?
SELECT code FROM coupon WHERE validto < '2024-04-01';

-- ? Surname of the household with the most kids.
-- ? Which family has the most children?
SELECT surname FROM household ORDER BY kids DESC LIMIT 1;

-- ? Surname of the household with the most redemptions.
-- ? Which family uses vouchers most often?
SELECT T1.surname FROM household AS T1 JOIN redemption AS T2 ON T1.hhid = T2.usedby GROUP BY T1.hhid ORDER BY count(*) DESC LIMIT 1;

-- ? Surname of the household with the greatest total saved amount.
-- ? Which family has had the most money knocked off overall?
SELECT T1.surname FROM household AS T1 JOIN redemption AS T2 ON T1.hhid = T2.usedby GROUP BY T1.hhid ORDER BY sum(T2.savedamt) DESC LIMIT 1;

-- ? List codes and aisles by percent off, descending.
-- ? Show vouchers and their store sections, from the most generous discount to the stingiest.
SELECT code, aisle FROM coupon ORDER BY pctoff DESC;

-- ? List codes and percent off by aisle, ascending.
-- ? Show vouchers and their discounts, with store sections running from A to Z.
SELECT code, pctoff FROM coupon ORDER BY aisle ASC;

-- ? Average income of households with no redemption.
-- ? What do families who never use vouchers earn on average?
SELECT avg(income) FROM household WHERE hhid NOT IN (SELECT usedby FROM redemption);

-- ? Average income of households with a redemption on Saturday.
-- ? What do families who have used a voucher on a Saturday earn on average?
SELECT avg(income) FROM household WHERE hhid IN (SELECT usedby FROM redemption WHERE weekday = 'Saturday');

-- ? Household ids with redemptions in both the Produce and Frozen Food aisles.
-- ? Ids of families that used a Produce voucher and a Frozen Food one as well.
SELECT T1.usedby FROM redemption AS T1 JOIN coupon AS T2 ON T1.code = T2.code WHERE T2.aisle = 'Produce' INTERSECT SELECT T1.usedby FROM redemption AS T1 JOIN coupon AS T2 ON T1.code = T2.code WHERE T2.aisle = 'Frozen Food';

-- ? Distinct household ids with redemptions in the Produce or Frozen Food aisle.
-- ? Ids of the different families that used a Produce voucher or a Frozen Food one.
SELECT DISTINCT T1.usedby FROM redemption AS T1 JOIN coupon AS T2 ON T1.code = T2.code WHERE T2.aisle = 'Produce' OR T2.aisle = 'Frozen Food';

-- ? Codes that are stackable or have more than 1 redemption.
-- ? Which vouchers either can be combined with others or were used more than 1 time?
SELECT code FROM coupon WHERE stackable = 'Y' UNION SELECT code FROM redemption GROUP BY code HAVING count(*) > 1;

-- ? Codes that are stackable and have more than 1 redemption.
-- ? Which vouchers can be combined with others and were also used more than 1 time?
SELECT T1.code FROM coupon AS T1 JOIN redemption AS T2 ON T1.code = T2.code WHERE T1.stackable = 'Y' GROUP BY T1.code HAVING count(*) > 1;

-- ? For each weekday give the number of redemptions, and the average basket and saved amounts.
-- ? Break it down by day of the week. How many vouchers were used, how big was the mean shop, and what was the mean discount in money?
SELECT weekday, count(*), avg(basketamt), avg(savedamt) FROM redemption GROUP BY weekday;

-- ? Which weekdays have an average basket amount above 45?
-- ? On what days does the mean shop top 45?
SELECT weekday FROM redemption GROUP BY weekday HAVING avg(basketamt) > 45;

-- ? Distinct channel names of coupons redeemed by the household Moreau.
-- ? In which different outlets did the Moreau family find the vouchers they used?
SELECT DISTINCT T1.name FROM channel AS T1 JOIN coupon AS T2 ON T1.id = T2.ranin JOIN redemption AS T3 ON T2.code = T3.code JOIN household AS T4 ON T3.usedby = T4.hhid WHERE T4.surname = 'Moreau';

-- ? Codes of coupons that ran in the channel with the largest reach.
-- ? Which vouchers appeared in the outlet with the widest audience?
SELECT code FROM coupon WHERE ranin = (SELECT id FROM channel ORDER BY reach DESC LIMIT 1);

-- ? What is the largest reach of a Print channel?
-- ? How wide is the widest audience we get in Print?
SELECT max(reach) FROM channel WHERE medium = 'Print';

-- ? Surnames of Elm Park households with at least 2 adults and income not over 60000.
-- ? Which families in Elm Park have 2 or more grown-ups and earn 60000 or less?
SELECT surname FROM household WHERE suburb = 'Elm Park' AND adults >= 2 AND income <= 60000;

-- ? Code, valid from and valid to dates, and channel name of every coupon with 15 percent off or more.
-- ? For discounts of at least 15 percent, show the voucher, its start and end dates, and where it was published.
SELECT T1.code, T1.validfrom, T1.validto, T2.name FROM coupon AS T1 JOIN channel AS T2 ON T1.ranin = T2.id WHERE T1.pctoff >= 15;

-- ? aisle of BAKE15
-- ? Which section of the store is BAKE15 good for?
SELECT aisle FROM coupon WHERE code = 'BAKE15';

-- ? Total saved amount by households with coupons.
-- ? How much money have vouchers knocked off, all told?
SELECT sum(savedamt) FROM redemption;

-- ? Names of Digital channels?
-- ? which of our outlets are Digital
SELECT name FROM channel WHERE medium = 'Digital';

-- ? Total kids in all households.
-- ? How many children do the families have between them?
SELECT sum(kids) FROM household;

-- ? Codes with no redemptions.
-- ? Which vouchers did nobody bother with?
SELECT code FROM coupon EXCEPT SELECT code FROM redemption;

-- ? Suburb of the Sato household?
-- ? Where do the Sato family live?
SELECT suburb FROM household WHERE surname = 'Sato';
