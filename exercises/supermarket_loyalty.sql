CREATE TABLE TIER (TCode text PRIMARY KEY, TName text, MinPts int, DiscPct real);
CREATE TABLE CARDHOLDER (CardNo int PRIMARY KEY, FName text, LName text, Sex text, JoinYr int, PtsBal int, Tier text REFERENCES TIER(TCode), ReferredBy int REFERENCES CARDHOLDER(CardNo));
CREATE TABLE STORE (SNo int PRIMARY KEY, SName text, Format text, Tills int);
CREATE TABLE BASKET (BNo int PRIMARY KEY, Shopper int REFERENCES CARDHOLDER(CardNo), Store int REFERENCES STORE(SNo), Spend real, NumItems int, Day text);
CREATE TABLE REWARD (RNo int PRIMARY KEY, RName text, PtsCost int, Category text);
CREATE TABLE REDEEMS (CardNo int REFERENCES CARDHOLDER(CardNo), RNo int REFERENCES REWARD(RNo), Yr int);
INSERT INTO TIER VALUES ('G','Gold',5000,5),('S','Silver',1500,2);
INSERT INTO CARDHOLDER VALUES (1,'Lena','Prowse','F',2012,7400,'G',NULL),(2,'Omar','Tull','M',2020,1900,'S',1),(3,'Bea','Nash','F',2022,1600,'S',1);
INSERT INTO STORE VALUES (1,'Canal Road','Superstore',22),(2,'Abbey Gate','Express',4);
INSERT INTO BASKET VALUES (1,1,1,112.4,46,'Saturday'),(2,2,2,9.8,3,'Monday'),(3,1,2,21,7,'Sunday');
INSERT INTO REWARD VALUES (1,'Cinema Ticket',800,'Leisure'),(2,'Frying Pan',2200,'Kitchen');
INSERT INTO REDEEMS VALUES (1,1,2022),(1,2,2023),(2,1,2023);

-- ? How many cardholders are in the Gold tier?
-- ? Count the customers whose membership level is called 'Gold'.
SELECT count(*) FROM CARDHOLDER AS T1 JOIN TIER AS T2 ON T1.Tier = T2.TCode WHERE T2.TName = 'Gold';

-- ? What are the first names of the cardholders who were referred by Lena?
-- ? Lena recommended the card to some people. Give their given names.
SELECT T1.FName FROM CARDHOLDER AS T1 JOIN CARDHOLDER AS T2 ON T1.ReferredBy = T2.CardNo WHERE T2.FName = 'Lena';

-- ? Show the first and last names of cardholders who redeemed the reward Frying Pan.
-- ? Who has exchanged points for a frying pan? List given name and surname.
SELECT T1.FName, T1.LName FROM CARDHOLDER AS T1 JOIN REDEEMS AS T2 ON T1.CardNo = T2.CardNo JOIN REWARD AS T3 ON T2.RNo = T3.RNo WHERE T3.RName = 'Frying Pan';

-- ? Which store has the highest total spend? Give its name and format.
-- ? What are the name and format of the supermarket where customers spent the most money overall?
SELECT T1.SName, T1.Format FROM STORE AS T1 JOIN BASKET AS T2 ON T1.SNo = T2.Store GROUP BY T1.SNo ORDER BY sum(T2.Spend) DESC LIMIT 1;

-- ? What is the last name of the female cardholder with the highest points balance?
-- ? Among the women, who has the most points? Give the surname.
SELECT LName FROM CARDHOLDER WHERE Sex = 'F' ORDER BY PtsBal DESC LIMIT 1;

-- ? What is the average points balance of cardholders who have not redeemed any reward?
-- ? For customers that never claimed a prize, how many points do they hold on average?
SELECT avg(PtsBal) FROM CARDHOLDER WHERE CardNo NOT IN (SELECT CardNo FROM REDEEMS);

-- ? Find the card numbers of shoppers with baskets at both Canal Road and Abbey Gate.
-- ? Which cards were used at the "Canal Road" store and at the "Abbey Gate" store as well? Give the numbers.
SELECT T1.Shopper FROM BASKET AS T1 JOIN STORE AS T2 ON T1.Store = T2.SNo WHERE T2.SName = 'Canal Road' INTERSECT SELECT T1.Shopper FROM BASKET AS T1 JOIN STORE AS T2 ON T1.Store = T2.SNo WHERE T2.SName = 'Abbey Gate';

-- ? For each tier, show the tier name and the average basket spend.
-- ? List every membership level by name with the mean amount its customers pay per shopping trip.
SELECT T1.TName, avg(T3.Spend) FROM TIER AS T1 JOIN CARDHOLDER AS T2 ON T1.TCode = T2.Tier JOIN BASKET AS T3 ON T2.CardNo = T3.Shopper GROUP BY T1.TCode;

-- ? Show the name and points cost of the reward that was redeemed the most times in 2023.
-- ? What was the most popular prize of 2023, and how many points does it take?
SELECT T1.RName, T1.PtsCost FROM REWARD AS T1 JOIN REDEEMS AS T2 ON T1.RNo = T2.RNo WHERE T2.Yr = 2023 GROUP BY T1.RNo ORDER BY count(*) DESC LIMIT 1;

-- ? What are the minimum points and discount percentage of the tier of Omar Tull?
-- ? Omar Tull is at some membership level. Tell me the least points needed for it and the discount it gives.
SELECT T2.MinPts, T2.DiscPct FROM CARDHOLDER AS T1 JOIN TIER AS T2 ON T1.Tier = T2.TCode WHERE T1.FName = 'Omar' AND T1.LName = 'Tull';

-- ? What is the total number of items in baskets at Express stores?
-- ? How many products altogether were bought in supermarkets of the express format?
SELECT sum(T1.NumItems) FROM BASKET AS T1 JOIN STORE AS T2 ON T1.Store = T2.SNo WHERE T2.Format = 'Express';

-- ? List the names of stores that have no basket on Sunday.
-- ? At which supermarkets did nobody shop on a Sunday?
SELECT SName FROM STORE WHERE SNo NOT IN (SELECT Store FROM BASKET WHERE Day = 'Sunday');

-- ? Give the card number and last name of cardholders with more than 1 basket.
-- ? Which customers went shopping more than once? Show their card number and surname.
SELECT T1.CardNo, T1.LName FROM CARDHOLDER AS T1 JOIN BASKET AS T2 ON T1.CardNo = T2.Shopper GROUP BY T1.CardNo HAVING count(*) > 1;

-- ? Which day has the most baskets with a spend over 20?
-- ? On what day of the week do people most often spend more than 20?
SELECT Day FROM BASKET WHERE Spend > 20 GROUP BY Day ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of rewards whose points cost is below the average points balance of cardholders.
-- ? Which prizes take fewer points than the average customer holds?
SELECT RName FROM REWARD WHERE PtsCost < (SELECT avg(PtsBal) FROM CARDHOLDER);

-- ? Which cardholder referred the most other cardholders? Show the first name and the count.
-- ? Give the given name of the customer who brought in the most new members, and how many.
SELECT T2.FName, count(*) FROM CARDHOLDER AS T1 JOIN CARDHOLDER AS T2 ON T1.ReferredBy = T2.CardNo GROUP BY T2.CardNo ORDER BY count(*) DESC LIMIT 1;

-- ? What are the distinct categories of rewards redeemed by Silver tier cardholders?
-- ? What different kinds of prize have customers at the silver level claimed?
SELECT DISTINCT T1.Category FROM REWARD AS T1 JOIN REDEEMS AS T2 ON T1.RNo = T2.RNo JOIN CARDHOLDER AS T3 ON T2.CardNo = T3.CardNo JOIN TIER AS T4 ON T3.Tier = T4.TCode WHERE T4.TName = 'Silver';

-- ? Show the basket number and the spend divided by the number of items for Saturday or Sunday baskets.
-- ? For shopping done on Saturday or Sunday, list each basket's id and its spend per item.
SELECT BNo, Spend / NumItems FROM BASKET WHERE Day = 'Saturday' OR Day = 'Sunday';

-- ? List the card numbers that have a basket but have not redeemed anything.
-- ? Which cards were used for shopping and never for claiming a prize? Give their numbers.
SELECT Shopper FROM BASKET EXCEPT SELECT CardNo FROM REDEEMS;

-- ? What are the shopper's last name and the store name of the basket with the most items?
-- ? Who bought the largest number of products in one trip, and where? Show surname and supermarket name.
SELECT T2.LName, T3.SName FROM BASKET AS T1 JOIN CARDHOLDER AS T2 ON T1.Shopper = T2.CardNo JOIN STORE AS T3 ON T1.Store = T3.SNo ORDER BY T1.NumItems DESC LIMIT 1;

-- ? How many baskets did male cardholders have at stores with fewer than 10 tills?
-- ? Count the shopping trips that men made to supermarkets having under 10 checkouts.
SELECT count(*) FROM BASKET AS T1 JOIN CARDHOLDER AS T2 ON T1.Shopper = T2.CardNo JOIN STORE AS T3 ON T1.Store = T3.SNo WHERE T2.Sex = 'M' AND T3.Tills < 10;

-- ? Give the first names of cardholders who joined before 2015 or redeemed a reward in 2023.
-- ? Who either became a member earlier than 2015 or claimed a prize during 2023? List first names.
SELECT FName FROM CARDHOLDER WHERE JoinYr < 2015 UNION SELECT T1.FName FROM CARDHOLDER AS T1 JOIN REDEEMS AS T2 ON T1.CardNo = T2.CardNo WHERE T2.Yr = 2023;

-- ? Show the names and tills of stores where the average spend is at least 50.
-- ? In which supermarkets do people pay 50 or more on average? Give the name and how many checkouts it has.
SELECT T1.SName, T1.Tills FROM STORE AS T1 JOIN BASKET AS T2 ON T1.SNo = T2.Store GROUP BY T1.SNo HAVING avg(T2.Spend) >= 50;

-- ? What is the total points cost of the rewards redeemed by the cardholder with last name Prowse?
-- ? How many points has the customer named Prowse used up on prizes in all?
SELECT sum(T1.PtsCost) FROM REWARD AS T1 JOIN REDEEMS AS T2 ON T1.RNo = T2.RNo JOIN CARDHOLDER AS T3 ON T2.CardNo = T3.CardNo WHERE T3.LName = 'Prowse';

-- ? List the last name, tier name and join year of the three most recently joined cardholders.
-- ? For the three newest members, show the surname, the name of their level and when they signed up.
SELECT T1.LName, T2.TName, T1.JoinYr FROM CARDHOLDER AS T1 JOIN TIER AS T2 ON T1.Tier = T2.TCode ORDER BY T1.JoinYr DESC LIMIT 3;

-- ? How many rewards have been redeemed at least twice?
-- ? Find the number of prizes which were claimed 2 or more times.
SELECT count(*) FROM (SELECT RNo FROM REDEEMS GROUP BY RNo HAVING count(*) >= 2);

-- ? Find the last names of cardholders who have never redeemed a Kitchen reward.
-- ? What are the surnames of customers that did not claim any prize in the 'Kitchen' category?
SELECT LName FROM CARDHOLDER WHERE CardNo NOT IN (SELECT T1.CardNo FROM REDEEMS AS T1 JOIN REWARD AS T2 ON T1.RNo = T2.RNo WHERE T2.Category = 'Kitchen');

-- ? What are the code and name of the tier with the fewest cardholders?
-- ? Which membership level is least common among the customers? List its code and name.
SELECT T1.TCode, T1.TName FROM TIER AS T1 JOIN CARDHOLDER AS T2 ON T1.TCode = T2.Tier GROUP BY T1.TCode ORDER BY count(*) LIMIT 1;

-- ? Show the minimum spend, maximum spend and format for each store format.
-- ? What are the smallest and largest amounts paid in each type of supermarket? Name the type after them.
SELECT min(T1.Spend), max(T1.Spend), T2.Format FROM BASKET AS T1 JOIN STORE AS T2 ON T1.Store = T2.SNo GROUP BY T2.Format;

-- ? List the numbers of baskets with a spend greater than all baskets at Express stores.
-- ? Which shopping trips cost more than every trip to an express supermarket? Give the basket ids.
SELECT BNo FROM BASKET WHERE Spend > (SELECT max(T1.Spend) FROM BASKET AS T1 JOIN STORE AS T2 ON T1.Store = T2.SNo WHERE T2.Format = 'Express');

-- ? What are the names of the rewards redeemed by female cardholders, in alphabetical order?
-- ? List from A to Z the prizes that women have claimed.
SELECT T1.RName FROM REWARD AS T1 JOIN REDEEMS AS T2 ON T1.RNo = T2.RNo JOIN CARDHOLDER AS T3 ON T2.CardNo = T3.CardNo WHERE T3.Sex = 'F' ORDER BY T1.RName;

-- ? Give the day and spend of baskets of cardholders whose points balance is between 1000 and 2000.
-- ? When did customers holding from 1000 to 2000 points go shopping, and how much did they pay?
SELECT T1.Day, T1.Spend FROM BASKET AS T1 JOIN CARDHOLDER AS T2 ON T1.Shopper = T2.CardNo WHERE T2.PtsBal BETWEEN 1000 AND 2000;
