CREATE TABLE ESTATE (ECODE text PRIMARY KEY, ENAME text, ELEV_M int, ORGANIC int);
CREATE TABLE MAKER (REGNO int PRIMARY KEY, MAKER text, FOUNDER text, EST_YR int, NUM_OF_STAFF int);
CREATE TABLE BAR (BID int PRIMARY KEY, TITLE text, MAKER int REFERENCES MAKER(REGNO), ORIGIN text REFERENCES ESTATE(ECODE), KIND text, COCOA_PCT int, SUGAR_G real, WT_G int, CONCHE_HRS int, RRP real);
CREATE TABLE MEDAL (BAR int REFERENCES BAR(BID), YR int, COLOUR text, SCORE real);
INSERT INTO ESTATE VALUES ('LM','La Mirla',600,1),('KO','Kobena',220,0),('TS','Tres Soles',900,1);
INSERT INTO MAKER VALUES (10,'Nibwright','Ada Crowe',2008,14),(11,'Pod and Stone','Luc Ferrand',2016,5),(12,'Umber','Nia Holm',1974,120);
INSERT INTO BAR VALUES (1,'Midnight',10,'LM','dark',85,10,70,72,7.5),(2,'Meadow',10,'KO','milk',42,31,80,24,5),(3,'Salt Road',11,'LM','dark',70,19,60,48,8);
INSERT INTO MEDAL VALUES (1,2020,'gold',94),(1,2021,'silver',89),(3,2021,'bronze',84);

-- ? Which makers have won a gold medal? Show their names and founders.
-- ? List the name and founder of chocolate companies with a bar that was awarded gold.
SELECT T1.MAKER, T1.FOUNDER FROM MAKER AS T1 JOIN BAR AS T2 ON T1.REGNO = T2.MAKER JOIN MEDAL AS T3 ON T2.BID = T3.BAR WHERE T3.COLOUR = 'gold';

-- ? What is the name of the maker with the most staff?
-- ? Which company employs the greatest number of people?
SELECT MAKER FROM MAKER ORDER BY NUM_OF_STAFF DESC LIMIT 1;

-- ? What is the name of the maker with the most bars?
-- ? Which company produces the greatest number of chocolate bars?
SELECT T1.MAKER FROM MAKER AS T1 JOIN BAR AS T2 ON T1.REGNO = T2.MAKER GROUP BY T1.REGNO ORDER BY count(*) DESC LIMIT 1;

-- ? Give the titles, cocoa percentages and prices of bars whose origin is an organic estate.
-- ? For bars made with beans from organic estates, list the title, cocoa content and retail price.
SELECT T1.TITLE, T1.COCOA_PCT, T1.RRP FROM BAR AS T1 JOIN ESTATE AS T2 ON T1.ORIGIN = T2.ECODE WHERE T2.ORGANIC = 1;

-- ? How many bars have never won a medal?
-- ? Count the chocolate bars without any medals.
SELECT count(*) FROM BAR WHERE BID NOT IN (SELECT BAR FROM MEDAL);

-- ? Find the names of makers that make dark bars but no milk bars.
-- ? Which companies have dark chocolate and do not have any milk chocolate?
SELECT T1.MAKER FROM MAKER AS T1 JOIN BAR AS T2 ON T1.REGNO = T2.MAKER WHERE T2.KIND = 'dark' EXCEPT SELECT T1.MAKER FROM MAKER AS T1 JOIN BAR AS T2 ON T1.REGNO = T2.MAKER WHERE T2.KIND = 'milk';

-- ? What are the distinct estate names used by Nibwright?
-- ? From which different estates does the maker "Nibwright" get its cocoa?
SELECT DISTINCT T3.ENAME FROM MAKER AS T1 JOIN BAR AS T2 ON T1.REGNO = T2.MAKER JOIN ESTATE AS T3 ON T2.ORIGIN = T3.ECODE WHERE T1.MAKER = 'Nibwright';

-- ? For each estate, show the code, the name and the number of bars that originate there.
-- ? List the codes and names of estates with how many bars are made from each one's beans.
SELECT T1.ECODE, T1.ENAME, count(*) FROM ESTATE AS T1 JOIN BAR AS T2 ON T1.ECODE = T2.ORIGIN GROUP BY T1.ECODE;

-- ? Show the title and the sugar divided by the weight of every dark bar.
-- ? For dark chocolate, give each title and the ratio of sugar to weight.
SELECT TITLE, SUGAR_G / WT_G FROM BAR WHERE KIND = 'dark';

-- ? What is the average score of the medals won by bars with at least 80 percent cocoa?
-- ? Find the mean medal score for bars whose cocoa percentage is 80 or more.
SELECT avg(T2.SCORE) FROM BAR AS T1 JOIN MEDAL AS T2 ON T1.BID = T2.BAR WHERE T1.COCOA_PCT >= 80;

-- ? Which bars won medals in both 2020 and 2021? Give the title and kind.
-- ? Return the titles and kinds of the bars awarded in 2020 and again in 2021.
SELECT T1.TITLE, T1.KIND FROM BAR AS T1 JOIN MEDAL AS T2 ON T1.BID = T2.BAR WHERE T2.YR = 2020 INTERSECT SELECT T1.TITLE, T1.KIND FROM BAR AS T1 JOIN MEDAL AS T2 ON T1.BID = T2.BAR WHERE T2.YR = 2021;

-- ? Who is the founder of the maker of the bar with the longest conche hours?
-- ? Find the bar that is conched for the most hours. Who founded the company that makes it?
SELECT T1.FOUNDER FROM MAKER AS T1 JOIN BAR AS T2 ON T1.REGNO = T2.MAKER ORDER BY T2.CONCHE_HRS DESC LIMIT 1;

-- ? List the titles and prices of the bars that cost more than the average dark bar.
-- ? Which bars have a price over the mean price of the dark kind? Give titles and prices.
SELECT TITLE, RRP FROM BAR WHERE RRP > (SELECT avg(RRP) FROM BAR WHERE KIND = 'dark');

-- ? Give the name and elevation of estates that are not the origin of any bar.
-- ? Which estates supply no bar at all? Show what they are called and how high they lie.
SELECT ENAME, ELEV_M FROM ESTATE WHERE ECODE NOT IN (SELECT ORIGIN FROM BAR);

-- ? How many medals has each maker won? Show the maker name and the count.
-- ? List each company's name with the number of medals its bars received.
SELECT T1.MAKER, count(*) FROM MAKER AS T1 JOIN BAR AS T2 ON T1.REGNO = T2.MAKER JOIN MEDAL AS T3 ON T2.BID = T3.BAR GROUP BY T1.REGNO;

-- ? Which year had the most medals with a score over 85?
-- ? Counting only medals that scored above 85, in what year were the most given?
SELECT YR FROM MEDAL WHERE SCORE > 85 GROUP BY YR ORDER BY count(*) DESC LIMIT 1;

-- ? Find the titles of bars from La Mirla made by makers established after 2010.
-- ? Which bars have the origin 'La Mirla' and come from a company set up later than 2010?
SELECT T2.TITLE FROM MAKER AS T1 JOIN BAR AS T2 ON T1.REGNO = T2.MAKER JOIN ESTATE AS T3 ON T2.ORIGIN = T3.ECODE WHERE T3.ENAME = 'La Mirla' AND T1.EST_YR > 2010;

-- ? What are the registration numbers and names of makers whose bars average between 60 and 75 percent cocoa?
-- ? Which companies have a mean cocoa percentage from 60 to 75? List registration number and name.
SELECT T1.REGNO, T1.MAKER FROM MAKER AS T1 JOIN BAR AS T2 ON T1.REGNO = T2.MAKER GROUP BY T1.REGNO HAVING avg(T2.COCOA_PCT) BETWEEN 60 AND 75;

-- ? Show the year, colour and score of the medals of Midnight, latest first.
-- ? For the bar "Midnight", list each medal's year, colour and points in descending order of year.
SELECT T2.YR, T2.COLOUR, T2.SCORE FROM BAR AS T1 JOIN MEDAL AS T2 ON T1.BID = T2.BAR WHERE T1.TITLE = 'Midnight' ORDER BY T2.YR DESC;

-- ? What is the total number of staff of makers that have no bars?
-- ? How many people in all work for the companies that do not make any bar?
SELECT sum(NUM_OF_STAFF) FROM MAKER WHERE REGNO NOT IN (SELECT MAKER FROM BAR);

-- ? Give the ids of bars that weigh over 75 grams or have won more than one medal.
-- ? Which bars are either heavier than 75 or hold more than 1 medal? Only the ids.
SELECT BID FROM BAR WHERE WT_G > 75 UNION SELECT BAR FROM MEDAL GROUP BY BAR HAVING count(*) > 1;

-- ? Find the title and sugar of the sweetest bar made by Nibwright.
-- ? Which Nibwright bar contains the most sugar? Show its title and the grams of sugar.
SELECT T2.TITLE, T2.SUGAR_G FROM MAKER AS T1 JOIN BAR AS T2 ON T1.REGNO = T2.MAKER WHERE T1.MAKER = 'Nibwright' ORDER BY T2.SUGAR_G DESC LIMIT 1;

-- ? For each kind, list the kind, the lowest price and the average weight.
-- ? Per kind of chocolate, what is the cheapest price and the mean weight?
SELECT KIND, min(RRP), avg(WT_G) FROM BAR GROUP BY KIND;

-- ? How many silver or bronze medals went to bars from estates higher than 500 metres?
-- ? Count the medals coloured silver or bronze whose bar's origin has an elevation above 500.
SELECT count(*) FROM MEDAL AS T1 JOIN BAR AS T2 ON T1.BAR = T2.BID JOIN ESTATE AS T3 ON T2.ORIGIN = T3.ECODE WHERE (T1.COLOUR = 'silver' OR T1.COLOUR = 'bronze') AND T3.ELEV_M > 500;

-- ? List the bar titles with their maker names and estate names.
-- ? For every bar, what is its title, who makes it and which estate does it come from?
SELECT T2.TITLE, T1.MAKER, T3.ENAME FROM MAKER AS T1 JOIN BAR AS T2 ON T1.REGNO = T2.MAKER JOIN ESTATE AS T3 ON T2.ORIGIN = T3.ECODE;

-- ? Which makers were established before the maker Nibwright? Give names and years.
-- ? Show the name and year of establishment of the companies that are older than "Nibwright".
SELECT MAKER, EST_YR FROM MAKER WHERE EST_YR < (SELECT EST_YR FROM MAKER WHERE MAKER = 'Nibwright');

-- ? What are the titles of the bars that never won gold?
-- ? Find all bars that do not have a gold medal and list their titles.
SELECT TITLE FROM BAR EXCEPT SELECT T1.TITLE FROM BAR AS T1 JOIN MEDAL AS T2 ON T1.BID = T2.BAR WHERE T2.COLOUR = 'gold';

-- ? Show the names of estates that are the origin of at least 2 dark bars.
-- ? Which estates provide the beans for two or more bars of the dark kind?
SELECT T1.ENAME FROM ESTATE AS T1 JOIN BAR AS T2 ON T1.ECODE = T2.ORIGIN WHERE T2.KIND = 'dark' GROUP BY T1.ECODE HAVING count(*) >= 2;

-- ? What is the highest score and the title for each bar with medals?
-- ? Give the best medal score of each bar, followed by its title.
SELECT max(T2.SCORE), T1.TITLE FROM BAR AS T1 JOIN MEDAL AS T2 ON T1.BID = T2.BAR GROUP BY T1.BID;

-- ? How many different makers use the estate La Mirla?
-- ? Count the distinct companies having a bar whose origin is La Mirla.
SELECT count(DISTINCT T1.MAKER) FROM BAR AS T1 JOIN ESTATE AS T2 ON T1.ORIGIN = T2.ECODE WHERE T2.ENAME = 'La Mirla';

-- ? List the kind, title and weight of all bars, ordered by kind and then by price descending.
-- ? Sort the bars by kind, and within a kind from dearest to cheapest. Show kind, title and grams.
SELECT KIND, TITLE, WT_G FROM BAR ORDER BY KIND, RRP DESC;

-- ? Which estate is the origin of the bar with the top medal score? Give its name and code.
-- ? Return the name and code of the estate behind the highest scoring medal.
SELECT T3.ENAME, T3.ECODE FROM MEDAL AS T1 JOIN BAR AS T2 ON T1.BAR = T2.BID JOIN ESTATE AS T3 ON T2.ORIGIN = T3.ECODE ORDER BY T1.SCORE DESC LIMIT 1;
